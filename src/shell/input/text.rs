//! Typed and pasted text, on its way to a screen or to the game.

use super::key::Key;
use crate::input::{Binding, Control, Incoming, Topic};
use crate::limits;
use crate::shell::Shell;

impl Shell {
    pub(crate) fn receive(&mut self, incoming: Incoming) {
        match incoming {
            Incoming::Event(event) => self.handle(event),
            Incoming::Typed(text) => self.type_text(&text),
            Incoming::Pasted(text) => self.paste(&text),
        }
    }

    /// Whether the keys should type text now.
    pub fn is_typing(&self) -> bool {
        self.screens.top().is_typing(&self.arcade)
    }

    /// Takes the characters that a key, or an input method, has made.
    pub fn type_text(&mut self, text: &str) {
        if self.is_typing() {
            self.pass_on_text(Topic::Typed, &text.replace(char::is_control, ""));
        }
    }

    /// Takes what the player has pasted.
    pub fn paste(&mut self, text: &str) {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        self.pass_on_text(Topic::Pasted, &text);
    }

    /// The text that should go on the clipboard, once.
    pub fn take_copied(&mut self) -> Option<String> {
        self.arcade.copied.take()
    }

    fn pass_on_text(&mut self, topic: Topic, text: &str) {
        if text.len() > limits::TEXT {
            self.arcade.warn([format!("That text is over the limit of {} bytes", limits::TEXT)]);
        } else if text.is_empty() {
            // An empty clipboard pastes nothing.
        } else if self.screens.top().is_playing() {
            self.arcade.send_message(topic, text);
        } else {
            let next = self.screens.top_mut().take_text(&mut self.arcade, text);
            self.go(next);
        }
    }

    /// While text is being typed, a key that types or erases does nothing else. Says whether it is one.
    pub(super) fn take_typing_key(&mut self, control: Control) -> bool {
        let is_backspace = control.binding == Binding::BACKSPACE;
        if !self.is_typing() || !(is_backspace || control.binding.types_text()) {
            return false;
        }
        self.controls.spend(control, Key::Erase);
        if is_backspace && self.screens.top().is_playing() {
            self.arcade.send_message(Topic::Erased, "");
        } else if is_backspace {
            self.send(Key::Erase);
        }
        true
    }
}
