//! From a script's text to a function.
//!
//! The menu loads a game again for each of its modes and mods, and over half of a load is parsing. So
//! the bytecode of the last game is remembered. No other bytecode is ever loaded.

use crate::catalog::{File, GameFiles};
use crate::script::context::Context;
use crate::script::vm::error::refuse;
use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Result};
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Arc, Weak};

#[derive(Default)]
struct Compiled {
    game: Weak<GameFiles>,
    bytecode: HashMap<String, Vec<u8>>,
}

thread_local! {
    static COMPILED: RefCell<Compiled> = RefCell::default();
}

pub fn compile(lua: &Lua, cx: &Context, name: &str) -> Result<Function> {
    let Some(file) = cx.recipe.files.get(name) else { return refuse(format!("{name} is gone")) };
    cx.note_read(lua, file)?;
    COMPILED.with_borrow_mut(|compiled| {
        let game = Arc::downgrade(&cx.recipe.files);
        if !game.ptr_eq(&compiled.game) {
            *compiled = Compiled { game, bytecode: HashMap::new() };
        }
        if let Some(bytecode) = compiled.bytecode.get(name) {
            return lua.load(bytecode).set_mode(ChunkMode::Binary).into_function();
        }
        let function = parse(lua, file)?;
        compiled.bytecode.insert(name.into(), function.dump(false));
        Ok(function)
    })
}

fn parse(lua: &Lua, file: &File) -> Result<Function> {
    let name = &file.name;
    let text = file.text().or_else(|why| refuse(format!("{name}:1: {why}")))?;
    if text.starts_with('\x1b') {
        return refuse(format!("{name}:1: this is compiled Lua, and only source can be loaded"));
    }
    // A `#!` line becomes a comment, which keeps the line numbers.
    let source = if text.starts_with('#') { format!("--{text}") } else { text.into_owned() };
    lua.load(source).set_name(format!("@{name}")).set_mode(ChunkMode::Text).into_function()
}
