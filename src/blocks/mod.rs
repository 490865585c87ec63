//! Falling-block geometry on bit masks. It knows shapes and kicks, and no rule of any game.
//!
//! Columns, rows and turns count from 0 here, row 0 at the bottom.

mod bitmap;
mod board;
mod collision;
mod field;
mod generator;
mod groups;
mod kicks;
mod outline;
mod perft;
mod placements;
mod plan;
mod route;
mod shape;

pub use board::Board;
pub use field::{Field, MAX_HEIGHT, MAX_WIDTH};
pub(crate) use groups::{Bond, Fall};
pub use perft::perft;
pub use placements::placements;
pub use route::{Move, Movement, route};
pub use shape::{MAX_BOX, Mask, Shape};

/// Where a piece is: its turn, and the bottom-left cell of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub turn: usize,
    pub x: i32,
    pub y: i32,
}

impl Place {
    pub fn shifted(self, dx: i32, dy: i32) -> Place {
        Place { x: self.x.saturating_add(dx), y: self.y.saturating_add(dy), ..self }
    }
}
