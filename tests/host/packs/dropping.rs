//! Packs in the window.

use super::{ZONE, contents, send, with_game, with_zone};
use crate::player::{COUNTDOWN, Player, SOON};
use crate::workshop::{Workshop, assert_has};
use arcade::input::Event;
use arcade::store::{Shelf, Store};
use serde_json::json;

fn drop_on(player: &mut Player, workshop: &Workshop, file: &str) {
    player.shell.handle(Event::Dropped(workshop.path(file)));
    player.wait(1);
}

fn offered(workshop: &Workshop, file: &str) -> Player {
    let mut player = Player::at_menu(workshop);
    drop_on(&mut player, workshop, file);
    player
}

/// The offer's three buttons stand in a row.
fn answer(player: &mut Player, label: &str) {
    for _ in 0..3 {
        if player.shell.chosen_label() != Some(label) {
            player.tap("Right");
        }
    }
    player.choose(&[label]);
}

/// With the game, and a pack of its mod.
fn sent_zone() -> Workshop {
    let friend = with_game();
    send(&with_zone(), "a/zone", &friend);
    friend
}

/// What the next tick scores.
fn step(player: &mut Player) -> i64 {
    let before = player.state("score").as_i64().unwrap();
    player.wait(1);
    player.state("score").as_i64().unwrap() - before
}

fn quit(player: &mut Player) {
    player.tap("Escape");
    player.choose(&["Quit to the menu"]);
}

/// Edits the guest's mod, where it was unpacked.
fn edit_guest(player: &mut Player) {
    let path = player.run().recipe().files.get("mods/zone.lua").unwrap().shown.clone();
    assert!(std::path::Path::new(&path).is_absolute(), "{path}");
    std::fs::write(path, ZONE.replace("= 3", "= 50")).unwrap();
    player.wait(2 * SOON);
    assert_eq!(step(player), 50);
}

#[test]
fn a_pack_is_offered_before_any_of_it_runs() {
    let workshop = with_game();
    workshop.write("deep_zone.lua", "mod {}\nrules.step = error('it ran')");
    let before = contents(&workshop, "games");
    let mut player = offered(&workshop, "deep_zone.lua");
    player.sees("Deep zone - Pack");
    assert_eq!(player.note(), "");
    player.tap("Escape");
    player.sees("Arcade");
    assert_eq!(contents(&workshop, "games"), before);
}

#[test]
fn a_bad_pack_gets_a_note_and_the_run_goes_on() {
    let workshop = with_game();
    workshop.write("bad.arcade", "PK");
    let mut player = Player::in_game(&workshop);
    drop_on(&mut player, &workshop, "bad.arcade");
    assert_has(player.note(), &["bad.arcade", "damaged"]);
    assert_eq!(step(&mut player), 1);
}

#[test]
fn a_pack_that_is_tried_leaves_nothing_behind() {
    let workshop = sent_zone();
    workshop.arcade("run a --ticks 1 --data data").succeeded();
    let before = contents(&workshop, "games");
    let mut player = offered(&workshop, "sent.arcade");
    answer(&mut player, "Try it");
    assert_eq!((step(&mut player), player.state("visits")), (3, json!(1)));
    player.tap("X");
    player.wait(120);
    player.tap("F5");
    player.wait(120);
    assert_eq!((step(&mut player), player.state("visits")), (3, json!(1)));
    quit(&mut player);
    player.sees("Arcade");
    player.leave();

    assert_eq!(contents(&workshop, "games"), before);
    let (store, _) = Store::open(&workshop.path("data")).unwrap();
    assert!(store.runs("a", Shelf::Finished).is_empty());
    assert!(store.runs("a", Shelf::Suspended).is_empty());
    assert_eq!(workshop.arcade("scores --json --data data").json(), json!([]));
    assert_eq!(workshop.arcade("run a --ticks 1 --data data").json()["state"]["visits"], 2);
}

#[test]
fn a_pack_or_script_that_is_kept_is_ready_to_play() {
    for file in ["sent.arcade", "zone.lua"] {
        let workshop = sent_zone();
        workshop.write("zone.lua", ZONE);
        let mut player = offered(&workshop, file);
        answer(&mut player, "Keep it");
        player.sees("Arcade");
        assert_has(player.note(), &["Kept Zone", "zone.lua"]);
        assert_eq!(workshop.read("games/a/mods/zone.lua"), ZONE);
        player.tap("Enter");
        assert_eq!(step(&mut player), 3);
        assert!(!player.run().is_practice());
    }
}

#[test]
fn a_script_is_tried_where_it_stands_and_can_be_kept_from_the_pause_screen() {
    let workshop = with_game();
    workshop.write("zone.lua", ZONE);
    let mut player = offered(&workshop, "zone.lua");
    answer(&mut player, "Try it");
    player.wait(SOON);
    workshop.edit("zone.lua", "= 3", "= 40");
    player.wait(2 * SOON);
    assert_eq!(step(&mut player), 40);

    player.tap("Escape");
    player.choose(&["Keep this pack"]);
    assert_eq!(workshop.read("games/a/mods/zone.lua"), workshop.read("zone.lua"));
    player.tap("F5");
    assert_eq!(step(&mut player), 40);
    assert!(!player.run().is_practice());
}

#[test]
fn keeping_asks_before_it_replaces() {
    let workshop = sent_zone();
    workshop.write("games/a/mods/zone.lua", "-- mine");
    let mut player = offered(&workshop, "sent.arcade");
    answer(&mut player, "Keep it");
    assert_has(&player.shell.title(), &["Replace?"]);
    player.tap("Enter");
    assert_eq!(workshop.read("games/a/mods/zone.lua"), "-- mine");
    answer(&mut player, "Keep it");
    player.choose(&["Replace"]);
    assert_eq!(workshop.read("games/a/mods/zone.lua"), ZONE);
    assert_eq!(workshop.read("games/.packs/backups/a-1/mods/zone.lua"), "-- mine");
}

#[test]
fn a_drop_in_mid_run_pauses_it_and_trying_suspends_it() {
    let workshop = sent_zone();
    let mut player = Player::in_game(&workshop);
    player.wait(200);
    drop_on(&mut player, &workshop, "sent.arcade");
    let ticks = player.run().ticks();
    answer(&mut player, "Cancel");
    player.sees("A - Paused");
    assert_eq!(player.run().ticks(), ticks);
    player.choose(&["Continue"]);
    player.wait(COUNTDOWN);
    drop_on(&mut player, &workshop, "sent.arcade");
    answer(&mut player, "Try it");
    assert_eq!(step(&mut player), 3);
    player.leave();
    let (store, _) = Store::open(&workshop.path("data")).unwrap();
    assert_eq!(store.runs("a", Shelf::Suspended).len(), 1);
}

#[test]
fn edits_to_a_guest_are_lost_only_when_the_player_says_so() {
    let workshop = sent_zone();
    let mut player = offered(&workshop, "sent.arcade");
    answer(&mut player, "Try it");
    edit_guest(&mut player);

    drop_on(&mut player, &workshop, "sent.arcade");
    answer(&mut player, "Try it");
    assert_has(&player.shell.title(), &["Discard?"]);
    player.tap("Escape Escape");
    player.choose(&["Quit to the menu"]);
    player.sees("Zone - Pack");
    player.tap("Escape");
    assert_eq!(step(&mut player), 50);
    quit(&mut player);
    answer(&mut player, "Keep it");
    assert_has(&workshop.read("games/a/mods/zone.lua"), &["rules.step = 50"]);
}

#[test]
fn a_replay_offers_the_game_or_mods_that_the_player_lacks() {
    let maker = with_zone();
    maker.arcade("run a --mod zone --ticks 600 --record it.replay").succeeded();
    for (friend, label) in [(Workshop::new(), "Keep its game"), (with_game(), "Keep its mods")] {
        let mut player = Player::at_menu(&friend);
        drop_on(&mut player, &maker, "it.replay");
        assert_has(player.note(), &["This replay carries"]);
        player.tap("Escape");
        player.choose(&[label]);
        answer(&mut player, "Keep it");
        player.sees("A - Watching");
        assert_eq!(super::step(&friend, "a --mod zone"), 3);
    }
    assert_eq!(offered(&maker, "it.replay").note(), "");
}
