//! The 640×360 picture that games and the shell draw on.
//!
//! Any number is a valid coordinate: every shape is cut to the clip before a pixel is visited, so
//! the cost of a call never depends on how far off the canvas it reaches.

mod affine;
mod colour;
mod font;
mod ink;
mod picture;
mod picture_font;
mod sampling;
mod shapes;
mod sheet;
mod text;
mod thumbnail;
mod view;

pub use colour::Colour;
pub use font::Face;
#[cfg(target_os = "emscripten")]
pub(crate) use font::WIDE_FONT;
pub(crate) use ink::Ink;
pub(crate) use picture::Pose;
pub use picture::{Picture, Sprite};
pub(crate) use picture_font::PictureFont;
pub(crate) use sheet::Sheet;
pub use text::{Align, TextStyle};
pub(crate) use thumbnail::Thumbnail;
pub use view::View;

use std::ops::Range;
use view::covered;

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

    fn corners(self) -> [(f64, f64); 4] {
        let (right, bottom) = (self.x + self.w, self.y + self.h);
        [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]
    }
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

    /// Black, with no offset, scale, turn or clip.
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

    /// Draws all of `other` to fill `rect`, which is no smaller than half of it.
    pub(crate) fn shrunk(&mut self, other: &Canvas, rect: Rect) {
        let (columns, rows) = self.view.pixels_of(rect);
        // Each pixel is the mean of four of the original's, spread evenly over it.
        let sources = |pixel: i32, start: f64, length: f64, side: i32| {
            [0.25, 0.75].map(|part| {
                let along = (f64::from(pixel) - start + part) / length;
                ((along * f64::from(side)) as i32).clamp(0, side - 1) as usize
            })
        };
        let across = Vec::from_iter(columns.clone().map(|x| sources(x, rect.x, rect.w, WIDTH)));
        for y in rows {
            let [upper, lower] =
                sources(y, rect.y, rect.h, HEIGHT).map(|row| &other.pixels[row * WIDTH as usize..]);
            let row = &mut self.pixels[(y * WIDTH + columns.start) as usize..];
            for (pixel, &[left, right]) in row.iter_mut().zip(&across) {
                let four = [upper[left], upper[right], lower[left], lower[right]];
                let mean =
                    |mask: u32| four.iter().map(|pixel| pixel & mask).sum::<u32>() >> 2 & mask;
                *pixel = mean(0xff00ff) | mean(0x00ff00);
            }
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
