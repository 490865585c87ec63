//! Every player's inputs, as far as they are known. None is ever taken back.

use crate::input::{Input, Topic};
use crate::net::wire::{self, Change, Sitter, Track};
use crate::script::{Manifest, Script};

/// Ticks with changes, for one seat. A spectator collects them while the game's files arrive.
const MOST_WAITING: usize = 20_000;
/// After a disagreement a machine goes back to the host's tick, and needs some of them again.
const KEPT_BEHIND: u64 = 600;

pub(in crate::net) struct Log {
    tracks: Vec<Track>,
    /// For a seat that has been given up, the last tick that its player played.
    left_after: Vec<Option<u64>>,
}

impl Log {
    pub fn new(seats: usize) -> Log {
        Log { tracks: vec![Track::default(); seats], left_after: vec![None; seats] }
    }

    pub fn seats(&self) -> std::ops::Range<usize> {
        0..self.tracks.len()
    }

    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    /// What comes for a tick that is known already is ignored.
    pub fn add(&mut self, seat: usize, tick: u64, changes: Vec<Change>) {
        let track = &mut self.tracks[seat];
        if track.known_to < Some(tick) && track.changes.len() < MOST_WAITING {
            track.known_to = Some(tick);
            track.changes.extend((!changes.is_empty()).then_some((tick, changes)));
        }
    }

    /// Takes in the host's tracks, which reach at least to where ours begin. Says whether they are valid.
    pub fn merge(&mut self, tracks: Vec<Track>) -> bool {
        let is_valid = |track: &Track| {
            wire::are_valid(track.known_to.unwrap_or(0), &[])
                && track.changes.iter().all(|(tick, changes)| wire::are_valid(*tick, changes))
        };
        if tracks.len() != self.tracks.len() || !tracks.iter().all(is_valid) {
            return false;
        }
        for (ours, theirs) in self.tracks.iter_mut().zip(tracks) {
            ours.changes.retain(|&tick, _| Some(tick) > theirs.known_to);
            ours.changes.extend(theirs.changes);
            ours.known_to = ours.known_to.max(theirs.known_to);
        }
        true
    }

    pub fn note_sitter(&mut self, seat: usize, sitter: Sitter) {
        if let Sitter::Left(tick) = sitter {
            self.left_after[seat].get_or_insert(tick);
        }
    }

    /// The last tick for which a seat's inputs are known.
    pub fn known_to(&self, seat: usize) -> Option<u64> {
        self.left_after[seat].map(|_| u64::MAX).or(self.tracks[seat].known_to)
    }

    /// The last tick for which everyone's are.
    pub fn confirmed(&self) -> Option<u64> {
        self.seats().map(|seat| self.known_to(seat)).min().flatten()
    }

    fn lets_go_at(&self, seat: usize, tick: u64) -> bool {
        self.left_after[seat] == Some(tick - 1)
    }

    pub fn has_changes(&self, seat: usize, tick: u64) -> bool {
        self.tracks[seat].changes.contains_key(&tick) || self.lets_go_at(seat, tick)
    }

    /// What these seats do in the next tick of `script`.
    pub fn next_inputs(&self, script: &Script, seats: impl Iterator<Item = usize>) -> Vec<Input> {
        let (world, manifest) = (script.world(), script.manifest());
        let (tick, mut inputs) = (world.tick + 1, Vec::new());
        for seat in seats {
            if self.lets_go_at(seat, tick) {
                let names = manifest.actions.iter().map(|action| &action.name);
                inputs.extend(names.map(|name| Input::action(seat + 1, name, 0.0)));
            }
            let changes = self.tracks[seat].changes.get(&tick).into_iter().flatten();
            let played = Vec::from_iter(changes.map(|change| change.by(seat + 1)));
            // A message that was left unfinished would run on into the next player's.
            for pieces in played.split_inclusive(|input| !input.is_unfinished_message()) {
                let is_whole = pieces.last().is_some_and(|last| !last.is_unfinished_message());
                if is_whole && pieces.iter().all(|input| is_allowed(input, seat, &manifest)) {
                    inputs.extend_from_slice(pieces);
                }
            }
        }
        inputs
    }

    pub fn forget_long_before(&mut self, tick: u64) {
        for track in &mut self.tracks {
            while let Some(oldest) = track.changes.first_entry()
                && oldest.key() + KEPT_BEHIND < tick
            {
                oldest.remove();
            }
        }
    }
}

/// No script expects an action that it has not declared. Anyone may type, only the host has files that
/// change, and a match makes no offers.
fn is_allowed(input: &Input, seat: usize, manifest: &Manifest) -> bool {
    match (input, input.topic()) {
        (_, Some(Topic::Typed | Topic::Pasted | Topic::Erased)) => true,
        (_, Some(Topic::FileChanged)) => seat == 0,
        (_, Some(Topic::Live | Topic::FileSaved)) => false,
        (Input::Action { action, .. }, None) => {
            manifest.actions.iter().any(|own| own.name == *action)
        }
        (Input::Pointer { .. }, None) => true,
    }
}
