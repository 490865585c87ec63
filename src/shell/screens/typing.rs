//! Asking for a name or a number, over the screen that wants it. Any one device can give it.

use super::{Next, Screen};
use crate::canvas::{Align, Rect};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Help, Keyboard, LINE, Stroke, Ui};

const PANEL: Rect = Rect::new(168.0, 56.0, 304.0, 226.0);
const LONGEST_TEXT: usize = 40;

/// Takes the text and says where to go once the screen has closed, or else why the text won't do.
type Accept = Box<dyn FnMut(&mut Arcade, &str) -> Result<Next, String>>;

pub struct Typing {
    heading: String,
    hint: String,
    text: String,
    /// In characters.
    longest: usize,
    /// The text is still what was suggested, and the first letter replaces it.
    is_untouched: bool,
    refusal: Option<String>,
    keyboard: Keyboard,
    accept: Accept,
}

impl Typing {
    pub fn new(
        heading: &str,
        keyboard: Keyboard,
        accept: impl FnMut(&mut Arcade, &str) -> Result<Next, String> + 'static,
    ) -> Typing {
        Typing {
            heading: heading.into(),
            hint: String::new(),
            text: String::new(),
            longest: LONGEST_TEXT,
            is_untouched: true,
            refusal: None,
            keyboard,
            accept: Box::new(accept),
        }
    }

    pub fn suggesting(self, text: String, hint: String) -> Typing {
        Typing { text, hint, ..self }
    }

    pub fn up_to(self, longest: usize) -> Typing {
        Typing { longest, ..self }
    }

    fn add(&mut self, text: &str) {
        if std::mem::take(&mut self.is_untouched) {
            self.text.clear();
        }
        let room = self.longest.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
        self.refusal = None;
    }
}

impl Screen for Typing {
    fn name(&self) -> &str {
        &self.heading
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match self.keyboard.press(key) {
            Some(Stroke::Letter(letter)) => self.add(&letter.to_string()),
            Some(Stroke::Erase) => {
                self.text.pop();
                (self.is_untouched, self.refusal) = (false, None);
            }
            Some(Stroke::Done) => match (self.accept)(arcade, self.text.trim()) {
                Ok(next) => return Next::Close.then(next),
                Err(why) => (self.refusal, self.is_untouched) = (Some(why), true),
            },
            None if key == Key::Back => return Next::Close,
            None => {}
        }
        Next::Stay
    }

    fn is_typing(&self, _: &Arcade) -> bool {
        true
    }

    fn take_text(&mut self, _: &mut Arcade, text: &str) -> Next {
        self.add(text);
        self.keyboard.go_to_done();
        Next::Stay
    }

    fn draw(&self, _: &Arcade, ui: &mut Ui) {
        let (theme, inside) = (ui.theme, PANEL.inset(12.0));
        ui.canvas.clear(theme.ground.faded(0.7));
        ui.panel(PANEL, theme.raised);
        ui.heading(&self.heading, Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        ui.text_box(Rect { y: inside.y + 26.0, h: 20.0, ..inside }, (&self.text, ""), "", true);
        let (words, colour) =
            self.refusal.as_ref().map_or((&self.hint, theme.faint), |why| (why, theme.red));
        ui.paragraph(
            words,
            Rect { y: inside.y + 52.0, h: 2.0 * LINE, ..inside },
            colour,
            Align::Centre,
        );
        self.keyboard.draw(ui, Rect { y: inside.y + 84.0, ..inside });
        Help::of(&[Key::Up, Key::Down, Key::Left, Key::Right], "Choose a key")
            .and(&[Key::Confirm], "Press it")
            .and(&[Key::Back], "Cancel")
            .draw(ui);
    }

    fn is_see_through(&self) -> bool {
        true
    }

    fn is_still(&self) -> bool {
        true
    }
}
