//! Finding the globals and outer locals of a game's scripts, which no snapshot holds.

use crate::script::Script;
use crate::script::fault::{Fault, file_of};
use crate::script::snapshot::capture::{Bounds, Capture};
use crate::script::vm::metatables::CLASSES;
use crate::script::vm::stack;
use crate::{format, value};
use mlua::{Table, Value};
use std::collections::HashSet;

impl Script {
    /// The variables that no snapshot holds, as `[file][name]`. Globals have an empty file name.
    pub fn variables(&self) -> Result<value::Value, Fault> {
        self.copy_variables(self.rules.as_ref())
    }

    /// The same, but a table that is part of `state` or `rules` stands as its path there.
    pub(crate) fn variables_beside_state(&self) -> Result<value::Value, Fault> {
        let roots =
            [("rules", self.global_table("rules")?), ("state", self.global_table("state")?)];
        let roots = self.guard(self.lua.create_table_from(roots))?;
        let known = self.guard(Capture::of(&self.lua, &roots, Bounds::default()))?;
        self.copy_variables(Some(&known))
    }

    fn copy_variables(&self, by_path: Option<&Capture>) -> Result<value::Value, Fault> {
        let found = self.guard(self.find_variables())?;
        let copy = Capture::of_run(&self.lua, &self.host, &found, by_path, 0);
        Ok(format::spell_out_extras(&self.guard(copy)?))
    }

    fn find_variables(&self) -> mlua::Result<Table> {
        let (lua, found) = (&self.lua, self.lua.create_table()?);
        let note = |file: &str, name: String, value: &Value| {
            if !matches!(&*name, "_ENV" | "_G" | "state" | "rules" | "run") && !value.is_function()
            {
                let names =
                    found.raw_get::<Option<Table>>(file)?.map_or_else(|| lua.create_table(), Ok)?;
                names.raw_set(name, value)?;
                found.raw_set(file, names)?;
            }
            mlua::Result::Ok(())
        };
        for (name, value) in lua.globals().pairs::<Value, Value>().flatten() {
            if let Value::String(name) = name {
                note("", name.to_string_lossy(), &value)?;
            }
        }
        // A Lua table, because Rust may hold only so many handles at once.
        let unvisited =
            lua.create_sequence_from([lua.globals(), lua.named_registry_value(CLASSES)?])?;
        for name in ["handlers", "modules"] {
            unvisited.raw_push(self.host.raw_get::<Value>(name)?)?;
        }
        let mut seen = HashSet::new();
        while unvisited.raw_len() > 0 {
            match unvisited.raw_pop()? {
                Value::Table(table) if seen.insert(table.to_pointer()) => {
                    table.for_each(|_: Value, value: Value| unvisited.raw_push(value))?;
                }
                Value::Function(function) if seen.insert(function.to_pointer()) => {
                    let source = function.info().source.unwrap_or_default();
                    let Some(file) = file_of(self.files(), &source) else { continue };
                    for (name, value) in stack::upvalues(lua, &function)? {
                        note(&file.name, name, &value)?;
                        if !value.is_nil() {
                            unvisited.raw_push(value)?;
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(found)
    }
}
