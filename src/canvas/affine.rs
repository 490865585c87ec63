//! Moving, scaling and turning, as one map of the plane.

use super::Rect;

pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug)]
pub struct Affine {
    /// What one step to the right becomes, and one step down.
    pub across: Point,
    pub down: Point,
    /// Where 0, 0 goes.
    pub origin: Point,
}

impl Affine {
    pub fn scaling(scale: Point, origin: Point) -> Affine {
        Affine { across: (scale.0, 0.0), down: (0.0, scale.1), origin }
    }

    /// Clockwise, since y runs down the canvas.
    pub fn turning(radians: f64) -> Affine {
        // No number is exactly a right angle, and what is left over could tip an edge across a pixel.
        let tidy = |part: f64| if part.abs() < 1e-12 { 0.0 } else { part };
        let (sin, cos) = libm::sincos(radians);
        let (sin, cos) = (tidy(sin), tidy(cos));
        Affine { across: (cos, sin), down: (-sin, cos), origin: (0.0, 0.0) }
    }

    fn stretch(&self, (x, y): Point) -> Point {
        (x * self.across.0 + y * self.down.0, x * self.across.1 + y * self.down.1)
    }

    pub fn apply(&self, point: Point) -> Point {
        let (x, y) = self.stretch(point);
        (x + self.origin.0, y + self.origin.1)
    }

    /// The map that applies `inner`, and then this.
    pub fn after(&self, inner: Affine) -> Affine {
        Affine {
            across: self.stretch(inner.across),
            down: self.stretch(inner.down),
            origin: self.apply(inner.origin),
        }
    }

    /// How many times larger an area becomes. It is negative for a mirror image.
    pub fn determinant(&self) -> f64 {
        self.across.0 * self.down.1 - self.across.1 * self.down.0
    }

    /// The way back, unless the map flattens the plane or has no finite size.
    pub fn inverse(&self) -> Option<Affine> {
        let share = 1.0 / self.determinant();
        let across = (self.down.1 * share, -self.across.1 * share);
        let down = (-self.down.0 * share, self.across.0 * share);
        let (x, y) = Affine { across, down, origin: (0.0, 0.0) }.stretch(self.origin);
        (x.is_finite() && y.is_finite()).then_some(Affine { across, down, origin: (-x, -y) })
    }

    /// The top left and bottom right of the upright box around what `rect` becomes.
    pub fn bounds(&self, rect: Rect) -> (Point, Point) {
        let corners = rect.corners().map(|corner| self.apply(corner));
        let (mut least, mut most) = (corners[0], corners[0]);
        for (x, y) in corners {
            least = (least.0.min(x), least.1.min(y));
            most = (most.0.max(x), most.1.max(y));
        }
        (least, most)
    }
}
