//! All that the host changes during a run. With the Lua table `state`, it is the whole run.

mod controls;
mod saves;
mod streams;
mod timers;

pub(crate) use controls::Pointer;
pub use controls::{Button, Controls};
pub use saves::{SaveChange, Saves};
pub use streams::{Stream, Streams};
pub(crate) use timers::Timer;
pub use timers::{TimerId, Timers};

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u64 = 60;
/// A century of play, within which no count of time overflows.
pub const LAST_TICK: u64 = 100 * 365 * 24 * 3600 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    /// The tick under way or last finished; 0 during `start`.
    pub tick: u64,
    pub controls: Controls,
    pub timers: Timers,
    pub streams: Streams,
    /// A replay keeps these apart, and a hash leaves them out.
    #[serde(skip)]
    pub saves: Saves,
    pub outcome: Option<Outcome>,
}

impl World {
    pub fn new(seed: u64, saves: Saves) -> World {
        World {
            tick: 0,
            controls: Controls::default(),
            timers: Timers::default(),
            streams: Streams::new(seed),
            saves,
            outcome: None,
        }
    }

    pub fn is_valid(&self) -> bool {
        self.tick <= LAST_TICK
            && self.controls.is_valid(self.tick)
            && self.timers.is_valid(self.tick)
    }

    pub fn begin_tick(&mut self) {
        self.tick += 1;
        self.timers.advance_to(self.tick);
    }

    /// Roughly the memory that it takes.
    pub fn footprint(&self) -> usize {
        const ENTRY: usize = 128 + crate::limits::NAME;
        (self.timers.pending() + self.streams.count() + self.saves.keys().len()) * ENTRY
            + self.saves.bytes()
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub won: bool,
    pub winner: Option<usize>,
    /// Seconds, where runs are ranked by speed.
    pub time: Option<f64>,
    /// Labels and figures for the results screen.
    pub stats: Vec<(String, String)>,
}
