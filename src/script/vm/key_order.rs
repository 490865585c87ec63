//! The order in which `pairs` and `next` visit keys. Lua's own depends on addresses, so it differs
//! between runs.

use super::error::refuse;
use super::heap::{self, Birth};
use super::memory;
use super::values::scalar_of;
use crate::limits;
use crate::value::Scalar;
use mlua::{Lua, Result, Table, Value};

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

pub fn keys_after(lua: &Lua, (table, last): (Table, Value)) -> Result<Table> {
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

pub fn key_after(_: &Lua, (table, last): (Table, Value)) -> Result<Value> {
    let mut least: Option<(Place, Value)> = None;
    each_key_after(&table, &last, |place, key| {
        if least.as_ref().is_none_or(|(least, _)| place < *least) {
            least = Some((place, key));
        }
        Ok(())
    })?;
    Ok(least.map_or(Value::Nil, |(_, key)| key))
}
