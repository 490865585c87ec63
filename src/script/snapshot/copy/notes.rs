//! Putting a snapshot back into Lua, with the metatables, functions and keys that its extras note.

use super::Builder;
use crate::script::context::Context;
use crate::script::vm::metatables::tame_metatable;
use crate::value::{self, Extras, Link, Note, Origin, Path};
use mlua::{Lua, Result, Table, Value};

/// As `rebuild`. `loaded` lists what each of the extras' names stands for in this state.
pub fn rebuild_run(
    lua: &Lua,
    cx: &Context,
    host: &Table,
    (value, extras): (&value::Value, &Extras),
    loaded: &Table,
    reuse: &[(Path, Table)],
) -> Result<()> {
    let mender =
        Mender { builder: Builder::new(lua, cx, value, &extras.order, reuse)?, host, loaded };
    let builder = &mender.builder;

    // A table that loading made takes the place of its copy, unless an edit has removed it.
    let mut origins = vec![None; value.tables.len()];
    for (&index, note) in &extras.notes {
        if let Some(origin) = &note.origin
            && let Value::Table(table) = mender.link(&origin.table)?
        {
            mender.reset(&table)?;
            builder.tables.raw_set(index + 1, table)?;
            origins[index] = Some(origin);
        }
    }
    // Backwards, because a reload appends the tables that it adopts, and the run's own values must win.
    for (index, origin) in origins.iter().enumerate().rev() {
        let table = builder.table(index)?;
        let copy = if origin.is_some() { lua.create_table()? } else { table.clone() };
        builder.fill(index, &copy)?;
        if let Some(note) = extras.notes.get(&index) {
            mender.add_entries(note, &copy, &table)?;
        }
        if let Some(origin) = origin {
            mender.apply_changes(origin, &copy, &table)?;
        }
    }
    // Last, so that each metatable is complete when it is looked over.
    for (&index, note) in &extras.notes {
        if origins[index].is_none_or(|origin| origin.has_changed_metatable)
            && let Some(link) = &note.metatable
            && let Value::Table(metatable) = mender.link(link)?
        {
            mender.set_metatable(&builder.table(index)?, Some(metatable))?;
        }
    }
    Ok(())
}

struct Mender<'a> {
    builder: Builder<'a>,
    host: &'a Table,
    loaded: &'a Table,
}

impl Mender<'_> {
    /// Nil for what is lost or gone.
    fn link(&self, link: &Link) -> Result<Value> {
        match link {
            Link::Item(item) => self.builder.item(item),
            Link::Loaded(name) => self.loaded.raw_get(name + 1),
        }
    }

    /// Makes a table as loading left it.
    fn reset(&self, table: &Table) -> Result<()> {
        let original: Table = self.host.raw_get::<Table>("originals")?.raw_get(table)?;
        table.clear()?;
        original.for_each(|key: Value, value: Value| table.raw_set(key, value))?;
        self.set_metatable(
            table,
            self.host.raw_get::<Table>("original_metatables")?.raw_get(table)?,
        )
    }

    fn add_entries(&self, note: &Note, copy: &Table, table: &Table) -> Result<()> {
        for (key, value) in &note.entries {
            let key = self.link(key)?;
            if !key.is_nil() {
                copy.raw_set(key, self.link(value)?)?;
            }
        }
        for (registry, value) in &note.registrations {
            if let Value::Table(registry) = self.link(registry)? {
                registry.raw_set(table, self.link(value)?)?;
            }
        }
        Ok(())
    }

    fn apply_changes(&self, origin: &Origin, copy: &Table, table: &Table) -> Result<()> {
        for key in &origin.changed_keys {
            let key = self.link(key)?;
            if !key.is_nil() {
                table.raw_set(&key, copy.raw_get::<Value>(&key)?)?;
            }
        }
        if origin.has_changed_metatable {
            self.set_metatable(table, copy.metatable())?;
        }
        Ok(())
    }

    fn set_metatable(&self, table: &Table, metatable: Option<Table>) -> Result<()> {
        if let Some(metatable) = &metatable {
            tame_metatable(self.builder.lua, metatable)?;
        }
        table.set_metatable(metatable)
    }
}
