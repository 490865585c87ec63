//! Tiles in columns that scroll sideways, with a cursor.

use super::ui::Ui;
use super::{moved, scrolled, stepped};
use crate::canvas::Rect;
use crate::shell::input::Key;
use std::ops::Range;

const GAP: f64 = 8.0;
const ARROW_WIDTH: f64 = 10.0;

/// The tiles fill one column from the top, and then the next.
pub struct Grid {
    cursor: usize,
    first_column: usize,
    columns: usize,
    rows: usize,
}

impl Grid {
    pub fn showing(columns: usize, rows: usize) -> Grid {
        Grid { cursor: 0, first_column: 0, columns, rows }
    }

    pub fn chosen(&self) -> usize {
        self.cursor
    }

    /// Puts the cursor on one of `count` tiles, and brings it into view.
    pub fn choose(&mut self, index: usize, count: usize) {
        self.cursor = index.min(count.saturating_sub(1));
        let (column, all_columns) = (self.cursor / self.rows, count.div_ceil(self.rows));
        self.first_column = scrolled(self.first_column, column, self.columns, all_columns);
    }

    /// Moves the cursor, if the key is one that does.
    pub fn press(&mut self, key: Key, count: usize) {
        if let Key::Wheel(_) = key {
            return self.choose(moved(self.cursor, key, count), count);
        }
        let (column, row) = (self.cursor / self.rows, self.cursor % self.rows);
        let column = stepped(column, key.horizontal().unwrap_or(0), count.div_ceil(self.rows));
        let row = stepped(row, key.vertical().unwrap_or(0), self.rows);
        self.choose(
            if let Key::Hover(item) = key { item } else { column * self.rows + row },
            count,
        );
    }

    fn in_view(&self, count: usize) -> Range<usize> {
        self.first_column * self.rows..count.min((self.first_column + self.columns) * self.rows)
    }

    /// Has `fill` draw each tile that is in view. They are as wide as `tile_width`, and centred in `area`.
    pub fn draw(
        &self,
        ui: &mut Ui,
        area: Rect,
        tile_width: f64,
        count: usize,
        mut fill: impl FnMut(&mut Ui, usize, Rect),
    ) {
        let in_view = self.in_view(count);
        let (across, down) = (tile_width + GAP, (area.h + GAP) / self.rows as f64);
        let left =
            area.x + (area.w + GAP - across * in_view.len().div_ceil(self.rows) as f64) / 2.0;
        for (place, index) in in_view.clone().enumerate() {
            let (column, row) = ((place / self.rows) as f64, (place % self.rows) as f64);
            let tile =
                Rect::new(left + across * column, area.y + down * row, tile_width, down - GAP);
            fill(ui, index, tile);
        }
        let mut arrow = |way, x, key| {
            let place = Rect { x, w: ARROW_WIDTH, ..area };
            ui.arrow(place, (way, 0.0), 5.0, ui.theme.accent);
            ui.hotspot(place, None, key);
        };
        if in_view.start > 0 {
            arrow(-1.0, area.x, Key::Left);
        }
        if in_view.end < count {
            arrow(1.0, area.x + area.w - ARROW_WIDTH, Key::Right);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_wraps_stays_on_a_tile_and_is_kept_in_view() {
        // 0 2 4 6
        // 1 3 5
        let mut grid = Grid::showing(2, 2);
        for (key, chosen, in_view) in [
            (Key::Down, 1, 0..4),
            (Key::Right, 3, 0..4),
            (Key::Right, 5, 2..6),
            (Key::Right, 6, 4..7),
            (Key::Right, 0, 0..4),
            (Key::Up, 1, 0..4),
            (Key::Hover(2), 2, 0..4),
        ] {
            grid.press(key, 7);
            assert_eq!((grid.chosen(), grid.in_view(7)), (chosen, in_view), "after {key:?}");
        }
    }
}
