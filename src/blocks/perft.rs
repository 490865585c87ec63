//! Counting the ways to place a queue of pieces, which tests and times the move generator.

use super::bitmap::{Bitmap, Stamp};
use super::generator::Generator;
use super::plan::Plan;
use super::{Field, MAX_WIDTH, Movement, Place, Shape};

/// The number of sequences of placements, each piece from its start, with full lines cleared after
/// each. It goes one call deeper for each piece.
pub fn perft(field: &Field, queue: &[(&Shape, Place)]) -> u64 {
    let piece = |(&(shape, start), number)| {
        let plan = Plan::new(field, shape, start, Movement::default());
        let is_last = number == queue.len();
        Piece {
            small: Counter::new(&plan, is_last),
            medium: Counter::new(&plan, is_last),
            tall: Counter::new(&plan, is_last),
            large: Counter::new(&plan, is_last),
        }
    };
    let mut pieces: Vec<_> = queue.iter().zip(1..).map(piece).collect();
    count(Bitmap::<32, 64>::filled_in(field), &mut pieces)
}

/// Ready for each size of bitmap, since the stack grows and shrinks.
struct Piece {
    small: Counter<2, 12>,
    medium: Counter<4, 21>,
    tall: Counter<10, 64>,
    large: Counter<32, 64>,
}

#[inline(always)]
fn count<const W: usize, const R: usize>(stack: Bitmap<W, R>, queue: &mut [Piece]) -> u64 {
    let [piece, later @ ..] = queue else { return 1 };
    if piece.small.holds(stack) {
        piece.small.count(stack.resized(), later)
    } else if piece.medium.holds(stack) {
        piece.medium.count(stack.resized(), later)
    } else if piece.tall.holds(stack) {
        piece.tall.count(stack.resized(), later)
    } else {
        piece.large.count(stack.resized(), later)
    }
}

struct Counter<const W: usize, const R: usize> {
    generator: Generator<W, R>,
    /// One for each turn.
    stamps: Vec<Stamp<W, R>>,
    walls: Bitmap<W, R>,
    highest_stack: Option<u32>,
}

impl<const W: usize, const R: usize> Counter<W, R> {
    fn new(plan: &Plan, is_last: bool) -> Self {
        // The last piece is counted but never locked, so it needs no room on top of the stack.
        let headroom = if is_last { 0 } else { plan.tallest() };
        let highest_stack = plan.highest_stack::<W, R>().map(|rows| rows.min(R as i32 - headroom));
        Counter {
            generator: Generator::new(plan),
            stamps: plan.outlines.iter().map(|&outline| Stamp::new(outline)).collect(),
            walls: Bitmap::rectangle(plan.width..MAX_WIDTH as i32, 0..R as i32),
            highest_stack: highest_stack.map(|rows| rows as u32),
        }
    }

    fn holds<const WORDS: usize, const ROWS: usize>(&self, stack: Bitmap<WORDS, ROWS>) -> bool {
        self.highest_stack.is_some_and(|rows| stack.is_within(rows))
    }

    #[inline(always)]
    fn count(&mut self, stack: Bitmap<W, R>, later: &mut [Piece]) -> u64 {
        if later.is_empty() { self.count_last(stack) } else { self.count_onward(stack, later) }
    }

    #[inline]
    fn count_last(&mut self, stack: Bitmap<W, R>) -> u64 {
        let mut nodes = 0;
        self.generator.search(stack, |_, corners| nodes += corners.len());
        nodes.into()
    }

    fn count_onward(&mut self, stack: Bitmap<W, R>, later: &mut [Piece]) -> u64 {
        let mut nodes = 0;
        self.generator.search(stack, |turn, corners| {
            self.stamps[turn].at_each(corners, |piece| {
                nodes += count((stack | piece).without_full_rows(self.walls), later);
            });
        });
        nodes
    }
}
