//! The thread that takes changes to the disk.

use super::database::Database;
use super::scores::ScoreChange;
use crate::world::SaveChange;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Well within the second that a write may take to reach the disk.
const PAUSE: Duration = Duration::from_millis(250);

/// Changes that are not yet on disk. Of a value saved many times, only the last is.
#[derive(Default)]
pub struct Batch {
    pub saves: BTreeMap<(String, String), Option<Arc<[u8]>>>,
    pub scores: Vec<ScoreChange>,
}

#[derive(Default)]
struct Shared {
    queued: Mutex<Batch>,
    disk: Mutex<Disk>,
    trouble: Mutex<Option<String>>,
}

#[derive(Default)]
struct Disk {
    database: Option<Database>,
    /// Left over while writing fails, and tried again.
    unwritten: Batch,
    is_failing: bool,
}

#[derive(Clone, Default)]
pub struct Writer(Arc<Shared>);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    pub(super) fn start(database: Database) -> Writer {
        let writer = Writer::default();
        lock(&writer.0.disk).database = Some(database);
        let shared = Arc::downgrade(&writer.0);
        std::thread::spawn(move || {
            while shared.upgrade().map(|shared| Writer(shared).flush()).is_some() {
                std::thread::sleep(PAUSE);
            }
        });
        writer
    }

    pub(super) fn queue_save(&self, game: &str, (key, value): SaveChange) {
        lock(&self.0.queued).saves.insert((game.into(), key), value);
    }

    pub(super) fn queue_score(&self, change: ScoreChange) {
        lock(&self.0.queued).scores.push(change);
    }

    /// Writes all that is queued, and waits for it. Any thread may call this.
    pub fn flush(&self) {
        let Disk { database: Some(database), unwritten, is_failing } = &mut *lock(&self.0.disk)
        else {
            return;
        };
        let queued = std::mem::take(&mut *lock(&self.0.queued));
        unwritten.saves.extend(queued.saves);
        unwritten.scores.extend(queued.scores);
        if unwritten.saves.is_empty() && unwritten.scores.is_empty() {
            return;
        }
        match database.write(unwritten) {
            Ok(()) => (*unwritten, *is_failing, *lock(&self.0.trouble)) = Default::default(),
            Err(why) if !*is_failing => (*is_failing, *lock(&self.0.trouble)) = (true, Some(why)),
            Err(_) => {}
        }
    }

    /// Why writing has begun to fail, once for each time that it does.
    pub fn take_trouble(&self) -> Option<String> {
        lock(&self.0.trouble).take()
    }
}
