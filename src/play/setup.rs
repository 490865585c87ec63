//! Where a run came from, and what was asked of it.

use super::Play;
use crate::catalog::{AddOn, GameFiles, STANDARD};
use crate::input::InputFile;
use crate::value::Scalar;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    /// A person is playing. Only such a run is suspended, and pauses when they look away.
    Player,
    /// A command plays it, as `arcade run --data DIR` does. Its saves and its score are kept.
    Script,
    /// A command plays it, and nothing is kept: it was given no data folder, or is trying a pack.
    Trial,
    /// The game's bot plays. Nothing is kept.
    Demo,
    /// It is being watched, or was taken over. It may be a stranger's, so it follows none of the
    /// player's files, and nothing is kept.
    Replay,
    /// A person is trying a pack. It follows edits, but reads no saves, and nothing is kept.
    Guest,
    /// Its inputs come from several machines. It reads no saves, and only its replay is kept.
    Match,
}

impl Origin {
    pub fn keeps_saves(self) -> bool {
        matches!(self, Origin::Player | Origin::Script)
    }

    /// Whether a person is at this machine's controls, so that it should wait for them.
    pub fn is_attended(self) -> bool {
        matches!(self, Origin::Player | Origin::Replay | Origin::Guest)
    }
}

/// How a player has set a game up.
#[derive(Clone, PartialEq)]
pub(crate) struct Choice {
    pub mode: String,
    pub mods: BTreeSet<String>,
    /// By name in lower case. They stand in front of the config's.
    pub options: BTreeMap<String, Scalar>,
    /// `None` for a new one in every run.
    pub seed: Option<u64>,
}

impl Default for Choice {
    fn default() -> Choice {
        Choice {
            mode: STANDARD.into(),
            mods: BTreeSet::new(),
            options: BTreeMap::new(),
            seed: None,
        }
    }
}

impl Choice {
    /// Drops a chosen mode or mod whose file is gone.
    pub fn forget_missing(&mut self, files: &GameFiles) {
        if self.mode != STANDARD && files.script_of(AddOn::Mode, &self.mode).is_none() {
            self.mode = STANDARD.into();
        }
        self.mods.retain(|id| files.script_of(AddOn::Mod, id).is_some());
    }
}

/// What the command line asks of a run.
#[derive(Default)]
pub(crate) struct Orders {
    pub inputs: InputFile,
    /// The program ends after this tick, or when the run does.
    pub last_tick: Option<u64>,
    /// Where to write it as a replay.
    pub record: Option<PathBuf>,
}

impl Play {
    /// Remembers the parts of the choice behind its recipe that a restart needs too.
    pub(crate) fn chosen_by(self, choice: &Choice) -> Play {
        Play { own_options: choice.options.clone(), next_seed: choice.seed, ..self }
    }

    pub(crate) fn with_orders(self, orders: Orders) -> Play {
        Play { orders, ..self }
    }

    pub(crate) fn choice(&self) -> Choice {
        Choice {
            mode: self.recipe.mode.clone(),
            mods: self.recipe.mods.clone(),
            options: self.own_options.clone(),
            seed: self.next_seed,
        }
    }

    pub(crate) fn has_input_file(&self) -> bool {
        !self.orders.inputs.is_empty()
    }

    pub(crate) fn last_tick(&self) -> Option<u64> {
        self.orders.last_tick
    }
}
