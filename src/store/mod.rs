//! What players keep: each game's saved values, and the best scores.
//!
//! All of it is read into memory at launch. Changes go to a second thread, so no frame waits for
//! the disk.

mod database;
mod scores;
mod writer;

pub use scores::{Contest, KEPT_SCORES, Score};
pub use writer::Writer;

use crate::run::Run;
use crate::world::Saves;
use database::Database;
use scores::ScoreChange;
use std::collections::BTreeMap;
use std::path::Path;

/// The default one keeps nothing beyond the program's end.
#[derive(Default)]
pub struct Store {
    saves: BTreeMap<String, Saves>,
    scores: BTreeMap<Contest, Vec<Score>>,
    writer: Writer,
}

impl Store {
    /// Also gives a notice, where a damaged file was set aside.
    pub fn open(folder: &Path) -> Result<(Store, Option<String>), String> {
        let (database, contents, notice) = Database::open(folder)?;
        let mut store = Store {
            saves: BTreeMap::new(),
            scores: BTreeMap::new(),
            writer: Writer::start(database),
        };
        for (game, change) in contents.saves {
            store.saves.entry(game).or_default().apply(change);
        }
        for (contest, score) in contents.scores {
            store.scores.entry(contest).or_default().push(score);
        }
        Ok((store, notice))
    }

    pub fn writer(&self) -> &Writer {
        &self.writer
    }

    pub fn saves(&self, game: &str) -> Saves {
        self.saves.get(game).cloned().unwrap_or_default()
    }

    /// Takes what the run has saved since this was last called, unless it is a demo.
    pub fn keep_saves_of(&mut self, run: &Run) {
        let game = &run.recipe().files.id;
        for change in run.take_save_changes().into_iter().filter(|_| !run.recipe().demo) {
            self.writer.queue_save(game, change.clone());
            self.saves.entry(game.into()).or_default().apply(change);
        }
    }

    /// Best first.
    pub fn scores(&self, contest: &Contest) -> &[Score] {
        self.scores.get(contest).map_or(&[], Vec::as_slice)
    }

    /// Gives the score's place, from 0, if it is among the best.
    pub fn add_score(&mut self, contest: &Contest, score: Score) -> Option<usize> {
        let scores = self.scores.entry(contest.clone()).or_default();
        let place = scores.iter().take_while(|other| !score.beats(other)).count();
        // Another arcade may have deleted scores since, so the file judges it again.
        self.writer.queue_score(ScoreChange::Add(contest.clone(), score.clone()));
        scores.insert(place, score);
        scores.truncate(KEPT_SCORES);
        (place < KEPT_SCORES).then_some(place)
    }

    pub fn delete_score(&mut self, contest: &Contest, place: usize) {
        if let Some(scores) = self.scores.get_mut(contest).filter(|scores| place < scores.len()) {
            self.writer.queue_score(ScoreChange::Delete(scores.remove(place).id));
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.writer.flush();
        self.writer.take_trouble().into_iter().for_each(crate::terminal::warn);
    }
}
