//! Rectangles, circles, lines and polygons. Each paints a pixel once, so alpha stays even.

use super::{Canvas, Colour, Rect, covered};

impl Canvas {
    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        let (columns, rows) = self.view.pixels_of(rect);
        for y in rows {
            self.span(y, columns.clone(), colour);
        }
    }

    /// An outline just inside `rect`.
    pub fn frame(&mut self, rect: Rect, colour: Colour, thickness: f64) {
        let (x, y) = (rect.x + rect.w.min(0.0), rect.y + rect.h.min(0.0));
        let (w, h, t) = (rect.w.abs(), rect.h.abs(), thickness.max(0.0));
        if 2.0 * t >= w.min(h) {
            return self.rect(rect, colour);
        }
        self.rect(Rect::new(x, y, w, t), colour);
        self.rect(Rect::new(x, y + h - t, w, t), colour);
        self.rect(Rect::new(x, y + t, t, h - 2.0 * t), colour);
        self.rect(Rect::new(x + w - t, y + t, t, h - 2.0 * t), colour);
    }

    pub fn circle(&mut self, centre: (f64, f64), radius: f64, colour: Colour) {
        self.ring(centre, radius, colour, radius);
    }

    /// An outline just inside the circle.
    pub fn ring(&mut self, centre: (f64, f64), radius: f64, colour: Colour, thickness: f64) {
        let (middle_x, middle_y) = self.view.project(centre.0, centre.1);
        let (scale_x, scale_y) = self.view.scale;
        let reach = radius.max(0.0) * scale_y;
        for y in covered(middle_y - reach, middle_y + reach, &self.view.rows) {
            let rise = (f64::from(y) + 0.5 - middle_y) / scale_y;
            let chord = |radius: f64| {
                let half = (radius.max(0.0).powi(2) - rise.powi(2)).max(0.0).sqrt() * scale_x;
                covered(middle_x - half, middle_x + half, &self.view.columns)
            };
            let (outer, hole) = (chord(radius), chord(radius - thickness.max(0.0)));
            if hole.is_empty() {
                self.span(y, outer, colour);
            } else {
                self.span(y, outer.start..hole.start, colour);
                self.span(y, hole.end..outer.end, colour);
            }
        }
    }

    /// From the pixel at `from` to the pixel at `to`, both included.
    pub fn line(&mut self, from: (f64, f64), to: (f64, f64), colour: Colour, thickness: f64) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = dx.abs().max(dy.abs());
        let (step_x, step_y) = if length > 0.0 { (dx / length, dy / length) } else { (1.0, 0.0) };
        // Thickness is measured along the minor axis, so a thin line has one pixel in each step.
        let half = thickness.max(0.0) / 2.0;
        let across = if dx.abs() >= dy.abs() { (0.0, half) } else { (half, 0.0) };
        let corner = |(x, y): (f64, f64), end: f64, side: f64| {
            (x + 0.5 + end * step_x + side * across.0, y + 0.5 + end * step_y + side * across.1)
        };
        let corners = [(from, -0.5, 1.0), (from, -0.5, -1.0), (to, 0.5, -1.0), (to, 0.5, 1.0)];
        self.polygon(&corners.map(|(point, end, side)| corner(point, end, side)), colour);
    }

    /// Filled by the even-odd rule.
    pub fn polygon(&mut self, corners: &[(f64, f64)], colour: Colour) {
        let corners: Vec<_> = corners.iter().map(|&(x, y)| self.view.project(x, y)).collect();
        let top = corners.iter().map(|corner| corner.1).fold(f64::INFINITY, f64::min);
        let bottom = corners.iter().map(|corner| corner.1).fold(f64::NEG_INFINITY, f64::max);
        let mut crossings = Vec::new();
        for y in covered(top, bottom, &self.view.rows) {
            let level = f64::from(y) + 0.5;
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossed = edges.filter(|(a, b)| (a.1 < level) != (b.1 < level));
            crossings.clear();
            crossings.extend(crossed.map(|(a, b)| a.0 + (level - a.1) / (b.1 - a.1) * (b.0 - a.0)));
            crossings.sort_by(f64::total_cmp);
            for pair in crossings.chunks_exact(2) {
                self.span(y, covered(pair[0], pair[1], &self.view.columns), colour);
            }
        }
    }
}
