//! Rows of values to set, for a game's options and the arcade's settings. A number can be stepped, held
//! or typed.

use super::Next;
use super::field::Field;
use super::typing::Typing;
use crate::canvas::{Rect, TextStyle};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{CENTRED, Keyboard, List, ListRow, Ui};
use crate::value::Scalar;
use std::cell::Cell;
use std::rc::Rc;

const VALUE_WIDTH: f64 = 84.0;
const ARROW_WIDTH: f64 = 14.0;
const GROUP_WIDTH: f64 = 76.0;
const MOST_DIGITS: usize = 19;

pub struct Row<T> {
    /// How the screen knows it.
    pub id: T,
    /// Empty in a form that has no groups.
    pub group: &'static str,
    pub title: String,
    pub about: String,
    pub field: Field,
}

impl<T> Row<T> {
    pub fn new(id: T, title: impl Into<String>, about: impl Into<String>, field: Field) -> Row<T> {
        Row { id, group: "", title: title.into(), about: about.into(), field }
    }
}

/// A value that the chosen row shows, and that is yet to take effect.
enum Draft {
    /// Its key is still held. Each change writes the config and loads the game, so only the last counts.
    Held(Scalar),
    Typed(String),
}

pub struct Form<T> {
    pub list: List,
    draft: Option<Draft>,
    /// Shared with the screen for typing.
    change: Rc<Cell<Option<(T, Scalar)>>>,
}

impl<T: Clone + 'static> Form<T> {
    pub fn new(list: List) -> Form<T> {
        Form { list, draft: None, change: Rc::default() }
    }

    /// A value that the player has set. Ask after each key and each step.
    pub fn take_change(&mut self) -> Option<(T, Scalar)> {
        self.change.take()
    }

    /// The link that this key follows, if it follows one. Ask after `press`.
    pub fn followed<'a>(&self, rows: &'a [Row<T>], key: Key) -> Option<&'a T> {
        let row = self.list.chosen(rows).filter(|row| matches!(row.field, Field::Link))?;
        matches!(key, Key::Confirm | Key::Right).then_some(&row.id)
    }

    pub fn press(&mut self, arcade: &mut Arcade, rows: &[Row<T>], key: Key) -> Next {
        let row = self.list.chosen(rows).filter(|row| row.field.can_change());
        let was_typing = matches!(self.draft, Some(Draft::Typed(_)));
        match (row, key) {
            (Some(row), Key::Digit(_) | Key::Sign(_) | Key::Erase) if row.field.is_number() => {
                self.type_key(row, key);
            }
            (Some(_), Key::Confirm | Key::Left | Key::Right) if was_typing => {
                self.settle(arcade, rows);
            }
            (Some(row), Key::Confirm) if row.field.is_number() || row.field.is_free_text() => {
                return self.ask_for_value(row);
            }
            (Some(row), Key::Confirm | Key::Left | Key::Right) => {
                let repeats = arcade.hands.repeats;
                let value = self.field_of(row).stepped(key.horizontal().unwrap_or(1), repeats);
                self.draft = value.map(Draft::Held);
                if repeats == 0 {
                    self.settle(arcade, rows);
                }
            }
            (_, Key::Hover(item)) if self.list.chosen_index() == Some(item) => {}
            _ => {
                self.settle(arcade, rows);
                self.list.press(key, rows.len());
            }
        }
        Next::Stay
    }

    pub fn step(&mut self, arcade: &mut Arcade, rows: &[Row<T>]) {
        if matches!(self.draft, Some(Draft::Held(_))) && arcade.hands.repeats == 0 {
            self.settle(arcade, rows);
        }
    }

    /// Makes the draft a change, or else says why it won't do.
    fn settle(&mut self, arcade: &mut Arcade, rows: &[Row<T>]) {
        let (Some(draft), Some(row)) = (self.draft.take(), self.list.chosen(rows)) else { return };
        let value = match draft {
            Draft::Held(value) => Ok(value),
            Draft::Typed(text) => row.field.read(&text),
        };
        match value {
            Ok(value) => self.change.set(Some((row.id.clone(), value))),
            Err(why) => arcade.notes.say(format!("{} is as it was. {why}", row.title)),
        }
    }

    /// A digit starts a new number, and erasing starts from the old one.
    fn type_key(&mut self, row: &Row<T>, key: Key) {
        let mut text = match self.draft.take() {
            Some(Draft::Typed(text)) => text,
            _ if key == Key::Erase => row.field.text(),
            _ => String::new(),
        };
        match key {
            Key::Digit(digit) => text += &digit.to_string(),
            Key::Sign(sign) => text.push(sign),
            _ => drop(text.pop()),
        }
        text.truncate(MOST_DIGITS);
        self.draft = Some(Draft::Typed(text));
    }

    fn ask_for_value(&self, row: &Row<T>) -> Next {
        let (change, id, field) = (self.change.clone(), row.id.clone(), row.field.clone());
        let keyboard =
            if field.is_number() { Keyboard::of_digits() } else { Keyboard::of_letters() };
        let typing = Typing::new(&row.title, keyboard, move |_, typed| {
            change.set(Some((id.clone(), field.read(typed)?)));
            Ok(Next::Stay)
        });
        Next::open(typing.suggesting(row.field.text(), row.field.range_in_words()))
    }

    /// The chosen row's field, as it now shows.
    fn field_of(&self, row: &Row<T>) -> Field {
        match &self.draft {
            Some(Draft::Held(value)) => row.field.holding(value),
            _ => row.field.clone(),
        }
    }

    /// What Enter does on the chosen row, for the help.
    pub fn confirm_word(&self, rows: &[Row<T>]) -> Option<&'static str> {
        match &self.list.chosen(rows)?.field {
            Field::Link => Some("Open"),
            _ if matches!(self.draft, Some(Draft::Typed(_))) => Some("Done"),
            field if field.can_change() && (field.is_number() || field.is_free_text()) => {
                Some("Type")
            }
            _ => None,
        }
    }

    pub fn can_step(&self, rows: &[Row<T>]) -> bool {
        self.list
            .chosen(rows)
            .is_some_and(|row| row.field.can_change() && !row.field.is_free_text())
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, rows: &[Row<T>]) {
        let labels = Vec::from_iter(rows.iter().map(|row| row.title.clone()));
        self.list.draw(ui, area, &labels, |ui, place| {
            let (theme, row, area) = (ui.theme, &rows[place.index], place.area);
            let mut left = area.x + 8.0;
            if !row.group.is_empty() {
                left += GROUP_WIDTH;
                if place.is_at_top || rows[place.index - 1].group != row.group {
                    ui.group_name(row.group, area);
                }
            }
            let is_link = matches!(row.field, Field::Link);
            let taken = if is_link { ARROW_WIDTH } else { VALUE_WIDTH + 2.0 * ARROW_WIDTH };
            let right = Rect { x: area.x + area.w - taken, w: taken, ..area };
            let ink = if is_link || row.field.can_change() { theme.text } else { theme.faint };
            ui.label(&row.title, Rect { x: left, w: right.x - left, ..area }, ink, TextStyle::TEXT);
            if is_link {
                ui.arrow(right, (1.0, 0.0), 4.0, theme.hue);
            } else {
                self.draw_value(ui, row, right, &place);
            }
        });
    }

    fn draw_value(&self, ui: &mut Ui, row: &Row<T>, area: Rect, place: &ListRow) {
        let theme = ui.theme;
        let field = if place.is_chosen { self.field_of(row) } else { row.field.clone() };
        let words = match &self.draft {
            Some(Draft::Typed(text)) if place.is_chosen => format!("{text}_"),
            _ => field.in_words(),
        };
        if let Some(is_on) = field.as_switch().filter(|_| field.can_change()) {
            let middle = area.x + area.w / 2.0;
            ui.switch(Rect { x: middle - 26.0, w: 24.0, ..area }, is_on);
            let ink = if is_on { theme.accent } else { theme.faint };
            return ui.label(
                &words,
                Rect { x: middle + 4.0, w: 30.0, ..area },
                ink,
                TextStyle::TEXT,
            );
        }
        let mut value = Rect { x: area.x + ARROW_WIDTH, w: VALUE_WIDTH, ..area };
        let ink = if field.is_changed() { theme.accent } else { theme.faint };
        if let Some(share) = field.share().filter(|_| field.can_change()) {
            let track = Rect { y: area.y + area.h - 5.0, h: 2.0, ..value };
            ui.canvas.rect(track, theme.ground);
            ui.canvas.rect(Rect { w: (track.w * share).round(), ..track }, theme.hue);
            value.h -= 4.0;
        }
        ui.label(&words, value, ink, CENTRED);
        for (key, way, x) in [(Key::Left, -1.0, area.x), (Key::Right, 1.0, value.x + value.w)] {
            let arrow = Rect { x, w: ARROW_WIDTH, ..area };
            if field.can_change() && !field.is_free_text() {
                let ink = if place.is_chosen { theme.text } else { theme.raised };
                ui.arrow(arrow, (way, 0.0), 4.0, ink);
                ui.hotspot(arrow, Some(place.index), key);
            }
        }
    }
}
