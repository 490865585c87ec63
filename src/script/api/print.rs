//! Where `print` ends up, once the prelude has joined its arguments into a line.

use super::Module;
use crate::spelling::shorten;
use crate::{limits, terminal};
use mlua::{Lua, LuaString, Result};

/// For the console. The terminal gets every line whole.
const MOST_KEPT: usize = 200;
const LONGEST_KEPT: usize = 1000;

pub fn install(host: &Module) -> Result<()> {
    let cx = host.cx.clone();
    let print = move |_: &Lua, line: LuaString| {
        if !cx.is_quiet.get() {
            let bytes = line.as_bytes();
            let line = String::from_utf8_lossy(&bytes[..bytes.len().min(limits::TEXT)]);
            // A page's editor shows standard output, and has a place of its own for errors.
            if crate::IN_BROWSER {
                terminal::say(&line)
            } else {
                terminal::warn(&line)
            }
            let mut printed = cx.printed.borrow_mut();
            if printed.len() == MOST_KEPT {
                printed.pop_front();
            }
            printed.push_back(shorten(&line, LONGEST_KEPT));
        }
        Ok(())
    };
    host.table.set("print", host.lua.create_function(print)?)
}
