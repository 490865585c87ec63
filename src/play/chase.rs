//! The record that a run is out to beat, and how it stands against that.

use crate::run::Run;
use crate::scores::{ScoreTable, Splits};
use crate::script::Best;
use crate::store::Store;
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Chase {
    /// This run's splits so far.
    pub(super) splits: Splits,
    /// The best is looked up once, so that a run which beats it goes on showing what it beat.
    has_looked: bool,
    pub best: Option<Rc<Best>>,
    best_splits: Splits,
    /// How far the run is ahead of the best: in seconds in a race, and otherwise in progress.
    pub lead: Option<f64>,
}

impl Chase {
    pub(super) fn find_best(&mut self, run: &Run, store: &Store) {
        // Finding the table means loading the game again.
        if std::mem::replace(&mut self.has_looked, true)
            || !store.has_scores(&run.recipe().files.id)
        {
            return;
        }
        let table = ScoreTable::of(run.recipe(), &run.script().manifest());
        let Some(&score) = store.table(&table).first() else { return };
        self.best_splits = store.splits(score.id);
        self.best = Some(Rc::new(Best {
            points: score.points,
            time: score.time,
            date: score.date.clone(),
            name: store.name_on(score.id).map(str::to_owned),
            medal: table.medal_for(score),
            splits: self.best_splits.list.clone(),
        }));
        if self.best_splits.are_declared {
            self.use_declared_progress();
        }
        self.compare(run.ticks());
    }

    /// Call after each tick, up to the one that decides the run.
    pub(super) fn update(&mut self, run: &Run) {
        let declared = run.script().wishes().progress;
        if declared.is_some() {
            self.use_declared_progress();
        }
        let progress = if self.splits.are_declared { declared } else { Some(run.script().score()) };
        if let Some(progress) = progress {
            self.splits.note(run.ticks(), progress);
        }
        self.compare(run.ticks());
    }

    /// From now on the splits are of `run.progress`, and not of the score.
    fn use_declared_progress(&mut self) {
        if !self.splits.are_declared {
            self.splits = Splits { list: Vec::new(), are_declared: true };
        }
    }

    /// Whether the game has said how far the run has come.
    pub fn has_own_progress(&self) -> bool {
        self.splits.are_declared
    }

    fn compare(&mut self, now: u64) {
        let is_comparable = self.splits.are_declared == self.best_splits.are_declared;
        self.lead = self.best.as_ref().filter(|_| is_comparable).and_then(|best| match best.time {
            Some(_) => self.splits.seconds_ahead_of(&self.best_splits, now),
            None => self.splits.progress_ahead_of(&self.best_splits, now),
        });
    }
}
