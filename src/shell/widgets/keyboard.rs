//! Text for a player who has only a pad or a mouse: a keyboard on the screen, and a box for what is typed.

use super::stepped;
use super::ui::{CENTRED, Ui};
use crate::canvas::{Rect, TextStyle};
use crate::shell::input::Key;

const PITCH: f64 = 24.0;
const GAP: f64 = 3.0;

/// What a key on the screen does.
#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Letter(char),
    Erase,
    Done,
}

pub struct Keyboard {
    rows: Vec<Vec<Stroke>>,
    row: usize,
    column: usize,
}

impl Keyboard {
    pub fn of_letters() -> Keyboard {
        Keyboard::of(&["abcdefghij", "klmnopqrst", "uvwxyz-'!#", "1234567890"], Some(' '))
    }

    pub fn of_addresses() -> Keyboard {
        Keyboard::of(&["abcdefghij", "klmnopqrst", "uvwxyz-.:/", "1234567890"], None)
    }

    pub fn of_digits() -> Keyboard {
        Keyboard::of(&["123", "456", "789", "-0."], None)
    }

    fn of(letters: &[&str], space: Option<char>) -> Keyboard {
        let mut rows =
            Vec::from_iter(letters.iter().map(|row| row.chars().map(Stroke::Letter).collect()));
        rows.push(
            space.map(Stroke::Letter).into_iter().chain([Stroke::Erase, Stroke::Done]).collect(),
        );
        let mut keyboard = Keyboard { rows, row: 0, column: 0 };
        keyboard.go_to_done();
        keyboard
    }

    /// So that Enter ends the typing, for a player who has real keys.
    pub fn go_to_done(&mut self) {
        self.row = self.rows.len() - 1;
        self.column = self.rows[self.row].len() - 1;
    }

    /// Gives the stroke that the key made, if it made one.
    pub fn press(&mut self, key: Key) -> Option<Stroke> {
        match key {
            Key::Confirm => return Some(self.rows[self.row][self.column]),
            Key::Erase => {
                self.go_to_done();
                return Some(Stroke::Erase);
            }
            Key::Hover(item) => (self.row, self.column) = self.places().nth(item)?,
            _ => {}
        }
        // The cursor goes to the key that lies over or under the middle of the one that it leaves.
        let (old_length, row) = (
            self.rows[self.row].len(),
            stepped(self.row, key.vertical().unwrap_or(0), self.rows.len()),
        );
        let column = (2 * self.column + 1) * self.rows[row].len() / (2 * old_length);
        (self.row, self.column) =
            (row, stepped(column, key.horizontal().unwrap_or(0), self.rows[row].len()));
        None
    }

    /// The row and column of each key, in reading order.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows
            .iter()
            .enumerate()
            .flat_map(|(row, keys)| (0..keys.len()).map(move |column| (row, column)))
    }

    /// It fills the width of `area`, from its top.
    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        for (item, (row, column)) in self.places().enumerate() {
            let edge = |column: usize| {
                ((area.w + GAP) * column as f64 / self.rows[row].len() as f64).floor()
            };
            let key = Rect::new(
                area.x + edge(column),
                area.y + PITCH * row as f64,
                edge(column + 1) - edge(column) - GAP,
                PITCH - GAP,
            );
            let label = match self.rows[row][column] {
                Stroke::Letter(' ') => "Space".into(),
                Stroke::Letter(letter) => letter.to_string(),
                Stroke::Erase => "Erase".into(),
                Stroke::Done => "Done".into(),
            };
            let is_chosen = (row, column) == (self.row, self.column);
            let ink = ui.button_face(key, is_chosen);
            ui.label(&label, Rect { h: key.h - 2.0, ..key }, ink, CENTRED);
            ui.item(&label, key, item, is_chosen);
        }
    }
}

impl Ui<'_> {
    /// `text` is what stands before the caret and after it. `hint` stands in an empty box.
    pub fn text_box(&mut self, area: Rect, text: (&str, &str), hint: &str, has_caret: bool) {
        let (theme, style) = (self.theme, TextStyle::TEXT);
        self.rounded(area, if has_caret { theme.accent } else { theme.raised });
        self.rounded(area.inset(1.0), theme.ground);
        let inside = Rect { x: area.x + 5.0, w: area.w - 10.0, ..area };
        let [before, after] = [text.0, text.1].map(|part| part.replace(char::is_control, " "));
        // A long text slides left, to keep the caret in view.
        let mut room = inside.w - 24.0;
        let hidden = before.char_indices().rfind(|(_, letter)| {
            room -= style.measure(letter.encode_utf8(&mut [0; 4])).0;
            room < 0.0
        });
        let before = &before[hidden.map_or(0, |(at, _)| at)..];
        match format!("{before}{after}").as_str() {
            "" => self.label(hint, Rect { x: inside.x + 2.0, ..inside }, theme.faint, style),
            whole => self.label(whole, inside, theme.text, style),
        }
        if has_caret {
            let x = inside.x + style.measure(before).0;
            self.canvas.rect(Rect::new(x, area.y + (area.h - 10.0) / 2.0, 1.0, 10.0), theme.accent);
        }
    }
}
