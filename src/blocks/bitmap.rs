//! A set of cells, or of places for a piece, that a few word operations move or test all at once.
//!
//! Columns of `ROWS` bits are dealt to the words in turn, so that moving sideways never splits a
//! word. A column has its top in its lowest bit, so that a borrow runs down it as a piece falls.
//! `&`, `|` and `-` are intersection, union and difference.

use super::Field;
use super::outline::Outline;
use std::array;
use std::ops::{BitAnd, BitOr, Range, Sub};

const WORD: usize = u64::BITS as usize;

#[derive(Clone, Copy)]
pub struct Bitmap<const WORDS: usize, const ROWS: usize>([u64; WORDS]);

impl<const WORDS: usize, const ROWS: usize> Bitmap<WORDS, ROWS> {
    pub const EMPTY: Self = Bitmap([0; WORDS]);
    pub const COLUMNS: usize = WORDS * Self::COLUMNS_IN_WORD;
    const COLUMNS_IN_WORD: usize = WORD / ROWS;
    const FIRST_COLUMN: u64 = u64::MAX >> (WORD - ROWS);
    const TOP_ROW: u64 = (u64::MAX >> (WORD % ROWS)) / Self::FIRST_COLUMN;
    const BOTTOM_ROW: u64 = Self::TOP_ROW << (ROWS - 1);

    /// This and the other constructors leave out what the bitmap has no room for.
    pub fn of(cells: impl IntoIterator<Item = (i32, i32)>) -> Self {
        let mut words = [0; WORDS];
        for (x, y) in cells {
            if (0..Self::COLUMNS as i32).contains(&x) && (0..ROWS as i32).contains(&y) {
                let (x, y) = (x as usize, y as usize);
                words[x % WORDS] |= 1 << (x / WORDS * ROWS + (ROWS - 1 - y));
            }
        }
        Bitmap(words)
    }

    pub fn filled_in(field: &Field) -> Self {
        let rows = (0..field.height()).filter(|&y| field.rows()[y] != 0);
        let cells = rows.flat_map(|y| (0..field.width()).map(move |x| (x, y)));
        Self::of(cells.filter(|&(x, y)| field.is_filled(x, y)).map(|(x, y)| (x as i32, y as i32)))
    }

    pub fn rectangle(columns: Range<i32>, rows: Range<i32>) -> Self {
        let from_row = |y: i32| Self::FIRST_COLUMN.unbounded_shr(y.max(0) as u32);
        let column = from_row(rows.start) & !from_row(rows.end);
        Self::from_columns(|x| if columns.contains(&(x as i32)) { column } else { 0 })
    }

    pub fn resized<const W: usize, const R: usize>(self) -> Bitmap<W, R> {
        if (W, R) == (WORDS, ROWS) {
            return Bitmap::from_words(|index| self.0[index]);
        }
        let resize = |x| self.column(x) << (WORD - ROWS) >> (WORD - R);
        Bitmap::from_columns(|x| if x < Self::COLUMNS { resize(x) } else { 0 })
    }

    /// An iterator here would make a debug build several times slower.
    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        let (mut words, mut index) = ([0; WORDS], 0);
        while index < WORDS {
            words[index] = word(index);
            index += 1;
        }
        Bitmap(words)
    }

    fn from_columns(column: impl Fn(usize) -> u64) -> Self {
        let placed = |index, slot| column(slot * WORDS + index) << (slot * ROWS);
        Self::from_words(|index| (0..Self::COLUMNS_IN_WORD).map(|slot| placed(index, slot)).sum())
    }

    fn column(self, x: usize) -> u64 {
        self.0[x % WORDS] >> (x / WORDS * ROWS) & Self::FIRST_COLUMN
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether all is in the lowest `rows` rows.
    pub fn is_within(self, rows: u32) -> bool {
        let above = Self::FIRST_COLUMN.unbounded_shr(rows) * Self::TOP_ROW;
        (self & Bitmap([above; WORDS])).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Visits each member's word and bit.
    fn for_each_bit(self, mut visit: impl FnMut(usize, usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index, word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    pub fn for_each(self, mut visit: impl FnMut(i32, i32)) {
        self.for_each_bit(|index, bit| {
            visit((bit / ROWS * WORDS + index) as i32, (ROWS - 1 - bit % ROWS) as i32);
        });
    }

    /// Everything one column to the left or right of a member.
    pub fn beside(self) -> Self {
        let before_first = self.0[WORDS - 1].unbounded_shl(ROWS as u32);
        let after_last = self.0[0].unbounded_shr(ROWS as u32);
        Self::from_words(|index| {
            let left = if index > 0 { self.0[index - 1] } else { before_first };
            left | if index + 1 < WORDS { self.0[index + 1] } else { after_last }
        })
    }

    /// The members that have no member just below them.
    pub fn floors(self) -> Self {
        Self::from_words(|index| self.0[index] & (!(self.0[index] >> 1) | Self::BOTTOM_ROW))
    }

    /// Each member, and all below it down to the first of `floors`, which there must be.
    pub fn fallen_to(self, floors: Self) -> Self {
        let in_the_air = self - floors;
        self | Self::from_words(|index| (floors.0[index] - in_the_air.0[index]) ^ floors.0[index])
    }

    /// Removes each row that is full but for `walls`, and lowers those above it.
    #[inline(always)]
    pub fn without_full_rows(mut self, walls: Self) -> Self {
        let words = (self | walls).0.into_iter().fold(u64::MAX, BitAnd::bitand);
        let slots = (0..Self::COLUMNS_IN_WORD).map(|slot| words >> (slot * ROWS));
        let mut full = slots.fold(Self::FIRST_COLUMN, BitAnd::bitand);
        while full != 0 {
            let above = (!full & (full - 1)) * Self::TOP_ROW;
            let kept = !((full ^ (full - 1)) * Self::TOP_ROW);
            self = Self::from_words(|index| self.0[index] & kept | (self.0[index] & above) << 1);
            full &= full - 1;
        }
        self
    }
}

macro_rules! set_operations {
    ($($name:ident $method:ident |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<const WORDS: usize, const ROWS: usize> $name for Bitmap<WORDS, ROWS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_words(|index| {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    $word
                })
            }
        }
    )*};
}

set_operations! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    Sub sub |a, b| a & !b;
}

/// A move by some columns and rows, worked out once. It loses nothing: what leaves at one edge comes
/// in at another, and is in its right place again after a move back.
pub struct Shift<const WORDS: usize, const ROWS: usize> {
    /// The word that becomes the first.
    first: u32,
    rotations: [u32; WORDS],
}

impl<const WORDS: usize, const ROWS: usize> Shift<WORDS, ROWS> {
    pub fn new(dx: i32, dy: i32) -> Self {
        let slots = |index: usize| -(index as i32 - dx).div_euclid(WORDS as i32);
        Shift {
            first: (-dx).rem_euclid(WORDS as i32) as u32,
            rotations: array::from_fn(|index| (slots(index) * ROWS as i32 - dy) as u32),
        }
    }

    /// Where members arrive without having crossed an edge.
    pub fn unwrapped(dx: i32, dy: i32) -> Bitmap<WORDS, ROWS> {
        Bitmap::rectangle(dx..dx + Bitmap::<WORDS, ROWS>::COLUMNS as i32, dy..dy + ROWS as i32)
    }

    #[inline(always)]
    pub fn apply(&self, Bitmap(mut words): Bitmap<WORDS, ROWS>) -> Bitmap<WORDS, ROWS> {
        // Indexing at run time would push even two words out of their registers.
        let first = if WORDS == 2 { 0 } else { self.first as usize };
        if WORDS == 2 && self.first == 1 {
            words.reverse();
        }
        Bitmap::from_words(|index| {
            words[(first + index) % WORDS].rotate_left(self.rotations[index])
        })
    }
}

/// An outline, ready to be put anywhere that it has room: a copy for its corner in each word.
pub struct Stamp<const WORDS: usize, const ROWS: usize>([Bitmap<WORDS, ROWS>; WORDS]);

impl<const WORDS: usize, const ROWS: usize> Stamp<WORDS, ROWS> {
    pub fn new(outline: Outline) -> Self {
        Stamp(array::from_fn(|index| {
            Bitmap::of(outline.cells().map(|(x, y)| (x + index as i32, y)))
        }))
    }

    pub fn at_each(
        &self,
        corners: Bitmap<WORDS, ROWS>,
        mut visit: impl FnMut(Bitmap<WORDS, ROWS>),
    ) {
        corners.for_each_bit(|index, bit| {
            let rotation = bit.wrapping_sub(ROWS - 1) as u32;
            visit(Bitmap::from_words(|word| self.0[index].0[word].rotate_left(rotation)));
        });
    }
}
