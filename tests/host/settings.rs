//! Keys and settings changed on screen, the on-screen pad, and help text.

use crate::player::{GAME, Player, SOON};
use crate::workshop::{Workshop, assert_has};
use arcade::input::Event;
use serde_json::json;

const CONFIG: &str =
    "# Mine.\r\n[Keys.A]\r\nSTOP = 'X' # ends it\r\n\r\n# The size.\r\n[window]\r\nscale = 1\r\n";

fn at_keys(workshop: &Workshop) -> Player {
    let mut player = Player::at_setup(workshop);
    player.choose(&["Keys"]);
    player.sees("A - Keys");
    player
}

fn keys(workshop: &Workshop, owner: &str) -> String {
    let table: toml::Table = workshop.read("config.toml").parse().unwrap();
    Vec::from_iter(
        table["keys"][owner]
            .as_table()
            .unwrap()
            .iter()
            .map(|(name, keys)| format!("{name}={keys}")),
    )
    .join(" ")
    .replace('"', "")
}

#[test]
fn a_change_leaves_the_rest_of_the_file_as_it_was() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("elsewhere.toml", CONFIG);
    std::fs::remove_file(workshop.path("config.toml")).unwrap();
    std::os::unix::fs::symlink("elsewhere.toml", workshop.path("config.toml")).unwrap();
    let mut player = at_keys(&workshop);
    player.choose(&["Stop"]);
    player.tap("Q Escape Escape");
    player.choose(&["Settings"]);
    player.go_to("Window size");
    player.tap("Right");
    player.wait(SOON);
    assert_eq!(
        workshop.read("elsewhere.toml"),
        CONFIG.replace("'X'", "\"Q\"").replace("scale = 1", "scale = 2")
    );
    assert_eq!(player.note(), "");
}

#[test]
fn options_and_volumes_are_there_after_a_restart() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::at_setup(&workshop);
    player.go_to("Level");
    player.tap("Right Right Escape");
    player.choose(&["Settings"]);
    player.go_to("Music");
    player.tap("Left");
    assert_eq!(Player::in_game(&workshop).state("level"), 3);
    assert_has(&workshop.read("config.toml"), &["[sound]\nmusic = 50"]);
}

#[test]
fn a_pad_button_replaces_only_the_pads_bindings() {
    let workshop = Workshop::with_game(GAME);
    at_keys(&workshop).tap("Enter pad:y");
    assert_eq!(keys(&workshop, "a"), "fire=[Space, F, pad:y]");
}

#[test]
fn a_clash_is_resolved_and_leaves_no_action_without_a_key() {
    for (action, key, answer, expected) in [
        ("Fire", "X", "Swap them", "fire=[X, pad:a] stop=[Space, F]"),
        ("Stop", "F", "Move it here", "stop=F fire=[Space, pad:a]"),
        ("Stop", "F", "Let it do both", "stop=F"),
    ] {
        let workshop = Workshop::with_game(GAME);
        let mut player = at_keys(&workshop);
        player.choose(&[action]);
        player.tap(key);
        player.choose(&[answer]);
        assert_eq!(keys(&workshop, "a"), expected);
    }
    let workshop = Workshop::with_game(GAME);
    let mut player = at_keys(&workshop);
    player.choose(&["Up"]);
    player.tap("Escape");
    player.choose(&["Swap them"]);
    assert_eq!(keys(&workshop, "menu"), "up=[Escape, pad:dpup, pad:lefty-] back=[Up, W, pad:b]");
}

#[test]
fn waiting_or_the_pause_key_changes_nothing_and_defaults_come_back() {
    let workshop = Workshop::with_game(GAME);
    let mut player = at_keys(&workshop);
    player.choose(&["Pause"]);
    player.tap("X");
    player.go_to("Fire");
    assert_has(player.note(), &["X is the game's key for Stop"]);
    player.tap("Enter Escape Enter");
    player.wait(301);
    player.tap("K");
    assert_eq!(workshop.read("config.toml"), "");
    player.tap("Enter K Left");
    player.choose(&["Restore them"]);
    assert_eq!(keys(&workshop, "a"), "fire=[Space, F, pad:a] stop=X");
}

#[test]
fn a_config_with_a_mistake_is_not_written_over() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("config.toml", "[keys.a\n");
    let mut player = at_keys(&workshop);
    player.tap("Enter K");
    assert_has(player.note(), &["mend that first"]);
    assert_eq!(workshop.read("config.toml"), "[keys.a\n");
}

#[test]
fn a_refused_option_is_shown_and_is_no_reload() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    workshop.write("config.toml", "[options.a]\nlevel = 'high'");
    player.wait(SOON);
    assert!(player.note().contains("config.toml:2: level must be") && !player.run().is_practice());
    workshop.write("config.toml", "[options.a]\nlevel = 2\n[keys.a]\nfire = 'Upp'");
    player.wait(SOON);
    assert_has(player.note(), &["config.toml:4: ", "Reloaded"]);
}

#[test]
fn help_text_shows_the_device_last_used() {
    let painter = "on('draw', function() gfx.clear(({ Space = 1, ['(A)'] = 2, K = 3 })[input.label('fire')]) end)";
    let workshop = Workshop::with_game(&format!("{GAME} {painter}"));
    let mut player = Player::in_game(&workshop);
    for (config, press, label) in
        [("", "F", 1), ("", "pad:x", 2), ("[keys.a]\nfire = ['K', 'pad:a']", "Z", 3)]
    {
        workshop.write("config.toml", config);
        player.tap(press);
        player.wait(SOON);
        assert_eq!(player.shell.draw().pixels()[200 * 640], label);
    }
}

#[test]
fn the_on_screen_pad_comes_with_a_touch_takes_several_fingers_and_hides() {
    let steering = "action('west', 'Left') action('east', 'Right') on('tick', function() state.way = input.axis('west', 'east') end)";
    let workshop = Workshop::with_game(&format!("{GAME} {steering}"));
    let mut player = Player::at_menu(&workshop);
    let (west, east, fire, toggle, pause) =
        ((30.0, 280.0), (130.0, 280.0), (610.0, 330.0), (610.0, 15.0), (560.0, 15.0));
    let touch = |player: &mut Player, id, (x, y), is_down| {
        player.shell.handle(Event::Finger { id, x, y, is_down });
        player.wait(1);
    };
    let tap =
        |player: &mut Player, place| [true, false].map(|is_down| touch(player, 9, place, is_down));
    tap(&mut player, (320.0, 150.0));
    player.sees("A");
    for (id, place, is_down, way, is_firing) in [
        (1, west, true, -1.0, false),
        (2, fire, true, -1.0, true),
        (1, east, true, 1.0, true),
        (1, east, false, 0.0, true),
        (2, fire, false, 0.0, false),
    ] {
        touch(&mut player, id, place, is_down);
        assert_eq!((player.state("way"), player.state("firing")), (json!(way), json!(is_firing)));
    }
    let shots = player.state("shots");
    for place in [toggle, fire, pause, toggle] {
        tap(&mut player, place);
    }
    assert_eq!(player.state("shots"), shots);
    tap(&mut player, pause);
    player.sees("A - Paused");
}
