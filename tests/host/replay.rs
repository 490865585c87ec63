//! Replay files, and the promise that every way through a run ends alike.

use crate::workshop::{Workshop, checkout, play};
use arcade::catalog::AddOn;
use arcade::input::{Input, InputFile};
use arcade::replay::{pack, unpack};
use arcade::run::{Recording, Run};
use arcade::script::{Manifest, Recipe};
use arcade::world::Stream;
use std::rc::Rc;

const TICKS: u64 = 600;

fn hash(run: &Run) -> String {
    format!("{:016x}", run.script().snapshot().unwrap().hash())
}

fn sealed(recording: &Recording) -> Vec<u8> {
    pack(recording).unwrap().seal()
}

fn random_input_file(manifest: &Manifest, dice: &mut Stream) -> String {
    let lines = (1..=TICKS).filter(|tick| tick % 4 == 0).map(|tick| {
        let (player, actions) = (dice.int(1, manifest.players as i64), manifest.action_names());
        let action = actions[dice.int(0, actions.len() as i64 - 1) as usize];
        match dice.int(0, 5) {
            0 => format!("{tick} pointer {} {}\n", dice.int(0, 640), dice.int(0, 360)),
            1 => format!("{tick} {player}:{action} 0.5\n"),
            2 | 3 => format!("{tick} {player}:{action}\n"),
            _ => format!("{tick} {player}:-{action}\n"),
        }
    });
    lines.collect()
}

fn play_until(run: &mut Run, inputs: &InputFile, last: u64) {
    while run.ticks() < last && run.outcome().is_none() {
        run.tick(inputs.at(run.ticks() + 1)).unwrap();
    }
}

/// The other process of `ends_alike`: it resumes a run, plays it out and writes its replay.
#[test]
#[ignore = "ends_alike runs it"]
fn resume_in_this_process() {
    let recording = unpack(&std::fs::read("suspended").unwrap()).unwrap();
    let now = Workshop::new().recipe(&recording.segments[0].recipe.files.id);
    let (mut run, fault) = Run::resume(recording, &now).unwrap();
    assert!(fault.is_none() && !run.is_practice());
    let manifest = run.script().manifest().clone();
    let text = std::fs::read_to_string("keys.txt").unwrap();
    play_until(
        &mut run,
        &InputFile::parse(&text, &manifest.action_names(), manifest.players).unwrap(),
        TICKS,
    );
    std::fs::write("resumed.replay", sealed(&run.recording())).unwrap();
    std::fs::write("resumed.hash", hash(&run)).unwrap();
}

fn ends_alike(game: &str) {
    let workshop = Workshop::new();
    let modes = workshop.recipe(game).files.ids(AddOn::Mode);
    for (mode, seed) in modes.iter().flat_map(|mode| [(mode, 1), (mode, 2)]) {
        let (recipe, mut dice) = (
            Recipe { seed, ..workshop.recipe(game).with(AddOn::Mode, mode) },
            Stream::new(seed, mode),
        );
        let mut run = Run::start(recipe).unwrap();
        let manifest = run.script().manifest().clone();
        workshop.write("keys.txt", random_input_file(&manifest, &mut dice));
        let inputs = InputFile::parse(
            &workshop.read("keys.txt"),
            &manifest.action_names(),
            manifest.players,
        )
        .unwrap();
        let flags = format!(
            "--mode {mode} --seed {seed} --ticks {TICKS} --input keys.txt --record straight.replay"
        );
        let straight = workshop.arcade(&format!("run {game} {flags}")).json();
        let last = straight["ticks"].as_u64().unwrap();

        play_until(&mut run, &inputs, dice.int(1, last as i64 - 1) as u64);
        workshop.write("suspended", sealed(&run.suspend().unwrap()));
        let mut other = std::process::Command::new(std::env::current_exe().unwrap());
        let output = other
            .args(["--ignored", "resume_in_this_process"])
            .current_dir(workshop.path(""))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));

        for _ in 0..3 {
            play_until(&mut run, &inputs, TICKS);
            run.go_to(dice.int(0, last as i64) as u64).unwrap();
        }
        play_until(&mut run, &inputs, TICKS);

        let replayed = |name| {
            workshop.arcade(&format!("replay {name}.replay --verify")).json()["hash"]
                .as_str()
                .unwrap()
                .to_owned()
        };
        let ways =
            [workshop.read("resumed.hash"), hash(&run), replayed("straight"), replayed("resumed")];
        assert_eq!(ways, [straight["hash"].as_str().unwrap(); 4], "{game} {mode} {seed}");
    }
}

#[test]
fn tetris_ends_alike_straight_resumed_rewound_and_replayed() {
    ends_alike("tetris");
}

#[test]
fn snake_ends_alike_straight_resumed_rewound_and_replayed() {
    ends_alike("snake");
}

#[test]
fn breakout_ends_alike_straight_resumed_rewound_and_replayed() {
    ends_alike("breakout");
}

const READER: &str = "
    action('a', 'A')
    on('start', function()
      state.n = save.get('seen', 0) + #assets.read('read.txt') + #assets.list('levels')
      state.board, state.shape = blocks.board(3, 3), blocks.shape { turns = { { '#' } } }
      timer.every(0.4, 'roll', { by = 2 })
    end)
    on('roll', function(e) state.n = state.n + math.random(e.by) state.board:place(state.shape, 1, 1, 1) end)
    on('press', function() save.set('seen', 5) save.set('secret', 'an unread value') end)";

fn reader() -> Workshop {
    let workshop = Workshop::with_game(READER);
    workshop.write("games/a/read.txt", "four");
    workshop.write("games/a/levels/one", "an unread file");
    workshop.write("games/a/mods/m.lua", "on('roll', function() state.n = state.n * 2 % 1000 end)");
    workshop.write("keys.txt", "3 a");
    workshop
}

#[test]
fn a_replay_carries_what_the_run_read_and_plays_where_the_game_is_not() {
    let workshop = reader();
    workshop.arcade("run a --ticks 5 --data data --input keys.txt").succeeded();
    let straight =
        workshop.arcade("run a --mod m --ticks 200 --data data --record a.replay").succeeded();
    let (elsewhere, bytes) = (Workshop::new(), std::fs::read(workshop.path("a.replay")).unwrap());
    elsewhere.write("a.replay", &bytes);
    assert_eq!(elsewhere.arcade("replay a.replay --verify").succeeded(), straight);
    assert!(!elsewhere.path("home").exists());

    let recipe = &unpack(&bytes).unwrap().segments[0].recipe;
    assert_eq!(Vec::from_iter(recipe.saves.keys()), ["seen"]);
    assert!(recipe.files.get("levels/one").unwrap().bytes.is_err());
}

/// With a reload at tick 100, and so a snapshot.
fn reloaded() -> Run {
    let workshop = reader();
    let mut run = Run::start(workshop.recipe("a")).unwrap();
    play(&mut run, 100);
    run.reload(workshop.recipe("a").with(AddOn::Mod, "m")).unwrap();
    run.tick(&Input::tap(1, "a")).unwrap();
    play(&mut run, 150);
    run
}

#[test]
fn a_reload_begins_a_new_segment() {
    let (run, workshop) = (reloaded(), Workshop::new());
    workshop.write("a.replay", sealed(&run.recording()));
    assert_eq!(workshop.arcade("replay a.replay --verify").json()["hash"], hash(&run));
}

#[test]
fn the_replay_of_a_run_that_failed_fails_there_too() {
    let workshop =
        Workshop::with_game("action('a', 'A')\non('press', function() error('ouch') end)");
    workshop.write("keys.txt", "60 a");
    workshop.arcade("run a --input keys.txt --record a.replay").failed(1, &["main.lua:2: ouch"]);
    workshop.arcade("replay a.replay --verify").failed(1, &["a/main.lua:2: ouch"]);
}

#[test]
fn verify_names_the_first_second_that_differs() {
    let (mut recording, workshop) = (reloaded().recording(), Workshop::new());
    recording.inputs.push((130, Input::action(1, "a", 1.0)));
    workshop.write("a.replay", sealed(&recording));
    workshop.arcade("replay a.replay --verify").failed(1, &["a.replay: ", "tick 180, in second 3"]);
}

#[test]
fn a_damaged_oversized_or_newer_file_is_refused() {
    let (good, workshop) = (sealed(&reloaded().recording()), Workshop::new());
    let with = |at: usize, byte: u8| [&good[..at], &[byte], &good[at + 1..]].concat();
    let endless = Recording { last_tick: 1 << 36, ..reloaded().recording() };
    for (bytes, words) in [
        (good[..good.len() / 2].to_vec(), "cut off or altered"),
        (with(100, !good[100]), "cut off or altered"),
        (sealed(&endless), "cut off or altered"),
        (with(14, 2), "a newer arcade"),
        (with(15, 200), "a newer arcade"),
        (b"hello".to_vec(), "not a replay"),
        (in_envelope(&good, &vec![0; 65 << 20]), "over the limit of 64 MB"),
    ] {
        workshop.write("a.replay", bytes);
        workshop.arcade("replay a.replay --verify").failed(1, &["a.replay: ", words]);
    }
    workshop.arcade("replay missing --verify").failed(2, &["missing"]);
}

/// Any payload, under a true checksum.
fn in_envelope(good: &[u8], payload: &[u8]) -> Vec<u8> {
    let deflated = miniz_oxide::deflate::compress_to_vec(payload, 1);
    [&good[..16], &xxhash_rust::xxh3::xxh3_64(&deflated).to_le_bytes(), &deflated].concat()
}

#[test]
fn no_forged_replay_causes_a_panic() {
    let good = sealed(&reloaded().recording());
    let payload = miniz_oxide::inflate::decompress_to_vec(&good[24..]).unwrap();
    let body = 4..4 + u32::from_le_bytes(payload[..4].try_into().unwrap()) as usize;
    let mut played = 0;
    for (at, byte) in body
        .flat_map(|at| [0, 9, 0xff].map(|byte| (at, byte)))
        .filter(|&(at, _)| !payload[at].is_ascii_lowercase())
    {
        let forged = [&payload[..at], &[byte], &payload[at + 1..]].concat();
        if let Ok(Ok(mut run)) = unpack(&in_envelope(&good, &forged)).map(Run::replay) {
            played += usize::from(
                run.go_to(130)
                    .and_then(|()| run.script().snapshot())
                    .map(|s| s.state_json())
                    .is_ok(),
            );
        }
    }
    assert!(played > 100, "only {played} got as far as playing");
}

#[test]
fn ten_minutes_of_tetris_take_under_100_kb() {
    let workshop = Workshop::new();
    assert_eq!(
        workshop.arcade("run tetris --mode zen --demo --ticks 36000 --record a.replay").json()["ticks"],
        36000
    );
    assert!(std::fs::metadata(workshop.path("a.replay")).unwrap().len() < 100_000);
}

#[test]
fn the_history_keeps_to_its_limit_and_still_reaches_the_start() {
    let main = "on('start', function() state.ballast = ('0123456789'):rep(1e5) end) on('tick', function() state.n = run.tick end)";
    let mut run = Run::start(Workshop::with_game(main).recipe("a")).unwrap();
    play(&mut run, 120 * 60);
    assert!((16 << 20..=32 << 20).contains(&run.history_footprint()));
    for tick in [7000, 3599, 1] {
        run.go_to(tick).unwrap();
        assert_eq!(crate::workshop::state_of(&run)["n"], tick);
    }
}

#[test]
fn the_history_of_a_small_game_stops_growing_too() {
    let workshop = Workshop::with_game("on('tick', function() state.n = run.tick end)");
    let mut run = Run::start(workshop.recipe("a")).unwrap();
    play(&mut run, 300 * 60);
    let after_five_minutes = run.history_footprint();
    play(&mut run, 300 * 60);
    assert_eq!(run.history_footprint(), after_five_minutes);

    for _ in 0..150 {
        play(&mut run, 1);
        run.reload(workshop.recipe("a")).unwrap();
    }
    assert_eq!(run.span(), 36_050..=36_150);
    run.go_to(36_060).unwrap();
    assert_eq!(crate::workshop::state_of(&run)["n"], 36_060);
}

#[test]
fn a_gif_shows_the_last_ten_seconds() {
    let workshop = Workshop::with_game(
        "on('draw', function() gfx.rect(run.tick - 600, 0, 1, 1, '#ff0000') end)",
    );
    workshop.arcade("run a --ticks 1200 --gif a.gif").succeeded();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = Vec::from_iter(
        options
            .read_info(std::fs::File::open(workshop.path("a.gif")).unwrap())
            .unwrap()
            .into_iter()
            .flatten(),
    );
    let dot =
        |frame: &gif::Frame| frame.buffer.chunks(4).position(|pixel| pixel == [255, 0, 0, 255]);
    assert_eq!(
        Vec::from_iter(frames.iter().map(dot)),
        Vec::from_iter((0..=600).step_by(2).map(Some))
    );
    assert_eq!(frames[..300].iter().map(|frame| frame.delay).sum::<u16>(), 1000);
}

/// The fixtures were written by the first release. They are never written again.
#[test]
fn the_replays_of_format_1_still_verify_and_draw() {
    for game in ["tetris", "snake", "breakout"] {
        let bytes = std::fs::read(checkout().join(format!("tests/fixtures/format1/{game}.replay")))
            .unwrap();
        let mut run = Run::replay(unpack(&bytes).unwrap()).unwrap();
        run.go_to(u64::MAX).unwrap();
        assert_eq!((run.ticks(), run.first_mismatch()), (1800, None), "{game}");
        run.draw(&Rc::default()).unwrap();
    }
}

#[test]
fn unloaded_scripts_are_carried_unless_the_game_has_many() {
    for (lines, is_carried) in [(100, true), (10_000, false)] {
        let workshop = Workshop::with_game("on('tick', function() end)");
        workshop.write("games/a/later.lua", "-- unused\n".repeat(lines));
        workshop.arcade("run a --ticks 1 --record a.replay").succeeded();
        let recording = unpack(&std::fs::read(workshop.path("a.replay")).unwrap()).unwrap();
        assert_eq!(recording.segments[0].recipe.files.get("later.lua").is_some(), is_carried);
    }
}
