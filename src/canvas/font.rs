//! The two faces, as bitmaps. `fonts/README.md` has their sources and their format.

use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Face {
    /// X11's "Fixed", 6×12.
    #[default]
    Text,
    /// Our own capitals, 8×8.
    Title,
}

const NARROW_FONT: &[u8] = include_bytes!("fonts/narrow.bin");
/// Chinese, Japanese and Korean, 12×12. The faces share it, since it can't be read any smaller.
#[cfg(not(target_os = "emscripten"))]
fn wide_font() -> &'static [u8] {
    include_bytes!("fonts/wide.bin")
}
/// A page fetches it after its first frame. Until then its characters are boxes of the same size.
#[cfg(target_os = "emscripten")]
pub(crate) static WIDE_FONT: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();
#[cfg(target_os = "emscripten")]
fn wide_font() -> &'static [u8] {
    WIDE_FONT.get().map_or(&[], Vec::as_slice)
}
static TITLE_FONT: LazyLock<HashMap<char, Glyph>> =
    LazyLock::new(|| read_drawings(include_str!("fonts/title.txt")));

pub const ROWS: usize = 15;
/// A glyph's row on which letters stand. Accents and tails reach beyond the line's own height.
pub const BASELINE: usize = 13;
const CAPITAL_HEIGHT: usize = 7;

/// Rows from the top, with the leftmost pixel in the lowest bit.
#[derive(Clone, Copy)]
pub struct Glyph(pub [u16; ROWS]);

const BOX: Glyph = Glyph([0, 0, 0, 0, 0, 0, 31, 17, 17, 17, 17, 17, 31, 0, 0]);
const TITLE_BOX: Glyph = Glyph([0, 0, 0, 0, 0, 0, 127, 65, 65, 65, 65, 65, 127, 0, 0]);
/// Tall and thin, because a square is a Chinese character.
const WIDE_BOX: Glyph = Glyph([0, 0, 0, 0, 508, 260, 260, 260, 260, 260, 260, 260, 260, 260, 508]);

/// Whether it belongs to the square writing of East Asia.
pub fn is_wide(c: char) -> bool {
    matches!(
        u32::from(c),
        0x2e80..=0x9fff
            | 0xac00..=0xd7a3
            | 0xf900..=0xfaff
            | 0xfe30..=0xfe6f
            | 0xff01..=0xff60
            | 0xffe0..=0xffe6
            | 0x20000..=0x3ffff
    )
}

impl Face {
    pub fn advance(self, c: char) -> f64 {
        match self {
            _ if is_wide(c) => 12.0,
            Face::Text => 6.0,
            Face::Title => 8.0,
        }
    }

    /// The height of each line of `text`, and how far below its top the letters stand.
    pub fn height_and_ascent(self, text: &str) -> (f64, f64) {
        if self == Face::Text || text.contains(is_wide) { (12.0, 9.0) } else { (8.0, 7.0) }
    }

    /// A box, for a character that the face lacks.
    pub fn glyph(self, c: char) -> Glyph {
        match self {
            _ if is_wide(c) => look_up(wide_font(), c).unwrap_or(WIDE_BOX),
            Face::Text => text_glyph(c).unwrap_or(BOX),
            Face::Title => title_glyph(c).unwrap_or(TITLE_BOX),
        }
    }
}

fn text_glyph(c: char) -> Option<Glyph> {
    let c = match c {
        '−' | '–' | '—' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '•' => '·',
        '…' => return Some(capital([0, 0, 0, 0, 0, 0, 0b10101])),
        '\t' | '\r' => ' ',
        _ => c,
    };
    look_up(NARROW_FONT, c)
}

fn title_glyph(c: char) -> Option<Glyph> {
    let c = c.to_uppercase().next().unwrap_or(c);
    let thin = text_glyph(c)?.0;
    let Some(&Glyph(mut rows)) = TITLE_FONT.get(&c) else {
        return Some(Glyph(thin.map(|row| row | row << 1)));
    };
    // The drawings have no room for marks, and these letters can't do without theirs.
    if "ЁЃЇЌЙЎΪΫ".contains(c) {
        let above = ..BASELINE - CAPITAL_HEIGHT;
        rows[above].copy_from_slice(&thin.map(|row| row << 1)[above]);
    }
    Some(Glyph(rows))
}

/// Searches the font where it lies, so that there is nothing to unpack at launch.
fn look_up(font: &[u8], c: char) -> Option<Glyph> {
    let records = font.as_chunks::<2>().0.as_chunks::<{ 1 + ROWS }>().0;
    let code = u16::try_from(c).ok()?.to_be_bytes();
    let [_, rows @ ..] = records[records.binary_search_by_key(&code, |record| record[0]).ok()?];
    Some(Glyph(rows.map(u16::from_be_bytes)))
}

fn read_drawings(font: &str) -> HashMap<char, Glyph> {
    let mut glyphs = HashMap::new();
    for block in Vec::from_iter(font.lines()).chunks(1 + CAPITAL_HEIGHT) {
        for (names, left) in block[0].split_whitespace().zip((0..).step_by(8)) {
            let bits = |row: &str| {
                row.bytes().skip(left).zip(0..7).map(|(b, x)| u16::from(b == b'#') << x).sum()
            };
            let glyph = capital(std::array::from_fn(|row| bits(block[1 + row])));
            glyphs.extend(names.chars().map(|name| (name, glyph)));
        }
    }
    glyphs
}

fn capital(rows: [u16; CAPITAL_HEIGHT]) -> Glyph {
    let mut glyph = Glyph([0; ROWS]);
    glyph.0[BASELINE - CAPITAL_HEIGHT..BASELINE].copy_from_slice(&rows);
    glyph
}
