//! Keeping the players' clocks together. One who runs ahead does all the guessing, and so now and then
//! lets a step pass.
//!
//! Each player sees the others' inputs late by the delay between them, plus however far ahead of them
//! they are. The delay is the same both ways, so half the difference of two leads is how far that is.

use super::log::Log;
use crate::net::SECOND;

/// Steps between two that are let pass, which is too seldom to feel.
const GAP: u32 = 5;

pub(super) struct Pace {
    /// For each seat, the least lead over it in this second. The least leaves out lost packets.
    ours: Vec<i8>,
    /// What each seat last said of its lead over us.
    theirs: Vec<Option<i8>>,
    steps: u32,
    to_skip: i32,
}

impl Pace {
    pub fn new(seats: usize) -> Pace {
        Pace { ours: vec![i8::MAX; seats], theirs: vec![None; seats], steps: 0, to_skip: 0 }
    }

    pub fn hear(&mut self, seat: usize, lead_over_us: i8) {
        self.theirs[seat] = Some(lead_over_us);
    }

    /// Call once a step. Each second it gives our leads, for the others to hear.
    pub fn measure(&mut self, tick: u64, log: &Log) -> Option<Vec<i8>> {
        for (seat, least) in self.ours.iter_mut().enumerate() {
            let lead = i128::from(tick) - i128::from(log.known_to(seat).unwrap_or(0));
            *least = lead.clamp(i8::MIN.into(), (*least).into()) as i8;
        }
        self.steps = (self.steps + 1) % SECOND;
        if self.steps > 0 {
            return None;
        }
        let leads = std::mem::replace(&mut self.ours, vec![i8::MAX; self.theirs.len()]);
        let gaps = leads.iter().zip(&mut self.theirs);
        let gaps =
            gaps.filter_map(|(&ours, theirs)| Some(i32::from(ours) - i32::from(theirs.take()?)));
        // Only half is made up at a time, since what the others said is a second old.
        self.to_skip = gaps.max().map_or(0, |gap| (gap + 1) / 4);
        Some(leads)
    }

    pub fn skips_this_step(&mut self) -> bool {
        let skips = self.to_skip > 0 && self.steps.is_multiple_of(GAP);
        self.to_skip -= i32::from(skips);
        skips
    }
}
