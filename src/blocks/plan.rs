//! What the move generator needs to know of a piece, whatever is stacked on the field.
//!
//! From here on a piece is at the corner of its outline, not of its box, so every place where it
//! fits is a cell of the field.

use super::bitmap::Bitmap;
use super::outline::Outline;
use super::{Field, Move, Movement, Place, Shape};

/// One way from a turn to another.
pub struct Turning {
    pub from: usize,
    pub to: usize,
    /// Turning in place and then the kicks, but for any that are longer than the field.
    pub tries: Vec<(i32, i32)>,
}

pub struct Plan {
    pub width: i32,
    pub height: i32,
    /// One for each turn.
    pub outlines: Vec<Outline>,
    pub turnings: Vec<Turning>,
    pub start: Place,
    pub instant: bool,
    /// The highest row that the piece reaches in every turn and column, if nothing is in its way.
    open_row: Option<i32>,
    /// The most rows between the highest and the lowest of a turning's start and tries.
    kick_span: i32,
}

/// Where a search may begin, instead of at the start.
#[derive(Clone, Copy)]
pub struct Sky {
    pub row: i32,
    /// Over a higher stack, kicks from above `row` could matter.
    pub highest_stack: i32,
}

impl Plan {
    pub fn new(field: &Field, shape: &Shape, start: Place, movement: Movement) -> Plan {
        let turns = 0..shape.turns().len();
        let steps = || movement.moves().filter_map(Move::steps);
        let pairs = turns.clone().flat_map(|from| steps().map(move |steps| (from, steps)));
        let turnings: Vec<_> =
            pairs.map(|(from, steps)| Turning::new(field, shape, from, steps)).collect();

        let empty = Field::new(field.width(), field.height());
        let turned = turns.map(|turn| Place { turn, ..start });
        let is_free = !movement.instant && turned.clone().all(|place| empty.fits(shape, place));
        Plan {
            width: field.width() as i32,
            height: field.height() as i32,
            outlines: shape.turns().iter().map(Outline::of).collect(),
            start: Outline::corner(shape, start),
            instant: movement.instant,
            open_row: turned.map(|place| Outline::corner(shape, place).y).min().filter(|_| is_free),
            kick_span: turnings.iter().map(Turning::span).max().unwrap_or(0),
            turnings,
        }
    }

    /// The sky in a bitmap of `rows` rows. docs/blocks.md says why it is safe to begin there.
    pub fn sky(&self, rows: usize) -> Option<Sky> {
        let row = self.open_row?.min(rows as i32 - 1);
        let highest_stack = row.min(row + 2 - self.kick_span);
        (highest_stack >= 0).then_some(Sky { row, highest_stack })
    }

    /// The highest stack that can be searched in bitmaps of this size, if any can.
    pub fn highest_stack<const WORDS: usize, const ROWS: usize>(&self) -> Option<i32> {
        if self.width > Bitmap::<WORDS, ROWS>::COLUMNS as i32 {
            None
        } else if self.height <= ROWS as i32 {
            Some(self.height)
        } else {
            // No piece that sticks out of the top may touch the stack.
            self.sky(ROWS).map(|sky| sky.highest_stack.min(ROWS as i32 + 1 - self.tallest()))
        }
    }

    pub fn tallest(&self) -> i32 {
        self.outlines.iter().map(|outline| outline.height()).fold(0, i32::max)
    }
}

impl Turning {
    fn new(field: &Field, shape: &Shape, from: usize, steps: i32) -> Turning {
        let to = shape.turn_after(from, steps);
        let before = Outline::corner(shape, Place { turn: from, x: 0, y: 0 });
        let after = |&(x, y)| Outline::corner(shape, Place { turn: to, x, y });
        let kicks = [(0, 0)].iter().chain(shape.kicks(from, to));
        let moved = kicks.map(|kick| after(kick).shifted(-before.x, -before.y));
        let is_within = |by: i32, size| (by.unsigned_abs() as usize) < size;
        let possible =
            moved.filter(|by| is_within(by.x, field.width()) && is_within(by.y, field.height()));
        Turning { from, to, tries: possible.map(|by| (by.x, by.y)).collect() }
    }

    fn span(&self) -> i32 {
        let rows = || self.tries.iter().map(|&(_, dy)| dy);
        rows().fold(0, i32::max) - rows().fold(0, i32::min)
    }
}
