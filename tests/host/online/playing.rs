//! Matches in which nothing goes wrong but the line.

use super::simulation::Quality;
use super::{Party, hash, recipe, visitor, workshop};
use crate::workshop::{assert_has, state_of};
use arcade::input::Input;
use arcade::net::{Game, Stage};
use arcade::run::Run;
use arcade::script::Recipe;
use arcade::world::Stream;
use serde_json::json;
use std::collections::BTreeSet;
use std::time::Duration;

const FAR: Quality =
    Quality { round_trip: Duration::from_millis(300), jitter: Duration::ZERO, lost: 0 };

/// Taps, holds, leans and pointing, several to a tick, and the same whenever it is asked.
fn mashing(player: usize, tick: u64) -> Vec<Input> {
    let (mut dice, mut inputs) = (Stream::new(tick * 10 + player as u64, "hands"), Vec::new());
    for _ in 0..3 {
        match dice.int(1, 30) {
            1 => inputs.extend(Input::tap(player, "fire")),
            2 => inputs.push(Input::action(player, "fire", dice.int(0, 1) as f64)),
            3 => inputs.push(Input::action(player, "lean", dice.int(0, 32) as f64 / 32.0)),
            4 => inputs.push(Input::Pointer { player, x: dice.int(0, 1280) as f64 / 2.0, y: 1.0 }),
            _ => {}
        }
    }
    inputs
}

#[test]
fn a_match_over_a_poor_line_is_the_run_that_one_machine_would_play() {
    let workshop = workshop("on('tick', function() if run.tick == 900 then run.finish() end end)");
    for (mode, players) in [("two", 2), ("four", 4)] {
        let mut party =
            Party::playing(recipe(&workshop, mode), Quality { lost: 3, ..Quality::POOR });
        // A tick that had to wait is not pressed for twice.
        let mut pressed = BTreeSet::new();
        for _ in 0..1200 {
            party.step(|machine, tick| match tick > 25 && pressed.insert((machine, tick)) {
                true => mashing(machine + 1, tick),
                false => Vec::new(),
            });
        }
        party.result();

        let mut alone = Run::start(recipe(&workshop, mode)).unwrap();
        for tick in 1..=900 {
            let inputs =
                (1..=players).filter(|_| tick > 25).flat_map(|player| mashing(player, tick));
            alone.tick(&Vec::from_iter(inputs)).unwrap();
        }
        assert_eq!(hash(party.rooms[0].run().unwrap()), hash(&alone));
        assert!(party.news.iter().all(|news| !news.contains("differed")));
    }
}

#[test]
fn a_players_own_key_shows_in_the_next_tick_and_the_others_when_it_comes() {
    let mut party = Party::playing(recipe(&workshop(""), "two"), FAR);
    let seen = |party: &Party, machine: usize, field: &str| {
        party.rooms[machine].shown().unwrap().snapshot().unwrap().state_json()[field][1].clone()
    };
    party.wait(300);
    party.press(1, &Input::tap(1, "fire"));
    assert_eq!((seen(&party, 1, "shots"), seen(&party, 0, "shots")), (json!(1), json!(0)));
    party.wait(5);
    party.press(1, &[Input::action(1, "fire", 1.0)]);
    party.wait(12);
    // The guess keeps the key held, and doesn't repeat the tap.
    assert_eq!((seen(&party, 0, "shots"), seen(&party, 0, "firing")), (json!(2), json!(true)));
    assert_eq!(party.rooms[1].seats().viewer, Some(2));
    let ping = party.rooms[0].people()[1].ping.unwrap();
    assert!((280..=340).contains(&ping), "{ping}");
}

#[test]
fn a_sound_is_heard_once_even_if_a_correction_moves_it() {
    // The bell rings three ticks later for each of the guest's shots.
    let workshop = workshop(
        "on('press', function() sound.play('C4') end)
         on('tick', function() if run.tick == 200 + 3 * state.shots[2] then sound.play('G5 G5') end end)",
    );
    let mut party = Party::playing(recipe(&workshop, "two"), FAR);
    let (mut heard, mut pressed) = ([0, 0], BTreeSet::new());
    for _ in 0..400 {
        party.step(|machine, tick| match (machine, tick) {
            (0, 100 | 104) | (1, 198) if pressed.insert(tick) => Input::tap(1, "fire").into(),
            _ => Vec::new(),
        });
        for (count, room) in heard.iter_mut().zip(&mut party.rooms) {
            *count += room.take_sounds().len();
        }
    }
    assert_eq!(heard, [4, 4]);
}

#[test]
fn a_result_that_was_only_guessed_is_never_shown() {
    let workshop = workshop(
        "on('tick', function() if run.tick == 200 and state.shots[2] == 0 then run.finish() end end)",
    );
    let (mut party, mut held_back) = (Party::playing(recipe(&workshop, "two"), FAR), 0);
    for _ in 0..300 {
        party.step(|machine, tick| match (machine, tick) {
            (1, 199) => Input::tap(1, "fire").into(),
            _ => Vec::new(),
        });
        assert_eq!(party.rooms[0].stage(), Stage::Playing);
        match party.rooms[0].shown() {
            Some(script) => assert!(script.world().outcome.is_none()),
            None => held_back += 1,
        }
    }
    assert!((1..20).contains(&held_back), "{held_back}");
}

#[test]
fn a_spectator_who_comes_late_holds_nobody_up_and_gets_the_whole_replay() {
    let mut party = Party::playing(recipe(&workshop(""), "two"), Quality::POOR);
    for _ in 0..400 {
        party.step(|machine, tick| mashing(machine + 1, tick));
    }
    party.join(visitor("Sam", false), Quality::POOR);
    let before = party.rooms[0].tick();
    for _ in 0..200 {
        party.step(|machine, tick| mashing(machine + 1, tick));
    }
    assert!(party.rooms[0].tick() >= before + 195);
    assert_eq!((party.rooms[2].stage(), party.rooms[2].seats().viewer), (Stage::Playing, None));
    assert_eq!(party.finish()["shots"][2], 0);
    assert_eq!(party.rooms[2].run().unwrap().span().start(), &0);
    assert_has(&party.news[1], &["Sam is watching"]);
}

#[test]
fn each_player_has_their_own_options_and_nobodys_saves_are_read() {
    let workshop = workshop("");
    let mut with_saves = Run::start(recipe(&workshop, "two")).unwrap();
    with_saves.tick(&Input::tap(1, "fire")).unwrap();
    let saves = with_saves.script().world().saves.clone();
    let options = [("speed".into(), "3".into())].into();
    let mut party = Party::host(Recipe { saves, options, ..recipe(&workshop, "two") });
    party.join(visitor("Bob", true), Quality::POOR);

    for (wish, speed) in [(None, 1), (Some("7"), 7), (Some("far too fast"), 1)] {
        party.rooms[1]
            .set_options(&wish.iter().map(|&wish| ("speed".into(), wish.into())).collect());
        party.start();
        let state = party.finish();
        assert_eq!((&state["speeds"], &state["saved"]), (&json!([3, speed]), &json!(0)));
    }
}

#[test]
fn the_same_room_plays_another_mode_with_whoever_was_watching() {
    let workshop = workshop("");
    let mut party = Party::playing(recipe(&workshop, "two"), Quality::POOR);
    party.join(visitor("Cy", false), Quality::POOR);
    party.finish();

    let ways = party.rooms[0].game().unwrap().ways();
    assert_eq!(Vec::from_iter(ways.iter().map(Game::seats)), [4, 3, 2]);
    party.rooms[1].set_ready(true).unwrap();
    party.rooms[0].change_game(ways[1].clone());
    party.rooms[2].ask_for_seat(true);
    party.wait(60);
    let people = party.rooms[1]
        .people()
        .iter()
        .map(|person| (&*person.name, person.has_seat, person.is_ready));
    assert_eq!(
        Vec::from_iter(people),
        [("Ann", true, false), ("Bob", true, false), ("Cy", true, false)]
    );

    party.start();
    party.wait(30);
    party.press(2, &Input::tap(1, "fire"));
    assert_eq!(party.finish()["shots"], json!([0, 0, 1, 0]));
    assert_eq!(party.rooms[2].round_number(), Some(2));
}

#[test]
fn every_machine_takes_an_edit_at_the_same_tick_and_no_key_is_lost() {
    let workshop = workshop("");
    let mut party = Party::playing(recipe(&workshop, "three"), Quality::POOR);
    party.join(visitor("Sam", false), FAR);
    party.wait(100);
    workshop.edit("games/a/main.lua", "rules.step = 1", "rules.step = 1000");
    party.rooms[0].follow_files(&workshop.recipe("a").files);
    let edited_after = party.rooms[0].tick();
    for _ in 0..10 {
        party.press(1, &Input::tap(1, "fire"));
    }
    party.wait(60);
    let state = party.finish();
    let ticks = party.rooms[0].run().unwrap().ticks();
    assert_eq!(state["score"], edited_after + (ticks - edited_after) * 1000);
    assert_eq!(state["shots"][1], 10);
    for news in &party.news {
        assert_has(news, &["Ann changed main.lua"]);
    }
}

#[test]
fn a_broken_edit_leaves_the_match_under_the_old_scripts() {
    let breakages = [
        ("rules.step = = 2", "main.lua:7"),
        ("rules.step = nil", "main.lua:21"),
        ("rules.step = 1 on('draw', function() error('no picture') end)", "no picture"),
        ("rules.step = 1 on('tick', function() assert(run.tick < 200, 'late') end)", "late"),
    ];
    for (line, reason) in breakages {
        let workshop = workshop("");
        let mut party = Party::playing(recipe(&workshop, "two"), Quality::POOR);
        party.wait(60);
        workshop.edit("games/a/main.lua", "rules.step = 1", line);
        party.rooms[0].follow_files(&workshop.recipe("a").files);
        party.wait(300);
        let state = party.finish();
        assert_eq!(state["score"], party.rooms[1].run().unwrap().ticks());
        assert_has(&party.news[0], &[reason, "old scripts"]);
    }
}

#[test]
fn a_guest_gets_files_that_the_game_reads_only_later() {
    let workshop = workshop(
        "on('tick', function() if run.tick == 90 then state.text = assets.read('late.txt') end end)",
    );
    workshop.write("games/a/late.txt", "level two");
    let mut party = Party::playing(recipe(&workshop, "two"), Quality::default());
    party.wait(100);
    party.finish();
    assert_eq!(state_of(party.rooms[1].run().unwrap())["text"], "level two");
}

#[test]
fn a_player_who_runs_ahead_gives_way_until_both_guess_alike() {
    let mut party =
        Party::playing(recipe(&workshop(""), "two"), Quality { lost: 0, ..Quality::POOR });
    party.wait(120);
    for _ in 0..12 {
        party.rooms[1].step(&[]);
    }
    assert!(party.rooms[1].tick() > party.rooms[0].tick() + 6);
    party.wait(600);
    assert!(party.rooms[1].tick().abs_diff(party.rooms[0].tick()) <= 2);
}

#[test]
fn text_reaches_every_machine_whole_and_as_its_typists() {
    let workshop = workshop(
        "on('start', function() state.heard = {} end)
         on('input.text', function(e) table.insert(state.heard, e.player .. e.text) end)
         on('assets.saved', function() table.insert(state.heard, 'saved') end)
         on('assets.changed', function(e) table.insert(state.heard, e.file) end)",
    );
    let mut party = Party::playing(recipe(&workshop, "three"), Quality::default());
    party.wait(30);
    let piece = |name, strength| Input::action(1, name, strength);
    // The taps nearly fill a tick, so the message must wait for the next.
    let mut inputs = Vec::from_iter(Input::tap(1, "fire").into_iter().cycle().take(31));
    inputs.extend([piece(":pasted:one ", 0.5), piece(":pasted:two", 1.0)]);
    party.press(1, &inputs);
    party.wait(10);
    party.step(|machine, _| match machine {
        1 => vec![piece(":saved:a", 1.0), piece(":changed:b", 1.0), piece(":typed:forged", 0.5)],
        2 => vec![piece(":typed:x", 1.0)],
        _ => Vec::new(),
    });
    party.wait(10);
    workshop.edit("games/a/main.lua", "rules.step = 1", "rules.step = 2");
    party.rooms[0].follow_files(&workshop.recipe("a").files);
    assert_eq!(party.finish()["heard"], json!(["2one two", "3x", "main.lua"]));
}

#[test]
fn a_guest_reaches_the_end_whichever_tick_it_falls_on() {
    for last in [1, 2, 3, 4, 60, 61, 62] {
        let ending =
            format!("on('tick', function() if run.tick == {last} then run.finish() end end)");
        let mut party = Party::playing(recipe(&workshop(&ending), "two"), Quality::default());
        assert_eq!(party.result()["score"], last);
    }
}
