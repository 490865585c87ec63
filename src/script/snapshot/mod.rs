//! Copying a run out of one Lua state and into another.

pub mod capture;
pub mod copy;
pub mod history;
mod reader;
mod restore;

use crate::format::{self, v1};
use crate::value::{Path, Scalar, Value};
use crate::world::World;
use serde::{Deserialize, Serialize};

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
        format::hash(&self.world, &self.data)
    }

    /// In the form that replays and the store hold, ready to be written.
    pub(crate) fn stored(&self) -> impl Serialize {
        v1::Snapshot { world: v1::World::from(&self.world), data: v1::value(&self.data) }
    }

    /// Whether one that was read from a file is such as a run could have made.
    pub fn is_valid(&self) -> bool {
        self.world.is_valid() && self.data.is_valid() && format::unpack_extras(&self.data).is_some()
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
            (format::unpack_extras(&self.data), format::unpack_extras(&new_start.data))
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
        format::pack_extras(&mut live, &extras, &Value { tables: Vec::new(), boards: Vec::new() });
        self.data = live;
    }
}

impl From<v1::Snapshot> for Snapshot {
    fn from(stored: v1::Snapshot) -> Snapshot {
        Snapshot { world: stored.world.into(), data: stored.data.into() }
    }
}
