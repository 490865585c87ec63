//! Typed text, and the other news that a run is told as inputs.

use crate::player::{Player, SOON};
use crate::workshop::{Workshop, assert_has, play, state_of};
use arcade::replay;
use arcade::run::Run;
use arcade::store::{Shelf, Store};
use serde_json::json;

const NOTEPAD: &str = "
    game { title = 'A' }
    action('fire', 'F')
    action('toggle', 'Enter')
    on('start', function() state.text, state.shots, state.pastes = '', 0, 0 end)
    on('press', function(e)
      if e.action == 'toggle' then state.typing = not state.typing else state.shots = state.shots + 1 end
    end)
    on('tick', function() if state.typing then input.typing() end end)
    on('input.text', function(e)
      state.text = e.erase and state.text:sub(1, -2) or state.text .. e.text
      if e.pasted then state.pastes = state.pastes + 1 end
    end)";

/// Writes the run as a replay, and plays that to its end.
fn replayed(workshop: &Workshop, run: &Run) -> Run {
    let path = workshop.path("run.replay");
    replay::write_file(&path, &run.recording()).unwrap();
    let mut twin = Run::replay(replay::unpack(&std::fs::read(path).unwrap()).unwrap()).unwrap();
    twin.go_to(run.ticks()).unwrap();
    assert_eq!(twin.first_mismatch(), None);
    twin
}

#[test]
fn keys_type_only_while_the_game_asks_and_then_do_nothing_else() {
    let workshop = Workshop::with_game(NOTEPAD);
    let mut player = Player::in_game(&workshop);
    player.shell.type_text("lost");
    player.tap("F Enter");
    assert!(player.shell.is_typing());
    for key in ["F", "P", "P"] {
        player.tap(key);
        player.shell.type_text(key);
    }
    player.tap("Backspace");
    player.shell.type_text("é");
    player.tap("Enter F");
    player.sees("A");
    assert!(!player.shell.is_typing());
    assert_eq!((player.state("text"), player.state("shots")), (json!("FPé"), json!(2)));
    assert_eq!(state_of(&replayed(&workshop, player.run()))["text"], "FPé");
}

#[test]
fn a_long_paste_is_one_event_and_is_recorded() {
    let workshop = Workshop::with_game(NOTEPAD);
    let mut player = Player::in_game(&workshop);
    player.shell.paste(&"a方块\r\n".repeat(500));
    player.shell.paste(&"x".repeat(65_537));
    assert_has(player.note(), &["over the limit"]);
    player.wait(1);
    let state = state_of(&replayed(&workshop, player.run()));
    assert_eq!((&state["text"], &state["pastes"]), (&json!("a方块\n".repeat(500)), &json!(1)));
}

#[test]
fn a_game_that_does_not_listen_records_no_message() {
    let workshop = Workshop::with_game("on('text', error) on('reload', error) on('live', error)");
    let mut player = Player::in_game(&workshop);
    player.shell.paste("a password");
    workshop.write("games/a/notes.txt", "new");
    player.wait(2 * SOON);
    player.sees("a");
    assert_eq!(player.run().recording().inputs, []);
}

#[test]
fn an_input_file_types() {
    let workshop = Workshop::with_game(NOTEPAD);
    workshop.write("keys", "1 \"a #1\\\"x\" # a comment\n2 \"\\b\"\n3 fire # \"quoted\"");
    let ran = workshop.arcade("run a --input keys --ticks 4").json();
    assert_eq!(ran["state"]["text"], "a #1\"");
    workshop.write("keys", "\n1 \"open");
    workshop.arcade("run a --input keys --ticks 4").failed(2, &["keys:2", "double quotes"]);
}

#[test]
fn only_a_person_in_a_window_is_live_and_the_replay_knows() {
    let game = "on('run.live', function() state.live_at = run.tick end)";
    let workshop = Workshop::with_game(game);
    let mut player = Player::in_game(&workshop);
    player.wait(5);
    assert_eq!(state_of(&replayed(&workshop, player.run()))["live_at"], 1);
    let ran = workshop.arcade("run a --ticks 4").json();
    assert_eq!(ran["state"]["live_at"], json!(null));
}

const WATCHER: &str = "
    assets.list('maps')
    on('start', function() state.map, state.heard = assets.read('maps/one.txt'), '' end)
    on('assets.changed', function(e)
      state.map, state.heard = assets.read('maps/one.txt'), state.heard .. e.file .. ' '
    end)";

#[test]
fn a_game_hears_of_a_changed_file_and_so_does_its_replay() {
    let workshop = Workshop::with_game(WATCHER);
    workshop.write("games/a/maps/one.txt", "old");
    let mut player = Player::in_game(&workshop);
    workshop.write("games/a/maps/one.txt", "newer");
    player.wait(2 * SOON);
    for state in [state_of(player.run()), state_of(&replayed(&workshop, player.run()))] {
        assert_eq!(state, json!({ "heard": "maps/one.txt ", "map": "newer" }));
    }
}

#[test]
fn a_resumed_run_hears_only_of_what_changed_meanwhile() {
    let workshop = Workshop::with_game(WATCHER);
    for file in ["maps/one.txt", "maps/unread.txt", "other/unread.txt"] {
        workshop.write(&format!("games/a/{file}"), "old");
    }
    let mut run = Run::start(workshop.recipe("a")).unwrap();
    play(&mut run, 3);
    let carried = replayed(&workshop, &run).recording();
    workshop.write("games/a/maps/one.txt", "newer");
    workshop.write("games/a/maps/two.txt", "new");
    let (mut run, _) = Run::resume(carried, &workshop.recipe("a")).unwrap();
    play(&mut run, 2);
    assert_eq!(state_of(&run)["heard"], "maps/one.txt maps/two.txt ");
}

#[test]
fn a_title_screen_is_no_waiting_run() {
    let workshop = Workshop::with_game(
        "action('toggle', 'F')
        on('press', function() state.playing = not state.playing end)
        on('tick', function() if not state.playing then run.idle() end end)",
    );
    let waiting_after = |presses: usize| {
        let mut player = Player::in_game(&workshop);
        for _ in 0..presses {
            player.tap("F");
            // Long enough to be suspended unasked.
            player.wait(200);
        }
        player.leave();
        Store::open(&workshop.path("data")).unwrap().0.runs("a", Shelf::Suspended).len()
    };
    assert_eq!([0, 2, 1].map(waiting_after), [0, 0, 1]);
}

#[test]
fn a_games_menus_may_share_keys_with_its_play() {
    let workshop = Workshop::with_game("action('fire', 'F') action('ui_ok', 'F') on('tick', type)");
    assert_eq!(Player::in_game(&workshop).note(), "");
    workshop.edit("games/a/main.lua", "ui_ok", "ok");
    assert_has(Player::in_game(&workshop).note(), &["bound to both"]);
}
