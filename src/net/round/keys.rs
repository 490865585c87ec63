//! What this machine's player has done, until a tick takes it.

use crate::input::{Input, InputFile, Topic};
use crate::net::wire::{Change, MOST_CHANGES};
use crate::script::Manifest;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

#[derive(Default)]
pub(in crate::net) struct Keys {
    pub file: InputFile,
    /// Each is one change, or the pieces of one message.
    pending: VecDeque<Vec<Change>>,
    /// A text was too long for one tick.
    pub has_dropped_text: bool,
    held: BTreeMap<Rc<str>, f64>,
    /// What was pending has been dropped, so the run may not know what is held.
    is_out_of_step: bool,
}

impl Keys {
    pub fn press(&mut self, inputs: &[Input]) {
        // A message comes in pieces, which must all be played in one tick.
        for pieces in inputs.split_inclusive(|input| !input.is_unfinished_message()) {
            if pieces.len() > MOST_CHANGES || !pieces.iter().all(Input::is_valid) {
                self.has_dropped_text |= pieces.len() > MOST_CHANGES;
                continue;
            }
            if let [input @ Input::Action { action, strength, .. }] = pieces
                && !input.is_message()
            {
                self.held.insert(action.clone(), *strength);
            }
            self.pending.push_back(pieces.iter().map(Change::of).collect());
        }
        self.held.retain(|_, strength| *strength > 0.0);
    }

    /// For while the game stands still. What is tapped then must not all happen when it goes on.
    /// News of an edit stays, since an edit is one reason for standing still.
    pub fn forget_taps(&mut self) {
        self.is_out_of_step |= !self.pending.is_empty();
        self.pending.retain(|changes| {
            changes.iter().all(|change| change.by(1).topic() == Some(Topic::FileChanged))
        });
    }

    /// For when the run may have missed something.
    pub fn tell_again(&mut self) {
        self.is_out_of_step = true;
    }

    pub(super) fn take(&mut self, tick: u64, manifest: &Manifest) -> Vec<Change> {
        if std::mem::take(&mut self.is_out_of_step) {
            for action in &manifest.actions {
                let strength = self.held.get(&action.name).copied().unwrap_or(0.0);
                let name = action.name.to_string();
                self.pending.push_back(vec![Change::Action { name, strength }]);
            }
        }
        let scripted = self.file.at(tick).to_vec();
        self.press(&scripted);
        let mut changes = Vec::new();
        while self.pending.front().is_some_and(|next| changes.len() + next.len() <= MOST_CHANGES) {
            changes.extend(self.pending.pop_front().into_iter().flatten());
        }
        changes
    }
}
