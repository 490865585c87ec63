//! Looking inside a loaded game, for the inspector and `arcade check`.

use crate::catalog::GameFiles;
use crate::limits;
use crate::script::context::Phase;
use crate::script::fault::file_of;
use crate::script::snapshot::capture::{Bounds, Capture};
use crate::script::snapshot::copy::{self, CLASSES, scalar_of};
use crate::script::vm::stack;
use crate::script::{Fault, Recipe, Script};
use crate::value::{self, Path};
use mlua::{HookTriggers, Lua, Table, Thread, Value, VmState};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::rc::Rc;
use std::sync::Arc;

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

    /// The variables that no snapshot holds, as `[file][name]`. Globals have an empty file name.
    pub fn variables(&self) -> Result<value::Value, Fault> {
        let found = self.guard(self.find_variables())?;
        let copy = Capture::of_run(&self.lua, &self.host, &found, self.rules.as_ref(), 0);
        Ok(self.guard(copy)?.spelt_out())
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

    /// From now on, looks at `path` after every line. That is slow, so it is for a few ticks.
    pub fn watch(&mut self, path: &Path) {
        let first = copy::lookup(&self.lua, path).unwrap_or_default();
        let files = self.cx.recipe.files.clone();
        self.watch =
            Some(Rc::new(Watch { path: path.clone(), first, files, suspect: RefCell::default() }));
    }

    /// The file and line that changed what is being watched.
    pub fn culprit(&self) -> Option<(String, usize)> {
        let watch = self.watch.as_ref().filter(|watch| watch.has_changed(&self.lua))?;
        watch.suspect.borrow().clone()
    }
}

pub struct Watch {
    path: Path,
    first: Value,
    files: Arc<GameFiles>,
    /// The last line to begin before the change.
    suspect: RefCell<Option<(String, usize)>>,
}

impl Watch {
    fn has_changed(&self, lua: &Lua) -> bool {
        copy::lookup(lua, &self.path).is_ok_and(|now| now != self.first)
    }

    pub fn attach(self: &Rc<Watch>, thread: &Thread) -> mlua::Result<()> {
        let watch = self.clone();
        thread.set_hook(HookTriggers::EVERY_LINE, move |lua, frame| {
            let source = frame.source().source.unwrap_or_default();
            if let Some(file) = file_of(&watch.files, &source).filter(|file| !file.is_shared())
                && !watch.has_changed(lua)
            {
                watch.suspect.replace(frame.current_line().map(|line| (file.name.clone(), line)));
            }
            Ok(VmState::Continue)
        })
    }
}
