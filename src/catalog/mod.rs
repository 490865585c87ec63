//! Finds the games, and each one's files.

mod declaration;
mod file;
mod folder;
mod game_files;
mod layer;
pub(crate) mod names;
mod new_file;
pub mod shipped;
mod tokens;

pub(crate) use declaration::{Credit, Declaration, Declares};
pub(crate) use file::Entry;
pub use file::File;
pub use game_files::GameFiles;
pub(crate) use layer::{Base, Layer};
pub(crate) use names::is_media;
pub use names::{AddOn, LIB, STANDARD};
pub(crate) use new_file::NewFile;
pub(crate) use tokens::tokens;

use crate::spelling;
use crate::watcher::{Place, Watcher};
use folder::Folder;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Catalog {
    root: PathBuf,
    /// The folders in `root`, each with the id that its name gives it.
    own_folders: Vec<(String, Folder)>,
    /// The only game, where a maker has published one.
    published: Option<Layer>,
    /// What is being tried without being installed.
    guest: Option<Layer>,
    games: BTreeMap<String, Arc<GameFiles>>,
    lib: Arc<GameFiles>,
    /// For `refresh`.
    watcher: Watcher,
}

impl Catalog {
    /// The shipped games, with those in `root` laid over them. No game's folder is listed until it is used.
    pub(crate) fn find(root: &Path) -> Catalog {
        let mut catalog = Catalog {
            root: root.to_owned(),
            own_folders: Vec::new(),
            published: None,
            guest: None,
            games: BTreeMap::new(),
            lib: Arc::new(GameFiles::new(LIB.into(), Vec::new(), None)),
            watcher: Watcher::default(),
        };
        catalog.update(&[]);
        catalog
    }

    /// The same, with every file read at once, so that no later edit changes what it holds.
    pub fn open(root: &Path) -> Catalog {
        let catalog = Catalog::find(root);
        for game in catalog.games() {
            game.all().for_each(drop);
        }
        catalog
    }

    pub fn games(&self) -> impl Iterator<Item = &Arc<GameFiles>> {
        self.games.values()
    }

    /// The shared Lua, as a game with no files of its own.
    pub fn lib(&self) -> &Arc<GameFiles> {
        &self.lib
    }

    pub fn game(&self, id: &str) -> Result<Arc<GameFiles>, String> {
        let wanted = names::composed(id).to_lowercase();
        let game = self.games().find(|game| names::composed(&game.id) == wanted).cloned();
        game.ok_or_else(|| spelling::unknown("game", id, self.games.keys()))
    }

    /// Where a change on disk could make a difference. A game that is yet to be listed has nothing to
    /// be out of date.
    pub(crate) fn places(&self) -> Vec<Place> {
        let mut places = vec![Place::Folder(self.root.clone())];
        places.extend(self.guest.as_ref().map(Layer::place));
        for (id, folder) in &self.own_folders {
            let Some(path) = folder.path() else { continue };
            match if id == LIB { Some(&self.lib) } else { self.games.get(id) } {
                Some(files) if files.is_listed() => places.push(Place::Tree(path.into())),
                Some(_) => {}
                // A main.lua would make it a game.
                None => places.push(Place::Folder(path.into())),
            }
        }
        places
    }

    /// Finds the games again, and lists again those in the `changed` places. Says whether any game is
    /// new, gone or different. An unchanged game stays the same `Arc`, which is how its users tell.
    pub(crate) fn update(&mut self, changed: &[Place]) -> bool {
        self.own_folders = Folder::all_in(&self.root);
        let mut sources = self.sources();
        let latest = |new: GameFiles, old: Option<&Arc<GameFiles>>| {
            let mut folders = self.own_folders.iter().filter(|(id, _)| *id == new.id);
            let is_edited = folders.any(|(_, folder)| {
                folder.path().is_some_and(|path| changed.contains(&Place::Tree(path.into())))
            });
            let guest = self.guest.as_ref().filter(|guest| guest.game == new.id);
            let is_guest_edited = guest.is_some_and(|guest| changed.contains(&guest.place()));
            newer_of(new, old, is_edited || is_guest_edited)
        };
        let lib_folders = sources.remove(LIB).unwrap_or_default();
        let lib = latest(GameFiles::new(LIB.into(), lib_folders, None), Some(&self.lib));
        let mut games = BTreeMap::new();
        for (id, folders) in sources {
            let new = GameFiles::new(id.clone(), folders, Some(lib.clone()));
            games.insert(id.clone(), latest(new, self.games.get(&id)));
        }
        let is_same = games.values().map(Arc::as_ptr).eq(self.games.values().map(Arc::as_ptr));
        (self.games, self.lib) = (games, lib);
        !is_same
    }

    /// The folders that make up each game, and `lib`. One with a main.lua hides those beneath it.
    fn sources(&self) -> BTreeMap<String, Vec<Folder>> {
        let mut sources = BTreeMap::from([(LIB.to_owned(), Vec::new())]);
        lay_over(&mut sources, shipped::find_folders());
        if let Some(published) = &self.published {
            published.lay_over(&mut sources);
        }
        lay_over(&mut sources, self.own_folders.clone());
        if let Some(published) = &self.published {
            sources.retain(|id, _| id == LIB || *id == published.game);
        }
        if let Some(guest) = &self.guest {
            guest.lay_over(&mut sources);
        }
        sources
    }

    /// Whether the last `refresh` found a change, which the next has yet to confirm.
    pub fn is_changing(&self) -> bool {
        self.watcher.is_changing()
    }

    /// Polls the disk and says whether any game changed, for a program with no watcher of its own.
    pub fn refresh(&mut self) -> bool {
        let changed = self.watcher.look(self.places());
        !changed.is_empty() && self.update(&changed)
    }
}

fn lay_over(sources: &mut BTreeMap<String, Vec<Folder>>, folders: Vec<(String, Folder)>) {
    for (id, folder) in folders {
        if folder.has_main_script() {
            sources.insert(id, vec![folder]);
        } else if let Some(beneath) = sources.get_mut(&id) {
            beneath.push(folder);
        }
    }
}

fn newer_of(new: GameFiles, old: Option<&Arc<GameFiles>>, is_edited: bool) -> Arc<GameFiles> {
    match old {
        Some(old) if !is_edited && new.has_same_sources(old) => old.clone(),
        Some(old) if old.is_listed() => {
            let new = new.sharing(old);
            if new == **old && new.has_same_sources(old) { old.clone() } else { Arc::new(new) }
        }
        _ => Arc::new(new),
    }
}
