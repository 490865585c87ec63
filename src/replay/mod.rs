//! A recording as one file, as a parcel for the store, and as pictures. docs/replays.md has the formats.

mod clip;
mod envelope;
mod file;
mod gif_frames;
mod log;
mod palette;
mod parcel;
mod segment;

pub use clip::{CLIP_TICKS, write_gif};
pub(crate) use envelope::API;
pub(crate) use envelope::{DAMAGED, is_intact};
pub use envelope::{Packed, read_file};
pub use file::{pack, unpack, write_file};
pub(crate) use parcel::{Packer, Parcel, Unpacked};
