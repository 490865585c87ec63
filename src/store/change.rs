//! What passes between the store's memory and its file.

use super::claim::Claim;
use super::player::Player;
use super::shelf::Listed;
use crate::replay::{self, Parcel, Unpacked};
use crate::scores::{Contest, PastRun, Score};
use crate::script::PlayRules;
use crate::world::SaveChange;
use std::collections::BTreeMap;
use std::sync::Arc;

/// All that is in the file, but for the runs' recordings.
#[derive(Default)]
pub struct Contents {
    /// Each under its game.
    pub saves: Vec<(String, SaveChange)>,
    /// Best first. Those of format 1 have no rules.
    pub scores: Vec<(Contest, Score, Option<Arc<PlayRules>>)>,
    /// Oldest first.
    pub runs: Vec<Listed>,
    pub history: Vec<PastRun>,
    pub players: Vec<Player>,
}

#[derive(Clone)]
pub enum Change {
    AddScore(Contest, Score, Arc<PlayRules>),
    /// Gives a score of format 1 its rules.
    SetRules(i64, Arc<PlayRules>),
    /// Takes it out of the history too.
    DeleteScore(i64),
    AddPastRun(PastRun),
    PutName(Vec<i64>, String),
    KeepPlayer(Player),
    ForgetPlayer(String),
    KeepRun(Listed, Parcel),
    DeleteRun(i64),
}

impl Change {
    /// Whether it is part of keeping the result with this id.
    pub fn keeps(&self, id: i64) -> bool {
        match self {
            Change::AddScore(_, score, _) => score.id == id,
            Change::AddPastRun(run) => run.id == id,
            Change::KeepRun(listed, _) => listed.run.id == id,
            _ => false,
        }
    }
}

/// Changes that are not yet on disk. Of a value or a run that is kept many times, only the last is.
#[derive(Default)]
pub struct Batch {
    /// By game and key.
    pub saves: BTreeMap<(String, String), Option<Arc<[u8]>>>,
    pub changes: Vec<Change>,
    /// Held until the changes are written, so that another arcade finds the runs as they were left.
    pub claims: Vec<Claim>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.saves.is_empty() && self.changes.is_empty()
    }

    pub fn add(&mut self, change: Change) {
        let outdated = match &change {
            Change::KeepRun(listed, _) => Some(listed.run.id),
            Change::DeleteRun(id) => Some(*id),
            _ => None,
        };
        self.changes
            .retain(|old| !matches!(old, Change::KeepRun(old, _) if Some(old.run.id) == outdated));
        self.changes.push(change);
    }

    pub fn append(&mut self, later: Batch) {
        self.saves.extend(later.saves);
        self.claims.extend(later.claims);
        for change in later.changes {
            self.add(change);
        }
    }

    pub fn parcel_of(&self, id: i64) -> Option<&Parcel> {
        self.changes.iter().find_map(|change| match change {
            Change::KeepRun(listed, parcel) if listed.run.id == id => Some(parcel),
            _ => None,
        })
    }
}

/// A kept run's recording, as it comes from the file.
pub(crate) enum Stored {
    /// As format 1 kept it.
    Replay(Vec<u8>),
    Parcel(Parcel),
}

impl Stored {
    pub fn unpack(&self) -> Result<Unpacked, String> {
        match self {
            Stored::Replay(sealed) => replay::unpack(sealed).map(Unpacked::from),
            Stored::Parcel(parcel) => parcel.unpack(),
        }
    }
}
