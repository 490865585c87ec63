//! A font whose letters are the cells of a picture.

use super::affine::Affine;
use super::font::BASELINE;
use super::text::Ruler;
use super::{Canvas, Colour, Face, Ink, Picture, Rect, Sheet, TextStyle};
use std::collections::HashMap;
use std::rc::Rc;

pub(crate) struct PictureFont {
    picture: Rc<Picture>,
    /// The part of the picture that each character has.
    letters: HashMap<char, Rect>,
    height: f64,
    /// Pixels between one letter and the next.
    spacing: f64,
    /// What a space takes, where the picture has none.
    space: f64,
}

impl PictureFont {
    /// `characters` names the cells in their order, and has no more than there are. In a proportional
    /// font each letter loses the empty columns at its sides.
    pub fn new(
        picture: Rc<Picture>,
        (width, height): (u32, u32),
        characters: &[char],
        is_proportional: bool,
        spacing: f64,
    ) -> PictureFont {
        let sheet = Sheet { picture: &picture, width, height };
        let blank = if is_proportional { (width / 3).max(1) } else { width };
        let mut letters = HashMap::new();
        for (&character, cell) in characters.iter().zip(0..) {
            let (x, y) = sheet.corner(cell);
            let is_kept = |&column: &u32| {
                !is_proportional || (y..y + height).any(|row| picture.texel(column, row).alpha > 0)
            };
            let first = (x..x + width).find(is_kept).unwrap_or(x);
            let last = (x..x + width).rfind(is_kept).unwrap_or(x + blank - 1);
            let part = Rect::new(first.into(), y.into(), (last + 1 - first).into(), height.into());
            letters.entry(character).or_insert(part);
        }
        PictureFont { picture, letters, height: height.into(), spacing, space: blank.into() }
    }

    pub fn footprint(&self) -> usize {
        self.letters.capacity() * size_of::<(char, Rect)>()
    }

    /// Many such fonts have only capitals, or only small letters.
    fn letter(&self, c: char) -> Option<Rect> {
        let mut cases = [c].into_iter().chain(c.to_uppercase()).chain(c.to_lowercase());
        cases.find_map(|c| self.letters.get(&c).copied())
    }

    fn advance(&self, c: char) -> f64 {
        match self.letter(c) {
            Some(letter) => (letter.w + self.spacing).max(1.0),
            None if c == ' ' => (self.space + self.spacing).max(1.0),
            None => Face::Text.advance(c),
        }
    }

    fn ruler(&self, style: TextStyle) -> Ruler<impl Fn(char) -> f64> {
        Ruler { advance: |c| self.advance(c), style }
    }

    /// The width and the height. The style's own face plays no part.
    pub fn measure(&self, text: &str, style: TextStyle) -> (f64, f64) {
        self.ruler(style).measure(text, self.height)
    }
}

impl Canvas {
    /// As `text`. The colour tints the letters, and any that the font lacks come from the text face.
    pub(crate) fn picture_text(
        &mut self,
        font: &PictureFont,
        text: &str,
        (x, y): (f64, f64),
        colour: Colour,
        style: TextStyle,
    ) {
        let (ruler, ink, size) = (font.ruler(style), Ink::tinted(colour), style.size);
        let fallback = TextStyle { face: Face::Text, ..style };
        // The text face stands in the middle of the line.
        let (height, ascent) = Face::Text.height_and_ascent("");
        let fallback_drop = ((font.height - height) / 2.0).floor() + ascent - BASELINE as f64;
        for (line, row) in ruler.lines(text).into_iter().zip(0..) {
            let top = y + f64::from(row) * font.height * size;
            let mut left = ruler.left_of(line, x);
            for c in line.chars() {
                if let Some(letter) = font.letter(c) {
                    let corner = (left - letter.x * size, top - letter.y * size);
                    let placing = Affine::scaling((size, size), corner);
                    self.sample(&font.picture, letter, placing, &ink);
                } else {
                    self.glyph(c, left, top + fallback_drop * size, colour, fallback);
                }
                left += font.advance(c) * size;
            }
        }
    }
}
