//! When a stick or a trigger counts as pushed.

use super::{Control, stick_strength};
use std::collections::BTreeSet;

/// A stick is let go at its dead zone's edge, but only pushed from this lean on. With one threshold
/// for both, a thumb that trembled there would press again and again.
const PRESS_THRESHOLD: f64 = 0.35;

#[derive(Default)]
pub(crate) struct Sticks {
    /// The directions of sticks, and the triggers, that count as down.
    pushed: BTreeSet<Control>,
}

impl Sticks {
    /// How hard one direction of a stick is pushed, now that it leans this far.
    pub fn lean(&mut self, control: Control, lean: f64) -> f64 {
        let strength = stick_strength(lean);
        if strength == 0.0 {
            self.pushed.remove(&control);
        } else if lean >= PRESS_THRESHOLD {
            self.pushed.insert(control);
        }
        if self.pushed.contains(&control) { strength } else { 0.0 }
    }
}
