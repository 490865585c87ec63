//! Snapshots along a run, which only save recomputing. They thin out to keep within their limit.

use crate::limits;
use crate::script::Snapshot;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Checkpoints {
    /// Each with its footprint.
    by_tick: BTreeMap<u64, (Rc<Snapshot>, usize)>,
    bytes: usize,
}

impl Checkpoints {
    pub fn keep(&mut self, snapshot: Rc<Snapshot>) {
        let (tick, bytes) = (snapshot.world.tick, snapshot.footprint() + size_of::<Snapshot>());
        self.bytes += bytes;
        self.bytes -=
            self.by_tick.insert(tick, (snapshot, bytes)).map_or(0, |(_, replaced)| replaced);
        while self.is_overfull() {
            self.drop_least_missed(tick);
        }
    }

    /// A single snapshot is kept, however large.
    fn is_overfull(&self) -> bool {
        let count = self.by_tick.len();
        count > limits::SNAPSHOTS || count > 1 && self.bytes > limits::HISTORY
    }

    /// The one that leaves the smallest gap for its distance from `now`. So the recent past stays
    /// quick to reach, and the far past stays within reach.
    fn drop_least_missed(&mut self, now: u64) {
        let ticks =
            Vec::from_iter([0].into_iter().chain(self.by_tick.keys().copied()).chain([u64::MAX]));
        let loss = |trio: &&[u64]| (trio[2] - trio[0]) as f64 / trio[1].abs_diff(now) as f64;
        let spare = ticks
            .windows(3)
            .filter(|trio| trio[1] != now)
            .min_by(|a, b| loss(a).total_cmp(&loss(b)));
        self.bytes -=
            spare.and_then(|trio| self.by_tick.remove(&trio[1])).map_or(0, |(_, bytes)| bytes);
    }

    /// The last that is later than `after` and no later than `tick`.
    pub fn latest(&self, after: u64, tick: u64) -> Option<&Rc<Snapshot>> {
        self.by_tick
            .range(..=tick)
            .next_back()
            .filter(|(at, _)| **at > after)
            .map(|(_, (snapshot, _))| snapshot)
    }

    pub fn truncate(&mut self, tick: u64) {
        self.bytes -=
            self.by_tick.split_off(&(tick + 1)).values().map(|(_, bytes)| bytes).sum::<usize>();
    }

    pub fn footprint(&self) -> usize {
        self.bytes
    }
}
