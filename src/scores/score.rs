//! One score, and the setting in which it was made.

use crate::run::Run;
use crate::script::{Manifest, Recipe};
use serde_json::Value as Json;
use std::collections::{BTreeMap, BTreeSet};

pub const KEPT_SCORES: usize = 10;

/// The choices that give runs a table of their own. Edits to the rules may split it further.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contest {
    pub game: String,
    pub mode: String,
    /// A JSON list of the mods that aren't cosmetic.
    pub mods: String,
    /// A JSON object of the ranked options that differ from their defaults. Leaving the others out
    /// means that a new option hides no old score.
    pub options: String,
}

impl Contest {
    pub fn entered_by(run: &Run) -> Contest {
        let Recipe { files, mode, mods, .. } = run.recipe();
        Contest::of(&files.id, mode, mods, &run.script().manifest())
    }

    pub fn of(game: &str, mode: &str, mods: &BTreeSet<String>, manifest: &Manifest) -> Contest {
        let mods: Json = mods.iter().filter(|id| !manifest.is_cosmetic(id)).cloned().collect();
        let mut options = BTreeMap::new();
        for option in &manifest.options {
            if option.ranked && !option.fixed && option.value != option.default {
                options.insert(&*option.name, option.value.to_json());
            }
        }
        Contest {
            game: game.into(),
            mode: mode.into(),
            mods: mods.to_string(),
            options: Json::from_iter(options).to_string(),
        }
    }

    pub(crate) fn mod_ids(&self) -> BTreeSet<String> {
        serde_json::from_str(&self.mods).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    /// That of its run.
    pub id: i64,
    pub points: f64,
    pub time: Option<f64>,
    pub won: bool,
    pub seed: i64,
    pub date: String,
}

impl Score {
    /// The store's `RANKING` says the same in SQL.
    pub(crate) fn beats(&self, other: &Score) -> bool {
        let standing = |score: &Score| (score.time.unwrap_or(f64::INFINITY), -score.points);
        standing(self) < standing(other)
    }
}
