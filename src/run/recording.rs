//! A run as data: enough to play it again, tick for tick.

use crate::catalog::{Entry, File};
use crate::input::Input;
use crate::limits;
use crate::script::{Recipe, Snapshot};
use crate::world::{LAST_TICK, TICKS_PER_SECOND};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// A stretch of a run under one set of scripts.
#[derive(Clone)]
pub struct Segment {
    pub recipe: Rc<Recipe>,
    /// Where it begins. With none, that is the game's own `start`.
    pub snapshot: Option<Rc<Snapshot>>,
}

impl Segment {
    pub fn first_tick(&self) -> u64 {
        self.snapshot.as_ref().map_or(0, |snapshot| snapshot.world.tick)
    }

    /// Roughly the memory that it takes beyond what the next segment holds too.
    fn footprint(&self, next: &Segment) -> usize {
        let mut bytes = self.snapshot.as_ref().map_or(0, |snapshot| snapshot.footprint());
        for file in self.recipe.files.entries().filter_map(Entry::in_memory) {
            bytes += size_of::<File>() + file.shown.len() * 3;
            let twin = next.recipe.files.entry(&file.name).and_then(Entry::in_memory);
            if !twin.is_some_and(|twin| has_same_contents(file, twin)) {
                bytes += file.size();
            }
        }
        bytes
    }
}

pub(super) fn has_same_contents(a: &File, b: &File) -> bool {
    match (&a.bytes, &b.bytes) {
        (Ok(a), Ok(b)) => Arc::ptr_eq(a, b) || a == b,
        (a, b) => a == b,
    }
}

#[derive(Clone)]
pub struct Recording {
    /// At least one, in order, each from a later tick.
    pub segments: Vec<Segment>,
    /// In order of their ticks.
    pub inputs: Vec<(u64, Input)>,
    /// The run's hash at each second, and where each segment ends.
    pub hashes: BTreeMap<u64, u64>,
    pub last_tick: u64,
    /// It takes no place among the best scores, as after a rewind, an edit or a load.
    pub is_practice: bool,
}

impl Recording {
    pub(super) fn new(recipe: Rc<Recipe>) -> Recording {
        let is_practice = recipe.demo || !recipe.sets.is_empty();
        Recording::of(vec![Segment { recipe, snapshot: None }], 0, is_practice)
    }

    /// With no inputs or hashes yet.
    pub(crate) fn of(segments: Vec<Segment>, last_tick: u64, is_practice: bool) -> Recording {
        Recording { segments, inputs: Vec::new(), hashes: BTreeMap::new(), last_tick, is_practice }
    }

    /// Whether one that was read from a file is such as a run could have made.
    pub(crate) fn is_valid(&self) -> bool {
        let Recording { segments, inputs, hashes, last_tick, .. } = self;
        let Some((first, last)) = segments.first().zip(segments.last()) else { return false };
        let is_valid =
            |segment: &Segment| segment.snapshot.as_deref().is_none_or(Snapshot::is_valid);
        // With a hash for every second, a small file can't ask for a year of recomputing.
        let mut seconds = first.first_tick() / TICKS_PER_SECOND + 1..=last_tick / TICKS_PER_SECOND;
        segments.iter().all(is_valid)
            && segments.is_sorted_by(|a, b| a.first_tick() < b.first_tick())
            && (last.first_tick()..=LAST_TICK).contains(last_tick)
            && seconds.all(|second| hashes.contains_key(&(second * TICKS_PER_SECOND)))
            && inputs.iter().all(|(tick, input)| tick <= last_tick && input.is_valid())
    }

    pub fn first_tick(&self) -> u64 {
        self.segments[0].first_tick()
    }

    /// The one that plays on from `tick`.
    pub fn segment_at(&self, tick: u64) -> &Segment {
        &self.segments
            [self.segments.partition_point(|segment| segment.first_tick() <= tick).max(1) - 1]
    }

    pub fn latest_segment(&self) -> Recording {
        let mut latest =
            Recording { segments: vec![self.segment_at(self.last_tick).clone()], ..self.clone() };
        latest.forget_before_first_segment();
        latest
    }

    pub(crate) fn inputs_at(&self, tick: u64) -> Vec<Input> {
        let from = &self.inputs[self.inputs.partition_point(|(at, _)| *at < tick)..];
        from.iter().take_while(|(at, _)| *at == tick).map(|(_, input)| input.clone()).collect()
    }

    /// Forgets all that came after `tick`.
    pub(super) fn truncate(&mut self, tick: u64) {
        self.segments.retain(|segment| segment.first_tick() <= tick);
        self.inputs.truncate(self.inputs.partition_point(|(at, _)| *at <= tick));
        self.hashes.split_off(&(tick + 1));
        self.last_tick = tick;
    }

    /// Plays on from `snapshot`. Past their limits, the oldest segments are forgotten.
    pub(super) fn begin_segment(&mut self, recipe: Rc<Recipe>, snapshot: Rc<Snapshot>) {
        self.truncate(snapshot.world.tick);
        self.segments.pop_if(|last| last.first_tick() == snapshot.world.tick);
        self.segments.push(Segment { recipe, snapshot: Some(snapshot) });
        let (mut bytes, mut reloads) = (0, 0);
        let is_too_much = |pair: &[Segment]| {
            bytes += pair[0].footprint(&pair[1]);
            reloads += 1;
            bytes > limits::HISTORY || reloads > limits::RELOADS
        };
        if let Some(index) = self.segments.windows(2).rposition(is_too_much) {
            self.segments.drain(..=index);
            self.forget_before_first_segment();
        }
    }

    pub(super) fn forget_before_first_segment(&mut self) {
        let first = self.first_tick();
        self.inputs.retain(|(tick, _)| *tick > first);
        self.hashes.retain(|tick, _| *tick > first);
    }
}
