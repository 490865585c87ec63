//! What a match does when it has guessed an input wrongly, in each mode for two or more players.

use crate::figures::{ROUNDS, median, milliseconds, report};
use arcade::catalog::{AddOn, Catalog};
use arcade::script::{Recipe, Script};
use arcade::world::TICKS_PER_SECOND;
use std::rc::Rc;

/// How many ticks are played again.
const DEPTH: usize = 8;
const TICKS: usize = 60 * TICKS_PER_SECOND as usize;

pub fn measure() {
    for recipe in modes_for_several_players() {
        let rounds: [_; ROUNDS] = std::array::from_fn(|_| rollback_times(&recipe));
        let label = format!("{} {}: {DEPTH} ticks again", recipe.files.id, recipe.mode);
        report(&format!("{label}, median ms"), &rounds, |times| median(times.iter().copied()));
        report(&format!("{label}, p99 ms"), &rounds, |times| times[times.len() * 99 / 100]);
        report(&format!("{label}, slowest ms"), &rounds, |times| times[times.len() - 1]);
    }
}

fn modes_for_several_players() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for files in Catalog::open("games".as_ref()).games() {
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

/// The bots play. After each `DEPTH` ticks, a second run restores the snapshot from before them and
/// plays them again, with a snapshot of each. Gives the milliseconds that those took, least first.
fn rollback_times(recipe: &Recipe) -> Vec<f64> {
    let begin = || Script::begin_quietly(Rc::new(recipe.clone())).unwrap();
    let (bots, rewound, mut times) = (begin(), begin(), Vec::new());
    while times.len() * DEPTH < TICKS && bots.world().outcome.is_none() {
        let before = bots.snapshot().unwrap();
        let inputs: [_; DEPTH] =
            std::array::from_fn(|_| bots.tick(&bots.steer().unwrap()).unwrap());
        times.push(milliseconds(|| {
            rewound.restore(&before).unwrap();
            for inputs in &inputs {
                rewound.tick(inputs).unwrap();
                rewound.snapshot().unwrap();
            }
        }));
        assert_eq!(rewound.snapshot().unwrap().hash(), bots.snapshot().unwrap().hash());
    }
    times.sort_by(f64::total_cmp);
    times
}
