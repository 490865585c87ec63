//! The owner of the run in progress. It alone decides what is saved, scored and kept.
//!
//! The screens and the command line show the run and ask things of its `Play`; neither touches the
//! store on the run's behalf.
//!
//! | Module | Its job |
//! | --- | --- |
//! | `setup` | Where the run came from, which decides what is kept of it. |
//! | `keeping` | Handing its saved values, its result and the run itself to the store. |
//! | `chase` | The record to beat, and the pace against it. |
//! | `reload`, `tinker` | Moving it into edited scripts, and changing it from the window. |
//! | `together` | The confirmed run of an online match. |

mod chase;
mod keeping;
mod reload;
mod setup;
mod tinker;
mod together;

pub(crate) use reload::Reloaded;
pub(crate) use setup::{Choice, Orders, Origin};

use crate::canvas::Canvas;
use crate::clock::Clock;
use crate::input::{Input, Keymap};
use crate::run::Run;
use crate::scores::Ruling;
use crate::script::{Fault, Recipe, Seats, Viewpoint};
use crate::store::Store;
use crate::value::Scalar;
use chase::Chase;
use keeping::Keeper;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

pub struct Play {
    /// `None` while the game fails to start.
    pub run: Option<Run>,
    /// What keeps the run from going on: its own error, or that of an edit which failed to load.
    pub fault: Option<Fault>,
    origin: Origin,
    /// What the run should be playing. After a failed reload or a rewind, the run's own is older.
    recipe: Recipe,
    /// The options that were chosen for this run alone, in front of the config's.
    own_options: BTreeMap<String, Scalar>,
    /// The seed of a restart. With none, it gets a new one.
    next_seed: Option<u64>,
    orders: Orders,
    seats: Seats,
    keeper: Keeper,
}

pub(crate) enum Status<'a> {
    Playing,
    /// The result is kept, and the run is playing out its ending.
    Decided,
    Over,
    Stopped(&'a Fault),
}

/// What a step came to.
pub(crate) enum Step {
    Played,
    /// It played, but could not be suspended, for this reason.
    NotKept(String),
    Over,
    /// It has had the ticks that its orders allow.
    OutOfTicks,
    Stopped,
}

impl Play {
    /// Starts a run. One that fails to start is `Stopped`, and starts when a reload mends it.
    pub(crate) fn start(recipe: Recipe, origin: Origin, clock: Clock) -> Play {
        let mut play = Play::waiting(recipe, origin, clock);
        play.fault = play.start_run().err();
        play
    }

    /// Takes on a run that is already under way.
    pub(crate) fn of(run: Run, origin: Origin, clock: Clock) -> Play {
        // Whoever played a replay's run so far, it is the player who may take over.
        let recipe = Recipe { demo: origin == Origin::Demo, ..run.recipe().clone() };
        Play { run: Some(run), ..Play::waiting(recipe, origin, clock) }
    }

    fn waiting(recipe: Recipe, origin: Origin, clock: Clock) -> Play {
        Play {
            run: None,
            fault: None,
            origin,
            recipe,
            own_options: BTreeMap::new(),
            next_seed: None,
            orders: Orders::default(),
            seats: Seats::default(),
            keeper: Keeper::new(clock),
        }
    }

    fn start_run(&mut self) -> Result<(), Fault> {
        let run = self.run.insert(Run::start(self.recipe.clone())?);
        if matches!(self.origin, Origin::Replay | Origin::Guest) {
            run.mark_as_guest();
        }
        Ok(())
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    pub(crate) fn status(&self) -> Status<'_> {
        match (&self.fault, &self.run) {
            (Some(fault), _) => Status::Stopped(fault),
            (None, Some(run)) if run.outcome().is_some() => Status::Over,
            (None, Some(run)) if run.decided_outcome().is_some() => Status::Decided,
            (None, _) => Status::Playing,
        }
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub(crate) fn title(&self) -> String {
        match &self.run {
            Some(run) => run.script().manifest().title.clone(),
            None => self.recipe.files.id.clone(),
        }
    }

    /// What the run earned, once it is decided. No later edit changes it.
    pub(crate) fn ruling(&self) -> Option<&Ruling> {
        self.keeper.ruling()
    }

    pub(crate) fn seats(&self) -> &Seats {
        &self.seats
    }

    /// The same play, with these players' names.
    pub(crate) fn seated(self, seats: Seats) -> Play {
        Play { seats, ..self }
    }

    pub(crate) fn chase(&self) -> &Chase {
        &self.keeper.chase
    }

    /// Looks up the record to beat. The first step does so too.
    pub(crate) fn find_best(&mut self, store: &Store) {
        if let Some(run) = &self.run {
            self.keeper.find_best(run, self.origin, store);
        }
    }

    /// Plays one tick, and keeps whatever it has earned.
    pub(crate) fn step(&mut self, inputs: &[Input], store: &mut Store) -> Step {
        let Some(run) = self.run.as_mut().filter(|_| self.fault.is_none()) else {
            return Step::Stopped;
        };
        // A game's `start` may itself have saved something, or ended the run.
        self.keeper.find_best(run, self.origin, store);
        self.keeper.keep_earnings(run, self.origin, &self.seats, store);
        if run.outcome().is_some() {
            return Step::Over;
        }
        if self.orders.last_tick.is_some_and(|last| run.ticks() >= last) {
            return Step::OutOfTicks;
        }
        if let Err(fault) = run.tick(&[self.orders.inputs.at(run.ticks() + 1), inputs].concat()) {
            self.fault = Some(fault);
            return Step::Stopped;
        }
        self.keeper.note_progress(run, self.origin);
        self.keeper.keep_earnings(run, self.origin, &self.seats, store);
        if run.outcome().is_some() {
            Step::Over
        } else if self.keeper.is_autosave_due(run) {
            self.suspend(store).map_or_else(Step::NotKept, |()| Step::Played)
        } else {
            Step::Played
        }
    }

    /// Paints the run as it stands onto `canvas`, unless it is stopped or this stops it.
    pub(crate) fn draw(&mut self, keymap: &Rc<Keymap>, canvas: &mut Canvas) {
        self.share_viewpoint();
        self.with_run(|run| run.draw(keymap).map(|frame| canvas.copy_from(&frame)));
    }

    /// Gives the scripts what only `draw` may read: the players' names, the best and the pace.
    pub(crate) fn share_viewpoint(&self) {
        if let Some(run) = &self.run {
            let (seats, is_practice) = (self.seats.clone(), run.is_practice());
            let (best, lead) = (self.chase().best.clone(), self.chase().lead);
            let viewpoint = Viewpoint { seats, is_practice, best, lead, ..Viewpoint::default() };
            run.script().set_viewpoint(viewpoint);
        }
    }

    /// Moves towards a recorded tick for at most `patience`, and says whether it has arrived.
    pub(crate) fn seek(&mut self, tick: u64, patience: Duration) -> bool {
        self.with_run(|run| run.approach(tick, patience)) == Some(true)
    }

    /// Makes sure that a seek which is given up can come back here at once.
    pub(crate) fn mark_this_tick(&mut self) {
        self.with_run(|run| run.script().snapshot().map(|snapshot| run.keep_checkpoint(snapshot)));
    }

    /// Plays the next tick of the recording, if there is one.
    pub(crate) fn play_recorded(&mut self) {
        self.with_run(Run::play_recorded);
    }

    /// After a rewind the run's saved values are older than the player's, and adding to an old total
    /// would undo what was saved since.
    pub(crate) fn catch_up_on_saves(&mut self, store: &Store) {
        if self.origin.keeps_saves() {
            let saves = store.saves(&self.recipe.files.id);
            self.with_run(|run| run.take_saves(saves));
        }
    }

    pub(crate) fn mark_as_practice(&mut self) {
        if let Some(run) = &mut self.run {
            run.mark_as_practice();
        }
    }

    fn with_run<T>(&mut self, act: impl FnOnce(&mut Run) -> Result<T, Fault>) -> Option<T> {
        let run = self.run.as_mut().filter(|_| self.fault.is_none())?;
        act(run).map_err(|fault| self.fault = Some(fault)).ok()
    }
}
