//! Ten minutes of each game online, over a poor line.
//!
//! The rooms, the rollback and the relay's rules are the real ones. The lines and the clock are
//! simulated, so waits and traffic are those of machines that always keep up, and don't depend on this
//! one. A step's cost is real processor time.

#[path = "../../tests/host/online/simulation.rs"]
mod simulation;

use crate::figures::{Goal, TICK_MS, judge, milliseconds, percentile, report};
use arcade::catalog::{AddOn, Catalog};
use arcade::input::Input;
use arcade::net::{Game, Orders, Room, Stage, Venue, Visitor};
use arcade::script::{Recipe, Script};
use arcade::world::TICKS_PER_SECOND;
use simulation::{Plug, Quality, Simulation};
use std::rc::Rc;

const TICKS: u64 = 600 * TICKS_PER_SECOND;
/// IPv4's and TCP's, with timestamps, as if each message had a packet to itself.
const HEADERS: usize = 52;
const MATCHES: [(&str, &str, i64); 4] =
    [("tetris", "duel", 2), ("snake", "versus", 2), ("breakout", "coop", 2), ("tetris", "duel", 4)];

/// The host has the relay beside it, and each guest a poor line to that.
struct Machine {
    room: Room,
    plug: Rc<Plug>,
    /// The last tick of this round that its keys have been pressed for.
    pressed_for: u64,
    /// The processor time of each step in which a round was being played, in milliseconds.
    step_times: Vec<f64>,
    /// Those of them that played no new tick.
    waits: usize,
}

pub fn measure() {
    println!("A round trip of 100 ms to the host, 20 ms of jitter, and 1% loss each way:");
    let catalog = Catalog::open("benches/games".as_ref());
    for (game, mode, players) in MATCHES {
        let mut recipe = Recipe::new(catalog.game(game).unwrap(), 1).with(AddOn::Mode, mode);
        recipe.options.insert("players".into(), players.to_string().as_str().into());
        let (machines, rounds) = play(&recipe);
        println!("{game} for {players}: one hash on every machine; rounds played: {rounds}");
        let worst = |figure: fn(&Machine) -> f64| {
            move |machines: &Vec<Machine>| machines.iter().map(figure).fold(0.0, f64::max)
        };
        let all = [machines];
        let waits = |it: &Machine| 100.0 * it.waits as f64 / it.step_times.len() as f64;
        judge("  % of frames that wait", Goal::AtMost(1.0), &all, worst(waits));
        judge("  KB a second, up and down", Goal::AtMost(10.0), &all, worst(|it| traffic(it, 0)));
        report("  the same with TCP and IP headers", &all, worst(|it| traffic(it, HEADERS)));
        let usual = |it: &Machine| percentile(it.step_times.clone(), 99) / TICK_MS;
        report("  a step's 99th percentile / a frame", &all, worst(usual));
        let slowest = |it: &Machine| percentile(it.step_times.clone(), 100) / TICK_MS;
        judge("  the slowest step / a frame", Goal::AtMost(0.5), &all, worst(slowest));
        let slow =
            |it: &Machine| it.step_times.iter().filter(|ms| **ms > TICK_MS / 2.0).count() as f64;
        report("  steps that take over half a frame", &all, worst(slow));
    }
}

/// With the game's files, which are sent for each round.
fn traffic(machine: &Machine, headers: usize) -> f64 {
    let line = machine.plug.machine.borrow();
    let bytes = line.bytes.iter().sum::<usize>() + headers * line.messages.iter().sum::<usize>();
    bytes as f64 / 1000.0 / (machine.step_times.len() as f64 / TICKS_PER_SECOND as f64)
}

/// Rematches follow each other until the time is up. Gives how many rounds that took.
fn play(recipe: &Recipe) -> (Vec<Machine>, u64) {
    let network = Simulation::new();
    let mut machines = gather(&network, recipe);
    let (mut played, mut rounds) = (0, 0);
    while played < TICKS {
        rounds += 1;
        let recipe = Recipe { seed: rounds, ..recipe.clone() };
        let mut game = Game::new(recipe.clone()).unwrap();
        game.keeps_seed = true;
        machines[0].room.change_game(game);
        played += play_round(&network, &mut machines, &bots_inputs(recipe, TICKS - played));
    }
    (machines, rounds)
}

fn gather(network: &Simulation, recipe: &Recipe) -> Vec<Machine> {
    let machine = |room, plug| Machine { room, plug, pressed_for: 0, step_times: vec![], waits: 0 };
    let (game, plug) = (Game::new(recipe.clone()).unwrap(), network.plug_in(Quality::default()));
    let seats = game.seats();
    let orders = Orders { last_tick: Some(TICKS), ..Orders::default() };
    let host = Room::host(plug.clone(), Venue::OwnRelay(None), game, "", orders).unwrap();
    let mut machines = vec![machine(host, plug)];
    // They come one by one, so that each has the seat of its number.
    for seat in 1..seats {
        let (plug, invite) = (network.plug_in(Quality::POOR), machines[0].room.invite().clone());
        let visitor = Visitor { name: String::new(), ticket: [seat as u8; 16], wants_seat: true };
        machines.push(machine(Room::join(plug.clone(), invite, visitor, Orders::default()), plug));
        idle_for_a_second(network, &mut machines);
    }
    machines
}

fn idle_for_a_second(network: &Simulation, machines: &mut [Machine]) {
    for _ in 0..TICKS_PER_SECOND {
        machines.iter_mut().for_each(|machine| machine.room.step(&[]));
        network.step();
    }
}

/// What the game's bots press in each tick, when they play it on one machine.
fn bots_inputs(recipe: Recipe, most_ticks: u64) -> Vec<Vec<Input>> {
    let bots = Script::begin_quietly(Rc::new(Recipe { demo: true, ..recipe })).unwrap();
    let mut inputs = Vec::new();
    while bots.world().tick < most_ticks && bots.world().outcome.is_none() {
        inputs.push(bots.tick(&bots.steer().unwrap()).unwrap());
    }
    inputs
}

/// Gives the ticks that it took.
fn play_round(network: &Simulation, machines: &mut [Machine], inputs: &[Vec<Input>]) -> u64 {
    idle_for_a_second(network, machines);
    let round = machines[0].room.round_number().map_or(1, |last| last + 1);
    for machine in machines.iter_mut() {
        machine.room.set_ready(true).unwrap();
        machine.pressed_for = 0;
    }
    let is_over = |it: &Machine| it.room.round_number() == Some(round) && it.room.has_ended();
    while !machines.iter().all(is_over) {
        for (player, machine) in (1..).zip(machines.iter_mut()) {
            step(machine, player, inputs);
        }
        network.step();
    }
    let runs = Vec::from_iter(machines.iter().map(|machine| machine.room.run().unwrap()));
    let hashes = Vec::from_iter(runs.iter().map(|run| run.script().snapshot().unwrap().hash()));
    assert!(hashes.iter().all(|hash| *hash == hashes[0]));
    assert_eq!(machines[0].room.ending().unwrap().hash, Some(hashes[0]));
    runs[0].ticks()
}

fn step(machine: &mut Machine, player: usize, inputs: &[Vec<Input>]) {
    let Machine { room, pressed_for, .. } = machine;
    let (stage, next) = (room.stage(), room.tick() + 1);
    assert!(!matches!(stage, Stage::Closed(_)), "{stage:?}");
    let mut own = Vec::new();
    if stage == Stage::Playing && std::mem::replace(pressed_for, next) != next {
        own.extend(inputs.get(next as usize - 1).into_iter().flatten().cloned());
        own.retain(|(Input::Action { player: by, .. } | Input::Pointer { player: by, .. })| {
            *by == player
        });
    }
    let time = milliseconds(|| room.step(&own));
    room.take_sounds();
    assert!(room.take_news().iter().all(|news| !news.text.contains("differed")));
    if stage == Stage::Playing && room.stage() == Stage::Playing {
        machine.waits += usize::from(room.tick() < next);
        machine.step_times.push(time);
    }
}
