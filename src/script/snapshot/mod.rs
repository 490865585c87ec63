//! Copying a run out of one Lua state and into another.

pub mod capture;
pub mod copy;
pub mod history;
mod reader;
mod restore;

use crate::value::{Path, Scalar, Value};
use crate::world::World;
use serde::{Deserialize, Serialize, Serializer};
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
