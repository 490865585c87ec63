//! Laying out and drawing text.

use super::font::BASELINE;
use super::{Canvas, Colour, Face, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub face: Face,
    /// Pixels to each of the face's.
    pub size: f64,
    /// Which part of each line stands at `x`.
    pub align: Align,
    /// Lines longer than this break, between words where they can.
    pub wrap: Option<f64>,
}

impl TextStyle {
    pub const TEXT: TextStyle =
        TextStyle { face: Face::Text, size: 1.0, align: Align::Left, wrap: None };

    pub const fn title(size: f64) -> TextStyle {
        TextStyle { face: Face::Title, size, ..TextStyle::TEXT }
    }

    pub const fn aligned(self, align: Align) -> TextStyle {
        TextStyle { align, ..self }
    }

    pub const fn wrapped(self, width: f64) -> TextStyle {
        TextStyle { wrap: Some(width), ..self }
    }

    /// The width and the height.
    pub fn measure(&self, text: &str) -> (f64, f64) {
        let lines = self.lines(text);
        let width = lines.iter().map(|line| self.width_of(line)).fold(0.0, f64::max);
        (width, lines.len() as f64 * self.face.line_height() * self.size)
    }

    fn width_of(&self, line: &str) -> f64 {
        line.chars().count() as f64 * self.face.advance() * self.size
    }

    /// How many characters fit in `width`.
    pub fn columns_in(&self, width: f64) -> usize {
        ((width / (self.face.advance() * self.size)) as usize).max(1)
    }

    pub fn lines<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let columns = self.wrap.map_or(usize::MAX, |width| self.columns_in(width));
        let mut lines = Vec::new();
        for mut rest in text.split('\n') {
            while let Some((overflow, c)) = rest.char_indices().nth(columns) {
                let space = rest[..overflow + c.len_utf8()].rfind(' ').filter(|&at| at > 0);
                let (line, after) = rest.split_at(space.unwrap_or(overflow));
                lines.push(line.trim_end());
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }
}

impl Canvas {
    /// `y` is the top of the first line.
    pub fn text(&mut self, text: &str, x: f64, y: f64, colour: Colour, style: TextStyle) {
        let TextStyle { face, size, .. } = style;
        for (line, row) in style.lines(text).into_iter().zip(0..) {
            let left = match style.align {
                Align::Left => x,
                Align::Centre => x - (style.width_of(line) / 2.0).floor(),
                Align::Right => x - style.width_of(line),
            };
            let feet = y + (f64::from(row) * face.line_height() + face.ascent()) * size;
            for (c, column) in line.chars().zip(0..) {
                let x = left + f64::from(column) * face.advance() * size;
                self.glyph(c, x, feet - BASELINE as f64 * size, colour, style);
            }
        }
    }

    fn glyph(&mut self, c: char, x: f64, y: f64, colour: Colour, style: TextStyle) {
        let size = style.size;
        let (columns, rows) = self.view.pixels_of(Rect::new(x, y, 8.0 * size, 16.0 * size));
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        for (mut bits, row) in style.face.glyph(c).0.into_iter().map(u32::from).zip(0..) {
            while bits != 0 {
                let start = bits.trailing_zeros();
                let length = (bits >> start).trailing_ones();
                bits &= u32::MAX << (start + length);
                let (left, top) = (x + f64::from(start) * size, y + f64::from(row) * size);
                self.rect(Rect::new(left, top, f64::from(length) * size, size), colour);
            }
        }
    }
}
