//! Crashes, full disks, wrong arguments and damaged files: nothing is lost, panics or hangs.

use crate::workshop::{Workshop, assert_has, checkout};
use arcade::canvas::Picture;
use arcade::config::{Config, ConfigFile, Edit};
use arcade::input::InputFile;
use arcade::value::Scalar;
use arcade::world::Stream;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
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
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" run a --data data --ticks 9",
        env!("CARGO_BIN_EXE_arcade"),
    ]);
    let output = shell.current_dir(workshop.path("")).output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stdout), &["\"n\":10"]);
    assert_has(&String::from_utf8_lossy(&output.stderr), &["can't save to data/arcade.db"]);
    assert_eq!(workshop.arcade("run a --data data --ticks 0").json()["state"]["n"], 1);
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
