//! One table of scores: a contest, under one set of play rules.

use super::history::PastRun;
use super::score::{Contest, KEPT_SCORES, Score};
use crate::catalog::AddOn;
use crate::script::{Manifest, Medal, Medals, PlayRules, RankedBy, Recipe, Script};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::sync::Arc;

/// The rule that sets a daily mode's tables apart.
const DAY: &str = "options.date";

#[derive(Clone, Debug)]
pub(crate) struct ScoreTable {
    pub contest: Contest,
    pub rules: Arc<PlayRules>,
    pub ranked_by: RankedBy,
    /// Only a mode as it comes has them, since a mod or an option could make them easy.
    pub medals: Option<Medals>,
    pub is_daily: bool,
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
        let contest = Contest {
            mods: serde_json::json!(mods).to_string(),
            ..Contest::of(&recipe.files.id, mode, &BTreeSet::new(), manifest)
        };
        let mut rules = rules_in(script, manifest);
        if ranking.is_daily {
            rules.values.insert(DAY.into(), recipe.date.clone());
        }
        ScoreTable {
            medals: ranking.medals.filter(|_| contest.is_plain()),
            contest,
            rules: Arc::new(rules),
            ranked_by: ranking.by,
            is_daily: ranking.is_daily,
        }
    }

    /// One that is known only from its scores.
    pub fn stored(contest: Contest, rules: Arc<PlayRules>) -> ScoreTable {
        ScoreTable { contest, rules, ranked_by: RankedBy::Outcome, medals: None, is_daily: false }
    }

    pub fn medal_for(&self, score: &Score) -> Option<Medal> {
        self.medals?.earned_by(score.points, score.time)
    }

    /// Those of a game's past runs that entered this table or, in a daily mode, another day's.
    pub fn select_history<'a>(&self, runs: impl Iterator<Item = &'a PastRun>) -> Vec<&'a PastRun> {
        // Thousands of runs share a few sets of rules, and comparing two takes a while.
        let mut agreements = HashMap::new();
        let mut agrees = |rules: &Arc<PlayRules>| {
            *agreements.entry(Arc::as_ptr(rules)).or_insert_with(|| {
                rules.differences(&self.rules).all(|(rule, _)| self.is_daily && rule == DAY)
            })
        };
        runs.filter(|run| run.contest == self.contest && agrees(&run.rules)).collect()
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
    rules_in(load_plainly(recipe, manifest), manifest)
}

/// A ranked option that the mode fixes is no choice of the player's, and so counts as a rule.
fn rules_in(script: Option<Script>, manifest: &Manifest) -> PlayRules {
    let mut rules = script.map(|script| script.play_rules()).unwrap_or_default();
    for option in manifest.options.iter().filter(|option| option.ranked && option.fixed) {
        rules.values.insert(format!("options.{}", option.name), option.value.to_string());
    }
    rules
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Catalog;

    /// The edition, and a digest of the code that decides play in every shipped mode and mod.
    const SHIPPED: (u32, u64) = (1, 198198352495516534);

    /// This is a tripwire, and its digest is the code's own.
    #[test]
    fn a_change_to_the_code_of_shipped_rules_comes_with_a_new_edition() {
        let (mut edition, mut all_code) = (0, String::new());
        for files in Catalog::find("no such folder".as_ref()).games() {
            for kind in [AddOn::Mode, AddOn::Mod] {
                for id in files.ids(kind) {
                    let recipe = Recipe::undated(files.clone()).with(kind, &id);
                    let rules = rules_of(&recipe, &Script::describe(recipe.clone()).unwrap());
                    edition = rules.edition;
                    all_code.extend(rules.code.into_values());
                }
            }
        }
        assert_eq!(
            (edition, xxhash_rust::xxh3::xxh3_64(all_code.as_bytes())),
            SHIPPED,
            "if code that was released has changed, raise EDITION in play_rules.rs, or players' \
             scores would be hidden; then write the new figures here"
        );
    }
}
