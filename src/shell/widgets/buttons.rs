//! A few buttons in a row or a column, each of which stands for a value.

use super::ui::Ui;
use super::{moved, stepped};
use crate::canvas::Rect;
use crate::shell::input::Key;

/// From one button in a column to the next.
const PITCH: f64 = 24.0;
const HEIGHT: f64 = 20.0;
const GAP: f64 = 8.0;

pub struct Buttons<T> {
    buttons: Vec<(&'static str, T)>,
    cursor: usize,
    is_row: bool,
}

impl<T> Buttons<T> {
    pub fn row(buttons: impl Into<Vec<(&'static str, T)>>) -> Buttons<T> {
        Buttons { buttons: buttons.into(), cursor: 0, is_row: true }
    }

    pub fn column(buttons: impl Into<Vec<(&'static str, T)>>) -> Buttons<T> {
        Buttons { is_row: false, ..Buttons::row(buttons) }
    }

    /// Puts other buttons in their place. The cursor stays on its label, if that is among them.
    pub fn replace(&mut self, buttons: Vec<(&'static str, T)>) {
        let chosen = self.buttons.get(self.cursor).map(|(label, _)| *label);
        self.cursor = buttons.iter().position(|(label, _)| Some(*label) == chosen).unwrap_or(0);
        self.buttons = buttons;
    }

    pub fn choose_last(&mut self) {
        self.cursor = self.buttons.len().saturating_sub(1);
    }

    pub fn last_label(&self) -> &'static str {
        self.buttons.last().map_or("", |(label, _)| label)
    }

    /// Gives the value of the button that the key pressed, if it pressed one.
    pub fn press(&mut self, key: Key) -> Option<&mut T> {
        match (key, if self.is_row { key.horizontal() } else { key.vertical() }) {
            (Key::Confirm, _) => return self.buttons.get_mut(self.cursor).map(|(_, value)| value),
            (Key::Hover(item), _) => self.cursor = item,
            (Key::Wheel(_), Some(_)) => self.cursor = moved(self.cursor, key, self.buttons.len()),
            (_, Some(step)) => self.cursor = stepped(self.cursor, step, self.buttons.len()),
            _ => {}
        }
        None
    }

    /// The room that a column of them takes.
    pub fn height(&self) -> f64 {
        PITCH * self.buttons.len() as f64
    }

    /// A column starts at the top of `area`, and a row fills its width.
    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let across = ((area.w + GAP) / self.buttons.len() as f64).floor();
        for (item, (label, _)) in self.buttons.iter().enumerate() {
            let place = if self.is_row {
                Rect::new(area.x + across * item as f64, area.y, across - GAP, HEIGHT)
            } else {
                Rect { h: HEIGHT, ..area.row(item, PITCH) }
            };
            ui.button(label, place, item, item == self.cursor);
        }
    }
}
