//! Version 1 of the stored types.
//!
//! postcard writes no names: the order of the fields and variants here is the format. Never change
//! these types. To store something more, add a `v2` beside them and go on reading both.

mod blocks;
mod extras;
mod input;
mod list;
mod value;
mod world;

pub use extras::Extras;
pub use input::Input;
pub use list::{Lazy, convert_all};
pub use value::{Scalar, Value, table, value};
pub use world::World;

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Snapshot<Data = Value> {
    pub world: World,
    pub data: Data,
}
