//! A line of Lua that a player types into a run.
//!
//! It runs in a copy of the run, and the run then takes what a snapshot and a recipe can hold: `state`,
//! timers, dice and plain rules. So a line that fails changes nothing, and a rewind or a replay comes to
//! exactly what the player saw.

use super::Run;
use crate::script::{Fault, Script, Snapshot, Voice};
use crate::value::{Difference, Value};
use std::rc::Rc;

/// What a line did to the copy.
pub(crate) struct Attempt {
    pub printed: Vec<String>,
    pub effect: Result<Effect, Fault>,
}

pub(crate) struct Effect {
    /// A list of the line's values.
    pub results: Value,
    pub changed_rules: Vec<Difference>,
    pub snapshot: Snapshot,
}

impl Run {
    pub(crate) fn try_line(&mut self, line: &str) -> Attempt {
        let mut printed = Vec::new();
        let effect = self.make_copy().and_then(|copy| {
            let rules = copy.rules_now()?;
            copy.set_voice(Voice::Aloud);
            let results = copy.run_line(line);
            printed = copy.take_printed();
            Ok(Effect {
                results: results?,
                changed_rules: rules.differences(&copy.rules_now()?),
                snapshot: copy.snapshot()?,
            })
        });
        Attempt { printed, effect }
    }

    fn make_copy(&mut self) -> Result<Script, Fault> {
        let snapshot = self.last_good_snapshot()?;
        let copy = Script::begin_quietly(self.script.recipe().clone())?;
        copy.restore(&snapshot)?;
        Ok(copy)
    }

    /// Plays on from a snapshot of this same tick, as practice. The player's saved values stay as they are.
    pub(crate) fn take_snapshot(&mut self, mut snapshot: Snapshot) -> Result<(), Fault> {
        self.mark_as_practice();
        let before = self.last_good_snapshot()?;
        snapshot.world.saves = before.world.saves.clone();
        if snapshot == before {
            return Ok(());
        }
        let recipe = self.script.recipe().clone();
        self.script.restore(&snapshot).inspect_err(|fault| self.fault = Some(fault.clone()))?;
        self.forget_future();
        self.recording.hashes.entry(self.tick).or_insert_with(|| before.hash());
        self.recording.begin_segment(recipe, Rc::new(snapshot));
        Ok(())
    }
}
