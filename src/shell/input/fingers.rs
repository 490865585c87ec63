//! What each finger on the screen is doing: working the on-screen pad, or being the mouse.

use super::key::Key;
use super::touch_pad::{Button, Press};
use crate::input::{Binding, Control};
use std::collections::BTreeMap;

/// The finger that the mouse is, on the on-screen pad.
pub const MOUSE: i64 = i64::MIN;
/// In pixels of the canvas.
const SWIPE_LENGTH: f64 = 16.0;

#[derive(Clone, Copy, PartialEq)]
enum Finger {
    Pointing,
    /// With the action that it holds. It may slide from one button to another.
    OnPad(Option<u8>),
}

/// What a finger's move asks of the shell, beyond the actions that are held.
pub enum PadPress {
    OffThePad,
    Key(Key),
    Nothing,
}

struct Swipe {
    /// Where the finger came down, or last went far enough to count.
    from: (f64, f64),
    way: Option<(f64, f64)>,
}

#[derive(Default)]
pub struct Fingers {
    /// The pad comes up with the first touch.
    pub has_been_touched: bool,
    is_pad_hidden: bool,
    down: BTreeMap<i64, Finger>,
    swipes: BTreeMap<i64, Swipe>,
}

impl Fingers {
    /// A finger comes down, moves or lifts, over this button or over none.
    pub fn update(&mut self, id: i64, button: Option<&Button>, is_down: bool) -> PadPress {
        let (before, press) = (self.down.remove(&id), button.map(|button| button.press));
        let finger = match (before, press) {
            (Some(Finger::Pointing), _) | (None, None) => Finger::Pointing,
            (_, Some(Press::Action(action))) => Finger::OnPad(Some(action)),
            _ => Finger::OnPad(None),
        };
        if is_down {
            self.down.insert(id, finger);
        }
        match press.filter(|_| before.is_none() && is_down) {
            _ if finger == Finger::Pointing => PadPress::OffThePad,
            Some(Press::Key(key)) => PadPress::Key(key),
            Some(Press::Toggle) => {
                self.is_pad_hidden = !self.is_pad_hidden;
                PadPress::Nothing
            }
            _ => PadPress::Nothing,
        }
    }

    /// Follows a finger that is off the pad. Gives its way, each time that it sets off in a new one.
    pub fn swipe(&mut self, id: i64, place: (f64, f64), is_down: bool) -> Option<(f64, f64)> {
        let mut swipe = self.swipes.remove(&id).unwrap_or(Swipe { from: place, way: None });
        let (dx, dy, old_way) = (place.0 - swipe.from.0, place.1 - swipe.from.1, swipe.way);
        if dx.abs().max(dy.abs()) >= SWIPE_LENGTH {
            let way = if dx.abs() > dy.abs() { (dx.signum(), 0.0) } else { (0.0, dy.signum()) };
            swipe = Swipe { from: place, way: Some(way) };
        }
        let new_way = swipe.way.filter(|_| swipe.way != old_way);
        if is_down {
            self.swipes.insert(id, swipe);
        }
        new_way
    }

    pub fn lift_all(&mut self) {
        self.swipes.clear();
        self.down.clear();
    }

    pub fn is_down(&self, id: i64) -> bool {
        self.down.contains_key(&id)
    }

    pub fn is_pad_hidden(&self) -> bool {
        self.is_pad_hidden
    }

    pub fn is_holding(&self, button: &Button) -> bool {
        self.actions().any(|action| button.press == Press::Action(action))
    }

    pub fn held(&self) -> Vec<Control> {
        self.actions().map(|action| Control { binding: Binding::Touch(action), pad: 0 }).collect()
    }

    fn actions(&self) -> impl Iterator<Item = u8> {
        self.down.values().filter_map(|finger| match finger {
            Finger::OnPad(action) => *action,
            Finger::Pointing => None,
        })
    }
}
