//! A turn without the empty margin of its box, so that two turns with the same cells are equal.

use super::{MAX_BOX, Mask, Place, Shape};

/// The filled cells, pushed into the bottom-left corner: a byte for each row, the lowest first.
#[derive(Clone, Copy, PartialEq)]
pub struct Outline(u64);

impl Outline {
    /// Also gives the columns and rows of margin that were cut from the left and the bottom.
    pub fn of(mask: &Mask) -> (Outline, (i32, i32)) {
        let bits = u64::from_le_bytes(mask.rows);
        let left = columns_used(bits).trailing_zeros();
        let bottom = bits.trailing_zeros() / u8::BITS;
        (Outline(bits >> (bottom * u8::BITS + left)), (left as i32, bottom as i32))
    }

    /// The same for two places exactly when they cover the same cells.
    pub fn at(shape: &Shape, place: Place) -> (Outline, i32, i32) {
        let (outline, (left, bottom)) = Outline::of(&shape.turns()[place.turn]);
        let corner = place.shifted(left, bottom);
        (outline, corner.x, corner.y)
    }

    pub fn width(self) -> usize {
        columns_used(self.0).ilog2() as usize + 1
    }

    pub fn height(self) -> usize {
        self.0.ilog2() as usize / MAX_BOX + 1
    }

    pub fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        let filled = (0..MAX_BOX * MAX_BOX).filter(move |bit| self.0 >> bit & 1 == 1);
        filled.map(|bit| (bit % MAX_BOX, bit / MAX_BOX))
    }
}

fn columns_used(bits: u64) -> u8 {
    bits.to_le_bytes().iter().fold(0, |used, row| used | row)
}
