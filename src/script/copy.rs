//! Putting copied values back into Lua, and finding things there.

use super::api::{LuaBoard, LuaShape};
use super::context::{Context, refuse};
use crate::value::{self, Class, Item, Path, Scalar};
use mlua::{IntoLua, Lua, Result, Table, Value};

/// The registry's table of the metatables that `class` made: by name, and each one's name.
pub const CLASSES: &str = "classes";

#[inline]
pub fn scalar_of(value: &Value) -> Option<Scalar> {
    match *value {
        Value::Boolean(yes) => Some(Scalar::Bool(yes)),
        Value::Integer(whole) => Some(Scalar::Int(whole)),
        Value::Number(number) => Some(Scalar::float(number)),
        Value::String(ref text) => Some(Scalar::Text((*text.as_bytes()).into())),
        _ => None,
    }
}

/// In alphabetical order, for a message that lists them.
pub fn key_names(table: &Table) -> Vec<String> {
    let keys = table.pairs::<Value, Value>().flatten().filter_map(|(key, _)| scalar_of(&key));
    let mut names = Vec::from_iter(keys.map(|key| key.to_string()));
    names.sort();
    names
}

impl IntoLua for &Scalar {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        Ok(match *self {
            Scalar::Bool(yes) => Value::Boolean(yes),
            Scalar::Int(whole) => Value::Integer(whole),
            Scalar::Float(number) => Value::Number(number),
            Scalar::Text(ref bytes) => Value::String(lua.create_string(bytes)?),
        })
    }
}

/// Builds `value` in Lua and gives its root. The tables in `reuse` are refilled in place of new
/// ones at those paths, since scripts may hold them in locals.
pub fn rebuild(
    lua: &Lua,
    cx: &Context,
    value: &value::Value,
    reuse: &[(Path, Table)],
) -> Result<Table> {
    let tables = lua.create_table_with_capacity(value.tables.len(), 0)?;
    for (table, number) in value.tables.iter().zip(1..) {
        let keys = table.entries.iter().zip(1..);
        let listed = keys.take_while(|((key, _), n)| *key == Scalar::Int(*n)).count();
        tables.raw_set(
            number,
            lua.create_table_with_capacity(listed, table.entries.len() - listed)?,
        )?;
    }
    for (path, table) in reuse {
        table.clear()?;
        if let Some(Item::Table(index)) = value.at(path) {
            tables.raw_set(index + 1, table)?;
        }
    }
    let boards = lua.create_table()?;
    for board in &value.boards {
        boards.raw_push(LuaBoard::new(lua, cx, board.clone())?)?;
    }
    for (index, source) in value.tables.iter().enumerate() {
        let table: Table = tables.raw_get(index + 1)?;
        for (key, item) in &source.entries {
            let item = match item {
                Item::Scalar(scalar) => scalar.into_lua(lua)?,
                Item::Table(index) => tables.raw_get(index.saturating_add(1))?,
                Item::Board(index) => boards.raw_get(index.saturating_add(1))?,
                Item::Shape(shape) => LuaShape::new(lua, cx, shape.clone())?.into_lua(lua)?,
                Item::Rule(path) => match lookup(lua, path)? {
                    Value::Nil => {
                        let holder = value.owners().path(index).join(key);
                        let advice = "put it back, or restart";
                        return refuse(format!(
                            "{holder} refers to {item}, which is gone: {advice}"
                        ));
                    }
                    rule => rule,
                },
                Item::Lost(_) => continue,
            };
            table.raw_set(key, item)?;
        }
        if let Class::Named(name) = &source.class {
            let class = class(lua, name)?;
            // Added after `setmetatable` looked, it would now take effect, where no limit reaches.
            if !class.raw_get::<Value>("__gc")?.is_nil() {
                return refuse(format!("the class {name} has a __gc, which is not available"));
            }
            table.set_metatable(Some(class))?;
        }
    }
    tables.raw_get(1)
}

/// The one metatable of this name. A file that is required later fills in its methods.
pub fn class(lua: &Lua, name: &str) -> Result<Table> {
    let classes: Table = lua.named_registry_value(CLASSES)?;
    if let Some(class) = classes.raw_get(name)? {
        return Ok(class);
    }
    let class = lua.create_table()?;
    class.raw_set("__index", &class)?;
    classes.raw_set(name, &class)?;
    classes.raw_set(&class, name)?;
    Ok(class)
}

/// What lies at a path that starts with a global's name.
pub fn lookup(lua: &Lua, path: &Path) -> Result<Value> {
    path.0.iter().try_fold(Value::Table(lua.globals()), |value, key| match value {
        Value::Table(table) => table.raw_get(key),
        _ => Ok(Value::Nil),
    })
}
