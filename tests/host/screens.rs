//! The shell, driven by events with no window.

use crate::player::{COUNTDOWN, GAME, Player, SOON, scores};
use crate::workshop::{Workshop, assert_has};
use arcade::input::Event;
use serde_json::{Value as Json, json};

#[test]
fn the_key_that_confirms_a_menu_does_not_act_in_the_game() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::at_menu(&workshop);
    player.set("Space", 1.0);
    player.wait(3);
    assert_eq!(player.state("shots"), 0);
    player.set("Space", 0.0);
    player.tap("Space");
    assert_eq!(player.state("shots"), 1);
}

#[test]
fn two_keys_hold_one_action_until_both_are_up() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    for (key, strength, is_held) in
        [("Space", 1.0, true), ("F", 1.0, true), ("Space", 0.0, true), ("F", 0.0, false)]
    {
        player.set(key, strength);
        player.wait(1);
        assert_eq!((player.state("firing"), player.state("shots")), (json!(is_held), json!(1)));
    }
}

#[test]
fn losing_the_focus_or_a_pad_pauses_and_releases() {
    let workshop = Workshop::with_game(GAME);
    for (control, loss) in [("Space", Event::FocusLost), ("pad:a", Event::PadUnplugged(0))] {
        let mut player = Player::in_game(&workshop);
        player.set(control, 1.0);
        player.wait(1);
        player.shell.handle(loss);
        player.shell.handle(Event::FocusGained);
        let ticks = player.run().ticks();
        player.wait(5);
        player.sees("A - Paused");
        assert_eq!(player.run().ticks(), ticks);
        player.tap("P");
        player.wait(200);
        assert_eq!((player.state("firing"), player.state("shots")), (json!(false), json!(1)));
    }
}

#[test]
fn a_games_key_wins_over_a_system_key_except_pause() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("config.toml", "[keys.a]\nfire = ['F5', 'P']");
    let mut player = Player::in_game(&workshop);
    assert_has(player.note(), &["config.toml:2: P pauses"]);
    player.tap("F5 F5 P");
    player.sees("A - Paused");
    assert_eq!(player.state("shots"), 2);
}

#[test]
fn setup_chooses_the_mode_mods_options_and_seed() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/modes/hard.lua", "");
    workshop.write("games/a/mods/fast.lua", "");
    let mut player = Player::at_setup(&workshop);
    player.go_to("Hard");
    player.choose(&["Fast"]);
    player.go_to("Level");
    player.tap("Right Right");
    player.go_to("Seed");
    player.tap("4 2 7 Backspace");
    player.choose(&["Play"]);
    let recipe = player.run().recipe();
    assert_eq!(
        (&*recipe.mode, recipe.mods.len(), recipe.seed, player.state("level")),
        ("hard", 1, 42, json!(3))
    );
}

#[test]
fn the_mouse_alone_plays_pauses_and_quits() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::at_menu(&workshop);
    for (x, y, title) in [
        (460.0, 320.0, "A - Modes"),
        (580.0, 16.0, "A - Options"),
        (281.0, 99.0, "A - Options"),
        (200.0, 52.0, "A"),
        (630.0, 10.0, "A - Paused"),
    ] {
        player.click(x, y);
        player.sees(title);
    }
    assert_eq!(player.state("level"), 2);
    player.click(320.0, 270.0);
    player.sees("Arcade");
}

#[test]
fn a_score_is_kept_and_deleted_only_when_confirmed() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    player.tap("X Enter Enter");
    player.wait(30);
    player.sees("A - Results");
    drop(player);
    for (answer, left) in [(None, 1), (Some("Delete it"), 0)] {
        let mut player = Player::at_menu(&workshop);
        player.choose(&["Records", "Standard"]);
        player.tap("Enter");
        player.choose(&["Delete"]);
        match answer {
            Some(label) => player.choose(&[label]),
            None => player.tap("Enter"),
        }
        drop(player);
        assert_eq!(scores(&workshop), left);
    }
}

#[test]
fn a_saved_script_or_config_takes_effect_soon() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    player.tap("Space");
    workshop.write("games/a/main.lua", GAME.replace("step = 1", "step = 1000"));
    player.wait(SOON);
    assert!(player.state("score").as_i64() > Some(1000));
    assert_eq!(player.note(), "Reloaded main.lua. The rest of this run is practice");

    workshop.write("config.toml", "[keys.a]\nfire = 'K'\n[options.a]\nlevel = 5");
    player.wait(SOON);
    player.tap("Space K K");
    assert_eq!((player.state("shots"), player.state("level")), (json!(3), json!(5)));
}

#[test]
fn a_saved_picture_takes_effect_soon() {
    let workshop = Workshop::with_game("on('draw', function() gfx.image('dot.png', 0, 100) end)");
    let paint = |grey: u8, name: &str| {
        let mut bytes = Vec::new();
        png::Encoder::new(&mut bytes, 1, 1)
            .write_header()
            .unwrap()
            .write_image_data(&[grey])
            .unwrap();
        workshop.write(name, bytes);
    };
    paint(0x11, "games/a/dot.png");
    let mut player = Player::in_game(&workshop);
    paint(0x77, "new.png");
    std::fs::rename(workshop.path("new.png"), workshop.path("games/a/dot.png")).unwrap();
    player.wait(SOON);
    assert_eq!(player.shell.draw().pixels()[100 * 640], 0x777777);
}

#[test]
fn files_that_are_not_in_play_leave_the_run_alone() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    for name in
        ["mods/other.lua", "tests/t.lua", "notes.txt", "unused.lua", "main.lua~", ".main.lua.swp"]
    {
        workshop.write(&format!("games/a/{name}"), "not Lua");
    }
    player.wait(SOON);
    assert!(!player.run().is_practice());
}

#[test]
fn a_file_that_is_gone_for_a_while_does_not_cost_the_run() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/mods/m.lua", "");
    let mut player = Player::at_setup(&workshop);
    player.choose(&["M"]);
    player.tap("Escape Enter Space");
    for name in ["games/a/mods/m.lua", "games/a/main.lua"] {
        let text = workshop.read(name);
        std::fs::remove_file(workshop.path(name)).unwrap();
        player.wait(SOON);
        workshop.write(name, text + "\n");
        player.wait(SOON);
        player.sees("A");
        assert_eq!((player.state("shots"), player.run().recipe().mods.len()), (json!(1), 1));
    }
}

#[test]
fn from_pause_a_mod_joins_the_run_and_leaves_only_with_a_new_one() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/mods/m.lua", "on('start', function() state.hat = true end)");
    let mut player = Player::in_game(&workshop);
    let toggle = |player: &mut Player, button| {
        player.tap("Escape");
        player.choose(&["Mods and options", "M", button]);
    };
    player.tap("Space");
    toggle(&mut player, "Continue");
    player.wait(60);
    assert_eq!((player.state("shots"), player.state("hat")), (json!(1), json!(true)));
    toggle(&mut player, "Start a new run");
    assert_eq!((player.state("shots"), player.state("hat")), (json!(0), Json::Null));
}

#[test]
fn a_broken_game_shows_its_error_and_the_others_play() {
    let workshop = Workshop::with_game(r"error('\xff' .. ('long '):rep(1e5))");
    workshop.write("games/b/main.lua", "while true do end");
    let mut player = Player::in_game(&workshop);
    player.wait(30);
    player.sees("a - Error");
    player.tap("Down Escape Right Right Enter");
    player.sees("Breakout");
}

#[test]
fn a_new_game_appears_in_the_menu() {
    let workshop = Workshop::new();
    let mut player = Player::at_menu(&workshop);
    workshop.write("games/a/main.lua", GAME);
    player.wait(SOON);
    player.tap("Left Enter");
    player.sees("A");
}

#[test]
fn the_step_key_plays_one_tick_at_a_time() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    let ticks = player.run().ticks();
    player.tap("F4 F4");
    player.wait(10);
    assert_eq!(player.run().ticks(), ticks + 2);
    player.tap("F3");
    assert_eq!(player.run().ticks(), ticks + 3);
}

#[test]
fn no_keys_or_clicks_on_any_screen_panic() {
    let keys = Vec::from_iter(
        "Up Down Left Right Enter Escape Space X P F3 F4 F5 F9 7 Backspace PageDown Tab".split(' '),
    );
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/mods/bad.lua", "error()");
    workshop.write("games/a/mods/late.lua", "on('draw', function() assert(run.tick < 9) end)");
    let (mut player, mut dice) =
        (Player::at_menu(&workshop), arcade::world::Stream::new(1, "monkey"));
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..3000 {
        match keys.get(dice.int(0, keys.len() as i64 + 3) as usize) {
            Some(key) => player.tap(key),
            None => player.click(dice.int(-9, 650) as f64, dice.int(-9, 370) as f64),
        }
        seen.insert(player.shell.title());
    }
    assert!(seen.len() >= 8, "{seen:?}");
}

#[test]
fn a_direction_that_is_held_as_the_game_continues_is_pressed_in_it() {
    let workshop = Workshop::with_game(&format!("{GAME} action('west', 'Left')"));
    let mut player = Player::in_game(&workshop);
    player.tap("Escape");
    player.set("Left", 1.0);
    player.set("Space", 1.0);
    player.wait(COUNTDOWN + 2);
    assert_eq!((player.state("shots"), player.state("firing")), (json!(1), json!(false)));
}

#[test]
fn mashing_a_key_through_the_end_skips_neither_the_results_nor_an_error() {
    for (end, title) in [("run.finish()", "A - Results"), ("error('ouch')", "A - Error")] {
        // From ten presses a second to two.
        for gap in [6, 15, 30] {
            let ending = format!("on('tick', function() if run.tick == 40 then {end} end end)");
            let workshop = Workshop::with_game(&format!("{GAME} {ending}"));
            let mut player = Player::in_game(&workshop);
            for _ in 0..300 / gap {
                player.tap("Space");
                player.wait(gap - 1);
            }
            player.sees(title);
            assert!(player.run().ticks() >= 39 && player.state("shots") != 0);
            player.wait(60);
            player.tap("Space");
            assert!(!player.shell.title().starts_with(title), "a press after a rest counts");
        }
    }
}

#[test]
fn a_run_that_has_become_practice_says_so_in_play() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    // The game itself draws nothing.
    let is_marked =
        |player: &mut Player| player.shell.draw().pixels().iter().any(|pixel| *pixel != 0);
    player.wait(30);
    assert!(!is_marked(&mut player));
    player.tap("Backspace");
    player.wait(600);
    assert!(player.run().is_practice() && is_marked(&mut player));
    player.tap("F5");
    player.wait(30);
    assert!(!is_marked(&mut player));
}

#[test]
fn two_people_can_rewind_only_once_the_config_allows_it() {
    for (config, is_rewound) in [("", false), ("[play]\nshared_rewind = true", true)] {
        let workshop = Workshop::with_game(GAME);
        workshop.write("games/a/modes/standard.lua", "mode { players = 2 }");
        workshop.write("config.toml", config);
        let mut player = Player::in_game(&workshop);
        player.wait(100);
        player.hold("Backspace", 20);
        player.wait(2);
        assert_eq!(
            (player.run().ticks() < 100, player.run().is_practice()),
            (is_rewound, is_rewound)
        );
    }
}
