//! A turn without the empty margin of its box, so that two turns with the same cells are equal.

use super::{Mask, Place, Shape};

/// The filled cells, pushed into the bottom-left corner: a byte for each row, the lowest first.
#[derive(Clone, Copy, PartialEq)]
pub struct Outline(u64);

impl Outline {
    pub fn of(mask: &Mask) -> Outline {
        let (left, bottom) = margins(mask);
        Outline(u64::from_le_bytes(mask.rows) >> (bottom * 8 + left))
    }

    /// Moves a place from the corner of its box to the corner of its outline.
    pub fn corner(shape: &Shape, place: Place) -> Place {
        let (left, bottom) = margins(&shape.turns()[place.turn]);
        place.shifted(left as i32, bottom as i32)
    }

    pub fn width(self) -> i32 {
        columns_used(self.0.to_le_bytes()).ilog2() as i32 + 1
    }

    pub fn height(self) -> i32 {
        self.0.ilog2() as i32 / 8 + 1
    }

    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        let all = (0..self.height()).flat_map(move |y| (0..self.width()).map(move |x| (x, y)));
        all.filter(move |(x, y)| self.0 >> (y * 8 + x) & 1 == 1)
    }
}

/// The empty columns on the left, and the empty rows at the bottom.
fn margins(mask: &Mask) -> (u32, u32) {
    (columns_used(mask.rows).trailing_zeros(), u64::from_le_bytes(mask.rows).trailing_zeros() / 8)
}

fn columns_used(rows: [u8; 8]) -> u8 {
    rows.iter().fold(0, |used, row| used | row)
}
