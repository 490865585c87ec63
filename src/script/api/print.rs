//! Where `print` ends up, once the prelude has joined its arguments into a line.

use super::Module;
use crate::{limits, terminal};
use mlua::{Lua, LuaString, Result};

pub fn install(host: &Module) -> Result<()> {
    let cx = host.cx.clone();
    let print = move |_: &Lua, line: LuaString| {
        if !cx.is_quiet.get() {
            let bytes = line.as_bytes();
            terminal::warn(String::from_utf8_lossy(&bytes[..bytes.len().min(limits::TEXT)]));
        }
        Ok(())
    };
    host.table.set("print", host.lua.create_function(print)?)
}
