//! A Lua state with no way out and nothing that differs between two runs.
//!
//! `lua/sandbox.lua` does the pruning and wrapping; these are the parts that it needs from Rust.

use super::error::explain;
use super::key_order::{key_after, keys_after};
use super::quick_keys::split_keys;
use super::{heap, math, memory, metatables, power, slow_calls, stack, watchdog};
use crate::limits;
use crate::script::fault::HOST_CHUNK;
use mlua::chunk::ChunkMode;
use mlua::state::{GcGenParams, GcMode};
use mlua::{Function, Lua, LuaOptions, Result, StdLib, Table, Thread, Value};

/// The host's own scripts. Each gets the shared `host` table.
///
/// A function in `state` is hashed by the line where it begins, so moving one that scripts can reach
/// changes the hash of a run that keeps it there.
const PRELUDE: [&str; 6] = [
    include_str!("../lua/sandbox.lua"),
    include_str!("../lua/events.lua"),
    include_str!("../lua/require.lua"),
    include_str!("../lua/random.lua"),
    include_str!("../lua/loaded.lua"),
    include_str!("../lua/old_names.lua"),
];

pub fn new_lua() -> Result<Lua> {
    let libraries =
        StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
    let lua = Lua::new_with(libraries, LuaOptions::default())?;
    heap::install(&lua, limits::MEMORY)?;
    power::link();
    // Nearly all that a tick allocates is dead by its end.
    lua.gc_set_mode(GcMode::Generational(GcGenParams::default()));
    Ok(lua)
}

pub fn host_chunk(lua: &Lua, source: &'static str) -> Result<Function> {
    lua.load(source).set_name(format!("={HOST_CHUNK}")).set_mode(ChunkMode::Text).into_function()
}

/// Seals the state. `host` carries private functions between Rust and the prelude, both ways.
pub fn seal(lua: &Lua, host: &Table) -> Result<()> {
    host.set("split_keys", split_keys(lua, lua.create_function(keys_after)?)?)?;
    host.set("key_after", lua.create_function(key_after)?)?;
    host.set("is_late", lua.create_function(|_, ()| Ok(watchdog::is_late()))?)?;
    host.set("explain", lua.create_function(|_, error: Value| Ok(explain(&error)))?)?;
    let watch = |_: &Lua, (thread, act): (Thread, Function)| {
        watchdog::watch(&thread, || act.call::<Table>(()))
    };
    host.set("watch", lua.create_function(watch)?)?;
    host.set("out_of_memory", memory::EXHAUSTED)?;
    metatables::install(lua, host)?;
    host.set("upvalues_of", lua.create_function(upvalues_of)?)?;
    host.set("raw_next", lua.globals().get::<Function>("next")?)?;
    slow_calls::install(lua)?;
    math::install(lua)?;
    PRELUDE.into_iter().try_for_each(|source| host_chunk(lua, source)?.call(host))
}

/// The outer locals of a script's function by name, and its file. The host's own functions give nil.
fn upvalues_of(lua: &Lua, function: Function) -> Result<(Option<Table>, Option<String>)> {
    let source = function.info().source.unwrap_or_default();
    let Some(file) = source.strip_prefix('@') else { return Ok((None, None)) };
    Ok((Some(lua.create_table_from(stack::upvalues(lua, &function)?)?), Some(file.into())))
}
