//! Finding a game, a mode and a mod: the menu and the picker.

use crate::player::{GAME, Player};
use crate::workshop::Workshop;
use arcade::catalog::{AddOn, Catalog};
use arcade::config::ConfigFile;
use arcade::shell::{Arcade, Opening, Shell};
use arcade::store::Store;
use std::collections::BTreeSet;

/// A first launch, at which no frame has yet been stepped or drawn.
fn first_launch(workshop: &Workshop) -> Player {
    let config = ConfigFile::open(&workshop.path("config.toml")).unwrap();
    let games = Catalog::open(&workshop.path("games"));
    let arcade = Arcade::new(games, config, Store::default(), workshop.path("data"), Vec::new());
    Player { shell: Shell::new(arcade, Opening::Menu) }
}

/// `to_rows` has a key for each row of the picker, and `named` the device's name for any other.
fn assert_any_mode_starts_within(presses: usize, to_rows: [&str; 5], named: fn(&str) -> String) {
    let workshop = Workshop::new();
    let catalog = Catalog::open(&workshop.path("games"));
    let to_tiles = ["", "Right", "Left", "Right Right", "Left Left"];
    for (files, to_game) in catalog.games().zip(["", "Right", "Left"]) {
        let mut missing = BTreeSet::from_iter(files.ids(AddOn::Mode));
        for (to_tile, to_row) in
            to_tiles.into_iter().flat_map(|tile| to_rows.map(|row| (tile, row)))
        {
            if missing.is_empty() {
                break;
            }
            let keys = format!("{to_game} Down {to_row} {to_tile} Enter");
            let mut player = first_launch(&workshop);
            // A mode for several first asks who is playing.
            for key in keys.split_whitespace().chain(["Enter"; 2]).take(presses).map(named) {
                if player.shell.arcade.run().is_none() {
                    player.set(&key, 1.0);
                    player.set(&key, 0.0);
                }
            }
            if let Some(run) = player.shell.arcade.run() {
                assert_eq!(run.recipe().files.id, files.id);
                missing.remove(&run.recipe().mode);
            }
        }
        assert!(missing.is_empty(), "{} has {missing:?} further away", files.id);
    }
}

#[test]
fn any_mode_of_any_game_starts_within_six_presses_of_a_first_launch() {
    assert_any_mode_starts_within(6, ["", "2", "3", "4", "5"], str::to_owned);
}

/// No way through the picker has more than six. In a mode for several, a pad then takes its seat and starts.
#[test]
fn a_pad_reaches_any_mode_within_six_presses_too() {
    let to_rows = ["", "Down", "Up", "righttrigger", "lefttrigger"];
    assert_any_mode_starts_within(8, to_rows, |key| match key {
        "Enter" => "pad:a".into(),
        "Up" | "Down" | "Left" | "Right" => format!("pad:dp{key}"),
        trigger => format!("pad:{trigger}"),
    });
}

#[test]
fn the_shipped_games_have_titles_in_place_of_identifiers() {
    let workshop = Workshop::new();
    let list = workshop.arcade("list --json").json();
    let mut player = Player::at_menu(&workshop);
    for game in list.as_array().unwrap() {
        let add_ons = ["modes", "mods"].map(|kind| game[kind].as_array().unwrap());
        let mut ids = BTreeSet::new();
        for owner in add_ons.into_iter().flatten().chain([game]) {
            ids.insert(owner["id"].as_str().unwrap());
            for named in
                ["actions", "options"].iter().flat_map(|key| owner[key].as_array().unwrap())
            {
                assert!(named["title"].is_string(), "{named} has no title");
                ids.insert(named["id"].as_str().unwrap());
            }
        }
        // A sentence may leave a plain word alone on its last line.
        let prose = game.to_string();
        ids.retain(|id| id.contains('_') || !prose.contains(&format!(" {id}\"")));
        // Each list is seen from its top and from its end.
        let setup = "Down Tab Up Up Tab Up Up Enter Up Escape Escape";
        let pause = "Enter Escape Up Up Enter Escape Down Enter";
        for key in [setup, pause].join(" ").split(' ').chain(["Right"]) {
            player.tap(key);
            for line in player.shell.words() {
                let is_id = line.contains('_')
                    || line.split([',', '+']).any(|part| ids.contains(part.trim()));
                assert!(!is_id, "{:?} shows {line:?}", player.shell.title());
            }
        }
        player.sees("Arcade");
    }
}

#[test]
fn no_screen_shows_an_identifier() {
    let workshop = Workshop::new();
    workshop.write(
        "games/a_game/main.lua",
        "action('give_up', 'X')
         option('top_speed', { default = 'very_slow', choices = { 'very_slow', 'very_fast' }, ranked = true })
         option('turn_rate', { default = 1, personal = true })
         rules.bite_size = 1
         on('start', function() state.score = 5 end)
         on('press', function() run.finish() end)",
    );
    workshop.write("games/a_game/modes/for_one.lua", "");
    workshop.write("games/a_game/modes/for_two.lua", "mode { players = 2 }");
    workshop.write("games/a_game/mods/big_hat.lua", "");
    workshop.write("config.toml", "[window]\ntouch_buttons = true");
    let (mut player, mut seen, mut shown) =
        (Player::at_menu(&workshop), Vec::new(), BTreeSet::new());
    // A step is a label to choose, or else keys to press.
    for steps in [
        "keys Down|keys Right|Big hat|Change the rules|keys Escape|Keys|keys Escape|Play",
        "keys Escape|Save|Load|keys Escape|Settings|keys Escape|Quit to the menu",
        "keys Enter|New run|keys X|results|Watch|keys Escape|Leave",
        "Records|keys Down|keys Enter|keys Right|keys Escape|keys Escape",
        "keys Down|keys Tab|keys Tab|keys Tab|For two|keys Enter|keys X|results",
    ] {
        for step in steps.split('|') {
            match step.strip_prefix("keys ") {
                Some(keys) => player.tap(keys),
                None if step == "results" => player.wait_for_results(),
                None => player.choose(&[step]),
            }
            let title = player.shell.title();
            let ids = player.shell.words().iter().filter(|line| line.contains('_'));
            shown.extend(ids.map(|line| format!("{title}: {line}")));
            seen.push(title);
        }
    }
    assert!(shown.is_empty(), "{shown:#?}");
    let screens = "Modes,Mods,Rules,Keys,Options,Paused,Settings,Continue,Results,Watching,Records,Who is playing?";
    for screen in screens.split(',') {
        assert!(seen.iter().any(|title| title.contains(screen)), "no {screen} in {seen:?}");
    }
}

#[test]
fn the_last_thing_played_is_one_press_away_unless_its_files_are_gone() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/b/main.lua", GAME.replace("'A'", "'B'"));
    for name in ["modes/hard.lua", "mods/fast.lua"] {
        workshop.write(&format!("games/b/{name}"), "");
    }
    let mut player = Player::at_menu(&workshop);
    player.tap("Right Down");
    player.go_to("Hard");
    player.choose(&["Fast", "Play"]);
    player.tap("X");
    player.leave();
    for (mode, mods) in [("hard", 1), ("standard", 0)] {
        let mut player = Player::in_game(&workshop);
        let recipe = player.run().recipe();
        assert_eq!((&*recipe.files.id, &*recipe.mode, recipe.mods.len()), ("b", mode, mods));
        player.tap("X");
        player.leave();
        for folder in ["modes", "mods"] {
            let _ = std::fs::remove_dir_all(workshop.path(&format!("games/b/{folder}")));
        }
    }
}

#[test]
fn escape_quits_only_when_that_is_confirmed() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::at_menu(&workshop);
    player.tap("Escape Escape Escape Escape Escape");
    assert!(!player.shell.is_done);
    player.tap("Enter");
    assert!(player.shell.is_done);
}

#[test]
fn among_fifty_games_only_those_in_view_are_loaded_and_any_can_be_picked() {
    let workshop = Workshop::new();
    for number in 10..60 {
        // Loading a game changes its title from the one that its text shows.
        let main =
            format!("game {{ title = 'Game {number}' }} game {{ title = 'Loaded {number}' }}");
        workshop.write(&format!("games/a{number}/main.lua"), main);
    }
    let mut player = Player::at_menu(&workshop);
    player.wait(12);
    player.choose(&["All games"]);
    let loaded = player.shell.words().iter().filter(|title| title.starts_with("Loaded"));
    assert_eq!(Vec::from_iter(loaded), ["Loaded 10", "Loaded 11"]);
    player.tap("Right Right Right Right Right Down Enter Enter");
    player.sees("Loaded 51");
}

#[test]
fn the_picker_groups_and_orders_modes_and_shows_players_and_the_best() {
    let workshop = Workshop::with_game(GAME);
    for (id, fields) in [
        ("standard", "title = 'Usual', group = 'Alone', order = 1"),
        ("aa", "title = 'Pair', group = 'Together', order = 3, players = 2"),
        ("bb", "group = 'Alone', order = 4"),
        ("cc", "title = 'Second', group = 'Alone', order = 2"),
        ("odd_one", ""),
    ] {
        workshop.write(&format!("games/a/modes/{id}.lua"), format!("mode {{ {fields} }}"));
    }
    workshop.write("keys.txt", "78 stop");
    let result = workshop.arcade("run a --mode cc --input keys.txt --data data").json();
    let mut player = Player::at_setup(&workshop);
    player.wait(6);
    assert!(player.reads(&result["score"].to_string()), "{:?}", player.shell.words());
    for (key, title, players) in [
        ("Right", "Second", "1 player"),
        ("Right", "Bb", "1 player"),
        ("Right", "Usual", "1 player"),
        ("Down", "Pair", "2 players"),
        ("Down", "Odd one", "1 player"),
    ] {
        player.tap(key);
        assert_eq!(player.shell.chosen_label(), Some(title));
        assert!(player.reads(players));
    }
}

#[test]
fn a_click_on_a_tile_shows_its_mode_and_a_second_plays_it() {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/modes/green.lua", "on('draw', function() gfx.clear(0x00fc00) end)");
    let mut player = Player::at_setup(&workshop);
    player.click(260.0, 240.0);
    player.wait(10);
    player.sees("A - Modes");
    assert_eq!(player.shell.draw().pixels()[120 * 640 + 470], 0x00fc00, "in the preview");
    player.click(260.0, 240.0);
    assert_eq!(player.run().recipe().mode, "green");
}

#[test]
fn a_mod_shows_its_title_author_and_preview_before_it_is_switched_on() {
    let workshop = Workshop::with_game(GAME);
    workshop.write(
        "games/a/mods/m.lua",
        "mod { title = 'Meadow', author = 'Me' } on('draw', function() gfx.clear(0x00fc00) end)",
    );
    let mut player = Player::at_setup(&workshop);
    player.go_to("Meadow");
    player.wait(10);
    assert!(player.reads("Me"));
    assert_eq!(player.shell.draw().pixels()[120 * 640 + 470], 0x00fc00);
    player.choose(&["Change the rules"]);
    player.sees("A - Rules");
    player.tap("Escape");
    player.choose(&["Play"]);
    assert!(player.run().recipe().mods.is_empty());
}
