//! The forms that shelves, rules, parcels and their pieces take in the file.

use crate::limits::MB;
use crate::script::PlayRules;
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
