//! How a run stands: its points, and whether it is over.

use super::Script;
use super::ending::Ending;
use super::vm::values::{lookup, scalar_of};
use crate::value::Path;

impl Script {
    /// `state.score`, or 0 where that is no number.
    pub fn score(&self) -> f64 {
        let score = lookup(&self.lua, &Path::parse("state.score")).ok();
        let score = score.and_then(|score| scalar_of(&score)?.number());
        score.filter(|score| score.is_finite()).unwrap_or(0.0)
    }

    pub(crate) fn ending(&self) -> Ending {
        self.host.raw_get("ending").and_then(|table| Ending::read(&table)).unwrap_or_default()
    }

    /// The winner's points where each player has their own, and otherwise `state.score`.
    pub(crate) fn winning_points(&self) -> f64 {
        let winner = self.world().outcome.as_ref().and_then(|outcome| outcome.winner);
        let points = winner
            .and_then(|player| Some(self.ending().players.get(player.checked_sub(1)?)?.points));
        points.unwrap_or_else(|| self.score())
    }

    /// All that decides a run's place among the scores: its points and, once it is decided, whether it
    /// was won and in what time.
    pub(crate) fn result(&self) -> (f64, Option<(bool, Option<f64>)>) {
        let outcome = self.world().outcome.as_ref().map(|outcome| (outcome.won, outcome.time));
        (self.winning_points(), outcome)
    }

    /// Whether `run.finish` has been called, and its delay has passed.
    pub(crate) fn is_over(&self) -> bool {
        let world = self.world();
        world.outcome.is_some() && self.ending().last_tick.is_none_or(|last| world.tick >= last)
    }
}
