//! Timers that name events.
//!
//! Time is counted in millionths of a tick, so a period that is no whole number of ticks neither
//! drifts nor depends on how floats add up.

use super::TICKS_PER_SECOND;
use crate::limits;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub type TimerId = i64;
type Moment = i64;

const TICK: Moment = 1_000_000;
const SECOND: f64 = (TICK * TICKS_PER_SECOND as Moment) as f64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timer {
    pub(crate) due: Moment,
    pub(crate) period: Option<Moment>,
    pub(crate) event: Rc<str>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timers {
    pub(crate) by_id: BTreeMap<TimerId, Timer>,
    pub(crate) queue: BTreeSet<(Moment, TimerId)>,
    pub(crate) last_id: TimerId,
    pub(crate) tick: Moment,
    /// What new timers count from: the tick or, in a timer's handler, when that one was due.
    pub(crate) now: Moment,
}

impl Timers {
    pub(super) fn is_valid(&self, tick: u64) -> bool {
        let is_queued = |(id, timer): (&TimerId, &Timer)| {
            timer.due >= 0
                && timer.period.is_none_or(|period| period > 0)
                && self.queue.contains(&(timer.due, *id))
        };
        self.tick == tick as Moment * TICK
            && self.now == self.tick
            && (0..TimerId::MAX / 2).contains(&self.last_id)
            && self.queue.len() == self.by_id.len()
            && self.by_id.iter().all(is_queued)
    }

    pub fn advance_to(&mut self, tick: u64) {
        self.tick = tick as Moment * TICK;
        self.now = self.tick;
    }

    pub fn start(&mut self, seconds: f64, event: Rc<str>, repeat: bool) -> Result<TimerId, String> {
        if self.pending() >= limits::TIMERS {
            return Err(format!("over the limit of {} pending timers", limits::TIMERS));
        }
        let wait = (seconds * SECOND).round() as Moment;
        let period = repeat.then_some(wait.max(1));
        Ok(self.add(Timer { due: self.now.saturating_add(wait), period, event }))
    }

    fn add(&mut self, timer: Timer) -> TimerId {
        self.last_id += 1;
        self.insert(self.last_id, timer);
        self.last_id
    }

    fn insert(&mut self, id: TimerId, timer: Timer) {
        self.queue.insert((timer.due, id));
        self.by_id.insert(id, timer);
    }

    fn remove(&mut self, id: TimerId) -> Option<Timer> {
        let timer = self.by_id.remove(&id)?;
        self.queue.remove(&(timer.due, id));
        Some(timer)
    }

    /// Says whether the timer was pending.
    pub fn cancel(&mut self, id: TimerId) -> bool {
        self.remove(id).is_some()
    }

    pub fn seconds_left(&self, id: TimerId) -> Option<f64> {
        Some((self.by_id.get(&id)?.due - self.now).max(0) as f64 / SECOND)
    }

    pub fn pending(&self) -> usize {
        self.by_id.len()
    }

    /// Takes the earliest timer whose nearest tick has come. Says also whether it repeats.
    pub fn next_due(&mut self) -> Option<(TimerId, Rc<str>, bool)> {
        self.now = self.tick;
        let &(due, id) = self.queue.first().filter(|(due, _)| *due < self.tick + TICK / 2)?;
        let Timer { period, event, .. } = self.remove(id)?;
        self.now = due;
        if let Some(wait) = period {
            self.insert(id, Timer { due: due.saturating_add(wait), period, event: event.clone() });
        }
        Some((id, event, period.is_some()))
    }

    /// Follows an edit, given the timers that `start` set before and after it. Timers for new events
    /// join, and repeating ones take their new period. Gives each newcomer's id in `fresh` and here.
    pub fn adopt(&mut self, old: &Timers, fresh: &Timers) -> Vec<(TimerId, TimerId)> {
        let (old_periods, fresh_periods) = (old.periods(), fresh.periods());
        for id in self.by_id.keys().copied().collect::<Vec<_>>() {
            let timer = &self.by_id[&id];
            let before = old_periods.get(&*timer.event).map_or(&[][..], Vec::as_slice);
            let after = fresh_periods.get(&*timer.event).map_or(&[][..], Vec::as_slice);
            let mut changes = before.iter().zip(after);
            if let Some((&was, &period)) = changes.find(|(was, _)| Some(**was) == timer.period)
                && was != period
                && let Some(timer) = self.remove(id)
            {
                let due = (timer.due - was).saturating_add(period).max(self.tick + TICK);
                self.insert(id, Timer { due, period: Some(period), ..timer });
            }
        }
        let running: BTreeSet<Rc<str>> = self.by_id.values().map(|t| t.event.clone()).collect();
        let is_new = |event: &str| !old_periods.contains_key(event) && !running.contains(event);
        let newcomers = fresh.by_id.iter().filter(|(_, timer)| is_new(&timer.event));
        let mut join = |timer: &Timer| {
            self.add(Timer { due: self.tick.saturating_add(timer.due), ..timer.clone() })
        };
        newcomers.map(|(&id, timer)| (id, join(timer))).collect()
    }

    /// Every event with a timer, and the periods of those that repeat.
    fn periods(&self) -> BTreeMap<&str, Vec<Moment>> {
        let mut periods = BTreeMap::<_, Vec<_>>::new();
        for timer in self.by_id.values() {
            periods.entry(&*timer.event).or_default().extend(timer.period);
        }
        periods
    }
}
