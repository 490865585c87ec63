//! What `run.finish` says beyond the `Outcome`: how long the run plays on, and how each player did.
//!
//! It is kept in a Lua table that scripts can't reach, so a snapshot carries it as it carries `state`.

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
