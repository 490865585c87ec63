//! The SQLite file. docs/architecture.md describes its format.

use super::scores::ScoreChange;
use super::writer::Batch;
use super::{Contest, KEPT_SCORES, Score};
use crate::world::SaveChange;
use rusqlite::{Connection, ErrorCode, Row, TransactionBehavior, params};
use std::path::{Path, PathBuf};

const FILE: &str = "arcade.db";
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
    ) STRICT;";
const RANKING: &str = "ORDER BY time NULLS LAST, points DESC, id";

pub struct Database {
    connection: Connection,
    path: PathBuf,
}

pub struct Contents {
    pub saves: Vec<(String, SaveChange)>,
    /// Best first.
    pub scores: Vec<(Contest, Score)>,
}

enum Refusal {
    Newer(i64),
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Refusal {
        Refusal::Sqlite(error)
    }
}

impl Database {
    /// Also gives a notice, where a damaged file was set aside.
    pub fn open(folder: &Path) -> Result<(Database, Contents, Option<String>), String> {
        let path = folder.join(FILE);
        let about_file = |why: String| format!("{}: {why}", path.display());
        std::fs::create_dir_all(folder)
            .map_err(|error| format!("{}: {error}", folder.display()))?;
        let (mut opened, mut notice) = (connect(&path), None);
        if let Err(Refusal::Sqlite(error)) = &opened
            && let Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) =
                error.sqlite_error_code()
        {
            let kept = set_aside(folder)
                .map_err(|error| about_file(format!("it is damaged, and {error}")))?;
            notice = Some(about_file(format!("it was damaged, and is now kept as {kept}")));
            opened = connect(&path);
        }
        match opened {
            Ok((connection, contents)) => Ok((Database { connection, path }, contents, notice)),
            Err(Refusal::Sqlite(error)) => Err(about_file(error.to_string())),
            Err(Refusal::Newer(version)) => Err(about_file(format!(
                "a newer arcade wrote it (format {version}, and this one reads {VERSION})"
            ))),
        }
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
        for change in &batch.scores {
            match change {
                ScoreChange::Add(contest, score) => add_score(&transaction, contest, score),
                ScoreChange::Delete(id) => {
                    transaction.execute("DELETE FROM scores WHERE id = ?", [id])
                }
            }?;
        }
        transaction.commit()
    }
}

fn connect(path: &Path) -> Result<(Connection, Contents), Refusal> {
    let mut connection = Connection::open(path)?;
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > VERSION {
        return Err(Refusal::Newer(version));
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

/// Gives the file's new name.
fn set_aside(folder: &Path) -> std::io::Result<String> {
    let mut names = (1..).map(|number| format!("{FILE}.damaged-{number}"));
    let name = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
    std::fs::rename(folder.join(FILE), folder.join(&name)).map(|()| name)
}
