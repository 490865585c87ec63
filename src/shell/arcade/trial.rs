//! A run that is played only to feel the options. It has the player's hands, and nothing of it is kept.

use super::Arcade;
use crate::canvas::Canvas;
use crate::play::Choice;
use crate::run::Run;
use crate::script::{Fault, Manifest, Recipe, Script};
use crate::value::Scalar;

pub struct Trial {
    run: Run,
    picture: Canvas,
}

impl Trial {
    pub fn picture(&self) -> &Canvas {
        &self.picture
    }

    /// Whether it would still be the same game under `recipe`, only handled differently.
    fn can_go_on_as(&self, recipe: &Recipe, manifest: &Manifest) -> bool {
        let ranked = |manifest: &Manifest| -> Vec<Scalar> {
            let options = manifest.options.iter().filter(|option| option.ranked);
            options.map(|option| option.value.clone()).collect()
        };
        let (old, old_manifest) = (self.run.recipe(), self.run.script().manifest());
        (&old.mode, &old.mods) == (&recipe.mode, &recipe.mods)
            && old_manifest.players == manifest.players
            && ranked(&old_manifest) == ranked(manifest)
    }
}

impl Arcade {
    /// Of the chosen game, which has been loaded as `choice` sets it up. `earlier` goes on if it can.
    pub(in crate::shell) fn begin_trial(
        &mut self,
        choice: &Choice,
        earlier: Option<Trial>,
    ) -> Result<(), String> {
        let cabinet = self.library.chosen().ok_or("There is no game to try")?;
        let manifest = cabinet.manifest().ok_or("The game doesn't load as it is set up")?;
        let recipe = self.recipe(cabinet.files(), choice);
        let trial = match earlier.filter(|trial| trial.can_go_on_as(&recipe, manifest)) {
            Some(mut trial) => {
                let seed = trial.run.recipe().seed;
                trial.run.reload(Recipe { seed, ..recipe }).map(|_| trial)
            }
            None => Run::start(recipe).map(|run| Trial { run, picture: Canvas::default() }),
        };
        let trial = trial.map_err(|fault| fault.to_string())?;
        self.hands.take_up_run(&trial.run, self.settings.config());
        self.trial = Some(trial);
        Ok(())
    }

    /// The hands go back to the run that is paused, if there is one.
    pub(in crate::shell) fn end_trial(&mut self) -> Option<Trial> {
        let trial = self.trial.take()?;
        self.sync_hands();
        Some(trial)
    }

    /// One that has ended starts again.
    pub(in crate::shell) fn step_trial(&mut self) -> Result<(), Fault> {
        let Some(Trial { run, .. }) = &mut self.trial else { return Ok(()) };
        if run.outcome().is_some() {
            *run = Run::start(Recipe { seed: Recipe::random_seed(), ..run.recipe().clone() })?;
            self.hands.take_up_run(run, self.settings.config());
        }
        run.tick(&self.hands.take_inputs())?;
        for sound in run.script().take_sounds() {
            self.jukebox.mixer().lock().play(sound);
        }
        Ok(())
    }

    /// If that fails, the next step says why.
    pub(in crate::shell) fn draw_trial(&mut self) {
        if let Some(Trial { run, picture }) = &mut self.trial
            && let Ok(frame) = run.draw(self.hands.keymap())
        {
            picture.copy_from(&frame);
        }
    }

    /// The scripts that the game's keys go to.
    pub(in crate::shell) fn script_in_hand(&self) -> Option<&Script> {
        self.trial.as_ref().map(|trial| &trial.run).or(self.run()).map(Run::script)
    }
}
