//! From keys, mice and pads to the actions that a run sees.

mod binding;
mod devices;
mod file;
mod keymap;
pub(crate) mod layout;
mod message;
mod sticks;

pub use binding::Binding;
pub(crate) use devices::{Device, player_with_mouse};
pub use file::InputFile;
pub use keymap::{Held, Keymap};
pub(crate) use message::{Message, MessageReader, Topic};
pub(crate) use sticks::Sticks;

use crate::limits;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What a run is told, and what its log keeps. Players count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// `strength` is 0 for up, 1 for down, and between for a stick.
    Action {
        player: usize,
        action: Rc<str>,
        strength: f64,
    },
    Pointer {
        player: usize,
        x: f64,
        y: f64,
    },
}

impl Input {
    pub fn action(player: usize, action: &str, strength: f64) -> Input {
        Input::Action { player, action: action.into(), strength }
    }

    /// Whether a player could have made this input. One that is read from a file may be anything.
    pub fn is_valid(&self) -> bool {
        match self {
            Input::Action { player, action, strength } => {
                (1..=limits::PLAYERS).contains(player)
                    && action.len() <= limits::NAME
                    && (0.0..=1.0).contains(strength)
            }
            Input::Pointer { player, x, y } => {
                (1..=limits::PLAYERS).contains(player) && !x.is_nan() && !y.is_nan()
            }
        }
    }

    /// A press and its release.
    pub fn tap(player: usize, action: &str) -> [Input; 2] {
        [Input::action(player, action, 1.0), Input::action(player, action, 0.0)]
    }
}

/// One key, button or stick direction on one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Control {
    pub binding: Binding,
    /// Which pad, from 0 in the order that they were plugged in. 0 for other devices.
    pub pad: usize,
}

/// What the window reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Control(Control, f64),
    /// In canvas pixels; outside the canvas when in the letterbox.
    Pointer(f64, f64),
    /// A finger comes down, moves or lifts, in canvas pixels.
    Finger {
        id: i64,
        x: f64,
        y: f64,
        is_down: bool,
    },
    /// Notches, positive away from the player.
    Wheel(i32),
    /// A file was dropped on the window.
    Dropped(std::path::PathBuf),
    FocusLost,
    FocusGained,
    /// The window was uncovered or resized, or has lost its picture in some other way.
    Exposed,
    PadUnplugged(usize),
    Quit,
}

/// All that comes from the window, in its order: the events, and the text between them.
pub(crate) enum Incoming {
    Event(Event),
    Typed(String),
    Pasted(String),
}

impl From<Event> for Incoming {
    fn from(event: Event) -> Incoming {
        Incoming::Event(event)
    }
}

/// An action of a game's own menus. They are never used during play, so it may share keys with play's.
pub(crate) fn is_for_menus(action: &str) -> bool {
    action.starts_with("ui_")
}

/// How hard a stick is pushed, from its raw lean of 0 to 1. Coarse steps keep a trembling thumb
/// from filling the input log.
pub fn stick_strength(lean: f64) -> f64 {
    const DEAD_ZONE: f64 = 0.3;
    const STEPS: f64 = 32.0;
    (((lean - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0) * STEPS).ceil() / STEPS
}
