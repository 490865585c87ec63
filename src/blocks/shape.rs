//! A piece's turns and the kicks between them.

use serde::{Deserialize, Serialize};

pub const MAX_BOX: usize = 8;
const MAX_TURNS: usize = 8;
const MAX_KICKS: usize = 64;

/// One turn of a piece: a byte for each row, bottom first, with column 0 in the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mask {
    pub rows: [u8; MAX_BOX],
    pub width: usize,
    pub height: usize,
}

impl Mask {
    /// Reads rows drawn top first, where a dot, a space or a 0 is empty.
    pub fn parse(picture: &[impl AsRef<str>]) -> Result<Mask, String> {
        let height = picture.len();
        let width = picture.iter().map(|row| row.as_ref().chars().count()).max().unwrap_or(0);
        if width > MAX_BOX || height > MAX_BOX {
            return Err(format!("is {width}x{height}; the limit is {MAX_BOX}x{MAX_BOX}"));
        }
        let mut rows = [0; MAX_BOX];
        for (bits, row) in rows.iter_mut().zip(picture.iter().rev()) {
            for (x, cell) in row.as_ref().chars().enumerate() {
                *bits |= u8::from(!matches!(cell, '.' | ' ' | '0')) << x;
            }
        }
        if rows == [0; MAX_BOX] {
            return Err("has no filled cell".into());
        }
        Ok(Mask { rows, width, height })
    }

    /// The filled cells as offsets from the box's corner, left to right and top down.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        let all = (0..self.height).rev().flat_map(|y| (0..self.width).map(move |x| (x, y)));
        all.filter(|&(x, y)| self.rows[y] >> x & 1 == 1).map(|(x, y)| (x as i32, y as i32))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    pub(crate) turns: Vec<Mask>,
    /// For each pair of turns, the offsets to try once turning in place has failed.
    pub(crate) kicks: Vec<Vec<(i32, i32)>>,
}

impl Shape {
    pub fn new(turns: Vec<Mask>) -> Result<Shape, String> {
        if !(1..=MAX_TURNS).contains(&turns.len()) {
            return Err(format!("a shape has 1 to {MAX_TURNS} turns, not {}", turns.len()));
        }
        Ok(Shape { kicks: vec![Vec::new(); turns.len().pow(2)], turns })
    }

    pub fn set_kicks(&mut self, from: usize, to: usize, by: Vec<(i32, i32)>) -> Result<(), String> {
        if by.len() > MAX_KICKS {
            return Err(format!("one turn has at most {MAX_KICKS} kicks, not {}", by.len()));
        }
        self.kicks[from * self.turns.len() + to] = by;
        Ok(())
    }

    /// Whether one that was read from a file is such as these methods make.
    pub fn is_valid(&self) -> bool {
        let is_boxed = |mask: &Mask| {
            mask.width.max(mask.height) <= MAX_BOX
                && mask.cells().count() as u32 == u64::from_le_bytes(mask.rows).count_ones()
                && mask.rows != [0; MAX_BOX]
        };
        (1..=MAX_TURNS).contains(&self.turns.len())
            && self.turns.iter().all(is_boxed)
            && self.kicks.len() == self.turns.len().pow(2)
            && self.kicks.iter().all(|list| list.len() <= MAX_KICKS)
    }

    pub fn turns(&self) -> &[Mask] {
        &self.turns
    }

    pub fn kicks(&self, from: usize, to: usize) -> &[(i32, i32)] {
        &self.kicks[from * self.turns.len() + to]
    }

    /// The turn that lies `steps` further along the list, wrapping round.
    pub fn turn_after(&self, turn: usize, steps: i32) -> usize {
        (turn as i64 + i64::from(steps)).rem_euclid(self.turns.len() as i64) as usize
    }

    pub fn footprint(&self) -> usize {
        let kicks = self.kicks.iter().map(|list| size_of_val(list) + size_of_val(&list[..]));
        size_of::<Shape>() + size_of_val(&self.turns[..]) + kicks.sum::<usize>()
    }
}
