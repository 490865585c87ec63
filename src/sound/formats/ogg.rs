//! Ogg files, which may be chains: several whole streams, called links, one after another.

use super::little_endian_u32;
use crate::sound::stream::damaged;
use std::ops::Range;
use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;

/// The fixed part of a page's header. Its last byte counts the segments, whose sizes follow.
const PAGE_HEADER: usize = 27;
const CHECKSUM: Range<usize> = 22..26;

struct Page {
    bytes: Range<usize>,
    is_first: bool,
    is_last: bool,
    /// Whether it completes any sound, as the pages of a stream's headers don't.
    has_sound: bool,
    /// Which stream it belongs to.
    serial: u32,
    /// Its place in that stream.
    number: u32,
}

/// Where each link is in the file that begins at `start`.
pub fn links(file: &[u8], start: usize) -> Result<Vec<Range<usize>>, String> {
    let pages = intact_pages(file, start);
    // A link begins with a first page for each stream in it: sound, and perhaps pictures.
    let mut links = Vec::from_iter(pages.chunk_by(|page, next| page.is_first || !next.is_first));
    // A broadcast has no end, so a recording of one stops wherever it was stopped.
    let is_broadcast = links.len() > 1 || joins_midway(&pages);
    let is_cut_off = pages.last().is_none_or(|page| !page.is_last && page.bytes.end < file.len());
    if is_cut_off && !is_broadcast {
        return Err(damaged("it ends too soon"));
    }
    if pages.windows(2).any(|pair| is_page_lost_between(&pair[0], &pair[1])) {
        return Err(damaged("a part is missing"));
    }
    let has_sound = |link: &&[Page]| link.iter().any(|page| page.has_sound);
    if links.iter().any(has_sound) {
        links.retain(has_sound);
    }
    Ok(links.iter().map(|link| link[0].bytes.start..link[link.len() - 1].bytes.end).collect())
}

/// A listener is sent a broadcast's headers, and then its pages from that moment on.
fn joins_midway(pages: &[Page]) -> bool {
    let first_sound = pages.iter().enumerate().find(|(_, page)| page.has_sound);
    first_sound.is_some_and(|(index, page)| page.number as usize > index)
}

fn is_page_lost_between(page: &Page, next: &Page) -> bool {
    let has_unreadable_bytes = page.bytes.end < next.bytes.start;
    let skips_a_number = page.serial == next.serial && next.number > page.number.saturating_add(1);
    has_unreadable_bytes && skips_a_number
}

fn intact_pages(file: &[u8], mut at: usize) -> Vec<Page> {
    let mut pages = Vec::new();
    while at < file.len() {
        match page_at(file, at) {
            Some(page) => {
                at = page.bytes.end;
                pages.push(page);
            }
            None => at += 1,
        }
    }
    pages
}

fn page_at(file: &[u8], at: usize) -> Option<Page> {
    let rest = &file[at..];
    let header = rest.get(..PAGE_HEADER).filter(|header| header.starts_with(b"OggS\0"))?;
    let segments = rest.get(PAGE_HEADER..PAGE_HEADER + usize::from(header[PAGE_HEADER - 1]))?;
    let body: usize = segments.iter().map(|&size| usize::from(size)).sum();
    let page = rest.get(..PAGE_HEADER + segments.len() + body)?;
    if checksum(page) != little_endian_u32(page, CHECKSUM.start)? {
        return None;
    }
    let (flags, position) = (header[5], i64::from_le_bytes(*header[6..].first_chunk()?));
    Some(Page {
        bytes: at..at + page.len(),
        is_first: flags & 0b010 != 0,
        is_last: flags & 0b100 != 0,
        has_sound: position > 0,
        serial: little_endian_u32(header, 14)?,
        number: little_endian_u32(header, 18)?,
    })
}

/// It is taken with zeros in its own place.
fn checksum(page: &[u8]) -> u32 {
    let mut checksum = Crc32::new(0);
    for bytes in [&page[..CHECKSUM.start], &[0; 4], &page[CHECKSUM.end..]] {
        checksum.process_buf_bytes(bytes);
    }
    checksum.crc()
}
