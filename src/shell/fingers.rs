//! What each finger on the screen is doing: working the on-screen pad, or being the mouse.

use super::Shell;
use super::events::CLICK;
use super::touch::{self, Button, Press};
use crate::input::{Binding, Control};

/// The finger that the mouse is, on the on-screen pad.
pub const MOUSE: i64 = i64::MIN;

#[derive(Clone, Copy)]
pub enum Finger {
    Pointing,
    /// With the action that it holds.
    OnPad(Option<u8>),
}

impl Finger {
    pub fn control(&self) -> Option<Control> {
        let Finger::OnPad(Some(action)) = *self else { return None };
        Some(Control { binding: Binding::Touch(action), pad: 0 })
    }
}

impl Shell {
    /// Those of the on-screen pad, where that is in use.
    pub(super) fn pad_buttons(&self) -> Vec<Button> {
        let is_in_use = self.screen.is_playing()
            && (self.has_been_touched || self.arcade.config.is_on("touch_buttons"));
        let run = self.arcade.run().filter(|_| is_in_use);
        run.map_or(Vec::new(), |run| touch::buttons(&run.script().manifest(), self.is_pad_hidden))
    }

    /// A finger that comes down on the pad works its buttons, and may slide between them. Any other
    /// is the mouse.
    pub(super) fn touch(&mut self, id: i64, place: Option<(f64, f64)>, is_down: bool) {
        let button = self
            .pad_buttons()
            .into_iter()
            .find(|button| place.is_some_and(|place| button.area.contains(place)));
        let press = button.map(|button| button.press);
        let is_new = !self.fingers.contains_key(&id);
        let finger = *self
            .fingers
            .entry(id)
            .or_insert(press.map_or(Finger::Pointing, |_| Finger::OnPad(None)));
        match (finger, press) {
            (Finger::Pointing, _) => {
                place.into_iter().for_each(|(x, y)| self.point(x, y));
                self.set(CLICK, is_down.into());
            }
            (_, Some(Press::Key(key))) if is_new && is_down => self.send(key),
            (_, Some(Press::Toggle)) if is_new && is_down => self.is_pad_hidden ^= true,
            (_, Some(Press::Action(action))) => {
                self.fingers.extend([(id, Finger::OnPad(Some(action)))])
            }
            _ => self.fingers.extend([(id, Finger::OnPad(None))]),
        }
        if id == MOUSE {
            self.controls.pointer = place;
        }
        if !is_down {
            self.fingers.remove(&id);
        }
        let held = Vec::from_iter(self.fingers.values().filter_map(Finger::control));
        self.controls.release(|control| {
            matches!(control.binding, Binding::Touch(_)) && !held.contains(control)
        });
        held.into_iter().for_each(|control| self.set(control, 1.0));
    }
}
