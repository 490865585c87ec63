//! WAV files, whose headers often give the wrong size.
//!
//! A program that writes to a pipe can't go back to fill in the sizes, so it leaves 0 or a huge
//! number there. A recording that was interrupted is shorter than its header says.

use super::little_endian_u32;
use crate::sound::stream::{Format, NO_SOUND, Stream};
use std::ops::Range;
use std::sync::Arc;

/// "RIFF", the file's size and "WAVE".
const FILE_HEADER: usize = 12;
/// A chunk's name and size.
const CHUNK_HEADER: usize = 8;

/// The sound of the WAV file that begins at `start`.
pub fn stream(file: &Arc<[u8]>, start: usize) -> Result<Stream, String> {
    // A header that can be believed is, since replays depend on the length that it gives.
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
    let mut format_chunk = None;
    let mut at = start + FILE_HEADER;
    while file.get(at..)?.first_chunk()? != b"data" {
        let end = chunk_end(file, at)?;
        if file[at..].starts_with(b"fmt ") {
            format_chunk = Some(file.get(at..end)?);
        }
        at = end;
    }
    let stated = little_endian_u32(file, at + 4)? as usize;
    let first = at + CHUNK_HEADER;
    let available = file.len() - first;
    let is_unknown = stated == 0 && !has_only_chunks_from(file, first);
    let size = if is_unknown { available } else { stated.min(available) };

    let size_field = u32::try_from(size).ok()?.to_le_bytes();
    let any_size = u32::MAX.to_le_bytes();
    let header = [b"RIFF", &any_size[..], b"WAVE", format_chunk?, b"data", &size_field].concat();
    Some((header, first..first + size))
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
