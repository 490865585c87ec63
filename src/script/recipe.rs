//! Everything, inputs aside, that decides a run.

use crate::catalog::{AddOn, File, GameFiles, STANDARD};
use crate::limits;
use crate::value::Scalar;
use crate::world::Saves;
use std::collections::{BTreeMap, BTreeSet};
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

    /// The mode, then the mods by name, each with its script where it has one.
    pub fn add_ons(&self) -> impl Iterator<Item = (AddOn, &str, Option<&File>)> {
        let mods = self.mods.iter().map(|id| (AddOn::Mod, id));
        let all = [(AddOn::Mode, &self.mode)].into_iter().chain(mods);
        all.map(|(kind, id)| (kind, &**id, self.files.script_of(kind, id)))
    }
}
