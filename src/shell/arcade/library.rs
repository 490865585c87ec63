//! The games that there are, each in its cabinet, and which of them is chosen.

use super::cabinet::Cabinet;
use crate::catalog::{Catalog, GameFiles, LIB};
use crate::config::Config;
use crate::play::Choice;
use crate::script::{Fault, Recipe};
use crate::shell::widgets::{Theme, stepped};
use crate::watcher::Place;
use std::sync::Arc;

pub struct Library {
    catalog: Catalog,
    cabinets: Vec<Cabinet>,
    chosen: usize,
    theme: Theme,
    /// What made the arcade restart itself, oldest first. A game is forgiven when it is edited.
    stuck: Vec<Fault>,
}

impl Library {
    pub fn new(catalog: Catalog, stuck: Vec<Fault>) -> Library {
        let mut library =
            Library { catalog, cabinets: Vec::new(), chosen: 0, theme: Theme::default(), stuck };
        library.update_cabinets(None);
        library.load_theme();
        library
    }

    pub(in crate::shell) fn cabinets(&self) -> &[Cabinet] {
        &self.cabinets
    }

    pub(in crate::shell) fn chosen(&self) -> Option<&Cabinet> {
        self.cabinets.get(self.chosen)
    }

    pub fn chosen_index(&self) -> usize {
        self.chosen
    }

    /// The cabinets that go out of view are switched off, so that many games take no more memory than few.
    pub fn choose(&mut self, index: usize) {
        let count = self.cabinets.len();
        let index = index.min(count.saturating_sub(1));
        let in_view = |chosen| [-1, 0, 1].map(|way| stepped(chosen, way, count));
        for old in in_view(self.chosen).into_iter().filter(|old| !in_view(index).contains(old)) {
            self.cabinets[old].switch_off();
        }
        self.chosen = index;
    }

    pub fn choose_game(&mut self, id: &str) {
        self.chosen = self.cabinets.iter().position(|cabinet| cabinet.id() == id).unwrap_or(0);
    }

    pub(in crate::shell) fn theme(&self) -> Theme {
        self.theme.of_game(self.chosen)
    }

    pub fn last_stuck(&self) -> Option<&Fault> {
        self.stuck.last()
    }

    /// Marks games as stuck as they now are, whatever has been laid over them since the start.
    #[cfg(target_os = "emscripten")]
    pub(in crate::shell) fn blame(&mut self, stuck: Vec<Fault>) {
        // Only a game that has been listed can be told from its edited self.
        self.catalog.games().for_each(|files| files.entries().for_each(drop));
        self.stuck = stuck;
        self.cabinets.clear();
        self.update_cabinets(None);
    }

    /// A game's files as they are now, or else `old` if it is gone.
    pub(super) fn latest(&self, old: &Arc<GameFiles>) -> Arc<GameFiles> {
        self.catalog.games().find(|files| files.id == old.id).unwrap_or(old).clone()
    }

    /// Every game, and whether it is safe to load unasked.
    pub(super) fn games_and_safety(&self) -> Vec<(Arc<GameFiles>, bool)> {
        self.cabinets
            .iter()
            .map(|cabinet| (cabinet.files().clone(), cabinet.stuck().is_none()))
            .collect()
    }

    /// Sets the chosen game up for its next run.
    pub(in crate::shell) fn set_choice(&mut self, choice: Choice) {
        self.with_chosen(|cabinet| cabinet.set_choice(choice));
    }

    /// Sets each game up as it was last played, if it has been.
    pub(super) fn recall(&mut self, last_choice: impl Fn(&str) -> Option<Choice>) {
        for cabinet in &mut self.cabinets {
            if let Some(choice) = last_choice(cabinet.id()) {
                cabinet.set_choice(choice);
            }
        }
    }

    pub(super) fn trust_chosen(&mut self) {
        self.with_chosen(Cabinet::trust);
    }

    pub(in crate::shell) fn with_chosen(&mut self, act: impl FnOnce(&mut Cabinet)) {
        if let Some(cabinet) = self.cabinets.get_mut(self.chosen) {
            act(cabinet);
        }
    }

    /// Says whether it took any loading.
    pub(super) fn load(&mut self, index: usize, recipe: Recipe, config: &Config) -> bool {
        self.cabinets.get_mut(index).is_some_and(|cabinet| cabinet.load(recipe, config))
    }

    /// Starts a cabinet's demo if it is yet to start, and says whether it was.
    pub fn wake(&mut self, index: usize) -> bool {
        self.cabinets.get_mut(index).is_some_and(|cabinet| cabinet.demo.wake())
    }

    pub(super) fn unload_all(&mut self) {
        self.cabinets.iter_mut().for_each(Cabinet::unload);
    }

    /// Lets go of each cabinet's own value for an option that `is_edited` in the config.
    pub(super) fn forget_own_options(&mut self, is_edited: impl Fn(&str, &str) -> bool) {
        for cabinet in &mut self.cabinets {
            let mut choice = cabinet.choice().clone();
            choice.options.retain(|name, _| !is_edited(cabinet.id(), name));
            cabinet.set_choice(choice);
        }
    }

    pub(super) fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// Changes what is laid over the games, and looks at every game's files again.
    pub(super) fn rearrange(&mut self, playing: Option<&str>, change: impl FnOnce(&mut Catalog)) {
        change(&mut self.catalog);
        self.update(&self.places(), playing);
    }

    pub(super) fn places(&self) -> Vec<Place> {
        self.catalog.places()
    }

    /// Takes in what has happened in the `changed` places, and says whether any game is different.
    pub(super) fn update(&mut self, changed: &[Place], playing: Option<&str>) -> bool {
        let old_lib = self.catalog.lib().clone();
        if !self.catalog.update(changed) {
            return false;
        }
        self.update_cabinets(playing);
        if !Arc::ptr_eq(&old_lib, self.catalog.lib()) {
            self.load_theme();
        }
        true
    }

    /// Gives each game a cabinet with its latest files, and keeps the player's choices. The game that is
    /// `playing` keeps its cabinet even if it is gone: an editor may be in the middle of saving it.
    pub(super) fn update_cabinets(&mut self, playing: Option<&str>) {
        let chosen = self.chosen().map(|cabinet| cabinet.id().to_owned());
        let mut old = std::mem::take(&mut self.cabinets);
        for files in self.catalog.games() {
            let place = old.iter().position(|cabinet| cabinet.id() == files.id);
            let cabinet = match place.map(|place| old.swap_remove(place)) {
                Some(cabinet) if Arc::ptr_eq(cabinet.files(), files) => cabinet,
                Some(outdated) => {
                    self.stuck.retain(|fault| fault.game != files.id);
                    Cabinet::new(files.clone(), outdated.into_choice(), Vec::new())
                }
                None => {
                    let stuck = self.stuck.iter().filter(|fault| fault.game == files.id);
                    Cabinet::new(files.clone(), Choice::default(), stuck.cloned().collect())
                }
            };
            self.cabinets.push(cabinet);
        }
        self.cabinets.extend(old.into_iter().filter(|gone| Some(gone.id()) == playing));
        self.choose_game(chosen.as_deref().unwrap_or_default());
    }

    fn load_theme(&mut self) {
        if self.stuck.iter().all(|fault| fault.game != LIB) {
            self.theme.load(self.catalog.lib());
        }
    }
}
