//! A stretch of a run's inputs and hashes, as replays and parcels hold it.

use crate::format::v1::Input;
use crate::run::Recording;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Each entry stands after the ticks since the one before, which compress better than the ticks
/// themselves. A change to this needs a new version of both formats.
#[derive(Serialize, Deserialize)]
pub struct Log {
    inputs: Vec<(u64, Input)>,
    hashes: Vec<(u64, [u8; 8])>,
}

impl Log {
    pub fn of(recording: &Recording, ticks: RangeInclusive<u64>) -> Log {
        let first = recording.inputs.partition_point(|(tick, _)| tick < ticks.start());
        let inputs = recording.inputs[first..].iter().take_while(|(tick, _)| tick <= ticks.end());
        let inputs = spaced(inputs.map(|(tick, input)| (*tick, input.into())));
        let hashes = recording.hashes.range(ticks).map(|(&tick, hash)| (tick, hash.to_le_bytes()));
        Log { inputs, hashes: spaced(hashes) }
    }

    pub fn add_to(self, recording: &mut Recording) {
        for (tick, input) in unspaced(self.inputs) {
            recording.inputs.push((tick, input.into()));
        }
        for (tick, hash) in unspaced(self.hashes) {
            recording.hashes.insert(tick, u64::from_le_bytes(hash));
        }
    }
}

fn spaced<T>(entries: impl Iterator<Item = (u64, T)>) -> Vec<(u64, T)> {
    let (mut spaced, mut last) = (Vec::new(), 0);
    for (tick, entry) in entries {
        spaced.push((tick - last, entry));
        last = tick;
    }
    spaced
}

fn unspaced<T>(mut entries: Vec<(u64, T)>) -> Vec<(u64, T)> {
    let mut now = 0u64;
    for (tick, _) in &mut entries {
        now = now.saturating_add(*tick);
        *tick = now;
    }
    entries
}
