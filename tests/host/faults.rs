//! Crashes, full disks, wrong arguments and damaged files: nothing is lost, panics or hangs.

use crate::workshop::{Workshop, assert_has, checkout, utf16};
use arcade::canvas::Picture;
use arcade::config::{Config, ConfigFile, Edit};
use arcade::input::InputFile;
use arcade::value::Scalar;
use arcade::world::Stream;
use std::fs::{File, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// It counts for ever, saving each number with enough beside it to make a write take a while.
const COUNTER: &str = "
    on('start', function() state.n, state.twin = save.get('n', 0), save.get('twin', {}).n or 0 end)
    on('tick', function()
      for _ = 1, 2e4 do end
      state.n = state.n + 1
      save.set('n', state.n)
      save.set('twin', { n = state.n, ballast = ('0123456789'):rep(3000) })
      print(state.n)
    end)";

/// Gives the last number that was printed over a second before the kill.
fn count_and_kill(workshop: &Workshop, lifetime: Duration) -> u64 {
    let mut arcade = workshop
        .command("run a --data data --ticks 999999999")
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (began, mut old_enough) = (Instant::now(), 0);
    for line in BufReader::new(arcade.stderr.as_mut().unwrap()).lines() {
        match lifetime.checked_sub(began.elapsed()) {
            Some(left) if left > Duration::from_secs(1) => {
                old_enough = line.unwrap().parse().unwrap()
            }
            Some(_) => {}
            None => break,
        }
    }
    arcade.kill().unwrap();
    arcade.wait().unwrap();
    old_enough
}

#[test]
fn the_store_survives_being_killed_at_any_moment() {
    let (workshop, mut dice) = (Workshop::with_game(COUNTER), Stream::new(1, "kills"));
    for kill in 0..200 {
        let longest = if kill % 25 == 0 { 1500..=2000 } else { 0..=300 };
        let old_enough = count_and_kill(
            &workshop,
            Duration::from_millis(dice.int(*longest.start(), *longest.end()) as u64),
        );
        let ran = workshop.arcade("run a --data data --ticks 0");
        assert_eq!(ran.err, "");
        let state = &ran.json()["state"];
        assert!(
            state["n"].as_u64().unwrap() >= old_enough && state["n"] == state["twin"],
            "{state} after {old_enough}"
        );
    }
}

#[test]
fn with_a_full_disk_the_game_plays_on_and_says_that_it_cannot_save() {
    let workshop = Workshop::with_game(COUNTER);
    workshop.arcade("run a --data data --ticks 1").succeeded();
    let ran = workshop.arcade_through("trap '' XFSZ; ulimit -f 1;", "run a --data data --ticks 9");
    assert_has(&ran.err, &["can't save to data/arcade.db"]);
    assert_eq!(ran.json()["state"]["n"], 10);
    assert_eq!(workshop.arcade("run a --data data --ticks 0").json()["state"]["n"], 1);
}

#[test]
fn with_a_read_only_data_folder_the_game_plays_on_and_says_that_it_cannot_save() {
    // Root may write anywhere until it gives up that right.
    let obedient = "export SDL_VIDEODRIVER=dummy
        $([ $(id -u) != 0 ] || echo setpriv --inh-caps=-all --bounding-set=-dac_override)";
    for saved in [0, 1] {
        let workshop = Workshop::with_game(COUNTER);
        let folder = workshop.path("data");
        let set_mode = |mode| std::fs::set_permissions(&folder, Permissions::from_mode(mode));
        std::fs::create_dir(&folder).unwrap();
        if saved == 1 {
            workshop.arcade("run a --data data --ticks 1").succeeded();
        }
        set_mode(0o555).unwrap();
        for command in ["run", "play"] {
            let ran =
                workshop.arcade_through(obedient, &format!("{command} a --data data --ticks 9"));
            assert_has(&ran.err, &["can't save", "data/arcade.db"]);
            assert_eq!(ran.json()["state"]["n"], saved + 9);
        }
        set_mode(0o755).unwrap();
        assert_eq!(workshop.arcade("run a --data data --ticks 0").json()["state"]["n"], saved);
    }
}

/// The system ends a program that takes 800 MB, or works for half a minute.
const CAPPED: &str = "ulimit -d 800000; ulimit -t 30;";

#[test]
fn a_huge_or_endless_file_is_refused_under_a_cap_on_memory() {
    for (file, arguments, status, limit) in [
        ("games/a/main.lua", "run a", 1, "4 MB"),
        ("games/a/mods/m.lua", "run a --mod m", 1, "4 MB"),
        ("games/a/notes.txt", "run a --set read=notes.txt", 1, "4 MB"),
        ("games/a/sky.png", "run a --set show=sky.png", 1, "256 MB"),
        ("games/breakout/levels/x", "run breakout --option levels=x", 1, "4 MB"),
        ("config.toml", "run a --config config.toml", 2, "4 MB"),
        ("keys.txt", "run a --input keys.txt", 2, "4 MB"),
        ("a.replay", "replay a.replay --verify", 2, "64 MB"),
    ] {
        let workshop = Workshop::with_game(
            "rules.read, rules.show = '', ''
             on('start', function() if rules.read ~= '' then assets.read(rules.read) end end)
             on('start', function() if rules.show ~= '' then gfx.image_size(rules.show) end end)",
        );
        workshop.write(file, "");
        // It is all one hole, and takes no room on the disk.
        File::create(workshop.path(file)).unwrap().set_len(8 << 30).unwrap();
        let name = file.rsplit('/').next().unwrap();
        workshop.arcade_through(CAPPED, arguments).failed(status, &[name, "limit of", limit]);
        if status == 2 {
            let endless = arguments.replace(file, "/dev/zero");
            workshop.arcade_through(CAPPED, &endless).failed(2, &["/dev/zero", limit]);
        }
    }
}

#[test]
fn a_script_that_asks_for_too_much_is_refused_under_a_cap_on_memory() {
    let big = "local big = ('x'):rep(1 << 10):rep(1 << 10)";
    for (greed, limit) in [
        ("local all = {} for i = 1, 1e9 do all[i] = big .. i end", "256 MB"),
        ("for i = 1, 1e4 do state[i] = big end", "256 MB"),
        ("for i = 1, 1e4 do timer.after(9, 'x', { big }) end", "256 MB"),
        ("local all = {} for i = 1, 1e4 do all[i] = big end save.set('k', all)", "16 MB"),
        ("for _ = 1, 1e6 do state.deep = { state.deep } end", "200 nested"),
        ("gfx.image_size('vast.png')", "4096x4096"),
    ] {
        let workshop = Workshop::with_game(&format!("on('start', function() {big} {greed} end)"));
        // It claims ten gigabytes of pixels.
        let mut vast = Vec::new();
        let mut png = png::Encoder::new(&mut vast, 50_000, 50_000).write_header().unwrap();
        png.write_chunk(png::chunk::IDAT, &[0; 9]).unwrap();
        drop(png);
        workshop.write("games/a/vast.png", vast);
        workshop.arcade_through(CAPPED, "run a --ticks 61").failed(1, &["limit of", limit]);
    }
}

#[test]
fn a_level_set_plays_however_it_was_saved() {
    let grid = |first: &str| format!("{first:.<14}\n{}", "..............\n".repeat(17));
    let clean = format!("Level:\nZoë\nCrème brûlée\nBricks:\n{}Bonus:\n{}", grid("dd"), grid(""));
    let windows =
        format!("\u{feff}\r\n{}", clean.replace('\n', " \r\n").replace("Bricks", "BRICKS"));
    let workshop = Workshop::new();
    let states = [clean.clone().into_bytes(), windows.into_bytes(), utf16(&clean)].map(|file| {
        workshop.write("games/breakout/levels/Mes niveaux d'été", file);
        workshop.write("config.toml", "[options.breakout]\nlevels = \"Mes niveaux d'été\"");
        workshop.arcade("run breakout --config config.toml --seed 1 --ticks 9").json()["state"]
            .take()
    });
    assert_eq!(states[0]["level"]["title"], "Crème brûlée");
    assert_eq!([&states[1], &states[2]], [&states[0]; 2]);
}

#[test]
fn arcades_that_run_at_once_keep_each_others_settings() {
    let workshop = Workshop::new();
    let mut files = [(); 2].map(|()| ConfigFile::open(&workshop.path("config.toml")).unwrap());
    for (file, name) in files.iter_mut().zip(["music", "effects"]) {
        file.edit(&[Edit::value(&["sound", name], &Scalar::Int(10))]).unwrap();
    }
    assert_eq!(workshop.read("config.toml"), "[sound]\nmusic = 10\neffects = 10\n");
}

#[test]
fn no_argument_makes_the_api_panic_or_hang() {
    let workshop = Workshop::with_game(include_str!("fuzzer.lua"));
    workshop.write(
        "games/a/dots.png",
        std::fs::read(checkout().join("tests/api/probe/dots.png")).unwrap(),
    );
    for seed in 1..=3 {
        let result =
            workshop.arcade(&format!("run a --seed {seed} --ticks 300 --gif a.gif")).json();
        let (accepted, refused) = (&result["state"]["accepted"], &result["state"]["refused"]);
        assert!(
            accepted.as_u64() > Some(1000) && refused.as_u64() > Some(1000),
            "{accepted} and {refused}"
        );
    }
}

/// Copies of `good` with a few bytes changed, dropped or doubled.
fn damaged(good: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut dice = Stream::new(1, "damage");
    (0..1500).map(move |_| {
        let mut bytes = good.to_vec();
        for _ in 0..dice.int(1, 4) {
            let [at, other] = [(); 2].map(|()| dice.int(0, bytes.len() as i64 - 1) as usize);
            match dice.int(0, 2) {
                0 => bytes[at] = dice.int(0, 255) as u8,
                1 => drop(bytes.remove(at)),
                _ => bytes.insert(at, bytes[other]),
            }
        }
        bytes
    })
}

#[test]
fn no_damage_makes_a_parser_panic() {
    let text = |bytes: &[u8]| arcade::text_file::decode(bytes).into_owned();
    let config = "[window]\nscale = 2 # é\n[keys.a.player2]\nfire = [\n  'Space', \"pad:a\",\n]\n[options.a]\nn = 1.5\n";
    let complaints = damaged(config.as_bytes())
        .filter(|bytes| !Config::parse("", &text(bytes)).problems(&[("a", None)]).is_empty());
    let inputs = damaged("1 left\n2 +2:left\n3 pointer 1 2 # é\n4 left 0.5\n".as_bytes());
    let inputs = inputs.filter(|bytes| InputFile::parse(&text(bytes), &["left"], 2).is_err());
    let tunes = damaged("C4 D#5 - . | Bb2 G3".as_bytes())
        .filter(|bytes| arcade::sound::Notes::parse(&text(bytes)).is_err());
    let png = std::fs::read(checkout().join("tests/api/probe/dots.png")).unwrap();
    let pictures = damaged(&png).filter(|bytes| Picture::decode(bytes).is_err());
    for refused in [complaints.count(), inputs.count(), tunes.count(), pictures.count()] {
        assert!((500..1500).contains(&refused), "{refused} of 1500 were refused");
    }
}
