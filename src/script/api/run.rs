//! `run`: facts about the run, and its end.

use super::args::{Fields, Seconds};
use super::{Module, Name, Text};
use crate::limits;
use crate::world::{Outcome, TICKS_PER_SECOND, World};
use mlua::{Result, Table, Value};

const MOST_STATS: usize = 100;

pub fn install(run: &Module) -> Result<()> {
    let recipe = &run.cx.recipe;
    run.table.set("seed", recipe.seed as i64)?;
    run.table.set("date", &*recipe.date)?;
    run.table.set("players", 1)?;
    run.table.set("ticks_per_second", TICKS_PER_SECOND)?;
    publish_progress(&run.table, &run.cx.world.borrow())?;

    let table = run.table.clone();
    run.add("run.finish", move |_, cx, args| {
        let fields = args.next_fields("the outcome", &["won", "winner", "time", "stats"])?;
        let winner = fields.get::<Option<i64>>("winner")?;
        let outcome = Outcome {
            won: fields.or("won", false)?,
            winner: winner
                .map(|w| fields.args.within("winner", w, 1..=limits::PLAYERS))
                .transpose()?,
            time: fields.get::<Option<Seconds>>("time")?.map(|time| time.0),
            stats: stats(&fields)?,
        };
        let mut world = cx.world_for(args.function)?;
        world.outcome.get_or_insert(outcome);
        publish_progress(&table, &world)
    })
}

/// Plain fields are quicker to read than functions, so the host keeps them up to date.
pub fn publish_progress(run: &Table, world: &World) -> Result<()> {
    run.raw_set("tick", world.tick)?;
    run.raw_set("finished", world.outcome.is_some())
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
