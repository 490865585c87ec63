//! The line of Lua that is being typed, and those that were typed before it.

const LONGEST_LINE: usize = 2000;

#[derive(Default)]
pub struct Prompt {
    /// The text on either side of the caret.
    pub before: String,
    pub after: String,
    history: Vec<String>,
    /// How many lines back the player has gone.
    steps_back: usize,
}

impl Prompt {
    /// Text that would make the line too long is left out whole, since half of it would mean something else.
    pub fn insert(&mut self, text: &str) {
        if self.before.len() + self.after.len() + text.len() <= LONGEST_LINE {
            self.before += text;
        }
    }

    pub fn erase(&mut self) {
        self.before.pop();
    }

    /// -1 for left, and 1 for right.
    pub fn move_caret(&mut self, step: isize) {
        if step < 0 {
            self.after.insert_str(0, &String::from_iter(self.before.pop()));
        } else if !self.after.is_empty() {
            self.before.push(self.after.remove(0));
        }
    }

    /// -1 for an earlier line, and 1 for a later one.
    pub fn recall(&mut self, step: isize) {
        let steps_back = self.steps_back.saturating_add_signed(-step).min(self.history.len());
        if steps_back != self.steps_back {
            self.steps_back = steps_back;
            self.before =
                self.history.get(self.history.len() - steps_back).cloned().unwrap_or_default();
            self.after.clear();
        }
    }

    /// Takes the line away, and gives it unless it is blank.
    pub(super) fn enter(&mut self) -> Option<String> {
        let line = std::mem::take(&mut self.before) + &std::mem::take(&mut self.after);
        self.steps_back = 0;
        if line.trim().is_empty() {
            return None;
        }
        self.history.retain(|earlier| *earlier != line);
        self.history.push(line.clone());
        Some(line)
    }
}
