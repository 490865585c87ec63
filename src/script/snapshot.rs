//! Copying a run out of one Lua state and into another.

use super::capture::{Bounds, Capture};
use super::copy;
use super::{Fault, Script, api};
use crate::value::{Path, Scalar, Value};
use crate::world::World;
use mlua::Table;
use serde::{Deserialize, Serialize};

const STATE: &str = "state";
const PAYLOADS: &str = "timers";
const ENDING: &str = "ending";

/// All that has changed since a run began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub world: World,
    /// A table of `state`, and of each timer's `e` by its id.
    pub data: Value,
}

impl Snapshot {
    /// Saved values count only by what they did to the run, since a replay carries just those it read.
    pub fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(self).unwrap_or_default())
    }

    /// Whether one that was read from a file is such as a run could have made.
    pub fn is_valid(&self) -> bool {
        self.world.is_valid() && self.data.is_valid()
    }

    pub fn state_json(&self) -> serde_json::Value {
        self.data.to_json(&Path::parse(STATE))
    }

    pub fn footprint(&self) -> usize {
        self.world.footprint() + self.data.footprint()
    }

    /// Takes in what an edit added to the game's start, given that start before and after it.
    pub fn adopt(&mut self, old_start: &Snapshot, new_start: &Snapshot) {
        let mut merge = self.data.adopt(&old_start.data, &new_start.data, &Path::parse(STATE));
        for (fresh, live) in
            self.world.timers.adopt(&old_start.world.timers, &new_start.world.timers)
        {
            merge.carry(&Path::parse(PAYLOADS), &Scalar::Int(fresh), Scalar::Int(live));
        }
    }
}

impl Script {
    pub fn snapshot(&self) -> Result<Snapshot, Fault> {
        // An empty ending is left out, or it would change the hash of every stored run.
        let tables = self.run_tables()?.into_iter();
        let tables = tables.filter(|(name, table)| *name != ENDING || !table.is_empty());
        let root = self.guard(self.lua.create_table_from(tables))?;
        let bounds = Bounds { rules: self.rules.as_ref(), ..Bounds::default() };
        let data = self.guard(Capture::of(&self.lua, &root, bounds))?.value;
        Ok(Snapshot { world: self.world().clone(), data })
    }

    /// Replaces this state's run with another.
    pub fn restore(&self, snapshot: &Snapshot) -> Result<(), Fault> {
        self.cx.world.replace(snapshot.world.clone());
        self.cx.written_saves.take();
        let reuse = self.run_tables()?.map(|(name, table)| (Path::parse(name), table));
        self.guard(self.cx.settle_memory(&self.lua))?;
        self.guard(copy::rebuild(&self.lua, &self.cx, &snapshot.data, &reuse))?;
        self.guard(api::publish_progress(&self.progress, &self.world()))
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
