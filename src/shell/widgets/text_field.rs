//! A line of text that is typed and erased at its end.

use crate::shell::input::Key;

pub struct TextField {
    text: String,
    /// Whether a text may stand in it. A key that would lead to any other does nothing.
    accepts: fn(&str) -> bool,
}

impl TextField {
    pub fn new(text: String, accepts: fn(&str) -> bool) -> TextField {
        TextField { text, accepts }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn set(&mut self, text: String) {
        if (self.accepts)(&text) {
            self.text = text;
        }
    }

    pub fn press(&mut self, key: Key) {
        let mut text = self.text.clone();
        match key {
            Key::Digit(digit) => text += &digit.to_string(),
            Key::Erase => drop(text.pop()),
            _ => {}
        }
        self.set(text);
    }

    /// With a mark where the next letter goes, while it has the cursor.
    pub fn shown(&self, when_empty: &str, has_cursor: bool) -> String {
        match &*self.text {
            "" => when_empty.into(),
            text if has_cursor => format!("{text}_"),
            text => text.into(),
        }
    }
}
