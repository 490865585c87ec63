//! One game being played: its ticks, its past, and its move into edited scripts. It touches no disk.

mod checkpoints;
mod past;
mod recording;
mod reload;
mod typed_line;

pub(crate) use checkpoints::Checkpoints;
pub use recording::{Recording, Segment};
pub(crate) use typed_line::Effect;

use crate::canvas::Canvas;
use crate::input::{Input, Keymap};
use crate::limits;
use crate::script::{Fault, Recipe, Script, Snapshot};
use crate::world::{Outcome, SaveChange, TICKS_PER_SECOND};
use std::cell::Ref;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A slow game gets its snapshots sooner, so that recomputing from one never takes long.
const MOST_TO_RECOMPUTE: Duration = Duration::from_millis(100);

pub struct Run {
    script: Script,
    /// What the present scripts' `start` makes. A reload compares the new scripts' with it.
    start: Rc<Snapshot>,
    /// It reaches beyond `tick` while the run is wound back.
    recording: Recording,
    checkpoints: Checkpoints<Rc<Snapshot>>,
    /// The last tick that ended well.
    tick: u64,
    work_since_checkpoint: Duration,
    /// What stopped the run. Only going back or a reload leads on from it.
    fault: Option<Fault>,
    /// The first tick that came out otherwise than it was recorded.
    first_mismatch: Option<u64>,
    /// The inputs of the tick that failed.
    fatal_inputs: Option<Vec<Input>>,
    /// The tick that `approach` has yet to reach.
    goal: Option<u64>,
    /// The game's bot adds inputs of its own to each new tick.
    is_steered: bool,
    /// The files that a reload has changed, which the next tick is told of.
    changed_files: Vec<String>,
    /// It may be a stranger's: a replay, a pack that is being tried, or a match. So it may leave
    /// nothing among the player's saves and scores.
    is_guest: bool,
}

impl Run {
    pub fn start(recipe: Recipe) -> Result<Run, Fault> {
        Run::of(Script::begin(Rc::new(recipe))?)
    }

    /// A run whose `print` and sounds are silent.
    pub fn start_quietly(recipe: Recipe) -> Result<Run, Fault> {
        Run::of(Script::begin_quietly(Rc::new(recipe))?)
    }

    fn of(script: Script) -> Result<Run, Fault> {
        Ok(Run {
            start: Rc::new(script.snapshot()?),
            recording: Recording::new(script.recipe().clone()),
            checkpoints: Checkpoints::within(limits::SNAPSHOTS, limits::HISTORY),
            tick: 0,
            work_since_checkpoint: Duration::ZERO,
            fault: None,
            first_mismatch: None,
            fatal_inputs: None,
            goal: None,
            is_steered: script.recipe().demo,
            changed_files: Vec::new(),
            is_guest: false,
            script,
        })
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn recipe(&self) -> &Recipe {
        self.script.recipe()
    }

    pub fn ticks(&self) -> u64 {
        self.tick
    }

    /// How it ended, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.decided_outcome().filter(|_| self.script.is_over())
    }

    /// The same from the moment that `run.finish` is called, though the run may play on for a while.
    pub(crate) fn decided_outcome(&self) -> Option<Outcome> {
        self.script.world().outcome.clone().filter(|_| self.fault.is_none())
    }

    /// Whether it takes no place among the best scores, as after a rewind, an edit or a load.
    pub fn is_practice(&self) -> bool {
        self.recording.is_practice || self.is_guest
    }

    pub fn mark_as_practice(&mut self) {
        self.recording.is_practice = true;
    }

    pub fn is_guest(&self) -> bool {
        self.is_guest
    }

    pub fn mark_as_guest(&mut self) {
        self.is_guest = true;
    }

    /// Plays a new tick, unless the run is over. Whatever was recorded beyond it is forgotten.
    pub fn tick(&mut self, inputs: &[Input]) -> Result<(), Fault> {
        if self.fault.is_none() && !self.script.is_over() {
            self.forget_future();
            self.fault = self.record_tick(inputs).err();
        }
        self.fault.clone().map_or(Ok(()), Err)
    }

    fn forget_future(&mut self) {
        if self.tick < self.recording.last_tick {
            self.recording.truncate(self.tick);
            self.checkpoints.truncate(self.tick);
            self.mark_as_practice();
        }
    }

    fn record_tick(&mut self, inputs: &[Input]) -> Result<(), Fault> {
        let steering = if self.is_steered { self.script.steer()? } else { Vec::new() };
        let tick = self.tick + 1;
        let is_second = tick.is_multiple_of(TICKS_PER_SECOND);
        let inputs = [&self.take_news_of_files(), inputs, &steering].concat();
        let (applied, hash) = self
            .advance(&inputs, is_second)
            .inspect_err(|_| self.fatal_inputs = Some(inputs.clone()))?;
        self.recording.inputs.extend(applied.into_iter().map(|input| (tick, input)));
        self.recording.hashes.extend(hash.map(|hash| (tick, hash)));
        self.recording.last_tick = tick;
        Ok(())
    }

    /// Gives the inputs that changed anything and, if asked, the hash that the tick ends with.
    fn advance(
        &mut self,
        inputs: &[Input],
        wants_hash: bool,
    ) -> Result<(Vec<Input>, Option<u64>), Fault> {
        let began = Instant::now();
        let (applied, mut hash) = (self.script.tick(inputs)?, None);
        self.work_since_checkpoint += began.elapsed();
        if wants_hash || self.work_since_checkpoint > MOST_TO_RECOMPUTE {
            let snapshot = self.script.snapshot()?;
            hash = wants_hash.then(|| snapshot.hash());
            self.keep_checkpoint(snapshot);
            self.work_since_checkpoint = Duration::ZERO;
        }
        self.tick += 1;
        Ok((applied, hash))
    }

    /// Makes the part of the past that follows `snapshot` quick to reach.
    pub(crate) fn keep_checkpoint(&mut self, snapshot: Snapshot) {
        let bytes = snapshot.footprint() + size_of::<Snapshot>();
        self.checkpoints.keep(snapshot.world.tick, Rc::new(snapshot), bytes);
    }

    pub fn draw(&mut self, keymap: &Rc<Keymap>) -> Result<Ref<'_, Canvas>, Fault> {
        match &self.fault {
            Some(fault) => Err(fault.clone()),
            None => self.script.draw(keymap).inspect_err(|fault| self.fault = Some(fault.clone())),
        }
    }

    /// The saved values to keep since this was last asked. A tick that failed has written none.
    pub fn take_save_changes(&self) -> Vec<SaveChange> {
        let changes = self.script.take_save_changes();
        if self.fault.is_some() || self.is_guest || self.recipe().demo {
            Vec::new()
        } else {
            changes
        }
    }
}
