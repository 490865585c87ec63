//! All that outlasts one screen.

use super::cabinet::Cabinet;
use super::camera::Camera;
use super::play::Play;
use super::theme::Theme;
use crate::canvas::Canvas;
use crate::catalog::Catalog;
use crate::config::{Config, ConfigFile, MENU, Problem, SYSTEM};
use crate::input::Keymap;
use crate::script::{Fault, Recipe};
use crate::store::Store;
use crate::terminal;
use crate::world::TICKS_PER_SECOND;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

const NOTE_SECONDS: u64 = 3;
const WARNING_SECONDS: u64 = 10;
const WARNINGS_SHOWN: usize = 3;

/// A few words over whatever is on screen.
pub struct Note {
    pub text: String,
    pub is_warning: bool,
    steps_left: u64,
}

pub struct Arcade {
    pub(super) catalog: Catalog,
    pub(super) config_file: ConfigFile,
    pub(super) config: Config,
    pub(super) menu_keys: Keymap,
    pub(super) system_keys: Keymap,
    pub(super) store: Store,
    pub(super) theme: Theme,
    /// One for each game.
    pub(super) cabinets: Vec<Cabinet>,
    pub(super) chosen: usize,
    pub play: Option<Play>,
    /// What made the arcade restart itself, oldest first.
    pub(super) stuck: Vec<Fault>,
    pub(super) is_fullscreen: bool,
    /// Another window has the keyboard: most likely the editor.
    pub(super) is_in_background: bool,
    pub(super) is_rewind_held: bool,
    pub(super) camera: Camera,
    note: Option<Note>,
    /// What the player has been told about the config as it is now.
    reported: Vec<Problem>,
}

impl Arcade {
    pub fn new(
        catalog: Catalog,
        config_file: ConfigFile,
        store: Store,
        data: PathBuf,
        stuck: Vec<Fault>,
    ) -> Arcade {
        let config = config_file.config();
        let mut arcade = Arcade {
            menu_keys: config.group_keymap(&MENU),
            system_keys: config.group_keymap(&SYSTEM),
            is_fullscreen: config.fullscreen,
            is_in_background: false,
            theme: Theme::default(),
            cabinets: Vec::new(),
            chosen: 0,
            play: None,
            is_rewind_held: false,
            camera: Camera::new(data),
            note: None,
            reported: Vec::new(),
            catalog,
            config_file,
            config,
            store,
            stuck,
        };
        arcade.follow_catalog();
        arcade
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Gives each game a cabinet with its latest files, and keeps the player's choices.
    pub(super) fn follow_catalog(&mut self) {
        let chosen = self.cabinet().map(|cabinet| cabinet.files.id.clone());
        let mut old = std::mem::take(&mut self.cabinets);
        for files in self.catalog.games() {
            let kept = old
                .iter()
                .position(|cabinet| cabinet.files.id == files.id)
                .map(|at| old.swap_remove(at));
            self.cabinets.push(match kept {
                Some(cabinet) if Arc::ptr_eq(&cabinet.files, files) => cabinet,
                Some(cabinet) => {
                    self.stuck.retain(|fault| fault.game != files.id);
                    Cabinet::new(files.clone(), cabinet.choice)
                }
                None => Cabinet::new(files.clone(), Default::default()),
            });
        }
        // A file that is missing for a moment, while an editor saves it, must not cost the run.
        match &self.play {
            Some(play) => self
                .cabinets
                .extend(old.into_iter().filter(|gone| gone.files.id == play.recipe.files.id)),
            None => self.cabinets.iter_mut().for_each(Cabinet::forget_missing),
        }
        self.choose(chosen.as_deref().unwrap_or_default());
        if self.stuck.iter().all(|fault| fault.game != self.catalog.lib().id) {
            self.theme.follow(self.catalog.lib());
        }
    }

    pub(super) fn choose(&mut self, game: &str) {
        self.chosen =
            self.cabinets.iter().position(|cabinet| cabinet.files.id == game).unwrap_or(0);
    }

    pub(super) fn cabinet(&self) -> Option<&Cabinet> {
        self.cabinets.get(self.chosen)
    }

    /// A new run of a cabinet's game, as the player has set it up.
    pub(super) fn recipe(&self, cabinet: &Cabinet) -> Recipe {
        let (files, choice) = (&cabinet.files, &cabinet.choice);
        Recipe {
            mode: choice.mode.clone(),
            mods: choice.mods.clone(),
            options: self
                .config
                .options(&files.id)
                .into_iter()
                .chain(choice.options.clone())
                .collect(),
            saves: self.store.saves(&files.id),
            ..Recipe::new(files.clone(), choice.seed.unwrap_or_else(Recipe::random_seed))
        }
    }

    /// Loads what the menu shows of a game, unless that is up to date or once hung the arcade.
    pub(super) fn look_into(&mut self, index: usize) {
        let Some(cabinet) = self.cabinets.get(index).filter(|cabinet| cabinet.is_stale()) else {
            return;
        };
        let (recipe, id) = (self.recipe(cabinet), &cabinet.files.id);
        let known = Vec::from_iter(self.stuck.iter().filter(|fault| fault.game == *id).cloned());
        if known.is_empty() || cabinet.is_trusted {
            self.cabinets[index].load(recipe, &known, &self.config);
        }
    }

    /// The player has asked for this game, so it gets the full time to load, even if it once hung.
    pub(super) fn trust_chosen(&mut self) {
        if let Some(cabinet) =
            self.cabinets.get_mut(self.chosen).filter(|cabinet| !cabinet.is_trusted)
        {
            cabinet.is_trusted = true;
            cabinet.manifest.take_if(|loaded| loaded.is_err());
        }
    }

    /// A mode or mod may bring keys that the plain game has not.
    pub(super) fn warn_of_new_clashes(&mut self) {
        let run = self.play.as_ref().and_then(|play| play.run.as_ref());
        let clashes =
            run.map(|run| self.config.clashes(&run.recipe().files.id, &run.script().manifest()));
        let new = Vec::from_iter(
            clashes.into_iter().flatten().filter(|clash| !self.reported.contains(clash)),
        );
        self.warn(&new);
        self.reported.extend(new);
    }

    /// Reports the config's mistakes, as far as the games that are loaded can tell.
    pub(super) fn review_config(&mut self) {
        let games = Vec::from_iter(self.cabinets.iter().map(|c| (&*c.files.id, c.survey.as_ref())));
        let mut problems = self.config.problems(&games);
        for cabinet in &self.cabinets {
            let loaded = cabinet.manifest.iter().flatten();
            problems.extend(
                loaded.flat_map(|manifest| self.config.clashes(&cabinet.files.id, manifest)),
            );
        }
        self.warn(&problems);
        self.reported = problems;
    }

    pub(super) fn take_screenshot(&mut self, canvas: &Canvas) {
        let subject = self.play.as_ref().map_or("arcade", |play| &play.recipe.files.id);
        let started = self.camera.screenshot(subject, canvas.clone());
        self.warn(started.err());
    }

    pub(super) fn take_clip(&mut self) {
        match self.play.as_ref().and_then(|play| play.run.as_ref()).map(|run| self.camera.clip(run))
        {
            Some(Ok(())) => self.say("Making a clip of the last ten seconds"),
            Some(Err(why)) => self.warn([why]),
            None => self.say("A clip needs a run or a replay"),
        }
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.say_for(NOTE_SECONDS, text.into());
    }

    fn say_for(&mut self, seconds: u64, text: String) {
        self.note = Some(Note { text, is_warning: false, steps_left: seconds * TICKS_PER_SECOND });
    }

    /// On screen and on standard error.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = impl Display>) {
        let mut lines = Vec::from_iter(warnings.into_iter().map(|warning| warning.to_string()));
        lines.iter().for_each(terminal::warn);
        if lines.is_empty() {
            return;
        }
        if lines.len() > WARNINGS_SHOWN {
            let more = lines.split_off(WARNINGS_SHOWN).len();
            lines.push(format!("...and {more} more, which `arcade check` lists"));
        }
        lines.extend(
            self.note
                .take()
                .filter(|note| note.is_warning && lines.len() == 1)
                .map(|note| note.text),
        );
        lines.dedup();
        let steps_left = WARNING_SECONDS * TICKS_PER_SECOND;
        self.note = Some(Note { text: lines.join("\n"), is_warning: true, steps_left });
    }

    /// Good news is out of date once there is an error.
    pub(super) fn withdraw_note(&mut self) {
        self.note.take_if(|note| !note.is_warning);
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    pub(super) fn age_note(&mut self) {
        self.note.take_if(|note| {
            note.steps_left -= 1;
            note.steps_left == 0
        });
        self.warn(self.store.writer().take_trouble());
        match self.camera.take_finished() {
            Some(Ok(path)) => self.say_for(WARNING_SECONDS, format!("Saved {}", path.display())),
            Some(Err(why)) => self.warn([why]),
            None => {}
        }
    }
}
