//! The SQLite file. docs/architecture.md describes its format.

use super::writer::{Batch, Change};
use super::{Contest, KEPT_SCORES, KeptRun, Score, Shelf};
use crate::terminal::at;
use crate::world::SaveChange;
use rusqlite::types::{FromSql, FromSqlResult, ValueRef};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, TransactionBehavior, params};
use std::fs::File;
use std::path::{Path, PathBuf};

pub const FILE: &str = "arcade.db";
const LOCK: &str = "arcade.lock";
const VERSION: i64 = 1;
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS saves (
        game TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL,
        PRIMARY KEY (game, key)
    ) STRICT;
    CREATE TABLE IF NOT EXISTS scores (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL, mode TEXT NOT NULL, mods TEXT NOT NULL, options TEXT NOT NULL,
        points REAL NOT NULL, time REAL, won INTEGER NOT NULL, seed INTEGER NOT NULL, date TEXT NOT NULL
    ) STRICT;
    CREATE TABLE IF NOT EXISTS runs (
        id INTEGER PRIMARY KEY, kept INTEGER NOT NULL, shelf TEXT NOT NULL,
        game TEXT NOT NULL, mode TEXT NOT NULL, mods TEXT NOT NULL, options TEXT NOT NULL,
        points REAL NOT NULL, ticks INTEGER NOT NULL, date TEXT NOT NULL, replay BLOB NOT NULL
    ) STRICT;";
pub const GONE: &str = "that run is no longer kept";
const RANKING: &str = "ORDER BY time NULLS LAST, points DESC, id";

pub struct Database {
    connection: Connection,
    path: PathBuf,
}

pub struct Contents {
    pub saves: Vec<(String, SaveChange)>,
    /// Best first.
    pub scores: Vec<(Contest, Score)>,
    /// Oldest first.
    pub runs: Vec<KeptRun>,
}

enum Refusal {
    Newer(i64),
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

impl Database {
    /// Also gives a notice, where a damaged file was set aside.
    pub fn open(folder: &Path) -> Result<(Database, Contents, Option<String>), String> {
        let path = folder.join(FILE);
        std::fs::create_dir_all(folder).map_err(at(folder))?;
        // Or one arcade could set aside the new file that another has just made. In a folder where
        // no lock can be made, nothing can be set aside either.
        let _turn = File::create(folder.join(LOCK)).and_then(|file| file.lock().map(|()| file));
        let (mut opened, mut notice) = (connect(&path), None);
        if let Err(Refusal::Damaged) = opened {
            let kept = set_aside(folder)
                .map_err(|error| at(&path)(format!("it is damaged, and {error}")))?;
            notice = Some(at(&path)(format!("it was damaged, and is now kept as {kept}")));
            opened = connect(&path);
        }
        let why = match opened {
            Ok((connection, contents)) => {
                return Ok((Database { connection, path }, contents, notice));
            }
            Err(Refusal::Damaged) => "it is damaged".into(),
            Err(Refusal::OutOfReach(error)) => error.to_string(),
            Err(Refusal::Newer(version)) => {
                format!("a newer arcade wrote it (format {version}, and this one reads {VERSION})")
            }
        };
        Err(at(&path)(why))
    }

    pub fn read_replay(&self, id: i64) -> Result<Vec<u8>, String> {
        let found =
            self.connection
                .query_row("SELECT replay FROM runs WHERE id = ?", [id], |row| row.get(0));
        found.optional().map_err(at(&self.path))?.ok_or(GONE.into())
    }

    pub fn write(&mut self, batch: &Batch) -> Result<(), String> {
        self.commit(batch)
            .map_err(|error| format!("can't save to {}: {error}", self.path.display()))
    }

    fn commit(&mut self, batch: &Batch) -> rusqlite::Result<()> {
        // One that read first would fail at once on a busy file, without waiting.
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for ((game, key), value) in &batch.saves {
            match value {
                Some(value) => transaction
                    .execute("REPLACE INTO saves VALUES (?, ?, ?)", params![game, key, value]),
                None => {
                    transaction.execute("DELETE FROM saves WHERE game = ? AND key = ?", [game, key])
                }
            }?;
        }
        for change in &batch.changes {
            match change {
                Change::AddScore(contest, score) => add_score(&transaction, contest, score),
                Change::DeleteScore(id) => {
                    transaction.execute("DELETE FROM scores WHERE id = ?", [id])
                }
                Change::KeepRun(run, packed) => keep_run(&transaction, run, &packed.seal()),
                Change::DeleteRun(id) => transaction.execute("DELETE FROM runs WHERE id = ?", [id]),
            }?;
        }
        transaction.commit()
    }
}

fn connect(path: &Path) -> Result<(Connection, Contents), Refusal> {
    let mut connection = Connection::open(path).map_err(Refusal::OutOfReach)?;
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > VERSION {
        return Err(Refusal::Newer(version));
    }
    // SQLite notices damage only in the pages that it visits, and may write over good data before then.
    if connection.query_one("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Err(Refusal::Damaged);
    }
    if version < VERSION {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute_batch(SCHEMA)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
        transaction.commit()?;
    }
    let save = |row: &Row| Ok((row.get(0)?, (row.get(1)?, Some(row.get::<_, Vec<u8>>(2)?.into()))));
    let contents = Contents {
        saves: rows(&connection, "SELECT game, key, value FROM saves", save)?,
        scores: rows(&connection, &format!("SELECT * FROM scores {RANKING}"), read_score)?,
        runs: rows(
            &connection,
            "SELECT id, shelf, game, mode, mods, options, points, ticks, date FROM runs ORDER BY kept",
            read_run,
        )?,
    };
    Ok((connection, contents))
}

fn rows<T>(
    connection: &Connection,
    query: &str,
    read: impl Fn(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    connection.prepare(query)?.query_map([], read)?.collect()
}

fn read_score(row: &Row) -> rusqlite::Result<(Contest, Score)> {
    let (id, game, mode, mods, options, points, time, won, seed, date) = row.try_into()?;
    Ok((Contest { game, mode, mods, options }, Score { id, points, time, won, seed, date }))
}

fn add_score(connection: &Connection, contest: &Contest, score: &Score) -> rusqlite::Result<usize> {
    let (Contest { game, mode, mods, options }, Score { id, points, time, won, seed, date }) =
        (contest, score);
    let row = params![id, game, mode, mods, options, points, time, won, seed, date];
    connection.execute("REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;
    let rivals = "SELECT id FROM scores WHERE (game, mode, mods, options) = (?, ?, ?, ?)";
    let trim = format!(
        "DELETE FROM scores WHERE id IN ({rivals} {RANKING} LIMIT -1 OFFSET {KEPT_SCORES})"
    );
    connection.execute(&trim, [game, mode, mods, options])
}

impl FromSql for Shelf {
    fn column_result(value: ValueRef) -> FromSqlResult<Shelf> {
        let name = value.as_str()?;
        Ok(Shelf::ALL.into_iter().find(|shelf| shelf.name() == name).unwrap_or(Shelf::Finished))
    }
}

fn read_run(row: &Row) -> rusqlite::Result<KeptRun> {
    let (id, shelf, game, mode, mods, options, points, ticks, date) = row.try_into()?;
    Ok(KeptRun { id, shelf, contest: Contest { game, mode, mods, options }, points, ticks, date })
}

fn keep_run(connection: &Connection, run: &KeptRun, replay: &[u8]) -> rusqlite::Result<usize> {
    let KeptRun { id, shelf, contest: Contest { game, mode, mods, options }, points, ticks, date } =
        run;
    let row = params![id, shelf.name(), game, mode, mods, options, points, ticks, date, replay];
    let latest = "(SELECT coalesce(max(kept), 0) + 1 FROM runs)";
    connection.execute(
        &format!("REPLACE INTO runs VALUES (?, {latest}, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
        row,
    )?;
    let old =
        "SELECT id FROM runs WHERE (game, shelf) = (?, ?) ORDER BY kept DESC LIMIT -1 OFFSET ?";
    let trim =
        format!("DELETE FROM runs WHERE id IN ({old}) AND id NOT IN (SELECT id FROM scores)");
    connection.execute(&trim, params![game, shelf.name(), shelf.room() as i64])
}

/// Gives the file's new name.
fn set_aside(folder: &Path) -> std::io::Result<String> {
    let mut names = (1..).map(|number| format!("{FILE}.damaged-{number}"));
    let name = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
    std::fs::rename(folder.join(FILE), folder.join(&name)).map(|()| name)
}
