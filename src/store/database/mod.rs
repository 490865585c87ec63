//! The SQLite file. docs/store.md describes its format.
//!
//! It is opened anew for each use. So it may be replaced or deleted in between, as by a sync tool.

mod columns;
mod pages;
mod read;
mod salvage;
mod schema;
mod write;

pub use read::GONE;

use super::change::{Batch, Contents, Stored};
use crate::terminal::at;
use rusqlite::{Connection, ErrorCode};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const FILE: &str = "arcade.db";
const LOCK: &str = "arcade.lock";
/// How long to wait while another program has the file locked.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// A file that changed more lately than this may look damaged only because it is still being copied in.
const SETTLING: Duration = Duration::from_secs(2);

/// A file's size, and when it was written.
type Stamp = (u64, SystemTime);

pub struct Database {
    folder: PathBuf,
    path: PathBuf,
    /// The file as this arcade last read or wrote it.
    known: Option<Stamp>,
}

enum Refusal {
    Newer(usize),
    Damaged,
    /// The file may be good, but is busy, forbidden or on a failing disk.
    OutOfReach(rusqlite::Error),
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Refusal {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Refusal::Damaged,
            // The queries are fixed, so a missing column or a value of the wrong type is damage too.
            Some(ErrorCode::Unknown) | None => Refusal::Damaged,
            Some(_) => Refusal::OutOfReach(error),
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Refusal::Damaged => f.write_str("it is damaged"),
            Refusal::OutOfReach(error) => error.fmt(f),
            Refusal::Newer(version) => {
                write!(
                    f,
                    "a newer arcade wrote it (format {version}, and this one reads {})",
                    schema::VERSION
                )
            }
        }
    }
}

impl Database {
    pub fn in_folder(folder: &Path) -> Database {
        Database { folder: folder.into(), path: folder.join(FILE), known: None }
    }

    /// Whether something other than this arcade has changed the file.
    pub fn has_changed(&self) -> bool {
        self.stamp() != self.known
    }

    fn stamp(&self) -> Option<Stamp> {
        let file = self.path.metadata().ok()?;
        Some((file.len(), file.modified().ok()?))
    }

    /// Checks the whole file and reads it. Also gives a notice, where it was damaged.
    pub fn load(&mut self) -> Result<(Contents, Option<String>), String> {
        std::fs::create_dir_all(&self.folder).map_err(at(&self.folder))?;
        // Or one arcade could set aside the new file that another has just made. In a folder where
        // no lock can be made, nothing can be set aside either.
        let _turn =
            File::create(self.folder.join(LOCK)).and_then(|file| file.lock().map(|()| file));
        let (mut read, mut notice) = (self.check_and_read(), None);
        if matches!(read, Err(Refusal::Damaged)) && !self.may_be_half_copied() {
            let replaced =
                salvage::replace(&self.path).map_err(|why| format!("it is damaged, and {why}"));
            notice = Some(at(&self.path)(replaced.map_err(at(&self.path))?));
            read = self.check_and_read();
        }
        Ok((read.map_err(at(&self.path))?, notice))
    }

    fn may_be_half_copied(&self) -> bool {
        let age = self.stamp().and_then(|(_, written)| written.elapsed().ok());
        self.known.is_some() && age.is_some_and(|age| age < SETTLING)
    }

    fn check_and_read(&mut self) -> Result<Contents, Refusal> {
        let mut connection = self.connect()?;
        // SQLite notices damage only in the pages that it visits, and may write over good data before then.
        if connection.query_one("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok"
        {
            return Err(Refusal::Damaged);
        }
        match schema::version(&connection)? {
            schema::VERSION => {}
            0 => schema::migrate(&mut connection)?,
            // One that can't be written can still be read as it is.
            _ => drop(schema::migrate(&mut connection)),
        }
        let stamp = self.stamp();
        let contents = read::contents(&connection)?;
        self.known = stamp;
        Ok(contents)
    }

    fn connect(&self) -> Result<Connection, Refusal> {
        let connection = Connection::open(&self.path).map_err(Refusal::OutOfReach)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        match schema::version(&connection)? {
            version if version > schema::VERSION => Err(Refusal::Newer(version)),
            _ => Ok(connection),
        }
    }

    pub fn read_run(&self, id: i64) -> Result<Stored, String> {
        let found = self.connect().and_then(|connection| Ok(read::run(&connection, id)?));
        Ok(found.map_err(at(&self.path))??)
    }

    pub fn write(&mut self, batch: &Batch) -> Result<(), String> {
        self.commit(batch).map_err(at(&self.path))
    }

    fn commit(&mut self, batch: &Batch) -> Result<(), Refusal> {
        let mut connection = self.connect()?;
        if schema::version(&connection)? < schema::VERSION {
            schema::migrate(&mut connection).map_err(Refusal::OutOfReach)?;
        }
        write::batch(&mut connection, batch).map_err(Refusal::OutOfReach)?;
        self.known = self.stamp();
        Ok(())
    }
}
