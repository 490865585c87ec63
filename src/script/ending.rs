//! What `run.finish` says beyond the `Outcome`: how long the run plays on, and how each player did.
//!
//! It is kept in a Lua table that scripts can't reach, so a snapshot carries it as it carries `state`.

use super::Script;
use mlua::{Lua, Result, Table};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ending {
    /// The tick after which the run is over, where that is later than the one that decided it.
    pub last_tick: Option<u64>,
    /// In the order of their seats. A game need not list them.
    pub players: Vec<PlayerResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerResult {
    pub points: f64,
    /// Labels and figures for the results screen.
    pub stats: Vec<(String, String)>,
}

impl Ending {
    /// With no delay and no players, the table stays empty.
    pub(super) fn write(&self, lua: &Lua, table: &Table) -> Result<()> {
        table.raw_set("last_tick", self.last_tick)?;
        for player in &self.players {
            let entry = lua.create_table_from([("points", player.points)])?;
            for (label, figure) in &player.stats {
                entry.raw_push([label.as_str(), figure.as_str()])?;
            }
            table.raw_push(entry)?;
        }
        Ok(())
    }

    pub(super) fn read(table: &Table) -> Result<Ending> {
        let mut players = Vec::new();
        for entry in table.sequence_values::<Table>() {
            let (entry, mut stats) = (entry?, Vec::new());
            for stat in entry.sequence_values::<[String; 2]>() {
                stats.push(stat?.into());
            }
            players.push(PlayerResult { points: entry.raw_get("points")?, stats });
        }
        Ok(Ending { last_tick: table.raw_get("last_tick")?, players })
    }
}

impl Script {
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
