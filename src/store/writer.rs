//! Taking changes to the disk, and bringing back those that others have made. No frame waits for it.

use super::change::{Batch, Change, Contents, Stored};
use super::claim::Claim;
use super::database::{Database, GONE};
use crate::scores::Score;
use crate::world::SaveChange;
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

/// Well within the second that a write may take to reach the disk.
const PAUSE: Duration = Duration::from_millis(250);
/// How many of its latest scores an arcade can put back into a file that lacks them.
const MOST_EARNED: usize = 20;

/// Any thread may use it.
#[derive(Clone, Default)]
pub struct Writer(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// Locked only for a moment, and so the one that a frame may touch.
    mailbox: Mutex<Mailbox>,
    /// Locked while the disk is at work.
    disk: Mutex<Disk>,
}

#[derive(Default)]
struct Mailbox {
    queued: Batch,
    /// What the file holds since another program changed it.
    news: Option<Contents>,
    /// A change was queued after the news was read, so it must be read again.
    is_news_wanted: bool,
    trouble: Option<String>,
}

#[derive(Default)]
struct Disk {
    /// With none, nothing outlasts the program.
    database: Option<Database>,
    /// Left over while writing fails, and tried again.
    unwritten: Batch,
    is_failing: bool,
    /// This arcade's latest scores, each with its run and its place in the history.
    earned: VecDeque<(i64, Vec<Change>)>,
}

impl Writer {
    pub(super) fn new(database: Database) -> Writer {
        let writer = Writer::default();
        writer.0.disk.lock().database = Some(database);
        writer
    }

    /// Flushes four times a second, for as long as there is a store.
    pub(super) fn keep_flushing(&self) -> impl FnOnce() + Send + use<> {
        let shared = Arc::downgrade(&self.0);
        move || {
            while let Some(writer) = shared.upgrade().map(Writer) {
                writer.flush();
                drop(writer);
                std::thread::sleep(PAUSE);
            }
        }
    }

    fn add_to_queue(&self, add: impl FnOnce(&mut Batch)) {
        let mut mailbox = self.0.mailbox.lock();
        add(&mut mailbox.queued);
        mailbox.is_news_wanted |= mailbox.news.take().is_some();
    }

    pub(super) fn queue_save(&self, game: &str, (key, value): SaveChange) {
        self.add_to_queue(|batch| drop(batch.saves.insert((game.into(), key), value)));
    }

    /// They reach the file together.
    pub(super) fn queue(&self, changes: impl IntoIterator<Item = Change>) {
        self.add_to_queue(|batch| {
            for change in changes {
                batch.add(change);
            }
        });
    }

    pub(super) fn release(&self, claim: Claim) {
        self.0.mailbox.lock().queued.claims.push(claim);
    }

    /// Writes all that is queued, and waits for it.
    pub fn flush(&self) {
        let mut disk = self.0.disk.lock();
        let is_news_wanted = {
            let mut mailbox = self.0.mailbox.lock();
            disk.unwritten.append(std::mem::take(&mut mailbox.queued));
            std::mem::take(&mut mailbox.is_news_wanted)
        };
        let has_changes = !disk.unwritten.is_empty();
        let result = disk.bring_up_to_date(is_news_wanted);
        disk.unwritten.claims.clear();

        let mut mailbox = self.0.mailbox.lock();
        match result {
            Ok((news, notice)) => {
                disk.is_failing = false;
                mailbox.trouble = notice.or(mailbox.trouble.take());
                match news {
                    Some(contents) if mailbox.queued.is_empty() => mailbox.news = Some(contents),
                    Some(_) => mailbox.is_news_wanted = true,
                    None => {}
                }
            }
            Err(why) if has_changes && !disk.is_failing => {
                disk.is_failing = true;
                mailbox.trouble = Some(format!("can't save to {why}"));
            }
            Err(_) => {}
        }
    }

    /// This waits for the disk.
    pub(super) fn read_run(&self, id: i64) -> Result<Stored, String> {
        self.flush();
        let disk = self.0.disk.lock();
        // Where nothing can be written, a run is still good until the program ends.
        match (disk.unwritten.parcel_of(id), &disk.database) {
            (Some(parcel), _) => Ok(Stored::Parcel(parcel.clone())),
            (None, Some(database)) => database.read_run(id),
            (None, None) => Err(GONE.into()),
        }
    }

    pub(super) fn take_news(&self) -> Option<Contents> {
        self.0.mailbox.lock().news.take()
    }

    /// Why writing has begun to fail, once for each time that it does; or that the file was damaged.
    pub fn take_trouble(&self) -> Option<String> {
        self.0.mailbox.lock().trouble.take()
    }
}

impl Disk {
    /// Gives the file's contents if another program has changed them, and a notice if it was damaged.
    fn bring_up_to_date(
        &mut self,
        is_news_wanted: bool,
    ) -> Result<(Option<Contents>, Option<String>), String> {
        let Some(database) = &mut self.database else { return Ok((None, None)) };
        let (mut news, mut notice) = (None, None);
        if is_news_wanted || database.has_changed() {
            let (contents, damage) = database.load()?;
            // A file from elsewhere knows nothing of what was earned here.
            let is_lacking = |id: i64| {
                contents.scores.iter().all(|(_, score, _)| score.id != id)
                    && contents.runs.iter().all(|listed| listed.run.id != id)
            };
            let lacking = self.earned.iter().filter(|(id, _)| is_lacking(*id));
            self.unwritten.changes.splice(..0, lacking.flat_map(|(_, changes)| changes.clone()));
            (news, notice) = (Some(contents), damage);
        }
        if !self.unwritten.is_empty() {
            database.write(&self.unwritten)?;
            if news.is_some() {
                news = Some(database.load()?.0);
            }
            let written = std::mem::take(&mut self.unwritten);
            self.note_earned(written.changes);
        }
        Ok((news, notice))
    }

    fn note_earned(&mut self, written: Vec<Change>) {
        for change in &written {
            let (Change::AddScore(_, Score { id, .. }, _) | Change::DeleteScore(id)) = change
            else {
                continue;
            };
            self.earned.retain(|(other, _)| other != id);
            if let Change::AddScore(..) = change {
                let changes = written.iter().filter(|other| other.keeps(*id)).cloned();
                self.earned.push_front((*id, changes.collect()));
                self.earned.truncate(MOST_EARNED);
            }
        }
    }
}
