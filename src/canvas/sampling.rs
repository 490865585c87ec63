//! Painting a picture at any angle and size.
//!
//! Each pixel of the canvas is traced back to the picture's *texel* beneath it. So there are no gaps,
//! and the cost depends only on how much of the canvas is covered.

use super::affine::Affine;
use super::{Canvas, Ink, Picture, Rect, WIDTH, covered};
use std::ops::Range;

/// A pixel is traced from just short of its centre, so that a tie goes the same way as for a rectangle.
const CENTRE: f64 = 0.5 - 1e-6;
/// Positions in the picture are stepped in whole numbers, with this many bits of fraction.
const FRACTION: u32 = 32;

/// The way that a row of pixels takes through a picture, along one of that picture's directions.
#[derive(Clone, Copy)]
struct Course {
    position: i64,
    /// For each pixel to the right.
    step: i64,
}

impl Course {
    fn texel(self) -> i64 {
        self.position >> FRACTION
    }

    fn after(self, pixels: usize) -> Course {
        let way = self.step.saturating_mul(pixels as i64);
        Course { position: self.position.saturating_add(way), ..self }
    }

    /// How many pixels, from this one on, are over these texels.
    fn pixels_over(self, texels: &Range<i64>) -> usize {
        if !texels.contains(&self.texel()) {
            return 0;
        }
        let edge =
            if self.step < 0 { texels.start << FRACTION } else { (texels.end << FRACTION) - 1 };
        let steps = (edge - self.position).checked_div(self.step);
        steps.map_or(usize::MAX, |steps| steps.min(WIDTH.into()) as usize + 1)
    }
}

/// The same, both across and down.
#[derive(Clone, Copy)]
pub(super) struct Path {
    across: Course,
    down: Course,
}

impl Path {
    pub fn texel(self) -> (u32, u32) {
        (self.across.texel() as u32, self.down.texel() as u32)
    }

    pub fn after(self, pixels: usize) -> Path {
        Path { across: self.across.after(pixels), down: self.down.after(pixels) }
    }

    pub fn pixels_over(self, columns: &Range<i64>, rows: &Range<i64>) -> usize {
        self.across.pixels_over(columns).min(self.down.pixels_over(rows))
    }

    /// The same path, this many texels away.
    pub fn moved(mut self, right: i64, down: i64) -> Path {
        self.across.position += right << FRACTION;
        self.down.position += down << FRACTION;
        self
    }

    /// It must be over the picture for all of these pixels.
    pub fn paint(mut self, pixels: &mut [u32], picture: &Picture, ink: &Ink) {
        let mut next_colour = || {
            let (x, y) = self.texel();
            self.across.position = self.across.position.wrapping_add(self.across.step);
            self.down.position = self.down.position.wrapping_add(self.down.step);
            picture.texel(x, y)
        };
        if ink.is_plain() {
            for pixel in pixels {
                next_colour().paint(pixel);
            }
        } else {
            let mut inked = ink.remembering();
            for pixel in pixels {
                inked(next_colour()).paint(pixel);
            }
        }
    }
}

/// One of the two directions of the part that is drawn.
struct Axis {
    extent: Range<f64>,
    texels: Range<i64>,
    /// Texels for each pixel to the right.
    step: f64,
}

impl Axis {
    fn new(from: f64, length: f64, step: f64) -> Axis {
        let to = from + length;
        Axis { extent: from..to, texels: from as i64..to.ceil() as i64, step }
    }

    /// Those of the columns that are over the part, in a row whose column 0 is at `start`.
    fn narrow(&self, columns: Range<i32>, start: f64) -> Range<i32> {
        if self.step == 0.0 {
            return if self.extent.contains(&start) { columns } else { 0..0 };
        }
        let edge = |texel: f64| (texel - start) / self.step + 0.5;
        covered(edge(self.extent.start), edge(self.extent.end), &columns)
    }

    fn course(&self, start: f64, column: i32) -> Course {
        let fixed = |texels: f64| (texels * (1u64 << FRACTION) as f64) as i64;
        // Rounding may put the first pixel just outside.
        let position = fixed(start + f64::from(column) * self.step)
            .max(self.texels.start << FRACTION)
            .min((self.texels.end << FRACTION) - 1);
        Course { position, step: fixed(self.step) }
    }
}

impl Canvas {
    /// Paints the `source` part of a picture, which `placing` takes to the view's coordinates.
    pub(super) fn sample(&mut self, picture: &Picture, source: Rect, placing: Affine, ink: &Ink) {
        self.trace(source, placing, |pixels, path| path.paint(pixels, picture, ink));
    }

    /// Gives `visit` each row of the pixels that `source` covers, with their path through it. It must
    /// lie between 0 and 2^30 each way.
    pub(super) fn trace(
        &mut self,
        source: Rect,
        placing: Affine,
        mut visit: impl FnMut(&mut [u32], Path),
    ) {
        let to_pixels = self.view.to_pixels().after(placing);
        let Some(back) = to_pixels.inverse().filter(|_| source.w > 0.0 && source.h > 0.0) else {
            return;
        };
        let across = Axis::new(source.x, source.w, back.across.0);
        let down = Axis::new(source.y, source.h, back.across.1);
        let ((_, top), (_, bottom)) = to_pixels.bounds(source);
        for row in covered(top, bottom, &self.view.rows) {
            let (x, y) = back.apply((CENTRE, f64::from(row) + CENTRE));
            let columns = down.narrow(across.narrow(self.view.columns.clone(), x), y);
            let path = Path {
                across: across.course(x, columns.start),
                down: down.course(y, columns.start),
            };
            let count = columns.len().min(path.pixels_over(&across.texels, &down.texels));
            visit(&mut self.pixels[(row * WIDTH + columns.start) as usize..][..count], path);
        }
    }
}
