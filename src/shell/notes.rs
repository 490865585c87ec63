//! A few words over whatever is on screen.

use super::Arcade;
use crate::terminal;
use crate::world::TICKS_PER_SECOND;
use std::fmt::Display;

/// In seconds: for a few words, and for a path or a mistake.
const GLANCE: u64 = 3;
const READING: u64 = 10;
const MOST_WARNINGS: usize = 3;

pub struct Note {
    pub text: String,
    pub is_warning: bool,
    steps_left: u64,
}

impl Arcade {
    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.show_note(text.into(), false, GLANCE);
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
            self.show_note(lines.join("\n"), true, READING);
        }
    }

    /// A warning that nobody has yet had the chance to read is added to, and not replaced.
    fn show_note(&mut self, text: String, is_warning: bool, seconds: u64) {
        match &mut self.note {
            Some(unread)
                if unread.is_warning && unread.steps_left == READING * TICKS_PER_SECOND =>
            {
                unread.text += &format!("\n{text}");
            }
            note => *note = Some(Note { text, is_warning, steps_left: seconds * TICKS_PER_SECOND }),
        }
    }

    /// Good news is out of date once there is an error.
    pub(super) fn withdraw_note(&mut self) {
        self.note.take_if(|note| !note.is_warning);
    }

    /// Call once a step. It also brings the news from other threads.
    pub(super) fn update_note(&mut self) {
        self.note.take_if(|note| {
            note.steps_left -= 1;
            note.steps_left == 0
        });
        self.warn(self.store.writer().take_trouble());
        match self.camera.take_finished() {
            Some(Ok(path)) => self.show_note(format!("Saved {}", path.display()), false, READING),
            Some(Err(why)) => self.warn([why]),
            None => {}
        }
    }
}
