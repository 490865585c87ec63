//! A picture that is cut into equal cells: the tiles of a map, or the letters of a font.

use super::affine::Affine;
use super::{Canvas, Colour, Ink, Picture, Rect};

/// The sampler's limit, in texels.
const LARGEST_MAP: f64 = (1u32 << 30) as f64;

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
        // The tile of the last texel: its top left on the map, and on the sheet.
        let (mut left, mut top, mut on_sheet) = (u32::MAX / 2, u32::MAX / 2, None);
        self.sample(whole, Affine::scaling((scale, scale), corner), ink, |x, y| {
            if x.wrapping_sub(left) >= sheet.width || y.wrapping_sub(top) >= sheet.height {
                let (column, row) = (x / sheet.width, y / sheet.height);
                (left, top) = (column * sheet.width, row * sheet.height);
                on_sheet = tile_at(column, row).map(|tile| sheet.corner(tile));
            }
            match on_sheet {
                Some((from_x, from_y)) => sheet.picture.texel(from_x + x - left, from_y + y - top),
                None => Colour::CLEAR,
            }
        });
    }
}
