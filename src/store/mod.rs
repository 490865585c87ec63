//! What players keep: each game's saved values, the best scores, the history of their results, their
//! names, and runs to continue or watch.
//!
//! All but the runs' recordings is held in memory. Changes go to the `Writer`, so no frame waits for
//! the disk.

mod change;
mod claim;
mod database;
mod history;
mod player;
mod players;
mod scoreboard;
mod shelf;
mod upgrade;
mod writer;

pub use crate::clock::new_id;
pub use crate::scores::{Contest, KEPT_SCORES, Score};
pub(crate) use change::Stored;
pub(crate) use claim::Claim;
pub(crate) use player::Player;
pub(crate) use shelf::Listed;
pub use shelf::{KeptRun, Shelf};
pub use writer::Writer;

use crate::format;
use crate::replay::{self, Packer, Parcel};
use crate::run::{Recording, Run};
use crate::scores::{PastRun, Referee, Ruling, ScoreTable, Splits};
use crate::script::Seats;
use crate::value::{Item, Scalar};
use crate::workers::{Task, Workers};
use crate::world::Saves;
use change::{Change, Contents};
use database::Database;
use scoreboard::Scoreboard;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The default one keeps nothing beyond the program's end.
#[derive(Default)]
pub struct Store {
    folder: Option<PathBuf>,
    saves: BTreeMap<String, Saves>,
    scores: Scoreboard,
    /// Oldest first.
    runs: Vec<Listed>,
    /// By a run's id. A best score's stay here when its run has left the list.
    splits: BTreeMap<i64, Splits>,
    /// By id, and so oldest first.
    history: BTreeMap<i64, PastRun>,
    players: Vec<Player>,
    writer: Writer,
}

impl Store {
    /// Also gives a notice, where the file was damaged or none can be made. It fails where there is a
    /// file that can't be read. Changes reach the disk only when the writer is flushed.
    pub(crate) fn load(folder: &Path) -> Result<(Store, Option<String>), String> {
        let mut database = Database::in_folder(folder);
        let (contents, notice) = match database.load() {
            Err(why) if !Store::exists_in(folder) => return Ok(Store::unsaved(why)),
            loaded => loaded?,
        };
        let mut store = Store::default();
        (store.folder, store.writer) = (Some(folder.into()), Writer::new(database));
        store.adopt(contents);
        Ok((store, notice))
    }

    /// The same, with a thread that does the flushing.
    pub fn open(folder: &Path) -> Result<(Store, Option<String>), String> {
        let (store, notice) = Store::load(folder)?;
        Workers::THREADS.start(store.writer.keep_flushing());
        Ok((store, notice))
    }

    pub(crate) fn exists_in(folder: &Path) -> bool {
        folder.join(database::FILE).exists()
    }

    /// One that lasts only as long as the program, and the notice that says why.
    pub fn unsaved(why: String) -> (Store, Option<String>) {
        (Store::default(), Some(format!("The arcade can't save. {why}")))
    }

    pub fn writer(&self) -> &Writer {
        &self.writer
    }

    /// Takes in whatever another arcade, or a sync tool, has done to the file.
    pub(crate) fn take_news(&mut self) {
        if let Some(contents) = self.writer.take_news() {
            self.adopt(contents);
        }
    }

    fn adopt(&mut self, contents: Contents) {
        (self.saves, self.scores, self.runs) =
            (BTreeMap::new(), Scoreboard::default(), contents.runs);
        for (game, change) in contents.saves {
            self.saves.entry(game).or_default().apply(change);
        }
        self.splits = self.runs.iter().map(|it| (it.run.id, it.splits.clone())).collect();
        self.history = contents.history.into_iter().map(|run| (run.id, run)).collect();
        self.players = contents.players;
        self.adopt_scores(contents.scores);
    }
}

/// Saved values.
impl Store {
    pub fn saves(&self, game: &str) -> Saves {
        self.saves.get(game).cloned().unwrap_or_default()
    }

    pub(crate) fn saved_number(&self, game: &str, key: &str) -> Option<f64> {
        let value = format::decode_value(&self.saves.get(game)?.get(key)?)?;
        match value.tables.first()?.get(&Scalar::Int(1))? {
            Item::Scalar(scalar) => scalar.number().filter(|number| number.is_finite()),
            _ => None,
        }
    }

    /// Takes what the run has saved since this was last called.
    pub fn keep_saves_of(&mut self, run: &Run) {
        let game = &run.recipe().files.id;
        for change in run.take_save_changes() {
            self.writer.queue_save(game, change.clone());
            self.saves.entry(game.into()).or_default().apply(change);
        }
    }
}

/// What the menu remembers. It is kept as saved values are, under a name that no game can have.
impl Store {
    const MENU: &str = "/menu";

    pub(crate) fn remembered(&self) -> Saves {
        self.saves(Store::MENU)
    }

    pub(crate) fn remember(&mut self, key: &str, value: Vec<u8>) {
        let change = (key.to_owned(), Some(value.into()));
        if self.remembered().get(key) != change.1 {
            self.writer.queue_save(Store::MENU, change.clone());
            self.saves.entry(Store::MENU.into()).or_default().apply(change);
        }
    }
}

/// Scores.
impl Store {
    /// Best first, whatever rules they were made under.
    pub fn scores(&self, contest: &Contest) -> &[Score] {
        self.scores.of_contest(contest)
    }

    pub(crate) fn has_scores(&self, game: &str) -> bool {
        self.scores.has_any_of(game)
    }

    /// Those of a score, or of a kept run.
    pub(crate) fn splits(&self, id: i64) -> Splits {
        self.splits.get(&id).cloned().unwrap_or_default()
    }

    /// Best first, as the player sees them.
    pub(crate) fn table(&self, table: &ScoreTable) -> Vec<&Score> {
        self.scores.of_table(table)
    }

    pub(crate) fn has_scores_under_other_rules(&self, table: &ScoreTable) -> bool {
        self.scores.has_any_under_other_rules(table)
    }

    pub(crate) fn tables(&self) -> Vec<ScoreTable> {
        self.scores.tables()
    }

    /// Keeps the score and the replay of a run that has ended. Gives its place, from 0, if it is among
    /// the best.
    pub fn keep_finished(&mut self, run: &Run) -> Option<usize> {
        let is_own = !run.is_guest() && !run.recipe().demo;
        let ruling =
            Referee::default().rule(run, new_id(), &Seats::default()).filter(|_| is_own)?;
        self.keep_result(run, &ruling, Splits::default(), &mut Packer::default());
        self.place_of(&ruling)
    }

    pub(crate) fn keep_result(
        &mut self,
        run: &Run,
        ruling: &Ruling,
        splits: Splits,
        packer: &mut Packer,
    ) {
        let Ruling { score, table, .. } = ruling;
        let mut changes = Vec::new();
        // This may be called again, once the run has played out its ending.
        let is_new = self.runs.iter().all(|listed| listed.run.id != score.id);
        if is_new && !ruling.is_practice {
            changes.push(self.add_to_history(ruling.past_run(run.ticks())));
        }
        if is_new && ruling.is_ranked {
            self.scores.add(table.contest.clone(), score.clone(), table.rules.clone());
            changes.push(Change::AddScore(
                table.contest.clone(),
                score.clone(),
                table.rules.clone(),
            ));
        }
        let kept = KeptRun { points: score.points, ..KeptRun::of(run, score.id, Shelf::Finished) };
        let listed = Listed { run: kept, time: score.time, effort: 0, splits };
        changes.push(self.list(listed, packer.pack(&run.recording())));
        self.writer.queue(changes);
    }

    /// Where a result stands in its table, from 0.
    pub(crate) fn place_of(&self, ruling: &Ruling) -> Option<usize> {
        self.table(&ruling.table).iter().position(|score| score.id == ruling.score.id)
    }

    pub fn delete_score(&mut self, contest: &Contest, place: usize) {
        if let Some(score) = self.scores(contest).get(place) {
            self.delete_score_with_id(score.id);
        }
    }

    pub(crate) fn delete_score_with_id(&mut self, id: i64) {
        self.scores.delete(id);
        self.history.remove(&id);
        self.writer.queue([Change::DeleteScore(id)]);
    }
}

/// Kept runs.
impl Store {
    /// A game's latest runs on one shelf, newest first.
    pub fn runs(&self, game: &str, shelf: Shelf) -> Vec<&KeptRun> {
        self.listed(game, shelf).into_iter().map(|listed| &listed.run).collect()
    }

    pub(crate) fn listed(&self, game: &str, shelf: Shelf) -> Vec<&Listed> {
        let on_shelf =
            |listed: &&Listed| listed.run.contest.game == game && listed.run.shelf == shelf;
        let mut runs = Vec::from_iter(self.runs.iter().filter(on_shelf));
        let overflow =
            shelf.overflow(runs.iter().map(|listed| (listed.run.id, listed.effort)).collect());
        runs.retain(|listed| !overflow.contains(&listed.run.id));
        runs.reverse();
        runs
    }

    /// One with the same id is replaced.
    pub fn keep_run(&mut self, run: KeptRun, recording: &Recording) {
        self.keep_parcel(run, recording, Splits::default(), Packer::default().pack(recording));
    }

    /// A round that was played online goes among the latest runs, and earns no score.
    pub(crate) fn keep_match(&mut self, run: &Run, id: i64) {
        self.keep_run(KeptRun::of(run, id, Shelf::Finished), &run.recording());
    }

    pub(crate) fn keep_parcel(
        &mut self,
        run: KeptRun,
        recording: &Recording,
        splits: Splits,
        parcel: Parcel,
    ) {
        let change =
            self.list(Listed { run, time: None, effort: shelf::effort(recording), splits }, parcel);
        self.writer.queue([change]);
    }

    /// Puts a run in the list, in place of those that make way for it. Gives the change for the file.
    fn list(&mut self, listed: Listed, parcel: Parcel) -> Change {
        let KeptRun { id, shelf, contest, .. } = &listed.run;
        self.runs.retain(|other| other.run.id != *id);
        self.runs.push(listed.clone());
        self.splits.insert(*id, listed.splits.clone());
        let staying =
            Vec::from_iter(self.listed(&contest.game, *shelf).iter().map(|other| other.run.id));
        self.runs.retain(|Listed { run, .. }| {
            (&run.contest.game, run.shelf) != (&contest.game, *shelf) || staying.contains(&run.id)
        });
        Change::KeepRun(listed, parcel)
    }

    pub fn delete_run(&mut self, id: i64) {
        self.runs.retain(|listed| listed.run.id != id);
        self.writer.queue([Change::DeleteRun(id)]);
    }

    /// Starts reading a kept run.
    pub(crate) fn fetch(&self, id: i64, workers: Workers) -> Task<Result<Stored, String>> {
        let writer = self.writer.clone();
        workers.start(move || writer.read_run(id))
    }

    /// The same for a suspended run that is to be continued, which only one arcade may do at a time.
    pub(crate) fn fetch_and_claim(
        &self,
        id: i64,
        workers: Workers,
    ) -> Task<Result<(Stored, Claim), String>> {
        let (writer, folder) = (self.writer.clone(), self.folder.clone());
        workers.start(move || {
            // This arcade may itself have had the run a moment ago.
            writer.flush();
            let claim =
                claim(folder.as_deref(), id).ok_or("That run is being played in another window")?;
            Ok((writer.read_run(id)?, claim))
        })
    }

    /// For a new run, which no other arcade knows of yet.
    pub(crate) fn claim(&self, id: i64) -> Claim {
        claim(self.folder.as_deref(), id).unwrap_or_default()
    }

    /// Lets other arcades have the run, once all that is queued is on disk.
    pub(crate) fn release(&self, claim: Claim) {
        self.writer.release(claim);
    }

    /// A kept run as a replay file. This waits for the disk.
    pub fn replay(&self, id: i64) -> Result<Vec<u8>, String> {
        match self.writer.read_run(id)? {
            Stored::Replay(sealed) => Ok(sealed),
            parcel => Ok(replay::pack(&parcel.unpack()?.recording)?.seal()),
        }
    }
}

fn claim(folder: Option<&Path>, id: i64) -> Option<Claim> {
    folder.map_or(Some(Claim::default()), |folder| Claim::take(folder, id))
}

impl Drop for Store {
    fn drop(&mut self) {
        self.writer.flush();
        if let Some(trouble) = self.writer.take_trouble() {
            crate::terminal::warn(trouble);
        }
    }
}
