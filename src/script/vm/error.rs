//! Raising an error in Lua, and putting Lua's errors and values into words.

use super::memory;
use super::values::scalar_of;
use crate::limits;
use mlua::{Error, Result, Value};

/// Fails with a message that the script's author will read.
pub fn refuse<T>(message: impl std::fmt::Display) -> Result<T> {
    Err(Error::runtime(message))
}

/// A value as an error message shows it.
pub fn describe(value: &Value) -> String {
    match value {
        Value::Nil => "nil".into(),
        Value::String(text) if text.as_bytes().len() > limits::NAME => {
            format!("a string of {} bytes", text.as_bytes().len())
        }
        _ => scalar_of(value).map_or_else(|| format!("a {}", value.type_name()), |s| s.quoted()),
    }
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
            None => format!("an error that is {}", describe(error)),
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
