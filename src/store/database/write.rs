//! From changes to rows. Each touches only its own, so that two arcades keep each other's.

use super::columns::{self, Digest, StoredParcel};
use super::schema::RANKING;
use crate::replay::Parcel;
use crate::scores::{Contest, KEPT_SCORES, PastRun, Score};
use crate::script::PlayRules;
use crate::store::change::{Batch, Change};
use crate::store::player::Player;
use crate::store::shelf::{FULL_EFFORT, KeptRun, Listed};
use rusqlite::{Connection, Result, TransactionBehavior, params};
use std::collections::BTreeSet;

pub fn batch(connection: &mut Connection, batch: &Batch) -> Result<()> {
    // One that read first would fail at once on a busy file, without waiting.
    let file = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for ((game, key), value) in &batch.saves {
        match value {
            Some(value) => {
                file.execute("REPLACE INTO saves VALUES (?, ?, ?)", params![game, key, value])?
            }
            None => file.execute("DELETE FROM saves WHERE game = ? AND key = ?", [game, key])?,
        };
    }
    for change in &batch.changes {
        match change {
            Change::AddScore(contest, score, rules) => add_score(&file, contest, score, rules)?,
            Change::SetRules(id, rules) => {
                let rules = add_rules(&file, rules)?;
                file.execute("UPDATE scores SET rules = ? WHERE id = ?", params![rules, id])?;
            }
            Change::DeleteScore(id) => delete_score(&file, *id)?,
            Change::AddPastRun(run) => add_past_run(&file, run)?,
            Change::PutName(ids, name) => {
                for id in ids {
                    file.execute("UPDATE history SET name = ? WHERE id = ?", params![name, id])?;
                }
            }
            Change::KeepPlayer(player) => keep_player(&file, player)?,
            Change::ForgetPlayer(name) => {
                file.execute("DELETE FROM players WHERE name = ?", [name])?;
            }
            Change::KeepRun(listed, parcel) => keep_run(&file, listed, parcel)?,
            Change::DeleteRun(id) => delete_run(&file, *id)?,
        }
    }
    file.commit()
}

fn add_rules(file: &Connection, rules: &PlayRules) -> Result<Digest> {
    let json = columns::encode_rules(rules);
    let digest = columns::digest(json.as_bytes());
    file.execute("INSERT OR IGNORE INTO rules VALUES (?, ?)", params![digest, json])?;
    Ok(digest)
}

/// A score pushes out only one that was made under the very same rules.
fn add_score(file: &Connection, contest: &Contest, score: &Score, rules: &PlayRules) -> Result<()> {
    let Contest { game, mode, mods, options } = contest;
    let Score { id, points, time, won, seed, date } = score;
    let rules = add_rules(file, rules)?;
    let row = params![id, game, mode, mods, options, points, time, won, seed, date, rules];
    file.execute("REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;
    let rivals = "SELECT id FROM scores WHERE (game, mode, mods, options, rules) = (?, ?, ?, ?, ?)";
    let trim = format!(
        "DELETE FROM scores WHERE id IN ({rivals} {RANKING} LIMIT -1 OFFSET {KEPT_SCORES})"
    );
    file.execute(&trim, params![game, mode, mods, options, rules])?;
    Ok(())
}

fn delete_score(file: &Connection, id: i64) -> Result<()> {
    file.execute("DELETE FROM scores WHERE id = ?", [id])?;
    file.execute("DELETE FROM history WHERE id = ?", [id])?;
    file.execute_batch(
        "DELETE FROM rules WHERE digest NOT IN
            (SELECT rules FROM scores WHERE rules NOTNULL UNION SELECT rules FROM history)",
    )
}

/// One that is there already stays, since another arcade may have put a name on it.
fn add_past_run(file: &Connection, run: &PastRun) -> Result<()> {
    let PastRun { id, contest, rules, points, time, ticks, date, name } = run;
    let (Contest { game, mode, mods, options }, rules) = (contest, add_rules(file, rules)?);
    let row = params![id, game, mode, mods, options, points, time, ticks, date, name, rules];
    file.execute("INSERT OR IGNORE INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;
    Ok(())
}

fn keep_player(file: &Connection, Player { name, seat, options }: &Player) -> Result<()> {
    let (seat, options) = (seat.map(|seat| seat as i64), serde_json::json!(options).to_string());
    file.execute("UPDATE players SET seat = NULL WHERE seat = ?", [seat])?;
    file.execute("REPLACE INTO players VALUES (?, ?, ?)", params![name, seat, options])?;
    Ok(())
}

fn keep_run(file: &Connection, listed: &Listed, parcel: &Parcel) -> Result<()> {
    let Listed { run, time, effort, splits } = listed;
    let KeptRun { id, shelf, contest, points, ticks, date } = run;
    let (effort, splits) = (*effort as i64, columns::encode_splits(splits));
    let (Contest { game, mode, mods, options }, shelf_name) =
        (contest, columns::shelf_name(*shelf));
    let stored =
        StoredParcel { pieces: add_pieces(file, parcel)?, outline: parcel.outline.clone() };
    // Unlike DELETE, REPLACE sets off no trigger, so the pieces that the run still uses stay.
    file.execute(
        "REPLACE INTO runs
         VALUES (?, (SELECT coalesce(max(kept), 0) + 1 FROM runs), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![id, shelf_name, game, mode, mods, options, points, ticks, date, stored.encode(), time, effort, splits],
    )?;
    set_uses(file, *id, &stored.pieces)?;

    let mut query = file.prepare(
        "SELECT id, coalesce(effort, ticks) FROM runs WHERE (game, shelf) = (?, ?) ORDER BY kept",
    )?;
    let on_shelf = query.query_map([game, shelf_name], |row| {
        Ok((row.get(0)?, row.get::<_, i64>(1)?.unsigned_abs().min(FULL_EFFORT)))
    })?;
    for id in shelf.overflow(on_shelf.collect::<Result<_>>()?) {
        delete_run(file, id)?;
    }
    Ok(())
}

/// A best score's run stays for as long as the score does.
fn delete_run(file: &Connection, id: i64) -> Result<()> {
    file.execute("DELETE FROM runs WHERE id = ? AND id NOT IN (SELECT id FROM scores)", [id])?;
    Ok(())
}

/// Writes those that the file lacks.
fn add_pieces(file: &Connection, parcel: &Parcel) -> Result<Vec<Digest>> {
    let mut find = file.prepare("SELECT 1 FROM pieces WHERE digest = ?")?;
    let mut digests = Vec::new();
    for piece in &parcel.pieces {
        let digest = columns::digest(piece);
        if !find.exists([digest])? {
            let row = params![digest, columns::encode_piece(piece)];
            file.execute("INSERT INTO pieces VALUES (?, ?)", row)?;
        }
        digests.push(digest);
    }
    Ok(digests)
}

/// A piece that no run uses any more is deleted by a trigger.
pub fn set_uses(file: &Connection, run: i64, pieces: &[Digest]) -> Result<()> {
    let mut query = file.prepare("SELECT piece FROM uses WHERE run = ?")?;
    let before: BTreeSet<Digest> =
        query.query_map([run], |row| row.get(0))?.collect::<Result<_>>()?;
    let after = BTreeSet::from_iter(pieces.iter().copied());
    for piece in after.difference(&before) {
        file.execute("INSERT INTO uses VALUES (?, ?)", params![run, piece])?;
    }
    for piece in before.difference(&after) {
        file.execute("DELETE FROM uses WHERE (run, piece) = (?, ?)", params![run, piece])?;
    }
    Ok(())
}
