//! Going back a few ticks in the same Lua state and playing them again, as a rewind does, and as a
//! match does whenever it has guessed an input wrongly.
//!
//! This finds what a twin in a fresh Lua state can't: a variable outside `state` keeps its value from
//! the ticks that were undone, and one that held a table of `state` is left with a stale one.

use super::{blame, symptom};
use crate::input::{Input, Keymap};
use crate::script::{Fault, Recipe, Script};
use std::collections::VecDeque;
use std::rc::Rc;

/// How many ticks are played after each restore. The last of them is new.
const DEPTH: usize = 3;
/// Ticks between two comparisons of the picture, which cost far more than those of `state`.
const DRAW_EVERY: usize = 120;

/// Plays `inputs`, which has a list for each tick, in two runs: a straight one, and one that goes back
/// at every tick. Fails at their first difference.
pub fn compare(
    recipe: &Rc<Recipe>,
    keymap: &Rc<Keymap>,
    inputs: &[Vec<Input>],
) -> Result<(), Fault> {
    let straight = Script::begin_quietly(recipe.clone())?;
    let rewound = Script::begin_quietly(recipe.clone())?;
    let mut recent = VecDeque::from([straight.snapshot()?]);
    for tick in 1..=inputs.len() {
        straight.tick(&inputs[tick - 1])?;
        let expected = straight.snapshot()?;

        rewound.restore(&recent[0]).map_err(after_going_back)?;
        for inputs in &inputs[tick - recent.len()..tick] {
            rewound.tick(inputs).map_err(after_going_back)?;
        }

        let mut found = symptom::between(&expected, &rewound.snapshot().map_err(after_going_back)?);
        if found.is_none() && tick % DRAW_EVERY == 0 {
            let picture = rewound.draw(keymap).map_err(after_going_back)?;
            found = symptom::in_picture(straight.draw(keymap)?.pixels(), picture.pixels());
        }
        if let Some(symptom) = found {
            return Err(blame::rollback_divergence(&straight, &rewound, &symptom)?);
        }

        recent.push_back(expected);
        if recent.len() > DEPTH {
            recent.pop_front();
        }
    }
    Ok(())
}

fn after_going_back(fault: Fault) -> Fault {
    let message = format!("only after going back a few ticks: {}", fault.message);
    fault.saying(message)
}
