//! What format 1 did not keep, worked out from the runs that it did.

use super::change::Change;
use super::{KeptRun, Listed, Shelf, Store};
use crate::run::{Recording, Run};
use crate::scores::{self, Contest, PastRun, Score};
use crate::script::{PlayRules, Recipe, Script};
use std::sync::Arc;

impl Store {
    /// Takes in the file's scores, gives each its rules and its place in the history if it lacks them,
    /// and queues what it has learnt.
    pub(super) fn adopt_scores(&mut self, scores: Vec<(Contest, Score, Option<Arc<PlayRules>>)>) {
        let is_first_look = scores.iter().any(|(_, _, rules)| rules.is_none());
        let mut learnt = Vec::new();
        for (contest, score, rules) in scores {
            let rules = rules.unwrap_or_else(|| {
                let rules = self.recording(score.id).as_ref().map(rules_in).unwrap_or_default();
                learnt.push(Change::SetRules(score.id, rules.clone()));
                rules
            });
            if !self.history.contains_key(&score.id) {
                let Score { id, points, time, date, .. } = score.clone();
                let kept = self.runs.iter().find(|listed| listed.run.id == id);
                let ticks = kept.map_or(0, |listed| listed.run.ticks);
                let (contest, rules, name) = (contest.clone(), rules.clone(), String::new());
                let run = PastRun { id, contest, rules, points, time, ticks, date, name };
                learnt.push(self.add_to_history(run));
            }
            self.scores.add(contest, score, rules);
        }
        if is_first_look {
            for run in Vec::from_iter(self.runs.iter().filter_map(|run| self.unscored_run(run))) {
                learnt.push(self.add_to_history(run));
            }
        }
        self.writer.queue(learnt);
    }

    /// A finished run that counted, though it is not among the best.
    fn unscored_run(&self, listed: &Listed) -> Option<PastRun> {
        let KeptRun { id, shelf, contest, points, ticks, date } = listed.run.clone();
        if shelf != Shelf::Finished || self.history.contains_key(&id) {
            return None;
        }
        let recording = self.recording(id).filter(|recording| !recording.is_practice)?;
        let rules = rules_in(&recording);
        let is_race = self.scores(&contest).iter().any(|score| score.time.is_some());
        let time = if is_race { finishing_time(recording) } else { None };
        Some(PastRun { id, contest, rules, points, time, ticks, date, name: String::new() })
    }

    fn recording(&self, id: i64) -> Option<Recording> {
        Some(self.writer.read_run(id).ok()?.unpack().ok()?.recording)
    }
}

/// A run carries the scripts that made it. That code is from before the first edition, so only its
/// plain values can be compared.
fn rules_in(recording: &Recording) -> Arc<PlayRules> {
    let recipe = Recipe::clone(&recording.segment_at(recording.last_tick).recipe);
    let manifest = Script::describe(recipe.clone());
    let values = manifest.map(|manifest| scores::rules_of(&recipe, &manifest).values);
    Arc::new(PlayRules { values: values.unwrap_or_default(), ..PlayRules::default() })
}

/// Only a score had a time, so the run is played again for its own.
fn finishing_time(recording: Recording) -> Option<f64> {
    let last_tick = recording.last_tick;
    let mut run = Run::open(recording, last_tick).ok()?;
    run.go_to(last_tick).ok()?;
    run.decided_outcome()?.time
}
