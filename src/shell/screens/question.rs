//! A few buttons under a heading, over the screen that asked.

use super::{Next, Screen, game_title};
use crate::canvas::{Align, Rect};
use crate::shell::Arcade;
use crate::shell::controls::Key;
use crate::shell::ui::{BUTTON, Ui, stepped};

type Answer = Box<dyn FnOnce(&mut Arcade) -> Next>;

pub struct Question {
    heading: &'static str,
    words: String,
    /// The last is what going back does.
    answers: Vec<(&'static str, Answer)>,
    cursor: usize,
}

impl Question {
    pub fn new(heading: &'static str, words: impl Into<String>) -> Question {
        Question { heading, words: words.into(), answers: Vec::new(), cursor: 0 }
    }

    pub fn answer(
        mut self,
        label: &'static str,
        act: impl FnOnce(&mut Arcade) -> Next + 'static,
    ) -> Question {
        self.answers.push((label, Box::new(act)));
        self
    }

    /// Adds the last answer, which leads back to `screen`, and shows the question.
    pub fn or_back(self, label: &'static str, screen: impl Screen + 'static) -> Next {
        super::show(self.answer(label, |_| super::show(screen)))
    }

    /// The same with the cursor on that answer, for a question whose others lose something.
    pub fn or_rather(self, label: &'static str, screen: impl Screen + 'static) -> Next {
        Question { cursor: self.answers.len(), ..self }.or_back(label, screen)
    }
}

impl Screen for Question {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, self.heading)
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        self.cursor = stepped(self.cursor, key.vertical().unwrap_or(0), self.answers.len());
        let chosen = match key {
            Key::Confirm => self.cursor,
            Key::Back => self.answers.len() - 1,
            _ => return Next::Stay,
        };
        self.answers.remove(chosen).1(arcade)
    }

    fn focus(&mut self, _: &mut Arcade, item: usize) {
        self.cursor = item;
    }

    fn draw(&self, _: &Arcade, ui: &mut Ui) {
        let height = 96.0 + BUTTON * self.answers.len() as f64;
        let panel = Rect::new(168.0, 172.0 - height / 2.0, 304.0, height);
        let (theme, inside) = (ui.theme, panel.inset(16.0));
        ui.game_behind();
        ui.panel(panel, theme.raised);
        ui.heading(self.heading, Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        ui.paragraph(
            &self.words,
            Rect { y: inside.y + 26.0, h: 36.0, ..inside },
            theme.text,
            Align::Centre,
        );
        let labels = Vec::from_iter(self.answers.iter().map(|(label, _)| *label));
        ui.buttons(&labels, Rect { y: inside.y + 68.0, ..inside }, self.cursor);
        ui.help(&[
            (&[Key::Up, Key::Down], "Choose"),
            (&[Key::Confirm], "Confirm"),
            (&[Key::Back], labels[labels.len() - 1]),
        ]);
    }
}
