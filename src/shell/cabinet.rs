//! One game in the menu: what it offers, how the player has set it up, and its demo.

use crate::canvas::Canvas;
use crate::catalog::{AddOn, GameFiles, STANDARD};
use crate::config::Config;
use crate::input::Keymap;
use crate::limits;
use crate::run::Run;
use crate::script::{Fault, Manifest, Recipe, Script, Survey};
use crate::value::Scalar;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A demo is played this far at once, so that its picture shows a game under way.
const HEAD_START: u64 = 900;
const HEAD_START_TIME: Duration = Duration::from_millis(40);

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub mode: String,
    pub mods: BTreeSet<String>,
    /// By name in lower case. They stand in front of the config's.
    pub options: BTreeMap<String, Scalar>,
    /// `None` for a new one in every run.
    pub seed: Option<u64>,
}

impl Default for Choice {
    fn default() -> Choice {
        Choice {
            mode: STANDARD.into(),
            mods: BTreeSet::new(),
            options: BTreeMap::new(),
            seed: None,
        }
    }
}

pub struct Cabinet {
    pub files: Arc<GameFiles>,
    pub choice: Choice,
    pub survey: Option<Survey>,
    /// Of the game as it is set up. `None` until it is loaded, and again when the choice changes.
    pub manifest: Option<Result<Manifest, Fault>>,
    /// The player has chosen it, so it is loaded even if it once hung the arcade.
    pub is_trusted: bool,
    pub picture: Option<Canvas>,
    demo: Option<(Run, Rc<Keymap>)>,
    /// What the demo plays, until it is started.
    next_demo: Option<(Recipe, Rc<Keymap>)>,
    /// What stopped the demo.
    pub demo_fault: Option<Fault>,
}

impl Cabinet {
    pub fn new(files: Arc<GameFiles>, choice: Choice) -> Cabinet {
        Cabinet {
            files,
            choice,
            survey: None,
            manifest: None,
            is_trusted: false,
            picture: None,
            demo: None,
            next_demo: None,
            demo_fault: None,
        }
    }

    /// Drops a chosen mode or mod whose file is gone.
    pub fn forget_missing(&mut self) {
        let (files, before) = (&self.files, self.choice.clone());
        self.choice.mods.retain(|id| files.script_of(AddOn::Mod, id).is_some());
        self.choice.mode =
            files.id_of(AddOn::Mode, &before.mode).unwrap_or_else(|_| STANDARD.into());
        self.manifest.take_if(|_| self.choice != before);
    }

    pub fn title(&self) -> &str {
        let game = self.survey.as_ref().and_then(|survey| survey.game.as_ref().ok());
        game.map_or(&self.files.id, |manifest| &manifest.title)
    }

    pub fn is_stale(&self) -> bool {
        self.manifest.is_none()
    }

    /// Why it can't be played as it is set up.
    pub fn fault(&self) -> Option<&Fault> {
        self.manifest.as_ref()?.as_ref().err()
    }

    /// `known` are the faults that hung the arcade; the modes and mods that they name are left alone.
    pub fn load(&mut self, recipe: Recipe, known: &[Fault], config: &Config) {
        let time_limit = if self.is_trusted { limits::TIME } else { limits::PREVIEW_TIME };
        let plain =
            Recipe { mode: STANDARD.into(), mods: BTreeSet::new(), time_limit, ..recipe.clone() };
        let survey = self.survey.take().filter(|survey| survey.game.is_ok());
        let survey = self.survey.insert(survey.unwrap_or_else(|| Survey::of(&plain, known)));
        let add_ons = recipe.add_ons().filter_map(|(kind, id, _)| survey.add_on(kind, id));
        let manifest = match add_ons.into_iter().find_map(|loaded| loaded.as_ref().err()) {
            Some(fault) => Err(fault.clone()),
            None => Script::describe(Recipe { time_limit, ..recipe.clone() }),
        };
        let keymap = manifest
            .as_ref()
            .ok()
            .filter(|_| known.is_empty())
            .map(|m| config.keymap(&self.files.id, m));
        let demo = Recipe {
            demo: self.files.get("demo.lua").is_some(),
            time_limit: limits::PREVIEW_TIME,
            ..recipe
        };
        self.next_demo = keymap.map(|keymap| (demo, Rc::new(keymap)));
        (self.manifest, self.demo, self.demo_fault) = (Some(manifest), None, None);
    }

    /// Starts the demo if it is yet to start, and draws its picture.
    pub fn wake(&mut self) {
        if let Some((recipe, keymap)) = self.next_demo.take() {
            let began = Instant::now();
            let ticks = if recipe.demo { HEAD_START } else { 0 };
            self.picture = None;
            self.start_demo(recipe, keymap);
            for _ in (0..ticks).take_while(|_| began.elapsed() < HEAD_START_TIME) {
                self.with_demo(|run, _| run.tick(&[]));
            }
            self.draw_demo();
        }
    }

    fn start_demo(&mut self, recipe: Recipe, keymap: Rc<Keymap>) {
        match Run::start_quietly(recipe) {
            Ok(run) => self.demo = Some((run, keymap)),
            Err(fault) => (self.demo, self.demo_fault) = (None, Some(fault)),
        }
    }

    pub fn step_demo(&mut self) {
        match &self.demo {
            Some((run, keymap)) if run.outcome().is_some() => {
                self.start_demo(
                    Recipe { seed: Recipe::random_seed(), ..run.recipe().clone() },
                    keymap.clone(),
                );
            }
            _ => self.with_demo(|run, _| run.tick(&[])),
        }
    }

    pub fn draw_demo(&mut self) {
        let mut picture = self.picture.take();
        self.with_demo(|run, keymap| {
            run.draw(keymap).map(|frame| picture.get_or_insert_default().copy_from(&frame))
        });
        self.picture = picture;
    }

    fn with_demo(&mut self, act: impl FnOnce(&mut Run, &Rc<Keymap>) -> Result<(), Fault>) {
        if let Some(Err(fault)) = self.demo.as_mut().map(|(run, keymap)| act(run, keymap)) {
            (self.demo, self.demo_fault) = (None, Some(fault));
        }
    }
}
