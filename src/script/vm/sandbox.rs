//! A Lua state with no way out and nothing that differs between two runs.
//!
//! `lua/sandbox.lua` does the pruning and wrapping; these are the parts that it needs from Rust.

use super::heap::{self, Birth};
use super::{memory, power, slow_calls, stack, watchdog};
use crate::script::context::{Context, refuse};
use crate::script::snapshot::copy::{self, scalar_of};
use crate::value::Scalar;
use crate::{limits, terminal};
use mlua::chunk::ChunkMode;
use mlua::state::{GcGenParams, GcMode};
use mlua::{Function, Lua, LuaOptions, LuaString, Result, StdLib, Table, Thread, Value};
use std::rc::Rc;

/// The name of the host's own Lua in error messages, which are blamed on its caller.
pub const HOST_CHUNK: &str = "[arcade]";

/// The registry's set of the metatables whose `__mode` was removed.
const ONCE_WEAK: &str = "once weak";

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
pub fn seal(lua: &Lua, cx: &Rc<Context>, host: &Table) -> Result<()> {
    let context = cx.clone();
    let print = move |_: &Lua, line: LuaString| {
        if !context.is_quiet.get() {
            let bytes = line.as_bytes();
            terminal::warn(String::from_utf8_lossy(&bytes[..bytes.len().min(limits::TEXT)]));
        }
        Ok(())
    };
    host.set("print", lua.create_function(print)?)?;
    host.set("keys_after", lua.create_function(keys_after)?)?;
    host.set("key_after", lua.create_function(key_after)?)?;
    host.set("is_late", lua.create_function(|_, ()| Ok(watchdog::is_late()))?)?;
    host.set("explain", lua.create_function(|_, error: Value| Ok(explain(&error)))?)?;
    let follow = |_: &Lua, (thread, act): (Thread, Function)| {
        watchdog::follow(&thread, || act.call::<Table>(()))
    };
    host.set("follow", lua.create_function(follow)?)?;
    host.set("out_of_memory", memory::EXHAUSTED)?;
    host.set("classes", lua.named_registry_value::<Table>(copy::CLASSES)?)?;
    let metatable_of = |_: &Lua, table: Table| Ok(table.metatable());
    host.set("metatable_of", lua.create_function(metatable_of)?)?;
    host.set("upvalues_of", lua.create_function(upvalues_of)?)?;
    host.set("raw_next", lua.globals().get::<Function>("next")?)?;
    let once_weak = lua.create_table()?;
    once_weak.set_metatable(Some(lua.create_table_from([("__mode", "k")])?))?;
    lua.set_named_registry_value(ONCE_WEAK, &once_weak)?;
    host.set("once_weak", once_weak)?;
    let tame = |lua: &Lua, metatable: Table| tame_metatable(lua, &metatable);
    host.set("tame_metatable", lua.create_function(tame)?)?;
    slow_calls::install(lua)?;
    use_portable_math(lua)?;
    PRELUDE.into_iter().try_for_each(|source| host_chunk(lua, source)?.call(host))
}

/// The C library's last bit differs between platforms, and would fork a replay.
fn use_portable_math(lua: &Lua) -> Result<()> {
    type Formula = fn(f64, Option<f64>) -> f64;
    let formulas: [(&str, Formula); 8] = [
        ("sin", |x, _| libm::sin(x)),
        ("cos", |x, _| libm::cos(x)),
        ("tan", |x, _| libm::tan(x)),
        ("asin", |x, _| libm::asin(x)),
        ("acos", |x, _| libm::acos(x)),
        ("atan", |y, x| libm::atan2(y, x.unwrap_or(1.0))),
        ("exp", |x, _| libm::exp(x)),
        ("log", |x, base| match base {
            None => libm::log(x),
            Some(2.0) => libm::log2(x),
            Some(10.0) => libm::log10(x),
            Some(base) => libm::log(x) / libm::log(base),
        }),
    ];
    let math: Table = lua.globals().get("math")?;
    for (name, formula) in formulas {
        let function = move |_: &Lua, (x, y): (Option<f64>, Option<f64>)| match x {
            Some(x) => Ok(formula(x, y)),
            None => refuse(format!("math.{name} needs a number, not nil")),
        };
        math.set(name, lua.create_function(function)?)?;
    }
    Ok(())
}

/// When the collector runs differs between runs, so nothing that a script can see may depend on it.
pub fn tame_metatable(lua: &Lua, metatable: &Table) -> Result<()> {
    if !metatable.raw_get::<Value>("__gc")?.is_nil() {
        return refuse("__gc depends on when the collector runs, so it is not available");
    }
    if !metatable.raw_get::<Value>("__mode")?.is_nil() {
        metatable.raw_set("__mode", Value::Nil)?;
        lua.named_registry_value::<Table>(ONCE_WEAK)?.raw_set(metatable, true)?;
    }
    Ok(())
}

/// The outer locals of a script's function by name, and its file. The host's own functions give nil.
fn upvalues_of(lua: &Lua, function: Function) -> Result<(Option<Table>, Option<String>)> {
    let source = function.info().source.unwrap_or_default();
    let Some(file) = source.strip_prefix('@') else { return Ok((None, None)) };
    Ok((Some(lua.create_table_from(stack::upvalues(lua, &function)?)?), Some(file.into())))
}

/// A key's place in the order of `pairs`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Scalar(Scalar),
    Object(Option<Birth>),
}

impl Place {
    fn of(key: &Value) -> Place {
        match *key {
            Value::Number(number) => Place::Scalar(Scalar::from_number(number)),
            _ => scalar_of(key).map_or_else(|| Place::Object(heap::birth(key)), Place::Scalar),
        }
    }
}

/// Calls `visit` with each key of `table` that comes after `last` in the fixed order.
fn each_key_after(
    table: &Table,
    last: &Value,
    mut visit: impl FnMut(Place, Value) -> Result<()>,
) -> Result<()> {
    let last = (!last.is_nil()).then(|| Place::of(last));
    let (mut bytes, mut has_unnumbered_key) = (0, false);
    table.for_each(|key: Value, _: Value| {
        let place = scalar_of(&key).map_or_else(|| Place::of(&key), Place::Scalar);
        match &place {
            Place::Scalar(scalar) => bytes += scalar.text_len(),
            Place::Object(Some(_)) => {}
            Place::Object(None) if has_unnumbered_key => {
                return refuse("a table with several boards, shapes or built-in functions as keys has no fixed order: keep them in a list");
            }
            Place::Object(None) => has_unnumbered_key = true,
        }
        if last.as_ref().is_none_or(|last| place > *last) {
            visit(place, key)?;
        }
        if bytes > limits::MEMORY { refuse(memory::EXHAUSTED) } else { Ok(()) }
    })
}

fn keys_after(lua: &Lua, (table, last): (Table, Value)) -> Result<Table> {
    let (mut scalars, mut births) = (Vec::new(), Vec::new());
    // Objects wait in a Lua table, because Rust may hold only so many handles at once.
    let mut objects: Option<Table> = None;
    each_key_after(&table, &last, |place, key| {
        match place {
            Place::Scalar(scalar) => scalars.push(scalar),
            Place::Object(birth) => {
                births.push((birth, births.len() + 1));
                match &objects {
                    Some(objects) => objects.raw_push(key)?,
                    None => objects = Some(lua.create_sequence_from([key])?),
                }
            }
        }
        Ok(())
    })?;
    scalars.sort_unstable();
    let keys = lua.create_sequence_from(&scalars)?;
    if let Some(objects) = objects {
        births.sort_unstable();
        for (_, position) in births {
            keys.raw_push(objects.raw_get::<Value>(position)?)?;
        }
    }
    Ok(keys)
}

fn key_after(_: &Lua, (table, last): (Table, Value)) -> Result<Value> {
    let mut least: Option<(Place, Value)> = None;
    each_key_after(&table, &last, |place, key| {
        if least.as_ref().is_none_or(|(least, _)| place < *least) {
            least = Some((place, key));
        }
        Ok(())
    })?;
    Ok(least.map_or(Value::Nil, |(_, key)| key))
}

/// Any error value as a message, without running the script's code.
pub fn explain(error: &Value) -> String {
    match error {
        Value::Error(error) => explain_rust(error),
        Value::String(text) => {
            let bytes = text.as_bytes();
            String::from_utf8_lossy(&bytes[..bytes.len().min(limits::TEXT)]).into_owned()
        }
        Value::Table(table) => match table.raw_get("message") {
            Ok(message @ Value::String(_)) => explain(&message),
            _ => "an error that is a table, with no 'message' in it".into(),
        },
        _ => match scalar_of(error) {
            Some(scalar) => scalar.to_string(),
            None => format!("an error that is {}", crate::script::api::describe(error)),
        },
    }
}

pub fn explain_rust(error: &mlua::Error) -> String {
    match error {
        mlua::Error::CallbackError { cause, .. } => explain_rust(cause),
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => {
            message.clone()
        }
        mlua::Error::MemoryError(_) => memory::EXHAUSTED.into(),
        other => other.to_string(),
    }
}
