//! One score, and the setting in which it was made.

use crate::catalog::{AddOn, GameFiles};
use crate::figures;
use crate::run::Run;
use crate::script::{Manifest, Recipe};
use crate::value::Scalar;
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

    /// A mode with no mods, and its options at their defaults.
    pub(crate) fn plain(game: &str, mode: &str) -> Contest {
        Contest { game: game.into(), mode: mode.into(), mods: "[]".into(), options: "{}".into() }
    }

    /// The same from the name of the mode's file, which may give itself another id.
    pub(crate) fn of_mode(files: &GameFiles, mode: &str) -> Contest {
        let own_id = files.declaration_of(AddOn::Mode, mode).map(|its| &*its.id);
        let own_id = own_id.filter(|id| !id.is_empty());
        Contest::plain(&files.id, &own_id.unwrap_or(mode).to_lowercase())
    }

    /// Its mode and mods in titles, as `Sprint + Hint`.
    pub(crate) fn titled(&self, files: &GameFiles) -> String {
        let file_of = |kind, id: &str| {
            let has_it = |file: &String| {
                files.declaration_of(kind, file).is_some_and(|its| its.id.eq_ignore_ascii_case(id))
            };
            let renamed = || files.ids(kind).into_iter().find(has_it);
            files.script_of(kind, id).is_none().then(renamed).flatten().unwrap_or(id.into())
        };
        let mods = self.mod_ids().iter().map(|id| file_of(AddOn::Mod, id)).collect();
        figures::titled_setting(files, &file_of(AddOn::Mode, &self.mode), &mods)
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.mods == "[]" && self.options == "{}"
    }

    /// Its game's `plain` recipe, set up for this contest. There is none if its mode or a mod is gone.
    pub(crate) fn recipe_from(&self, plain: Recipe) -> Option<Recipe> {
        let mut recipe = plain;
        recipe.mode = recipe.find_add_on(AddOn::Mode, &self.mode).ok()?;
        for id in self.mod_ids() {
            recipe.mods.insert(recipe.find_add_on(AddOn::Mod, &id).ok()?);
        }
        for (name, value) in self.spelt_options() {
            recipe.options.insert(name, Scalar::from(&*value));
        }
        Some(recipe)
    }

    pub(crate) fn option_values(&self) -> serde_json::Map<String, Json> {
        serde_json::from_str(&self.options).unwrap_or_default()
    }

    /// Each option's name and value, without the quotes that JSON puts around text.
    pub(crate) fn spelt_options(&self) -> impl Iterator<Item = (String, String)> + use<> {
        let spelt = |value: Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        self.option_values().into_iter().map(move |(name, value)| (name, spelt(value)))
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
