//! What scripts ask to hear, measured in the mixer's samples.

use arcade::catalog::{AddOn, Catalog};
use arcade::script::{Fault, Recipe, Script, Voice};
use arcade::sound::{AudioFile, Cue, Frame, MOST_EFFECTS, Mixer, RATE, Sound};
use std::f64::consts::TAU;
use std::rc::Rc;

/// Six seconds at 22,050 Hz: sines of height 0.5, 440 Hz on the left and 660 Hz on the right.
const OGG: &[u8] = include_bytes!("fixtures/sound/a4_left_e5_right.ogg");
/// One second at 8,000 Hz: a sine of height 0.5 at 440 Hz.
const MONO_OGG: &[u8] = include_bytes!("fixtures/sound_forms/a4_mono_8000.ogg");
/// Half a second at 22,050 Hz: 660 Hz on the left and 880 Hz on the right.
const STEREO_OGG: &[u8] = include_bytes!("fixtures/sound_forms/e5_a5_stereo_22050.ogg");
/// A second of 440 Hz, as 41 mono frames of 576 samples at 22,050 Hz, with no Xing frame.
const PLAIN_MP3: &[u8] = include_bytes!("fixtures/sound_forms/a4_plain.mp3");
const PLAIN_MP3_SECONDS: f64 = 41.0 * 576.0 / 22_050.0;
/// Half a second of 660 Hz and 880 Hz at 44,100 Hz, whose Xing frame gives the exact length.
const XING_MP3: &[u8] = include_bytes!("fixtures/sound_forms/e5_a5_xing.mp3");
const WAVES: [&str; 4] = ["square", "triangle", "saw", "noise"];

fn recipe(main: &str, files: &[(&str, &[u8])]) -> Recipe {
    let root = tempfile::tempdir().unwrap();
    for (name, bytes) in [("main.lua", main.as_bytes())].iter().chain(files) {
        let path = root.path().join("noisy").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    Recipe::new(Catalog::open(root.path()).game("noisy").unwrap(), 1)
}

fn begin(main: &str, files: &[(&str, &[u8])]) -> Result<Script, Fault> {
    Script::begin(Rc::new(recipe(main, files)))
}

fn sound_among(arguments: &str, files: &[(&str, &[u8])]) -> Sound {
    begin(&format!("sound.play({arguments})"), files).unwrap().take_sounds().remove(0)
}

fn sound(arguments: &str) -> Sound {
    sound_among(arguments, &[])
}

fn frames(mixer: &mut Mixer, seconds: f64) -> Vec<Frame> {
    let mut frames = vec![[0.0; 2]; (seconds * f64::from(RATE)).round() as usize];
    frames.chunks_mut(512).for_each(|buffer| mixer.fill(buffer));
    frames
}

/// The left channel.
fn hear(mixer: &mut Mixer, seconds: f64) -> Vec<f64> {
    frames(mixer, seconds).iter().map(|frame| frame[0].into()).collect()
}

fn render(sound: Sound, seconds: f64) -> Vec<f64> {
    let mut mixer = Mixer::default();
    mixer.play(sound);
    hear(&mut mixer, seconds)
}

fn between(samples: &[f64], from: f64, to: f64) -> &[f64] {
    &samples[(from * f64::from(RATE)) as usize..(to * f64::from(RATE)) as usize]
}

fn peak(samples: &[f64]) -> f64 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// By the time from the first rise through 0 to the last.
fn hertz(samples: &[f64]) -> f64 {
    let rises = (1..samples.len()).filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0);
    let rises = Vec::from_iter(rises);
    (rises.len() - 1) as f64 * f64::from(RATE) / (rises[rises.len() - 1] - rises[0]) as f64
}

fn seconds_heard(samples: &[f64]) -> f64 {
    samples.iter().rposition(|&sample| sample != 0.0).unwrap() as f64 / f64::from(RATE)
}

fn greatest_jump(samples: &[f64]) -> f64 {
    peak(&Vec::from_iter(samples.windows(2).map(|pair| pair[1] - pair[0])))
}

#[track_caller]
fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found - expected).abs() <= expected * share, "{found} is not near {expected}");
}

/// A mono 16-bit file of a cosine of height 0.5, which begins at its very top.
fn wav(rate: u32, hertz: f64, seconds: f64) -> Vec<u8> {
    let count = (seconds * f64::from(rate)) as u32;
    let numbers = |numbers: &[u32]| Vec::from_iter(numbers.iter().flat_map(|n| n.to_le_bytes()));
    let sample = |at| (16384.0 * (TAU * hertz * f64::from(at) / f64::from(rate)).cos()) as i16;
    let samples = Vec::from_iter((0..count).flat_map(|at| sample(at).to_le_bytes()));
    let format = numbers(&[16, 0x1_0001, rate, 2 * rate, 0x10_0002]);
    let (whole, data) = (numbers(&[36 + 2 * count]), numbers(&[2 * count]));
    [&b"RIFF"[..], &whole, b"WAVEfmt ", &format, b"data", &data, &samples].concat()
}

#[test]
fn notes_have_their_concert_pitches_in_every_pitched_wave() {
    let notes = ["A4", "C4", "f#5", "Bb2", "bb2", "B#3", "C8", "1000"];
    let pitches = [440.0, 261.63, 739.99, 116.54, 116.54, 261.63, 4186.01, 1000.0];
    for wave in &WAVES[..3] {
        let tune = format!("{{ notes = '{}', wave = '{wave}', step = 0.5 }}", notes.join(" "));
        let samples = render(sound(&tune), 4.0);
        for (note, expected) in samples.chunks(RATE as usize / 2).zip(pitches) {
            assert_near(hertz(between(note, 0.05, 0.45)), expected, 0.0005);
        }
    }
}

#[test]
fn pitch_and_slide_count_in_semitones() {
    let raised = render(sound("{ notes = 'A4', step = 1, pitch = 5 }, { pitch = 7 }"), 1.0);
    assert_near(hertz(&raised), 880.0, 0.001);
    let slid = render(sound("{ notes = 'A4', step = 2, slide = 24 }"), 2.0);
    assert_near(hertz(between(&slid, 0.98, 1.02)), 880.0, 0.005);
    assert_near(hertz(between(&slid, 1.48, 1.52)), 1244.5, 0.005);
}

#[test]
fn holds_and_rests_take_a_step_each() {
    let samples = render(sound("{ notes = 'A4 - - . | - E5', step = 0.2 }"), 2.0);
    assert_near(peak(between(&samples, 0.399, 0.402)), 0.25, 0.01);
    assert_eq!(peak(between(&samples, 0.601, 0.999)), 0.0);
    assert_near(seconds_heard(&samples), 1.2, 0.0001);
    assert_eq!(sound("'C5 - - . . E5'"), sound(r"'\r\n c5--.. | e\t'"));
}

#[test]
fn volumes_multiply() {
    for wave in WAVES {
        let tone = format!("{{ notes = 'A3', wave = '{wave}', step = 1, volume = 0.8 }}");
        let mut mixer = Mixer::default();
        mixer.set_volumes(0.0, 0.5);
        mixer.set_music(Some(sound("'C4'")));
        mixer.play(sound(&format!("{tone}, {{ volume = 0.5 }}")));
        assert_near(peak(&hear(&mut mixer, 1.0)), 0.25 * 0.8 * 0.5 * 0.5, 0.02);
        assert_eq!(peak(&hear(&mut mixer, 0.2)), 0.0);
    }
}

#[test]
fn the_envelope_rises_decays_holds_and_falls() {
    let shape = "attack = 0.2, decay = 0.2, sustain = 0.4, release = 0.2";
    let samples = render(sound(&format!("{{ notes = 1000, step = 1, {shape} }}")), 1.0);
    for (time, level) in [(0.1, 0.5), (0.2, 1.0), (0.3, 0.7), (0.6, 0.4), (0.9, 0.2)] {
        assert_near(peak(between(&samples, time - 0.001, time + 0.001)), 0.25 * level, 0.02);
    }
}

#[test]
fn a_narrow_square_is_high_for_its_duty_and_centred_on_zero() {
    let samples = render(sound("{ notes = 100, step = 1, duty = 0.25 }"), 1.0);
    let middle = between(&samples, 0.1, 0.9);
    assert_near(
        middle.iter().filter(|&&s| s > 0.0).count() as f64 / middle.len() as f64,
        0.25,
        0.02,
    );
    assert!(middle.iter().sum::<f64>().abs() / (middle.len() as f64) < 0.001);
}

#[test]
fn each_part_of_a_tune_repeats_without_drifting() {
    let mut mixer = Mixer::default();
    let parts = "{ { notes = 'A4 . .' }, { notes = '. . . . .' } }";
    mixer.set_music(Some(sound(&format!("{{ step = 0.01001, parts = {parts} }}"))));
    let samples = hear(&mut mixer, 30.05);
    // The note sounds for the 1,001st time from 30.03 s.
    assert_eq!(peak(between(&samples, 30.0101, 30.0299)), 0.0);
    assert_near(seconds_heard(&samples), 30.04001, 0.000_002);
}

#[test]
fn nothing_clicks_when_it_starts_stops_pauses_or_is_crowded_out() {
    // At 55 Hz this wave moves by 0.0011 a sample. Cut off, it would jump by up to 0.25.
    let tone = |step: f64| {
        sound(&format!("{{ notes = 'A1 A1', wave = 'triangle', release = 0, step = {step} }}"))
    };
    let (first, second) = (tone(0.1), tone(0.5));
    let rests =
        Vec::from_iter((0..MOST_EFFECTS).map(|n| sound(&format!("'{}'", ".".repeat(n + 9)))));
    let changes: [&dyn Fn(&mut Mixer); 10] = [
        &|mixer| mixer.set_music(Some(first.clone())),
        &|mixer| mixer.pause_music(true),
        &|mixer| mixer.pause_music(false),
        &|mixer| mixer.set_volumes(0.0, 1.0),
        &|mixer| mixer.set_volumes(1.0, 1.0),
        &|mixer| mixer.set_music(Some(second.clone())),
        &|mixer| mixer.set_music(None),
        &|mixer| mixer.play(second.clone()),
        &|mixer| rests.iter().for_each(|rest| mixer.play(rest.clone())),
        &|_| {},
    ];
    let (mut mixer, mut samples) = (Mixer::default(), vec![0.0]);
    for change in changes {
        change(&mut mixer);
        samples.extend(hear(&mut mixer, 0.137));
    }
    assert_near(peak(&samples), 0.25, 0.5);
    assert!(greatest_jump(&samples) < 0.005, "{}", greatest_jump(&samples));
    assert_eq!(peak(&samples[samples.len() - 6000..]), 0.0, "the oldest effect gave way");
}

#[test]
fn a_crowd_is_turned_down_and_not_clipped() {
    let mut mixer = Mixer::default();
    for n in 0..1000 {
        mixer.play(Cue::Move.sound().adjusted(1.0, f64::from(n) / 100.0));
    }
    for n in 0..MOST_EFFECTS {
        mixer.play(sound(&format!("{{ notes = 100, wave = 'triangle', step = 1 + {n} / 100 }}")));
    }
    let samples = hear(&mut mixer, 0.9);
    assert_near(peak(&samples), 0.9, 0.001);
    // A triangle's mean height is half its peak. With its tips cut off it would be more.
    let middle = between(&samples, 0.1, 0.9);
    assert_near(middle.iter().map(|s| s.abs()).sum::<f64>() / middle.len() as f64, 0.45, 0.04);
    hear(&mut mixer, 1.0);
    mixer.play(sound("'A4'"));
    mixer.play(sound("'A4'"));
    assert_near(peak(&hear(&mut mixer, 0.1)), 0.25, 0.01);
}

#[test]
fn a_tune_keeps_its_place_when_asked_for_again_or_paused() {
    let tune = || Some(sound("{ notes = 'A4 A5', step = 0.5 }"));
    let mut mixer = Mixer::default();
    mixer.set_music(tune());
    hear(&mut mixer, 0.55);
    mixer.set_music(tune().map(|tune| tune.adjusted(0.5, 0.0)));
    mixer.pause_music(true);
    assert_eq!(peak(between(&hear(&mut mixer, 0.5), 0.011, 0.5)), 0.0);
    mixer.pause_music(false);
    let samples = hear(&mut mixer, 0.3);
    assert_near(hertz(&samples), 880.0, 0.001);
    assert_near(peak(&samples), 0.125, 0.01);
}

#[test]
fn a_wav_file_keeps_its_pitch_length_and_level_at_any_rate() {
    for rate in [8000, 44_100, 96_000] {
        let files = [("Hum.WAV", &wav(rate, 100.0, 0.5)[..])];
        let samples = render(sound_among("'hum.wav'", &files), 1.0);
        assert_near(hertz(&samples), 100.0, 0.001);
        assert_near(seconds_heard(&samples), 0.5, 0.001);
        assert_near(peak(&samples), 0.5, 0.01);
        assert!(samples[0] == 0.0 && greatest_jump(&samples) < 0.01);
        let raised = render(sound_among("{ file = 'hum.wav', pitch = 12 }", &files), 1.0);
        assert_near(hertz(&raised), 200.0, 0.001);
        assert_near(seconds_heard(&raised), 0.25, 0.001);
    }
}

#[test]
fn a_long_ogg_file_repeats_in_stereo() {
    let tune = sound_among("'tune.ogg'", &[("tune.ogg", OGG)]);
    assert_eq!(tune.seconds(), 6.0);
    let mut mixer = Mixer::default();
    mixer.set_music(Some(tune));
    let is_decoded = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        peak(&hear(&mut mixer, 0.01)) > 0.0
    });
    assert!(is_decoded);
    let frames = frames(&mut mixer, 8.0);
    for (channel, expected) in [440.0, 660.0].into_iter().enumerate() {
        let samples = Vec::from_iter(frames.iter().map(|frame| f64::from(frame[channel])));
        assert_near(hertz(between(&samples, 7.0, 8.0)), expected, 0.001);
        assert_near(peak(between(&samples, 7.0, 8.0)), 0.5, 0.1);
    }
}

fn file_sound(bytes: &[u8]) -> Sound {
    sound_among("'x.wav'", &[("x.wav", bytes)])
}

/// The pitches on the left and the right, over a tenth of a second.
#[track_caller]
fn assert_pitches(sound: &Sound, time: f64, expected: [f64; 2]) {
    let mut mixer = Mixer::default();
    mixer.play(sound.clone());
    let frames = frames(&mut mixer, time + 0.1);
    for (channel, expected) in expected.into_iter().enumerate() {
        let samples = Vec::from_iter(frames.iter().map(|frame| f64::from(frame[channel])));
        assert_near(hertz(between(&samples, time, time + 0.099)), expected, 0.005);
    }
}

#[test]
fn a_wav_file_plays_whatever_sizes_its_header_gives() {
    let whole = wav(8000, 400.0, 1.0);
    for (file_size, data_size) in [
        (0x7fff_f024, 0x7fff_f000),
        (u32::MAX, u32::MAX),
        (0, 0),
        (36, 0),
        (0, 16_000),
        (100, 16_000),
        (16_036, 90_000),
    ] {
        let mut bytes = whole.clone();
        bytes[4..8].copy_from_slice(&u32::to_le_bytes(file_size));
        bytes[40..44].copy_from_slice(&u32::to_le_bytes(data_size));
        assert_eq!(file_sound(&bytes).seconds(), 1.0, "{file_size} and {data_size}");
        assert_pitches(&file_sound(&bytes), 0.85, [400.0; 2]);
    }
    assert_eq!(file_sound(&whole[..44 + 8001]).seconds(), 0.5);
}

#[test]
fn what_follows_the_samples_of_a_wav_file_is_not_sound() {
    let tags = b"LIST\x04\0\0\0INFO";
    assert_eq!(file_sound(&[&wav(8000, 400.0, 1.0)[..], tags].concat()).seconds(), 1.0);
    let empty = [&wav(8000, 400.0, 0.0)[..], tags].concat();
    assert_refused("sound.play('x.wav')", &[("x.wav", &empty)], "there is no sound in it");
}

fn ogg_pages(mut file: &[u8]) -> Vec<Vec<u8>> {
    let mut pages = Vec::new();
    while !file.is_empty() {
        let segments = &file[27..27 + usize::from(file[26])];
        let body: usize = segments.iter().map(|&size| usize::from(size)).sum();
        pages.push(file.split_off(..27 + segments.len() + body).unwrap().to_vec());
    }
    pages
}

#[test]
fn an_ogg_file_cut_from_a_broadcast_plays_what_it_has() {
    // Two pages of headers, and three of sound that end at these frames.
    let (pages, ends) = (ogg_pages(OGG), [48_128.0, 97_280.0, 132_300.0]);
    let late = [&pages[..2], &pages[3..]].concat().concat();
    let unfinished = pages[..4].concat();
    for (bytes, frames) in [
        (&late[..], ends[2] - ends[0]),
        (&late[..late.len() - 100], ends[1] - ends[0]),
        (&unfinished, ends[1]),
    ] {
        // The first packet after a cut only prepares the decoder, and has up to 1,024 frames.
        let missing = frames - (file_sound(bytes).seconds() * 22_050.0).round();
        assert!((0.0..=1024.0).contains(&missing), "{missing} of {frames}");
    }
    assert_pitches(&file_sound(&late), 1.0, [440.0, 660.0]);
}

#[test]
fn each_link_of_a_chained_ogg_file_plays_at_its_own_rate_and_channels() {
    let only_headers = ogg_pages(OGG)[..2].concat();
    let chain = file_sound(&[MONO_OGG, STEREO_OGG, MONO_OGG, MONO_OGG, &only_headers].concat());
    assert_eq!(chain.seconds(), 3.5);
    assert_pitches(&chain, 0.85, [440.0, 440.0]);
    assert_pitches(&chain, 1.05, [660.0, 880.0]);
    assert_pitches(&chain, 3.35, [440.0, 440.0]);
}

/// An ID3v2 tag with a cover picture, whose bytes happen to look like MP3 frames.
fn id3_tag() -> Vec<u8> {
    let picture = [&b"\0image/jpeg\0\x03\0"[..], PLAIN_MP3, &[0xff; 100_000]].concat();
    let frame = [&b"APIC"[..], &(picture.len() as u32).to_be_bytes(), &[0, 0], &picture].concat();
    let size = [21, 14, 7, 0].map(|shift| (frame.len() >> shift) as u8 & 0x7f);
    [&b"ID3\x03\0\0"[..], &size, &frame].concat()
}

#[test]
fn an_mp3_file_plays_with_any_tags_and_under_any_ending() {
    let old_tag = [&b"TAG"[..], &[b' '; 124], &[0xff]].concat();
    for (mp3, seconds, pitches) in
        [(PLAIN_MP3, PLAIN_MP3_SECONDS, [440.0; 2]), (XING_MP3, 0.5, [660.0, 880.0])]
    {
        let tagged = [&id3_tag()[..], &[0; 300], mp3, &old_tag].concat();
        for (name, bytes) in [("x.mp3", mp3), ("x.MP3", &tagged), ("x.ogg", &tagged)] {
            let sound = sound_among(&format!("'{name}'"), &[(name, bytes)]);
            assert_eq!(sound.seconds(), seconds, "{name}");
            assert_pitches(&sound, 0.35, pitches);
        }
    }
    assert_refused("sound.play('x.mp3')", &[("x.mp3", &id3_tag())], "nor an MP3");
}

#[test]
fn mp3_files_play_when_joined_or_cut() {
    let joined = file_sound(&[XING_MP3, XING_MP3, &id3_tag(), PLAIN_MP3].concat());
    assert_eq!(joined.seconds(), 1.0 + PLAIN_MP3_SECONDS);
    assert_pitches(&joined, 0.85, [660.0, 880.0]);
    assert_pitches(&joined, 1.5, [440.0; 2]);
    // This spoils 10 frames at the start, and one at the end.
    let cut = file_sound(&PLAIN_MP3[1000..PLAIN_MP3.len() - 50]);
    assert_eq!(cut.seconds(), 30.0 * 576.0 / 22_050.0);
    assert_pitches(&cut, 0.5, [440.0; 2]);
}

#[test]
fn no_cut_or_scratch_makes_a_file_panic() {
    for whole in [&wav(8000, 400.0, 0.2)[..], MONO_OGG, XING_MP3] {
        for at in (0..60).chain((60..whole.len()).step_by(97)) {
            let mut scratched = whole.to_vec();
            scratched[at] ^= 0xff;
            for bytes in [&whole[..at], &whole[at..], &scratched] {
                // A panic while opening is caught, and reported in these words.
                let refusal = AudioFile::open(bytes.into()).err().unwrap_or_default();
                assert!(!refusal.contains("bad header"), "at {at} of {}", whole.len());
            }
        }
    }
}

#[test]
fn the_game_can_play_a_file_that_a_mod_names() {
    let main = "rules.beep = false on('start', function() sound.play(rules.beep) end)";
    let files =
        [("mods/m/main.lua", &b"rules.beep = 'b.wav'"[..]), ("mods/m/b.wav", &wav(8000, 1.0, 0.5))];
    let script = Script::begin(Rc::new(recipe(main, &files).with(AddOn::Mod, "m"))).unwrap();
    assert_eq!(script.take_sounds()[0].seconds(), 0.5);
}

/// The error is the same, and at the caller's line, whether or not the run is heard.
#[track_caller]
fn assert_refused(main: &str, files: &[(&str, &[u8])], words: &str) {
    let recipe = Rc::new(recipe(main, files));
    let [aloud, quiet] = [Script::begin, Script::begin_quietly]
        .map(|begin| begin(recipe.clone()).err().expect(main).to_string());
    assert!(aloud.contains(words) && aloud.contains("main.lua:1"), "{main}: {aloud}");
    assert_eq!(aloud, quiet);
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    let (whole, mut scratched) = (wav(8000, 100.0, 1.0), OGG.to_vec());
    scratched[OGG.len() / 2] ^= 1;
    let cases: [(&[u8], &str); 8] = [
        (b"", "it is not a WAV or Ogg Vorbis file"),
        (&whole[..30], "the file is damaged"),
        (&whole[..44], "there is no sound in it"),
        (&OGG[..OGG.len() - 100], "the file is damaged"),
        (&scratched, "the file is damaged"),
        (&wav(8000, 100.0, 0.0), "there is no sound in it"),
        (&wav(500, 100.0, 1.0), "its sample rate must be from 1000 to 192000, not 500"),
        // This one is larger than a text file may be.
        (&wav(4000, 100.0, 601.0), "it is over the limit of 10 minutes"),
    ];
    for (bytes, words) in cases {
        assert_refused("sound.music('x.wav')", &[("x.wav", bytes)], &format!("x.wav: {words}"));
    }
}

#[test]
fn decoded_sound_counts_against_memory() {
    let hoard = "local s, t = ('x'):rep(1 << 20), {} for i = 1, 225 do t[i] = s .. i end";
    let files = [("x.wav", &wav(48_000, 1.0, 200.0)[..])];
    assert!(begin(hoard, &files).is_ok());
    assert_refused(&format!("sound.length('x.wav') {hoard}"), &files, "256 MB of memory");
}

#[test]
fn a_wrong_argument_is_refused_with_the_cause() {
    for (arguments, words) in [
        ("nil", "a sound must be notes such as"),
        ("'C4 - H4'", "'H4' at step 3 is not a note"),
        ("'C44'", "'C44' at step 1 is not a note"),
        ("'nan'", "is not a note"),
        ("' | '", "there are no notes"),
        ("'beep.mp3'", "there is no file 'beep.mp3'"),
        ("('C '):rep(4097)", "over the limit of 4096 steps"),
        ("{ notes = ('C '):rep(11), step = 60 }", "over the limit of 10 minutes"),
        ("{}", "a sound needs notes, parts or a file"),
        ("{ notes = 'C', wave = 'sqare' }", "did you mean 'square'?"),
        ("{ notes = 'C', volum = 1 }", "did you mean 'volume'?"),
        ("{ notes = 'C', step = 0 }", "step must be from 0.01 to 60, not 0"),
        ("{ notes = 'C', slide = 0 / 0 }", "slide must be from -96 to 96"),
        ("'C', { volume = math.huge }", "volume must be from 0 to 1"),
        ("{ parts = { {}, {}, {}, {}, {}, {}, {}, {}, {} } }", "over the limit of 8 parts"),
    ] {
        assert_refused(&format!("sound.play({arguments})"), &[], words);
    }
}

#[test]
fn the_most_extreme_sounds_stay_in_range() {
    for (wave, sign) in WAVES.into_iter().flat_map(|wave| [(wave, 1), (wave, -1)]) {
        let bent = format!("pitch = 96 * {sign}, slide = 96 * {sign}, duty = 0.5 + 0.44 * {sign}");
        let shape = "step = 0.01, attack = 60, decay = 0, sustain = 0, release = 60";
        let tone = format!("{{ notes = '16 16000 Cb0 B#9', wave = '{wave}', {bent}, {shape} }}");
        assert!(peak(&render(sound(&tone), 0.1)) <= 0.25);
    }
}

#[test]
fn effects_are_few_and_none_while_quiet_but_music_is_always_noted() {
    let main = "on('tick', function()
        for hertz = 100, 1000 do sound.play { notes = hertz } end
        sound.music(run.tick < 3 and 'C4' or nil)
    end)
    on('draw', function() sound.play('C4') end)";
    let (script, silent) = (begin(main, &[]).unwrap(), begin("", &[]).unwrap());
    script.set_voice(Voice::Quiet);
    script.tick(&[]).unwrap();
    assert_eq!((script.take_sounds(), script.music()), (vec![], Some(sound("'C4'"))));
    script.set_voice(Voice::Aloud);
    script.tick(&[]).and_then(|_| script.tick(&[])).unwrap();
    let sounds = script.take_sounds();
    assert_eq!((sounds.len(), sounds.last()), (MOST_EFFECTS, Some(&sound("'1000'"))));
    assert_eq!((script.take_sounds(), script.music()), (vec![], None));

    (0..3).for_each(|_| drop(silent.tick(&[]).unwrap()));
    assert!(*script.world() == *silent.world());
    assert!(script.draw(&Rc::default()).err().unwrap().message.contains("draw may be skipped"));
}

#[test]
fn every_cue_is_short_and_audible() {
    for cue in [Cue::Move, Cue::Confirm, Cue::Back, Cue::Error, Cue::Count] {
        let samples = render(cue.sound(), 1.0);
        assert!(peak(&samples) > 0.05 && seconds_heard(&samples) < 0.3, "{cue:?}");
    }
}

#[test]
fn every_shipped_game_has_a_tune_and_effects_that_need_no_limiter() {
    let catalog = Catalog::open(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("games"));
    for id in ["breakout", "snake", "tetris"] {
        let recipe = Recipe { demo: true, ..Recipe::new(catalog.game(id).unwrap(), 1) };
        let script = Script::begin(Rc::new(recipe)).unwrap();
        let (mut mixer, mut samples, mut kinds) = (Mixer::default(), Vec::new(), Vec::new());
        for tick in 0..900 {
            script.tick(&script.steer().unwrap()).unwrap();
            if tick % 60 == 0 {
                drop(script.draw(&Rc::default()).unwrap());
            }
            for effect in script.take_sounds() {
                kinds.extend((!kinds.contains(&effect)).then(|| effect.clone()));
                mixer.play(effect);
            }
            mixer.set_music(script.music());
            samples.extend(hear(&mut mixer, 1.0 / 60.0));
        }
        assert!(script.music().unwrap().seconds() > 20.0 && kinds.len() >= 3, "{id}");
        assert!((0.2..0.89).contains(&peak(&samples)), "{id}: {}", peak(&samples));
    }
}
