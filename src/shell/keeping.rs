//! Keeping the run in the window, so that nothing loses it, and taking a kept one up again.

use super::Arcade;
use super::cabinet::Choice;
use super::play::Play;
use crate::replay;
use crate::run::{Recording, Run};
use crate::script::Fault;
use crate::store::{KeptRun, Shelf, new_id};
use crate::world::TICKS_PER_SECOND;

/// With the time that the disk takes, a crash loses under five seconds.
pub const AUTOSAVE: u64 = 3 * TICKS_PER_SECOND;

impl Arcade {
    /// Keeps the run for continuing, unless it is over or nobody's own.
    pub(super) fn suspend(&mut self) {
        let Some(play) = &mut self.play else { return };
        if play.is_own()
            && play.is_attended()
            && play.run.as_ref().is_some_and(|run| run.ticks() > 0 && run.outcome().is_none())
        {
            let id = play.id;
            self.shelve(id, Shelf::Suspended);
        }
    }

    /// Keeps the run for loading, in place of the game's earlier save.
    pub(super) fn save(&mut self) {
        self.say("Saved");
        self.shelve(new_id(), Shelf::Saved);
    }

    fn shelve(&mut self, id: i64, shelf: Shelf) {
        let Some(run) = self.play.as_mut().and_then(|play| play.run.as_mut()) else { return };
        match run.suspend() {
            Ok(recording) => self.store.keep_run(KeptRun::of(run, id, shelf), &recording),
            Err(fault) => self.warn([format!("This run can't be kept: {fault}")]),
        }
    }

    /// Keeps the score and the replay. Gives the score's place, if it is among the best.
    pub(super) fn finish(&mut self) -> Option<usize> {
        self.write_record();
        let play = self.play.as_ref()?;
        self.store.delete_run(play.id);
        self.store.keep_finished(play.run.as_ref()?)
    }

    /// The player leaves the run, or the arcade.
    pub fn put_away(&mut self) {
        self.suspend();
        self.write_record();
    }

    /// The player gives the run up for a new one.
    pub(super) fn abandon(&mut self) -> Option<Play> {
        self.write_record();
        self.play.take().inspect(|play| self.store.delete_run(play.id))
    }

    /// For `--record`.
    fn write_record(&mut self) {
        let Some(Play { record: Some(path), run: Some(run), .. }) = &self.play else { return };
        let written = replay::write_file(path, &run.whole_recording());
        self.warn(written.err());
    }

    /// Where it can't be had, a note says why.
    pub(super) fn fetch(&mut self, id: i64) -> Option<Recording> {
        self.store
            .replay(id)
            .and_then(|bytes| replay::unpack(&bytes))
            .map_err(|why| self.warn([why]))
            .ok()
    }

    /// Makes a suspended or saved run the one in the window, and sets its cabinet up to match.
    pub(super) fn take_up(&mut self, kept: &KeptRun, recording: Recording) -> Result<(), Fault> {
        let Some(now) = self.cabinet().map(|cabinet| self.recipe(cabinet)) else { return Ok(()) };
        let (mut run, fault) = Run::resume(recording, &now)?;
        let recipe = run.recipe().clone();
        let cabinet = &mut self.cabinets[self.chosen];
        let (mode, mods, options) =
            (recipe.mode.clone(), recipe.mods.clone(), recipe.options.clone());
        (cabinet.choice, cabinet.manifest) =
            (Choice { mode, mods, options, seed: cabinet.choice.seed }, None);
        if kept.shelf == Shelf::Saved {
            run.mark_as_practice();
        }
        let mut play = Play::of(run, &self.config);
        match self.play.take() {
            Some(replaced) => (play.id, play.record) = (replaced.id, replaced.record),
            None if kept.shelf == Shelf::Suspended => play.id = kept.id,
            None => {}
        }
        self.play = Some(play);
        self.warn(
            fault.map(|fault| {
                format!("{fault}\nSo this run goes on under the scripts that it had.")
            }),
        );
        Ok(())
    }
}
