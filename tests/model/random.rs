//! Random boards, pieces and places, the same ones in every run.

use super::{Grid, Piece};
use arcade::blocks::{MAX_BOX, MAX_HEIGHT, MAX_WIDTH, Movement, Place};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use std::ops::RangeInclusive;

/// `PROPTEST_CASES` asks for a longer run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A stack of any height and density, with empty rows above it.
pub fn grid_within(
    widths: RangeInclusive<usize>,
    heights: RangeInclusive<usize>,
) -> impl Strategy<Value = Grid> {
    let densities = select(&[0.05, 0.15, 0.3, 0.5, 0.7, 0.95][..]);
    (widths, heights, densities, any::<Index>()).prop_flat_map(|(width, height, density, top)| {
        stack(width, height, top.index(height + 1), density)
    })
}

pub fn stack(width: usize, height: usize, top: usize, density: f64) -> impl Strategy<Value = Grid> {
    let cell = proptest::option::weighted(density, 0..9u32);
    vec(vec(cell, width), top).prop_map(move |mut rows| {
        rows.resize(height, vec![None; width]);
        Grid { rows }
    })
}

/// Mostly of the usual size, or at an edge of a size of bitmap.
pub fn grid() -> impl Strategy<Value = Grid> {
    prop_oneof![
        6 => grid_within(4..=10, 8..=24),
        2 => grid_within(9..=13, 11..=22),
        1 => grid_within(1..=MAX_WIDTH, 1..=MAX_HEIGHT),
        1 => grid_within(3..=6, MAX_HEIGHT..=MAX_HEIGHT),
        1 => grid_within(MAX_WIDTH..=MAX_WIDTH, 4..=12),
    ]
}

fn picture(side: usize) -> impl Strategy<Value = Vec<String>> {
    (1..=side, 1..=side).prop_flat_map(|(width, height)| {
        vec((0..width, 0..height), 1..=6).prop_map(move |cells| {
            let cell = |x, y| if cells.contains(&(x, y)) { '#' } else { '.' };
            (0..height).map(|y| (0..width).map(|x| cell(x, y)).collect()).collect()
        })
    })
}

/// The same cells, further from the box's corner if the box has room.
fn with_margin(picture: &[String], (left, bottom): (bool, bool)) -> Vec<String> {
    let margin = if left && picture[0].len() < MAX_BOX { "." } else { "" };
    let mut rows: Vec<_> = picture.iter().map(|row| format!("{margin}{row}")).collect();
    if bottom && rows.len() < MAX_BOX {
        rows.push(String::new());
    }
    rows
}

/// Turns drawn from a few pictures, so that some of them often have the same cells.
fn pictures() -> impl Strategy<Value = Vec<Vec<String>>> {
    let sides = select(&[2, 3, 3, 3, 4, 4, MAX_BOX][..]);
    let drawn = sides.prop_flat_map(|side| vec(picture(side), 1..=5));
    (drawn, vec(any::<(Index, (bool, bool))>(), 1..=8)).prop_map(|(drawn, turns)| {
        turns
            .iter()
            .map(|(which, margin)| with_margin(which.get::<Vec<_>>(&drawn), *margin))
            .collect()
    })
}

fn near_or_far() -> impl Strategy<Value = i32> {
    let edges = [i32::MIN, -64, -32, -16, -15, 15, 16, 32, 64, i32::MAX];
    prop_oneof![4 => -2..=2, 2 => -18..=18, 1 => -70..=70, 1 => select(edges.to_vec())]
}

fn with_kicks(
    pictures: impl Strategy<Value = Vec<Vec<String>>>,
    kick: impl Strategy<Value = (i32, i32)> + Clone,
) -> impl Strategy<Value = Piece> {
    pictures.prop_flat_map(move |pictures| {
        let kicks = vec(vec(vec(kick.clone(), 0..=4), pictures.len()), pictures.len());
        kicks.prop_map(move |kicks| Piece { pictures: pictures.clone(), kicks })
    })
}

pub fn piece() -> impl Strategy<Value = Piece> {
    prop_oneof![
        3 => with_kicks(pictures(), (-2..=2, -2..=2)),
        1 => with_kicks(pictures(), (-3..=3, -6..=6)),
        1 => with_kicks(pictures(), (near_or_far().boxed(), near_or_far().boxed())),
    ]
}

/// Within a box of 3x3, with few turns: many of its places are reached by one kick alone.
pub fn small_piece() -> impl Strategy<Value = Piece> {
    (1..=4i32).prop_flat_map(|rows| with_kicks(vec(picture(3), 2..=4), (-2..=2, -rows..=rows)))
}

/// A place that is chosen before the board and the piece are known.
#[derive(Clone, Debug)]
pub struct Spot {
    turn: Index,
    x: Index,
    y: Index,
    is_high: bool,
}

impl Spot {
    /// On the board or just off it, whether or not the piece fits there.
    pub fn anywhere(&self, grid: &Grid, piece: &Piece) -> Place {
        let x = self.x.index(grid.width() + 4) as i32 - 3;
        let y = self.y.index(grid.rows.len() + 4) as i32 - 3;
        Place { turn: self.turn.index(piece.pictures.len()), x, y }
    }

    /// Where the piece fits, if it can, and as often as not near the top, as in a game.
    pub fn fitting(&self, grid: &Grid, piece: &Piece) -> Place {
        let anywhere = self.anywhere(grid, piece);
        let across = |y| (-7..grid.width() as i32).map(move |x| Place { x, y, ..anywhere });
        let all = (-7..grid.rows.len() as i32).rev().flat_map(across);
        let choices = if self.is_high { 4 * grid.width() } else { usize::MAX };
        let fitting: Vec<_> = all.filter(|&at| grid.fits(piece, at)).take(choices).collect();
        if fitting.is_empty() { anywhere } else { *self.y.get(&fitting) }
    }
}

pub fn spot() -> impl Strategy<Value = Spot> {
    any::<(Index, Index, Index, bool)>().prop_map(|(turn, x, y, is_high)| Spot {
        turn,
        x,
        y,
        is_high,
    })
}

pub fn movement() -> impl Strategy<Value = Movement> {
    let instant = proptest::bool::weighted(0.3);
    (any::<bool>(), instant).prop_map(|(half, instant)| Movement { half, instant })
}
