//! The forms that shelves, rules, splits, parcels and their pieces take in the file.

use crate::limits::MB;
use crate::scores::Splits;
use crate::script::{PlayRules, Split};
use crate::store::shelf::Shelf;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What `runs.replay` starts with where it is a `StoredParcel`. Otherwise it is a replay file.
const PARCEL: &[u8] = b"arcade parcel\n";
const SHELVES: [(Shelf, &str); 3] =
    [(Shelf::Suspended, "suspended"), (Shelf::Saved, "saved"), (Shelf::Finished, "finished")];

/// Pieces and rules are named by what is in them, so each is there once however many rows use it.
pub type Digest = [u8; 16];

pub fn digest(bytes: &[u8]) -> Digest {
    xxhash_rust::xxh3::xxh3_128(bytes).to_le_bytes()
}

pub fn shelf_name(shelf: Shelf) -> &'static str {
    SHELVES.iter().find(|(other, _)| *other == shelf).map_or("", |(_, name)| name)
}

pub fn shelf_named(name: &str) -> Shelf {
    SHELVES.iter().find(|(_, other)| *other == name).map_or(Shelf::Finished, |(shelf, _)| *shelf)
}

#[derive(Serialize, Deserialize)]
struct StoredRules {
    edition: u32,
    values: BTreeMap<String, String>,
    code: BTreeMap<String, String>,
}

pub fn encode_rules(rules: &PlayRules) -> String {
    let PlayRules { edition, values, code } = rules.clone();
    serde_json::json!(StoredRules { edition, values, code }).to_string()
}

pub fn decode_rules(json: &str) -> Option<PlayRules> {
    let StoredRules { edition, values, code } = serde_json::from_str(json).ok()?;
    Some(PlayRules { edition, values, code })
}

/// Whether the game declared them, and each one's tick and progress.
type StoredSplits = (bool, Vec<(u64, f64)>);

pub fn encode_splits(splits: &Splits) -> Option<Vec<u8>> {
    let pairs = splits.list.iter().map(|split| (split.tick, split.progress));
    postcard::to_stdvec::<StoredSplits>(&(splits.are_declared, pairs.collect())).ok()
}

/// A run whose splits are damaged has none.
pub fn decode_splits(column: Option<Vec<u8>>) -> Splits {
    let stored = column.and_then(|bytes| postcard::from_bytes::<StoredSplits>(&bytes).ok());
    let (are_declared, pairs) = stored.unwrap_or_default();
    let list = pairs.into_iter().map(|(tick, progress)| Split { tick, progress }).collect();
    Splits { list, are_declared }
}

#[derive(Serialize, Deserialize)]
pub struct StoredParcel {
    pub pieces: Vec<Digest>,
    pub outline: Vec<u8>,
}

impl StoredParcel {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, PARCEL.to_vec()).unwrap_or_default()
    }

    pub fn decode(column: &[u8]) -> Option<StoredParcel> {
        postcard::from_bytes(column.strip_prefix(PARCEL)?).ok()
    }
}

pub fn encode_piece(bytes: &[u8]) -> Vec<u8> {
    // To squeeze a large one hard would keep the player waiting as the window closes.
    let level = if bytes.len() > MB { 1 } else { 6 };
    miniz_oxide::deflate::compress_to_vec(bytes, level)
}

/// Gives nothing unless the piece is just as it was written.
pub fn decode_piece(name: &[u8], column: &[u8]) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec(column).ok().filter(|bytes| digest(bytes) == name)
}
