//! Which results are kept, and which compete with each other.

use crate::player::{GAME, Player};
use crate::workshop::{Workshop, assert_has, checkout};
use arcade::catalog::AddOn;
use arcade::input::Input;
use arcade::run::Run;
use arcade::script::Recipe;
use arcade::store::{Shelf, Store};
use serde_json::{Value as Json, json};

const RULES: &str = "-- What a run is worth.
rules.points = { drop = 2 }
local STEP = 1
rules.bonus = function(n)
  return n * STEP
end
rules.kinds = { apple = { worth = 1, colour = 'red' } }
rules.ink = '#ff0000'
rules.sounds = { ding = 'C4' }
rules.mark = 'x'
rules.scoring = 'plain'
";
const MAIN: &str = "
    game { cosmetic = { 'mark' } }
    option('n', { default = 1 })
    rules.day, rules.luck, rules.chosen = run.date, run.seed, options.n
    on('setup', function() require('scorings.' .. rules.scoring) end)
    on('tick', function()
      state.score = emit('score', { points = rules.bonus(options.n) * rules.points.drop }).points
      run.finish()
    end)";

fn game() -> Workshop {
    let workshop = Workshop::with_game(MAIN);
    workshop.write("games/a/rules.lua", RULES);
    workshop.write("games/a/scorings/plain.lua", "return { line = 100 }");
    workshop
}

fn finish(workshop: &Workshop, flags: &str) {
    workshop.arcade(&format!("run a --data data {flags}")).succeeded();
}

fn tables(workshop: &Workshop, game: &str) -> Vec<Json> {
    let tables = workshop.arcade(&format!("scores {game} --json --data data")).json();
    tables.as_array().unwrap().clone()
}

fn column(table: &Json, field: &str) -> Json {
    table["scores"].as_array().unwrap().iter().map(|score| score[field].clone()).collect()
}

/// Of each table, today's first.
fn points(workshop: &Workshop, game: &str) -> Json {
    tables(workshop, game).iter().map(|table| column(table, "points")).collect()
}

#[test]
fn scores_under_edited_rules_push_out_no_others_and_undoing_the_edit_brings_the_table_back() {
    let workshop = game();
    finish(&workshop, "--option n=3");
    workshop.edit("games/a/rules.lua", "drop = 2", "drop = 1000");
    for n in 1..=11 {
        finish(&workshop, &format!("--option n={n}"));
    }
    let cheated = Json::from_iter((2..=11).rev().map(|n| n * 1000));
    assert_eq!(points(&workshop, "a"), json!([cheated, [6]]));

    workshop.write("games/a/rules.lua", RULES);
    finish(&workshop, "--option n=2");
    assert_eq!(points(&workshop, "a"), json!([[6, 4], cheated]));
    assert_eq!(tables(&workshop, "a")[1]["rules"], json!({ "points.drop": 1000 }));
    let mut player = Player::at_menu(&workshop);
    player.choose(&["Records", "Standard"]);
    assert!(player.shell.chosen_label().unwrap().starts_with("6, set on"));
}

#[test]
fn an_edit_splits_a_table_only_if_it_changes_play() {
    for (file, old, new, splits) in [
        ("rules.lua", "-- What a run is worth.", "-- Another comment,\n-- and a line more.", false),
        ("rules.lua", "  return n * STEP", "  -- Why.\n  return n*STEP -- so", false),
        ("rules.lua", "\n", "\r\n", false),
        ("rules.lua", "drop = 2", "drop = 2.0", false),
        ("rules.lua", "#ff0000", "#00ff00", false),
        ("rules.lua", "'red'", "'blue'", false),
        ("rules.lua", "'C4'", "'E5 G5'", false),
        ("rules.lua", "'x'", "'o'", false),
        ("rules.lua", "drop = 2 }", "drop = 2, spin = 9 } rules.newer = { a = 1 }", false),
        ("main.lua", "run.finish()", "local _ = 1 run.finish {}", false),
        ("mods/m.lua", "'C5'", "'D5', { pitch = 2 }", false),
        ("mods/m.lua", "'#123456'", "'#654321'", false),
        ("rules.lua", "worth = 1", "worth = 2", true),
        ("rules.lua", "n * STEP", "n * STEP * 5", true),
        ("rules.lua", "STEP = 1", "STEP = 7", true),
        ("rules.lua", "{ apple", "{ gem = { worth = 9 }, apple", true),
        ("scorings/plain.lua", "100", "900", true),
        ("mods/m.lua", "e.points + 1", "e.points + 500", true),
    ] {
        let workshop = game();
        let handler = "on('score', function(e) e.points = e.points + 1 sound.play('C5') e.tint = '#123456' end)";
        workshop.write("games/a/mods/m.lua", handler);
        finish(&workshop, "--mod m");
        workshop.edit(&format!("games/a/{file}"), old, new);
        finish(&workshop, "--mod m --option n=2");
        assert_eq!(tables(&workshop, "a").len(), 1 + usize::from(splits), "{new}");
    }
}

#[test]
fn a_cosmetic_mod_shares_the_table_only_if_the_result_is_the_same_without_it() {
    let workshop = game();
    let cosmetic = "mod { cosmetic = true }";
    for (id, code) in [
        ("hat", "rules.ink = '#00f' on('tick', function() state.hat = random('hat'):int(9) end)"),
        ("rule", "rules.points.drop = 50"),
        ("handler", "on('score', function(e) e.points = 70 end)"),
    ] {
        workshop.write(&format!("games/a/mods/{id}.lua"), format!("{cosmetic}\n{code}"));
        finish(&workshop, &format!("--mod {id}"));
    }
    let found = Vec::from_iter(
        tables(&workshop, "a").iter().map(|t| json!([t["mods"], column(t, "points")])),
    );
    assert_eq!(json!(found), json!([[["handler"], [70]], [["rule"], [50]], [[], [2]]]));

    let check = workshop.arcade("check a");
    check.failed(
        1,
        &["mods/rule.lua:2: the mod says that it is cosmetic, but it changes rules.points.drop"],
    );
    check.failed(
        1,
        &["mods/handler.lua:2: ", "the score: 2 without it, and 70 with it", "a: 2 problems"],
    );
}

#[test]
fn a_mod_with_an_id_keeps_its_table_under_another_file_name() {
    let workshop = game();
    workshop.write("games/a/mods/bomb.lua", "mod { id = 'bomb' }");
    finish(&workshop, "--mod bomb");
    std::fs::rename(workshop.path("games/a/mods/bomb.lua"), workshop.path("games/a/mods/b2.lua"))
        .unwrap();
    finish(&workshop, "--mod b2 --option n=2");
    finish(&workshop, "--mod bomb --option n=3");
    assert_eq!(points(&workshop, "a"), json!([[6, 4, 2]]));
}

#[test]
fn a_mode_ranks_by_what_it_declares_and_nought_is_no_best() {
    let main = "option('n', { default = 0 }) option('time', { default = 0 })
        on('tick', function() state.score = options.n run.finish { time = options.time > 0 and options.time or nil } end)";
    for (ranked_by, expected) in [
        ("'time'", json!([[5, 9]])),
        ("nil", json!([[5, 9]])),
        ("'score'", json!([[99, 9, 5]])),
        ("false", json!([])),
    ] {
        let workshop = Workshop::with_game(main);
        workshop.write("games/a/modes/standard.lua", format!("mode {{ ranked_by = {ranked_by} }}"));
        finish(&workshop, "");
        assert_eq!(points(&workshop, "a"), json!([]));
        for (n, time) in [(99, 0), (9, 50), (5, 40)] {
            finish(&workshop, &format!("--option n={n} --option time={time}"));
        }
        assert_eq!(points(&workshop, "a"), expected, "{ranked_by}");
    }
}

#[test]
fn the_score_of_a_match_is_the_winners() {
    let workshop = Workshop::with_game(
        "on('tick', function()
           state.score = 900
           run.finish { won = true, winner = 2, players = { { points = 900 }, { points = 40 } } }
         end)",
    );
    workshop.write("games/a/modes/standard.lua", "mode { players = 2 }");
    finish(&workshop, "");
    assert_eq!(points(&workshop, "a"), json!([[40]]));
}

#[test]
fn a_result_is_kept_as_it_was_decided_however_its_ending_is_left() {
    let main = GAME.replace("run.finish()", "run.finish { delay = 1.5 }");
    for (keys, replayed_ticks) in
        [("F5", 12), ("Escape Up Enter", 12), ("Backspace", 12), ("F", 102)]
    {
        let workshop = Workshop::with_game(&main);
        let mut player = Player::in_game(&workshop);
        player.wait(10);
        player.tap("X");
        player.wait(45);
        player.sees("A");
        player.tap(keys);
        player.wait(60);
        player.leave();
        assert_eq!(points(&workshop, "a"), json!([[12]]), "{keys}");

        let (store, _) = Store::open(&workshop.path("data")).unwrap();
        let [finished] = store.runs("a", Shelf::Finished)[..] else { panic!("one run finished") };
        workshop.write("a.replay", store.replay(finished.id).unwrap());
        assert_eq!(
            workshop.arcade("replay a.replay --verify").json()["ticks"],
            replayed_ticks,
            "{keys}"
        );
        assert!(
            store.runs("a", Shelf::Suspended).iter().all(|run| keys == "F5" && run.ticks == 61)
        );
    }
}

#[test]
fn a_sprint_survives_a_restart_during_its_banner_and_is_listed_by_its_time() {
    let workshop = Workshop::new();
    // The clock starts after a countdown of 90 ticks.
    let shortcut =
        "on('tick', function() if run.tick == 240 then state.wells[1].lines = 40 end end, -1)";
    let sprint = std::fs::read_to_string(checkout().join("games/tetris/modes/sprint.lua")).unwrap();
    workshop.write(
        "games/tetris/modes/standard.lua",
        sprint.replace("rules.sprint", "rules.standard").replace("{ sprint", "{ standard")
            + shortcut,
    );
    let mut player = Player::at_menu(&workshop);
    player.wait(9);
    player.choose(&["Tetris"]);
    player.wait(260);
    player.sees("Tetris");
    player.tap("F5 Escape");
    player.choose(&["Quit to the menu"]);
    player.choose(&["Records", "Sprint"]);
    assert!(player.shell.chosen_label().unwrap().starts_with("0:02.50, set on"));
    player.tap("Right");
    assert_eq!(player.shell.chosen_label(), Some("Sprint, finished in 0:02.50"));
}

#[test]
fn scores_prints_each_table_in_words_and_as_json() {
    let workshop = game();
    assert_eq!(workshop.arcade("scores --data data").succeeded(), "There are no scores yet.\n");
    assert!(!workshop.path("data").exists());
    workshop.write("games/a/modes/hard.lua", "option('pace', { default = 'slow', ranked = true })");
    finish(&workshop, "--mode hard --option pace=fast");
    let mut table = tables(&workshop, "A").remove(0);
    let date = table["scores"][0]["date"].take();
    let scores = json!([{ "points": 2, "time": null, "date": null, "name": null }]);
    let expected = json!({ "game": "a", "mode": "hard", "mods": [], "options": { "pace": "fast" }, "rules": {}, "scores": scores });
    assert_eq!(table, expected);
    let words = format!("a: hard, pace = fast\n   1           2  {}\n", date.as_str().unwrap());
    assert_eq!(workshop.arcade("scores --data data").succeeded(), words);
    assert_eq!(tables(&workshop, "snake").len(), 0);
    workshop.arcade("scores snak --data data").failed(2, &["did you mean 'snake'"]);
}

/// The fixtures were written by releases, and are never written again. Each has a run in 13 settings of
/// the three games, one of which scored nothing; a failed sprint; and a run with `hard_drop = 1000`.
#[test]
fn released_scores_stand_in_todays_tables_unless_their_rules_were_edited() {
    for format in ["format1_scores", "format2"] {
        let workshop = Workshop::new();
        let fixture = checkout().join("tests/fixtures").join(format).join("arcade.db");
        workshop.write("data/arcade.db", std::fs::read(fixture).unwrap());
        let all = tables(&workshop, "");
        let edited = Vec::from_iter(all.iter().filter(|table| table["rules"] != json!({})));
        assert_eq!(edited.len(), 1, "{format}: {edited:?}");
        assert_eq!(edited[0]["rules"]["points.hard_drop"], 1000);
        let sprints = all.iter().find(|table| table["mode"] == "sprint").unwrap();
        assert_eq!(
            column(sprints, "time").as_array().unwrap().len(),
            1,
            "the failed one has no place"
        );
        assert_eq!(all.len(), 13, "{format}");
        assert_has(&workshop.arcade("scores --data data").succeeded(), &["under other rules"]);
    }
}

#[test]
fn each_day_of_the_daily_mode_has_its_own_table() {
    let workshop = Workshop::new();
    let (mut store, _) = Store::open(&workshop.path("data")).unwrap();
    let places = ["2001-01-01", "2001-01-02", "2001-01-01"].map(|date| {
        let daily = workshop.recipe("tetris").with(AddOn::Mode, "daily");
        let mut run = Run::start(Recipe { date: date.into(), ..daily }).unwrap();
        while run.outcome().is_none() {
            run.tick(&Input::tap(1, "hard_drop")).unwrap();
        }
        store.keep_finished(&run)
    });
    assert_eq!(places, [Some(0), Some(0), Some(1)]);
}
