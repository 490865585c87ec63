//! What a relay allows. docs/online.md states the same figures.

use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// In one room, with its host.
    pub members: usize,
    pub connections: usize,
    pub connections_per_address: usize,
    /// Bytes that may wait for a slow reader.
    pub backlog: usize,
    /// From connecting to entering a room, and from one message to the next.
    pub silence: Duration,
    /// How long a host may be alone.
    pub loneliness: Duration,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            rooms: 1000,
            members: 12,
            connections: 4000,
            connections_per_address: 500,
            backlog: 1 << 20,
            silence: Duration::from_secs(60),
            loneliness: Duration::from_secs(3600),
        }
    }
}

/// So much each second, and so much more at once after a quiet spell.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    each_second: f64,
    at_once: f64,
}

pub(super) const MESSAGES: Rate = Rate { each_second: 300.0, at_once: 3000.0 };
pub(super) const GUEST_BYTES: Rate = Rate { each_second: 32e3, at_once: 256e3 };
/// A host sends the game's files.
pub(super) const HOST_BYTES: Rate = Rate { each_second: 4e6, at_once: 8e6 };
/// Entering a room, from one address. Even opening one tells whether its code was in use.
pub(super) const TRIES: Rate = Rate { each_second: 10.0, at_once: 500.0 };
/// A wrong code counts as this many tries.
pub(super) const WRONG_CODE: f64 = 25.0;

/// What is left of a `Rate`.
pub(super) struct Allowance {
    rate: Rate,
    left: f64,
    counted_at: Duration,
}

impl Allowance {
    pub fn new(rate: Rate, now: Duration) -> Allowance {
        Allowance { rate, left: rate.at_once, counted_at: now }
    }

    fn left_at(&self, now: Duration) -> f64 {
        let gained = now.saturating_sub(self.counted_at).as_secs_f64() * self.rate.each_second;
        (self.left + gained).min(self.rate.at_once)
    }

    pub fn has(&self, amount: f64, now: Duration) -> bool {
        self.left_at(now) >= amount
    }

    pub fn is_untouched(&self, now: Duration) -> bool {
        self.has(self.rate.at_once, now)
    }

    /// Says whether there was enough.
    pub fn spend(&mut self, amount: f64, now: Duration) -> bool {
        (self.left, self.counted_at) = (self.left_at(now) - amount, now);
        self.left >= 0.0
    }
}
