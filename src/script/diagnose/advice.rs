//! What to try, for the errors that newcomers meet most.

use crate::script::fault::Fault;
use crate::{limits, spelling};
use mlua::{Lua, Value};

/// Words of the message, words of the line at fault, and the advice.
const HABITS: [(&str, &str, &str); 14] = [
    ("global 'love'", "", "here it is on(\"tick\", ...), on(\"draw\", ...) and gfx"),
    ("global 'os'", "", "scripts have no clock; use run.tick or run.date"),
    ("global 'io'", "", "use assets.read for files, and save for what lasts"),
    ("global 'dofile'", "", "use require"),
    ("global 'loadfile'", "", "use require"),
    ("'dt'", "", "there is no dt, because a tick is always 1/60 s"),
    ("near '+'", "+=", "Lua has no +=; write x = x + 1"),
    ("near '-'", "-=", "Lua has no -=; write x = x - 1"),
    ("near '!'", "!=", "Lua writes != as ~="),
    ("gfx: there is no function 'print", "", "it is gfx.text"),
    ("gfx: there is no function 'setColor", "", "each call takes its own colour"),
    ("gfx.", "gfx:", "write a dot after gfx, not a colon"),
    ("input.", "input:", "write a dot after input, not a colon"),
    (
        "there is no action",
        "input.",
        "input goes by the names given to action(name, keys), never by key",
    ),
];

pub fn advice(lua: &Lua, fault: &Fault) -> Option<String> {
    let line = fault.location.as_ref()?.line;
    let (_, code) = fault.excerpt.iter().find(|(number, _)| *number == line)?;
    let habit = HABITS
        .iter()
        .find(|(said, written, _)| fault.message.contains(said) && code.contains(written));
    habit.map(|(.., advice)| advice.to_string()).or_else(|| misspelling(lua, &fault.message, code))
}

/// For "attempt to index a nil value (global 'rulse')", and for a field of `rules` or `state`.
fn misspelling(lua: &Lua, message: &str, code: &str) -> Option<String> {
    let (_, missing) = message.split_once("a nil value (")?;
    let (kind, name) = missing.strip_suffix("')")?.split_once(" '")?;
    let holder =
        ["rules", "state"].into_iter().find(|holder| code.contains(&format!("{holder}.{name}")));
    let (within, prefix) = match (kind, holder) {
        ("global", _) => (lua.globals(), String::new()),
        ("field", Some(holder)) => (lua.globals().raw_get(holder).ok()?, format!("{holder}.")),
        _ => return None,
    };
    let keys = within.pairs::<Value, Value>().flatten().take(limits::LIST);
    let names =
        Vec::from_iter(keys.filter_map(|(key, _)| Some(key.as_string()?.to_string_lossy())));
    let near =
        spelling::nearest(name, names.iter().map(String::as_str)).filter(|near| *near != name)?;
    Some(format!("did you mean {prefix}{near}?"))
}
