//! Zips and loose files as people make them.

use super::zip::{Entry, SIZES_FOLLOW, entry, zip, zip_of};
use super::{GAME, ZONE, contents, step, with_game};
use crate::player::Player;
use crate::workshop::{Workshop, assert_has, utf16};

const MAIN: &str = "mod {}\nrules.step = require('é')";
const HELPER: &str = "return 3";

/// Installs a file whose name may have spaces, and gives the names of the mods' files.
#[track_caller]
fn installed(name: &str, bytes: &[u8]) -> Vec<String> {
    let workshop = with_game();
    workshop.write(name, bytes);
    let output = workshop.command("install").arg(name).output().unwrap();
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(step(&workshop, "a --mod zone"), 3, "{name}");
    let files = contents(&workshop, "games/a/mods").into_iter();
    files.filter_map(|(name, bytes)| bytes.map(|_| name)).collect()
}

#[test]
fn every_system_s_zip_of_a_mod_installs_the_same_files() {
    let on_windows = |main: &[u8], helper: &[u8]| {
        let files = [(main, MAIN), (helper, HELPER), (b"zone/Thumbs.db", "")];
        zip(files.map(|(name, text)| Entry {
            name: name.into(),
            unix_mode: None,
            ..entry("", text)
        }))
    };
    let on_macos = [
        entry("zone/", ""),
        entry("__MACOSX/zone/._main.lua", "\0\x05\x16\x07"),
        entry("zone/.DS_Store", "\0"),
        entry("zone/main.lua", MAIN),
        entry("zone/e\u{301}.lua", HELPER),
    ];
    let under =
        |top: &str| zip_of(&[(&format!("{top}main.lua"), MAIN), (&format!("{top}é.lua"), HELPER)]);
    for (name, bytes) in [
        // 0x82 is é in code page 437.
        ("explorer.zip", on_windows(b"zone/main.lua", b"zone/\x82.lua")),
        ("powershell.zip", on_windows(b"zone\\main.lua", b"zone\\\x82.lua")),
        ("Archive.zip", zip(on_macos.map(|file| Entry { flags: SIZES_FOLLOW, ..file }))),
        ("dotted.zip", under("./zone/")),
        ("extra.zip", under("My things/zone/")),
        ("laid out.zip", under("a/mods/zone/")),
        ("whole.zip", under("backup/games/A/Mods/zone/")),
        ("zone.zip", under("")),
        ("zone (1).zip", under("")),
        ("Zone - Copy.ZIP", under("")),
        ("again.zip", under("zone (2)/")),
    ] {
        let files = installed(name, &bytes);
        assert_eq!(files, ["zone/main.lua", "zone/é.lua"], "{name}");
    }
}

#[test]
fn a_pack_that_was_unzipped_and_zipped_again_still_opens() {
    let label = "\u{feff}format = 1\r\napi = 1\r\ngame = 'a'\r\nholds = 'mod'\r\nlater = true\r\n";
    let files = [("a-zone/arcade.toml", label), ("a-zone/a/mods/zone.lua", ZONE)];
    assert_eq!(installed("a-zone.zip", &zip_of(&files)), ["zone.lua"]);
}

#[test]
fn a_single_script_installs_however_it_was_saved_or_named() {
    let with_id = ZONE.replace("mod {", "mod { id = 'zone',");
    for (name, bytes) in [
        ("zone.lua", ZONE.into()),
        ("Zone (1).LUA", ZONE.replace('\n', "\r\n").into()),
        ("zone.lua", utf16(ZONE)),
        ("download.lua", format!("-- A note.\r{with_id}").into()),
        ("it.zip", zip_of(&[("zone.lua", ZONE)])),
    ] {
        assert_eq!(installed(name, &bytes), ["zone.lua"], "{name}");
    }
    assert_eq!(installed("main.lua", with_id.as_bytes()), ["zone/main.lua"]);
}

#[test]
fn a_zip_of_a_game_or_of_changes_is_told_by_what_it_holds() {
    let workshop = with_game();
    workshop.write("b.zip", zip_of(&[("main.lua", GAME), ("rules.lua", "rules.step = 4")]));
    workshop.write("faster.zip", zip_of(&[("a/rules.lua", "rules.step = 6")]));
    for (file, game, score) in [("b.zip", "b", 4), ("faster.zip", "a", 6)] {
        let result = workshop.arcade(&format!("run {file} --ticks 1")).json();
        assert_eq!((result["game"].as_str(), result["score"].as_i64()), (Some(game), Some(score)));
    }
}

#[test]
fn a_loose_mod_finds_its_game_or_asks() {
    let workshop = with_game();
    let game_of = |script: &str, flags: &str| {
        workshop.write("loose.lua", script);
        workshop.arcade(&format!("run loose.lua --ticks 1 {flags}")).json()["game"].clone()
    };
    assert_eq!(game_of("mod {}\nrules.food_points = 5", ""), "snake");
    assert_eq!(game_of("\n-- games/breakout/mods/loose.lua\nmod {}", ""), "breakout");
    let maker = Workshop::new();
    maker.arcade("new tetris/loose").succeeded();
    assert_eq!(game_of(&maker.read("games/tetris/mods/loose.lua"), ""), "tetris");
    assert_eq!(game_of("mod {}", "--game a"), "a");
    workshop.arcade("run loose.lua").failed(2, &["loose.lua", "which game", "--game"]);
}

#[test]
fn a_zip_left_in_the_games_folder_gets_a_note() {
    let workshop = with_game();
    let strays = ["games/zone.zip", "games/a/mods/zone.arcade", "games/unzipped"];
    workshop.write(strays[0], zip_of(&[("zone.lua", ZONE)]));
    workshop.write(strays[1], "");
    workshop.write("games/unzipped/arcade.toml", "");
    workshop.write("games/a/art/sources.zip", "");
    let notes = ["list --json", "check a", "run zone"].map(|command| workshop.arcade(command).err);
    let mut player = Player::at_menu(&workshop);
    for note in notes.iter().map(String::as_str).chain([player.note()]) {
        assert_has(note, &strays);
        assert_has(note, &["arcade install"]);
        assert!(!note.contains("sources.zip"), "{note}");
    }

    workshop.write("games/later.zip", "");
    player.wait(2 * crate::player::SOON);
    assert_has(player.note(), &["later.zip"]);
    assert!(!player.note().contains("zone.zip"));
}
