//! Copying a run out of one Lua state and into another.

pub mod capture;
pub mod copy;
mod reader;

use super::context::{Phase, refuse};
use super::diagnose::mention::mention;
use super::{Fault, Script, api};
use crate::value::{Class, Path, Scalar, Value};
use crate::world::World;
use capture::Capture;
use mlua::Table;
use serde::{Deserialize, Serialize, Serializer};
use std::cell::{Cell, RefCell};
use std::io::BufWriter;
use xxhash_rust::xxh3::Xxh3;

const STATE: &str = "state";
const PAYLOADS: &str = "timers";
const ENDING: &str = "ending";

/// All that has changed since a run began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub world: World,
    /// A table of `state`, and of each timer's `e` by its id. One more entry may hold `value::Extras`.
    pub data: Value,
}

impl Snapshot {
    /// Saved values count only by what they did to the run, since a replay carries just those it read.
    pub fn hash(&self) -> u64 {
        let plain = (&self.world, PlainTables(&self.data), &self.data.boards);
        // It is hashed as it is encoded, since a large state has no room for one more copy.
        let mut hasher = BufWriter::new(Xxh3::new());
        let _ = postcard::to_io(&plain, &mut hasher);
        hasher.into_inner().map_or(0, |hasher| hasher.digest())
    }

    /// Whether one that was read from a file is such as a run could have made.
    pub fn is_valid(&self) -> bool {
        self.world.is_valid() && self.data.is_valid() && self.data.unpack().is_some()
    }

    pub fn state_json(&self) -> serde_json::Value {
        self.data.to_json(&Path::parse(STATE))
    }

    pub fn footprint(&self) -> usize {
        self.world.footprint() + self.data.footprint()
    }

    /// Takes in what an edit added to the game's start, given that start before and after it.
    pub fn adopt(&mut self, old_start: &Snapshot, new_start: &Snapshot) {
        let (Some((live, mut extras)), Some((fresh, fresh_extras))) =
            (self.data.unpack(), new_start.data.unpack())
        else {
            return;
        };
        let mut live = live.into_owned();
        let mut merge = live.adopt(&old_start.data, &fresh, &Path::parse(STATE));
        for (fresh, live) in
            self.world.timers.adopt(&old_start.world.timers, &new_start.world.timers)
        {
            merge.carry(&Path::parse(PAYLOADS), &Scalar::Int(fresh), Scalar::Int(live));
        }
        merge.carry_extras(&fresh_extras, &mut extras);
        live.pack(&extras, (&[], &[]));
        self.data = live;
    }
}

/// Serialises as a value's tables would without the extras.
struct PlainTables<'a>(&'a Value);

impl Serialize for PlainTables<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let root = self.0.plain_root();
        serializer.collect_seq([&root].into_iter().chain(self.0.tables.iter().skip(1)))
    }
}

/// What a script remembers of the snapshots that it has made and been restored from.
#[derive(Default)]
pub struct History {
    tables_last_copied: Cell<usize>,
    /// What restoring could not bring back: each place, and a sentence about it.
    losses: RefCell<Vec<(Path, String)>>,
}

impl History {
    /// Adds the likely cause to an error about something that is missing.
    pub fn explain(&self, fault: Fault) -> Fault {
        let losses = self.losses.borrow();
        let is_named = |(path, _): &&(Path, String)| {
            path.0.last().is_some_and(|key| fault.message.contains(&format!("'{key}'")))
        };
        match losses.iter().find(is_named).or(losses.first()) {
            Some((_, loss)) if fault.message.contains("attempt to ") => {
                let message = format!("{}; a rewind, reload or resume lost {loss}", fault.message);
                fault.saying(message)
            }
            _ => fault,
        }
    }
}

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

    /// Where no script spells out the field of `state` that is at fault, the game's `tick` is the suspect.
    fn with_a_line(&self, fault: Fault) -> Fault {
        if fault.location.is_some() {
            return fault;
        }
        let tick = Path::parse("tick");
        let main = self.files().get("main.lua");
        let own_files =
            self.files().scripts().filter(|file| !file.is_shared() && file.add_on().is_none());
        match mention(main.into_iter().chain(own_files), &tick).or(main.map(|file| (file, 1))) {
            Some((file, line)) => fault.at(file, line),
            None => fault,
        }
    }

    /// Replaces this state's run with another.
    pub fn restore(&self, snapshot: &Snapshot) -> Result<(), Fault> {
        // A replay begins by restoring the start that it is at, which would lose closures for nothing.
        let is_at_start = snapshot.world.tick == 0 && self.world().tick == 0;
        if is_at_start && self.snapshot().is_ok_and(|present| present == *snapshot) {
            for table in &snapshot.data.tables {
                if let Class::Named(name) = &table.class {
                    self.guard(copy::tame_class(&self.lua, name))?;
                }
            }
            self.cx.written_saves.take();
            return Ok(());
        }
        let Some((data, extras)) = snapshot.data.unpack() else {
            return self.guard(refuse("the snapshot is damaged"));
        };
        let loaded = self.find_loaded(&extras.names)?;
        self.cx.world.replace(snapshot.world.clone());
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
        self.guard(api::publish_progress(&self.progress, &self.world()))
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
            for (path, what) in data.spelt_out().losses() {
                let sentence = format!("{what} in {path}");
                losses.push((path, sentence));
            }
        }
        // A later snapshot no longer shows what an earlier one lost.
        if !losses.is_empty() {
            self.history.losses.replace(losses);
        }
    }

    /// `state.score`, or 0 where that is no number.
    pub fn score(&self) -> f64 {
        let score = copy::lookup(&self.lua, &Path::parse("state.score")).ok();
        let score = score.and_then(|score| copy::scalar_of(&score)?.number());
        score.filter(|score| score.is_finite()).unwrap_or(0.0)
    }

    fn run_tables(&self) -> Result<[(&'static str, Table); 3], Fault> {
        Ok([
            (STATE, self.global_table(STATE)?),
            (PAYLOADS, self.guard(self.host.raw_get("payloads"))?),
            (ENDING, self.guard(self.host.raw_get("ending"))?),
        ])
    }
}
