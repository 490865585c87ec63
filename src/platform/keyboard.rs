//! Asking SDL for the keyboard's layout.

use crate::input::layout;
use sdl2::keyboard::{Keycode, Scancode};

/// Makes labels show the layout that is in use now.
pub fn read_layout() {
    layout::set(|scancode| {
        let keycode = Keycode::from_scancode(Scancode::from_i32(scancode.into())?)?;
        // A key code is the character that the key types, or else a number beyond Unicode.
        let character = char::from_u32(keycode.into_i32().cast_unsigned())?;
        (!character.is_control() && !character.is_whitespace()).then_some(character)
    });
}
