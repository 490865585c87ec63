//! Every score, in memory, each with the rules that it was made under.

use crate::scores::{Contest, KEPT_SCORES, Score, ScoreTable};
use crate::script::PlayRules;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

#[derive(Default)]
pub struct Scoreboard {
    /// Best first, whatever their rules.
    by_contest: BTreeMap<Contest, Vec<Score>>,
    /// By a score's id.
    rules: HashMap<i64, Arc<PlayRules>>,
}

impl Scoreboard {
    pub fn of_contest(&self, contest: &Contest) -> &[Score] {
        self.by_contest.get(contest).map_or(&[], Vec::as_slice)
    }

    pub fn has_any_of(&self, game: &str) -> bool {
        self.by_contest.keys().any(|contest| contest.game == game)
    }

    pub fn of_table(&self, table: &ScoreTable) -> Vec<&Score> {
        let scores = self.of_contest(&table.contest).iter();
        table.select(scores.map(|score| (score, &*self.rules[&score.id])))
    }

    pub fn has_any_under_other_rules(&self, table: &ScoreTable) -> bool {
        self.of_contest(&table.contest)
            .iter()
            .any(|score| !self.rules[&score.id].agrees_with(&table.rules))
    }

    /// One for each contest and each set of rules that disagrees with those before it, latest first.
    pub fn tables(&self) -> Vec<ScoreTable> {
        let mut all = Vec::new();
        for (contest, scores) in &self.by_contest {
            let mut ids = Vec::from_iter(scores.iter().map(|score| score.id));
            ids.sort_unstable();
            let mut tables = Vec::<ScoreTable>::new();
            for rules in ids.iter().rev().map(|id| &self.rules[id]) {
                if !tables.iter().any(|table| table.rules.agrees_with(rules)) {
                    tables.push(ScoreTable::stored(contest.clone(), rules.clone()));
                }
            }
            all.extend(tables);
        }
        all
    }

    /// It pushes out only a score that was made under the very same rules, as in the file.
    pub fn add(&mut self, contest: Contest, score: Score, rules: Arc<PlayRules>) {
        if self.rules.contains_key(&score.id) {
            self.delete(score.id);
        }
        self.rules.insert(score.id, rules.clone());
        let scores = self.by_contest.entry(contest).or_default();
        scores.insert(scores.partition_point(|other| !score.beats(other)), score);
        let mut rivals =
            scores.iter().enumerate().filter(|(_, score)| self.rules[&score.id] == rules);
        if let Some((place, _)) = rivals.nth(KEPT_SCORES) {
            self.rules.remove(&scores.remove(place).id);
        }
    }

    pub fn delete(&mut self, id: i64) {
        for scores in self.by_contest.values_mut() {
            scores.retain(|score| score.id != id);
        }
        self.rules.remove(&id);
    }
}
