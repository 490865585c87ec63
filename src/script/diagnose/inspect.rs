//! Looking inside a loaded game, for the inspector and `arcade check`.

use super::watch::Watch;
use crate::limits;
use crate::script::Script;
use crate::script::context::Phase;
use crate::script::fault::Fault;
use crate::script::recipe::Recipe;
use crate::script::snapshot::capture::{Bounds, Capture};
use crate::script::vm::values::scalar_of;
use crate::value::{self, Path};
use mlua::{Table, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// An event that was emitted.
pub struct Overheard {
    pub tick: u64,
    pub event: String,
    /// As `player=1 points=10`.
    pub fields: String,
}

impl Script {
    /// The last of each event but `tick` and `draw`, newest first.
    pub fn latest_events(&self) -> Vec<Overheard> {
        let read = |(event, entry): (String, Table)| {
            let e: Table = entry.raw_get("e")?;
            let field = |(key, value): (Value, Value)| {
                Some(format!("{}={}", scalar_of(&key)?, scalar_of(&value)?.quoted()))
            };
            let fields = e.pairs::<Value, Value>().flatten().take(12).filter_map(field);
            let fields = Vec::from_iter(BTreeSet::from_iter(fields)).join(" ");
            let overheard = Overheard { tick: entry.raw_get("tick")?, event, fields };
            mlua::Result::Ok((entry.raw_get::<u64>("number")?, overheard))
        };
        let latest = self.host.raw_get::<Table>("latest");
        let entries = latest.iter().flat_map(|latest| latest.pairs().flatten().take(limits::LIST));
        BTreeMap::from_iter(entries.flat_map(read)).into_values().rev().collect()
    }

    /// A table that holds `rules`, as they are now.
    pub fn rules_now(&self) -> Result<value::Value, Fault> {
        Ok(self.capture_rules()?.value)
    }

    /// The same as `setup` left them.
    pub fn rules_at_start(&self) -> Option<&value::Value> {
        self.rules.as_ref().map(|capture| &capture.value)
    }

    pub fn likely_typos(&self) -> Vec<Fault> {
        self.rule_log.likely_typos(self.files())
    }

    /// Says which rule, edited since `old` was loaded, a mode or mod overrides.
    pub fn overridden(&self, old: &Script) -> Option<String> {
        self.rule_log.overridden(self.files(), &old.rule_log)
    }

    /// What one file returns when nothing else is loaded.
    pub fn evaluate_alone(recipe: Recipe, name: &str) -> Result<value::Value, Fault> {
        Script::empty(Rc::new(recipe))?.evaluate(name)
    }

    /// Runs one of the game's files, and gives the table that it returns.
    pub fn evaluate(&self, name: &str) -> Result<value::Value, Fault> {
        let missing = || Fault::new(self.files(), format!("there is no {name}"));
        let file = self.files().get(name).ok_or_else(missing)?;
        match self.run_file(&self.enter(Phase::Playing), file)? {
            Value::Table(table) => {
                Ok(self.guard(Capture::of(&self.lua, &table, Bounds::default()))?.value)
            }
            _ => Err(Fault::new(self.files(), "it must return a table").at(file, 1)),
        }
    }

    /// From now on, looks at `path` after every line. That is slow, so it is for a few ticks.
    pub fn watch(&mut self, path: &Path) {
        self.watch = Some(Rc::new(Watch::new(&self.lua, self.cx.recipe.files.clone(), path)));
    }

    /// The file and line that changed what is being watched.
    pub fn culprit(&self) -> Option<(String, usize)> {
        self.watch.as_ref()?.culprit(&self.lua)
    }
}
