//! Coming back: the best and the pace, medals, results, names, the records page and daily streaks.

use crate::player::Player;
use crate::workshop::{Workshop, assert_has, checkout};
use arcade::catalog::AddOn;
use arcade::run::Run;
use arcade::script::Recipe;
use arcade::store::Store;
use rusqlite::Connection;
use serde_json::{Value as Json, json};

/// Each press of Space is a lap, and three make the race. X gives up.
const RACE: &str = "
    game { title = 'A', totals = { { 'Laps run', 'laps' } } }
    action('lap', 'Space')
    action('stop', 'X')
    on('start', function() state.laps = 0 end)
    on('press', function(e)
      if e.action == 'stop' then return run.finish() end
      state.laps = state.laps + 1
      save.set('laps', save.get('laps', 0) + 1)
      run.progress(state.laps)
      if state.laps == 3 then run.finish { won = true, time = run.tick / 60 } end
    end)";

fn race() -> Workshop {
    let workshop = Workshop::with_game(RACE);
    let mode = "mode { title = 'Dash', ranked_by = 'time', medals = { bronze = 1, silver = 0.75, gold = 0.25 } }";
    workshop.write("games/a/modes/standard.lua", mode);
    workshop
}

/// Plays on until the lap that ends in this tick.
fn lap_at(player: &mut Player, tick: u64) {
    player.wait((tick - 1 - player.run().ticks()) as usize);
    player.tap("Space");
}

fn finish_race(player: &mut Player, laps: [u64; 3]) {
    for tick in laps {
        lap_at(player, tick);
    }
    player.wait_for_results();
}

fn first_table(workshop: &Workshop, game: &str) -> Vec<Json> {
    let tables = workshop.arcade(&format!("scores {game} --json --data data")).json();
    tables[0]["scores"].as_array().unwrap().clone()
}

fn names_in(scores: &[Json]) -> Json {
    scores.iter().map(|score| score["name"].clone()).collect()
}

#[test]
fn three_races_say_by_how_much_and_the_third_is_a_record_with_a_better_medal() {
    let workshop = race();
    let mut player = Player::in_game(&workshop);
    finish_race(&mut player, [20, 40, 60]);
    player.must_read(&["New record!", "0:01.00", "You have won bronze!"]);
    player.choose(&["Play again"]);
    finish_race(&mut player, [20, 40, 75]);
    player.must_read(&["Finished", "0.25 s slower than your 0:01.00", "Number 2 on the board"]);
    player.choose(&["Play again"]);
    finish_race(&mut player, [10, 20, 30]);
    player.must_read(&["New record!", "0.50 s faster than your 0:01.00", "You have won silver!"]);
    player.choose(&["Play again"]);
    player.tap("X");
    player.wait_for_results();
    player.must_read(&["Game over", "Not finished, so not ranked"]);

    player.choose(&["Menu", "Records"]);
    player.must_read(&["Dash", "0:00.50", "4 runs", "Medals: 1 of 1", "Laps run", "9"]);
    // The graph runs from the slowest time to the next medal.
    player.must_read(&["0:01.25", "0:00.25"]);
    player.leave();
    let medals = Json::from_iter(first_table(&workshop, "a").iter().map(|it| it["medal"].clone()));
    assert_eq!(medals, json!(["silver", "bronze", null]));
}

#[test]
fn the_pace_is_shown_over_a_game_that_does_not_show_it_and_lasts_through_a_suspend() {
    let workshop = race();
    let mut player = Player::in_game(&workshop);
    assert!(!player.reads("Best"));
    finish_race(&mut player, [30, 60, 90]);
    player.choose(&["Play again"]);
    lap_at(&mut player, 15);
    player.must_read(&["Best", "0:01.50", "-0.25"]);
    player.leave();

    let mut player = Player::in_game(&workshop);
    player.tap("Enter");
    player.choose(&["Continue"]);
    while player.run().ticks() < 30 {
        player.wait(1);
    }
    player.must_read(&["-0.25"]);
    // The best run's second lap ended in tick 60, and this one's has yet to.
    player.wait(60);
    player.must_read(&["+0.50"]);

    workshop
        .write("games/a/main.lua", format!("{RACE} on('draw', function() return run.best end)"));
    player.wait(30);
    player.tap("F5");
    assert!(!player.run().is_practice() && !player.reads("Best"), "the game has seen to it");
}

#[test]
fn a_game_is_given_the_best_with_its_splits_and_the_lead_in_points() {
    let workshop = Workshop::with_game(
        "option('rate', { default = 1 })
        on('tick', function()
          state.score = run.tick // 30 * options.rate
          if run.tick == 90 then run.finish() end
        end)
        on('draw', function()
          local best = run.best
          if best then print(best.points, best.medal, best.lead, #best.splits, best.splits[2].time, best.splits[2].progress) end
        end)",
    );
    workshop.write("games/a/modes/standard.lua", "mode { medals = { 3, 30, 300 } }");
    workshop.arcade("run a --data data --option rate=10").succeeded();
    let ran = workshop.arcade("run a --data data --option rate=4 --ticks 65 --png a.png");
    assert_eq!(ran.err, "30\tsilver\t-12\t3\t1.0\t20\n");
}

#[test]
fn medals_are_for_the_mode_as_it_comes() {
    let main = "option('help', { default = false, ranked = true })
        on('tick', function() state.score = 5 run.finish() end)";
    let workshop = Workshop::with_game(main);
    workshop.write("games/a/modes/standard.lua", "mode { medals = { 1, 5, 9 } }");
    workshop.write("games/a/mods/easy.lua", "");
    for flags in ["", "--option help=true", "--mod easy"] {
        workshop.arcade(&format!("run a --data data {flags}")).succeeded();
    }
    let listed = workshop.arcade("scores --data data").succeeded();
    assert_eq!(listed.matches("(silver)").count(), 1, "{listed}");
    let mut player = Player::at_menu(&workshop);
    player.choose(&["Records"]);
    player.wait(3);
    player.must_read(&["Standard", "Standard + Easy", "Standard, Help on"]);
}

#[test]
fn medals_and_totals_that_make_no_sense_are_refused_at_their_line() {
    let workshop = Workshop::with_game("");
    for (fields, why) in [
        ("medals = { 3, 2, 1 }", "add ranked_by = \"time\""),
        ("medals = { 1, 2, 3 }, ranked_by = 'time'", "gold must be the least"),
        ("medals = { 1, 2, 3 }, ranked_by = false", "can have no medals"),
        ("medals = { 1, 2 }", "three figures"),
        ("medals = { 1, 2, 1 / 0 }", "a finite number above 0"),
        ("medals = { bronze = 1, silver = 2 }", "gold must be a number"),
        ("medals = { bronze = 1, silver = 2, golden = 3 }", "did you mean 'gold'"),
    ] {
        workshop.write("games/a/modes/m.lua", format!("\nmode {{ {fields} }}"));
        workshop.arcade("run a --mode m --ticks 1").failed(1, &["m.lua:2", why]);
    }
    workshop.write("games/a/main.lua", "game { totals = { { 'Laps' } } }");
    workshop.arcade("run a --ticks 1").failed(1, &["main.lua:1", "a total's saved key"]);
}

#[test]
fn a_name_goes_on_the_score_and_on_later_ones_and_the_first_may_claim_the_earlier_ones() {
    let workshop = race();
    let mut player = Player::in_game(&workshop);
    finish_race(&mut player, [10, 20, 30]);
    player.choose(&["Play again"]);
    finish_race(&mut player, [10, 20, 40]);
    player.choose(&["Add your name"]);
    player.enter_text("A name that is too long");
    player.sees("A - Name");
    player.enter_text("Zoë");
    player.must_read(&["Put the name Zoë on 1 earlier result too?"]);
    player.choose(&["They are mine"]);
    player.leave();

    let mut player = Player::in_game(&workshop);
    finish_race(&mut player, [10, 20, 50]);
    player.choose(&["Play again"]);
    finish_race(&mut player, [10, 20, 60]);
    player.choose(&["Change name", "New name"]);
    player.enter_text("Bo");
    player.must_read(&["0.50 s slower than Zoë's 0:00.50"]);
    player.leave();
    assert_eq!(names_in(&first_table(&workshop, "a")), json!(["Zoë", "Zoë", "Zoë", "Bo"]));
    assert_has(&workshop.arcade("scores --data data").succeeded(), &["  Bo  (bronze)"]);
}

#[test]
fn a_daily_mode_has_a_table_for_each_day_and_counts_the_days_in_a_row() {
    let workshop = Workshop::with_game("on('tick', function() state.score = 7 run.finish() end)");
    workshop.write("games/a/modes/standard.lua", "mode { daily = true }");
    let today: jiff::civil::Date = workshop.recipe("a").date.parse().unwrap();
    let (mut store, _) = Store::open(&workshop.path("data")).unwrap();
    for days_ago in [9, 8, 7, 6, 2, 1] {
        let date = (today - jiff::Span::new().days(days_ago)).to_string();
        let mut run = Run::start(Recipe { date, ..workshop.recipe("a") }).unwrap();
        run.tick(&[]).unwrap();
        assert_eq!(store.keep_finished(&run), Some(0));
    }
    drop(store);
    let mut player = Player::at_menu(&workshop);
    player.choose(&["Records"]);
    player.must_read(&["Streak: 2 days, longest 4"]);
    player.tap("Escape Enter");
    player.wait_for_results();
    player.must_read(&["The first on the board  (3 days in a row)"]);
}

#[test]
fn each_shipped_daily_deals_by_the_day_and_not_by_the_seed() {
    let workshop = Workshop::new();
    for (game, dealt) in [("tetris", "wells"), ("snake", "items"), ("breakout", "bricks")] {
        let deal = |date: &str, seed| {
            let daily = workshop.recipe(game).with(AddOn::Mode, "daily");
            let mut run = Run::start(Recipe { date: date.into(), seed, ..daily }).unwrap();
            crate::workshop::play(&mut run, 100);
            crate::workshop::state_of(&run)[dealt].clone()
        };
        assert_eq!(deal("2030-05-01", 1), deal("2030-05-01", 2), "{game}");
        assert_ne!(deal("2030-05-01", 1), deal("2030-05-02", 1), "{game}");
    }
}

#[test]
fn every_ranked_shipped_mode_has_medals() {
    let workshop = Workshop::new();
    let mut player = Player::at_menu(&workshop);
    for game in ["Breakout", "Snake", "Tetris"] {
        player.go_to(game);
        player.choose(&["Records"]);
        for _ in workshop.recipe(&game.to_lowercase()).files.ids(AddOn::Mode) {
            let has_medals = ["Bronze", "Silver", "Gold"].iter().all(|medal| player.reads(medal));
            let mode = player.shell.chosen_label().unwrap();
            assert!(has_medals != player.reads("This mode keeps no scores."), "{game}: {mode}");
            player.tap("Down");
        }
        player.tap("Escape");
    }
}

/// The fixture has the same runs as format 1's, in today's format, with a name on them.
#[test]
fn a_store_of_format_2_has_its_players_and_their_names() {
    let workshop = Workshop::new();
    let fixture = checkout().join("tests/fixtures/format2/arcade.db");
    workshop.write("data/arcade.db", std::fs::read(fixture).unwrap());
    assert_eq!(names_in(&first_table(&workshop, "snake")), json!(["Ann"]));
    let mut player = Player::at_menu(&workshop);
    player.choose(&["Player"]);
    assert_eq!(player.shell.chosen_label(), Some("Ann"));
    player.must_read(&["Bo"]);
}

fn rows(workshop: &Workshop, query: &str) -> Vec<String> {
    let file = Connection::open(workshop.path("data/arcade.db")).unwrap();
    let mut statement = file.prepare(query).unwrap();
    let width = statement.column_count();
    let cells = |row: &rusqlite::Row| {
        Ok(format!("{:?}", Vec::from_iter((0..width).map(|at| row.get_ref_unwrap(at)))))
    };
    statement.query_map([], cells).unwrap().map(Result::unwrap).collect()
}

/// The fixture was written by the first release.
fn old_store() -> Workshop {
    let workshop = Workshop::new();
    let fixture = checkout().join("tests/fixtures/format1_scores/arcade.db");
    workshop.write("data/arcade.db", std::fs::read(fixture).unwrap());
    workshop
}

#[test]
fn an_old_store_gains_a_history_medals_and_names_and_keeps_every_row() {
    let workshop = old_store();
    let everything = [
        "SELECT * FROM saves WHERE game != '/menu' ORDER BY game, key",
        "SELECT id, game, mode, mods, options, points, time, won, seed, date FROM scores",
        "SELECT id, kept, shelf, game, mode, mods, options, points, ticks, date, replay FROM runs",
    ];
    let before = everything.map(|query| rows(&workshop, query));
    let results = "id, game, mode, mods, options, points, time, date";
    let scores = rows(&workshop, &format!("SELECT {results} FROM scores"));
    let lengths = rows(&workshop, "SELECT ticks FROM runs WHERE id IN (SELECT id FROM scores)");

    let mut player = Player::at_menu(&workshop);
    player.choose(&["Player"]);
    player.enter_text("Ann");
    player.choose(&["They are mine"]);
    player.leave();

    assert!(everything.map(|query| rows(&workshop, query)) == before);
    assert_eq!(rows(&workshop, &format!("SELECT {results} FROM history")), scores);
    assert_eq!(rows(&workshop, "SELECT ticks FROM history"), lengths);
    let tables = workshop.arcade("scores tetris --json --data data").json();
    let sprints =
        tables.as_array().unwrap().iter().find(|table| table["mode"] == "sprint").unwrap();
    // The demo's bot ran it, at a pace that no medal asks for.
    assert!(sprints["scores"][0]["time"].as_f64() < Some(40.0));
    assert_eq!([&sprints["scores"][0]["name"], &sprints["scores"][0]["medal"]], ["Ann", "gold"]);
}

#[test]
fn an_old_race_that_was_not_among_the_best_is_played_again_for_its_time() {
    let workshop = old_store();
    let sprint = "FROM scores WHERE mode = 'sprint' AND time NOTNULL";
    let time = rows(&workshop, &format!("SELECT time {sprint}"));
    // The score moves to another id, as if a faster run had pushed it out of its table.
    let file = Connection::open(workshop.path("data/arcade.db")).unwrap();
    let push_out = format!("UPDATE scores SET id = 1, time = 1 WHERE id IN (SELECT id {sprint})");
    assert_eq!(file.execute(&push_out, []), Ok(1));
    drop(Store::open(&workshop.path("data")).unwrap());
    assert_eq!(
        rows(&workshop, "SELECT time FROM history WHERE mode = 'sprint' AND time > 1"),
        time
    );
}
