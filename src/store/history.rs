//! Every run that counted, and the names on them. A score's name is that of its run here.

use super::Store;
use super::change::Change;
use crate::scores::PastRun;

impl Store {
    /// A game's runs, oldest first.
    pub(crate) fn history<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a PastRun> {
        self.history.values().filter(move |run| run.contest.game == game)
    }

    pub(crate) fn name_on(&self, id: i64) -> Option<&str> {
        self.history.get(&id).map(|run| &*run.name).filter(|name| !name.is_empty())
    }

    /// The ids of the runs that nobody has put their name to.
    pub(crate) fn nameless_runs(&self) -> Vec<i64> {
        self.history.values().filter(|run| run.name.is_empty()).map(|run| run.id).collect()
    }

    pub(crate) fn put_name_on(&mut self, ids: &[i64], name: &str) {
        for id in ids {
            if let Some(run) = self.history.get_mut(id) {
                run.name = name.into();
            }
        }
        self.writer.queue([Change::PutName(ids.into(), name.into())]);
    }

    /// Gives the change for the file.
    pub(super) fn add_to_history(&mut self, run: PastRun) -> Change {
        self.history.insert(run.id, run.clone());
        Change::AddPastRun(run)
    }
}
