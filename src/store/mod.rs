//! What players keep: each game's saved values, and the best scores.
//!
//! All of it is read into memory at launch. Changes go to a second thread, so no frame waits for
//! the disk.

mod database;
mod scores;
mod shelf;
mod writer;

pub use scores::{Contest, KEPT_SCORES, Score};
pub use shelf::{KeptRun, Shelf, new_id};
pub use writer::Writer;

use crate::replay;
use crate::run::{Recording, Run};
use crate::world::Saves;
use database::Database;
use std::collections::BTreeMap;
use std::path::Path;
use writer::Change;

/// The default one keeps nothing beyond the program's end.
#[derive(Default)]
pub struct Store {
    saves: BTreeMap<String, Saves>,
    scores: BTreeMap<Contest, Vec<Score>>,
    /// Oldest first.
    runs: Vec<KeptRun>,
    writer: Writer,
}

impl Store {
    /// Also gives a notice, where a damaged file was set aside or no file can be made. It fails
    /// where there is a file that can't be read.
    pub fn open(folder: &Path) -> Result<(Store, Option<String>), String> {
        let (database, contents, notice) = match Database::open(folder) {
            Err(why) if !folder.join(database::FILE).exists() => return Ok(Store::unsaved(why)),
            opened => opened?,
        };
        let mut store = Store {
            saves: BTreeMap::new(),
            scores: BTreeMap::new(),
            runs: contents.runs,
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

    /// One that lasts only as long as the program, and the notice that says why.
    pub fn unsaved(why: String) -> (Store, Option<String>) {
        (Store::default(), Some(format!("The arcade can't save. {why}")))
    }

    pub fn writer(&self) -> &Writer {
        &self.writer
    }

    pub fn saves(&self, game: &str) -> Saves {
        self.saves.get(game).cloned().unwrap_or_default()
    }

    /// Takes what the run has saved since this was last called.
    pub fn keep_saves_of(&mut self, run: &Run) {
        let game = &run.recipe().files.id;
        for change in run.take_save_changes() {
            self.writer.queue_save(game, change.clone());
            self.saves.entry(game.into()).or_default().apply(change);
        }
    }

    /// Best first.
    pub fn scores(&self, contest: &Contest) -> &[Score] {
        self.scores.get(contest).map_or(&[], Vec::as_slice)
    }

    /// Keeps the score and the replay of a run that has ended. Gives its place, from 0, if it is among
    /// the best.
    pub fn keep_finished(&mut self, run: &Run) -> Option<usize> {
        let id = new_id();
        let place =
            Score::of(run, id).and_then(|score| self.add_score(&Contest::entered_by(run), score));
        if !run.is_guest() && !run.recipe().demo {
            self.keep_run(KeptRun::of(run, id, Shelf::Finished), &run.recording());
        }
        place
    }

    /// A game's latest runs on one shelf, newest first.
    pub fn runs(&self, game: &str, shelf: Shelf) -> Vec<&KeptRun> {
        let runs =
            self.runs.iter().rev().filter(|run| run.contest.game == game && run.shelf == shelf);
        runs.take(shelf.room()).collect()
    }

    /// One with the same id is replaced.
    pub fn keep_run(&mut self, run: KeptRun, recording: &Recording) {
        // To go on with a run, its latest segment is enough.
        let packed = replay::pack(recording).or_else(|_| replay::pack(&recording.latest_segment()));
        match packed {
            Ok(packed) => {
                self.runs.retain(|other| other.id != run.id);
                self.runs.push(run.clone());
                self.writer.queue(Change::KeepRun(run, packed));
            }
            Err(why) => self.writer.complain(format!("This run can't be kept: {why}")),
        }
    }

    pub fn delete_run(&mut self, id: i64) {
        self.runs.retain(|run| run.id != id);
        self.writer.queue(Change::DeleteRun(id));
    }

    /// A kept run as a replay file. This waits for the disk.
    pub fn replay(&self, id: i64) -> Result<Vec<u8>, String> {
        self.writer.read_replay(id)
    }

    fn add_score(&mut self, contest: &Contest, score: Score) -> Option<usize> {
        let scores = self.scores.entry(contest.clone()).or_default();
        let place = scores.iter().take_while(|other| !score.beats(other)).count();
        // Another arcade may have deleted scores since, so the file judges it again.
        self.writer.queue(Change::AddScore(contest.clone(), score.clone()));
        scores.insert(place, score);
        scores.truncate(KEPT_SCORES);
        (place < KEPT_SCORES).then_some(place)
    }

    pub fn delete_score(&mut self, contest: &Contest, place: usize) {
        if let Some(scores) = self.scores.get_mut(contest).filter(|scores| place < scores.len()) {
            self.writer.queue(Change::DeleteScore(scores.remove(place).id));
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.writer.flush();
        self.writer.take_trouble().into_iter().for_each(crate::terminal::warn);
    }
}
