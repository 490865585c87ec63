//! Everything, inputs aside, that decides a run.

use super::manifest::Manifest;
use crate::catalog::{AddOn, Entry, File, GameFiles, STANDARD};
use crate::limits;
use crate::value::Scalar;
use crate::world::Saves;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub files: Arc<GameFiles>,
    pub mode: String,
    pub mods: BTreeSet<String>,
    pub seed: u64,
    /// As `2026-12-25`.
    pub date: String,
    /// Each `--set`, as the rule's path and the text of its value.
    pub sets: Vec<(String, String)>,
    /// The player's choices. One that its option refuses gives way to the default.
    pub options: BTreeMap<String, Scalar>,
    /// The saved values as the run begins.
    pub saves: Saves,
    pub demo: bool,
    pub time_limit: Duration,
    /// Shared by every recipe that one run goes through.
    pub reads: Rc<RefCell<Reads>>,
}

/// What a run has looked at, and so what its replay must carry.
#[derive(Debug, Default)]
pub struct Reads {
    pub files: BTreeSet<String>,
    /// The folders that it has listed, in lower case.
    pub folders: BTreeSet<String>,
    pub saves: BTreeSet<String>,
    pub has_listed_saves: bool,
}

impl Recipe {
    /// The standard game, with nothing saved.
    pub(crate) fn plain(files: Arc<GameFiles>, seed: u64, date: String) -> Recipe {
        Recipe {
            files,
            mode: STANDARD.into(),
            mods: BTreeSet::new(),
            seed,
            date,
            sets: Vec::new(),
            options: BTreeMap::new(),
            saves: Saves::default(),
            demo: false,
            time_limit: limits::TIME,
            reads: Rc::default(),
        }
    }

    /// The same for a game that is only looked at or tested, and should come out alike on any day.
    pub(crate) fn undated(files: Arc<GameFiles>) -> Recipe {
        Recipe::plain(files, 1, "2000-01-01".into())
    }

    /// The same in another mode, or with one more mod.
    pub fn with(mut self, kind: AddOn, id: &str) -> Recipe {
        match kind {
            AddOn::Mode => self.mode = id.into(),
            AddOn::Mod => self.mods.extend([id.into()]),
        }
        self
    }

    /// Those that don't call themselves cosmetic.
    pub(crate) fn mods_that_play(&self, manifest: &Manifest) -> BTreeSet<String> {
        let mods = self.load_order().into_iter().filter(|(kind, _)| *kind == AddOn::Mod);
        mods.map(|(_, id)| id.to_owned()).filter(|id| !manifest.is_cosmetic(id)).collect()
    }

    /// False for tests, annotations, and for the modes, mods and demo that are not chosen.
    pub fn plays(&self, file: &File) -> bool {
        let is_annotation = file.bytes.as_ref().is_ok_and(|bytes| bytes.starts_with(b"---@meta"));
        !is_annotation && self.has_chosen(&file.name, file.add_on())
    }

    /// The same for a file that may not have been read. Only a script is read to tell.
    pub(crate) fn plays_entry(&self, entry: &Entry) -> bool {
        self.has_chosen(&entry.name, entry.add_on())
            && (!entry.is_script() || self.plays(entry.read()))
    }

    fn has_chosen(&self, name: &str, add_on: Option<(AddOn, String)>) -> bool {
        match add_on {
            Some((AddOn::Mode, id)) => id == self.mode,
            Some((AddOn::Mod, id)) => self.load_order().contains(&(AddOn::Mod, &id)),
            None => !name.starts_with("tests/") && (self.demo || name != "demo.lua"),
        }
    }

    /// For a recipe from a replay: a new replay of the same run must carry every file that this one did.
    pub fn count_all_as_read(&self) {
        let mut reads = self.reads.borrow_mut();
        for file in self.files.all() {
            match file.bytes {
                Ok(_) => reads.files.insert(file.name.clone()),
                Err(_) => reads.folders.insert(file.folder()),
            };
        }
        reads.saves.extend(self.saves.keys().map(str::to_owned));
    }

    /// The mode, then the mods by name, each with its script where it has one. The mods that one
    /// requires come before it.
    pub fn add_ons(&self) -> impl Iterator<Item = (AddOn, &str, Option<&File>)> {
        self.load_order().into_iter().map(|(kind, id)| (kind, id, self.files.script_of(kind, id)))
    }
}
