//! A set of cells or places, with a word for each column.

use super::Field;
use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

pub trait Column:
    Copy
    + Eq
    + Into<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const ROWS: usize;
    const EMPTY: Self;
    const TOP: Self;

    fn truncate(word: u64) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn count_ones(self) -> Self;
}

macro_rules! columns {
    ($($word:ty),*) => {$(
        impl Column for $word {
            const ROWS: usize = Self::BITS as usize;
            const EMPTY: Self = 0;
            const TOP: Self = 1;

            #[inline(always)]
            fn truncate(word: u64) -> Self {
                word as Self
            }

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn count_ones(self) -> Self {
                self.count_ones() as Self
            }
        }
    )*};
}
columns!(u16, u64);

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Bitmap<C, const N: usize>([C; N]);

impl<C: Column, const N: usize> Bitmap<C, N> {
    pub const EMPTY: Self = Bitmap([C::EMPTY; N]);

    pub fn of(field: &Field) -> Self {
        let rows = field.rows().iter().enumerate().filter(|&(_, &row)| row != 0);
        let cells = rows.flat_map(|(y, _)| (0..field.width()).map(move |x| (x, y)));
        cells.filter(|&(x, y)| field.is_filled(x, y)).collect()
    }

    pub fn rectangle(width: usize, height: usize) -> Self {
        let column = if height < C::ROWS { !(!C::EMPTY >> height) } else { !C::EMPTY };
        Bitmap(array::from_fn(|x| if x < width { column } else { C::EMPTY }))
    }

    pub fn resized<D: Column, const M: usize>(&self) -> Bitmap<D, M> {
        let resize = |&column: &C| D::truncate(column.into() << (64 - C::ROWS) >> (64 - D::ROWS));
        Bitmap(array::from_fn(|x| self.0.get(x).map_or(D::EMPTY, resize)))
    }

    #[inline(always)]
    fn map(mut self, change: impl Fn(C) -> C) -> Self {
        for x in 0..N {
            self.0[x] = change(self.0[x]);
        }
        self
    }

    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(C, C) -> C) -> Self {
        for x in 0..N {
            self.0[x] = join(self.0[x], other.0[x]);
        }
        self
    }

    #[inline(always)]
    fn fold(self, join: impl Fn(C, C) -> C) -> C {
        let mut all = self.0[0];
        for x in 1..N {
            all = join(all, self.0[x]);
        }
        all
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.fold(C::bitor) == C::EMPTY
    }

    #[inline(always)]
    pub fn len(self) -> u64 {
        self.map(C::count_ones).fold(C::wrapping_add).into()
    }

    #[inline(always)]
    pub fn height(self) -> usize {
        C::ROWS.saturating_sub(self.fold(C::bitor).into().trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn raised(self, rows: usize) -> Self {
        self.map(|column| column >> rows)
    }

    #[inline(always)]
    pub fn lowered(self, rows: usize) -> Self {
        self.map(|column| column << rows)
    }

    #[inline(always)]
    pub fn floors(self) -> Self {
        self & !self.raised(1)
    }

    #[inline(always)]
    pub fn open_to_sky(self) -> Self {
        self.map(|column| column & !column.wrapping_add(C::TOP))
    }

    #[inline(always)]
    pub fn fallen_through(self, room: Self) -> Self {
        self.zip(room, |seeds, room| seeds | room & !room.wrapping_add(seeds))
    }

    #[inline(always)]
    pub fn without_full_rows(mut self, outside: Self) -> Self {
        let mut full = (self | outside).fold(C::bitand).into();
        while full != 0 {
            let above = C::truncate(!full & (full - 1));
            let below = !C::truncate(full ^ (full - 1));
            self = self.map(|column| column & below | (column & above) << 1);
            full &= full - 1;
        }
        self
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize, usize)) {
        for x in 0..N {
            let mut bits: u64 = self.0[x].into();
            while bits != 0 {
                visit(x, C::ROWS - 1 - bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}

impl<C: Column, const N: usize> FromIterator<(usize, usize)> for Bitmap<C, N> {
    fn from_iter<I: IntoIterator<Item = (usize, usize)>>(cells: I) -> Self {
        let mut bitmap = Self::EMPTY;
        for (x, y) in cells.into_iter().filter(|&(x, y)| x < N && y < C::ROWS) {
            bitmap.0[x] = bitmap.0[x] | C::TOP << (C::ROWS - 1 - y);
        }
        bitmap
    }
}

impl<C: Column, const N: usize> BitAnd for Bitmap<C, N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, C::bitand)
    }
}

impl<C: Column, const N: usize> BitOr for Bitmap<C, N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, C::bitor)
    }
}

impl<C: Column, const N: usize> Not for Bitmap<C, N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(C::not)
    }
}

#[derive(Clone)]
#[repr(align(16))]
pub struct Padded<C, const N: usize>([[C; N]; 3]);

impl<C: Column, const N: usize> Padded<C, N> {
    pub const EMPTY: Self = Padded([[C::EMPTY; N]; 3]);

    #[inline(always)]
    pub fn new(bitmap: Bitmap<C, N>) -> Self {
        Padded([[C::EMPTY; N], bitmap.0, [C::EMPTY; N]])
    }

    #[inline(always)]
    pub fn get(&self) -> Bitmap<C, N> {
        Bitmap(self.0[1])
    }

    #[inline(always)]
    pub fn set(&mut self, bitmap: Bitmap<C, N>) {
        self.0[1] = bitmap.0;
    }

    #[inline(always)]
    pub fn slid(&self, dx: i32) -> Bitmap<C, N> {
        let first = (N as i32 - dx) as usize % (2 * N);
        let columns = &self.0.as_flattened()[first..first + N];
        Bitmap(columns.try_into().unwrap())
    }

    #[inline(always)]
    pub fn shifted(&self, dx: i32, dy: i32) -> Bitmap<C, N> {
        self.slid(dx).raised(dy.max(0) as usize).lowered((-dy).max(0) as usize)
    }
}
