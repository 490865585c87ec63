//! Taking a snapshot of a script, and restoring one.

use super::capture::Capture;
use super::{ENDING, PAYLOADS, STATE, Snapshot, copy};
use crate::format;
use crate::script::Script;
use crate::script::context::Phase;
use crate::script::fault::Fault;
use crate::script::vm::error::refuse;
use crate::script::vm::metatables::tame_class;
use crate::value::{Class, Path, Value};
use mlua::Table;

impl Script {
    pub fn snapshot(&self) -> Result<Snapshot, Fault> {
        // An empty ending is left out, or it would change the hash of every stored run.
        let tables = self.run_tables()?.into_iter();
        let tables = tables.filter(|(name, table)| *name != ENDING || !table.is_empty());
        let root = self.guard(self.lua.create_table_from(tables))?;
        let expected = self.history.tables_last_copied.get();
        let data = Capture::of_run(&self.lua, &self.host, &root, self.rules.as_ref(), expected);
        let data = self.guard(data).map_err(|fault| self.with_a_line(fault))?;
        self.history.tables_last_copied.set(data.tables.len());
        Ok(Snapshot { world: self.world().clone(), data })
    }

    /// Replaces this state's run with another.
    pub fn restore(&self, snapshot: &Snapshot) -> Result<(), Fault> {
        // A replay begins by restoring the start that it is at, which would lose closures for nothing.
        let is_at_start = snapshot.world.tick == 0 && self.world().tick == 0;
        if is_at_start && self.snapshot().is_ok_and(|present| present == *snapshot) {
            for table in &snapshot.data.tables {
                if let Class::Named(name) = &table.class {
                    self.guard(tame_class(&self.lua, name))?;
                }
            }
            self.cx.written_saves.take();
            return Ok(());
        }
        let Some((data, extras)) = format::unpack_extras(&snapshot.data) else {
            return self.guard(refuse("the snapshot is damaged"));
        };
        let loaded = self.find_loaded(&extras.names)?;
        self.cx.world.replace(snapshot.world.clone());
        self.cx.wishes.take();
        self.cx.written_saves.take();
        let reuse = self.run_tables()?.map(|(name, table)| (Path::parse(name), table));
        self.guard(self.cx.settle_memory(&self.lua))?;
        self.guard(copy::rebuild_run(
            &self.lua,
            &self.cx,
            &self.host,
            (&data, &extras),
            &loaded,
            &reuse,
        ))?;
        self.remember_losses(&snapshot.data, &extras.names, &loaded);
        self.publish_progress()
    }

    /// What each name stands for here. It may run a module that the run had required during play.
    fn find_loaded(&self, names: &[Path]) -> Result<Table, Fault> {
        let list = self.guard(self.lua.create_table())?;
        if names.is_empty() {
            return Ok(list);
        }
        for name in names {
            self.guard(
                self.lua.create_sequence_from(&name.0).and_then(|steps| list.raw_push(steps)),
            )?;
        }
        let found = self.call_host(&self.enter(Phase::Playing), "find_loaded", list)?;
        self.guard(self.lua.unpack(found))
    }

    fn remember_losses(&self, data: &Value, names: &[Path], loaded: &Table) {
        let mut losses = Vec::new();
        for (name, number) in names.iter().zip(1..) {
            if matches!(loaded.raw_get(number), Ok(mlua::Value::Nil)) {
                losses.push((
                    name.clone(),
                    format!("{name}, which the scripts no longer have under that name"),
                ));
            }
        }
        if data.has_losses() {
            for (path, what) in format::spell_out_extras(data).losses() {
                let sentence = format!("{what} in {path}");
                losses.push((path, sentence));
            }
        }
        // A later snapshot no longer shows what an earlier one lost.
        if !losses.is_empty() {
            self.history.losses.replace(losses);
        }
    }

    fn run_tables(&self) -> Result<[(&'static str, Table); 3], Fault> {
        Ok([
            (STATE, self.global_table(STATE)?),
            (PAYLOADS, self.guard(self.host.raw_get("payloads"))?),
            (ENDING, self.guard(self.host.raw_get("ending"))?),
        ])
    }
}
