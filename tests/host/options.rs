//! Setting options and settings on screen, and trying them.

use crate::player::{COUNTDOWN, GAME, Player, scores};
use crate::workshop::{Workshop, assert_has};
use serde_json::json;

const DELAY: &str = "option('delay_ms', {
  title = 'Delay', unit = 'ms', default = 100, min = 0, max = 500, personal = true })";

fn at_delay(workshop: &Workshop) -> Player {
    let mut player = Player::at_setup(workshop);
    player.go_to("Delay");
    player
}

fn saved_delay(workshop: &Workshop) -> i64 {
    let config: toml::Table = workshop.read("config.toml").parse().unwrap();
    config["options"]["a"]["delay_ms"].as_integer().unwrap()
}

#[test]
fn a_held_key_speeds_up_on_a_wide_range_and_is_saved_when_it_is_let_go() {
    let workshop = Workshop::with_game(&format!("{GAME} {DELAY}"));
    let mut player = at_delay(&workshop);
    assert!(player.reads("100 ms"));
    // A press, and then repeats after 22, 27, 32, 37 and 42 frames.
    player.hold("Right", 44);
    assert_eq!(saved_delay(&workshop), 101);
    player.wait(1);
    assert_eq!(saved_delay(&workshop), 106);
    // A press and twelve repeats, which would give 119 at the first pace.
    player.hold("Right", 80);
    player.wait(1);
    assert!((130..200).contains(&saved_delay(&workshop)));
}

#[test]
fn a_number_is_typed_and_one_out_of_range_changes_nothing() {
    let workshop = Workshop::with_game(&format!("{GAME} {DELAY}"));
    let mut player = at_delay(&workshop);
    player.tap("1 3 9 Backspace 3 Enter");
    assert_eq!(saved_delay(&workshop), 133);
    player.tap("9 9 9 Enter");
    assert_has(player.note(), &["Delay", "from 0 to 500"]);
    assert_eq!(saved_delay(&workshop), 133);

    // A pad has the keyboard on the screen, whose top row lies beneath Done.
    player.tap("pad:a pad:dpdown pad:a pad:a pad:dpup pad:a");
    assert_eq!(saved_delay(&workshop), 33);
}

#[test]
fn options_are_tried_in_the_preview_and_the_paused_run_is_left_alone() {
    let painter =
        "on('draw', function() gfx.clear(state.shots * 0x400 + (options.delay_ms - 100) * 4) end)";
    let workshop = Workshop::with_game(&format!("{GAME} {DELAY} {painter}"));
    let mut player = Player::in_game(&workshop);
    player.tap("F Escape");
    let ticks = player.run().ticks();
    player.choose(&["Mods and options"]);
    player.go_to("Delay");
    player.tap("F5 F F F PageUp F");
    player.wait(8);
    player.sees("A - Trying the options");
    assert_eq!(player.shell.draw().pixels()[120 * 640 + 470], 4 * 0x400 + 4);
    player.tap("X PageDown Escape");
    player.sees("A - Options");
    assert_eq!(player.run().ticks(), ticks);

    player.choose(&["Continue"]);
    player.wait(COUNTDOWN);
    player.tap("F");
    assert_eq!((player.state("shots"), player.run().is_practice()), (json!(2), false));
    player.leave();
    assert_eq!(scores(&workshop), 0);
}

#[test]
fn a_second_player_has_rows_for_their_personal_options() {
    let workshop = Workshop::with_game(&format!("{GAME} {DELAY}"));
    workshop.write("games/a/modes/standard.lua", "mode { players = 2 }");
    let mut player = Player::at_setup(&workshop);
    player.go_to("P2: Delay");
    player.tap("Left Left");
    assert!(player.reads("100 ms") && player.reads("98 ms") && !player.reads("P2: Level"));
    assert_has(&workshop.read("config.toml"), &["[options.a.player2]\ndelay_ms = 98"]);
}

const CALM: &str = "option('reduced_motion', { default = false })
                    on('tick', function() state.calm = options.reduced_motion end)";

#[test]
fn a_comfort_setting_is_for_every_game_and_a_games_own_line_wins() {
    let workshop = Workshop::with_game(CALM);
    for (config, is_calm) in [
        ("", false),
        ("[options.a]\nreduced_motion = true", true),
        ("[play]\nreduced_motion = true", true),
        ("[play]\nreduced_motion = true\n[options.a]\nreduced_motion = false", false),
    ] {
        workshop.write("config.toml", config);
        assert_eq!(
            workshop.arcade("run a --ticks 1 --config config.toml").json()["state"]["calm"],
            is_calm,
            "{config}"
        );
    }
}

#[test]
fn the_settings_screen_changes_it_in_the_paused_run_whatever_the_games_own_line_said() {
    let workshop = Workshop::with_game(CALM);
    workshop.write("config.toml", "[options.a]\nreduced_motion = false");
    let mut player = Player::in_game(&workshop);
    player.tap("Escape");
    player.choose(&["Settings", "Reduced motion"]);
    player.tap("Escape Escape");
    player.wait(COUNTDOWN + 1);
    assert_eq!(player.state("calm"), true);
    assert_has(&workshop.read("config.toml"), &["[play]\nreduced_motion = true"]);
}

#[test]
fn an_action_gains_a_second_key_and_loses_it_but_never_its_last() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::at_menu(&workshop);
    player.choose(&["Settings", "Keys"]);
    player.go_to("Stop");
    player.tap("Right K");
    assert_has(&workshop.read("config.toml"), &["stop = [\"X\", \"K\"]"]);
    player.tap("Backspace Backspace");
    assert_has(&workshop.read("config.toml"), &["stop = \"X\""]);
}

#[test]
fn the_settings_reach_the_keys_of_every_game() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/b/main.lua", "action('high_jump', 'J')");
    let mut player = Player::at_menu(&workshop);
    player.choose(&["Settings", "Keys"]);
    player.tap("Tab");
    player.choose(&["High jump"]);
    player.tap("K Escape Escape Enter");
    assert_has(&workshop.read("config.toml"), &["[keys.b]\nhigh_jump = \"K\""]);
    player.sees("A");
}
