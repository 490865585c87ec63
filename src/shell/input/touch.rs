//! Fingers: on the on-screen pad, swiping in a game, and tapping or dragging in a menu.

use super::events::CLICK;
use super::fingers::{MOUSE, PadPress};
use super::touch_pad::{self, Button};
use crate::IN_BROWSER;
use crate::input::{Binding, Control};
use crate::script::Script;
use crate::shell::Shell;

impl Shell {
    /// In a menu a finger presses only as it lifts, since it may be about to drag. An arrow is pressed
    /// at once, so that it can be held.
    pub(super) fn finger(&mut self, id: i64, place: (f64, f64), is_down: bool) {
        self.fingers.has_been_touched = true;
        let is_new = is_down && !self.fingers.is_down(id) && !self.drags.has(id);
        if is_new && !self.screens.top().is_playing() {
            self.point(place.0, place.1);
            if self.hotspot().is_none_or(|hotspot| !hotspot.key.is_direction()) {
                self.drags.begin(id, place);
            }
        }
        if !self.drags.has(id) {
            return self.touch(id, Some(place), is_down);
        }
        for key in self.drags.follow(id, place) {
            self.send(key);
        }
        if !is_down && self.drags.end_as_tap(id) {
            self.set(CLICK, 1.0);
            self.set(CLICK, 0.0);
        }
    }

    /// A finger that comes down on the on-screen pad works its buttons. Any other is the mouse.
    pub(super) fn touch(&mut self, id: i64, place: Option<(f64, f64)>, is_down: bool) {
        let buttons = self.pad_buttons();
        let button =
            buttons.iter().find(|button| place.is_some_and(|place| button.area.contains(place)));
        match self.fingers.update(id, button, is_down) {
            PadPress::OffThePad => {
                if let Some((x, y)) = place {
                    self.point(x, y);
                }
                self.set(CLICK, is_down.into());
                let swiping = place.filter(|_| id != MOUSE);
                if let Some(way) = swiping.and_then(|place| self.fingers.swipe(id, place, is_down))
                {
                    self.swipe(way);
                }
            }
            PadPress::Key(key) => self.send(key),
            PadPress::Nothing => {}
        }
        if id == MOUSE {
            self.controls.pointer = place;
        }
        if IN_BROWSER {
            // The page's own pad holds its buttons, whatever the fingers on the picture do.
            return;
        }
        let held = self.fingers.held();
        self.controls.release(|control| {
            matches!(control.binding, Binding::Touch(_)) && !held.contains(control)
        });
        for control in held {
            self.set(control, 1.0);
        }
    }

    /// Taps the action that lies this way, as an arrow of the on-screen pad would.
    fn swipe(&mut self, way: (f64, f64)) {
        let script = self.steered_script();
        let Some(action) = script.and_then(|script| touch_pad::swiped(&script.manifest(), way))
        else {
            return;
        };
        let control = Control { binding: Binding::Touch(action), pad: 0 };
        if !self.controls.held().contains_key(&control) {
            self.set(control, 1.0);
            self.tell_game();
            self.set(control, 0.0);
        }
    }

    /// The game that has the keys, unless it is worked by pointing at its picture.
    pub(in crate::shell) fn steered_script(&self) -> Option<&Script> {
        let script = self.arcade.script_in_hand().filter(|_| self.screens.top().is_playing())?;
        Some(script).filter(|script| !script.wishes().is_pointing)
    }

    /// Those of the on-screen pad, where that is in use. A page has its own, beside the picture.
    pub(in crate::shell) fn pad_buttons(&self) -> Vec<Button> {
        let is_in_use = !IN_BROWSER
            && !self.arcade.console.is_open
            && (self.fingers.has_been_touched || self.arcade.config().is_on("touch_buttons"));
        match self.steered_script() {
            Some(script) if is_in_use => touch_pad::buttons(script, self.fingers.is_pad_hidden()),
            _ => Vec::new(),
        }
    }
}
