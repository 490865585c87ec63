//! Reading rows straight from the pages of a damaged SQLite file.
//!
//! SQLite gives up on a table at its first bad page, and on the whole file if that is the first. Each
//! page of rows stands by itself, though. The layout is that of <https://sqlite.org/fileformat2.html>.

use rusqlite::types::Value;
use std::collections::HashSet;

const USUAL_PAGE_SIZE: usize = 4096;
/// The first byte of a page that holds a table's rows.
const TABLE_LEAF: u8 = 13;

pub struct Pages<'a> {
    file: &'a [u8],
    size: usize,
}

pub struct Record {
    pub rowid: i64,
    pub columns: Vec<Value>,
}

impl<'a> Pages<'a> {
    pub fn of(file: &'a [u8]) -> Pages<'a> {
        let stated = number(file, 16, 2).filter(|size| size.is_power_of_two() && *size >= 512);
        Pages { file, size: stated.unwrap_or(USUAL_PAGE_SIZE) }
    }

    /// Every row that is whole, of whatever table.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        let free = self.free_pages();
        // The first page has only the header, and the tables' descriptions.
        let in_use = (2..=self.file.len() / self.size).filter(move |page| !free.contains(page));
        let leaves = in_use.filter_map(|page| self.page(page)).filter(|page| page[0] == TABLE_LEAF);
        leaves.flat_map(move |page| {
            let cells = 0..number(page, 3, 2).unwrap_or(0);
            cells.filter_map(move |cell| self.record(page.get(number(page, 8 + 2 * cell, 2)?..)?))
        })
    }

    /// They count from 1.
    fn page(&self, page: usize) -> Option<&'a [u8]> {
        self.file.get(page.checked_sub(1)?.checked_mul(self.size)?..)?.get(..self.size)
    }

    /// These may still hold rows that were deleted.
    fn free_pages(&self) -> HashSet<usize> {
        let (mut free, mut next) = (HashSet::new(), number(self.file, 32, 4));
        while let Some(list) =
            next.filter(|page| free.insert(*page)).and_then(|page| self.page(page))
        {
            let count = number(list, 4, 4).unwrap_or(0);
            free.extend((0..count).map_while(|index| number(list, 8 + 4 * index, 4)));
            next = number(list, 0, 4);
        }
        free
    }

    fn record(&self, mut cell: &[u8]) -> Option<Record> {
        let length = usize::try_from(varint(&mut cell)?).ok().filter(|n| *n <= self.file.len())?;
        let rowid = varint(&mut cell)? as i64;
        let here = self.length_on_page(length);
        let mut payload = cell.get(..here)?.to_vec();
        let mut next = number(cell, here, 4);
        while payload.len() < length {
            let overflow = self.page(next?)?;
            payload.extend(overflow[4..].iter().take(length - payload.len()));
            next = number(overflow, 0, 4);
        }
        Some(Record { rowid, columns: columns(&payload)? })
    }

    /// How much of a row stands on its own page. The rest follows in a chain of others.
    fn length_on_page(&self, length: usize) -> usize {
        let (most, least) = (self.size - 35, (self.size - 12) * 32 / 255 - 23);
        if length <= most {
            return length;
        }
        let filling = least + (length - least) % (self.size - 4);
        if filling <= most { filling } else { least }
    }
}

/// A payload is a list of its columns' types, and then their values.
fn columns(payload: &[u8]) -> Option<Vec<Value>> {
    let mut after_length = payload;
    let (types, mut values) = payload.split_at_checked(varint(&mut after_length)? as usize)?;
    let mut types = types.get(payload.len() - after_length.len()..)?;
    let mut columns = Vec::new();
    while !types.is_empty() {
        let kind = varint(&mut types)? as usize;
        let length = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0].get(kind).copied();
        let bytes = values.split_off(..length.unwrap_or_else(|| (kind - 12) / 2))?;
        columns.push(match kind {
            0 => Value::Null,
            1..=6 => Value::Integer(signed(bytes)),
            7 => Value::Real(f64::from_be_bytes(bytes.try_into().ok()?)),
            8 | 9 => Value::Integer(kind as i64 - 8),
            10 | 11 => return None,
            _ if kind.is_multiple_of(2) => Value::Blob(bytes.into()),
            _ => Value::Text(String::from_utf8(bytes.into()).ok()?),
        });
    }
    Some(columns)
}

/// Big-endian, as all of SQLite's numbers are.
fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(bytes.get(at..)?.get(..length)?.iter().fold(0, |high, &low| high << 8 | usize::from(low)))
}

fn signed(bytes: &[u8]) -> i64 {
    let mut padded = [if bytes[0] < 0x80 { 0 } else { 0xff }; 8];
    padded[8 - bytes.len()..].copy_from_slice(bytes);
    i64::from_be_bytes(padded)
}

/// Up to eight bytes of seven bits each, and then one of eight.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | u64::from(*bytes.split_off_first()?))
}
