//! Players who drop out, machines that disagree, and rooms that can't be entered.

use super::simulation::{Quality, Simulation};
use super::{Party, recipe, verified_hash, visitor, workshop};
use crate::workshop::assert_has;
use arcade::input::Input;
use arcade::net::relay::wire::Reason;
use arcade::net::{Closed, Game, Invite, Orders, Room, Stage};
use arcade::run::Run;
use serde_json::json;

fn under_way(mode: &str) -> Party {
    let mut party = Party::playing(recipe(&workshop(""), mode), Quality::POOR);
    party.wait(60);
    party.press(1, &[Input::action(1, "fire", 1.0)]);
    party.wait(60);
    party
}

#[test]
fn a_dropped_player_is_waited_for_with_a_count_and_comes_back_by_themselves() {
    let mut party = under_way("three");
    party.cut_off(1, true);
    party.wait(600);
    for machine in [0, 2] {
        let wait = party.rooms[machine].wait().unwrap();
        assert_eq!((wait.to_string(), wait.seconds_left), ("Waiting for Bob".into(), 21));
    }
    assert_eq!(party.rooms[1].wait().unwrap().to_string(), "Connecting again");
    // What is done meanwhile counts only by what is held in the end.
    party.press(1, &[Input::action(1, "fire", 0.0)]);
    party.press(2, &Input::tap(1, "fire"));

    party.cut_off(1, false);
    let state = party.finish();
    assert_eq!((&state["shots"], &state["firing"][1]), (&json!([0, 1, 0, 0]), &json!(false)));
    assert_eq!((party.rooms[1].stage(), party.rooms[1].seats().viewer), (Stage::Over, Some(2)));
    assert_has(&party.news[2], &["Bob is back"]);
}

#[test]
fn only_the_same_ticket_gets_a_seat_back() {
    let mut party = under_way("two");
    let twin = visitor("Bob", true);
    assert_eq!(party.join(twin, Quality::POOR), Stage::Closed(Closed::SeatsTaken));
    party.cut_off(1, true);
    party.wait(120);
    let impostor = arcade::net::Visitor { name: "Bob".into(), ..visitor("Eve", true) };
    assert_eq!(party.join(impostor, Quality::POOR), Stage::Closed(Closed::SeatsTaken));

    party.rooms.truncate(1);
    party.plugs.truncate(1);
    party.join(visitor("Bob", true), Quality::POOR);
    party.until(|party| party.rooms[0].wait().is_none());
    party.wait(30);
    party.press(1, &Input::tap(1, "fire"));
    assert_eq!(party.finish()["shots"], json!([0, 2, 0, 0]));
}

#[test]
fn the_others_play_on_without_one_who_stays_away_and_that_ones_keys_are_let_go() {
    let mut party = under_way("three");
    party.cut_off(1, true);
    party.wait(31 * 60);
    assert_eq!(party.rooms[1].stage(), Stage::Closed(Closed::ConnectionLost));
    party.wait(60);
    party.press(2, &Input::tap(1, "fire"));
    let state = party.finish();
    assert_eq!((&state["shots"], &state["firing"][1]), (&json!([0, 1, 1, 0]), &json!(false)));
    assert_has(&party.news[2], &["Bob has left the match"]);
}

#[test]
fn one_who_is_left_alone_gets_a_result_and_nobody_waits_for_one_who_says_goodbye() {
    let mut party = under_way("two");
    party.join(visitor("Sam", false), Quality::POOR);
    party.rooms[1].leave();
    party.wait(90);
    assert_eq!(
        [1, 2].map(|machine| party.rooms[machine].stage()),
        [Stage::Closed(Closed::Left), Stage::Over]
    );
    party.result();
    assert_eq!(party.rooms[0].ending().unwrap().why.as_deref(), Some("Bob has left the match"));
}

#[test]
fn guests_are_told_when_the_host_leaves_and_keep_the_replay() {
    let mut party = under_way("two");
    party.rooms[0].leave();
    party.wait(30);
    assert_eq!(party.rooms[1].stage(), Stage::Closed(Closed::Relay(Reason::HostLeft)));
    let run = party.rooms[1].run().unwrap();
    assert!(run.ticks() > 100);
    assert_eq!(verified_hash(run), super::hash(run));

    let mut party = under_way("two");
    party.cut_off(0, true);
    party.wait(31 * 60);
    assert_eq!(party.rooms[1].stage(), Stage::Closed(Closed::HostIsSilent));
}

#[test]
fn a_machine_that_disagrees_says_so_and_goes_on_from_the_hosts_run() {
    // The second time, the difference comes after the last of the hashes that are sent each second.
    for steps_before_the_end in [200, 0] {
        let workshop = workshop("");
        let mut party = Party::playing(recipe(&workshop, "two"), Quality::default());
        party.until(|party| party.rooms[1].run().unwrap().ticks() >= 65);
        let run = party.rooms[1].run().unwrap();
        let mut other = Run::start(recipe(&workshop, "two")).unwrap();
        while other.ticks() < run.ticks() {
            other.tick(&Input::tap(2, "fire")).unwrap();
        }
        run.script().restore(&other.script().snapshot().unwrap()).unwrap();
        party.wait(steps_before_the_end);
        assert_eq!(party.finish()["shots"][1], 0);
        for news in &party.news {
            assert_eq!(news.matches("Bob's game differed from the host's").count(), 1, "{news}");
        }
    }
}

#[test]
fn a_scripts_error_ends_the_round_everywhere_with_its_line() {
    let workshop = workshop("on('tick', function() assert(run.tick < 800, 'too long') end)");
    let mut party = Party::playing(recipe(&workshop, "two"), Quality::POOR);
    party.until(|party| party.rooms.iter().all(|room| room.stage() == Stage::Over));
    assert_has(
        party.rooms[1].ending().unwrap().why.as_ref().unwrap(),
        &["a/main.lua:27", "too long"],
    );
}

#[test]
fn only_a_mode_for_two_to_four_is_offered() {
    let workshop = workshop("");
    workshop.write("games/a/modes/crowd.lua", "mode { players = 5 }");
    workshop.write(
        "games/a/modes/versus.lua",
        "option('rival', { choices = { 'bot', 'human' } })
         mode { players = options.rival == 'human' and 2 or 1 }",
    );
    let seats = |mode| Game::new(recipe(&workshop, mode)).map(|game| game.seats());
    assert_eq!((seats("versus"), seats("three")), (Ok(2), Ok(3)));
    assert_has(&seats("crowd").unwrap_err(), &["crowd is not for two to four"]);
    let solo = crate::workshop::Workshop::with_game(super::GAME);
    assert_eq!(
        Game::new(solo.recipe("a")).err().unwrap(),
        "Duel has no mode for two to four players"
    );
}

#[test]
fn a_relay_that_never_answers_is_given_up_after_ten_seconds() {
    let network = Simulation::new();
    let plug = network.plug_in(Quality::default());
    plug.machine.borrow_mut().is_cut_off = true;
    let invite = "ws://127.0.0.1:7878/K7QM-2XRD".parse().unwrap();
    let mut room = Room::join(plug, invite, visitor("Bob", true), Orders::default());
    (0..599).for_each(|_| room.step(&[]));
    assert_eq!(room.stage(), Stage::Connecting);
    (0..2).for_each(|_| room.step(&[]));
    let Stage::Closed(why) = room.stage() else { panic!() };
    assert_has(&why.to_string(), &["No answer from ws://127.0.0.1:7878."]);
}

#[test]
fn an_invite_is_read_as_people_pass_it_on() {
    let read = |text: &str| text.parse::<Invite>().map(|invite| invite.to_string());
    for text in [
        "ws://127.0.0.1:7878/K7QM-2XRD",
        " <WS://127.0.0.1:7878/k7qm2xrd>.\r\n",
        "\u{feff}127.0.0.1:7878/K7QM-2XRD/",
        "https://example.org/arcade/#join=ws://127.0.0.1:7878/K7QM-2XRD",
    ] {
        assert_eq!(read(text).as_deref(), Ok("ws://127.0.0.1:7878/K7QM-2XRD"), "{text}");
    }
    assert_eq!(
        read("https://example.org/relay/K7QM-2XRD").unwrap(),
        "wss://example.org/relay/K7QM-2XRD"
    );
    assert_has(&read("K7QM-2XRD").unwrap_err(), &["is not an invite"]);
    assert_has(&read("ws://127.0.0.1/K7QM-2XR0").unwrap_err(), &["is not a room's code"]);
    assert_eq!(read("[::1]:7878/K7QM-2XRD").unwrap(), "ws://[::1]:7878/K7QM-2XRD");
    for place in ["file:///etc", "127.0.0.1:", "127.0.0.1:78780", "[::1]:x"] {
        assert_has(
            &read(&format!("{place}/K7QM-2XRD")).unwrap_err(),
            &["is not a relay's address"],
        );
    }
}
