//! `config.toml`.

use crate::workshop::{Workshop, assert_has, checkout, utf16};
use arcade::config::{Config, ConfigFile, MENU, SYSTEM};
use arcade::input::Keymap;
use arcade::script::{Script, Survey};

const GAME: &str = "
    action('fire', { 'Space', 'pad:a', player1 = 'Q', player2 = 'M' })
    action('jump', 'J')
    option('level', { default = 1, min = 1, max = 9 })";

fn keys(keymap: &Keymap, player: usize, action: &str) -> String {
    Vec::from_iter(keymap.bindings(player, action).iter().map(ToString::to_string)).join(" ")
}

/// The keys of `fire` and `jump`, and the problems.
fn read(bytes: impl AsRef<[u8]>) -> ([String; 2], String) {
    let workshop = Workshop::with_game(GAME);
    workshop.write("config.toml", bytes);
    let config = ConfigFile::open(&workshop.path("config.toml")).unwrap().config();
    let survey = Survey::of(&workshop.recipe("a"), &[]);
    let keymap = config.keymap("a", survey.game.as_ref().unwrap());
    let problems =
        Vec::from_iter(config.problems(&[("a", Some(&survey))]).iter().map(ToString::to_string));
    (["fire", "jump"].map(|action| keys(&keymap, 1, action)), problems.join("\n"))
}

#[test]
fn a_listed_action_replaces_its_defaults_however_the_file_was_saved() {
    let clean = "[keys.a]\nfire = [\"left shift\", \"mouse:left\"]\n";
    let windows = format!("\u{feff}\r\n{}", clean.to_uppercase().replace('\n', " \r\n\r\n"));
    for file in [clean.into(), windows.into_bytes(), utf16(clean)] {
        assert_eq!(read(file), (["Left Shift mouse:left".into(), "J".into()], String::new()));
    }
}

#[test]
fn a_mistake_is_reported_by_line_and_the_rest_applies() {
    for (mistake, words) in [
        ("fire = 'Spcae'", "did you mean 'Space'?"),
        ("fier = 'F'", "did you mean 'fire'?"),
        ("fire = F", "quot"),
        ("fire = \"F", "expected"),
        ("fire 'F'", "="),
        ("fire = ['F', 'G'", "]"),
        ("fire = true", "a key in quotes"),
        ("fire = 'Shift'", "'Left Shift' or 'Right Shift'"),
    ] {
        let (keys, problems) = read(format!("[keys.a]\n{mistake}\njump = 'K'\n"));
        assert_eq!(keys, ["Space pad:a", "K"], "{mistake}");
        assert_has(&problems, &["config.toml:2: ", words]);
    }
    for (mistake, words) in [
        ("\n[windwo]", "did you mean 'window'?"),
        ("[keys.system]\npause = []", "needs a key"),
        ("[window]\nscale = 0", "from 1 to 16"),
        ("[options.a]\nlevel = 12", "from 1 to 9"),
        ("[options.a]\nlevle = 2", "did you mean 'level'?"),
        ("\n[keys.meun]\nup = 'I'", "did you mean 'menu'?"),
        ("[keys.menu]\nup = 'Down'", "Down is bound to both up and down"),
        ("\n[keys.menu\nup = 'I'", "]"),
    ] {
        let (keys, problems) = read(format!("{mistake}\n[keys.a]\njump = 'K'\n"));
        assert_eq!(keys[1], "K", "{mistake}");
        assert_has(&problems, &["config.toml:2: ", words]);
    }
}

#[test]
fn two_players_have_their_seats_keys_and_each_a_pad() {
    let workshop = Workshop::with_game(GAME);
    let mut manifest = Script::describe(workshop.recipe("a")).unwrap();
    manifest.players = 2;
    let keymap = Config::parse("", "[keys.a]\nfire = 'pad:x'\n[keys.a.player2]\nfire = 'Enter'")
        .keymap("a", &manifest);
    assert_eq!([keys(&keymap, 1, "fire"), keys(&keymap, 2, "fire")], ["Q pad:x", "Enter pad:x"]);
    assert_eq!([keys(&keymap, 1, "jump"), keys(&keymap, 2, "jump")], ["J", ""]);
}

#[test]
fn the_shipped_file_lists_every_action_with_its_defaults() {
    let text = std::fs::read_to_string(checkout().join("config.toml")).unwrap();
    let (shipped, table) = (Config::parse("", &text), text.parse::<toml::Table>().unwrap());
    let compare = |owner: &str, listed: Keymap, default: Keymap| {
        for (player, action) in default.actions() {
            assert!(table["keys"][owner].get(action).is_some(), "{owner}.{action} is not listed");
            assert_eq!(
                keys(&listed, player, action),
                keys(&default, player, action),
                "{owner}.{action}"
            );
        }
    };
    for group in [&MENU, &SYSTEM] {
        compare(group.0, shipped.group_keymap(group), Config::default().group_keymap(group));
    }
    for game in ["tetris", "snake", "breakout"] {
        for manifest in Survey::of(&Workshop::new().recipe(game), &[]).manifests() {
            compare(game, shipped.keymap(game, manifest), Config::default().keymap(game, manifest));
        }
    }
}
