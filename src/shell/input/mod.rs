//! From the window's events to a screen's keys and the game's actions.

mod controls;
mod events;
mod fingers;
mod key;
mod text;
pub(super) mod touch_pad;

pub use controls::Controls;
pub use fingers::Fingers;
pub use key::{Key, ShellKeys};
