//! The file's tables, and the steps from each format to the next. docs/store.md describes them.

use rusqlite::{Connection, TransactionBehavior};

pub const VERSION: usize = STEPS.len();

/// A new file takes every step, so there is one way to each format. A step is never changed.
const STEPS: [&str; 2] = [
    "CREATE TABLE IF NOT EXISTS saves (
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
    ) STRICT;",
    "ALTER TABLE scores ADD COLUMN rules BLOB;
    ALTER TABLE runs ADD COLUMN time REAL;
    ALTER TABLE runs ADD COLUMN effort INTEGER;
    ALTER TABLE runs ADD COLUMN splits BLOB;
    CREATE TABLE history (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL, mode TEXT NOT NULL, mods TEXT NOT NULL, options TEXT NOT NULL,
        points REAL NOT NULL, time REAL, ticks INTEGER NOT NULL, date TEXT NOT NULL,
        name TEXT NOT NULL, rules BLOB NOT NULL
    ) STRICT;
    CREATE TABLE players (name TEXT PRIMARY KEY, seat INTEGER, options TEXT NOT NULL) STRICT;
    CREATE TABLE rules (digest BLOB PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE pieces (digest BLOB PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
    CREATE TABLE uses (run INTEGER, piece BLOB, PRIMARY KEY (run, piece)) STRICT, WITHOUT ROWID;
    CREATE INDEX users ON uses (piece);
    CREATE TRIGGER forget_uses AFTER DELETE ON runs BEGIN
        DELETE FROM uses WHERE run = old.id;
    END;
    CREATE TRIGGER forget_piece AFTER DELETE ON uses BEGIN
        DELETE FROM pieces
        WHERE digest = old.piece AND NOT EXISTS (SELECT 1 FROM uses WHERE piece = old.piece);
    END;",
];

/// Best first. `Score::beats` says the same.
pub const RANKING: &str = "ORDER BY time NULLS LAST, points DESC, id";

pub fn version(connection: &Connection) -> rusqlite::Result<usize> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(version.try_into().unwrap_or(0))
}

/// Brings an empty file, or one of an older format, up to date.
pub fn migrate(connection: &mut Connection) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another arcade may have done it while this one waited for its turn.
    for (step, reached) in STEPS.iter().zip(1i64..).skip(version(&transaction)?) {
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", reached)?;
    }
    transaction.commit()
}
