//! `run`: facts about the run, and its end.

use super::args::{Fields, Seconds};
use super::{Args, Module, Name, Text};
use crate::limits;
use crate::script::ending::{Ending, PlayerResult};
use crate::world::{Outcome, TICKS_PER_SECOND, World};
use mlua::{Result, Table, Value};

const MOST_STATS: usize = 100;
/// In seconds.
const LONGEST_DELAY: f64 = 60.0;

pub fn install(run: &Module, host: &Module) -> Result<()> {
    let recipe = &run.cx.recipe;
    run.table.set("seed", recipe.seed as i64)?;
    run.table.set("date", &*recipe.date)?;
    run.table.set("players", 1)?;
    run.table.set("ticks_per_second", TICKS_PER_SECOND)?;
    publish_progress(&run.table, &run.cx.world.borrow())?;

    let (run_table, ending_table) = (run.table.clone(), run.lua.create_table()?);
    host.table.set("ending", &ending_table)?;
    run.add("run.finish", move |lua, cx, args| {
        let known = ["won", "winner", "time", "stats", "delay", "players"];
        let fields = args.next_fields("the outcome", &known)?;
        let (outcome, delay, players) = (outcome(&fields)?, delay(&fields)?, players(&fields)?);
        let mut world = cx.world_for(args.function)?;
        if world.outcome.is_none() {
            world.outcome = Some(outcome);
            let last_tick = (delay > 0).then_some(world.tick + delay);
            Ending { last_tick, players }.write(lua, &ending_table)?;
        }
        publish_progress(&run_table, &world)
    })
}

/// Plain fields are quicker to read than functions, so the host keeps them up to date.
pub fn publish_progress(run: &Table, world: &World) -> Result<()> {
    run.raw_set("tick", world.tick)?;
    run.raw_set("finished", world.outcome.is_some())
}

fn outcome(fields: &Fields) -> Result<Outcome> {
    let winner = match fields.get::<Option<i64>>("winner")? {
        Some(player) => Some(fields.args.within("winner", player, 1..=limits::PLAYERS)?),
        None => None,
    };
    Ok(Outcome {
        won: fields.or("won", false)?,
        winner,
        time: fields.get::<Option<Seconds>>("time")?.map(|time| time.0),
        stats: stats(fields)?,
    })
}

/// In ticks.
fn delay(fields: &Fields) -> Result<u64> {
    let Seconds(seconds) = fields.or("delay", Seconds(0.0))?;
    Ok((seconds.min(LONGEST_DELAY) * TICKS_PER_SECOND as f64).round() as u64)
}

fn players(fields: &Fields) -> Result<Vec<PlayerResult>> {
    let tables: Vec<Table> = fields.list("players")?;
    if tables.len() > limits::PLAYERS {
        return fields.args.refuse(format!("over the limit of {} players", limits::PLAYERS));
    }
    let mut players = Vec::new();
    for table in &tables {
        let mut player = Args::of_table(fields.args.function, table);
        let fields = player.next_fields("a player", &["points", "stats"])?;
        let points: f64 = fields.or("points", 0.0)?;
        if !points.is_finite() {
            return fields.args.wrong("a player's points", "a finite number", points);
        }
        players.push(PlayerResult { points, stats: stats(&fields)? });
    }
    Ok(players)
}

/// Pairs in a list keep their order; named ones follow alphabetically.
fn stats(fields: &Fields) -> Result<Vec<(String, String)>> {
    let Some(table) = fields.get::<Option<Table>>("stats")? else { return Ok(Vec::new()) };
    let args = fields.args;
    let mut stats = Vec::new();
    table.for_each(|key: Value, stat: Value| {
        let (place, label, figure) = match (key, stat) {
            (Value::Integer(place), Value::Table(pair)) => {
                (place, pair.raw_get(1)?, pair.raw_get(2)?)
            }
            (label, figure) => (i64::MAX, label, figure),
        };
        let Name(label) = args.convert("a stat's label", &label)?;
        let Text(figure) = args.convert("a stat's figure", &figure)?;
        stats.push((place, label.to_string(), figure));
        if stats.len() > MOST_STATS {
            return args.refuse(format!("stats is over the limit of {MOST_STATS} entries"));
        }
        Ok(())
    })?;
    stats.sort();
    Ok(stats.into_iter().map(|(_, label, figure)| (label, figure)).collect())
}
