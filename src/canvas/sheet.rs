//! A picture that is cut into equal cells: the tiles of a map, or the letters of a font.

use super::affine::Affine;
use super::{Canvas, Ink, Picture, Rect};

/// The sampler's limit, in texels.
const LARGEST_MAP: f64 = (1u32 << 30) as f64;
/// A row of tiles is met in many rows of pixels, so this many of its tiles are remembered.
const REMEMBERED: usize = 128;

#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    pub picture: &'a Picture,
    /// One cell's, and neither is 0.
    pub width: u32,
    pub height: u32,
}

impl Sheet<'_> {
    fn columns(&self) -> u32 {
        self.picture.width / self.width
    }

    pub fn cell_count(&self) -> u32 {
        self.columns() * (self.picture.height / self.height)
    }

    /// The top left of a cell. They count from 0, row by row.
    pub(super) fn corner(&self, cell: u32) -> (u32, u32) {
        (cell % self.columns() * self.width, cell / self.columns() * self.height)
    }
}

impl Canvas {
    /// Draws a map whose top left is at `corner`. `tile_at` gives the cell of the sheet for a column and
    /// a row, and is asked only about what can be seen, so a map's size costs nothing.
    pub(crate) fn tiles(
        &mut self,
        sheet: Sheet,
        corner: (f64, f64),
        scale: f64,
        ink: &Ink,
        mut tile_at: impl FnMut(u32, u32) -> Option<u32>,
    ) {
        let whole = Rect::new(0.0, 0.0, LARGEST_MAP, LARGEST_MAP);
        let mut remembered = [None; REMEMBERED];
        let mut corner_on_sheet = |column: u32, row: u32| {
            let slot = &mut remembered[column as usize % REMEMBERED];
            slot.take_if(|(place, _)| *place != (column, row));
            let look_up = || ((column, row), tile_at(column, row).map(|tile| sheet.corner(tile)));
            slot.get_or_insert_with(look_up).1
        };
        self.trace(whole, Affine::scaling((scale, scale), corner), |mut pixels, mut path| {
            while !pixels.is_empty() {
                let (x, y) = path.texel();
                let (column, row) = (x / sheet.width, y / sheet.height);
                let (left, top) = (i64::from(column * sheet.width), i64::from(row * sheet.height));
                let (right, bottom) =
                    (left + i64::from(sheet.width), top + i64::from(sheet.height));
                let count = path.pixels_over(&(left..right), &(top..bottom)).min(pixels.len());
                let (over_tile, rest) = pixels.split_at_mut(count);
                if let Some((x, y)) = corner_on_sheet(column, row) {
                    let on_sheet = path.moved(i64::from(x) - left, i64::from(y) - top);
                    on_sheet.paint(over_tile, sheet.picture, ink);
                }
                (pixels, path) = (rest, path.after(count));
            }
        });
    }
}
