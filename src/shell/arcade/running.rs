//! What a screen may ask of the run in progress. Afterwards, the `Play`'s status says what to show.

use super::Arcade;
use crate::input::InputFile;
use crate::play::{Choice, Orders, Origin, Play, Step};
use crate::run::{Recording, Run};
use crate::script::{Fault, Recipe};
use crate::store::{Claim, Stored};
use std::path::PathBuf;
use std::time::Instant;

/// A run that the command line asks for.
pub struct Launch {
    pub recipe: Recipe,
    /// Whether a restart deals the same again.
    pub keeps_seed: bool,
    pub inputs: InputFile,
    /// The window closes after this many ticks, or when the run ends.
    pub ticks: Option<u64>,
    /// Where to write it as a replay.
    pub record: Option<PathBuf>,
}

impl Arcade {
    /// A new run of the chosen game, as its cabinet is set up.
    pub(in crate::shell) fn start_chosen(&mut self) {
        if let Some(choice) = self.library.chosen().map(|cabinet| cabinet.choice().clone()) {
            let choice = self.with_own_handling(choice);
            self.start_chosen_as(&choice);
        }
    }

    pub(super) fn start_chosen_as(&mut self, choice: &Choice) {
        if let Some(cabinet) = self.library.chosen() {
            let recipe = self.recipe(cabinet.files(), choice);
            self.start(recipe, Origin::Player, choice, Orders::default());
        }
    }

    pub(in crate::shell) fn launch(
        &mut self,
        Launch { recipe, keeps_seed, inputs, ticks, record }: Launch,
    ) {
        self.library.choose_game(&recipe.files.id);
        let Recipe { files, mode, mods, options, seed, sets, demo, .. } = recipe;
        let choice = Choice { mode, mods, options, seed: keeps_seed.then_some(seed) };
        let origin = match ticks {
            _ if demo => Origin::Demo,
            Some(_) => Origin::Script,
            None => Origin::Player,
        };
        let recipe = Recipe { seed, sets, demo, ..self.recipe(&files, &choice) };
        self.start(recipe, origin, &choice, Orders { inputs, last_tick: ticks, record });
    }

    /// Gives the run up for a new one like it. With no run, it starts one of the chosen game.
    pub(in crate::shell) fn restart(&mut self) {
        match self.play.as_ref().map(Play::choice) {
            Some(choice) => self.restart_with(choice),
            None => self.start_chosen(),
        }
    }

    /// A run from the command line keeps its `--set`, `--demo` and `--ticks`.
    pub(in crate::shell) fn restart_with(&mut self, mut choice: Choice) {
        let Some(mut old) = self.play.take() else { return };
        self.notes.warn(old.give_up(&mut self.store).err());
        let mut recipe = old.recipe().clone();
        if old.origin() != Origin::Replay {
            let files = self.library.latest(&recipe.files);
            choice.forget_missing(&files);
            recipe =
                Recipe { sets: recipe.sets, demo: recipe.demo, ..self.recipe(&files, &choice) };
        }
        let orders = Orders { last_tick: old.last_tick(), ..Orders::default() };
        self.start(recipe, old.origin(), &choice, orders);
    }

    fn start(&mut self, recipe: Recipe, origin: Origin, choice: &Choice, orders: Orders) {
        let origin = self.origin_for(&recipe.files.id, origin);
        if origin == Origin::Player {
            self.remember_played(&recipe.files.id, choice);
        }
        let play = Play::start(recipe, origin, self.services.clock);
        self.adopt(play.chosen_by(choice).with_orders(orders));
        if origin != Origin::Replay {
            self.library.trust_chosen();
            self.warn_of_new_clashes();
        }
    }

    fn adopt(&mut self, mut play: Play) {
        if matches!(play.origin(), Origin::Player | Origin::Guest) {
            play = play.seated(self.seats());
        }
        self.tally.begin(&play);
        play.find_best(&self.store);
        self.play = Some(play);
        self.picture = Default::default();
        self.sync_hands();
    }

    /// Call when the run has moved in time or into other scripts.
    pub(in crate::shell) fn sync_hands(&mut self) {
        if let Some(play) = &self.play {
            self.hands.take_up(play, self.settings.config());
        }
        self.picture.forget();
    }

    /// A mode or mod may bring keys that the plain game has not.
    pub(in crate::shell) fn warn_of_new_clashes(&mut self) {
        if let Some(run) = self.play.as_ref().and_then(|play| play.run.as_ref()) {
            self.notes
                .warn(self.settings.new_clashes(&run.recipe().files.id, &run.script().manifest()));
        }
    }

    /// Plays a tick with what the player has pressed since the last.
    pub(in crate::shell) fn step_run(&mut self) -> Option<Step> {
        self.tell_run_if_live();
        let (play, began) = (self.play.as_mut()?, Instant::now());
        let step = play.step(&self.hands.take_inputs(), &mut self.store);
        self.picture.note_tick(began.elapsed());
        self.tally.count(play);
        match &step {
            Step::NotKept(why) => self.notes.warn([why]),
            Step::Over => self.notes.warn(play.write_record().err()),
            Step::Played | Step::OutOfTicks | Step::Stopped => {}
        }
        Some(step)
    }

    /// Brings the picture up to date.
    pub(in crate::shell) fn draw_run(&mut self) {
        if let Some(play) = &mut self.play {
            self.picture.update(play, self.hands.keymap());
        }
    }

    /// After a rewind. Says whether the run is now under older scripts than the player's.
    pub(in crate::shell) fn play_on_from_here(&mut self) -> bool {
        self.sync_hands();
        let Some(play) = &mut self.play else { return false };
        play.catch_up_on_saves(&self.store);
        play.fault.is_none() && play.is_outdated()
    }

    pub(in crate::shell) fn suspend(&mut self) {
        if let Some(play) = &mut self.play {
            self.notes.warn(play.suspend(&mut self.store).err());
        }
    }

    pub(in crate::shell) fn save(&mut self) {
        match self.play.as_mut().map(|play| play.save(&mut self.store)) {
            Some(Ok(())) => self.notes.say("Saved"),
            Some(Err(why)) => self.notes.warn([why]),
            None => {}
        }
    }

    /// Keeps the run for continuing, as when the window closes.
    pub fn put_away(&mut self) {
        self.keep_last_round();
        let Some(play) = &mut self.play else { return };
        self.notes.warn(play.put_away(&mut self.store));
        // It may have been continued, or have gained a mod since it started.
        if play.origin() == Origin::Player {
            let (game, choice) = (play.recipe().files.id.clone(), play.choice());
            self.remember_played(&game, &choice);
        }
    }

    /// Puts the run away for good. Its cabinet stays set to its mode and mods.
    pub(in crate::shell) fn leave_run(&mut self) {
        self.put_away();
        self.leave_room();
        if let Some(play) = self.play.take() {
            if play.origin() != Origin::Replay && !self.is_guest(&play.recipe().files.id) {
                // The player's own options are in the config.
                self.library.set_choice(Choice { options: Default::default(), ..play.choice() });
            }
            self.library.update_cabinets(None);
        }
    }

    /// Puts away whatever was being played.
    pub(in crate::shell) fn watch(&mut self, recording: Recording) -> Result<(), Fault> {
        self.leave_run();
        self.adopt(Play::of(Run::replay(recording)?, Origin::Replay, self.services.clock));
        Ok(())
    }

    /// Takes up a suspended run of the chosen game.
    pub(in crate::shell) fn continue_run(
        &mut self,
        id: i64,
        stored: &Stored,
        claim: Claim,
    ) -> Result<(), Unplayable> {
        let mut play = self.resume(stored)?;
        play.continue_as(id, claim, &self.store);
        self.adopt(play);
        Ok(())
    }

    /// Takes up the game's save in place of the run.
    pub(in crate::shell) fn load_save(&mut self, stored: &Stored) -> Result<(), Unplayable> {
        let mut play = self.resume(stored)?;
        if let Some(old) = self.play.take() {
            play.replace(old);
        }
        self.adopt(play);
        Ok(())
    }

    fn resume(&mut self, stored: &Stored) -> Result<Play, Unplayable> {
        let cabinet =
            self.library.chosen().ok_or_else(|| Unplayable::Unread("its game is gone".into()))?;
        let now = self.recipe(cabinet.files(), cabinet.choice());
        let seed = cabinet.choice().seed;
        let unpacked = stored.unpack().map_err(Unplayable::Unread)?;
        let (play, fault) =
            Play::resume(unpacked, &now, self.services.clock).map_err(Unplayable::Failed)?;
        self.warn(
            fault.map(|fault| {
                format!("{fault}\nSo this run goes on under the scripts that it had.")
            }),
        );
        let choice = Choice { seed, ..play.choice() };
        Ok(play.chosen_by(&choice))
    }
}

/// Why a kept run can't be taken up.
pub(in crate::shell) enum Unplayable {
    Unread(String),
    Failed(Fault),
}
