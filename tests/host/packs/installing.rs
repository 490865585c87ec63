//! `install` and `remove`, and the player's own files.

use super::zip::zip_of;
use super::{ZONE, contents, send, step, with_game, with_zone};
use crate::workshop::{Workshop, assert_has};

#[test]
fn removing_leaves_the_games_folder_as_it_was() {
    let maker = with_zone();
    for (friend, name, path) in
        [(with_game(), "a/zone", "games/a/mods/zone.lua\n"), (Workshop::new(), "a", "games/a\n")]
    {
        let before = contents(&friend, "games");
        send(&maker, name, &friend);
        for _ in 0..2 {
            assert_eq!(friend.arcade("install sent.arcade").succeeded(), path);
        }
        assert_eq!(friend.read("games/a/mods/zone.lua"), ZONE);
        assert_eq!(step(&friend, "a --mod zone"), 3);
        friend.arcade(&format!("remove {name}")).succeeded();
        assert_eq!(contents(&friend, "games"), before);
    }
}

#[test]
fn a_game_is_replaced_only_when_asked_and_comes_back() {
    let (maker, friend) = (with_game(), with_zone());
    maker.write("games/a/rules.lua", "rules.step = 9");
    friend.write("games/a/notes.txt", "mine");
    send(&maker, "a", &friend);
    let before = contents(&friend, "games");
    friend.arcade("install sent.arcade").failed(2, &["the game a", "your rules.lua", "--replace"]);
    assert_eq!(contents(&friend, "games"), before);

    let ran = friend.arcade("install sent.arcade --replace");
    assert_has(&ran.err, &["games/.packs/backups/a-1"]);
    assert_eq!(friend.read("games/.packs/backups/a-1/notes.txt"), "mine");
    assert_eq!([step(&friend, "a"), step(&friend, "a --mod zone")], [9, 3]);
    friend.arcade("remove a").succeeded();
    assert_eq!(contents(&friend, "games"), before);
}

#[test]
fn what_is_shipped_is_replaced_only_when_asked() {
    let workshop = Workshop::new();
    let marked = "on('start', function() state.score = 77 end, 1)";
    workshop.write("game.zip", zip_of(&[("snake/main.lua", marked)]));
    workshop.write("rules.zip", zip_of(&[("snake/rules.lua", "")]));
    workshop.write("mod.zip", zip_of(&[("snake/mods/wrap.lua", marked)]));
    workshop.arcade("install game.zip").failed(2, &["replace the game snake"]);
    workshop.arcade("install rules.zip").failed(2, &["replace part of the game snake"]);
    workshop.arcade("install mod.zip").failed(2, &["replace the mod wrap"]);
    assert!(contents(&workshop, "games").is_empty());

    workshop.arcade("install game.zip --replace").succeeded();
    assert_eq!(step(&workshop, "snake"), 77);
    workshop.arcade("remove snake").succeeded();
    assert_eq!(step(&workshop, "snake"), 0);
}

#[test]
fn a_new_version_by_the_same_author_needs_no_asking() {
    let (maker, friend) = (with_zone(), with_game());
    send(&maker, "a/zone", &friend);
    friend.arcade("install sent.arcade").succeeded();

    std::fs::remove_file(maker.path("games/a/mods/zone.lua")).unwrap();
    maker.write("games/a/mods/zone/main.lua", ZONE.replace("= 3", "= 4"));
    send(&maker, "a/zone", &friend);
    friend.arcade("install sent.arcade").succeeded();
    assert_eq!(step(&friend, "a --mod zone"), 4);
    assert!(!friend.path("games/a/mods/zone.lua").exists());

    maker.edit("games/a/mods/zone/main.lua", "Bo", "Cy");
    send(&maker, "a/zone", &friend);
    friend.arcade("install sent.arcade").failed(2, &["the mod zone", "--replace"]);
}

#[test]
fn a_file_that_the_player_changed_is_never_destroyed() {
    let (maker, friend) = (with_zone(), with_game());
    let script = "games/a/mods/zone.lua";
    send(&maker, "a/zone", &friend);
    friend.arcade("install sent.arcade").succeeded();
    friend.write(script, "-- my first edit");
    let before = contents(&friend, "games");
    friend.arcade("install sent.arcade").failed(2, &["your mods/zone.lua", "--replace"]);
    friend.arcade("remove a/zone").failed(2, &["you have changed mods/zone.lua", "--force"]);
    assert_eq!(contents(&friend, "games"), before);

    friend.arcade("install sent.arcade --replace").succeeded();
    assert_eq!(friend.read(script), ZONE);
    friend.write(script, "-- my second edit");
    assert_has(&friend.arcade("remove a/zone --force").succeeded(), &["backups/a-2"]);
    assert!(!friend.path(script).exists());
    assert_eq!(friend.read("games/.packs/backups/a-1/mods/zone.lua"), "-- my first edit");
    assert_eq!(friend.read("games/.packs/backups/a-2/mods/zone.lua"), "-- my second edit");
}

#[test]
fn only_what_a_pack_installed_is_removed() {
    let friend = Workshop::new();
    send(&with_game(), "a", &friend);
    friend.arcade("install sent.arcade").succeeded();
    friend.write("games/a/mods/mine.lua", ZONE);
    for name in ["a/mine", "snake", "snake/wrap"] {
        let ran = friend.arcade(&format!("remove {name} --force"));
        ran.failed(2, &["not installed from a pack"]);
    }
    assert_has(&friend.arcade("remove a").succeeded(), &["still there", "mine.lua"]);
    let left = contents(&friend, "games");
    assert_eq!(Vec::from_iter(left.keys()), ["a", "a/mods", "a/mods/mine.lua"]);
}

#[test]
fn with_a_damaged_receipt_every_file_is_the_player_s() {
    let friend = with_game();
    send(&with_zone(), "a/zone", &friend);
    friend.arcade("install sent.arcade").succeeded();
    friend.write("games/.packs/installed/a.json", "{ \"installed\": ");
    friend.arcade("remove a/zone --force").failed(2, &["not installed from a pack"]);
    assert_eq!(friend.read("games/a/mods/zone.lua"), ZONE);
}

#[test]
fn an_install_that_fails_half_way_is_undone() {
    let workshop = with_game();
    let files = [("a/rules.lua", "rules.step = 2"), ("a/art/1.txt", ""), ("a/words/1.txt", "")];
    workshop.write("changes.zip", zip_of(&files));
    workshop.write("games/a/words", "a file where the pack has a folder");
    let before = contents(&workshop, "games");
    workshop.arcade("install changes.zip --replace").failed(2, &["words", "nothing was changed"]);
    assert_eq!(contents(&workshop, "games"), before);
}
