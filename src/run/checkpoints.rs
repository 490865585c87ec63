//! Snapshots along a run, which only save recomputing. They thin out to keep within their limits.

use std::collections::BTreeMap;

/// `T` is a snapshot, in whatever form.
pub(crate) struct Checkpoints<T> {
    /// Each with its size.
    by_tick: BTreeMap<u64, (T, usize)>,
    bytes: usize,
    most: usize,
    most_bytes: usize,
}

impl<T> Checkpoints<T> {
    pub fn within(most: usize, most_bytes: usize) -> Checkpoints<T> {
        Checkpoints { by_tick: BTreeMap::new(), bytes: 0, most, most_bytes }
    }

    pub fn keep(&mut self, tick: u64, snapshot: T, bytes: usize) {
        self.remove(tick);
        self.by_tick.insert(tick, (snapshot, bytes));
        self.bytes += bytes;
        while self.is_overfull() {
            self.drop_least_missed(tick);
        }
    }

    fn remove(&mut self, tick: u64) {
        if let Some((_, bytes)) = self.by_tick.remove(&tick) {
            self.bytes -= bytes;
        }
    }

    /// A single snapshot is kept, however large.
    fn is_overfull(&self) -> bool {
        let count = self.by_tick.len();
        count > self.most || count > 1 && self.bytes > self.most_bytes
    }

    /// The one that leaves the smallest gap for its distance from `now`. So the recent past stays
    /// quick to reach, and the far past stays within reach.
    fn drop_least_missed(&mut self, now: u64) {
        let ticks =
            Vec::from_iter([0].into_iter().chain(self.by_tick.keys().copied()).chain([u64::MAX]));
        let loss = |trio: &&[u64]| (trio[2] - trio[0]) as f64 / trio[1].abs_diff(now) as f64;
        let others = ticks.windows(3).filter(|trio| trio[1] != now);
        if let Some(trio) = others.min_by(|a, b| loss(a).total_cmp(&loss(b))) {
            self.remove(trio[1]);
        }
    }

    /// The last that is later than `after` and no later than `tick`.
    pub fn latest(&self, after: u64, tick: u64) -> Option<&T> {
        let (at, (snapshot, _)) = self.by_tick.range(..=tick).next_back()?;
        (*at > after).then_some(snapshot)
    }

    /// Oldest first, each with its tick.
    pub fn all(&self) -> impl Iterator<Item = (u64, &T)> {
        self.by_tick.iter().map(|(tick, (snapshot, _))| (*tick, snapshot))
    }

    /// Forgets those after `tick`.
    pub fn truncate(&mut self, tick: u64) {
        for (_, bytes) in self.by_tick.split_off(&(tick + 1)).values() {
            self.bytes -= bytes;
        }
    }

    pub fn footprint(&self) -> usize {
        self.bytes
    }
}
