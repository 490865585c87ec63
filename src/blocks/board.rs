//! A field with a tag, such as a colour, beside each filled bit.

use super::{Field, Place, Shape};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub(crate) field: Field,
    /// Row by row from the bottom; 0 where the cell is empty.
    pub(crate) tags: Vec<u32>,
}

impl Board {
    pub fn new(width: usize, height: usize) -> Board {
        Board { field: Field::new(width, height), tags: vec![0; width * height] }
    }

    /// Whether one that was read from a file is such as these methods make.
    pub fn is_valid(&self) -> bool {
        self.field.is_valid() && self.tags.len() == self.field.width() * self.field.height()
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The cell's column and row, if it is on the board.
    pub fn cell(&self, x: i32, y: i32) -> Option<(usize, usize)> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.field.width() && y < self.field.height()).then_some((x, y))
    }

    pub fn get(&self, x: usize, y: usize) -> Option<u32> {
        self.field.is_filled(x, y).then(|| self.tags[y * self.field.width() + x])
    }

    pub fn set(&mut self, x: usize, y: usize, tag: Option<u32>) {
        self.field.set(x, y, tag.is_some());
        self.tags[y * self.field.width() + x] = tag.unwrap_or(0);
    }

    /// Locks a piece, over other cells if need be. One that sticks out of the board is refused.
    pub fn place(&mut self, shape: &Shape, place: Place, tag: u32) -> bool {
        let cells = shape.turns()[place.turn].cells().map(|(dx, dy)| place.shifted(dx, dy));
        let Some(cells) = cells.map(|at| self.cell(at.x, at.y)).collect::<Option<Vec<_>>>() else {
            return false;
        };
        for (x, y) in cells {
            self.set(x, y, Some(tag));
        }
        true
    }

    /// Removes the full rows and gives the numbers that they had, lowest first.
    pub fn clear_lines(&mut self) -> Vec<usize> {
        let lines = self.field.full_lines();
        for &y in lines.iter().rev() {
            self.remove_row(y);
        }
        lines
    }

    pub fn remove_row(&mut self, y: usize) {
        let (width, cells) = (self.field.width(), self.tags.len());
        self.field.remove_row(y);
        self.tags.drain(y * width..(y + 1) * width);
        self.tags.resize(cells, 0);
    }

    /// Pushes a row in from below, and says whether cells were pushed out at the top.
    pub fn push_row(&mut self, row: &[Option<u32>]) -> bool {
        let overflowed = self.field.raise();
        self.tags.rotate_right(self.field.width());
        for x in 0..self.field.width() {
            self.set(x, 0, row.get(x).copied().flatten());
        }
        overflowed
    }

    /// Rows of `#` and `.`, top first, from the highest filled row down.
    pub fn picture(&self) -> Vec<String> {
        let top = self.field.heights().into_iter().max().unwrap_or(0);
        let cell = |x, y| if self.field.is_filled(x, y) { '#' } else { '.' };
        (0..top).rev().map(|y| (0..self.field.width()).map(|x| cell(x, y)).collect()).collect()
    }

    pub fn footprint(&self) -> usize {
        size_of::<Board>() + size_of_val(&self.tags[..]) + size_of_val(self.field.rows())
    }
}
