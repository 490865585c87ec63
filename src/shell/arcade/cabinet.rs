//! One game in the menu: how the player has set it up, and what has been loaded to show of it.

use super::demo::Demo;
use crate::catalog::{AddOn, GameFiles, STANDARD};
use crate::config::Config;
use crate::limits;
use crate::play::Choice;
use crate::scores::ScoreTable;
use crate::script::{Fault, Manifest, Recipe, Script};
use std::collections::BTreeMap;
use std::sync::Arc;

type Loaded = Result<Manifest, Fault>;

pub struct Cabinet {
    files: Arc<GameFiles>,
    /// For its next run.
    choice: Choice,
    title: String,
    /// `None` until it is first looked at.
    preview: Option<Preview>,
    /// The modes and mods that have been looked at, each loaded by itself.
    add_ons: BTreeMap<(AddOn, String), Loaded>,
    /// The times that it hung the arcade.
    stuck: Vec<Fault>,
    /// The player has asked for it, so it gets the full time to load, even if it once hung.
    is_trusted: bool,
    pub demo: Demo,
}

/// The game as one recipe sets it up.
struct Preview {
    recipe: Recipe,
    manifest: Loaded,
    table: Option<ScoreTable>,
}

impl Cabinet {
    pub(super) fn new(files: Arc<GameFiles>, choice: Choice, stuck: Vec<Fault>) -> Cabinet {
        Cabinet {
            title: files.id.clone(),
            files,
            choice,
            preview: None,
            add_ons: BTreeMap::new(),
            stuck,
            is_trusted: false,
            demo: Demo::default(),
        }
    }

    pub fn id(&self) -> &str {
        &self.files.id
    }

    pub fn files(&self) -> &Arc<GameFiles> {
        &self.files
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub(crate) fn choice(&self) -> &Choice {
        &self.choice
    }

    pub(super) fn set_choice(&mut self, mut choice: Choice) {
        choice.forget_missing(&self.files);
        self.choice = choice;
    }

    pub fn manifest(&self) -> Option<&Manifest> {
        self.preview.as_ref()?.manifest.as_ref().ok()
    }

    /// Why it can't be played as it is set up.
    pub fn fault(&self) -> Option<&Fault> {
        self.preview.as_ref()?.manifest.as_ref().err()
    }

    pub(crate) fn score_table(&self) -> Option<&ScoreTable> {
        self.preview.as_ref()?.table.as_ref()
    }

    /// The last time that it hung the arcade.
    pub fn stuck(&self) -> Option<&Fault> {
        self.stuck.last()
    }

    pub fn add_on(&self, kind: AddOn, id: &str) -> Option<&Loaded> {
        self.add_ons.get(&(kind, id.into()))
    }

    pub(super) fn trust(&mut self) {
        if !self.is_trusted {
            self.is_trusted = true;
            // It may have failed only for want of time.
            self.preview.take_if(|preview| preview.manifest.is_err());
            self.add_ons.retain(|_, loaded| loaded.is_ok());
        }
    }

    pub(super) fn unload(&mut self) {
        self.preview = None;
    }

    /// Loads the game as `recipe` sets it up, unless that has been done or it once hung the arcade.
    /// Says whether it did.
    pub(super) fn load(&mut self, recipe: Recipe, config: &Config) -> bool {
        let is_loaded = self.preview.as_ref().is_some_and(|Preview { recipe: old, .. }| {
            (&old.mode, &old.mods, &old.options) == (&recipe.mode, &recipe.mods, &recipe.options)
        });
        if is_loaded || !self.stuck.is_empty() && !self.is_trusted {
            return false;
        }
        let recipe = self.timed(recipe);
        let manifest = self.describe(&recipe);
        self.title = match &manifest {
            Ok(manifest) => manifest.title.clone(),
            Err(_) => self.plain_title(),
        };
        self.demo = match &manifest {
            Ok(manifest) if self.stuck.is_empty() => {
                Demo::of(recipe.clone(), config.keymap(self.id(), manifest))
            }
            _ => Demo::default(),
        };
        let table = manifest.as_ref().ok().map(|manifest| ScoreTable::of(&recipe, manifest));
        self.preview = Some(Preview { recipe, manifest, table });
        true
    }

    /// Loads a mode or mod by itself.
    pub fn load_add_on(&mut self, kind: AddOn, id: &str) {
        let Some(preview) = &self.preview else { return };
        let plain =
            Recipe { mode: STANDARD.into(), mods: Default::default(), ..preview.recipe.clone() };
        self.add_ons.insert((kind, id.into()), self.describe(&self.timed(plain.with(kind, id))));
    }

    /// The game's title, whatever is wrong with its mode or mods.
    fn plain_title(&self) -> String {
        let plain = self.describe(&self.timed(Recipe::undated(self.files.clone())));
        plain.map_or_else(|_| self.files.id.clone(), |manifest| manifest.title)
    }

    fn timed(&self, recipe: Recipe) -> Recipe {
        Recipe {
            time_limit: if self.is_trusted { limits::TIME } else { limits::PREVIEW_TIME },
            ..recipe
        }
    }

    /// A mode or mod that has hung the arcade is not loaded again.
    fn describe(&self, recipe: &Recipe) -> Loaded {
        for (kind, id, _) in recipe.add_ons() {
            let name = Some(format!("{} {id}", kind.word()));
            if let Some(fault) = self.stuck.iter().find(|fault| fault.add_on == name) {
                return Err(fault.clone());
            }
        }
        Script::describe(recipe.clone())
    }
}
