//! A pack's files, laid over one game without being installed.

use super::folder::Folder;
use super::{Catalog, GameFiles, shipped};
use crate::watcher::Place;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub(crate) struct Layer {
    pub game: String,
    /// A folder, or a single script.
    pub path: PathBuf,
    /// Its name within the game: `mods/zone.lua`, `mods/zone/`, or nothing for the game's own folder.
    pub at: String,
    pub base: Base,
}

/// What shows through a layer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Base {
    Nothing,
    /// The game as it is shipped. For one that isn't shipped, this is the same as `Installed`.
    Shipped,
    /// The game as the player has it.
    Installed,
}

impl Layer {
    /// Its own files as they are now, with nothing beneath them.
    pub fn files(&self) -> GameFiles {
        GameFiles::new(self.game.clone(), vec![self.folder()], None)
    }

    fn folder(&self) -> Folder {
        Folder::Mounted { path: self.path.clone(), at: self.at.clone() }
    }

    pub(super) fn place(&self) -> Place {
        let path = self.path.clone();
        if self.at.ends_with(".lua") { Place::File(path) } else { Place::Tree(path) }
    }

    pub(super) fn lay_over(&self, sources: &mut BTreeMap<String, Vec<Folder>>) {
        let folders = sources.entry(self.game.clone()).or_default();
        match (self.base, shipped::find_folder(&self.game)) {
            (Base::Nothing, _) => folders.clear(),
            (Base::Shipped, Some(shipped)) => *folders = vec![shipped],
            (Base::Shipped, None) | (Base::Installed, _) => {}
        }
        folders.push(self.folder());
    }
}

impl Catalog {
    /// The games folder.
    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// It takes effect at the next `update`.
    pub(crate) fn set_guest(&mut self, guest: Option<Layer>) {
        self.guest = guest;
    }

    /// From the next `update`, the layer's game is the only one.
    pub(crate) fn publish(&mut self, layer: Layer) {
        self.published = Some(layer);
    }

    /// The games as they now are on disk, with no guest over them.
    pub(crate) fn without_guest(&self) -> Catalog {
        self.beneath(&self.root)
    }

    /// The shipped games or the published one, with those in `root` laid over them.
    pub(crate) fn beneath(&self, root: &Path) -> Catalog {
        let mut catalog = Catalog::find(root);
        catalog.published = self.published.clone();
        catalog.update(&[]);
        catalog
    }
}
