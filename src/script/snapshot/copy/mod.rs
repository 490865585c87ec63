//! Putting copied values back into Lua.

mod notes;

pub use notes::rebuild_run;

use crate::script::context::Context;
use crate::script::userdata::{LuaBoard, LuaShape};
use crate::script::vm::error::refuse;
use crate::script::vm::metatables::tame_class;
use crate::script::vm::values::lookup;
use crate::value::{self, Class, Item, Path, Scalar};
use mlua::{IntoLua, Lua, Result, Table, Value};

/// Builds `value` in Lua and gives its root. The tables in `reuse` are refilled in place of new
/// ones at those paths, since scripts may hold them in locals.
pub fn rebuild(
    lua: &Lua,
    cx: &Context,
    value: &value::Value,
    reuse: &[(Path, Table)],
) -> Result<Table> {
    let builder = Builder::new(lua, cx, value, &[], reuse)?;
    for index in 0..value.tables.len() {
        builder.fill(index, &builder.table(index)?)?;
    }
    builder.table(0)
}

/// A value's tables and boards in Lua. The tables begin empty.
struct Builder<'a> {
    lua: &'a Lua,
    cx: &'a Context,
    value: &'a value::Value,
    tables: Table,
    boards: Table,
}

impl<'a> Builder<'a> {
    /// Makes the tables in `order` first, since they are visited as keys in the order they were made.
    fn new(
        lua: &'a Lua,
        cx: &'a Context,
        value: &'a value::Value,
        order: &[usize],
        reuse: &[(Path, Table)],
    ) -> Result<Builder<'a>> {
        let tables = lua.create_table_with_capacity(value.tables.len(), 0)?;
        let mut is_made = vec![false; value.tables.len()];
        for index in order.iter().copied().chain(0..value.tables.len()) {
            if std::mem::replace(&mut is_made[index], true) {
                continue;
            }
            let entries = &value.tables[index].entries;
            let keys = entries.iter().zip(1..);
            let listed = keys.take_while(|((key, _), n)| *key == Scalar::Int(*n)).count();
            tables.raw_set(
                index + 1,
                lua.create_table_with_capacity(listed, entries.len() - listed)?,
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
            boards.raw_push(LuaBoard::create(lua, cx, board.clone())?)?;
        }
        Ok(Builder { lua, cx, value, tables, boards })
    }

    fn table(&self, index: usize) -> Result<Table> {
        self.tables.raw_get(index + 1)
    }

    /// Gives `table` the entries and the class of the value's table at `index`.
    fn fill(&self, index: usize, table: &Table) -> Result<()> {
        let source = &self.value.tables[index];
        for (key, item) in &source.entries {
            let built = self.item(item)?;
            if !built.is_nil() {
                table.raw_set(key, built)?;
            } else if let Item::Rule(_) = item {
                let holder = self.value.owners().path(index).join(key);
                return refuse(format!(
                    "{holder} refers to {item}, which is gone: put it back, or restart"
                ));
            }
        }
        if let Class::Named(name) = &source.class {
            table.set_metatable(Some(tame_class(self.lua, name)?))?;
        }
        Ok(())
    }

    /// Nil for what is lost or gone.
    fn item(&self, item: &Item) -> Result<Value> {
        match item {
            Item::Scalar(scalar) => scalar.into_lua(self.lua),
            Item::Table(index) => self.tables.raw_get(index.saturating_add(1)),
            Item::Board(index) => self.boards.raw_get(index.saturating_add(1)),
            Item::Shape(shape) => {
                LuaShape::create(self.lua, self.cx, shape.clone())?.into_lua(self.lua)
            }
            Item::Rule(path) => lookup(self.lua, path),
            Item::Lost(_) => Ok(Value::Nil),
        }
    }
}
