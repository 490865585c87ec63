//! From the page's events to ours.

use crate::input::{Binding, Control, Event, Incoming, Sticks, layout};
use serde::Deserialize;
use std::collections::BTreeMap;

/// `PageEvent` in web/src/protocol.ts.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageEvent {
    /// A key, button or direction of a stick, by its name in the config.
    Control {
        name: String,
        pad: usize,
        strength: f64,
    },
    /// A button of the page's pad, by its action's place among the game's.
    Action {
        index: u8,
        is_down: bool,
    },
    Pointer {
        x: f64,
        y: f64,
    },
    Finger {
        id: i64,
        x: f64,
        y: f64,
        is_down: bool,
    },
    Typed {
        text: String,
    },
    Pasted {
        text: String,
    },
    Wheel {
        notches: i32,
    },
    Focus {
        is_gained: bool,
    },
    PadUnplugged {
        pad: usize,
    },
    /// The character that each key types, by the key's name.
    Layout {
        characters: BTreeMap<String, char>,
    },
}

impl PageEvent {
    /// Gives nothing for a key that the arcade has no name for.
    pub fn translate(self, sticks: &mut Sticks) -> Option<Incoming> {
        let event = match self {
            PageEvent::Typed { text } => return Some(Incoming::Typed(text)),
            PageEvent::Pasted { text } => return Some(Incoming::Pasted(text)),
            PageEvent::Control { name, pad, strength } => {
                let control = Control { binding: name.parse().ok()?, pad };
                match control.binding {
                    Binding::PadAxis(_) => Event::Control(control, sticks.lean(control, strength)),
                    _ => Event::Control(control, strength),
                }
            }
            PageEvent::Action { index, is_down } => {
                Event::Control(Control { binding: Binding::Touch(index), pad: 0 }, is_down.into())
            }
            PageEvent::Pointer { x, y } => Event::Pointer(x, y),
            PageEvent::Finger { id, x, y, is_down } => Event::Finger { id, x, y, is_down },
            PageEvent::Wheel { notches } => Event::Wheel(notches),
            PageEvent::Focus { is_gained: true } => Event::FocusGained,
            PageEvent::Focus { is_gained: false } => Event::FocusLost,
            PageEvent::PadUnplugged { pad } => Event::PadUnplugged(pad),
            PageEvent::Layout { characters } => {
                layout::set(|code| characters.get(&Binding::Key(code).to_string()).copied());
                // The help on the screen now names the wrong keys.
                Event::Exposed
            }
        };
        Some(event.into())
    }
}
