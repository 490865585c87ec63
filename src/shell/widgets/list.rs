//! Rows that scroll, with a cursor. A list may have one button too, which stays in view.

use super::ui::Ui;
use super::{moved, scrolled};
use crate::canvas::Rect;
use crate::shell::input::Key;

/// The item that the button is to the mouse.
const BUTTON: usize = usize::MAX;

pub struct List {
    /// `None` on the button.
    cursor: Option<usize>,
    first: usize,
    shown: usize,
    row_height: f64,
    has_button: bool,
}

/// A row that is in view, for the screen to fill in.
pub struct ListRow {
    pub index: usize,
    pub area: Rect,
    pub is_chosen: bool,
    pub is_at_top: bool,
}

impl List {
    pub fn showing(rows: usize, row_height: f64) -> List {
        List { cursor: Some(0), first: 0, shown: rows, row_height, has_button: false }
    }

    /// The cursor reaches the button from either end of the rows.
    pub fn with_button(self) -> List {
        List { has_button: true, ..self }
    }

    /// The row that the cursor is on. Nothing, if it is on the button or there are no rows.
    pub fn chosen<'a, T>(&self, rows: &'a [T]) -> Option<&'a T> {
        rows.get(self.cursor?)
    }

    pub fn chosen_index(&self) -> Option<usize> {
        self.cursor
    }

    /// Moves the cursor among `count` rows, if the key is one that does.
    pub fn press(&mut self, key: Key, count: usize) {
        if let Key::Hover(item) = key {
            self.cursor = Some(item).filter(|item| *item != BUTTON);
        } else if let Key::Wheel(_) = key {
            self.cursor = Some(self.cursor.map_or(0, |row| moved(row, key, count)));
        } else if let Key::PageUp | Key::PageDown = key {
            let rows = self.shown as isize * if key == Key::PageUp { -1 } else { 1 };
            self.cursor = Some(self.cursor.unwrap_or(0).saturating_add_signed(rows));
        } else if key.vertical().is_some() {
            let stop =
                moved(self.cursor.unwrap_or(count), key, count + usize::from(self.has_button));
            self.cursor = Some(stop).filter(|stop| *stop < count || !self.has_button);
        }
        self.fit(count);
    }

    /// Call whenever the number of rows may have changed.
    pub fn fit(&mut self, count: usize) {
        if count == 0 && self.has_button {
            self.cursor = None;
        }
        self.cursor = self.cursor.map(|row| row.min(count.saturating_sub(1)));
        self.first = scrolled(self.first, self.cursor.unwrap_or(0), self.shown, count);
    }

    /// The room that `count` rows take.
    pub fn height(&self, count: usize) -> f64 {
        self.row_height * count.min(self.shown) as f64
    }

    /// Marks the chosen row and has `fill` draw each that is in view, from the top of `area`.
    pub fn draw(
        &self,
        ui: &mut Ui,
        area: Rect,
        labels: &[String],
        mut fill: impl FnMut(&mut Ui, ListRow),
    ) {
        for (index, label) in labels.iter().enumerate().skip(self.first).take(self.shown) {
            let (area, is_chosen) =
                (area.row(index - self.first, self.row_height), self.cursor == Some(index));
            if is_chosen {
                ui.highlight(area);
            }
            ui.item(label, area, index, is_chosen);
            fill(ui, ListRow { index, area, is_chosen, is_at_top: index == self.first });
        }
        if labels.len() > self.shown {
            let unit = self.height(labels.len()) / labels.len() as f64;
            let top = area.y + self.first as f64 * unit;
            let track = Rect::new(area.x + area.w + 3.0, area.y, 2.0, self.height(labels.len()));
            ui.canvas.rect(track, ui.theme.raised);
            ui.canvas.rect(Rect { y: top, h: self.shown as f64 * unit, ..track }, ui.theme.faint);
        }
    }

    pub fn draw_button(&self, ui: &mut Ui, label: &str, area: Rect) {
        ui.button(label, area, BUTTON, self.cursor.is_none());
    }
}
