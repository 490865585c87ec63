//! Friends on one sofa: the join screen, their names and handling, and the results of their matches.

use crate::player::Player;
use crate::workshop::{Workshop, assert_has};
use arcade::input::{Control, Event};
use serde_json::json;

/// Whoever fires twice wins.
const GAME: &str = "
    game { title = 'A' }
    action('fire', { 'G', 'pad:x', player1 = 'F', player2 = 'J' })
    option('speed', { default = 1, min = 1, max = 9, personal = true })
    on('start', function()
      state.shots, state.speeds = {}, {}
      for player = 1, run.players do state.shots[player], state.speeds[player] = 0, run.options(player).speed end
    end)
    on('press', function(e)
      state.shots[e.player] = state.shots[e.player] + 1
      local players = {}
      for player, shots in ipairs(state.shots) do players[player] = { points = 100 + shots, stats = { Aim = 10 * player } } end
      if state.shots[e.player] == 2 then run.finish { won = true, winner = e.player, players = players } end
    end)";

fn for_two_to_four() -> Workshop {
    let workshop = Workshop::with_game(GAME);
    let mode =
        "option('players', { default = 2, min = 2, max = 4 }) mode { players = options.players }";
    workshop.write("games/a/modes/standard.lua", mode);
    workshop
}

fn at_join(workshop: &Workshop) -> Player {
    let mut player = Player::at_setup(workshop);
    player.tap("Enter");
    player.sees("A - Who is playing?");
    player
}

fn tap_on_pad(player: &mut Player, pad: usize, button: &str) {
    for strength in [1.0, 0.0] {
        player
            .shell
            .handle(Event::Control(Control { binding: button.parse().unwrap(), pad }, strength));
    }
    player.wait(1);
}

/// Presses one of the buttons on a player's card.
fn press(player: &mut Player, seat: usize, button: &str) {
    player.go_to("Start");
    player.tap("Down");
    for _ in 1..seat {
        player.tap("Right");
    }
    player.choose(&[&format!("Player {seat}: {button}")]);
}

fn name_both(player: &mut Player) {
    for (seat, name) in [(1, "Ann"), (2, "Bo")] {
        press(player, seat, "Name");
        player.enter_text(name);
    }
}

#[test]
fn two_named_players_see_both_results_and_a_tally_and_have_a_rematch_on_one_press() {
    let workshop = for_two_to_four();
    let mut player = at_join(&workshop);
    name_both(&mut player);
    player.choose(&["Start"]);
    for (keys, verdict, tally) in
        [("F J J", "Bo wins", "0 1"), ("F F", "Ann wins", "1 1"), ("J J", "Bo wins", "1 2")]
    {
        player.tap(keys);
        player.wait_for_results();
        player.must_read(&[verdict, "Ann", "Bo", "102", "Aim", "10", "20"]);
        let mut wins = player.shell.words().to_vec();
        wins.retain(|words| words.len() == 1 && words.parse::<u32>().is_ok());
        // Large figures are painted three times over.
        assert_eq!(Vec::from_iter(wins.into_iter().step_by(3)).join(" "), tally);
        player.tap("Enter");
        player.sees("A");
    }
    player.leave();
    let scores = &workshop.arcade("scores a --json --data data").json()[0]["scores"];
    assert_eq!([0, 1, 2].map(|place| scores[place]["name"].clone()), ["Bo", "Ann", "Bo"]);
}

#[test]
fn pads_take_seats_in_the_order_that_they_are_pressed_and_one_left_at_the_keyboard_has_all_of_it() {
    let workshop = for_two_to_four();
    let mut player = at_join(&workshop);
    for pad in [2, 0, 1] {
        tap_on_pad(&mut player, pad, "pad:a");
        player.sees("A - Who is playing?");
    }
    player.must_read(&["Whole keyboard", "Pad 1", "Pad 2", "Pad 3"]);
    tap_on_pad(&mut player, 0, "pad:start");
    for (pad, shots) in [(2, [0, 1, 0, 0]), (1, [0, 1, 0, 1]), (0, [0, 1, 1, 1])] {
        tap_on_pad(&mut player, pad, "pad:x");
        assert_eq!(player.state("shots"), json!(shots));
    }
    player.tap("F J G");
    assert_eq!(player.state("shots"), json!([1, 1, 1, 1]));
    tap_on_pad(&mut player, 1, "pad:back");
    assert_eq!(player.state("shots"), json!([0, 0, 0, 0]), "a pad can restart");
}

#[test]
fn two_at_the_keyboard_can_trade_sides_and_a_third_needs_a_pad() {
    let workshop = for_two_to_four();
    let mut player = at_join(&workshop);
    press(&mut player, 1, "Swap controls");
    player.tap("Left Enter");
    player.must_read(&["Player 3", "Needs a pad"]);
    tap_on_pad(&mut player, 0, "pad:x");
    player.choose(&["Start"]);
    player.tap("J");
    tap_on_pad(&mut player, 0, "pad:x");
    assert_eq!(player.state("shots"), json!([1, 0, 1]));

    player.tap("J");
    player.wait_for_results();
    player.choose(&["Players"]);
    player.tap("Down Right Right");
    player.choose(&["Leave", "Start"]);
    player.tap("F");
    assert_eq!(player.state("shots"), json!([0, 1]));
}

#[test]
fn handling_follows_a_name_to_another_seat_and_launch_and_a_guests_stays_in_the_config() {
    let workshop = for_two_to_four();
    let mut player = at_join(&workshop);
    press(&mut player, 2, "Handling");
    player.tap("Right Escape");
    assert_has(&workshop.read("config.toml"), &["[options.a.player2]\nspeed = 2"]);
    name_both(&mut player);
    press(&mut player, 1, "Handling");
    player.tap("7 Enter Escape");
    player.choose(&["Start"]);
    assert_eq!(player.state("speeds"), json!([7, 2]));
    player.tap("F F");
    player.leave();

    let mut player = at_join(&workshop);
    press(&mut player, 1, "Name");
    player.choose(&["Bo", "Start"]);
    assert_eq!(player.state("speeds"), json!([1, 7]), "Ann has taken Bo's seat");
}

#[test]
fn the_mouse_alone_gives_a_name_and_starts_the_match() {
    let workshop = for_two_to_four();
    let mut player = at_join(&workshop);
    // The second card's Name, then B, O and Done on the keyboard that comes up, and then Start.
    for (x, y) in [(320.0, 244.0), (220.0, 162.0), (305.0, 186.0), (420.0, 258.0), (320.0, 325.0)] {
        player.click(x, y);
    }
    player.tap("J J");
    player.wait_for_results();
    player.must_read(&["bo wins"]);
}
