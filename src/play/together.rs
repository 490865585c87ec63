//! The confirmed run of an online match. Every machine makes it from the same bytes, the host's too.

use super::{Origin, Play};
use crate::clock::Clock;
use crate::input::Input;
use crate::replay;
use crate::run::Run;
use crate::script::{Fault, Recipe, Seats, Voice};
use crate::sound::Sound;
use crate::world::Saves;
use std::rc::Rc;

/// The ticks for which an edit is tried on a copy of the run, before the match takes it.
const REHEARSAL: u32 = 30;

impl Play {
    /// Each machine has saved values of its own, so a match begins with none.
    pub(crate) fn start_match(recipe: Recipe) -> Result<Play, Fault> {
        let run = Run::start(Recipe { saves: Saves::default(), ..recipe })?;
        Ok(Play::of(run, Origin::Match, Clock::SYSTEM))
    }

    /// The run as a replay file, with all that it may yet need, and a snapshot to play on from.
    pub(crate) fn hand_over(&mut self) -> Result<Vec<u8>, String> {
        let run = self.run.as_mut().ok_or("there is no run")?;
        // The bot is not in play, but a guest who keeps the game needs it for the menu.
        let recipe = Recipe { demo: true, ..run.recipe().clone() };
        let in_play = recipe.files.entries().filter(|entry| recipe.plays_entry(entry));
        let names = Vec::from_iter(in_play.map(|entry| entry.name.clone()));
        recipe.reads.borrow_mut().files.extend(names);
        recipe.reads.borrow_mut().has_listed_saves = true;
        let recording = match run.ticks() {
            0 => run.recording(),
            _ => run.suspend().map_err(|fault| fault.to_string())?,
        };
        Ok(replay::pack(&recording)?.seal())
    }

    /// From what `hand_over` gave, which may be a stranger's.
    pub(crate) fn take_over(replay: &[u8], seats: Seats) -> Result<Play, String> {
        let recording = replay::unpack(replay)?;
        let last = recording.last_tick;
        if recording.segment_at(last).first_tick() != last {
            return Err(replay::DAMAGED.into());
        }
        let mut run = Run::open(recording, last).map_err(|fault| fault.to_string())?;
        run.mark_as_guest();
        Ok(Play { seats, ..Play::of(run, Origin::Match, Clock::SYSTEM) })
    }

    pub(crate) fn has_stopped(&self) -> bool {
        self.fault.is_some() || self.run.as_ref().is_none_or(|run| run.outcome().is_some())
    }

    /// Plays a tick with everyone's inputs, unless it has stopped or this stops it, and gives its sounds.
    pub(crate) fn confirm(&mut self, inputs: &[Input]) -> Option<Vec<Sound>> {
        if self.has_stopped() {
            return None;
        }
        self.with_run(|run| run.tick(inputs).map(|()| run.script().take_sounds()))
    }

    /// Sees whether a copy of the run would load, play and draw under other scripts.
    pub(crate) fn rehearse(&mut self, recipe: Recipe) -> Result<(), Fault> {
        let Some(run) = &mut self.run else { return Ok(()) };
        let mut copy = Run::open(run.suspend()?, run.ticks())?;
        copy.reload(recipe)?;
        copy.script().set_voice(Voice::Quiet);
        for _ in 0..REHEARSAL {
            copy.tick(&[])?;
        }
        copy.draw(&Rc::default()).map(drop)
    }

    /// Moves a match into other scripts. If they fail to load, it stays as it was.
    pub(crate) fn edit_match(&mut self, recipe: Recipe) -> Result<(), Fault> {
        if let Some(run) = &mut self.run {
            run.reload(recipe.clone())?;
            (self.recipe, self.fault) = (recipe, None);
        }
        Ok(())
    }
}
