//! A recording as one file, and as pictures. docs/replays.md describes the format.

mod clip;
mod envelope;
mod gif_frames;
mod pack;
mod palette;
mod unpack;

pub use clip::{CLIP_TICKS, write_gif};
pub use envelope::{Packed, read_file};
pub use pack::{pack, write_file};
pub use unpack::unpack;

use crate::input::Input;
use crate::script::Snapshot;
use crate::value::Scalar;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// All but the files and saved values. This is a stored format: a change to it, or to any type in it, needs
/// a new version and a way to read the old.
#[derive(Serialize, Deserialize)]
struct Body {
    game: String,
    seed: u64,
    date: String,
    is_practice: bool,
    last_tick: u64,
    segments: Vec<StoredSegment>,
    /// Each after the ticks since the one before, which compress better than the ticks themselves.
    inputs: Vec<(u64, Input)>,
    hashes: Vec<(u64, [u8; 8])>,
    /// The lengths of the files and saved values, which follow the body.
    lengths: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct StoredSegment {
    /// Each name with an index into `lengths`, or with none where only the name is carried.
    files: Vec<(String, Option<usize>)>,
    mode: String,
    mods: BTreeSet<String>,
    sets: Vec<(String, String)>,
    options: BTreeMap<String, Scalar>,
    /// Each key with an index into `lengths`.
    saves: Vec<(String, usize)>,
    demo: bool,
    /// Its saved values stand beside it, as above.
    snapshot: Option<(Snapshot, Vec<(String, usize)>)>,
}
