//! From the window's events to a screen's keys and the game's actions.

mod controls;
mod drags;
mod events;
mod fingers;
mod key;
mod text;
mod touch;
pub(super) mod touch_pad;

pub use controls::Controls;
pub use drags::Drags;
pub use fingers::Fingers;
pub use key::{Key, ShellKeys};
