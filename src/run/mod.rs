//! One game being played: its ticks, its past, and its move into edited scripts. It touches no disk.

mod history;

use crate::canvas::Canvas;
use crate::input::{Input, Keymap};
use crate::script::{Fault, Recipe, Script, Snapshot, Voice};
use crate::world::{Outcome, SaveChange, TICKS_PER_SECOND};
use history::History;
use std::cell::Ref;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A slow game gets its snapshots sooner, so that recomputing from one never takes long.
const MOST_TO_RECOMPUTE: Duration = Duration::from_millis(250);

pub struct Run {
    script: Script,
    /// What the present scripts' `start` makes. A reload compares the new scripts' with it.
    start: Rc<Snapshot>,
    history: History,
    /// The last tick that ended well.
    tick: u64,
    work_since_checkpoint: Duration,
    /// What stopped the run. Only `seek` and `reload` lead on from it.
    fault: Option<Fault>,
    is_practice: bool,
}

impl Run {
    pub fn start(recipe: Recipe) -> Result<Run, Fault> {
        Run::of(Script::begin(Rc::new(recipe))?)
    }

    /// A run whose `print` is silent.
    pub fn start_quietly(recipe: Recipe) -> Result<Run, Fault> {
        Run::of(Script::begin_quietly(Rc::new(recipe))?)
    }

    fn of(script: Script) -> Result<Run, Fault> {
        let (start, recipe) = (Rc::new(script.snapshot()?), script.recipe().clone());
        let is_practice = recipe.demo || !recipe.sets.is_empty();
        let mut history = History::default();
        history.keep(start.clone(), recipe);
        Ok(Run {
            script,
            start,
            history,
            tick: 0,
            work_since_checkpoint: Duration::ZERO,
            fault: None,
            is_practice,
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

    pub fn outcome(&self) -> Option<Outcome> {
        self.script.world().outcome.clone().filter(|_| self.fault.is_none())
    }

    /// Whether it was helped along, and so takes no place among the best scores.
    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    pub fn mark_as_practice(&mut self) {
        self.is_practice = true;
    }

    /// Plays the next tick, unless the run is over. A demo adds its own inputs.
    pub fn tick(&mut self, inputs: &[Input]) -> Result<(), Fault> {
        if self.fault.is_none() && self.outcome().is_none() {
            self.fault = self.advance(inputs).err();
        }
        self.fault.clone().map_or(Ok(()), Err)
    }

    fn advance(&mut self, inputs: &[Input]) -> Result<(), Fault> {
        let inputs = [inputs, &self.script.steer()?].concat();
        let began = Instant::now();
        let heeded = self.script.tick(&inputs)?;
        self.work_since_checkpoint += began.elapsed();
        let tick = self.tick + 1;
        if tick.is_multiple_of(TICKS_PER_SECOND) || self.work_since_checkpoint > MOST_TO_RECOMPUTE {
            self.history.keep(Rc::new(self.script.snapshot()?), self.script.recipe().clone());
            self.work_since_checkpoint = Duration::ZERO;
        }
        self.history.log(tick, heeded);
        self.tick = tick;
        Ok(())
    }

    pub fn draw(&mut self, keymap: &Rc<Keymap>) -> Result<Ref<'_, Canvas>, Fault> {
        match &self.fault {
            Some(fault) => Err(fault.clone()),
            None => self.script.draw(keymap).inspect_err(|fault| self.fault = Some(fault.clone())),
        }
    }

    /// The saved values written since this was last asked. A tick that failed has written none.
    pub fn take_save_changes(&self) -> Vec<SaveChange> {
        if self.fault.is_some() { Vec::new() } else { self.script.take_save_changes() }
    }

    /// Goes back to the end of an earlier tick, under the scripts that played it, and forgets the rest.
    pub fn seek(&mut self, tick: u64) -> Result<(), Fault> {
        let tick = tick.min(self.tick);
        (self.script, self.start) = self.recompute(tick)?;
        self.script.set_voice(Voice::Aloud);
        self.history.truncate(tick);
        (self.tick, self.fault, self.is_practice) = (tick, None, true);
        Ok(())
    }

    /// A fresh state at the end of `tick`, and what its `start` made.
    fn recompute(&self, tick: u64) -> Result<(Script, Rc<Snapshot>), Fault> {
        let forgotten = || Fault::new(self.script.files(), format!("tick {tick} is too long ago"));
        let checkpoint = self.history.before(tick).ok_or_else(forgotten)?;
        let script = Script::begin_quietly(checkpoint.recipe.clone())?;
        let start = Rc::new(script.snapshot()?);
        script.restore(&checkpoint.snapshot)?;
        for next in checkpoint.tick() + 1..=tick {
            script.tick(&self.history.inputs_at(next))?;
        }
        script.take_save_changes();
        Ok((script, start))
    }

    /// The run after its last good tick, or as near to that as can be had.
    fn last_good_snapshot(&self) -> Result<Snapshot, Fault> {
        let exact = match self.fault {
            None => self.script.snapshot(),
            Some(_) => self.recompute(self.tick).and_then(|(script, _)| script.snapshot()),
        };
        exact.or_else(|fault| {
            self.history.before(self.tick).map(|kept| (*kept.snapshot).clone()).ok_or(fault)
        })
    }

    /// Moves the run into new scripts. If they fail to load, it stays as it was. Gives a remark where
    /// an edited rule is overridden.
    pub fn reload(&mut self, recipe: Recipe) -> Result<Option<String>, Fault> {
        let script = Script::load(Rc::new(recipe), Voice::Aloud)?.start(Voice::Quiet)?;
        let start = Rc::new(script.snapshot()?);
        let mut snapshot = self.last_good_snapshot()?;
        snapshot.adopt(&self.start, &start);
        script.restore(&snapshot)?;
        script.set_voice(Voice::Aloud);

        let remark = script.overridden(&self.script);
        self.tick = snapshot.world.tick;
        self.history.truncate(self.tick);
        self.history.keep(Rc::new(snapshot), script.recipe().clone());
        (self.script, self.start, self.fault, self.is_practice) = (script, start, None, true);
        Ok(remark)
    }
}
