//! A Lua state with no way out and nothing that differs between two runs.
//!
//! `lua/sandbox.lua` does the pruning and wrapping; these are the parts that it needs from Rust.

use super::context::{Context, refuse};
use super::copy::scalar_of;
use super::{memory, power, slow_calls, watchdog};
use crate::value::Scalar;
use crate::{limits, terminal};
use mlua::chunk::ChunkMode;
use mlua::state::{GcGenParams, GcMode};
use mlua::{Function, Lua, LuaOptions, LuaString, Result, StdLib, Table, Thread, Value};
use std::rc::Rc;

/// The name of the host's own Lua in error messages, which are blamed on its caller.
pub const HOST_CHUNK: &str = "[arcade]";

/// The host's own scripts. Each gets the shared `host` table.
const PRELUDE: [&str; 4] = [
    include_str!("lua/sandbox.lua"),
    include_str!("lua/events.lua"),
    include_str!("lua/require.lua"),
    include_str!("lua/random.lua"),
];

pub fn new_lua() -> Result<Lua> {
    let libraries =
        StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
    let lua = Lua::new_with(libraries, LuaOptions::default())?;
    lua.set_memory_limit(limits::MEMORY)?;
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

/// Calls `visit` with each key of `table` that comes after `last` in the fixed order.
fn each_key_after(table: &Table, last: &Value, mut visit: impl FnMut(Scalar)) -> Result<()> {
    let last = match *last {
        Value::Number(number) => Some(Scalar::from_number(number)),
        _ => scalar_of(last),
    };
    let mut bytes = 0;
    table.for_each(|key: Value, _: Value| {
        let Some(key) = scalar_of(&key) else {
            let (kind, advice) = (key.type_name(), "keep them in a list, or key them by an id");
            return refuse(format!("a key that is a {kind} has no fixed order: {advice}"));
        };
        bytes += key.text_len();
        if last.as_ref().is_none_or(|last| key > *last) {
            visit(key);
        }
        if bytes > limits::MEMORY { refuse(memory::EXHAUSTED) } else { Ok(()) }
    })
}

fn keys_after(lua: &Lua, (table, last): (Table, Value)) -> Result<Table> {
    let mut keys = Vec::new();
    each_key_after(&table, &last, |key| keys.push(key))?;
    keys.sort_unstable();
    lua.create_sequence_from(&keys)
}

fn key_after(lua: &Lua, (table, last): (Table, Value)) -> Result<Value> {
    let mut least: Option<Scalar> = None;
    each_key_after(&table, &last, |key| {
        if least.as_ref().is_none_or(|least| key < *least) {
            least = Some(key);
        }
    })?;
    lua.pack(least.as_ref())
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
            None => format!("an error that is {}", super::api::describe(error)),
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
