//! `config.toml`.

use crate::workshop::{Workshop, assert_has, checkout, utf16};
use arcade::config::{Config, ConfigFile, Edit, MENU, SYSTEM};
use arcade::input::Keymap;
use arcade::script::{Script, Survey};
use arcade::value::Scalar;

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

const DAS_ADVICE: &str = "# das_ms = 167 # How long left or right is held before it repeats.";

fn shipped() -> String {
    std::fs::read_to_string(checkout().join("config.toml")).unwrap()
}

/// The file after an option of Tetris is changed on screen.
fn with_option_saved(text: &str, name: &str, value: i64) -> String {
    let workshop = Workshop::new();
    workshop.write("config.toml", text);
    let edit = Edit::value(&["options", "tetris", name], &Scalar::Int(value));
    ConfigFile::open(&workshop.path("config.toml")).unwrap().edit(&[edit]).unwrap();
    workshop.read("config.toml")
}

/// The value that applies, and the problems.
fn das(text: &str) -> (Scalar, String) {
    let config = Config::parse("config.toml", text);
    let problems = config.problems(&[("tetris", None), ("snake", None), ("breakout", None)]);
    let problems = Vec::from_iter(problems.iter().map(ToString::to_string));
    (config.options("tetris")["das_ms"].clone(), problems.join("\n"))
}

#[test]
fn a_change_on_screen_takes_the_place_of_the_commented_out_line() {
    let expected = shipped().replace("# das_ms = 167", "das_ms = 133");
    assert_eq!(with_option_saved(&shipped(), "das_ms", 133), expected);

    let with_a_bare_copy =
        shipped().replace("[options.tetris]\n", "[options.tetris]\ndas_ms = 90\n");
    assert_eq!(with_option_saved(&with_a_bare_copy, "das_ms", 133), expected);

    let windows = |text: &str| text.replace('\n', "\r\n");
    assert_eq!(with_option_saved(&windows(&shipped()), "das_ms", 133), windows(&expected));

    // Each game has a line for this one.
    let expected = shipped().replacen("# colour_blind = false", "colour_blind = 1", 1);
    assert_eq!(with_option_saved(&shipped(), "colour_blind", 1), expected);
}

#[test]
fn other_comments_are_left_as_comments() {
    for comments in ["# das_ms = 100 was too quick\n", "# [options.snake]\n# das_ms = 100\n"] {
        let saved = with_option_saved(&format!("[options.tetris]\n{comments}"), "das_ms", 133);
        assert_eq!(saved, format!("[options.tetris]\ndas_ms = 133\n{comments}"));
    }
}

#[test]
fn of_a_name_given_twice_the_uncommented_or_else_the_later_line_applies() {
    let uncommented = &DAS_ADVICE[2..];
    for (first, second, winner) in [
        ("das_ms = 90", uncommented, 4),
        (uncommented, "das_ms = 90", 2),
        ("das_ms = 90", "das_ms = 167", 4),
        ("'das_ms' = 90", "DAS_MS = 167", 4),
    ] {
        let text = format!("[options.tetris]\n{first}\nghost = true\n{second}");
        let (value, problems) = das(&text);
        assert_eq!(value, Scalar::Int(167), "{text}");
        assert_has(&problems, &["das_ms is set twice, on lines 2 and 4"]);
        assert_has(&problems, &[&format!("Line {winner} applies")]);
        assert_eq!(das(&with_option_saved(&text, "das_ms", 50)), (Scalar::Int(50), String::new()));
        assert_eq!(das(&with_option_saved(&text, "arr_ms", 0)), (Scalar::Int(167), String::new()));
    }
    let (keys, problems) = read("[keys.a]\nfire = [\n  'F',\n]\njump = 'K'\nfire = 'G'\n");
    assert_eq!(keys, ["G", "K"]);
    assert_has(&problems, &["config.toml:2: fire is set twice, on lines 2 and 6"]);
}

#[test]
fn the_lines_under_a_repeated_heading_all_apply_and_can_be_changed() {
    let text = "[options.tetris]\ndas_ms = 90\n[sound]\n[options.tetris]\narr_ms = 5\n";
    let (value, problems) = das(text);
    assert_eq!(value, Scalar::Int(90));
    assert_has(&problems, &["[options.tetris] is given twice, on lines 1 and 4"]);
    assert_eq!(Config::parse("", text).options("tetris")["arr_ms"], Scalar::Int(5));
    assert_eq!(with_option_saved(text, "das_ms", 50), text.replace("90", "50"));
    assert_eq!(with_option_saved(text, "arr_ms", 7), text.replace('5', "7"));
}

#[test]
fn a_sample_pasted_with_its_markdown_fence_applies_whole() {
    let (keys, problems) = read("```toml\n[keys.a]\nfire = 'F'\njump = 'K'\n```\n");
    assert_eq!(keys, ["F", "K"]);
    assert_has(&problems, &["config.toml:1: ", "config.toml:5: "]);
}
