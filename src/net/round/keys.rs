//! What this machine's player has done, until a tick takes it.

use crate::input::{Input, InputFile};
use crate::net::wire::{Change, MOST_CHANGES};
use crate::script::Manifest;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

#[derive(Default)]
pub(in crate::net) struct Keys {
    pub file: InputFile,
    pending: VecDeque<Change>,
    held: BTreeMap<Rc<str>, f64>,
    /// What was pending has been dropped, so the run may not know what is held.
    is_out_of_step: bool,
}

impl Keys {
    pub fn press(&mut self, inputs: &[Input]) {
        for input in inputs.iter().filter(|input| input.is_valid()) {
            if let Input::Action { action, strength, .. } = input {
                self.held.insert(action.clone(), *strength);
            }
            self.pending.push_back(Change::of(input));
        }
        self.held.retain(|_, strength| *strength > 0.0);
    }

    /// For while the game stands still. What is tapped then must not all happen when it goes on.
    pub fn forget_taps(&mut self) {
        self.is_out_of_step |= !self.pending.is_empty();
        self.pending.clear();
    }

    /// For when the run may have missed something.
    pub fn tell_again(&mut self) {
        self.is_out_of_step = true;
    }

    pub(super) fn take(&mut self, tick: u64, manifest: &Manifest) -> Vec<Change> {
        if std::mem::take(&mut self.is_out_of_step) {
            for action in &manifest.actions {
                let strength = self.held.get(&action.name).copied().unwrap_or(0.0);
                self.pending.push_back(Change::Action { name: action.name.to_string(), strength });
            }
        }
        let scripted = self.file.at(tick).to_vec();
        self.press(&scripted);
        self.pending.drain(..self.pending.len().min(MOST_CHANGES)).collect()
    }
}
