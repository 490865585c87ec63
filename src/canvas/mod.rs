//! The 640×360 picture that games and the shell draw on.
//!
//! Any number is a valid coordinate: every shape is cut to the clip before a pixel is visited, so
//! the cost of a call never depends on how far off the canvas it reaches.

mod colour;
mod font;
mod picture;
mod shapes;
mod shift;
mod text;

pub use colour::Colour;
pub use font::Face;
#[cfg(target_os = "emscripten")]
pub(crate) use font::WIDE_FONT;
pub use picture::{Picture, Sprite};
pub use text::{Align, TextStyle};

use std::ops::Range;

pub const WIDTH: i32 = 640;
pub const HEIGHT: i32 = 360;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

impl Rect {
    pub const fn new(x: f64, y: f64, w: f64, h: f64) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn contains(self, (x, y): (f64, f64)) -> bool {
        (self.x..self.x + self.w).contains(&x) && (self.y..self.y + self.h).contains(&y)
    }

    /// One of the rows of this `height` from the top down.
    pub fn row(self, index: usize, height: f64) -> Rect {
        Rect { y: self.y + index as f64 * height, h: height, ..self }
    }

    pub fn inset(self, by: f64) -> Rect {
        Rect::new(self.x + by, self.y + by, self.w - 2.0 * by, self.h - 2.0 * by)
    }
}

/// The offset, scale and clip in force.
#[derive(Clone, Debug)]
pub struct View {
    offset: (f64, f64),
    scale: (f64, f64),
    columns: Range<i32>,
    rows: Range<i32>,
}

impl Default for View {
    fn default() -> View {
        View { offset: (0.0, 0.0), scale: (1.0, 1.0), columns: 0..WIDTH, rows: 0..HEIGHT }
    }
}

impl View {
    pub fn translate(&mut self, x: f64, y: f64) {
        self.offset = self.project(x, y);
    }

    pub fn scale(&mut self, x: f64, y: f64) {
        self.scale = (self.scale.0 * x, self.scale.1 * y);
    }

    /// Narrows the clip.
    pub fn clip(&mut self, rect: Rect) {
        (self.columns, self.rows) = self.pixels_of(rect);
    }

    fn project(&self, x: f64, y: f64) -> (f64, f64) {
        (x * self.scale.0 + self.offset.0, y * self.scale.1 + self.offset.1)
    }

    #[inline]
    fn pixels_of(&self, rect: Rect) -> (Range<i32>, Range<i32>) {
        let (left, top) = self.project(rect.x, rect.y);
        let (right, bottom) = self.project(rect.x + rect.w, rect.y + rect.h);
        (covered(left, right, &self.columns), covered(top, bottom, &self.rows))
    }
}

/// The pixels within `clip` whose centres lie between two edges.
fn covered(a: f64, b: f64, clip: &Range<i32>) -> Range<i32> {
    if a.is_nan() || b.is_nan() {
        return 0..0;
    }
    let pixel = |edge: f64| ((edge + 0.5) as i32).clamp(clip.start, clip.end);
    pixel(a.min(b))..pixel(a.max(b))
}

#[derive(Clone)]
pub struct Canvas {
    /// 0xRRGGBB, row by row from the top.
    pixels: Vec<u32>,
    pub view: View,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas { pixels: vec![0; (WIDTH * HEIGHT) as usize], view: View::default() }
    }
}

impl Canvas {
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Black, with no offset, scale or clip.
    pub fn reset(&mut self) {
        self.pixels.fill(0);
        self.view = View::default();
    }

    /// Paints all of the clip.
    pub fn clear(&mut self, colour: Colour) {
        for y in self.view.rows.clone() {
            self.span(y, self.view.columns.clone(), colour);
        }
    }

    fn span(&mut self, y: i32, columns: Range<i32>, colour: Colour) {
        let row = (y * WIDTH) as usize;
        let pixels = &mut self.pixels[row + columns.start as usize..row + columns.end as usize];
        if colour.alpha == u8::MAX {
            pixels.fill(colour.rgb);
        } else {
            pixels.iter_mut().for_each(|pixel| *pixel = colour.over(*pixel));
        }
    }

    pub fn copy_from(&mut self, other: &Canvas) {
        self.pixels.copy_from_slice(&other.pixels);
    }

    /// Lays `other` over this, from clear at 0 to solid at 1.
    pub fn blend(&mut self, other: &Canvas, opacity: f64) {
        let veil = Colour::WHITE.faded(opacity);
        for (pixel, &rgb) in self.pixels.iter_mut().zip(&other.pixels) {
            *pixel = Colour { rgb, ..veil }.over(*pixel);
        }
    }

    /// Draws the middle of `other` at half size, as much of it as fills `rect`.
    pub fn miniature(&mut self, other: &Canvas, rect: Rect) {
        let (columns, rows) = self.view.pixels_of(rect);
        let (middle_x, middle_y) = self.view.project(rect.x + rect.w / 2.0, rect.y + rect.h / 2.0);
        for y in rows {
            let from_y = (HEIGHT / 2 + 2 * (y - middle_y as i32)).clamp(0, HEIGHT - 2);
            for x in columns.clone() {
                let from_x = (WIDTH / 2 + 2 * (x - middle_x as i32)).clamp(0, WIDTH - 2);
                let four = [0, 1, WIDTH, WIDTH + 1].map(|step| from_y * WIDTH + from_x + step);
                let quarters = four.map(|index| other.pixels[index as usize] >> 2 & 0x3f3f3f);
                self.pixels[(y * WIDTH + x) as usize] = quarters.iter().sum();
            }
        }
    }
}
