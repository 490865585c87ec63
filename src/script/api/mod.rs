//! The functions that scripts call: one file for each Lua table. They convert arguments and leave the
//! work to `world`, `canvas` and `blocks`.

mod args;
mod assets;
mod blocks;
mod declare;
mod gfx;
mod input;
mod placements;
mod quick_rect;
mod random;
mod run;
mod save;
mod sound;
mod timer;

pub use args::{Args, Name, Text, describe};
pub use blocks::{LuaBoard, LuaShape};
pub use run::publish_progress;
pub use sound::Sounds;

use super::context::{Context, refuse};
use super::snapshot::copy;
use crate::spelling;
use mlua::{IntoLuaMulti, Lua, MultiValue, Result, Table, Value};
use std::rc::Rc;

/// A Lua table being filled with functions.
pub struct Module<'a> {
    lua: &'a Lua,
    cx: &'a Rc<Context>,
    pub table: Table,
}

impl<'a> Module<'a> {
    pub fn over(lua: &'a Lua, cx: &'a Rc<Context>, table: Table) -> Module<'a> {
        Module { lua, cx, table }
    }

    /// A new global table, in which a misspelt name is an error that lists the right ones.
    fn child(&self, name: &'static str, member: &'static str) -> Result<Module<'a>> {
        let missing = move |_: &Lua, (table, key): (Table, Value)| -> Result<()> {
            let names = copy::key_names(&table);
            let key = copy::scalar_of(&key).map_or(describe(&key), |key| key.to_string());
            refuse(format!("{name}: {}", spelling::unknown(member, &key, names)))
        };
        let table = self.lua.create_table()?;
        let metatable =
            self.lua.create_table_from([("__index", self.lua.create_function(missing)?)])?;
        table.set_metatable(Some(metatable))?;
        self.table.set(name, &table)?;
        Ok(Module { table, ..*self })
    }

    /// `name` is as errors show it, such as `gfx.rect`; its last word is the key.
    pub fn add<R: IntoLuaMulti>(
        &self,
        name: &'static str,
        function: impl Fn(&Lua, &Context, &mut Args) -> Result<R> + 'static,
    ) -> Result<()> {
        let cx = self.cx.clone();
        let call =
            move |lua: &Lua, values: MultiValue| function(lua, &cx, &mut Args::new(name, values));
        let key = name.rsplit(['.', ':']).next().unwrap_or(name);
        self.table.raw_set(key, self.lua.create_function(call)?)
    }

    /// The same, for a function that the prelude wraps and that errors show under another name.
    pub fn add_as<R: IntoLuaMulti>(
        &self,
        key: &'static str,
        name: &'static str,
        function: impl Fn(&Lua, &Context, &mut Args) -> Result<R> + 'static,
    ) -> Result<()> {
        self.add(key, move |lua, cx, args| {
            args.function = name;
            function(lua, cx, args)
        })
    }
}

pub fn install(lua: &Lua, cx: &Rc<Context>, host: &Table) -> Result<()> {
    lua.set_named_registry_value(copy::CLASSES, lua.create_table()?)?;
    let globals = Module::over(lua, cx, lua.globals());
    let host = Module::over(lua, cx, host.clone());
    globals.table.set("rules", lua.create_table()?)?;
    globals.table.set("state", lua.create_table()?)?;
    globals.add("class", |lua, _, args| copy::class(lua, &args.next::<Name>("name")?.0))?;
    declare::install(&globals, &host, &globals.child("options", "option")?)?;
    assets::install(&globals.child("assets", "function")?)?;
    blocks::install(&globals.child("blocks", "function")?)?;
    gfx::install(&globals.child("gfx", "function")?)?;
    input::install(&globals.child("input", "function")?, &host)?;
    random::install(&host)?;
    run::install(&globals.child("run", "field")?, &host)?;
    save::install(&globals.child("save", "function")?)?;
    sound::install(&globals.child("sound", "function")?)?;
    timer::install(&globals.child("timer", "function")?)
}
