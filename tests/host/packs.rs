//! Packs: making, trying, installing and removing them. docs/packs.md is what these hold the arcade to.

mod dropping;
mod installing;
mod refusals;
mod zip;
mod zips;

use crate::workshop::{Workshop, assert_has, checkout};
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use std::io::Read;
use std::time::SystemTime;
use walkdir::WalkDir;

/// It scores `rules.step` in each tick, and counts its runs in a saved value.
const GAME: &str = "
    game { title = 'A', author = 'Ann', version = '1.0' }
    action('stop', 'X')
    on('start', function() state.score, state.visits = 0, save.get('visits', 0) + 1 end)
    on('press', function() run.finish() end)
    on('tick', function()
      state.score = state.score + rules.step
      save.set('visits', state.visits)
    end)";

const ZONE: &str = "mod { about = 'Triple.', author = 'Bo', version = '2.1' }\nrules.step = 3\n";

/// With the game `a`.
fn with_game() -> Workshop {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/rules.lua", "rules.step = 1\n");
    workshop
}

/// With its mod `zone` too.
fn with_zone() -> Workshop {
    let workshop = with_game();
    workshop.write("games/a/mods/zone.lua", ZONE);
    workshop
}

/// Packs `name`, which arrives as `sent.arcade`.
fn send(maker: &Workshop, name: &str, friend: &Workshop) {
    maker.arcade(&format!("pack {name} --out sent.arcade")).succeeded();
    friend.write("sent.arcade", std::fs::read(maker.path("sent.arcade")).unwrap());
}

/// What one tick scores.
#[track_caller]
fn step(workshop: &Workshop, run: &str) -> Json {
    workshop.arcade(&format!("run {run} --ticks 1")).json()["score"].clone()
}

/// Everything beneath a folder, with each file's bytes.
fn contents(workshop: &Workshop, folder: &str) -> BTreeMap<String, Option<Vec<u8>>> {
    let root = workshop.path(folder);
    let mut found = BTreeMap::new();
    for entry in WalkDir::new(&root).min_depth(1) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&root).unwrap().display().to_string();
        found.insert(name, std::fs::read(&path).ok());
    }
    found
}

#[test]
fn a_pack_is_a_zip_of_its_own_files_and_a_label() {
    let maker = with_zone();
    maker.write("games/a/mods/other.lua", "this one is broken");
    assert_eq!(maker.arcade("pack a/zone").succeeded(), "a-zone.arcade\n");

    let file = std::fs::File::open(maker.path("a-zone.arcade")).unwrap();
    let (mut archive, mut files) = (::zip::ZipArchive::new(file).unwrap(), BTreeMap::new());
    for index in 0..archive.len() {
        let (mut entry, mut text) = (archive.by_index(index).unwrap(), String::new());
        entry.read_to_string(&mut text).unwrap();
        files.insert(entry.name().unwrap().to_string(), text);
    }
    assert_eq!(Vec::from_iter(files.keys()), ["a/mods/zone.lua", "arcade.toml"]);
    assert_eq!(files["a/mods/zone.lua"], ZONE);
    assert_has(
        &files["arcade.toml"],
        &["format = 1", "api = ", "id = \"zone\"", "author = \"Bo\"", "version = \"2.1\""],
    );
}

#[test]
fn the_same_files_give_the_same_bytes() {
    let (one, other) = (with_zone(), with_zone());
    let rules = std::fs::File::options().write(true).open(other.path("games/a/rules.lua")).unwrap();
    rules.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    for litter in [".DS_Store", "main.lua~", ".git/HEAD", "earlier.arcade"] {
        other.write(&format!("games/a/{litter}"), "litter");
    }
    let bytes = |workshop: &Workshop| {
        workshop.arcade("pack a").succeeded();
        std::fs::read(workshop.path("a.arcade")).unwrap()
    };
    let first = bytes(&one);
    assert_eq!(first, bytes(&other));

    let friend = Workshop::new();
    friend.write("sent.arcade", &first);
    friend.arcade("install sent.arcade").succeeded();
    assert_eq!(first, bytes(&friend));
    friend.edit("games/a/rules.lua", "1", "2");
    assert_ne!(first, bytes(&friend));
}

#[test]
fn what_fails_its_check_is_not_packed() {
    let maker = with_zone();
    maker.edit("games/a/mods/zone.lua", "rules.step", "rules.stpe");
    let before = contents(&maker, "");
    maker.arcade("pack a/zone").failed(1, &["zone.lua:2", "no pack was written"]);
    maker.arcade("pack a").failed(1, &["zone.lua:2"]);
    maker.arcade("pack a/zome").failed(2, &["zome", "zone"]);
    assert_eq!(contents(&maker, ""), before);
}

#[test]
fn a_mod_and_a_mode_of_one_name_are_told_apart() {
    let (maker, friend) = (with_zone(), with_game());
    maker.write("games/a/modes/zone.lua", "mode {}\nrules.step = 5");
    maker.arcade("pack a/zone").failed(2, &["a/mods/zone", "a/modes/zone"]);
    send(&maker, "a/modes/zone", &friend);
    assert_eq!(step(&friend, "sent.arcade"), 5);
}

#[test]
fn a_game_takes_along_the_shared_lua_that_its_maker_added() {
    let (maker, friend) = (with_game(), Workshop::new());
    maker.write("games/lib/lucky.lua", "return 7");
    maker.write("games/a/rules.lua", "rules.step = require('lib.lucky')");
    send(&maker, "a", &friend);
    assert_eq!(step(&friend, "sent.arcade"), 7);
    friend.arcade("install sent.arcade").succeeded();
    assert_eq!(step(&friend, "a"), 7);
    assert!(!friend.path("games/lib").exists());
}

#[test]
fn a_tried_pack_or_folder_neither_reads_nor_writes_saves() {
    let workshop = with_game();
    workshop.write("keys.txt", "5 stop");
    workshop.write("elsewhere/a/main.lua", format!("rules.step = 2\n{GAME}"));
    send(&with_zone(), "a/zone", &workshop);
    let visit = |game: &str| {
        let result = workshop.arcade(&format!("run {game} --data data --input keys.txt")).json();
        result["state"]["visits"].clone()
    };
    assert_eq!([visit("a"), visit("a")], [1, 2]);
    let before = contents(&workshop, "");
    assert_eq!([visit("sent.arcade"), visit("elsewhere/a")], [1, 1]);
    assert_eq!(contents(&workshop, ""), before);
    assert_eq!(visit("a"), 3);
}

#[test]
fn a_required_mod_is_switched_on_and_loads_first() {
    let workshop = with_zone();
    let plus = "mod { requires = { 'zone' } }\nrules.step = rules.step + 10";
    workshop.write("games/a/mods/plus.lua", plus);
    assert_eq!(step(&workshop, "a --mod plus"), 13);
    let listed = workshop.arcade("list --json").json();
    assert_eq!(listed[0]["author"], "Ann");
    assert_eq!(listed[0]["mods"][0]["requires"], json!(["zone"]));
    assert_eq!(listed[0]["mods"][1]["version"], "2.1");

    let refused = |words: &[&str]| workshop.arcade("run a --mod plus --ticks 1").failed(1, words);
    workshop.write("games/a/mods/zone.lua", "mod { requires = { 'plus' } }");
    refused(&["zone.lua:1", "circle"]);
    std::fs::remove_file(workshop.path("games/a/mods/zone.lua")).unwrap();
    refused(&["plus.lua:1", "requires the mod zone"]);
    workshop.write("games/a/mods/renamed.lua", "mod { id = 'zone' }\nrules.step = 4");
    assert_eq!(step(&workshop, "a --mod plus"), 14);
    workshop.edit("games/a/mods/plus.lua", "'zone'", "'zo' .. 'ne'");
    refused(&["plus.lua:1", "write it out"]);
}

/// `tally` scores a step of 1 in each tick. Its mod doubles the step, and its mode requires that mod
/// and adds 3. The changes make the step 7, and start with the mod.
#[test]
fn packs_of_format_1_open() {
    let workshop = Workshop::new();
    for file in std::fs::read_dir(checkout().join("tests/fixtures/pack1")).unwrap().flatten() {
        workshop.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    for (file, installed, score) in [
        ("tally.arcade", "tally", 1),
        ("tally-double.arcade", "tally --mod double", 2),
        ("tally-plus.arcade", "tally --mode plus", 5),
        ("tally-changes.arcade", "tally --mod double", 14),
    ] {
        assert_eq!(step(&workshop, file), score, "{file}");
        workshop.arcade(&format!("install {file} --replace")).succeeded();
        assert_eq!(step(&workshop, installed), score, "{file}");
    }
    let tried = workshop.arcade("run snake-mark.arcade --ticks 1").json();
    assert_eq!((&tried["game"], &tried["state"]["mark"]), (&json!("snake"), &json!("é")));
    // This one was made by `zip -r`.
    assert_eq!(step(&workshop, "plain.zip"), 21);
}
