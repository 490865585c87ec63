//! A few buttons under a heading, over the screen that asked.

use super::{Next, Screen, draw_ground};
use crate::canvas::{Align, Rect, TextStyle};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Buttons, Help, LINE, Ui};

/// What an answer does once the question has closed. With none, it does nothing more.
type Answer = Option<Box<dyn FnOnce(&mut Arcade) -> Next>>;

pub struct Question {
    heading: &'static str,
    words: String,
    answers: Vec<(&'static str, Answer)>,
}

struct Asking {
    heading: &'static str,
    words: String,
    buttons: Buttons<Answer>,
}

impl Question {
    pub fn new(heading: &'static str, words: impl Into<String>) -> Question {
        Question { heading, words: words.into(), answers: Vec::new() }
    }

    pub fn answer(
        mut self,
        label: &'static str,
        act: impl FnOnce(&mut Arcade) -> Next + 'static,
    ) -> Question {
        self.answers.push((label, Some(Box::new(act))));
        self
    }

    /// Adds the last answer, which only goes back, and asks.
    pub fn or_back(self, label: &'static str) -> Next {
        Next::open(self.ending_with(label))
    }

    /// The same with the cursor on that answer, for a question whose others lose something.
    pub fn or_rather(self, label: &'static str) -> Next {
        let mut asking = self.ending_with(label);
        asking.buttons.choose_last();
        Next::open(asking)
    }

    fn ending_with(mut self, label: &'static str) -> Asking {
        self.answers.push((label, None));
        Asking { heading: self.heading, words: self.words, buttons: Buttons::column(self.answers) }
    }
}

impl Screen for Asking {
    fn name(&self) -> &str {
        self.heading
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match self.buttons.press(key).map(Option::take) {
            Some(Some(act)) => Next::Close.then(act(arcade)),
            Some(None) => Next::Close,
            None if key == Key::Back => Next::Close,
            None => Next::Stay,
        }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let needed = TextStyle::TEXT.wrapped(272.0).measure(&self.words).1;
        let words = needed.clamp(3.0 * LINE, 12.0 * LINE);
        let height = 60.0 + words + self.buttons.height();
        let panel = Rect::new(168.0, 172.0 - height / 2.0, 304.0, height);
        let (theme, inside) = (ui.theme, panel.inset(16.0));
        draw_ground(arcade, ui);
        ui.panel(panel, theme.raised);
        ui.heading(self.heading, Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        ui.paragraph(
            &self.words,
            Rect { y: inside.y + 26.0, h: words, ..inside },
            theme.text,
            Align::Centre,
        );
        self.buttons.draw(ui, Rect { y: inside.y + 32.0 + words, ..inside });
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and(&[Key::Confirm], "Confirm")
            .and(&[Key::Back], self.buttons.last_label())
            .draw(ui);
    }
}
