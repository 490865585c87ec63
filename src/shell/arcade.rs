//! All that outlasts one screen.

use super::cabinet::Cabinet;
use super::camera::Camera;
use super::jukebox::Jukebox;
use super::notes::Note;
use super::play::Play;
use super::theme::Theme;
use crate::canvas::Canvas;
use crate::catalog::Catalog;
use crate::config::{Config, ConfigFile, Edit, MENU, Problem, SYSTEM};
use crate::input::{Control, Keymap};
use crate::run::Run;
use crate::script::{Fault, Recipe};
use crate::store::Store;
use std::path::PathBuf;
use std::sync::Arc;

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
    pub(super) jukebox: Jukebox,
    pub(super) last_control: Option<Control>,
    pub(super) note: Option<Note>,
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
            is_fullscreen: config.is_on("fullscreen"),
            is_in_background: false,
            theme: Theme::default(),
            cabinets: Vec::new(),
            chosen: 0,
            play: None,
            is_rewind_held: false,
            camera: Camera::new(data),
            jukebox: Jukebox::default(),
            last_control: None,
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

    pub fn run(&self) -> Option<&Run> {
        self.play.as_ref()?.run.as_ref()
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
            options: self.config.options_under(&files.id, &choice.options),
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
        let run = self.run();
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

    pub(super) fn toggle_mute(&mut self) {
        self.jukebox.is_muted ^= true;
        self.say(if self.jukebox.is_muted { "Sound off" } else { "Sound on" });
    }

    /// Help text shows the buttons of the device last used.
    pub(super) fn follow_device(&mut self, control: Control) {
        self.last_control = Some(control);
        self.menu_keys.follow_device(control);
        self.system_keys.follow_device(control);
        self.play.iter_mut().for_each(|play| play.follow_device(control));
    }

    /// Puts the config file's text into force, and gives the config that it replaces.
    pub(super) fn adopt_config(&mut self) -> Config {
        let old = std::mem::replace(&mut self.config, self.config_file.config());
        let config = &self.config;
        (self.menu_keys, self.system_keys) =
            (config.group_keymap(&MENU), config.group_keymap(&SYSTEM));
        if config.is_on("fullscreen") != old.is_on("fullscreen") {
            self.is_fullscreen = config.is_on("fullscreen");
        }
        self.play.iter_mut().for_each(|play| play.rebind(config));
        self.cabinets.iter_mut().for_each(|cabinet| cabinet.manifest = None);
        self.last_control.into_iter().for_each(|control| self.follow_device(control));
        old
    }

    /// For a change made on screen.
    pub(super) fn change_config(&mut self, edits: &[Edit]) {
        let written = self.config_file.edit(edits);
        self.warn(written.err());
        self.adopt_config();
        self.look_into(self.chosen);
    }
}
