//! Each mode's best, medal and streak, for the screens that show them.

use super::Arcade;
use crate::catalog::GameFiles;
use crate::figures;
use crate::limits;
use crate::scores::{Contest, ScoreTable, Streak};
use crate::script::{Medal, Recipe, Script, Titles, Voice};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// How the players stand in one table.
#[derive(Clone, Default)]
pub(in crate::shell) struct Record {
    /// A time or points, as it is shown.
    pub best: Option<String>,
    pub medal: Option<Medal>,
    /// The days in a row, in a daily mode.
    pub streak: u32,
}

/// What has to be loaded to know of a contest's records.
pub(in crate::shell) struct LoadedContest {
    pub table: ScoreTable,
    pub titles: Titles,
}

/// The contests of one game, as its files were on one day.
#[derive(Default)]
pub(super) struct LoadedContests {
    source: Option<(Arc<GameFiles>, String)>,
    /// `None` for one that fails to load.
    contests: BTreeMap<Contest, Option<Rc<LoadedContest>>>,
}

impl LoadedContests {
    fn are_of(&self, files: &Arc<GameFiles>, today: &str) -> bool {
        self.source.as_ref().is_some_and(|(ours, day)| Arc::ptr_eq(ours, files) && day == today)
    }
}

impl Arcade {
    pub(in crate::shell) fn record_in(&self, table: &ScoreTable) -> Record {
        let best = self.store.table(table).first().copied();
        Record {
            best: best.map(|score| figures::result(score.points, score.time)),
            medal: best.and_then(|score| table.medal_for(score)),
            streak: self.streak_in(table).current,
        }
    }

    /// Any run of a daily mode keeps its streak going, whatever its mods.
    pub(in crate::shell) fn streak_in(&self, table: &ScoreTable) -> Streak {
        if !table.is_daily {
            return Streak::default();
        }
        let runs = self.store.history(&table.contest.game);
        let dates = runs.filter(|run| run.contest.mode == table.contest.mode).map(|run| &*run.date);
        Streak::of(dates, self.services.clock.now().date())
    }

    pub(in crate::shell) fn loaded_contest(&self, contest: &Contest) -> Option<Rc<LoadedContest>> {
        self.loaded_contests.contests.get(contest)?.clone()
    }

    /// Loads one of the chosen game's, unless that has been done. Says whether it took any loading.
    pub(in crate::shell) fn load_contest(&mut self, contest: &Contest) -> bool {
        let Some(cabinet) = self.library.chosen() else { return false };
        let (files, today) = (cabinet.files(), self.services.clock.today());
        if !self.loaded_contests.are_of(files, &today) {
            let source = Some((files.clone(), today.clone()));
            self.loaded_contests = LoadedContests { source, contests: BTreeMap::new() };
        }
        // A game that has hung the arcade is not loaded unasked.
        if self.loaded_contests.contests.contains_key(contest) || cabinet.stuck().is_some() {
            return false;
        }
        let plain = Recipe::plain(files.clone(), 1, today);
        let loaded = load(contest, Recipe { time_limit: limits::PREVIEW_TIME, ..plain });
        self.loaded_contests.contests.insert(contest.clone(), loaded.map(Rc::new));
        true
    }
}

fn load(contest: &Contest, plain: Recipe) -> Option<LoadedContest> {
    let recipe = contest.recipe_from(plain)?;
    let script = Script::load(Rc::new(recipe.clone()), Voice::Quiet).ok()?;
    let table = ScoreTable::counting(&recipe, &script.manifest(), recipe.mods.clone());
    let titles = script.titles().clone();
    Some(LoadedContest { table, titles })
}
