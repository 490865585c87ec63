//! From a script's coordinates to pixels.

use super::affine::{Affine, Point};
use super::{HEIGHT, Rect, WIDTH};
use std::ops::Range;

/// The offset, scale, turn and clip in force.
#[derive(Clone, Debug)]
pub struct View {
    offset: Point,
    pub(super) scale: Point,
    /// All that came before the last `rotate`, and that turn. It applies after the offset and scale,
    /// so a view that was never turned keeps its simple sums and its upright shapes.
    turn: Option<Affine>,
    pub(super) columns: Range<i32>,
    pub(super) rows: Range<i32>,
}

impl Default for View {
    fn default() -> View {
        let (columns, rows) = (0..WIDTH, 0..HEIGHT);
        View { offset: (0.0, 0.0), scale: (1.0, 1.0), turn: None, columns, rows }
    }
}

impl View {
    pub fn translate(&mut self, x: f64, y: f64) {
        self.offset = self.place(x, y);
    }

    pub fn scale(&mut self, x: f64, y: f64) {
        self.scale = (self.scale.0 * x, self.scale.1 * y);
    }

    /// Turns clockwise about 0, 0.
    pub(crate) fn rotate(&mut self, radians: f64) {
        if radians != 0.0 {
            self.turn = Some(self.to_pixels().after(Affine::turning(radians)));
            (self.offset, self.scale) = ((0.0, 0.0), (1.0, 1.0));
        }
    }

    /// Narrows the clip, which is always upright: a turned `rect` gives the box around it.
    pub fn clip(&mut self, rect: Rect) {
        (self.columns, self.rows) = self.pixels_of(rect);
    }

    #[inline]
    pub(super) fn is_turned(&self) -> bool {
        self.turn.is_some()
    }

    pub(super) fn to_pixels(&self) -> Affine {
        let upright = Affine::scaling(self.scale, self.offset);
        self.turn.map_or(upright, |turn| turn.after(upright))
    }

    fn place(&self, x: f64, y: f64) -> Point {
        (x * self.scale.0 + self.offset.0, y * self.scale.1 + self.offset.1)
    }

    pub(super) fn project(&self, x: f64, y: f64) -> Point {
        self.turn.map_or(self.place(x, y), |turn| turn.apply(self.place(x, y)))
    }

    /// The columns and rows of the clip that the upright box around `rect` covers.
    #[inline]
    pub(super) fn pixels_of(&self, rect: Rect) -> (Range<i32>, Range<i32>) {
        let ((left, top), (right, bottom)) = if self.is_turned() {
            self.to_pixels().bounds(rect)
        } else {
            (self.place(rect.x, rect.y), self.place(rect.x + rect.w, rect.y + rect.h))
        };
        (covered(left, right, &self.columns), covered(top, bottom, &self.rows))
    }
}

/// The pixels within `clip` whose centres lie between two edges.
pub(super) fn covered(a: f64, b: f64, clip: &Range<i32>) -> Range<i32> {
    if a.is_nan() || b.is_nan() {
        return 0..0;
    }
    let pixel = |edge: f64| ((edge + 0.5) as i32).clamp(clip.start, clip.end);
    pixel(a.min(b))..pixel(a.max(b))
}
