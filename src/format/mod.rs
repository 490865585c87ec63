//! The bytes that outlast the program: saved values, snapshots, inputs and a run's hash.
//!
//! They are postcard's encoding of the types in `v1`, which mirror the structs that the program works
//! with. So those structs are free to change: a new field changes no stored byte and no hash, and the
//! compiler points at the conversion that must say what an old file means for it.

mod extras;
mod hash;
pub(crate) mod v1;

pub(crate) use extras::{pack_extras, spell_out_extras, unpack_extras};
pub(crate) use hash::hash;

use crate::value::Value;

pub(crate) fn encode_value(value: &Value) -> Vec<u8> {
    postcard::to_stdvec(&v1::value(value)).unwrap_or_default()
}

/// Gives nothing where the bytes are damaged.
pub(crate) fn decode_value(bytes: &[u8]) -> Option<Value> {
    let stored: v1::Value = postcard::from_bytes(bytes).ok()?;
    Some(Value::from(stored)).filter(Value::is_valid)
}
