//! Laying out and drawing text.

use super::font::{BASELINE, ROWS, is_wide};
use super::{Canvas, Colour, Face, Rect};
use std::borrow::Cow;

/// Chinese and Japanese may break anywhere, except just after one of the first or just before one of the second.
const OPENING: &str = "（［｛〈《「『【〔〖“‘([{";
const CLOSING: &str =
    "）］｝〉》」』】〕〗”’)]}，。、：；！？％…·ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?%";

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

    fn ruler(&self) -> Ruler<impl Fn(char) -> f64> {
        Ruler { advance: |c| self.face.advance(c), style: *self }
    }

    /// The width and the height.
    pub fn measure(&self, text: &str) -> (f64, f64) {
        self.ruler().measure(text, self.face.height_and_ascent(text).0)
    }

    /// As much of one line as fits in `width`, with dots where it was cut.
    pub fn cut<'a>(&self, line: &'a str, width: f64) -> Cow<'a, str> {
        const DOTS: &str = "...";
        let ruler = self.ruler();
        match ruler.end_of_line(line, width).and_then(|_| ruler.overflow(line, DOTS, width)) {
            Some(end) => format!("{}{DOTS}", &line[..end]).into(),
            None => line.into(),
        }
    }

    pub fn lines<'a>(&self, text: &'a str) -> Vec<&'a str> {
        self.ruler().lines(text)
    }
}

/// Breaks and aligns lines, in any font.
pub(super) struct Ruler<Advance> {
    /// How far each character moves the pen, at size 1.
    pub advance: Advance,
    pub style: TextStyle,
}

impl<Advance: Fn(char) -> f64> Ruler<Advance> {
    pub fn measure(&self, text: &str, line_height: f64) -> (f64, f64) {
        let lines = self.lines(text);
        let width = lines.iter().map(|line| self.width_of(line)).fold(0.0, f64::max);
        (width, lines.len() as f64 * line_height * self.style.size)
    }

    fn width_of(&self, line: &str) -> f64 {
        line.chars().fold(0.0, |width, c| width + (self.advance)(c)) * self.style.size
    }

    /// Where a line starts that is aligned to `x`.
    pub fn left_of(&self, line: &str, x: f64) -> f64 {
        match self.style.align {
            Align::Left => x,
            Align::Centre => x - (self.width_of(line) / 2.0).floor(),
            Align::Right => x - self.width_of(line),
        }
    }

    /// Where the first character starts that does not fit in `width`, with `ending` after it.
    fn overflow(&self, line: &str, ending: &str, width: f64) -> Option<usize> {
        let mut taken: f64 = ending.chars().map(&self.advance).sum();
        line.find(|c| {
            taken += (self.advance)(c);
            taken * self.style.size > width
        })
    }

    /// Like `overflow`, but one character always fits.
    fn end_of_line(&self, line: &str, width: f64) -> Option<usize> {
        let first = line.chars().next()?.len_utf8();
        Some(self.overflow(line, "", width)?.max(first)).filter(|&end| end < line.len())
    }

    pub fn lines<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.split('\n') {
            while let Some(end) = self.style.wrap.and_then(|width| self.end_of_line(rest, width)) {
                let gap = (1..=end).rev().find(|&at| can_break(rest, at));
                let (line, after) = rest.split_at(gap.unwrap_or(end));
                lines.push(line.trim_end());
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }
}

fn can_break(line: &str, at: usize) -> bool {
    let Some((before, after)) = line.split_at_checked(at) else { return false };
    // Korean has spaces between its words.
    let is_unspaced = |c| is_wide(c) && !('가'..='힣').contains(&c);
    let is_between_words = before.ends_with(is_unspaced) || after.starts_with(is_unspaced);
    let is_joined =
        before.ends_with(|c| OPENING.contains(c)) || after.starts_with(|c| CLOSING.contains(c));
    after.starts_with(' ') || (is_between_words && !is_joined)
}

impl Canvas {
    /// `y` is the top of the first line.
    pub fn text(&mut self, text: &str, x: f64, y: f64, colour: Colour, style: TextStyle) {
        let TextStyle { face, size, .. } = style;
        let (height, ascent) = face.height_and_ascent(text);
        for (line, row) in style.lines(text).into_iter().zip(0..) {
            let left = style.ruler().left_of(line, x);
            let feet = y + (f64::from(row) * height + ascent) * size;
            let mut pen = 0.0;
            for c in line.chars() {
                self.glyph(c, left + pen * size, feet - BASELINE as f64 * size, colour, style);
                pen += face.advance(c);
            }
        }
    }

    pub(super) fn glyph(&mut self, c: char, x: f64, y: f64, colour: Colour, style: TextStyle) {
        let size = style.size;
        let cell = Rect::new(x, y, style.face.advance(c) * size, ROWS as f64 * size);
        let (columns, rows) = self.view.pixels_of(cell);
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
