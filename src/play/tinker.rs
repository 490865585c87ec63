//! Changing a run from the window: its plain rules, or anything that a line of Lua can reach. Either
//! makes it practice.

use super::{Origin, Play};
use crate::rulebook::{Changes, RuleBook};
use crate::run::Effect;
use crate::script::Fault;
use crate::value::{Difference, Item, Value};

impl Play {
    /// Whether the run is this player's alone to change.
    pub(crate) fn may_be_changed(&self) -> bool {
        matches!(self.origin, Origin::Player | Origin::Guest | Origin::Demo | Origin::Replay)
    }

    /// If the game won't load with them, the run stays as it was.
    pub(crate) fn change_rules(&mut self, changes: &Changes) -> Result<(), Fault> {
        let recipe = changes.applied_to(&self.recipe);
        if let Some(run) = &mut self.run {
            run.reload(recipe.clone())?;
            self.fault = None;
        }
        self.recipe = recipe;
        Ok(())
    }

    /// It takes effect at the next reload.
    pub(crate) fn forget_changed_rules(&mut self) {
        self.recipe.sets.clear();
    }

    /// Gives what the line printed, and a list of its values or else why it changed nothing.
    pub(crate) fn run_line(&mut self, line: &str) -> (Vec<String>, Result<Value, String>) {
        let may_be_changed = self.may_be_changed() && self.fault.is_none();
        let Some(run) = self.run.as_mut().filter(|_| may_be_changed) else {
            return (Vec::new(), Err("this run can't be changed".into()));
        };
        // Even a line that fails may have looked at what the player is not meant to see.
        run.mark_as_practice();
        let attempt = run.try_line(line);
        let effect = attempt.effect.map_err(|fault| match fault.location {
            Some(_) => fault.to_string(),
            None => fault.message.clone(),
        });
        (attempt.printed, effect.and_then(|effect| self.take_effect(effect)))
    }

    fn take_effect(
        &mut self,
        Effect { results, changed_rules, snapshot }: Effect,
    ) -> Result<Value, String> {
        let mut changes = Changes::of(&self.recipe);
        for Difference { path, after, .. } in &changed_rules {
            match after {
                Some(Item::Scalar(value)) if Changes::can_name(path) => changes.set(path, value),
                _ => return Err(format!("only a mod can do that to {path}")),
            }
        }
        if !changed_rules.is_empty() {
            RuleBook::of(&self.recipe).map_err(|fault| fault.to_string())?.admit(&changes)?;
        }
        self.with_run(|run| run.take_snapshot(snapshot));
        if !changed_rules.is_empty() {
            self.change_rules(&changes).map_err(|fault| fault.to_string())?;
        }
        Ok(results)
    }
}
