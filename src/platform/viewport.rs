//! Where the canvas lies in the window.

use crate::canvas::{HEIGHT, Rect, WIDTH};

/// In the window's pixels.
pub struct Viewport {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    /// Pixels to each of the points that the mouse is measured in: 2 on most dense displays.
    density: f64,
}

impl Viewport {
    /// Centred, at the largest whole scale that fits. A window smaller than the canvas shrinks it.
    pub fn new(pixels: (u32, u32), points: (u32, u32)) -> Viewport {
        let fit = largest_scale(pixels);
        Viewport::scaled(if fit >= 1.0 { fit.floor() } else { fit }, pixels, points)
    }

    /// Centred, and as large as fits.
    pub fn filling(pixels: (u32, u32), points: (u32, u32)) -> Viewport {
        Viewport::scaled(largest_scale(pixels), pixels, points)
    }

    fn scaled(scale: f64, pixels: (u32, u32), points: (u32, u32)) -> Viewport {
        let (across, down) = (f64::from(pixels.0), f64::from(pixels.1));
        let [width, height] =
            [WIDTH, HEIGHT].map(|side| (f64::from(side) * scale).round().max(1.0));
        Viewport {
            x: ((across - width) / 2.0) as i32,
            y: ((down - height) / 2.0) as i32,
            width: width as u32,
            height: height as u32,
            density: across / f64::from(points.0.max(1)),
        }
    }

    /// The window's pixels that show a part of the canvas.
    pub(super) fn place_of(&self, area: Rect) -> sdl2::rect::Rect {
        let across = |x: f64| (x * f64::from(self.width) / f64::from(WIDTH)).round() as i32;
        let down = |y: f64| (y * f64::from(self.height) / f64::from(HEIGHT)).round() as i32;
        let (left, top) = (across(area.x), down(area.y));
        let (width, height) = (across(area.x + area.w) - left, down(area.y + area.h) - top);
        sdl2::rect::Rect::new(self.x + left, self.y + top, width as u32, height as u32)
    }

    /// The canvas pixel under the mouse.
    pub fn locate(&self, x: i32, y: i32) -> (f64, f64) {
        let along = |point: i32, start: i32, length: u32, side: i32| {
            ((f64::from(point) * self.density - f64::from(start)) * f64::from(side)
                / f64::from(length))
            .floor()
        };
        (along(x, self.x, self.width, WIDTH), along(y, self.y, self.height, HEIGHT))
    }
}

fn largest_scale((across, down): (u32, u32)) -> f64 {
    (f64::from(across) / f64::from(WIDTH)).min(f64::from(down) / f64::from(HEIGHT))
}
