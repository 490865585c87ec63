//! What a match does when it has guessed an input wrongly, in each mode for two or more players.

use crate::figures::{Goal, ROUNDS, TICK_MS, judge, median, milliseconds, percentile, report};
use arcade::catalog::{AddOn, Catalog};
use arcade::input::Input;
use arcade::script::{Recipe, Script, Snapshot};
use arcade::world::TICKS_PER_SECOND;
use std::rc::Rc;

/// How many ticks are played again.
const DEPTH: usize = 8;
const TICKS: usize = 60 * TICKS_PER_SECOND as usize;

/// `DEPTH` ticks of a run.
struct Stretch {
    before: Snapshot,
    inputs: [Vec<Input>; DEPTH],
    hash_after: u64,
}

pub fn measure() {
    println!("Going back {DEPTH} ticks and playing them again, with a snapshot of each:");
    for recipe in modes_for_several_players() {
        let stretches = play(&recipe);
        let rounds: [_; ROUNDS] = std::array::from_fn(|_| rollback_times(&recipe, &stretches));
        // Each round does the same work, so what is slow in only one of them was the machine's doing.
        let usual = |index| median(rounds.iter().map(|times| times[index]));
        let times = [Vec::from_iter((0..stretches.len()).map(usual))];
        let share = |percent| move |times: &Vec<f64>| percentile(times.clone(), percent) / TICK_MS;
        let mode = format!("{} {}", recipe.files.id, recipe.mode);
        report(&format!("{mode}: the median of {} / a frame", stretches.len()), &times, share(50));
        judge(&format!("{mode}: the slowest / a frame"), Goal::AtMost(0.25), &times, share(100));
    }
}

fn modes_for_several_players() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for files in Catalog::open("benches/games".as_ref()).games() {
        for mode in files.ids(AddOn::Mode) {
            let mut recipe = Recipe::new(files.clone(), 1).with(AddOn::Mode, &mode);
            // Tetris's opponent is otherwise a bot.
            recipe.options.insert("opponent".into(), "human".into());
            if Script::describe(recipe.clone()).unwrap().players > 1 {
                recipes.push(Recipe { demo: true, ..recipe });
            }
        }
    }
    recipes
}

/// The bots play until the run is decided, or for `TICKS`.
fn play(recipe: &Recipe) -> Vec<Stretch> {
    let (bots, mut stretches) = (Script::begin_quietly(Rc::new(recipe.clone())).unwrap(), vec![]);
    while stretches.len() * DEPTH < TICKS && bots.world().outcome.is_none() {
        let before = bots.snapshot().unwrap();
        let inputs = std::array::from_fn(|_| bots.tick(&bots.steer().unwrap()).unwrap());
        stretches.push(Stretch { before, inputs, hash_after: bots.snapshot().unwrap().hash() });
    }
    stretches
}

/// The milliseconds that each stretch takes to play again.
fn rollback_times(recipe: &Recipe, stretches: &[Stretch]) -> Vec<f64> {
    let (script, mut times) = (Script::begin_quietly(Rc::new(recipe.clone())).unwrap(), vec![]);
    for Stretch { before, inputs, hash_after } in stretches {
        times.push(milliseconds(|| {
            script.restore(before).unwrap();
            for inputs in inputs {
                script.tick(inputs).unwrap();
                script.snapshot().unwrap();
            }
        }));
        assert_eq!(script.snapshot().unwrap().hash(), *hash_after);
    }
    times
}
