//! From a recording to a replay file, and back. A replay may be a stranger's, so nothing in it is
//! taken on trust.

use super::envelope::{self, DAMAGED, Packed, check_size};
use super::log::Log;
use super::segment::{self, Contents, Heading, StoredSegment};
use crate::format::v1;
use crate::run::{Recording, Segment};
use crate::terminal::at;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::sync::Arc;

/// All but the files and saved values. A change to it needs a new version, and a way to read the old.
#[derive(Serialize, Deserialize)]
struct Body<S = v1::Snapshot> {
    heading: Heading,
    is_practice: bool,
    last_tick: u64,
    segments: Vec<StoredSegment<S>>,
    log: Log,
    /// The lengths of the files and saved values, which follow the body.
    lengths: Vec<usize>,
}

pub fn pack(recording: &Recording) -> Result<Packed, String> {
    let (mut contents, mut segments) = (Contents::default(), Vec::new());
    for Segment { recipe, snapshot } in &recording.segments {
        let snapshot =
            snapshot.as_deref().map(|snapshot| (snapshot.stored(), &snapshot.world.saves));
        segments.push(contents.store(recipe, snapshot));
    }
    let body = Body {
        heading: Heading::of(&recording.segment_at(recording.last_tick).recipe),
        is_practice: recording.is_practice,
        last_tick: recording.last_tick,
        segments,
        log: Log::of(recording, 0..=u64::MAX),
        lengths: contents.all.iter().map(|bytes| bytes.len()).collect(),
    };
    let encoded = postcard::to_stdvec(&body).map_err(|error| error.to_string())?;
    check_size(encoded.len(), body.lengths.iter().sum())?;
    Ok(Packed { body: encoded, contents: contents.all })
}

pub fn write_file(path: &Path, recording: &Recording) -> Result<(), String> {
    let packed = pack(recording).map_err(at(path))?;
    std::fs::write(path, packed.seal()).map_err(at(path))
}

pub fn unpack(sealed: &[u8]) -> Result<Recording, String> {
    let (body, contents) = envelope::open(sealed)?;
    let recording = postcard::from_bytes(&body).ok().and_then(|body| assemble(body, &contents));
    recording.filter(Recording::is_valid).ok_or_else(|| DAMAGED.into())
}

fn assemble(body: Body, mut rest: &[u8]) -> Option<Recording> {
    let mut contents = Vec::new();
    for length in body.lengths {
        contents.push(Arc::from(rest.split_off(..length)?));
    }
    let read_snapshot = |stored: v1::Snapshot| Some(stored.into());
    let segments = segment::restore(&body.heading, body.segments, &contents, read_snapshot)?;
    let mut recording = Recording::of(segments, body.last_tick, body.is_practice);
    body.log.add_to(&mut recording);
    Some(recording)
}
