//! Suspending, saving, rewinding and watching, on the shell's screens.

use crate::player::{COUNTDOWN, GAME, Player, SOON, scores};
use crate::workshop::{Workshop, assert_has, checkout};
use arcade::input::Event;
use arcade::run::Run;
use arcade::store::{Contest, Shelf, Store};
use serde_json::json;

fn hash(player: &Player) -> u64 {
    player.run().script().snapshot().unwrap().hash()
}

/// Leaves a run with two shots fired, and gives its hash.
fn leave_a_run(workshop: &Workshop) -> u64 {
    let mut player = Player::in_game(workshop);
    player.tap("Space F");
    player.wait(70);
    let hash = hash(&player);
    player.leave();
    hash
}

fn continued(workshop: &Workshop) -> Player {
    let mut player = Player::in_game(workshop);
    player.sees("A - Continue");
    player.tap("Enter");
    player.sees("A - Paused");
    player
}

fn store(workshop: &Workshop) -> Store {
    Store::open(&workshop.path("data")).unwrap().0
}

#[test]
fn a_run_that_was_left_continues_paused_where_it_was_and_still_counts() {
    let workshop = Workshop::with_game(GAME);
    let left = leave_a_run(&workshop);
    let mut player = continued(&workshop);
    assert_eq!(hash(&player), left);
    player.tap("Enter");
    player.wait(COUNTDOWN);
    player.tap("X");
    player.leave();
    assert_eq!((scores(&workshop), store(&workshop).runs("a", Shelf::Suspended).len()), (1, 0));
}

#[test]
fn it_resumes_under_the_scripts_as_they_are_now_or_else_under_its_own() {
    let workshop = Workshop::with_game(GAME);
    leave_a_run(&workshop);
    for (main, step, is_practice) in
        [("not Lua".into(), 1, false), (GAME.replace("step = 1", "step = 50"), 50, true)]
    {
        workshop.write("games/a/main.lua", main);
        let mut player = Player::in_game(&workshop);
        player.tap("Enter Enter");
        player.wait(COUNTDOWN);
        let before = player.state("score").as_i64().unwrap();
        player.wait(1);
        assert_eq!(
            (player.state("score"), player.state("shots")),
            (json!(before + step), json!(2))
        );
        assert_eq!(player.run().is_practice(), is_practice);
        player.leave();
    }
}

#[test]
fn a_resumed_run_does_not_undo_what_was_saved_since() {
    let workshop = Workshop::with_game(&format!(
        "{GAME} on('press', function() save.set('n', save.get('n', 0) + 1) state.n = save.get('n') end)"
    ));
    leave_a_run(&workshop);
    workshop.write("keys.txt", "1 fire\n2 fire");
    workshop.arcade("run a --data data --ticks 5 --input keys.txt").succeeded();
    let mut player = continued(&workshop);
    player.tap("Enter");
    player.wait(COUNTDOWN);
    player.tap("Space");
    assert_eq!(player.state("n"), 5);
    player.hold("Backspace", 20);
    player.wait(2);
    player.tap("Space");
    assert_eq!(player.state("n"), 6, "nor does rewinding it to before it was left");
}

#[test]
fn a_new_run_leaves_the_old_one_waiting_and_an_error_loses_nothing() {
    let workshop = Workshop::with_game(&format!(
        "{GAME} on('release', function() assert(state.shots < 3) end)"
    ));
    leave_a_run(&workshop);
    let mut player = Player::in_game(&workshop);
    player.choose(&["New run"]);
    player.tap("F F F");
    player.wait(30);
    player.sees("A - Error");
    player.tap("Escape");
    player.leave();
    assert_eq!(store(&workshop).runs("a", Shelf::Suspended).len(), 2);
}

#[test]
fn save_and_load_ask_before_they_replace_anything() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    player.tap("Space Escape");
    player.choose(&["Save", "Continue"]);
    player.wait(COUNTDOWN);
    player.tap("Space Escape");
    player.choose(&["Save"]);
    player.sees("A - Save?");
    player.tap("Enter");
    player.choose(&["Load"]);
    player.sees("A - Load?");
    player.tap("Enter");
    assert_eq!(player.state("shots"), 2);
    player.choose(&["Load", "Load"]);
    assert_eq!((player.state("shots"), player.run().is_practice()), (json!(1), true));
}

#[test]
fn rewinding_works_from_the_results_and_makes_the_run_practice() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    player.wait(100);
    player.set("Space", 1.0);
    player.wait(20);
    player.tap("X");
    player.hold("Backspace", 5);
    player.set("Space", 0.0);
    player.wait(2);
    player.sees("A");
    assert!((105..120).contains(&player.run().ticks()));
    assert_eq!(player.state("firing"), false, "the run is told what is really held");
    player.tap("X");
    player.leave();
    assert_eq!(scores(&workshop), 1);
}

#[test]
fn a_moment_before_an_edit_is_tried_again_under_the_new_rules() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    player.wait(60);
    workshop.write("games/a/main.lua", GAME.replace("step = 1", "step = 1000"));
    player.wait(SOON);
    player.hold("Backspace", 20);
    let ticks = player.run().ticks();
    player.wait(2);
    assert_eq!(player.state("score"), ticks + 1000);
}

#[test]
fn a_replay_is_watched_sought_stepped_and_taken_over_and_leaves_no_trace() {
    let author = Workshop::with_game(&format!(
        "{GAME} on('press', function() save.set('k', state.shots) end)"
    ));
    author.write("keys.txt", "100 fire\n900 fire\n1000 stop");
    author.arcade("run a --input keys.txt --option level=4 --record a.replay").succeeded();

    let workshop = Workshop::new();
    let mut player = Player::at_menu(&workshop);
    player.shell.handle(Event::Dropped(author.path("a.replay")));
    player.tap("Up Up");
    player.sees("A - Watching");
    player.wait(2);
    assert_eq!(player.run().ticks(), 2 + 4 + 8);
    player.tap("Enter 5");
    player.wait(30);
    player.tap("Left Left Right");
    assert_eq!(
        (player.run().ticks(), player.state("shots"), player.state("level")),
        (499, json!(1), json!(4))
    );

    player.tap("Escape");
    player.choose(&["Take over"]);
    player.wait(COUNTDOWN);
    player.tap("F F F X");
    assert_eq!(player.state("shots"), 4);
    player.leave();
    let store = store(&workshop);
    assert_eq!(
        (scores(&workshop), store.saves("a").keys().len(), store.runs("a", Shelf::Finished).len()),
        (0, 0, 0)
    );
    assert_eq!(workshop.read("config.toml"), "");
}

#[test]
fn the_last_twenty_runs_are_kept_and_each_best_scores() {
    let workshop = Workshop::with_game(
        "option('n', { default = 0 }) on('tick', function() state.score = options.n run.finish() end)",
    );
    let mut store = store(&workshop);
    let mut ids = Vec::new();
    for n in (1..=35).rev() {
        let mut recipe = workshop.recipe("a");
        recipe.options.insert("n".into(), n.to_string().as_str().into());
        let mut run = Run::start(recipe).unwrap();
        run.tick(&[]).unwrap();
        store.keep_finished(&run);
        ids.push(store.runs("a", Shelf::Finished)[0].id);
    }
    let kept = Vec::from_iter(ids.iter().map(|id| store.replay(*id).is_ok()));
    assert_eq!(kept, [vec![true; 10], vec![false; 5], vec![true; 20]].concat());
    drop(store);
    let mut player = Player::at_menu(&workshop);
    player.choose(&["Records", "Standard"]);
    player.tap("Enter");
    player.choose(&["Watch"]);
    player.wait(2);
    assert_eq!(player.state("score"), 35);
}

#[test]
fn a_picture_and_a_clip_are_saved_and_the_note_says_where() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    for (key, ending, magic) in [("F12", ".png", &b"\x89PNG"[..]), ("F10", ".gif", b"GIF89a")] {
        player.tap(key);
        while !player.note().ends_with(ending) {
            assert!(player.run().ticks() < 100_000, "{}", player.note());
            player.wait(1);
        }
        assert_has(player.note(), &["data/pictures/a-"]);
        assert!(
            std::fs::read(player.note().trim_start_matches("Saved ")).unwrap().starts_with(magic)
        );
    }
}

#[test]
fn a_run_with_a_large_save_or_a_huge_unused_sound_can_be_left_again_and_again() {
    let hoarder = "on('start', function() if not save.get('big') then save.set('big', ('0123456789'):rep(5e5)) end end)";
    let workshop = Workshop::with_game(&format!("{GAME} {hoarder}"));
    workshop.write("games/a/unused.wav", vec![0; 70 << 20]);
    leave_a_run(&workshop);
    for shots in 2..6 {
        let mut player = continued(&workshop);
        assert_eq!(player.state("shots"), shots);
        player.tap("Enter");
        player.wait(COUNTDOWN);
        player.tap("F");
        player.leave();
    }
}

#[test]
fn a_run_resumed_with_a_new_script_is_practice_and_lends_its_options_to_no_other() {
    let workshop = Workshop::with_game(GAME);
    leave_a_run(&workshop);
    workshop.write("games/a/modes/standard.lua", "rules.step = 1000");
    workshop.write("config.toml", "[options.a]\nlevel = 7");
    let mut player = continued(&workshop);
    assert_eq!((player.run().is_practice(), player.state("level")), (true, json!(1)));
    player.choose(&["Quit to the menu", "A", "New run"]);
    assert_eq!(player.state("level"), 7);
}

#[test]
fn an_edit_to_the_number_of_players_leaves_the_old_run_waiting() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    workshop.write("games/a/modes/standard.lua", "mode { players = 2 }");
    player.wait(SOON);
    player.leave();
    assert_eq!(store(&workshop).runs("a", Shelf::Suspended).len(), 2);
}

#[test]
fn an_option_changed_and_changed_back_costs_no_score_and_a_late_error_adds_no_run() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    player.tap("Escape");
    player.choose(&["Mods and options"]);
    player.go_to("Level");
    player.tap("Right Left");
    player.choose(&["Continue"]);
    player.wait(COUNTDOWN);
    player.tap("X");
    for main in ["not Lua", GAME] {
        workshop.write("games/a/main.lua", main);
        player.wait(3 * SOON);
    }
    player.sees("A - Results");
    player.leave();
    assert_eq!((scores(&workshop), store(&workshop).runs("a", Shelf::Finished).len()), (1, 1));
}

/// The fixtures were written by the first release. They are never written again.
#[test]
fn a_store_of_format_1_opens_whole() {
    let workshop = Workshop::new();
    workshop.write(
        "data/arcade.db",
        std::fs::read(checkout().join("tests/fixtures/format1/arcade.db")).unwrap(),
    );
    let store = store(&workshop);
    let contest = Contest {
        game: "snake".into(),
        mode: "classic".into(),
        mods: "[]".into(),
        options: "{}".into(),
    };
    let [score] = store.scores(&contest) else { panic!("one score was kept") };
    workshop.write("best.replay", store.replay(score.id).unwrap());
    let best = workshop.arcade("replay best.replay --verify").json();
    assert_eq!((best["score"].as_f64(), &best["ticks"]), (Some(score.points), &json!(672)));

    for shelf in [Shelf::Suspended, Shelf::Saved] {
        let kept = store.runs("tetris", shelf)[0];
        let recording = arcade::replay::unpack(&store.replay(kept.id).unwrap()).unwrap();
        let (mut run, _) = Run::resume(recording, &workshop.recipe("tetris")).unwrap();
        assert_eq!((run.ticks() as i64, run.script().score()), (kept.ticks, kept.points));
        crate::workshop::play(&mut run, 300);
    }
    workshop
        .write("games/keeper/main.lua", "on('start', function() state.kept = save.get('all') end)");
    let kept = &workshop.arcade("run keeper --ticks 0 --data data").json()["state"]["kept"];
    assert_eq!(*kept, json!({ "list": [1, 2.5, true], "text": "é" }));
}
