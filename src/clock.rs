//! The date and the time, and the other things that differ from one launch to the next.

use crate::catalog::GameFiles;
use crate::script::Recipe;
use jiff::ZonedDateTime;
use std::sync::Arc;

/// A function that tells the time. Whoever owns the loop supplies it.
#[derive(Clone, Copy)]
pub(crate) struct Clock(pub fn() -> ZonedDateTime);

impl Clock {
    pub const SYSTEM: Clock = Clock(ZonedDateTime::now);

    pub fn now(self) -> ZonedDateTime {
        self.0()
    }

    /// As `2026-12-25`.
    pub fn today(self) -> String {
        self.now().date().to_string()
    }

    /// The time in nanoseconds since 1970, so that ids sort by age and two arcades don't share one.
    pub fn new_id(self) -> i64 {
        self.now().timestamp().as_nanosecond() as i64
    }
}

/// An id for a kept run, from the system's clock.
pub fn new_id() -> i64 {
    Clock::SYSTEM.new_id()
}

impl Recipe {
    /// Today's standard game, with nothing saved.
    pub fn new(files: Arc<GameFiles>, seed: u64) -> Recipe {
        Recipe::plain(files, seed, Clock::SYSTEM.today())
    }

    /// Short enough to read out to a friend.
    pub fn random_seed() -> u64 {
        rand::random_range(1..1_000_000)
    }
}
