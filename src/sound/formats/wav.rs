//! WAV files, whose headers often give the wrong size.
//!
//! A program that writes to a pipe can't go back to fill in the sizes, so it leaves 0 or a huge
//! number there. A recording that was interrupted is shorter than its header says.

use super::little_endian_u32;
use crate::sound::stream::{Format, NO_SOUND, Stream, check_channels};
use std::ops::Range;
use std::sync::Arc;

/// "RIFF", the file's size and "WAVE".
const FILE_HEADER: usize = 12;
/// A chunk's name and size.
const CHUNK_HEADER: usize = 8;

/// The sound of the WAV file that begins at `start`.
pub fn stream(file: &Arc<[u8]>, start: usize) -> Result<Stream, String> {
    // Symphonia's arithmetic overflows on a huge count.
    if let Some(channels) = channels(file, start) {
        check_channels(channels)?;
    }
    // The file's own header is tried first, since replays depend on the length that it gives.
    let mut stream = Stream::measure(Format::Wav, Vec::new(), file, start..file.len());
    if !matches!(stream, Ok(Some(_)))
        && let Some((header, samples)) = corrected_header(file, start)
    {
        stream = Stream::measure(Format::Wav, header, file, samples);
    }
    stream?.ok_or_else(|| NO_SOUND.into())
}

/// A header that gives the true size of the samples, and where those are in the file.
fn corrected_header(file: &[u8], start: usize) -> Option<(Vec<u8>, Range<usize>)> {
    let format_at = find_chunk(file, start, b"fmt ")?;
    let format_chunk = file.get(format_at..chunk_end(file, format_at)?)?;
    let at = find_chunk(file, start, b"data")?;
    let stated = little_endian_u32(file, at + 4)? as usize;
    let first = at + CHUNK_HEADER;
    let available = file.len() - first;
    let is_unknown = stated == 0 && !has_only_chunks_from(file, first);
    let size = if is_unknown { available } else { stated.min(available) };

    let size_field = u32::try_from(size).ok()?.to_le_bytes();
    let any_size = u32::MAX.to_le_bytes();
    let header = [b"RIFF", &any_size[..], b"WAVE", format_chunk, b"data", &size_field].concat();
    Some((header, first..first + size))
}

fn channels(file: &[u8], start: usize) -> Option<usize> {
    // The count follows the two bytes that name the encoding.
    let at = find_chunk(file, start, b"fmt ")? + CHUNK_HEADER + 2;
    Some(u16::from_le_bytes(*file.get(at..)?.first_chunk()?).into())
}

fn find_chunk(file: &[u8], start: usize, name: &[u8; 4]) -> Option<usize> {
    let mut at = start + FILE_HEADER;
    while file.get(at..)?.first_chunk()? != name {
        at = chunk_end(file, at)?;
    }
    Some(at)
}

/// Where the chunk after the one at `at` begins. Chunks are padded to an even size.
fn chunk_end(file: &[u8], at: usize) -> Option<usize> {
    let size = little_endian_u32(file, at + 4)? as usize;
    (at + CHUNK_HEADER).checked_add(size.checked_next_multiple_of(2)?)
}

/// Tells the tags that follow a sound that is really empty from samples of unknown size.
fn has_only_chunks_from(file: &[u8], mut at: usize) -> bool {
    let is_name = |name: &[u8; 4]| name.iter().all(|c| c.is_ascii_alphanumeric() || *c == b' ');
    while at < file.len() && file[at..].first_chunk().is_some_and(is_name) {
        let Some(end) = chunk_end(file, at) else { return false };
        at = end;
    }
    at == file.len()
}
