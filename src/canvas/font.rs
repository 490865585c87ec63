//! The two faces, as bitmaps of one size for every character.

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use std::cell::RefCell;
use std::collections::HashMap;
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    /// X11's public-domain "Fixed", 6×12.
    #[default]
    Text,
    /// Our own capitals, 8×8.
    Title,
}

const TEXT_FONTS: [FontRenderer; 3] = [
    FontRenderer::new::<fonts::u8g2_font_6x12_te>(),
    FontRenderer::new::<fonts::u8g2_font_6x12_t_cyrillic>(),
    FontRenderer::new::<fonts::u8g2_font_6x12_t_symbols>(),
];

/// Blocks of a line of characters and seven rows of their pictures, eight columns to each.
const TITLE_FONT: &str = include_str!("title_font.txt");

/// A glyph's row on which letters stand. Accents and tails reach beyond the line's own height.
pub const BASELINE: usize = 11;
const CAPITAL_HEIGHT: usize = 7;

/// Rows from the top, with the leftmost pixel in the lowest bit.
#[derive(Clone, Copy, Default)]
pub struct Glyph(pub [u8; 16]);

impl Face {
    pub fn advance(self) -> f64 {
        if self == Face::Text { 6.0 } else { 8.0 }
    }

    pub fn line_height(self) -> f64 {
        if self == Face::Text { 12.0 } else { 8.0 }
    }

    /// From the top of a line down to the feet of its letters.
    pub fn ascent(self) -> f64 {
        if self == Face::Text { 9.0 } else { 7.0 }
    }

    /// A box, for a character that the face lacks.
    pub fn glyph(self, c: char) -> Glyph {
        thread_local!(static KNOWN: RefCell<HashMap<(Face, char), Glyph>> = RefCell::default());
        KNOWN.with_borrow_mut(|known| {
            *known.entry((self, c)).or_insert_with(|| match self {
                Face::Text => text_glyph(c),
                Face::Title => title_glyph(c),
            })
        })
    }
}

fn text_glyph(c: char) -> Glyph {
    let c = match c {
        '−' | '–' | '—' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '•' => '·',
        '…' => return capital([0, 0, 0, 0, 0, 0, 0b10101]),
        '\t' | '\r' => ' ',
        _ => c,
    };
    let render = |font: &FontRenderer| {
        let (mut glyph, origin) = (Glyph::default(), Point::new(0, BASELINE as i32));
        let ink = FontColor::Transparent(BinaryColor::On);
        font.render(c, origin, VerticalPosition::Baseline, ink, &mut glyph).ok().map(|_| glyph)
    };
    TEXT_FONTS.iter().find_map(render).unwrap_or_else(|| capital([31, 17, 17, 17, 17, 17, 31]))
}

fn title_glyph(c: char) -> Glyph {
    let c = c.to_uppercase().next().unwrap_or(c);
    let lines: Vec<&str> = TITLE_FONT.lines().collect();
    let drawn = lines.chunks(CAPITAL_HEIGHT + 1).find_map(|block| {
        let column = block[0].chars().position(|name| name == c && c != ' ')?;
        let bits = |row: &str| {
            row.bytes().skip(column).take(7).zip(0..).map(|(b, x)| u8::from(b == b'#') << x).sum()
        };
        Some(capital(std::array::from_fn(|row| bits(block[row + 1]))))
    });
    drawn.unwrap_or_else(|| Glyph(text_glyph(c).0.map(|row| row | row << 1)))
}

fn capital(rows: [u8; CAPITAL_HEIGHT]) -> Glyph {
    let mut glyph = Glyph::default();
    glyph.0[BASELINE - CAPITAL_HEIGHT..BASELINE].copy_from_slice(&rows);
    glyph
}

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new(8, 16)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = std::convert::Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Self::Error>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, _) in pixels {
            if let Point { x: x @ 0..8, y: y @ 0..16 } = point {
                self.0[y as usize] |= 1 << x;
            }
        }
        Ok(())
    }
}
