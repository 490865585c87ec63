//! Scores, and which runs compete with each other.

use crate::run::Run;
use crate::script::{Manifest, Recipe};
use serde_json::Value as Json;
use std::collections::{BTreeMap, BTreeSet};

pub const KEPT_SCORES: usize = 10;

/// One table of scores.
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
        let is_cosmetic = |id: &String| manifest.mods.get(id).is_some_and(|info| info.cosmetic);
        let mods: Json = mods.iter().filter(|id| !is_cosmetic(id)).cloned().collect();
        let chosen =
            manifest.options.iter().filter(|o| o.ranked && !o.fixed && o.value != o.default);
        let options =
            BTreeMap::from_iter(chosen.map(|option| (&*option.name, option.value.to_json())));
        Contest {
            game: game.into(),
            mode: mode.into(),
            mods: mods.to_string(),
            options: Json::from_iter(options).to_string(),
        }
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
    /// Of a run that has ended and was no practice.
    pub(super) fn of(run: &Run, id: i64) -> Option<Score> {
        let outcome = run.outcome().filter(|_| !run.is_practice())?;
        Some(Score {
            id,
            points: run.script().score(),
            time: outcome.time,
            won: outcome.won,
            seed: run.recipe().seed as i64,
            date: run.recipe().date.clone(),
        })
    }

    /// The database's `RANKING` says the same.
    pub(super) fn beats(&self, other: &Score) -> bool {
        let standing = |score: &Score| (score.time.unwrap_or(f64::INFINITY), -score.points);
        standing(self) < standing(other)
    }
}
