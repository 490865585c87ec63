//! Where the canvas lies in the window.

use crate::canvas::{HEIGHT, WIDTH};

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
        let (across, down) = (f64::from(pixels.0), f64::from(pixels.1));
        let fit = (across / f64::from(WIDTH)).min(down / f64::from(HEIGHT));
        let scale = if fit >= 1.0 { fit.floor() } else { fit };
        let [width, height] = [WIDTH, HEIGHT].map(|side| (f64::from(side) * scale).max(1.0));
        Viewport {
            x: ((across - width) / 2.0) as i32,
            y: ((down - height) / 2.0) as i32,
            width: width as u32,
            height: height as u32,
            density: across / f64::from(points.0.max(1)),
        }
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
