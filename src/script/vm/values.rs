//! Between Lua's values and the host's scalars and paths.

use crate::value::{Path, Scalar};
use mlua::{IntoLua, Lua, Result, Table, Value};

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

/// What lies at a path that starts with a global's name.
pub fn lookup(lua: &Lua, path: &Path) -> Result<Value> {
    path.0.iter().try_fold(Value::Table(lua.globals()), |value, key| match value {
        Value::Table(table) => table.raw_get(key),
        _ => Ok(Value::Nil),
    })
}
