//! Which cells are filled: a word for each row. Collision is an AND, a full line one comparison.

use super::{MAX_BOX, Place, Shape};
use serde::{Deserialize, Serialize};

pub const MAX_WIDTH: usize = 32;
pub const MAX_HEIGHT: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub(crate) width: usize,
    /// Bottom first, with column 0 in the lowest bit.
    pub(crate) rows: Vec<u32>,
}

impl Field {
    pub fn new(width: usize, height: usize) -> Field {
        assert!((1..=MAX_WIDTH).contains(&width) && (1..=MAX_HEIGHT).contains(&height));
        Field { width, rows: vec![0; height] }
    }

    pub(super) fn is_valid(&self) -> bool {
        (1..=MAX_WIDTH).contains(&self.width)
            && (1..=MAX_HEIGHT).contains(&self.height())
            && self.rows.iter().all(|&row| row <= self.full_row())
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    fn full_row(&self) -> u32 {
        u32::MAX >> (MAX_WIDTH - self.width)
    }

    /// A row with a wall as thick as a box on each side. Below and above the field all is wall.
    fn walled_row(&self, y: i64) -> u64 {
        match usize::try_from(y).ok().and_then(|y| self.rows.get(y)) {
            Some(row) => !(u64::from(self.full_row() & !row) << MAX_BOX),
            None => u64::MAX,
        }
    }

    pub fn fits(&self, shape: &Shape, place: Place) -> bool {
        if !(-(MAX_BOX as i32)..self.width as i32).contains(&place.x) {
            return false;
        }
        let shift = place.x + MAX_BOX as i32;
        let mask = &shape.turns()[place.turn];
        let mut rows = mask.rows[..mask.height].iter().zip(i64::from(place.y)..);
        rows.all(|(&bits, y)| u64::from(bits) << shift & self.walled_row(y) == 0)
    }

    /// Where the piece comes to rest, falling straight down.
    pub fn drop(&self, shape: &Shape, mut place: Place) -> Place {
        while self.fits(shape, place.shifted(0, -1)) {
            place = place.shifted(0, -1);
        }
        place
    }

    /// Turns in place, or else by the first kick that fits. Also gives that kick's number, from 1,
    /// or 0 for none.
    pub fn turn(&self, shape: &Shape, place: Place, steps: i32) -> Option<(Place, usize)> {
        let turned = Place { turn: shape.turn_after(place.turn, steps), ..place };
        let offsets = [(0, 0)].iter().chain(shape.kicks(place.turn, turned.turn));
        let mut tries = offsets.map(|&(dx, dy)| turned.shifted(dx, dy)).zip(0..);
        tries.find(|&(kicked, _)| self.fits(shape, kicked))
    }

    pub fn is_filled(&self, x: usize, y: usize) -> bool {
        self.rows[y] >> x & 1 == 1
    }

    pub fn set(&mut self, x: usize, y: usize, filled: bool) {
        self.rows[y] = self.rows[y] & !(1 << x) | u32::from(filled) << x;
    }

    pub fn full_lines(&self) -> Vec<usize> {
        (0..self.height()).filter(|&y| self.rows[y] == self.full_row()).collect()
    }

    /// The rows above fall by one.
    pub fn remove_row(&mut self, y: usize) {
        self.rows.remove(y);
        self.rows.push(0);
    }

    /// Lifts everything by an empty row, and says whether cells were pushed out at the top.
    pub fn raise(&mut self) -> bool {
        self.rows.insert(0, 0);
        self.rows.pop() != Some(0)
    }

    /// For each column, the number of rows up to its highest filled cell.
    pub fn heights(&self) -> Vec<usize> {
        let height = |x| self.rows.iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y + 1);
        (0..self.width).map(height).collect()
    }

    /// Empty cells with a filled one somewhere above.
    pub fn holes(&self) -> u32 {
        let mut covered = 0;
        let holes_in = |row: &u32| {
            covered |= row;
            (covered & !row).count_ones()
        };
        self.rows.iter().rev().map(holes_in).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|&row| row == 0)
    }
}
