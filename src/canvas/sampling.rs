//! Painting a picture at any angle and size.
//!
//! Each pixel of the canvas is traced back to the picture's *texel* beneath it. So there are no gaps,
//! and the cost depends only on how much of the canvas is covered.

use super::affine::Affine;
use super::{Canvas, Colour, Rect, WIDTH, covered};
use std::ops::Range;

/// A pixel is traced from just short of its centre, so that a tie goes the same way as for a rectangle.
const CENTRE: f64 = 0.5 - 1e-6;
/// Positions in the picture are stepped in whole numbers, with this many bits of fraction.
const FRACTION: u32 = 32;

/// What is done to a picture's colours.
#[derive(Clone, Debug)]
pub(crate) struct Ink {
    /// Multiplies each pixel, its alpha too.
    pub tint: Colour,
    /// Sorted by the 0xrrggbb that each replaces.
    swaps: Vec<(u32, Colour)>,
}

impl Ink {
    pub fn tinted(tint: Colour) -> Ink {
        Ink { tint, swaps: Vec::new() }
    }

    /// Each pair is a colour of the picture, and the one to draw in its place.
    pub fn swapping(self, pairs: impl IntoIterator<Item = (Colour, Colour)>) -> Ink {
        let mut swaps = Vec::from_iter(pairs.into_iter().map(|(from, to)| (from.rgb, to)));
        swaps.sort_by_key(|(from, to)| (*from, to.channels()));
        Ink { swaps, ..self }
    }

    fn is_plain(&self) -> bool {
        self.tint == Colour::WHITE && self.swaps.is_empty()
    }

    /// Applies it, and works only when the colour changes: pictures have long runs of one.
    pub(super) fn remembering(&self) -> impl FnMut(Colour) -> Colour {
        let (is_plain, mut last, mut inked) = (self.is_plain(), Colour::CLEAR, Colour::CLEAR);
        move |colour| {
            if is_plain {
                return colour;
            }
            if colour != last {
                (last, inked) = (colour, self.apply(colour));
            }
            inked
        }
    }

    fn apply(&self, colour: Colour) -> Colour {
        let swapped = match self.swaps.binary_search_by_key(&colour.rgb, |(from, _)| *from) {
            Ok(index) => self.swaps[index].1.tinted(Colour { rgb: 0xffffff, ..colour }),
            Err(_) => colour,
        };
        swapped.tinted(self.tint)
    }
}

/// One of the picture's two directions, as it is met along a row of the canvas.
struct Axis {
    from: f64,
    to: f64,
    /// Texels for each pixel to the right.
    step: f64,
    first_texel: i64,
    last_texel: i64,
}

impl Axis {
    fn new(from: f64, length: f64, step: f64) -> Axis {
        let (first_texel, last_texel) = (from as i64, (from + length).ceil() as i64 - 1);
        Axis { from, to: from + length, step, first_texel, last_texel }
    }

    /// Those of the columns that are over the picture, in a row whose column 0 is at `start`.
    fn narrow(&self, columns: Range<i32>, start: f64) -> Range<i32> {
        if self.step == 0.0 {
            return if (self.from..self.to).contains(&start) { columns } else { 0..0 };
        }
        let edge = |texel: f64| (texel - start) / self.step + 0.5;
        covered(edge(self.from), edge(self.to), &columns)
    }

    /// Rounding may carry a position just past an edge.
    #[inline]
    fn texel(&self, position: i64) -> u32 {
        (position >> FRACTION).max(self.first_texel).min(self.last_texel) as u32
    }
}

fn fixed(texels: f64) -> i64 {
    (texels * (1u64 << FRACTION) as f64) as i64
}

impl Canvas {
    /// Paints the `source` part of a picture, which lies within 0 to 2^31 each way. `placing` takes it
    /// to the view's coordinates, and `texel` gives its colours.
    pub(super) fn sample(
        &mut self,
        source: Rect,
        placing: Affine,
        ink: &Ink,
        mut texel: impl FnMut(u32, u32) -> Colour,
    ) {
        if ink.is_plain() {
            return self.sample_plain(source, placing, texel);
        }
        let mut inked = ink.remembering();
        self.sample_plain(source, placing, |x, y| inked(texel(x, y)));
    }

    fn sample_plain(
        &mut self,
        source: Rect,
        placing: Affine,
        mut texel: impl FnMut(u32, u32) -> Colour,
    ) {
        let to_pixels = self.view.to_pixels().after(placing);
        let Some(back) = to_pixels.inverse().filter(|_| source.w > 0.0 && source.h > 0.0) else {
            return;
        };
        let across = Axis::new(source.x, source.w, back.across.0);
        let down = Axis::new(source.y, source.h, back.across.1);
        let (step_x, step_y) = (fixed(across.step), fixed(down.step));
        let ((_, top), (_, bottom)) = to_pixels.bounds(source);
        for row in covered(top, bottom, &self.view.rows) {
            let start = back.apply((CENTRE, f64::from(row) + CENTRE));
            let columns = down.narrow(across.narrow(self.view.columns.clone(), start.0), start.1);
            let mut x = fixed(start.0 + f64::from(columns.start) * across.step);
            let mut y = fixed(start.1 + f64::from(columns.start) * down.step);
            let first = (row * WIDTH + columns.start) as usize;
            for pixel in &mut self.pixels[first..first + columns.len()] {
                texel(across.texel(x), down.texel(y)).paint(pixel);
                (x, y) = (x.wrapping_add(step_x), y.wrapping_add(step_y));
            }
        }
    }
}
