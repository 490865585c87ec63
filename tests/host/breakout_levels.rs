//! A Breakout level, from the editor to a friend's screen.

use crate::player::{COUNTDOWN, Player};
use crate::workshop::Workshop;
use arcade::input::Event;

/// Breakout is the first game in the menu.
fn in_mode(workshop: &Workshop, title: &str) -> Player {
    let mut player = Player::at_setup(workshop);
    player.choose(&[title]);
    player.sees("Breakout");
    player
}

#[test]
fn a_level_is_made_saved_packed_and_won_by_a_friend() {
    let (maker, friend) = (Workshop::new(), Workshop::new());
    let mut player = in_mode(&maker, "Level editor");
    player.tap("Space Right Space S");
    player.choose(&["Save, and pack it for a friend"]);
    assert_eq!(maker.read("games/breakout/levels/mine").lines().nth(13), Some("......dd......"));

    let pack = maker.path("data/packs").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::copy(pack, friend.path("mine.arcade")).unwrap();
    friend.arcade("install mine.arcade").succeeded();
    let result = friend.arcade("run breakout --option levels=mine --demo --seed 1").json();
    assert_eq!(result["won"], true);
    assert_eq!(result["score"], 2 * 100 + 1000);

    let mut player = in_mode(&friend, "Level sets");
    player.tap("Space Space");
    assert_eq!(player.state("level")["title"], "Untitled");
}

#[test]
fn a_dropped_set_joins_the_picker() {
    let workshop = Workshop::new();
    let grid = "dddddddddddddd\r\n".repeat(18);
    workshop.write("V.I.P.", format!("Level:\r\nMe\r\nWall\r\nBricks:\r\n{grid}Bonus:\r\n{grid}"));
    let mut player = in_mode(&workshop, "Level sets");
    player.shell.handle(Event::Dropped(workshop.path("V.I.P.")));
    player.wait(1);
    player.choose(&["Add it"]);
    player.choose(&["Continue"]);
    player.wait(COUNTDOWN + 2);
    player.tap("Space Space");
    assert_eq!(player.state("level")["title"], "Wall");
}
