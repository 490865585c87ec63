//! From rows to the store's memory.

use super::columns::{self, Digest, StoredParcel};
use super::schema::{self, RANKING};
use crate::replay::{DAMAGED, Parcel};
use crate::scores::{Contest, PastRun, Score};
use crate::script::PlayRules;
use crate::store::change::{Contents, Stored};
use crate::store::player::Player;
use crate::store::shelf::{FULL_EFFORT, KeptRun, Listed};
use rusqlite::{Connection, OptionalExtension, Result, Row};
use std::collections::HashMap;
use std::sync::Arc;

pub const GONE: &str = "that run is no longer kept";

pub fn contents(connection: &Connection) -> Result<Contents> {
    // A file of format 1 stays so where it can't be written.
    let is_old = schema::version(connection)? == 1;
    let [rules, time, effort, splits] =
        if is_old { ["NULL"; 4] } else { ["rules", "runs.time", "effort", "splits"] };
    let known_rules = if is_old { HashMap::new() } else { all_rules(connection)? };

    let saves = rows(connection, "SELECT game, key, value FROM saves", |row| {
        Ok((row.get(0)?, (row.get(1)?, Some(row.get::<_, Vec<u8>>(2)?.into()))))
    })?;
    let query = format!(
        "SELECT id, game, mode, mods, options, points, time, won, seed, date, {rules}
         FROM scores {RANKING}"
    );
    let scores = rows(connection, &query, |row| {
        let (id, game, mode, mods, options, points, time, won, seed, date, rules) =
            row.try_into()?;
        let rules = Option::<Digest>::and_then(rules, |digest| known_rules.get(&digest).cloned());
        Ok((
            Contest { game, mode, mods, options },
            Score { id, points, time, won, seed, date },
            rules,
        ))
    })?;
    // Format 1 kept a run's time only with its score, and had no measure of effort but length.
    let query = format!(
        "SELECT id, shelf, game, mode, mods, options, points, ticks, date,
            coalesce({time}, (SELECT scores.time FROM scores WHERE scores.id = runs.id)),
            coalesce({effort}, ticks), {splits}
         FROM runs ORDER BY kept"
    );
    let runs = rows(connection, &query, listed_run)?;
    if is_old {
        return Ok(Contents { saves, scores, runs, ..Contents::default() });
    }
    let (history, players) = (history(connection, &known_rules)?, players(connection)?);
    Ok(Contents { saves, scores, runs, history, players })
}

fn history(
    connection: &Connection,
    known_rules: &HashMap<Digest, Arc<PlayRules>>,
) -> Result<Vec<PastRun>> {
    let columns = "id, game, mode, mods, options, points, time, ticks, date, name, rules";
    rows(connection, &format!("SELECT {columns} FROM history"), |row| {
        let (id, game, mode, mods, options, points, time, ticks, date, name, rules) =
            row.try_into()?;
        let contest = Contest { game, mode, mods, options };
        let rules = known_rules.get::<Digest>(&rules).cloned().unwrap_or_default();
        Ok(PastRun { id, contest, rules, points, time, ticks, date, name })
    })
}

fn players(connection: &Connection) -> Result<Vec<Player>> {
    let mut players = rows(connection, "SELECT name, seat, options FROM players", |row| {
        let (name, seat, options): (String, Option<i64>, String) = row.try_into()?;
        let seat = seat.and_then(|seat| seat.try_into().ok());
        Ok(Player { name, seat, options: serde_json::from_str(&options).unwrap_or_default() })
    })?;
    players.sort_by_key(|player| player.name.to_lowercase());
    Ok(players)
}

fn all_rules(connection: &Connection) -> Result<HashMap<Digest, Arc<PlayRules>>> {
    let all = rows(connection, "SELECT digest, json FROM rules", |row| {
        <(Digest, String)>::try_from(row)
    })?;
    let decode =
        |(digest, json): (Digest, String)| Some((digest, columns::decode_rules(&json)?.into()));
    Ok(all.into_iter().filter_map(decode).collect())
}

fn listed_run(row: &Row) -> Result<Listed> {
    let (id, shelf, game, mode, mods, options, points, ticks, date, time, effort, splits) =
        row.try_into()?;
    let (shelf, contest) =
        (columns::shelf_named(String::as_str(&shelf)), Contest { game, mode, mods, options });
    let effort = i64::unsigned_abs(effort).min(FULL_EFFORT);
    let run = KeptRun { id, shelf, contest, points, ticks, date };
    Ok(Listed { run, time, effort, splits: columns::decode_splits(splits) })
}

pub fn rows<T>(
    connection: &Connection,
    query: &str,
    read: impl Fn(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    connection.prepare(query)?.query_map([], read)?.collect()
}

/// The inner error is the run's: it is gone, or damaged.
pub fn run(connection: &Connection, id: i64) -> Result<Result<Stored, &'static str>> {
    // Or another arcade could replace some of the pieces meanwhile.
    let _unchanging = connection.unchecked_transaction()?;
    let Some(column) = blob(connection, "SELECT replay FROM runs WHERE id = ?", id)? else {
        return Ok(Err(GONE));
    };
    let Some(StoredParcel { pieces: digests, outline }) = StoredParcel::decode(&column) else {
        return Ok(Ok(Stored::Replay(column)));
    };
    let mut pieces = Vec::new();
    for digest in digests {
        let column = blob(connection, "SELECT bytes FROM pieces WHERE digest = ?", digest)?;
        match column.and_then(|column| columns::decode_piece(&digest, &column)) {
            Some(piece) => pieces.push(piece.into()),
            None => return Ok(Err(DAMAGED)),
        }
    }
    Ok(Ok(Stored::Parcel(Parcel { outline, pieces })))
}

fn blob(
    connection: &Connection,
    query: &str,
    key: impl rusqlite::ToSql,
) -> Result<Option<Vec<u8>>> {
    connection.query_row(query, [key], |row| row.get(0)).optional()
}
