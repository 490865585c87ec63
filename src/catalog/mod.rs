//! Finds the files of each game, and holds them in memory so that a run touches no disk.

mod files;
mod folder;
pub mod shipped;

pub use files::{AddOn, File, GameFiles, LIB, STANDARD};

use crate::spelling;
use folder::{Folder, Listing};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Catalog {
    root: PathBuf,
    games: BTreeMap<String, Arc<GameFiles>>,
    lib: Arc<GameFiles>,
    /// What the disk held when it was last read, and when it was last looked at.
    read: Listing,
    seen: Listing,
    is_changing: bool,
}

impl Catalog {
    /// The shipped games, with those in `root` laid over them.
    pub fn open(root: &Path) -> Catalog {
        let listing = Listing::of(root);
        let (games, lib) = assemble(&listing);
        Catalog {
            root: root.to_owned(),
            games,
            lib,
            read: listing.clone(),
            seen: listing,
            is_changing: false,
        }
    }

    pub fn games(&self) -> impl Iterator<Item = &Arc<GameFiles>> {
        self.games.values()
    }

    /// The shared Lua, as a game with no files of its own.
    pub fn lib(&self) -> &Arc<GameFiles> {
        &self.lib
    }

    pub fn game(&self, id: &str) -> Result<Arc<GameFiles>, String> {
        let game = self.games.get(&id.to_lowercase()).cloned();
        game.ok_or_else(|| spelling::unknown("game", id, self.games.keys()))
    }

    /// Whether the last look found a change, which the next has yet to confirm.
    pub fn is_changing(&self) -> bool {
        self.is_changing
    }

    /// Looks at the disk and says whether any game changed. Editors save in several steps, so a
    /// change counts only once two looks in a row agree.
    pub fn refresh(&mut self) -> bool {
        let listing = Listing::of(&self.root);
        self.is_changing = listing != self.seen;
        self.seen = listing;
        if self.is_changing || self.seen == self.read {
            return false;
        }
        self.read = self.seen.clone();
        let (mut games, lib) = assemble(&self.read);
        // An unchanged game stays the same `Arc`, which is how its users tell.
        for (id, game) in &mut games {
            match self.games.get(id) {
                Some(old) if old == game => *game = old.clone(),
                Some(old) => *game = Arc::new(game.sharing(old)),
                None => {}
            }
        }
        let has_changed = games != self.games;
        (self.games, self.lib) = (games, lib);
        has_changed
    }
}

fn assemble(listing: &Listing) -> (BTreeMap<String, Arc<GameFiles>>, Arc<GameFiles>) {
    let mut folders = shipped::folders();
    for (id, own) in listing.read() {
        let folder = folders.entry(id).or_default();
        if own.contains_key("main.lua") {
            folder.clear();
        }
        folder.extend(own);
    }
    let lib: Folder = folders.remove(LIB).unwrap_or_default();
    folders.retain(|_, folder| folder.contains_key("main.lua"));
    let game = |(id, folder): (String, _)| (id.clone(), Arc::new(GameFiles::new(id, folder, &lib)));
    (folders.into_iter().map(game).collect(), game((LIB.into(), Folder::new())).1)
}
