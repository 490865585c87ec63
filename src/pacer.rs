//! Sixty ticks a second on any display.
//!
//! Vsync is no clock: it may be 48 Hz, 144 Hz or off. So ticks are counted from the time that has
//! passed, and a frame plays as many as are due.

use crate::world::TICKS_PER_SECOND;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND);
/// After a longer stall the lost time is dropped. Racing through it would end the player's run.
const MOST_AT_ONCE: u32 = 5;

pub struct Pacer {
    next_tick: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Pacer {
        Pacer { next_tick: now }
    }

    /// Sleeps until a tick is due, and says how many are.
    pub fn wait(&mut self) -> u32 {
        std::thread::sleep(self.next_tick.saturating_duration_since(Instant::now()));
        self.take_due(Instant::now())
    }

    /// Sleeps for `time`, which counts as one tick.
    pub fn rest(&mut self, time: Duration) -> u32 {
        self.next_tick = Instant::now() + time;
        self.wait()
    }

    pub fn take_due(&mut self, now: Instant) -> u32 {
        let mut due = 0;
        while self.next_tick <= now {
            due += 1;
            self.next_tick = if due > MOST_AT_ONCE { now + TICK } else { self.next_tick + TICK };
        }
        due.min(MOST_AT_ONCE)
    }
}
