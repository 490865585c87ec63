//! The config as it applies now, and what the player has been told about it.

use crate::catalog::GameFiles;
use crate::config::{Config, ConfigFile, Edit, MENU, Problem, SYSTEM};
use crate::input::Control;
use crate::limits;
use crate::script::{Manifest, Recipe, Survey};
use crate::shell::input::ShellKeys;
use crate::watcher::Place;
use crate::workers::{Task, Workers};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub(crate) struct WindowShape {
    pub scale: u32,
    pub is_fullscreen: bool,
    /// Whether the picture is enlarged only by a whole number.
    pub is_whole: bool,
}

pub struct Settings {
    file: ConfigFile,
    config: Config,
    keys: ShellKeys,
    /// The key for fullscreen changes this, and not the config.
    shape: WindowShape,
    last_control: Option<Control>,
    review: Option<Task<Vec<Problem>>>,
    reported: Vec<Problem>,
}

impl Settings {
    pub fn new(file: ConfigFile) -> Settings {
        let config = file.config();
        Settings {
            keys: keys_of(&config),
            shape: WindowShape {
                scale: config.number("scale"),
                is_fullscreen: config.is_on("fullscreen"),
                is_whole: config.is_on("whole_pixels"),
            },
            last_control: None,
            review: None,
            reported: Vec::new(),
            file,
            config,
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub(in crate::shell) fn keys(&self) -> &ShellKeys {
        &self.keys
    }

    pub(super) fn window_shape(&self) -> WindowShape {
        self.shape
    }

    pub fn toggle_fullscreen(&mut self) {
        self.shape.is_fullscreen = !self.shape.is_fullscreen;
    }

    pub(super) fn note_device(&mut self, control: Control) {
        self.last_control = Some(control);
        self.keys.note_device(control);
    }

    pub(super) fn place(&self) -> Place {
        self.file.place()
    }

    /// Where the file has changed, puts it into force and gives the config that it replaces.
    pub(super) fn reread(&mut self) -> Option<Config> {
        self.file.reread().then(|| self.adopt_file())
    }

    /// The edits apply even where writing them fails.
    pub(super) fn edit(&mut self, edits: &[Edit]) -> Result<(), String> {
        let written = self.file.edit(edits);
        self.adopt_file();
        written
    }

    fn adopt_file(&mut self) -> Config {
        let old = std::mem::replace(&mut self.config, self.file.config());
        self.keys = keys_of(&self.config);
        if let Some(control) = self.last_control {
            self.keys.note_device(control);
        }
        self.shape.scale = self.config.number("scale");
        self.shape.is_whole = self.config.is_on("whole_pixels");
        if self.config.is_on("fullscreen") != old.is_on("fullscreen") {
            self.shape.is_fullscreen = self.config.is_on("fullscreen");
        }
        old
    }

    /// `games` are all that there are, each with whether it is safe to load.
    pub(super) fn start_review(&mut self, games: Vec<(Arc<GameFiles>, bool)>, workers: Workers) {
        let parse = self.file.parser();
        self.review = Some(workers.start(move || review(&parse(), &games)));
        self.reported.clear();
    }

    /// The config's mistakes, once, when the review has found them.
    pub(super) fn take_review(&mut self) -> Vec<Problem> {
        let problems = self.review.as_ref().and_then(Task::poll);
        self.unreported(problems.unwrap_or_default())
    }

    pub(super) fn wait_for_review(&mut self) -> Vec<Problem> {
        let problems = self.review.take().and_then(Task::wait);
        self.unreported(problems.unwrap_or_default())
    }

    /// The keys that do two things in this game, of which the player has not been told.
    pub(super) fn new_clashes(&mut self, game: &str, manifest: &Manifest) -> Vec<Problem> {
        self.unreported(self.config.clashes(game, manifest))
    }

    fn unreported(&mut self, mut problems: Vec<Problem>) -> Vec<Problem> {
        problems.retain(|problem| !self.reported.contains(problem));
        self.reported.extend(problems.clone());
        problems
    }
}

fn keys_of(config: &Config) -> ShellKeys {
    ShellKeys {
        menu: config.group_keymap(&MENU),
        system: config.group_keymap(&SYSTEM),
        is_on_pad: false,
    }
}

/// Only the games that the config names are loaded.
fn review(config: &Config, games: &[(Arc<GameFiles>, bool)]) -> Vec<Problem> {
    let mut surveys = Vec::new();
    for (files, is_safe) in games {
        let recipe = Recipe { time_limit: limits::PREVIEW_TIME, ..Recipe::undated(files.clone()) };
        let is_wanted = *is_safe && config.names_game(&files.id);
        surveys.push((&*files.id, is_wanted.then(|| Survey::of(&recipe, &[]))));
    }
    let surveys = Vec::from_iter(surveys.iter().map(|(id, survey)| (*id, survey.as_ref())));
    let mut problems = config.problems(&surveys);
    for (id, survey) in surveys {
        if let Some(Survey { game: Ok(manifest), .. }) = survey {
            problems.extend(config.clashes(id, manifest));
        }
    }
    problems
}
