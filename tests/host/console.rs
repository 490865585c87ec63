//! The console: looking at `state`, `print`, typed lines of Lua, and the warnings of a reload.

use crate::player::{GAME, Player, SOON, scores};
use crate::workshop::{Workshop, assert_has, state_of};
use arcade::input::Event;
use arcade::replay;
use arcade::run::Run;

fn at_prompt(workshop: &Workshop) -> Player {
    let mut player = Player::in_game(workshop);
    player.wait(10);
    player.tap("F3 Tab");
    player.sees("A - Console");
    player
}

/// Gives the console's last line.
fn enter(player: &mut Player, line: &str) -> String {
    player.shell.type_text(line);
    player.tap("Enter");
    player.shell.arcade.console_log().last().unwrap().to_string()
}

#[test]
fn state_folds_and_can_be_searched_while_the_run_still_counts() {
    let workshop = Workshop::with_game(
        "game { title = 'A' }
         on('start', function()
           state.lives, state.ships = 3, { { name = 'Heron', fuel = 0.5 }, { name = 'Wren', fuel = 2 } }
           state.ships[1].fleet = state.ships
         end)",
    );
    let mut player = at_prompt(&workshop);
    let rows = |player: &Player| player.shell.arcade.console_rows();
    assert_eq!((rows(&player).len(), &*rows(&player)[0]), (2, "lives = 3"));
    player.tap("Tab Down Right Down Enter");
    assert_eq!(
        rows(&player)[3..],
        [
            "fuel = 0.5",
            "name = \"Heron\"",
            "fleet = the same as state.ships",
            "[2] = {fuel=2, name=\"Wren\"}"
        ]
    );
    player.tap("Up Left");
    assert_eq!(rows(&player).len(), 2);

    player.shell.type_text("FUEL");
    player.wait(1);
    assert_eq!(rows(&player), ["ships[1].fuel = 0.5", "ships[2].fuel = 2"]);
    player.tap("Backspace Backspace Backspace Backspace");
    player.shell.type_text("wren");
    player.wait(1);
    assert_eq!(rows(&player), ["ships[2].name = \"Wren\""]);
    assert!(!player.run().is_practice());
}

#[test]
fn the_game_plays_on_beside_the_console_and_its_prints_appear_once() {
    let workshop = Workshop::with_game(&format!(
        "{GAME} on('press', function() print('shot', state.shots) end)
         on('tick', function() state.x, state.y = input.pointer() end)"
    ));
    let mut player = Player::in_game(&workshop);
    player.tap("Space F3 Space");
    player.shell.handle(Event::Pointer(0.0, 0.0));
    player.shell.handle(Event::Pointer(480.0, 45.0));
    player.wait(20);
    assert_eq!(
        [player.state("x"), player.state("y")].map(|place| place.as_f64()),
        [Some(320.0), Some(90.0)]
    );
    player.hold("Backspace", 3);
    assert_eq!(player.shell.arcade.console_log(), ["shot  1", "shot  2"]);
}

#[test]
fn a_typed_line_changes_the_run_and_makes_it_practice() {
    let workshop = Workshop::with_game(GAME);
    let mut player = at_prompt(&workshop);
    assert_eq!(
        enter(&mut player, "state.shots + 2, nil, { 'a', b = true }"),
        "2, nil, {\"a\", b=true}"
    );
    assert_eq!(enter(&mut player, "state.score = 5000 print('done')"), "done");
    enter(&mut player, "rules.step = 100");
    player.tap("Escape");
    assert_eq!(player.state("score"), 5100);
    player.tap("X");
    assert!(player.run().outcome().is_some());
    player.leave();
    assert_eq!(scores(&workshop), 0);
}

#[test]
fn a_line_that_fails_changes_nothing() {
    let workshop = Workshop::with_game(GAME);
    let mut player = at_prompt(&workshop);
    let before = state_of(player.run());
    for (line, words) in [
        ("state.score = = 1", "unexpected symbol"),
        ("state.score = 1 error('no')", "no"),
        ("state.score = 1 rules.step = {}", "only a mod can"),
        ("state.score = 1 rules.stpe = 2", "did you mean"),
        ("state.score = 1 on('tick', print)", "only while loading"),
        ("state = 1", "must stay a table"),
        ("state.score = 1 while true do end", "limit of 1 s"),
    ] {
        assert_has(&enter(&mut player, line), &[words]);
        assert_eq!(state_of(player.run()), before, "{line}");
    }
    player.tap("Escape");
    player.sees("A");
}

#[test]
fn a_run_with_typed_lines_replays_rewinds_and_resumes_as_it_was_played() {
    let workshop = Workshop::with_game(GAME);
    let mut player = at_prompt(&workshop);
    let mut played = Vec::new();
    for line in [
        "state.score = math.random(1000)",
        "timer.after(0.2, 'press', { action = 'fire' }) save.set('cheat', true)",
        "rules.step = 7 state.shots = 50",
        "input.held = nil",
    ] {
        enter(&mut player, line);
        player.tap("Escape");
        // The second line is typed on a whole second, where the run also keeps a snapshot.
        while !player.run().ticks().is_multiple_of(30) {
            played.push((player.run().ticks(), state_of(player.run())));
            player.wait(1);
        }
        player.tap("Tab");
    }
    assert_eq!(player.state("shots"), 50);

    let bytes = replay::pack(&player.run().recording()).unwrap().seal();
    let mut replayed = Run::replay(replay::unpack(&bytes).unwrap()).unwrap();
    for (tick, state) in played.iter().chain(played.iter().rev().step_by(7)) {
        replayed.go_to(*tick).unwrap();
        assert_eq!(state_of(&replayed), *state, "at tick {tick}");
    }
    assert_eq!(replayed.first_mismatch(), None);

    let mut suspended = Run::replay(player.run().recording()).unwrap();
    suspended.go_to(player.run().ticks()).unwrap();
    let (mut resumed, _) =
        Run::resume(suspended.suspend().unwrap(), &workshop.recipe("a")).unwrap();
    resumed.tick(&[]).unwrap();
    assert_eq!(state_of(&resumed)["score"], player.state("score").as_i64().unwrap() + 7);
    assert!(resumed.is_practice());
}

#[test]
fn the_prompt_can_be_edited_and_remembers_earlier_lines() {
    let workshop = Workshop::with_game(GAME);
    let mut player = at_prompt(&workshop);
    enter(&mut player, "'é' .. 10");
    enter(&mut player, "2");
    player.tap("Up Up Left Backspace");
    assert_eq!(enter(&mut player, "5"), "\"é50\"");
}

#[test]
fn a_reload_warns_of_what_check_can_tell_without_playing() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    workshop.write("games/a/main.lua", format!("{GAME}\non('pres', function() end)"));
    player.wait(SOON);
    player.sees("A");
    assert_has(player.note(), &["Reloaded main.lua", "main.lua:12", "pres"]);
    assert_has(&player.shell.arcade.console_log().concat(), &["main.lua:12"]);

    workshop.write("games/a/main.lua", GAME);
    player.wait(SOON);
    assert_eq!(player.note(), "Reloaded main.lua");
}
