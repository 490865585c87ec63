//! Rectangles, circles, lines and polygons. Each paints a pixel once, so alpha stays even.

use super::affine::Point;
use super::{Canvas, Colour, Rect, covered};
use std::ops::Range;

impl Canvas {
    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        if self.view.is_turned() {
            return self.polygon(&rect.corners(), colour);
        }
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
        if self.view.is_turned() {
            return self.turned_ring(centre, radius, colour, thickness);
        }
        let (middle_x, middle_y) = self.view.project(centre.0, centre.1);
        let (scale_x, scale_y) = self.view.scale;
        let reach = radius.max(0.0) * scale_y;
        for y in covered(middle_y - reach, middle_y + reach, &self.view.rows) {
            let rise = (f64::from(y) + 0.5 - middle_y) / scale_y;
            let chord = |radius: f64| {
                let half = (radius.max(0.0).powi(2) - rise.powi(2)).max(0.0).sqrt() * scale_x;
                covered(middle_x - half, middle_x + half, &self.view.columns)
            };
            self.span_with_hole(y, chord(radius), chord(radius - thickness.max(0.0)), colour);
        }
    }

    /// A scale that differs between the axes makes it a slanted ellipse.
    fn turned_ring(&mut self, centre: Point, radius: f64, colour: Colour, thickness: f64) {
        let map = self.view.to_pixels();
        let (middle_x, middle_y) = map.apply(centre);
        // For a radius of 1: half its height squared, and how far its rows lean for each one down.
        let tallness = map.across.1.powi(2) + map.down.1.powi(2);
        let slant = (map.across.0 * map.across.1 + map.down.0 * map.down.1) / tallness;
        let reach = radius.max(0.0) * tallness.sqrt();
        for y in covered(middle_y - reach, middle_y + reach, &self.view.rows) {
            let rise = f64::from(y) + 0.5 - middle_y;
            let chord = |radius: f64| {
                let spread = (radius.max(0.0).powi(2) * tallness - rise.powi(2)).max(0.0).sqrt();
                let (x, half) = (middle_x + slant * rise, spread * map.determinant() / tallness);
                covered(x - half, x + half, &self.view.columns)
            };
            self.span_with_hole(y, chord(radius), chord(radius - thickness.max(0.0)), colour);
        }
    }

    fn span_with_hole(&mut self, y: i32, outer: Range<i32>, hole: Range<i32>, colour: Colour) {
        if hole.is_empty() {
            self.span(y, outer, colour);
        } else {
            self.span(y, outer.start..hole.start, colour);
            self.span(y, hole.end..outer.end, colour);
        }
    }

    /// From the pixel at `from` to the pixel at `to`, both included.
    pub fn line(&mut self, from: (f64, f64), to: (f64, f64), colour: Colour, thickness: f64) {
        if !self.view.is_turned() {
            return self.polygon(&outline_of_line(from, to, thickness), colour);
        }
        // Only the ends are turned: a thin line's outline, turned, would fall between the pixels.
        let map = self.view.to_pixels();
        let [from, to] = [from, to].map(|(x, y)| {
            let (x, y) = map.apply((x + 0.5, y + 0.5));
            (x - 0.5, y - 0.5)
        });
        self.fill(&outline_of_line(from, to, thickness * map.determinant().abs().sqrt()), colour);
    }

    /// Filled by the even-odd rule.
    pub fn polygon(&mut self, corners: &[(f64, f64)], colour: Colour) {
        let corners: Vec<_> = corners.iter().map(|&(x, y)| self.view.project(x, y)).collect();
        self.fill(&corners, colour);
    }

    /// A polygon whose corners are in pixels.
    fn fill(&mut self, corners: &[Point], colour: Colour) {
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

fn outline_of_line(from: Point, to: Point, thickness: f64) -> [Point; 4] {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = dx.abs().max(dy.abs());
    let (step_x, step_y) = if length > 0.0 { (dx / length, dy / length) } else { (1.0, 0.0) };
    // Thickness is measured along the minor axis, so a thin line has one pixel in each step.
    let half = thickness.max(0.0) / 2.0;
    let across = if dx.abs() >= dy.abs() { (0.0, half) } else { (half, 0.0) };
    let corner = |(x, y): Point, end: f64, side: f64| {
        (x + 0.5 + end * step_x + side * across.0, y + 0.5 + end * step_y + side * across.1)
    };
    [corner(from, -0.5, 1.0), corner(from, -0.5, -1.0), corner(to, 0.5, -1.0), corner(to, 0.5, 1.0)]
}
