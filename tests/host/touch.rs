//! Fingers and the mouse in play, and what is drawn around a game.

use crate::player::{GAME, Player};
use crate::workshop::Workshop;
use arcade::input::Event;
use serde_json::json;

const STEERED: &str = "
    for _, key in ipairs { 'Left', 'Right', 'Up', 'Down' } do action(key:lower(), key) end
    on('start', function() state.turns = '' end)
    on('press', function(e) state.turns = state.turns .. e.action .. ' ' end)";

/// A green picture with a red line along each edge.
const FRAMED: &str =
    "on('draw', function() gfx.clear(0xfc0000) gfx.rect(4, 4, 632, 352, 0x00fc00) end)";

fn drag(player: &mut Player, path: &[(f64, f64)]) {
    for (index, &(x, y)) in path.iter().enumerate() {
        player.shell.handle(Event::Finger { id: 1, x, y, is_down: index + 1 < path.len() });
        player.wait(1);
    }
}

/// Whether all of the framed picture can be seen: one solid block of green, with red above and below.
fn is_all_in_view(player: &mut Player) -> bool {
    player.wait(8);
    let pixels = player.shell.draw().pixels();
    let green = Vec::from_iter((0..pixels.len()).filter(|&index| pixels[index] == 0x00fc00));
    let (first, last) = (green[0], green[green.len() - 1]);
    let (width, height) = (last % 640 - first % 640 + 1, last / 640 - first / 640 + 1);
    width > 400
        && green.len() == width * height
        && [pixels[first - 2 * 640], pixels[last + 2 * 640]] == [0xfc0000; 2]
}

#[test]
fn a_swipe_steers_once_for_each_turn_and_a_tap_does_not() {
    let workshop = Workshop::with_game(STEERED);
    let mut player = Player::in_game(&workshop);
    drag(&mut player, &[(300.0, 100.0), (304.0, 103.0)]);
    drag(
        &mut player,
        &[(300.0, 100.0), (320.0, 102.0), (345.0, 104.0), (347.0, 70.0), (347.0, 68.0)],
    );
    drag(&mut player, &[(300.0, 100.0), (260.0, 110.0)]);
    assert_eq!(player.state("turns"), "right up left ");
}

#[test]
fn in_a_game_for_the_mouse_a_finger_points_at_the_shrunk_picture_and_does_not_swipe() {
    let aim = "action('fire', 'mouse:right') on('tick', function() state.x = input.pointer() end)";
    let workshop = Workshop::with_game(&format!("{STEERED} {aim}"));
    workshop.write("config.toml", "[window]\ntouch_buttons = true");
    let mut player = Player::in_game(&workshop);
    // The picture is 428 wide, around the middle, so this is three quarters of the way across.
    drag(&mut player, &[(300.0, 100.0), (427.0, 100.0), (427.0, 100.0)]);
    assert_eq!((player.state("turns"), player.state("x").as_f64()), (json!(""), Some(480.0)));
}

#[test]
fn in_a_menu_a_finger_turns_pages_and_scrolls_and_presses_only_by_a_tap() {
    let workshop = Workshop::with_game(GAME);
    for number in 10..40 {
        workshop.write(&format!("games/a/mods/m{number}.lua"), "");
    }
    let mut player = Player::at_menu(&workshop);
    for (path, title, label) in [
        ([(400.0, 150.0), (300.0, 160.0)], "Arcade", "Breakout"),
        ([(300.0, 150.0), (400.0, 140.0)], "Arcade", "A"),
        ([(460.0, 320.0), (460.0, 320.0)], "A - Modes", "Standard"),
        ([(500.0, 150.0), (400.0, 150.0)], "A - Mods", "M10"),
        // From the thirteenth row, ten rows' worth.
        ([(100.0, 320.0), (100.0, 140.0)], "A - Mods", "M32"),
        ([(100.0, 320.0), (103.0, 322.0)], "A - Mods", "M32"),
    ] {
        drag(&mut player, &path);
        player.sees(title);
        assert_eq!(player.shell.chosen_label(), Some(label));
    }
    player.tap("Escape Enter");
    assert_eq!(Vec::from_iter(&player.run().recipe().mods), ["m32"]);
}

#[test]
fn the_pad_covers_none_of_the_game_and_says_save_and_load() {
    let many = "for n = 1, 12 do action('act_' .. n, 'Keypad 1') end";
    let workshop = Workshop::with_game(&format!("{STEERED} {FRAMED} {many}"));
    workshop.write("config.toml", "[window]\ntouch_buttons = true");
    let mut player = Player::in_game(&workshop);
    for _ in 0..601 {
        // A warning that the actions share their key goes away.
        player.shell.step();
    }
    assert!(is_all_in_view(&mut player));
    assert!(player.reads("Save") && player.reads("Load") && player.reads("Act 12"));
}

#[test]
fn the_replays_bar_covers_none_of_the_game() {
    let workshop = Workshop::with_game(FRAMED);
    workshop.arcade("run a --ticks 100 --record a.replay").succeeded();
    let mut player = Player::at_menu(&workshop);
    player.shell.handle(Event::Dropped(workshop.path("a.replay")));
    assert!(is_all_in_view(&mut player) && player.reads("Seek"));
}

#[test]
fn the_pointer_is_held_only_while_a_game_is_played_with_the_mouse() {
    let for_mouse = format!("{GAME} action('serve', 'mouse:left')");
    for (main, config, is_held) in [
        (&*for_mouse, "", true),
        (&*for_mouse, "[window]\nkeep_pointer = false", false),
        (GAME, "", false),
    ] {
        let workshop = Workshop::with_game(main);
        workshop.write("config.toml", config);
        let mut player = Player::in_game(&workshop);
        player.shell.handle(Event::Pointer(100.0, 100.0));
        assert!(!player.shell.holds_pointer(), "the mouse has yet to move");
        player.shell.handle(Event::Pointer(120.0, 100.0));
        assert_eq!(player.shell.holds_pointer(), is_held);
        player.tap("Escape");
        assert!(!player.shell.holds_pointer());
    }
}
