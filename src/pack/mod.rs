//! One file that holds a game, a mode, a mod, or changes to a game. docs/packs.md gives the format.
//!
//! A pack may be a stranger's. Reading one runs none of its scripts and writes nothing, and a `Pack`
//! can only name files inside the folder of its one game.

mod archive;
mod files;
mod guess;
mod guest;
mod install;
mod label;
mod layout;
mod make;
mod moves;
mod open;
mod receipt;
mod remove;
mod strays;

pub(crate) use guess::Hint;
pub(crate) use guest::Guest;
pub(crate) use install::Installation;
pub(crate) use label::{Label, Start};
pub(crate) use open::is_pack;
pub(crate) use remove::{in_words, remove};
pub(crate) use strays::notes_on_strays;

use crate::catalog::{AddOn, Base, Catalog, File, GameFiles, names, shipped};
use crate::scaffold;
use crate::script::Recipe;
use files::Files;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Pack {
    game: String,
    holds: Holds,
    pub label: Label,
    pub start: Start,
    /// By their names within the game, such as `mods/zone/main.lua`.
    files: Files,
    /// For one that was read from a folder or a script: that path, and its name within the game.
    home: Option<(PathBuf, String)>,
    /// Nothing in it says which game it is for, so the one that the player had chosen was assumed.
    pub is_game_assumed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Holds {
    Game,
    /// Files to lay over the shipped game.
    Changes,
    /// This mode or mod, perhaps with others, and none of the game's own files.
    AddOn(AddOn, String),
}

impl Pack {
    /// Every pack is made here, so that each has names that are safe to write, within the limits.
    fn new(game: &str, holds: Holds, files: Files) -> Result<Pack, String> {
        let game = names::composed(game).to_lowercase();
        files::check_folder_name(&game)?;
        scaffold::check_not_reserved(&game)?;
        files::check(&files)?;
        let mut start = Start::default();
        match &holds {
            Holds::AddOn(AddOn::Mode, id) => start.mode = Some(id.clone()),
            Holds::AddOn(AddOn::Mod, id) => start.mods.push(id.clone()),
            Holds::Game | Holds::Changes => {}
        }
        let label = Label::default();
        let mut pack =
            Pack { game, holds, label, start, files, home: None, is_game_assumed: false };
        pack.label = Label::declared_in(&pack);
        Ok(pack)
    }

    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn holds(&self) -> &Holds {
        &self.holds
    }

    /// As a command names it: `tetris` or `tetris/zone`.
    pub fn name(&self) -> String {
        match &self.holds {
            Holds::AddOn(_, id) => format!("{}/{id}", self.game),
            Holds::Game | Holds::Changes => self.game.clone(),
        }
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The same files and label always give the same bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let label = label::write(self);
        let files =
            self.files.iter().map(|(name, bytes)| (format!("{}/{name}", self.game), &**bytes));
        archive::write([(label::FILE.to_owned(), label.as_bytes())].into_iter().chain(files))
    }

    fn base(&self) -> Base {
        match self.holds {
            Holds::Game => Base::Nothing,
            Holds::Changes => Base::Shipped,
            Holds::AddOn(..) => Base::Installed,
        }
    }

    pub fn add_ons(&self) -> BTreeSet<(AddOn, String)> {
        self.file_names().filter_map(names::add_on).collect()
    }

    /// Its own files, as a game would see them.
    fn own_files(&self) -> impl Iterator<Item = File> {
        self.files.iter().map(|(name, bytes)| File {
            name: name.clone(),
            shown: format!("{}/{name}", self.game),
            bytes: Ok(bytes.clone()),
        })
    }

    /// Refuses a pack that needs a game, mode or mod which neither it nor the `catalog` has.
    fn check_needs(&self, catalog: &Catalog) -> Result<(), String> {
        let game = &self.game;
        let installed = || {
            let missing = |_| format!("it is for the game {game}, which is not installed");
            catalog.game(game).map_err(missing)
        };
        let beneath = match (self.base(), shipped::game(game)) {
            (Base::Nothing, _) => None,
            (Base::Shipped, Some(shipped)) => Some(Arc::new(shipped)),
            (Base::Shipped | Base::Installed, _) => Some(installed()?),
        };
        let scripts = beneath.iter().flat_map(|files| files.scripts().cloned());
        let files = Arc::new(GameFiles::of(game.clone(), scripts.chain(self.own_files())));
        if files.get("main.lua").is_none() {
            return Err(format!("it lacks {game}/main.lua"));
        }
        let mode = self.start.mode.iter().map(|id| (AddOn::Mode, id));
        for (kind, id) in mode.chain(self.start.mods.iter().map(|id| (AddOn::Mod, id))) {
            if files.id_of(kind, id).is_err() {
                let id = files::quoted(id);
                return Err(format!("it needs the {} {id}, which is not installed", kind.word()));
            }
        }
        for (kind, id) in self.add_ons() {
            let alone = Recipe::undated(files.clone()).with(kind, &id);
            if let Some(why) = alone.unmet_requirement((kind, &id)) {
                return Err(format!("the {} {id} can't be played: {why}", kind.word()));
            }
        }
        Ok(())
    }
}
