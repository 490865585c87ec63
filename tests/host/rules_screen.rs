//! Changing rules in the window, keeping them as a mod, and opening or packing that.

use crate::player::{COUNTDOWN, Player, SOON, scores};
use crate::workshop::{Workshop, assert_has};
use arcade::input::Event;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

const RULES: &str = r#"-- The rules of a game that counts.
-- It has no more to it.

rules.step = 10 -- what a tick scores
rules.twice = false
rules.limit = false -- or the most that can be scored
rules.pace = "slow"
rules.ball = {
  bounce = function(a, b) return a, b end,
  speed = 0.5, -- in cells
  ["end"] = 3,
}
rules.unchecked = 2
"#;

const MAIN: &str = "
    game { title = 'A' }
    action('stop', 'X')
    local expect = require('lib.expect')
    expect.rules {
      step = expect.whole(8, 12),
      limit = expect.optional(expect.whole(500, 900)),
      pace = expect.one_of { 'slow', 'fast' },
    }
    on('start', function() state.score = 0 end)
    on('press', function() run.finish() end)
    on('tick', function()
      state.score = state.score + rules.step
      state.seen = { step = rules.step, twice = rules.twice, limit = rules.limit, pace = rules.pace,
                     speed = rules.ball.speed, last = rules.ball['end'] }
      assert(rules.unchecked < 4, 'too many')
    end)
    on('draw', function()
      assert(rules.unchecked > 1, 'too few')
      gfx.rect(300, 100, 40, 40, rules.twice and '#ff0000' or '#0000ff')
    end)";

fn workshop() -> Workshop {
    let workshop = Workshop::with_game(MAIN);
    workshop.write("games/a/rules.lua", RULES);
    workshop
}

fn at_rules(workshop: &Workshop) -> Player {
    let mut player = Player::in_game(workshop);
    player.tap("Escape");
    player.choose(&["Change the rules"]);
    player.sees("A - Rules");
    player
}

fn play_on(player: &mut Player) {
    player.tap("Escape");
    player.choose(&["Play on with them"]);
    player.wait(COUNTDOWN + 2);
}

fn press_on(player: &mut Player, label: &str, keys: &str) {
    player.go_to(label);
    player.tap(keys);
}

/// Stands in for the player's editor, and lists what it was asked to open.
fn stand_in_editor(player: &mut Player) -> Arc<Mutex<Vec<(PathBuf, usize)>>> {
    let opened = Arc::new(Mutex::new(Vec::new()));
    let list = opened.clone();
    player.shell.arcade.use_editor(move |path, line| {
        list.lock().unwrap().push((path.to_owned(), line));
        Ok(())
    });
    opened
}

/// The rules that a friend's arcade plays by, once it has the pack that the player made.
fn seen_by_a_friend(workshop: &Workshop) -> serde_json::Value {
    let pack = workshop.path("data/packs").read_dir().unwrap().next().unwrap().unwrap();
    let friend = Workshop::new();
    friend.write("gift.arcade", std::fs::read(pack.path()).unwrap());
    friend.arcade("run gift.arcade --ticks 1").json()["state"]["seen"].clone()
}

#[test]
fn a_pad_alone_changes_a_rule_keeps_it_as_a_mod_and_packs_it() {
    let workshop = workshop();
    let mut player = Player::at_menu(&workshop);
    let choose = |player: &mut Player, label: &str| {
        for _ in 0..20 {
            if player.shell.chosen_label() == Some(label) {
                return player.tap("pad:a");
            }
            player.tap("pad:dpdown");
        }
        panic!("there is no {label}");
    };
    player.tap("pad:a pad:start");
    choose(&mut player, "Change the rules");
    player.tap("pad:dpright");
    choose(&mut player, "Keep as a mod");
    // From Done round to the top row, whose last keys are i and j.
    player.tap("pad:dpdown pad:a pad:dpleft pad:a");
    player.tap("pad:dpup");
    choose(&mut player, "Done");
    choose(&mut player, "Pack for a friend");
    assert_has(&workshop.read("games/a/mods/ih.lua"), &["title = \"Ih\""]);
    assert_eq!(seen_by_a_friend(&workshop)["step"], 11);

    choose(&mut player, "Play");
    player.wait(COUNTDOWN + 2);
    assert_eq!(player.state("seen")["step"], 11);
    assert!(player.run().recipe().sets.is_empty() && player.run().recipe().mods.contains("ih"));
}

#[test]
fn a_mouse_alone_does_the_same() {
    let workshop = workshop();
    let mut player = Player::in_game(&workshop);
    // It moves down from the top of the screen until the label lights up.
    let click_on = |player: &mut Player, label: &str, x: f64| {
        for y in (24..340).step_by(12).map(f64::from) {
            let was_chosen = player.shell.chosen_label() == Some(label);
            player.shell.handle(Event::Pointer(x, y));
            player.wait(1);
            if !was_chosen && player.shell.chosen_label() == Some(label) {
                return player.tap("mouse:left");
            }
        }
        panic!("there is no {label}");
    };
    player.shell.handle(Event::Pointer(600.0, 10.0));
    player.click(630.0, 10.0);
    click_on(&mut player, "Change the rules", 320.0);
    player.click(217.0, 36.0);
    click_on(&mut player, "Keep as a mod", 100.0);
    click_on(&mut player, "k", 190.0);
    click_on(&mut player, "Done", 450.0);
    click_on(&mut player, "Pack for a friend", 320.0);
    assert_has(&workshop.read("games/a/mods/k.lua"), &["rules.step = 11"]);
    assert!(workshop.path("data/packs/a.arcade").exists());
    assert_eq!(seen_by_a_friend(&workshop)["step"], 11);
}

#[test]
fn rules_are_listed_by_title_in_the_order_of_their_file_however_it_is_saved() {
    for text in [RULES.to_owned(), format!("\u{feff}{}", RULES.replace('\n', "\r\n"))] {
        let workshop = workshop();
        workshop.write("games/a/rules.lua", text);
        let mut player = at_rules(&workshop);
        for title in ["Step", "Twice", "Limit", "Pace", "Ball", "Unchecked", "Edit or share"] {
            assert_eq!(player.shell.chosen_label(), Some(title));
            player.tap("Down");
        }
        press_on(&mut player, "Step", "Left");
        press_on(&mut player, "Twice", "Enter");
        press_on(&mut player, "Ball", "Enter Right Down Right");
        player.choose(&["Keep as a mod", "Done"]);
        let expected = r#"mod {
  title = "My rules",
  about = "Step: 9. Twice: on. Ball speed: 0.55. Ball end: 4.",
}

rules.step = 9 -- was 10; what a tick scores
rules.twice = true -- was false
rules.ball.speed = 0.55 -- was 0.5; in cells
rules.ball["end"] = 4 -- was 3
"#;
        assert_eq!(workshop.read("games/a/mods/my_rules.lua"), expected);
    }
}

#[test]
fn a_rule_keeps_within_what_the_games_checks_allow() {
    let workshop = workshop();
    let mut player = at_rules(&workshop);
    press_on(&mut player, "Step", "Right Right Right Right");
    press_on(&mut player, "Limit", "Right");
    press_on(&mut player, "Pace", "Right");
    play_on(&mut player);
    let seen = player.state("seen");
    assert_eq!(
        (&seen["step"], &seen["limit"], &seen["pace"]),
        (&12.into(), &500.into(), &"fast".into())
    );

    player.tap("Escape");
    player.choose(&["Change the rules"]);
    press_on(&mut player, "Limit", "Left");
    player.choose(&["Step"]);
    for (typed, title) in [("13", "A - Step"), ("many", "A - Step"), ("8", "A - Rules")] {
        player.shell.type_text(typed);
        player.tap("Enter");
        player.sees(title);
    }
    play_on(&mut player);
    let seen = player.state("seen");
    assert_eq!((&seen["step"], &seen["limit"]), (&8.into(), &false.into()));
}

#[test]
fn a_change_shows_at_once_and_its_runs_stay_out_of_the_tables() {
    let workshop = workshop();
    let mut player = at_rules(&workshop);
    let shows = |player: &mut Player, colour: u32| player.shell.draw().pixels().contains(&colour);
    player.wait(8);
    assert!(shows(&mut player, 0x0000ff) && !player.run().is_practice());
    press_on(&mut player, "Twice", "Right");
    assert!(shows(&mut player, 0xff0000) && !shows(&mut player, 0x0000ff));
    play_on(&mut player);
    assert!(player.run().is_practice());

    player.tap("F5");
    assert_eq!(player.state("seen")["twice"], true);
    player.tap("X");
    assert!(player.run().outcome().is_some());
    player.leave();
    assert_eq!(scores(&workshop), 0);
}

#[test]
fn rewinding_to_before_a_change_keeps_the_change() {
    let workshop = workshop();
    let mut player = at_rules(&workshop);
    player.tap("Escape Escape");
    player.wait(COUNTDOWN + 30);
    player.tap("Escape");
    let changed_at = player.run().ticks();
    player.choose(&["Change the rules"]);
    player.tap("Right");
    play_on(&mut player);
    player.hold("Backspace", 20);
    assert!(player.run().ticks() < changed_at);
    player.wait(COUNTDOWN + 2);
    assert_eq!(player.state("seen")["step"], 11);
}

#[test]
fn a_value_that_breaks_the_game_is_refused_or_can_be_undone() {
    let workshop = workshop();
    let mut player = at_rules(&workshop);
    press_on(&mut player, "Unchecked", "Left");
    player.sees("A - Rules");
    assert!(player.run().recipe().sets.is_empty());

    player.tap("Right Right");
    play_on(&mut player);
    player.wait(50);
    player.sees("A - Error");
    player.choose(&["Undo my rules"]);
    player.wait(2);
    player.sees("A");
    assert!(player.run().recipe().sets.is_empty());
}

#[test]
fn a_kept_mod_has_the_last_word_over_the_mods_that_it_changes() {
    let workshop = workshop();
    workshop.write("games/a/mods/zest.lua", "mod {} rules.step = 8");
    workshop.write("games/a/mods/my_rules.lua", "mod {}");
    workshop.write("games/a/modes/standard.lua", "mode { requires = { 'zest' } }");
    let mut player = at_rules(&workshop);
    player.tap("Right");
    player.choose(&["Keep as a mod"]);
    for (name, title) in
        [("MY RULES", "A - Name your mod"), ("?!", "A - Name your mod"), ("../a \"b\\", "A - Kept")]
    {
        player.shell.type_text(name);
        player.tap("Enter");
        player.sees(title);
    }
    assert_eq!(workshop.read("games/a/mods/my_rules.lua"), "mod {}");
    std::fs::remove_file(workshop.path("games/a/modes/standard.lua")).unwrap();
    assert_eq!(workshop.arcade("run a --mod a_b --ticks 1").json()["state"]["seen"]["step"], 9);
}

#[test]
fn the_error_screen_opens_the_file_at_fault_on_its_line() {
    let workshop = workshop();
    let mut player = Player::in_game(&workshop);
    let opened = stand_in_editor(&mut player);
    workshop.edit("games/a/rules.lua", "step = 10", "step = 100");
    player.wait(SOON + 50);
    player.choose(&["Open in editor"]);
    assert_eq!(*opened.lock().unwrap(), [(workshop.path("games/a/rules.lua"), 4)]);

    player.shell.arcade.use_editor(|_, _| Err("no such editor".into()));
    player.tap("Enter");
    assert_has(player.note(), &["no such editor"]);
}

#[cfg(feature = "embed")]
#[test]
fn a_shipped_games_rules_are_copied_out_to_be_edited() {
    let workshop = Workshop::new();
    let mut player = Player::in_game(&workshop);
    let (opened, game) = (stand_in_editor(&mut player), player.run().recipe().files.id.clone());
    player.tap("Escape");
    player.choose(&["Change the rules"]);
    player.tap("Up Enter");
    player.choose(&["Open in editor"]);
    let name = format!("games/{game}/rules.lua");
    assert_eq!(*opened.lock().unwrap(), [(workshop.path(&name), 1)]);
    player.wait(SOON);
    assert!(!player.run().is_practice());
    workshop.write(&name, workshop.read(&name) + "\nrules.ending_seconds = 2");
    player.wait(SOON);
    assert_has(player.note(), &["Reloaded rules.lua"]);
}

#[test]
fn a_new_mod_of_a_shipped_game_gives_the_editor_that_games_types() {
    let workshop = Workshop::new();
    workshop.arcade("new snake/feast").succeeded();
    let settings: serde_json::Value = workshop.read("games/.luarc.json").parse().unwrap();
    let folder = settings["workspace"]["library"][0].as_str().unwrap();
    assert_has(&workshop.read(&format!("games/{folder}/snake/types.lua")), &["food_points"]);
    assert!(!workshop.path(&format!("games/{folder}/tetris")).exists());
}

#[test]
fn the_types_that_an_earlier_version_left_for_the_editor_are_renewed() {
    let workshop = Workshop::new();
    workshop.write("games/.editor/lib/types/gfx.lua", "---@meta");
    workshop.arcade("new snake/tiny").succeeded();
    assert_has(&workshop.read("games/.editor/lib/types/gfx.lua"), &["function gfx.rotate"]);
}
