//! How far a run had come at each moment, and how one run stands against another by that.

use crate::script::Split;
use crate::world::TICKS_PER_SECOND;

/// Past this many, they are thinned to half or fewer, evenly over the run's length.
const MOST: usize = 600;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Splits {
    /// One for each change in progress, in order. Before the first, progress is 0.
    pub list: Vec<Split>,
    /// The game said how far the run had come. Otherwise its score stands for that.
    pub are_declared: bool,
}

impl Splits {
    /// Whatever was noted from this tick on is forgotten, since the run has been wound back.
    pub fn note(&mut self, tick: u64, progress: f64) {
        self.list.truncate(self.list.partition_point(|split| split.tick < tick));
        if progress != self.progress_at(tick) {
            self.list.push(Split { tick, progress });
        }
        if self.list.len() > MOST {
            // The last of each stretch stays. Stretches double, so each is made of whole earlier ones.
            let stretch = tick.div_ceil(MOST as u64 / 2).next_power_of_two();
            self.list.reverse();
            self.list.dedup_by_key(|split| split.tick / stretch);
            self.list.reverse();
        }
    }

    fn latest_at(&self, tick: u64) -> Option<&Split> {
        self.list[..self.list.partition_point(|split| split.tick <= tick)].last()
    }

    fn progress_at(&self, tick: u64) -> f64 {
        self.latest_at(tick).map_or(0.0, |split| split.progress)
    }

    /// How much more progress this run has than `rival` had at the same tick.
    pub fn progress_ahead_of(&self, rival: &Splits, now: u64) -> Option<f64> {
        (!rival.list.is_empty()).then(|| self.progress_at(now) - rival.progress_at(now))
    }

    /// How many seconds sooner than `rival` this run came as far as it has. The lead shrinks as soon as
    /// it is certain that the next split will be worse.
    pub fn seconds_ahead_of(&self, rival: &Splits, now: u64) -> Option<f64> {
        let (finish, progress) = (rival.list.last()?, self.progress_at(now));
        let mut ticks = self.latest_at(now).map_or(0.0, |ours| {
            let theirs = rival.list.iter().find(|split| split.progress >= progress);
            theirs.unwrap_or(finish).tick as f64 - ours.tick as f64
        });
        if let Some(next) = rival.list.iter().find(|split| split.progress > progress) {
            ticks = ticks.min(next.tick as f64 - now as f64);
        }
        Some(ticks / TICKS_PER_SECOND as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_few_splits_and_each_moment_stays_close_to_one() {
        let mut splits = Splits::default();
        for tick in 1..=30_000 {
            splits.note(tick, tick as f64);
        }
        assert!(splits.list.len() <= MOST);
        for tick in (300..=30_000).step_by(97) {
            let behind = tick as f64 - splits.progress_at(tick);
            assert!((0.0..=200.0).contains(&behind), "{behind} at tick {tick}");
        }
    }
}
