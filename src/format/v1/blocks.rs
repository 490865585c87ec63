//! Boards and shapes.

use super::list::convert_all;
use crate::blocks;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Board {
    width: usize,
    rows: Vec<u32>,
    tags: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Shape {
    turns: Vec<Mask>,
    kicks: Vec<Vec<(i32, i32)>>,
}

#[derive(Serialize, Deserialize)]
struct Mask {
    rows: [u8; 8],
    width: usize,
    height: usize,
}

impl From<&blocks::Board> for Board {
    fn from(board: &blocks::Board) -> Board {
        let field = board.field();
        Board { width: field.width(), rows: field.rows().to_vec(), tags: board.tags.clone() }
    }
}

impl From<Board> for blocks::Board {
    fn from(Board { width, rows, tags }: Board) -> Self {
        Self { field: blocks::Field { width, rows }, tags }
    }
}

impl From<&blocks::Shape> for Shape {
    fn from(shape: &blocks::Shape) -> Shape {
        Shape { turns: convert_all(&shape.turns), kicks: shape.kicks.clone() }
    }
}

impl From<Shape> for blocks::Shape {
    fn from(Shape { turns, kicks }: Shape) -> Self {
        Self { turns: convert_all(turns), kicks }
    }
}

impl From<&blocks::Mask> for Mask {
    fn from(mask: &blocks::Mask) -> Mask {
        Mask { rows: mask.rows, width: mask.width, height: mask.height }
    }
}

impl From<Mask> for blocks::Mask {
    fn from(Mask { rows, width, height }: Mask) -> Self {
        Self { rows, width, height }
    }
}
