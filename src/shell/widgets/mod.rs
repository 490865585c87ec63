//! The parts that screens are built from.
//!
//! A widget keeps its own cursor. A screen hands it each key, asks it what is chosen, and has it draw
//! itself, which also tells the mouse where it is.

mod buttons;
mod grid;
mod help;
mod keyboard;
mod list;
mod surfaces;
mod tabs;
mod theme;
mod ui;

pub use buttons::Buttons;
pub use grid::Grid;
pub use help::Help;
pub use keyboard::{Keyboard, Stroke};
pub use list::{List, ListRow};
pub use tabs::Tabs;
pub use theme::{ICON_SIDE, Theme};
pub use ui::{CENTRED, Hotspot, Inset, LINE, RIGHT, ROW, Ui};

use super::input::Key;

/// Where a cursor over `count` items goes, wrapping round.
pub fn stepped(cursor: usize, step: isize, count: usize) -> usize {
    (cursor as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// Where a key takes a cursor that moves up and down. The wheel stops at the ends, since a hand that
/// spins it can't stop on time.
pub fn moved(cursor: usize, key: Key, count: usize) -> usize {
    match key {
        Key::Wheel(step) => cursor.saturating_add_signed(step).min(count.saturating_sub(1)),
        _ => stepped(cursor, key.vertical().unwrap_or(0), count),
    }
}

/// The first of `count` items to show, moved from `first` no further than keeps the cursor in view.
pub fn scrolled(first: usize, cursor: usize, shown: usize, count: usize) -> usize {
    first.clamp((cursor + 1).saturating_sub(shown), cursor).min(count.saturating_sub(shown))
}
