//! The outside of a replay: its versions, its checksum and its compression.

use crate::limits::{MB, REPLAY, REPLAY_BODY};
use crate::terminal::at;
use crate::text_file;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use std::path::Path;
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

const MAGIC: &[u8] = b"arcade replay\n";
const FORMAT: u8 = 1;
/// Rises when the Lua API gains something, which an older arcade could not play.
pub const API: u8 = 2;
const COMPRESSION: u8 = 6;

pub const DAMAGED: &str = "the replay is cut off or altered";

/// A replay that is yet to be compressed. That takes a while, and any thread may do it.
#[derive(Clone)]
pub struct Packed {
    pub(super) body: Vec<u8>,
    pub(super) contents: Vec<Arc<[u8]>>,
}

impl Packed {
    pub fn seal(&self) -> Vec<u8> {
        let length = (self.body.len() as u32).to_le_bytes();
        let parts =
            [&length[..], &self.body].into_iter().chain(self.contents.iter().map(|bytes| &**bytes));
        let deflated =
            miniz_oxide::deflate::compress_to_vec(&Vec::from_iter(parts).concat(), COMPRESSION);
        [MAGIC, &[FORMAT, API], &xxh3_64(&deflated).to_le_bytes(), &deflated].concat()
    }
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    text_file::read_at_most(path, REPLAY).map_err(at(path))
}

pub fn check_size(body: usize, contents: usize) -> Result<(), String> {
    if body > REPLAY_BODY {
        Err(format!(
            "the replay's inputs and snapshots are over the limit of {} MB",
            REPLAY_BODY / MB
        ))
    } else if size_of::<u32>() + body + contents > REPLAY {
        Err(too_large())
    } else {
        Ok(())
    }
}

fn too_large() -> String {
    format!("the replay is over the limit of {} MB", REPLAY / MB)
}

pub fn is_intact(sealed: &[u8]) -> bool {
    open(sealed).is_ok()
}

/// Gives the body, and the files' contents end to end.
pub fn open(sealed: &[u8]) -> Result<(Vec<u8>, Vec<u8>), String> {
    let rest = sealed.strip_prefix(MAGIC).ok_or("this is not a replay")?;
    let (&[format, api], rest) = rest.split_first_chunk().ok_or(DAMAGED)?;
    if format > FORMAT || api > API {
        return Err(format!(
            "a newer arcade made this replay (format {format}, API {api}; this one has {FORMAT} and {API})"
        ));
    }
    let (checksum, deflated) = rest.split_first_chunk().ok_or(DAMAGED)?;
    if format == 0 || api == 0 || u64::from_le_bytes(*checksum) != xxh3_64(deflated) {
        return Err(DAMAGED.into());
    }
    let payload = decompress_to_vec_with_limit(deflated, REPLAY);
    let payload = payload.map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { too_large() } else { DAMAGED.into() }
    })?;
    let (length, rest) = payload.split_first_chunk().ok_or(DAMAGED)?;
    let (body, contents) =
        rest.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or(DAMAGED)?;
    check_size(body.len(), contents.len())?;
    Ok((body.into(), contents.into()))
}
