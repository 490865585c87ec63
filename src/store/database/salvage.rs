//! Carrying what can still be read of a damaged file over to a new one.

use super::columns::{self, StoredParcel};
use super::pages::{Pages, Record};
use super::{read, schema, write};
use crate::replay;
use rusqlite::types::Value::{self, Blob, Integer, Null, Text};
use rusqlite::{Connection, OpenFlags, params_from_iter};
use std::error::Error;
use std::path::{Path, PathBuf};

/// The tables that a player would miss, and what to call their rows.
const TABLES: [(&str, &str); 3] = [("scores", "score"), ("runs", "run"), ("saves", "saved value")];
/// The same for those that format 1 lacks.
const LATER_TABLES: [(&str, &str); 2] = [("history", "past result"), ("players", "player")];

/// Puts a sound file in the damaged one's place, and keeps that beside it. Gives what to tell the player.
pub fn replace(path: &Path) -> Result<String, Box<dyn Error>> {
    // Made apart, so that a crash meanwhile leaves the damaged file where it was.
    let new_path = path.with_extension("db.new");
    let _ = std::fs::remove_file(&new_path);
    let mut new = Connection::open(&new_path)?;
    schema::migrate(&mut new)?;
    let file = new.transaction()?;
    copy_rows(&std::fs::read(path)?, &file);
    drop_incomplete_runs(&file)?;
    let account = account(path, &file)?;
    file.commit()?;
    drop(new);

    let kept = unused_name(path);
    std::fs::rename(path, &kept)?;
    std::fs::rename(new_path, path)?;
    let name = kept.file_name().unwrap_or_default().display();
    Ok(format!("it was damaged, and is now kept as {name}. {account}"))
}

fn copy_rows(damaged: &[u8], file: &Connection) {
    let mut records = Vec::from_iter(Pages::of(damaged).records());
    // Where an old copy of a row has survived too, the newer replaces it.
    records.sort_by_key(|record| match record.columns[..] {
        [Null, Integer(kept), ..] => kept,
        _ => record.rowid,
    });
    for Record { rowid, mut columns } in records {
        let Some((table, width)) = table_of(&columns) else { continue };
        if columns[0] == Null {
            columns[0] = Integer(rowid);
        }
        columns.resize(width, Null);
        let insert = format!("REPLACE INTO {table} VALUES ({})", vec!["?"; width].join(", "));
        // The tables are strict, and so refuse a row that only looks like one of theirs.
        let _ = file.execute(&insert, params_from_iter(columns));
    }
}

/// The table that a row is from, by its columns, and how many that has today.
fn table_of(row: &[Value]) -> Option<(&'static str, usize)> {
    match row {
        [Text(_), Text(_), Blob(_)] => Some(("saves", 3)),
        [Text(_), Integer(_) | Null, Text(_)] => Some(("players", 3)),
        [Null, Text(_), _, _, _, _, _, _, Text(_), ..] => Some(("history", 11)),
        [Null, Text(_), ..] => Some(("scores", 11)),
        [Null, Integer(_), ..] => Some(("runs", 14)),
        [Blob(name), Text(json)] if columns::digest(json.as_bytes()) == **name => {
            Some(("rules", 2))
        }
        [Blob(name), Blob(bytes)] if columns::decode_piece(name, bytes).is_some() => {
            Some(("pieces", 2))
        }
        _ => None,
    }
}

fn drop_incomplete_runs(file: &Connection) -> rusqlite::Result<()> {
    let mut find_piece = file.prepare("SELECT 1 FROM pieces WHERE digest = ?")?;
    let runs =
        read::rows(file, "SELECT id, replay FROM runs", |row| <(i64, Vec<u8>)>::try_from(row))?;
    for (id, column) in runs {
        match StoredParcel::decode(&column) {
            Some(parcel)
                if parcel.pieces.iter().all(|name| find_piece.exists([name]) == Ok(true)) =>
            {
                write::set_uses(file, id, &parcel.pieces)?;
            }
            None if replay::is_intact(&column) => {}
            _ => drop(file.execute("DELETE FROM runs WHERE id = ?", [id])?),
        }
    }
    file.execute_batch("DELETE FROM pieces WHERE digest NOT IN (SELECT piece FROM uses)")
}

/// "Carried over: 3 scores, 1 run, 2 saved values. Lost: 2 runs."
fn account(damaged: &Path, file: &Connection) -> rusqlite::Result<String> {
    let damaged = Connection::open_with_flags(damaged, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let in_words = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (mut carried, mut lost) = (Vec::new(), Vec::new());
    let has_later_tables = schema::version(&damaged).is_ok_and(|version| version > 1);
    let later_tables = LATER_TABLES.into_iter().filter(|_| has_later_tables);
    for (table, noun) in TABLES.into_iter().chain(later_tables) {
        let count = |file: &Connection, how| {
            file.query_one(&format!("SELECT count(*) FROM {table} {how}"), [], |row| {
                row.get::<_, i64>(0)
            })
        };
        let now = count(file, "")?;
        carried.push(in_words(now, noun));
        match count(&damaged, "").or_else(|_| count(&damaged, "NOT INDEXED")) {
            Ok(before) if before <= now => {}
            Ok(before) => lost.push(in_words(before - now, noun)),
            Err(_) => lost.push(format!("any {noun}s on the damaged pages")),
        }
    }
    let lost = if lost.is_empty() { "nothing".into() } else { lost.join(", ") };
    Ok(format!("Carried over: {}. Lost: {lost}.", carried.join(", ")))
}

fn unused_name(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number| path.with_extension(format!("db.damaged-{number}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}
