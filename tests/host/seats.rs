//! Each player's own options, and what `draw` is told about who is playing.

use crate::player::{Player, SOON};
use crate::workshop::{Workshop, assert_has, state_of};
use arcade::run::Run;
use arcade::script::{Recipe, Seat, Seats};
use arcade::value::Scalar;
use serde_json::json;

const GAME: &str = "
    game { title = 'A' }
    option('speed', { default = 1, min = 1, max = 9, personal = true })
    option('size', { default = 1, min = 1, max = 9 })
    on('tick', function()
      state.speeds, state.sizes = {}, {}
      for player = 1, 3 do
        state.speeds[player], state.sizes[player] = run.options(player).speed, run.options(player).size
      end
      state.first = options.speed
    end)";

fn for_three(config: &str) -> Workshop {
    let workshop = Workshop::with_game(GAME);
    workshop.write("games/a/modes/trio.lua", "mode { players = 3 }");
    workshop.write("games/a/modes/even.lua", "mode { players = 3, options = { speed = 7 } }");
    workshop.write("config.toml", config);
    workshop
}

const CONFIG: &str = "[options.a]\nspeed = 2\nsize = 3\n[Options.A.Player2]\nSPEED = 5\n";

#[test]
fn a_player_has_their_own_value_and_otherwise_the_first_players() {
    let workshop = for_three(CONFIG);
    let state = |flags: &str| {
        workshop.arcade(&format!("run a --ticks 1 --config config.toml {flags}")).json()["state"]
            .clone()
    };
    assert_eq!(
        state("--mode trio"),
        json!({ "speeds": [2, 5, 2], "sizes": [3, 3, 3], "first": 2 })
    );
    assert_eq!(state("--mode trio --option player3.speed=9")["speeds"], json!([2, 5, 9]));
    assert_eq!(state("--mode even")["speeds"], json!([7, 7, 7]), "the mode fixes it for all");
    assert_eq!(state("")["speeds"], json!([2, 2, 2]), "nobody sits in the second seat");
}

#[test]
fn a_replay_keeps_each_players_options() {
    let workshop = for_three(CONFIG);
    let flags = "--mode trio --ticks 70 --config config.toml --record a.replay";
    workshop.arcade(&format!("run a {flags}")).succeeded();
    let file = std::fs::read(workshop.path("a.replay")).unwrap();
    let mut run = Run::replay(arcade::replay::unpack(&file).unwrap()).unwrap();
    run.go_to(70).unwrap();
    assert_eq!(state_of(&run)["speeds"], json!([2, 5, 2]));
}

#[test]
fn seats_from_other_machines_override_all_that_this_one_has_set() {
    let workshop = for_three("");
    let visitor = Run::start(workshop.recipe("a")).unwrap().script().first_seat("Bo");
    let own = Seat { name: "Al".into(), options: [("speed".into(), Scalar::Int(4))].into() };
    let mut recipe = Recipe { mode: "trio".into(), ..workshop.recipe("a") };
    recipe.options.insert("player2.speed".into(), Scalar::Int(8));
    Seats { players: vec![own, visitor], viewer: Some(1) }.add_options_to(&mut recipe.options);
    let mut run = Run::start(recipe).unwrap();
    run.tick(&[]).unwrap();
    assert_eq!(state_of(&run)["speeds"], json!([4, 1, 4]));
}

#[test]
fn a_players_own_value_for_an_option_that_is_shared_is_reported() {
    let workshop = for_three("[options.a.player2]\nsize = 5\n[options.a.playr3]\nspeed = 2\n");
    let ran = workshop.arcade("run a --mode trio --ticks 1 --config config.toml");
    assert_has(&ran.err, &["config.toml:2: size is the same for every player", ":3:", "player3"]);
    assert_eq!(ran.json()["state"]["sizes"], json!([1, 1, 1]));
}

#[test]
fn an_option_that_is_ranked_cannot_be_personal() {
    let workshop =
        Workshop::with_game("option('x', { default = 1, ranked = true, personal = true })");
    workshop.arcade("run a --ticks 1").failed(1, &["main.lua:1", "both ranked and personal"]);
}

#[test]
fn changing_the_second_players_option_in_mid_run_makes_it_practice() {
    let workshop = for_three(CONFIG);
    workshop.write("games/a/modes/standard.lua", "mode { players = 2 }");
    let mut player = Player::in_game(&workshop);
    workshop.edit("config.toml", "SPEED = 5", "SPEED = 6");
    player.wait(SOON);
    assert_eq!(player.state("speeds"), json!([2, 6, 2]));
    assert!(player.run().is_practice());
}

#[test]
fn what_differs_between_machines_can_be_read_only_in_draw() {
    let workshop = Workshop::new();
    for field in ["best", "practice", "viewer", "names"] {
        workshop
            .write("games/a/main.lua", format!("on('tick', function() return run.{field} end)"));
        let message = format!("run.{field} works only inside on(\"draw\"");
        workshop.arcade("run a --ticks 1").failed(1, &["main.lua:1", &message]);
    }
    let draw = "print(run.best, run.practice, run.viewer, table.concat(run.names, '+'))";
    workshop.write("games/a/main.lua", format!("rules.x = 1 on('draw', function() {draw} end)"));
    workshop.write("games/a/modes/duel.lua", "mode { players = 2 }");
    let printed = |flags| workshop.arcade(&format!("run a --ticks 1 --png a.png {flags}")).err;
    assert_has(&printed(""), &["nil\tfalse\t1\tPlayer 1\n"]);
    assert_has(&printed("--mode duel --set x=2"), &["nil\ttrue\tnil\tPlayer 1+Player 2\n"]);
}
