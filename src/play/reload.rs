//! Moving the run into edited scripts, or other mods and options.

use super::Play;
use super::setup::{Choice, Origin};
use crate::catalog::GameFiles;
use crate::script::{Recipe, Script};
use crate::value::Scalar;
use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) enum Reloaded {
    /// With a remark where an edited rule is overridden.
    Done { remark: Option<String>, became_practice: bool },
    /// The run is as it was, since it can't gain or lose a player.
    NeedsNewRun,
    /// The play is stopped until another reload mends it.
    Failed,
}

impl Play {
    /// The name of a file that the run plays, and that differs in `latest`. Tests, and mods that are
    /// off, don't count.
    pub(crate) fn edited_file<'a>(&'a self, latest: &'a Arc<GameFiles>) -> Option<&'a str> {
        if self.origin == Origin::Replay {
            return None;
        }
        // The edit may be a required mod that was missing.
        let edited = Recipe { files: latest.clone(), ..self.recipe.clone() };
        let is_in_play = |name: &&str| {
            let entry = latest.entry(name).or(self.recipe.files.entry(name));
            entry.is_some_and(|entry| self.recipe.plays_entry(entry) || edited.plays_entry(entry))
        };
        latest.changed_since(&self.recipe.files).into_iter().find(is_in_play)
    }

    /// Whether the run has been wound back to before a reload.
    pub(crate) fn is_outdated(&self) -> bool {
        let is_current = |old: &Recipe| {
            Arc::ptr_eq(&old.files, &self.recipe.files)
                && (&old.mods, &old.options) == (&self.recipe.mods, &self.recipe.options)
                && old.sets == self.recipe.sets
        };
        self.origin != Origin::Replay
            && self.run.as_ref().is_some_and(|run| !is_current(run.recipe()))
    }

    /// Takes the mods and own options of `choice`. `options` are all that then apply.
    pub(crate) fn reload(
        &mut self,
        files: Arc<GameFiles>,
        choice: &Choice,
        options: BTreeMap<String, Scalar>,
    ) -> Reloaded {
        self.recipe = Recipe { files, mods: choice.mods.clone(), options, ..self.recipe.clone() };
        self.own_options = choice.options.clone();
        let Some(run) = &mut self.run else {
            self.fault = self.start_run().err();
            let done = Reloaded::Done { remark: None, became_practice: false };
            return if self.fault.is_none() { done } else { Reloaded::Failed };
        };
        let seated = run.script().manifest().players;
        if Script::describe(self.recipe.clone()).is_ok_and(|manifest| manifest.players != seated) {
            return Reloaded::NeedsNewRun;
        }
        let was_practice = run.is_practice();
        match run.reload(self.recipe.clone()) {
            Ok(remark) => {
                self.fault = None;
                Reloaded::Done { remark, became_practice: run.is_practice() && !was_practice }
            }
            Err(fault) => {
                self.fault = Some(fault);
                Reloaded::Failed
            }
        }
    }

    /// Lets go of the run's own value for each option that `is_edited` in the config.
    pub(crate) fn forget_own_options(&mut self, is_edited: impl Fn(&str) -> bool) {
        self.own_options.retain(|name, _| !is_edited(name));
    }
}
