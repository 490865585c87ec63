//! Filling a Lua table with the host's functions.

use super::args::Args;
use crate::script::context::Context;
use crate::script::vm::error::{describe, refuse};
use crate::script::vm::values::{key_names, scalar_of};
use crate::spelling;
use mlua::{IntoLuaMulti, Lua, MultiValue, Result, Table, Value};
use std::rc::Rc;

/// A Lua table being filled with functions.
pub struct Module<'a> {
    pub lua: &'a Lua,
    pub cx: &'a Rc<Context>,
    pub table: Table,
}

impl<'a> Module<'a> {
    pub fn over(lua: &'a Lua, cx: &'a Rc<Context>, table: Table) -> Module<'a> {
        Module { lua, cx, table }
    }

    /// A new global table, in which a misspelt name is an error that lists the right ones.
    pub fn child(&self, name: &'static str, member: &'static str) -> Result<Module<'a>> {
        let missing = move |_: &Lua, (table, key): (Table, Value)| -> Result<()> {
            let names = key_names(&table);
            let key = scalar_of(&key).map_or(describe(&key), |key| key.to_string());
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
        let call = move |lua: &Lua, values: MultiValue| {
            function(lua, &cx, &mut Args::new(name, values).with_palette_of(lua))
        };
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
