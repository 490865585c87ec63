//! The block core written the plain way, one cell and one place at a time, and random cases for it.

#![allow(dead_code, reason = "each program that includes this uses a part of it")]

pub mod random;

use arcade::blocks::{Board, Mask, Move, Movement, Place, Shape};
use std::collections::{HashSet, VecDeque};

pub type Cells = Vec<(i64, i64)>;

#[derive(Clone, Debug)]
pub struct Piece {
    /// Rows of `#` and `.`, top first.
    pub pictures: Vec<Vec<String>>,
    /// By the turn that it leaves, then by the turn that it enters.
    pub kicks: Vec<Vec<Vec<(i32, i32)>>>,
}

impl Piece {
    pub fn shape(&self) -> Shape {
        let masks = self.pictures.iter().map(|picture| Mask::parse(picture).unwrap());
        let mut shape = Shape::new(masks.collect()).unwrap();
        for (from, lists) in self.kicks.iter().enumerate() {
            for (to, list) in lists.iter().enumerate() {
                shape.set_kicks(from, to, list.clone()).unwrap();
            }
        }
        shape
    }

    /// The cells that it covers, always in the same order.
    pub fn cells(&self, at: Place) -> impl Iterator<Item = (i64, i64)> {
        let rows = self.pictures[at.turn].iter().rev().zip(i64::from(at.y)..);
        rows.flat_map(move |(row, y)| {
            let cells = row.bytes().zip(i64::from(at.x)..);
            cells.filter(|&(cell, _)| cell == b'#').map(move |(_, x)| (x, y))
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// Bottom first.
    pub rows: Vec<Vec<Option<u32>>>,
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Grid {
        Grid { rows: vec![vec![None; width]; height] }
    }

    pub fn of(board: &Board) -> Grid {
        let row = |y| (0..board.field().width()).map(|x| board.get(x, y)).collect();
        Grid { rows: (0..board.field().height()).map(row).collect() }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.width(), self.rows.len());
        for (y, row) in self.rows.iter().enumerate() {
            for (x, &tag) in row.iter().enumerate() {
                board.set(x, y, tag);
            }
        }
        board
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    /// `None` off the board.
    pub fn cell(&self, (x, y): (i64, i64)) -> Option<Option<u32>> {
        self.rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied()
    }

    pub fn fits(&self, piece: &Piece, at: Place) -> bool {
        piece.cells(at).all(|cell| self.cell(cell) == Some(None))
    }

    fn shift(&self, piece: &Piece, at: Place, (dx, dy): (i32, i32)) -> Option<Place> {
        let to = Place { x: at.x.checked_add(dx)?, y: at.y.checked_add(dy)?, ..at };
        self.fits(piece, to).then_some(to)
    }

    pub fn drop(&self, piece: &Piece, at: Place) -> Place {
        self.shift(piece, at, (0, -1)).map_or(at, |lower| self.drop(piece, lower))
    }

    pub fn turn(&self, piece: &Piece, at: Place, steps: i32) -> Option<(Place, usize)> {
        let turn = (at.turn as i32 + steps).rem_euclid(piece.pictures.len() as i32) as usize;
        let mut tries = [(0, 0)].iter().chain(&piece.kicks[at.turn][turn]).zip(0..);
        tries.find_map(|(&by, kick)| Some((self.shift(piece, Place { turn, ..at }, by)?, kick)))
    }

    pub fn place(&mut self, piece: &Piece, at: Place, tag: u32) {
        for (x, y) in piece.cells(at) {
            self.rows[y as usize][x as usize] = Some(tag);
        }
    }

    pub fn clear_lines(&mut self) {
        let (width, height) = (self.width(), self.rows.len());
        self.rows.retain(|row| row.contains(&None));
        self.rows.resize(height, vec![None; width]);
    }

    pub fn settle(&self, piece: &Piece, at: Place, movement: Movement) -> Place {
        if movement.instant { self.drop(piece, at) } else { at }
    }

    /// `None` if the move is blocked or not allowed.
    pub fn make(&self, piece: &Piece, at: Place, step: Move, movement: Movement) -> Option<Place> {
        let to = match step {
            Move::Left => self.shift(piece, at, (-1, 0))?,
            Move::Right => self.shift(piece, at, (1, 0))?,
            Move::Down => self.shift(piece, at, (0, -1))?,
            Move::Clockwise => self.turn(piece, at, 1)?.0,
            Move::Anticlockwise => self.turn(piece, at, -1)?.0,
            Move::Half => self.turn(piece, at, 2).filter(|_| movement.half)?.0,
        };
        Some(self.settle(piece, to, movement))
    }

    /// Every place that the piece can reach, nearest first, with the number of moves to it.
    pub fn search(&self, piece: &Piece, start: Place, movement: Movement) -> Vec<(Place, usize)> {
        use Move::*;
        let start = self.fits(piece, start).then(|| self.settle(piece, start, movement));
        let mut seen: HashSet<Place> = start.into_iter().collect();
        let mut open: VecDeque<_> = start.map(|start| (start, 0)).into_iter().collect();
        let mut reached = Vec::new();
        while let Some((at, distance)) = open.pop_front() {
            reached.push((at, distance));
            for step in [Left, Right, Down, Clockwise, Anticlockwise, Half] {
                let to = self.make(piece, at, step, movement).filter(|&to| seen.insert(to));
                open.extend(to.map(|to| (to, distance + 1)));
            }
        }
        reached
    }

    /// One place for each set of cells on which the piece can come to rest.
    pub fn placements(&self, piece: &Piece, start: Place, movement: Movement) -> Vec<Place> {
        let mut covered = HashSet::<Cells>::new();
        let reached = self.search(piece, start, movement).into_iter().map(|(at, _)| at);
        let resting = reached.filter(|&at| self.shift(piece, at, (0, -1)).is_none());
        resting.filter(|&at| covered.insert(piece.cells(at).collect())).collect()
    }

    pub fn perft(&self, queue: &[(Piece, Place)]) -> u64 {
        let Some(((piece, start), later)) = queue.split_first() else { return 1 };
        let count_after = |at| {
            let mut after = self.clone();
            after.place(piece, at, 1);
            after.clear_lines();
            after.perft(later)
        };
        let places = self.placements(piece, *start, Movement::default());
        if later.is_empty() {
            places.len() as u64
        } else {
            places.into_iter().map(count_after).sum()
        }
    }
}
