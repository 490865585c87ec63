//! The thread that takes changes to the disk.

use super::database::{Database, GONE};
use super::{Contest, KeptRun, Score};
use crate::replay::Packed;
use crate::world::SaveChange;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

/// Well within the second that a write may take to reach the disk.
const PAUSE: Duration = Duration::from_millis(250);

/// Changes that are not yet on disk. Of a value saved many times, only the last is.
#[derive(Default)]
pub struct Batch {
    pub saves: BTreeMap<(String, String), Option<Arc<[u8]>>>,
    pub changes: Vec<Change>,
}

impl Batch {
    fn add(&mut self, change: Change) {
        if let Change::KeepRun(run, _) = &change {
            self.changes
                .retain(|old| !matches!(old, Change::KeepRun(same, _) if same.id == run.id));
        }
        self.changes.push(change);
    }
}

pub enum Change {
    AddScore(Contest, Score),
    DeleteScore(i64),
    KeepRun(KeptRun, Packed),
    DeleteRun(i64),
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

impl Writer {
    pub(super) fn start(database: Database) -> Writer {
        let writer = Writer::default();
        writer.0.disk.lock().database = Some(database);
        let shared = Arc::downgrade(&writer.0);
        std::thread::spawn(move || {
            while shared.upgrade().map(|shared| Writer(shared).flush()).is_some() {
                std::thread::sleep(PAUSE);
            }
        });
        writer
    }

    pub(super) fn queue_save(&self, game: &str, (key, value): SaveChange) {
        self.0.queued.lock().saves.insert((game.into(), key), value);
    }

    pub(super) fn queue(&self, change: Change) {
        self.0.queued.lock().add(change);
    }

    pub(super) fn read_replay(&self, id: i64) -> Result<Vec<u8>, String> {
        self.flush();
        let disk = self.0.disk.lock();
        // Where nothing can be written, a run is still good until the program ends.
        let waiting = disk.unwritten.changes.iter().find_map(|change| match change {
            Change::KeepRun(run, packed) if run.id == id => Some(packed.seal()),
            _ => None,
        });
        match (waiting, &disk.database) {
            (Some(replay), _) => Ok(replay),
            (None, Some(database)) => database.read_replay(id),
            (None, None) => Err(GONE.into()),
        }
    }

    pub(super) fn complain(&self, trouble: String) {
        *self.0.trouble.lock() = Some(trouble);
    }

    /// Writes all that is queued, and waits for it. Any thread may call this.
    pub fn flush(&self) {
        let Disk { database, unwritten, is_failing } = &mut *self.0.disk.lock();
        let queued = std::mem::take(&mut *self.0.queued.lock());
        unwritten.saves.extend(queued.saves);
        queued.changes.into_iter().for_each(|change| unwritten.add(change));
        let Some(database) =
            database.as_mut().filter(|_| unwritten.saves.len() + unwritten.changes.len() > 0)
        else {
            return;
        };
        match database.write(unwritten) {
            Ok(()) => (*unwritten, *is_failing) = Default::default(),
            Err(why) if !*is_failing => (*is_failing, *self.0.trouble.lock()) = (true, Some(why)),
            Err(_) => {}
        }
    }

    /// Why writing has begun to fail, once for each time that it does.
    pub fn take_trouble(&self) -> Option<String> {
        self.0.trouble.lock().take()
    }
}
