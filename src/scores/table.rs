//! One table of scores: a contest, under one set of play rules.

use super::score::{Contest, KEPT_SCORES, Score};
use crate::catalog::AddOn;
use crate::script::{Manifest, PlayRules, RankedBy, Recipe, Script};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct ScoreTable {
    pub contest: Contest,
    pub rules: Arc<PlayRules>,
    pub ranked_by: RankedBy,
}

impl ScoreTable {
    /// The one that a run of this recipe enters. It loads the game again, without its cosmetic mods.
    pub fn of(recipe: &Recipe, manifest: &Manifest) -> ScoreTable {
        ScoreTable::counting(recipe, manifest, recipe.mods_that_play(manifest))
    }

    /// The same, where `mods` are those that count, whatever they call themselves.
    pub fn counting(recipe: &Recipe, manifest: &Manifest, mods: BTreeSet<String>) -> ScoreTable {
        let script = load_plainly(&Recipe { mods: mods.clone(), ..recipe.clone() }, manifest);
        let ranking = script.as_ref().map(|script| script.ranking().clone()).unwrap_or_default();
        let mode = ranking.id_of(AddOn::Mode, &recipe.mode);
        let mods = BTreeSet::from_iter(mods.iter().map(|id| ranking.id_of(AddOn::Mod, id)));
        ScoreTable {
            contest: Contest {
                mods: serde_json::json!(mods).to_string(),
                ..Contest::of(&recipe.files.id, mode, &BTreeSet::new(), manifest)
            },
            rules: Arc::new(script.map(|script| script.play_rules()).unwrap_or_default()),
            ranked_by: ranking.by,
        }
    }

    /// Those of a contest's scores, best first and each with its rules, that stand in this table.
    pub fn select<'a>(
        &self,
        scores: impl Iterator<Item = (&'a Score, &'a PlayRules)>,
    ) -> Vec<&'a Score> {
        let rivals = scores.filter(|(_, rules)| rules.agrees_with(&self.rules));
        let mut rivals = Vec::from_iter(rivals.map(|(score, _)| score));
        // In a race, a run that never reached the finish has no place. Nor have no points at all.
        let is_race =
            self.ranked_by == RankedBy::Time || rivals.iter().any(|score| score.time.is_some());
        rivals.retain(|score| if is_race { score.time.is_some() } else { score.points != 0.0 });
        rivals.truncate(KEPT_SCORES);
        rivals
    }
}

/// The play rules of a recipe with all its mods, cosmetic or not.
pub(crate) fn rules_of(recipe: &Recipe, manifest: &Manifest) -> PlayRules {
    load_plainly(recipe, manifest).map(|script| script.play_rules()).unwrap_or_default()
}

/// Rules may be made from the seed, the date, saved values or an option that isn't ranked. None of
/// those splits a table, so each is the same for everyone here.
fn load_plainly(recipe: &Recipe, manifest: &Manifest) -> Option<Script> {
    let mut plain = Recipe {
        mode: recipe.mode.clone(),
        mods: recipe.mods.clone(),
        options: recipe.options.clone(),
        ..Recipe::undated(recipe.files.clone())
    };
    plain.options.retain(|name, _| manifest.option(name).is_ok_and(|option| option.ranked));
    Script::begin_quietly(Rc::new(plain)).ok()
}
