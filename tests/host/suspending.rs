//! Suspended runs: however large, however many, and however many arcades.

use crate::player::{COUNTDOWN, GAME, Player, scores};
use crate::workshop::{Workshop, assert_has, state_of};
use arcade::store::{Shelf, Store};
use arcade::world::Stream;

fn continued(workshop: &Workshop) -> Player {
    let mut player = Player::in_game(workshop);
    player.tap("Enter");
    player.sees("A - Paused");
    player
}

fn suspended_ticks(workshop: &Workshop) -> Vec<i64> {
    let (store, _) = Store::open(&workshop.path("data")).unwrap();
    store.runs("a", Shelf::Suspended).iter().map(|run| run.ticks).collect()
}

fn size_of_store(workshop: &Workshop) -> usize {
    workshop.path("data/arcade.db").metadata().unwrap().len() as usize
}

/// Stereo noise, which doesn't compress.
fn wav(bytes: usize) -> Vec<u8> {
    let format = b"fmt \x10\0\0\0\x01\0\x02\0\x80\xbb\0\0\0\xee\x02\0\x04\0\x10\0data";
    let lengths = [bytes + 36, bytes].map(|length| (length as u32).to_le_bytes());
    let mut file = [b"RIFF", &lengths[0][..], b"WAVE", format, &lengths[1]].concat();
    let mut dice = Stream::new(1, "noise");
    while file.len() < bytes + 44 {
        file.extend(dice.int(i64::MIN, i64::MAX).to_le_bytes());
    }
    file
}

/// Starts a new run beside any that wait, presses a key each second, and leaves.
fn play_and_leave(player: &mut Player, presses: usize) {
    player.tap("Enter");
    if player.shell.title().contains("Continue") {
        player.choose(&["New run"]);
    }
    for _ in 0..presses {
        player.tap("F");
        for _ in 1..60 {
            player.shell.step();
        }
    }
    player.tap("Escape");
    player.choose(&["Quit to the menu"]);
}

#[test]
fn a_run_that_was_barely_begun_never_displaces_one_that_was_played() {
    for played in [1, 10] {
        let workshop = Workshop::with_game(GAME);
        let mut player = Player::at_menu(&workshop);
        for presses in [vec![3; played], vec![0; 12], vec![1; 12]].concat() {
            play_and_leave(&mut player, presses);
        }
        player.leave();
        let ticks = suspended_ticks(&workshop);
        assert_eq!(ticks.iter().filter(|ticks| **ticks == 181).count(), played, "{ticks:?}");
        assert_eq!((ticks[0], ticks.len()), (61, 10.max(played + 1)), "the latest waits too");
    }
}

#[test]
fn of_runs_that_were_all_played_the_oldest_makes_way() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::at_menu(&workshop);
    for presses in (20..=30).rev() {
        play_and_leave(&mut player, presses);
    }
    player.leave();
    assert_eq!(
        suspended_ticks(&workshop),
        Vec::from_iter((20..=29).map(|seconds| 60 * seconds + 1))
    );
}

#[test]
fn a_run_with_a_70_mb_sound_or_17_mb_of_state_is_continued_and_still_counts() {
    let large_state = "on('start', function() state.ballast = ('0123456789'):rep(18e5) end)";
    for (extra, sound) in [("sound.length('tune.wav')", 70 << 20), (large_state, 8)] {
        let workshop = Workshop::with_game(&format!("{GAME} {extra}"));
        workshop.write("games/a/tune.wav", wav(sound));
        let mut player = Player::in_game(&workshop);
        player.tap("F F");
        let state = state_of(player.run());
        player.leave();
        let player = continued(&workshop);
        assert!(state_of(player.run()) == state && !player.run().is_practice());
        assert_eq!(player.run().span(), 0..=3);
    }
}

#[test]
fn a_file_is_stored_once_however_many_runs_use_it_and_goes_with_the_last() {
    const SOUND: usize = 2 << 20;
    let workshop = Workshop::with_game(&format!("{GAME} sound.length('tune.wav')"));
    workshop.write("games/a/tune.wav", wav(SOUND));
    let mut player = Player::at_menu(&workshop);
    for _ in 0..4 {
        play_and_leave(&mut player, 7);
    }
    player.leave();
    assert!((SOUND..SOUND * 3 / 2).contains(&size_of_store(&workshop)));

    let (mut store, _) = Store::open(&workshop.path("data")).unwrap();
    let ids = Vec::from_iter(store.runs("a", Shelf::Suspended).iter().map(|run| run.id));
    for id in &ids {
        assert!(store.replay(*id).unwrap().len() > SOUND);
        store.delete_run(*id);
    }
    drop(store);
    let file = rusqlite::Connection::open(workshop.path("data/arcade.db")).unwrap();
    assert_eq!(file.query_one("SELECT count(*) FROM pieces", [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_long_run_that_was_rewound_and_left_again_and_again_is_the_run_that_was_played() {
    let workshop = Workshop::with_game(GAME);
    let mut player = Player::in_game(&workshop);
    for sitting in 0..3 {
        for second in 0..70 {
            player.tap(if (second + sitting) % 3 == 0 { "F" } else { "K" });
            (1..60).for_each(|_| player.shell.step());
        }
        // Back past the end of a minute, whose input has been stored.
        player.hold("Backspace", 240);
        player.tap("F F");
        (0..900).for_each(|_| player.shell.step());
        let recording = player.run().recording();
        player.leave();
        player = continued(&workshop);
        assert_eq!(player.run().recording().inputs, recording.inputs);
        player.tap("Enter");
        player.wait(COUNTDOWN);
    }
    workshop.write("a.replay", arcade::replay::pack(&player.run().recording()).unwrap().seal());
    assert_eq!(workshop.arcade("replay a.replay --verify").json()["state"], state_of(player.run()));
}

#[test]
fn a_resumed_run_is_rewound_without_being_played_from_its_start() {
    // A local is in no snapshot, so it counts the ticks that this Lua state has really played.
    let counter = "local played = 0 on('tick', function() played = played + 1 end)
                   on('draw', function() gfx.clear(played) end)";
    let workshop = Workshop::with_game(&format!("{GAME} {counter}"));
    let mut player = Player::in_game(&workshop);
    (0..10 * 3600).for_each(|_| player.shell.step());
    player.leave();
    let mut player = continued(&workshop);
    player.hold("Backspace", 10);
    assert_eq!(player.run().ticks(), 10 * 3600 + 1 - 20);
    let played = player.shell.draw().pixels()[101 * 640];
    assert!((1..30 * 60).contains(&played), "{played}");
}

#[test]
fn only_one_arcade_at_a_time_continues_a_run_and_it_is_ranked_once() {
    let workshop = Workshop::with_game(GAME);
    Player::in_game(&workshop).leave();
    let mut other = Player::in_game(&workshop);
    let mut player = continued(&workshop);
    other.tap("Enter");
    other.sees("A - Continue");
    assert_has(other.note(), &["being played in another window"]);

    // Once it is left, the other takes it up as it is then.
    player.tap("Enter");
    player.wait(COUNTDOWN);
    player.tap("F");
    player.leave();
    let mut late = Player::in_game(&workshop);
    other.tap("Enter Enter");
    other.wait(COUNTDOWN);
    other.tap("X");
    assert_eq!(other.state("shots"), 1);
    other.leave();

    late.tap("Enter");
    late.wait(2);
    assert!(
        late.shell.arcade.run().is_none_or(|run| run.ticks() < 5),
        "a finished run is not continued"
    );
    assert_eq!(scores(&workshop), 1);
}
