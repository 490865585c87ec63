//! One game in the menu: how the player has set it up, and what has been loaded to show of it.

use super::demo::Demo;
use super::glimpse::Glimpse;
use crate::catalog::GameFiles;
use crate::config::Config;
use crate::limits;
use crate::play::Choice;
use crate::scores::ScoreTable;
use crate::script::{Fault, GameOption, Manifest, Recipe, Script, Titles, Voice};
use crate::spelling;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

type Loaded = Result<Description, Fault>;

/// What a game declares.
pub struct Description {
    pub manifest: Manifest,
    pub titles: Titles,
    personal: Vec<String>,
}

impl Description {
    pub(super) fn load(recipe: Recipe) -> Loaded {
        let script = Script::load(recipe.into(), Voice::Quiet)?;
        let (manifest, titles) = (script.manifest().clone(), script.titles().clone());
        let personal = script.first_seat("").options.into_keys().collect();
        Ok(Description { manifest, titles, personal })
    }

    /// Those that each player sets for themselves.
    pub fn personal_options(&self) -> impl Iterator<Item = &GameOption> {
        let is_personal = |option: &&GameOption| self.personal.contains(&option.name.to_string());
        self.manifest.options.iter().filter(is_personal)
    }
}

pub struct Cabinet {
    files: Arc<GameFiles>,
    /// For its next run, as it was asked for.
    wanted: Choice,
    /// The same without any mode or mod that is gone. Finding that out lists the game's folder.
    choice: OnceCell<Choice>,
    title: String,
    /// `None` until it is first looked at.
    preview: Option<Preview>,
    /// Of the modes that have been looked at, each with no mods.
    glimpses: BTreeMap<String, Option<Glimpse>>,
    /// The times that it hung the arcade.
    stuck: Vec<Fault>,
    /// The player has asked for it, so it gets the full time to load, even if it once hung.
    is_trusted: bool,
    pub demo: Demo,
}

/// The game as one recipe sets it up.
struct Preview {
    recipe: Recipe,
    loaded: Loaded,
    table: Option<ScoreTable>,
}

impl Cabinet {
    pub(super) fn new(files: Arc<GameFiles>, choice: Choice, stuck: Vec<Fault>) -> Cabinet {
        Cabinet {
            title: files.id.clone(),
            files,
            wanted: choice,
            choice: OnceCell::new(),
            preview: None,
            glimpses: BTreeMap::new(),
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

    /// The same, even before it is loaded. With no title, it is its id as words.
    pub fn shown_title(&self) -> String {
        if self.title != self.files.id {
            return self.title.clone();
        }
        let declared = self.files.entry("main.lua").map_or("", |main| &main.declaration().title);
        spelling::title_or_words(declared, self.id())
    }

    pub(crate) fn choice(&self) -> &Choice {
        self.choice.get_or_init(|| {
            let mut choice = self.wanted.clone();
            choice.forget_missing(&self.files);
            choice
        })
    }

    pub(super) fn into_choice(self) -> Choice {
        self.choice.into_inner().unwrap_or(self.wanted)
    }

    pub(super) fn set_choice(&mut self, choice: Choice) {
        (self.wanted, self.choice) = (choice, OnceCell::new());
    }

    /// Whether it was last loaded with this mode and these mods.
    pub(crate) fn is_loaded_as(&self, choice: &Choice) -> bool {
        self.preview.as_ref().is_some_and(|Preview { recipe, .. }| {
            (&recipe.mode, &recipe.mods) == (&choice.mode, &choice.mods)
        })
    }

    pub fn description(&self) -> Option<&Description> {
        self.preview.as_ref()?.loaded.as_ref().ok()
    }

    pub fn manifest(&self) -> Option<&Manifest> {
        self.description().map(|description| &description.manifest)
    }

    /// Why it can't be played as it is set up.
    pub fn fault(&self) -> Option<&Fault> {
        self.preview.as_ref()?.loaded.as_ref().err()
    }

    pub(crate) fn score_table(&self) -> Option<&ScoreTable> {
        self.preview.as_ref()?.table.as_ref()
    }

    /// The last time that it hung the arcade.
    pub fn stuck(&self) -> Option<&Fault> {
        self.stuck.last()
    }

    pub fn glimpse(&self, mode: &str) -> Option<&Glimpse> {
        self.glimpses.get(mode)?.as_ref()
    }

    /// Whether a mode is yet to be looked at. None is, of a game that has hung the arcade.
    pub fn lacks_glimpse(&self, mode: &str) -> bool {
        self.stuck.is_empty() && !self.glimpses.contains_key(mode)
    }

    pub(super) fn keep_glimpse(&mut self, mode: String, glimpse: Option<Glimpse>) {
        self.glimpses.insert(mode, glimpse);
    }

    pub(super) fn trust(&mut self) {
        if !self.is_trusted {
            self.is_trusted = true;
            // It may have failed only for want of time.
            self.preview.take_if(|preview| preview.loaded.is_err());
        }
    }

    pub(super) fn unload(&mut self) {
        self.preview = None;
        self.glimpses.clear();
    }

    /// Lets go of all that it has loaded, but for its title.
    pub(super) fn switch_off(&mut self) {
        self.unload();
        self.demo = Demo::default();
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
        let loaded = self.describe(&recipe);
        let manifest = loaded.as_ref().ok().map(|description| &description.manifest);
        self.title = manifest.map_or_else(|| self.plain_title(), |manifest| manifest.title.clone());
        self.demo = match manifest {
            Some(manifest) if self.stuck.is_empty() => {
                Demo::of(recipe.clone(), config.keymap(self.id(), manifest))
            }
            _ => Demo::default(),
        };
        let table = manifest.map(|manifest| ScoreTable::of(&recipe, manifest));
        self.preview = Some(Preview { recipe, loaded, table });
        true
    }

    /// The game's title, whatever is wrong with its mode or mods.
    fn plain_title(&self) -> String {
        let plain = self.describe(&self.timed(Recipe::undated(self.files.clone())));
        plain.map_or_else(|_| self.files.id.clone(), |game| game.manifest.title)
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
        Description::load(recipe.clone())
    }
}
