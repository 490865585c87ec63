//! The fields of `run` that differ between machines, and so can be read only in `draw`.

use super::Module;
use crate::script::context::Context;
use crate::script::medals::Medal;
use crate::script::viewpoint::Best;
use crate::value::Scalar;
use crate::world::TICKS_PER_SECOND;
use mlua::{Function, IntoLua, Lua, Result, Table, Value};
use std::rc::Rc;

const FIELDS: [&str; 4] = ["best", "names", "practice", "viewer"];

/// They are looked up when asked for. A plain field would still be there in the next tick.
pub fn install(run: &Module) -> Result<()> {
    let Some(metatable) = run.table.metatable() else { return Ok(()) };
    let (cx, refuse_unknown) = (run.cx.clone(), metatable.raw_get::<Function>("__index")?);
    let look_up = move |lua: &Lua, (table, key): (Table, Value)| {
        let is_asked_for = |field: &&str| key.as_string().is_some_and(|key| key == field);
        match FIELDS.into_iter().find(is_asked_for) {
            Some(field) => read(lua, &cx, field),
            None => refuse_unknown.call((table, key)),
        }
    };
    metatable.raw_set("__index", run.lua.create_function(look_up)?)
}

fn read(lua: &Lua, cx: &Context, field: &str) -> Result<Value> {
    cx.only_in_draw(&format!("run.{field}"))?;
    let (viewpoint, players) = (cx.viewpoint.borrow(), cx.manifest.borrow().players);
    match field {
        "names" => {
            Vec::from_iter((1..=players).map(|player| viewpoint.seats.label(player))).into_lua(lua)
        }
        "practice" => viewpoint.is_practice.into_lua(lua),
        "viewer" if players == 1 => 1.into_lua(lua),
        "viewer" => viewpoint.seats.viewer.into_lua(lua),
        _ => {
            viewpoint.has_shown_best.set(true);
            let best = viewpoint.best.as_ref().map(|best| best_table(lua, best, viewpoint.lead));
            best.transpose()?.into_lua(lua)
        }
    }
}

fn best_table(lua: &Lua, best: &Rc<Best>, lead: Option<f64>) -> Result<Table> {
    let table = lua.create_table()?;
    table.raw_set("points", &Scalar::from_number(best.points))?;
    table.raw_set("time", best.time)?;
    table.raw_set("date", &*best.date)?;
    table.raw_set("name", best.name.as_deref())?;
    table.raw_set("medal", best.medal.map(Medal::name))?;
    table.raw_set("lead", lead.map(Scalar::from_number).as_ref())?;
    // There may be hundreds of splits, and most draws want none, so they are made when asked for.
    let best = best.clone();
    let look_up = lua.create_function(move |lua, (table, key): (Table, Value)| {
        if key.as_string().is_some_and(|key| key == "splits") {
            table.raw_set("splits", splits_table(lua, &best)?)?;
        }
        table.raw_get::<Value>(key)
    })?;
    table.set_metatable(Some(lua.create_table_from([("__index", look_up)])?))?;
    Ok(table)
}

fn splits_table(lua: &Lua, best: &Best) -> Result<Table> {
    let splits = lua.create_table()?;
    for split in &best.splits {
        let time = split.tick as f64 / TICKS_PER_SECOND as f64;
        let entry = lua.create_table_from([("time", time)])?;
        entry.raw_set("progress", &Scalar::from_number(split.progress))?;
        splits.raw_push(entry)?;
    }
    Ok(splits)
}
