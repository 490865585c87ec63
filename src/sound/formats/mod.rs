//! Finding the sound in a file, whatever its name and however it was put together.
//!
//! Symphonia reads one well-formed stream. Real files may be several streams joined end to end, with
//! tags between them or wrong sizes in their headers. Each module here turns such a file into
//! streams that Symphonia can read.

mod mp3;
mod ogg;
mod wav;

use super::stream::{Format, NO_SOUND, Stream, damaged};
use std::sync::Arc;

/// Each stream takes time to open, and no real file comes near this many.
const MOST_STREAMS: usize = 1000;

/// The streams of a file, in the order in which they play. None is empty, and there is at least one.
pub fn streams_in(file: &Arc<[u8]>) -> Result<Vec<Stream>, String> {
    let start = mp3::skip_tags(file, 0);
    let (format, ranges) = match file.get(start..start + 4) {
        Some(b"RIFF") => return Ok(vec![wav::stream(file, start)?]),
        Some(b"OggS") => (Format::Ogg, ogg::links(file, start)?),
        _ => (Format::Mp3, mp3::runs(file)),
    };
    if ranges.is_empty() {
        return Err("it is not a WAV or Ogg Vorbis file, nor an MP3".into());
    }
    if ranges.len() > MOST_STREAMS {
        return Err(damaged(format!("it is in over {MOST_STREAMS} pieces")));
    }
    let mut streams = Vec::new();
    for range in ranges {
        streams.extend(Stream::measure(format, Vec::new(), file, range)?);
    }
    if streams.is_empty() {
        return Err(NO_SOUND.into());
    }
    Ok(streams)
}

fn little_endian_u32(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}
