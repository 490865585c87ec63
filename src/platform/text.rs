//! Typed text, and the clipboard.

use super::Window;
use crate::input::Incoming;
use sdl2::event::Event as Sdl;
use sdl2::keyboard::{Keycode, Mod, Scancode};

impl Window {
    /// Text comes only while this is on. It is off otherwise, since an input method would swallow keys.
    pub(crate) fn set_typing(&self, is_typing: bool) {
        let typing = self.renderer.window().subsystem().text_input();
        match (typing.is_active(), is_typing) {
            (false, true) => typing.start(),
            (true, false) => typing.stop(),
            _ => {}
        }
    }

    pub(crate) fn copy(&self, text: &str) -> Result<(), String> {
        // To SDL a zero ends the text.
        self.renderer.window().subsystem().clipboard().set_clipboard_text(&text.replace('\0', ""))
    }

    /// The text that an event types or pastes.
    pub(super) fn text_of(&self, event: &Sdl) -> Option<Incoming> {
        match *event {
            Sdl::TextInput { ref text, .. } => Some(Incoming::Typed(text.clone())),
            Sdl::KeyDown { keycode, scancode, keymod, repeat: false, .. }
                if is_paste(keycode, scancode, keymod) =>
            {
                let clipboard = self.renderer.window().subsystem().clipboard();
                clipboard.clipboard_text().ok().map(Incoming::Pasted)
            }
            _ => None,
        }
    }
}

/// Ctrl+V, Command+V or Shift+Insert. A layout with no V, such as Russian, pastes in V's place.
fn is_paste(keycode: Option<Keycode>, scancode: Option<Scancode>, held: Mod) -> bool {
    let is_latin = keycode.is_some_and(|key| key.into_i32() < 128);
    let is_v = if is_latin { keycode == Some(Keycode::V) } else { scancode == Some(Scancode::V) };
    let is_command = held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
    let is_shifted = held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
    // Windows reports AltGr as Ctrl with the right Alt.
    (is_v && is_command && !held.contains(Mod::RALTMOD))
        || (is_shifted && scancode == Some(Scancode::Insert))
}
