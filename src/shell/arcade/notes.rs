//! A few words over whatever is on screen.

use crate::terminal;
use crate::world::TICKS_PER_SECOND;
use std::fmt::Display;

/// In steps: for a few words, and for a path or a mistake.
const SHORT_TIME: u64 = 3 * TICKS_PER_SECOND;
const LONG_TIME: u64 = 10 * TICKS_PER_SECOND;
const MOST_WARNINGS: usize = 3;

pub struct Note {
    pub text: String,
    pub is_warning: bool,
    steps_left: u64,
}

#[derive(Default)]
pub struct Notes(Option<Note>);

impl Notes {
    pub fn current(&self) -> Option<&Note> {
        self.0.as_ref()
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.show(Note { text: text.into(), is_warning: false, steps_left: SHORT_TIME });
    }

    /// For something that takes longer to read.
    pub fn say_at_length(&mut self, text: String) {
        self.show(Note { text, is_warning: false, steps_left: LONG_TIME });
    }

    /// On screen and on standard error.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = impl Display>) {
        let mut lines = Vec::from_iter(warnings.into_iter().map(|warning| warning.to_string()));
        lines.iter().for_each(terminal::warn);
        if lines.len() > MOST_WARNINGS {
            let more = lines.split_off(MOST_WARNINGS).len();
            lines.push(format!("...and {more} more, which `arcade check` lists"));
        }
        if !lines.is_empty() {
            self.show(Note { text: lines.join("\n"), is_warning: true, steps_left: LONG_TIME });
        }
    }

    /// The same, beneath what has just been said.
    pub fn warn_too(&mut self, warnings: Vec<impl Display>) {
        if !warnings.is_empty() {
            if let Some(note) = &mut self.0 {
                (note.is_warning, note.steps_left) = (true, LONG_TIME);
            }
            self.warn(warnings);
        }
    }

    /// A warning that nobody has yet had the chance to read is added to, and not replaced.
    fn show(&mut self, note: Note) {
        match &mut self.0 {
            Some(unread) if unread.is_warning && unread.steps_left == LONG_TIME => {
                unread.text += &format!("\n{}", note.text);
            }
            _ => self.0 = Some(note),
        }
    }

    /// Good news is out of date once there is an error.
    pub fn withdraw_good_news(&mut self) {
        self.0.take_if(|note| !note.is_warning);
    }

    pub(super) fn step(&mut self) {
        self.0.take_if(|note| {
            note.steps_left -= 1;
            note.steps_left == 0
        });
    }
}
