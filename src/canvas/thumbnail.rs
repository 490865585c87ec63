//! A canvas at a tenth of its size.

use super::{Canvas, Colour, HEIGHT, Rect, WIDTH};

const SHRINK: usize = 10;
const COLUMNS: usize = WIDTH as usize / SHRINK;
const ROWS: usize = HEIGHT as usize / SHRINK;
const FADE_WIDTH: f64 = 24.0;
const FAINT: f64 = 0.2;

pub(crate) struct Thumbnail(Vec<u32>);

impl Thumbnail {
    pub fn of(canvas: &Canvas) -> Thumbnail {
        let mean = |index: usize| {
            let corner = (index / COLUMNS * WIDTH as usize + index % COLUMNS) * SHRINK;
            // Sixteen pixels from all over the square stand for its hundred.
            let (mut red_and_blue, mut green) = (0, 0);
            for y in [1, 3, 6, 8] {
                for x in [1, 3, 6, 8] {
                    let pixel = canvas.pixels[corner + y * WIDTH as usize + x];
                    red_and_blue += pixel & 0xff00ff;
                    green += pixel & 0x00ff00;
                }
            }
            red_and_blue >> 4 & 0xff00ff | green >> 4 & 0x00ff00
        };
        Thumbnail((0..COLUMNS * ROWS).map(mean).collect())
    }

    /// At the right of `area`, with as much of its middle as fits. It fades out towards the left,
    /// and is faint as far as `words_end`, so that words can stand on it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, words_end: f64) {
        let (columns, rows) = canvas.view.pixels_of(area);
        let hidden_rows = ROWS.saturating_sub(rows.len()) / 2;
        for (y, row) in rows.zip(self.0.chunks(COLUMNS).skip(hidden_rows)) {
            for (x, (column, &rgb)) in columns.clone().rev().zip(row.iter().enumerate().rev()) {
                let clear_of_words = FAINT + (f64::from(x) - words_end).max(0.0) / FADE_WIDTH;
                let colour =
                    Colour::opaque(rgb).faded(clear_of_words.min(column as f64 / FADE_WIDTH));
                canvas.span(y, x..x + 1, colour);
            }
        }
    }
}
