//! Moving about in what a run has recorded. Rewinding and watching a replay are both this.

use super::{Recording, Run, Segment};
use crate::script::{Fault, Script, Voice};
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::{Duration, Instant};

impl Run {
    /// A guest, at the recording's first tick.
    pub fn replay(recording: Recording) -> Result<Run, Fault> {
        let first = recording.first_tick();
        Run::open(recording, first).map(|run| Run { is_guest: true, ..run })
    }

    pub(crate) fn open(recording: Recording, tick: u64) -> Result<Run, Fault> {
        let segment = recording.segment_at(tick).clone();
        let run = Run::of(Script::begin_quietly(segment.recipe.clone())?)?;
        let mut run = Run { recording, is_steered: false, ..run };
        run.enter(&segment, tick)?;
        run.script.set_voice(Voice::Aloud);
        Ok(run)
    }

    /// The ticks that `go_to` can reach.
    pub fn span(&self) -> RangeInclusive<u64> {
        self.recording.first_tick()..=self.recording.last_tick
    }

    pub fn first_mismatch(&self) -> Option<u64> {
        self.first_mismatch
    }

    /// The memory that it spends on making the past quick to reach.
    pub fn history_footprint(&self) -> usize {
        self.checkpoints.footprint()
    }

    /// Goes silently to the end of a recorded tick, under the scripts that played on from it.
    pub fn go_to(&mut self, tick: u64) -> Result<(), Fault> {
        self.approach(tick, Duration::MAX).map(drop)
    }

    /// The same, but it stops after `patience`, and says whether it has arrived.
    pub fn approach(&mut self, tick: u64, patience: Duration) -> Result<bool, Fault> {
        let (began, tick) = (Instant::now(), tick.clamp(*self.span().start(), *self.span().end()));
        let segment = self.recording.segment_at(tick).clone();
        let nearest =
            self.checkpoints.latest(segment.first_tick(), tick).map(|snapshot| snapshot.world.tick);
        let is_on_the_way = (nearest.unwrap_or(segment.first_tick())..=tick).contains(&self.tick);
        self.script.set_voice(Voice::Quiet);
        if !is_on_the_way || self.fault.is_some() {
            self.enter(&segment, tick).inspect_err(|fault| self.fault = Some(fault.clone()))?;
        }
        while self.tick < tick && began.elapsed() < patience {
            self.play_recorded()?;
        }
        self.script.set_voice(Voice::Aloud);
        self.goal = (self.tick < tick).then_some(tick);
        Ok(self.goal.is_none())
    }

    /// Plays the next recorded tick, if there is one.
    pub fn play_recorded(&mut self) -> Result<(), Fault> {
        if self.fault.is_none() && self.tick < self.recording.last_tick {
            self.fault = self.repeat_tick().err();
        }
        self.fault.clone().map_or(Ok(()), Err)
    }

    fn repeat_tick(&mut self) -> Result<(), Fault> {
        let tick = self.tick + 1;
        let recorded = self.recording.hashes.get(&tick).copied();
        let (_, hash) = self.advance(&self.recording.inputs_at(tick), recorded.is_some())?;
        if hash != recorded {
            self.first_mismatch.get_or_insert(tick);
        }
        self.script.take_save_changes();
        let segment = self.recording.segment_at(tick).clone();
        if segment.first_tick() == tick { self.enter(&segment, tick) } else { Ok(()) }
    }

    /// Restores the segment's last snapshot that is no later than `tick`.
    pub(super) fn enter(&mut self, segment: &Segment, tick: u64) -> Result<(), Fault> {
        if self.fault.is_some() || !Rc::ptr_eq(&segment.recipe, self.script.recipe()) {
            let (script, voice) =
                (Script::begin_quietly(segment.recipe.clone())?, self.script.voice());
            script.set_voice(voice);
            (self.start, self.script) = (Rc::new(script.snapshot()?), script);
        }
        let checkpoint = self.checkpoints.latest(segment.first_tick(), tick);
        let snapshot = checkpoint.or(segment.snapshot.as_ref()).unwrap_or(&self.start);
        self.script.restore(snapshot)?;
        (self.tick, self.fault, self.fatal_inputs) = (snapshot.world.tick, None, None);
        Ok(())
    }

    /// All that has been recorded, without the copy that `recording` makes.
    pub(crate) fn recorded(&self) -> &Recording {
        &self.recording
    }

    /// The run up to here.
    pub fn recording(&self) -> Recording {
        let mut recording = self.recording.clone();
        recording.truncate(self.tick);
        if let Some(Ok(snapshot)) = self.fault.is_none().then(|| self.script.snapshot()) {
            recording.hashes.entry(self.tick).or_insert_with(|| snapshot.hash());
        }
        recording
    }

    /// With what lies ahead too: the ticks that were wound back, or the one that failed.
    pub fn whole_recording(&self) -> Recording {
        if self.tick < self.recording.last_tick {
            return self.recording.clone();
        }
        let (mut recording, next) = (self.recording(), self.tick + 1);
        if let Some(inputs) = &self.fatal_inputs {
            recording.inputs.extend(inputs.iter().map(|input| (next, input.clone())));
            recording.hashes.insert(next, 0);
            recording.last_tick = next;
        }
        recording
    }

    /// The run up to here, from no earlier than it takes to play the last `ticks`.
    pub fn excerpt(&self, ticks: u64) -> Recording {
        let (mut recording, from) = (self.recording(), self.tick.saturating_sub(ticks));
        let mut first = recording.segment_at(from).clone();
        recording.segments.retain(|segment| segment.first_tick() > from.max(first.first_tick()));
        first.snapshot =
            self.checkpoints.latest(first.first_tick(), from).cloned().or(first.snapshot);
        recording.segments.insert(0, first);
        recording.forget_before_first_segment();
        recording
    }
}
