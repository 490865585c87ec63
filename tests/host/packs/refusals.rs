//! What is refused. Each refusal names the file and the cause, and writes nothing.

use super::zip::{ENCRYPTED, Entry, entry, zip, zip_of};
use super::{GAME, ZONE, contents, send, with_game, with_zone};
use crate::workshop::Workshop;

#[track_caller]
fn assert_refused(workshop: &Workshop, file: &str, words: &[&str]) {
    let before = contents(workshop, "");
    for command in ["install --replace", "run --ticks 1"] {
        let ran = workshop.arcade(&format!("{command} {file}"));
        ran.failed(2, &[file]);
        ran.failed(2, words);
        assert_eq!(contents(workshop, ""), before);
    }
}

#[track_caller]
fn refused(bytes: Vec<u8>, words: &[&str]) {
    let workshop = with_game();
    workshop.write("bad.arcade", bytes);
    assert_refused(&workshop, "bad.arcade", words);
}

fn zone() -> Entry {
    entry("a/mods/zone/main.lua", ZONE)
}

fn labelled(label: &str) -> Vec<u8> {
    zip([entry("arcade.toml", label), zone()])
}

#[test]
fn a_damaged_pack() {
    let good = zip([zone()]);
    refused(good[..good.len() - 30].into(), &["cut off or damaged"]);
    let mut changed = good.clone();
    changed[60] ^= 1;
    refused(changed, &["damaged"]);
    refused(Vec::new(), &["not a pack"]);
    refused("<html>Not found</html>".into(), &["not a pack"]);
    refused(zip([]), &["no files"]);
    refused(labelled("format = 1\napi = 1\ntitle = Zone"), &["arcade.toml", "line 3"]);
    refused(labelled("api = 1"), &["arcade.toml", "format = 1"]);
    refused(zip([Entry { flags: ENCRYPTED, ..zone() }]), &["password"]);
    refused(zip([Entry { method: 14, ..zone() }]), &["Deflate"]);
}

#[test]
fn a_pack_from_a_newer_arcade() {
    refused(labelled("format = 1\napi = 200"), &["newer arcade", "API 200"]);
    refused(labelled("format = 200\napi = 1\nholds = 7"), &["newer arcade", "format 200"]);
}

#[test]
fn a_pack_that_needs_what_the_player_lacks() {
    let (maker, friend) = (with_zone(), with_game());
    maker.write("games/a/mods/plus.lua", "mod { requires = { 'zone' } }");
    send(&maker, "a/plus", &friend);
    assert_refused(&friend, "sent.arcade", &["requires the mod zone", "not installed"]);
    let stranger = Workshop::new();
    send(&maker, "a/zone", &stranger);
    assert_refused(&stranger, "sent.arcade", &["the game a", "not installed"]);
    refused(labelled("format = 1\napi = 1\nstart.mode = 'duel'"), &["the mode 'duel'"]);
}

#[test]
fn a_path_that_leaves_its_folder() {
    let workshop = with_game();
    let absolute = workshop.path("out.lua").display().to_string();
    for name in ["../out.lua", "a/mods/zone/../../../../out.lua", "..\\out.lua", "C:\\o", &absolute]
    {
        workshop.write("bad.zip", zip([zone(), entry(name, "")]));
        assert_refused(&workshop, "bad.zip", &["leaves the pack's folder"]);
    }
    workshop.write("bad.lua", "mod { id = '..' }\nrules.step = 2");
    assert_refused(&workshop, "bad.lua", &["won't do"]);
    let of_game = |game: &str| {
        let label = format!("format = 1\napi = 1\ngame = '{game}'\nholds = 'changes'");
        zip_of(&[("arcade.toml", &label)])
    };
    refused(of_game(".."), &["won't do as the name of a game"]);
    refused(of_game("lib"), &["the arcade itself uses"]);
}

#[test]
fn a_pack_that_holds_more_than_it_says() {
    let label = entry("arcade.toml", "format = 1\napi = 1\ngame = 'a'\nholds = 'mod'");
    refused(zip([label.clone(), zone(), entry("a/main.lua", "")]), &["game's own 'main.lua'"]);
    refused(zip([label, zone(), entry("snake/rules.lua", "")]), &["'snake/rules.lua' is outside"]);
}

#[test]
fn a_zip_that_could_be_read_in_two_ways() {
    refused(zip_of(&[("b/main.lua", GAME), ("c/main.lua", GAME)]), &["b/main.lua", "c/main.lua"]);
    refused(zip_of(&[("notes.txt", "")]), &["not clear what it holds"]);
    refused(zip([zone(), entry("a/mods/zone/Main.lua", "")]), &["two files"]);
    refused(zip([zone(), zone()]), &["two files"]);
    refused(zip([zone(), entry("a/mods/zone/main.lua/x", "")]), &["a file and a folder"]);
}

#[cfg(unix)]
#[test]
fn a_link() {
    use std::os::unix::fs::symlink;
    let link = Entry { unix_mode: Some(0o120_777), ..entry("a/mods/zone/x.txt", "../../main.lua") };
    refused(zip([zone(), link]), &["x.txt", "is a link"]);

    let workshop = with_game();
    workshop.write("zone/main.lua", ZONE);
    symlink(workshop.path("config.toml"), workshop.path("zone/x.txt")).unwrap();
    assert_refused(&workshop, "zone", &["x.txt", "is a link"]);

    workshop.write("zone.lua", ZONE);
    symlink(workshop.path("zone"), workshop.path("games/a/mods")).unwrap();
    let before = contents(&workshop, "");
    workshop.arcade("install zone.lua").failed(2, &["mods is a link"]);
    assert_eq!(contents(&workshop, ""), before);
}

#[test]
fn a_pack_that_is_over_a_limit() {
    let stating = |name: &str, stated_size| Entry { stated_size, ..entry(name, "12345") };
    let halves = ["a/mods/zone/1.wav", "a/mods/zone/2.wav"].map(|name| stating(name, 32 << 20));
    refused(zip([zone()].into_iter().chain(halves)), &["64 MB when unpacked"]);
    refused(zip([zone(), stating("a/mods/zone/longer.wav", 2)]), &["damaged"]);
    let many = (0..5000).map(|number| entry(&format!("a/mods/zone/{number}.txt"), ""));
    refused(zip(many.chain([zone()])), &["5000 files"]);
    refused(zip_of(&[("a/mods/long.lua", &" ".repeat((4 << 20) + 1))]), &["long.lua", "4 MB"]);
    refused(zip([zone(), entry(&format!("a/mods/zone/{}", "x".repeat(240)), "")]), &["won't do"]);
}
