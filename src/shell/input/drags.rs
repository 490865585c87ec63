//! Fingers that are down in a menu. Up and down they scroll, and sideways they turn the page.

use super::key::Key;
use crate::canvas::HEIGHT;
use std::collections::BTreeMap;

/// In pixels of the canvas: the height of a row, and enough that no tap is taken for a turn.
const SCROLL_LENGTH: f64 = 18.0;
const TURN_LENGTH: f64 = 48.0;

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    Tap,
    Scroll,
    Turn,
}

/// For each finger, the place that it is measured from and what it has done so far.
#[derive(Default)]
pub struct Drags(BTreeMap<i64, ((f64, f64), Gesture)>);

impl Drags {
    pub fn has(&self, id: i64) -> bool {
        self.0.contains_key(&id)
    }

    pub fn begin(&mut self, id: i64, place: (f64, f64)) {
        self.0.insert(id, (place, Gesture::Tap));
    }

    /// The keys that a finger's move stands for. The page follows the finger, as paper would.
    pub fn follow(&mut self, id: i64, (x, y): (f64, f64)) -> Vec<Key> {
        let Some((from, gesture)) = self.0.get_mut(&id) else { return Vec::new() };
        let (dx, dy) = (x - from.0, (y - from.1).clamp(-f64::from(HEIGHT), HEIGHT.into()));
        if *gesture == Gesture::Tap && dx.abs() >= TURN_LENGTH.max(dy.abs()) {
            *gesture = Gesture::Turn;
            return vec![if dx < 0.0 { Key::NextPage } else { Key::PreviousPage }];
        }
        let is_upright =
            *gesture == Gesture::Scroll || *gesture == Gesture::Tap && dy.abs() > dx.abs();
        let rows = if is_upright { (dy / SCROLL_LENGTH) as isize } else { 0 };
        if rows != 0 {
            (from.1, *gesture) = (from.1 + rows as f64 * SCROLL_LENGTH, Gesture::Scroll);
        }
        vec![Key::Wheel(-rows.signum()); rows.unsigned_abs()]
    }

    /// Forgets a finger, and says whether it only tapped.
    pub fn end_as_tap(&mut self, id: i64) -> bool {
        self.0.remove(&id).is_some_and(|(_, gesture)| gesture == Gesture::Tap)
    }
}
