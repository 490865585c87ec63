//! Testing an outline against the stack at every place at once.

use super::bitmap::{Bitmap, Shift};
use super::outline::Outline;

pub struct Collision<const W: usize, const R: usize> {
    /// Where its first cell can be on an empty field, with all the rest in the bitmap too.
    first_cell: Bitmap<W, R>,
    /// From each cell to the next, and from the last to the corner.
    walk: Vec<Shift<W, R>>,
    /// The places where it sticks out of the top of the bitmap. They are above any stack.
    aloft: Bitmap<W, R>,
}

impl<const W: usize, const R: usize> Collision<W, R> {
    pub fn new(outline: Outline, width: i32, height: i32) -> Self {
        let columns = width + 1 - outline.width();
        let rows = height + 1 - outline.height();
        let low_rows = rows.min(R as i32 + 1 - outline.height());

        let stops: Vec<_> = outline.cells().chain([(0, 0)]).collect();
        let (x, y) = stops[0];
        let step = |pair: &[(i32, i32)]| Shift::new(pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
        Collision {
            first_cell: Bitmap::rectangle(x..x + columns, y..y + low_rows),
            walk: stops.windows(2).map(step).collect(),
            aloft: Bitmap::rectangle(0..columns, low_rows..rows),
        }
    }

    /// Walks every place over the outline's cells, and drops those that step on the stack.
    #[inline(always)]
    pub fn fits(&self, stack: Bitmap<W, R>) -> Bitmap<W, R> {
        self.walk.iter().fold(self.first_cell, |free, step| step.apply(free - stack)) | self.aloft
    }
}
