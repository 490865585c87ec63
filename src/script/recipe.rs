//! Everything, inputs aside, that decides a run.

use crate::catalog::{AddOn, File, GameFiles, STANDARD};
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
    /// Today's standard game, with nothing saved.
    pub fn new(files: Arc<GameFiles>, seed: u64) -> Recipe {
        Recipe {
            files,
            mode: STANDARD.into(),
            mods: BTreeSet::new(),
            seed,
            date: jiff::ZonedDateTime::now().date().to_string(),
            sets: Vec::new(),
            options: BTreeMap::new(),
            saves: Saves::default(),
            demo: false,
            time_limit: limits::TIME,
            reads: Rc::default(),
        }
    }

    /// The same in another mode, or with one more mod.
    pub fn with(mut self, kind: AddOn, id: &str) -> Recipe {
        match kind {
            AddOn::Mode => self.mode = id.into(),
            AddOn::Mod => self.mods.extend([id.into()]),
        }
        self
    }

    /// Short enough to read out to a friend.
    pub fn random_seed() -> u64 {
        rand::random_range(1..1_000_000)
    }

    /// False for tests, annotations, and for the modes, mods and demo that are not chosen.
    pub fn plays(&self, file: &File) -> bool {
        match file.add_on() {
            _ if file.bytes.as_ref().is_ok_and(|bytes| bytes.starts_with(b"---@meta")) => false,
            Some((kind, id)) => self.add_ons().any(|chosen| (chosen.0, chosen.1) == (kind, &*id)),
            None => !file.name.starts_with("tests/") && (self.demo || file.name != "demo.lua"),
        }
    }

    /// For one from a replay, which must carry on all that it carries.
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

    /// The mode, then the mods by name, each with its script where it has one.
    pub fn add_ons(&self) -> impl Iterator<Item = (AddOn, &str, Option<&File>)> {
        let mods = self.mods.iter().map(|id| (AddOn::Mod, id));
        let all = [(AddOn::Mode, &self.mode)].into_iter().chain(mods);
        all.map(|(kind, id)| (kind, &**id, self.files.script_of(kind, id)))
    }
}
