//! Turning a piece at many places at once, each by the first of its tries that fits.

use super::bitmap::{Bitmap, Shift};
use super::plan::Turning;

/// Two turnings into the same turn. They go side by side, so that the processor can overlap them.
pub struct Kicks<const W: usize, const R: usize> {
    from: [usize; 2],
    tries: Vec<[Try<W, R>; 2]>,
}

struct Try<const W: usize, const R: usize> {
    /// From the try before.
    shift: Shift<W, R>,
    /// Where a place lands without having crossed an edge of the bitmap.
    unwrapped: Bitmap<W, R>,
}

impl<const W: usize, const R: usize> Kicks<W, R> {
    /// An odd turning is paired with itself.
    pub fn pair_up(turnings: &[&Turning]) -> Vec<Self> {
        let side_by_side = |pair: [&Turning; 2]| {
            let numbers = 0..pair[0].tries.len().max(pair[1].tries.len());
            let tries = numbers.map(|number| pair.map(|turning| Try::new(turning, number)));
            Kicks { from: pair.map(|turning| turning.from), tries: tries.collect() }
        };
        turnings.chunks(2).map(|pair| side_by_side([pair[0], pair[pair.len() - 1]])).collect()
    }

    /// Where the piece arrives from the places that it has `reached` in each turn.
    #[inline(always)]
    pub fn arrivals(
        &self,
        reached: impl Fn(usize) -> Bitmap<W, R>,
        fits: Bitmap<W, R>,
    ) -> Bitmap<W, R> {
        let (mut first, mut second) = (reached(self.from[0]), reached(self.from[1]));
        let mut arrived = Bitmap::EMPTY;
        for tries in &self.tries {
            arrived = arrived | tries[0].land(&mut first, fits) | tries[1].land(&mut second, fits);
        }
        arrived
    }
}

impl<const W: usize, const R: usize> Try<W, R> {
    /// Past the end of the list, a try that lands nowhere.
    fn new(turning: &Turning, number: usize) -> Self {
        let Some(&(x, y)) = turning.tries.get(number) else {
            return Try { shift: Shift::new(0, 0), unwrapped: Bitmap::EMPTY };
        };
        let (last_x, last_y) = turning.tries[..number].last().unwrap_or(&(0, 0));
        Try { shift: Shift::new(x - last_x, y - last_y), unwrapped: Shift::unwrapped(x, y) }
    }

    /// Moves on the places that are still `trying`, and takes out those that now fit.
    #[inline(always)]
    fn land(&self, trying: &mut Bitmap<W, R>, fits: Bitmap<W, R>) -> Bitmap<W, R> {
        let moved = self.shift.apply(*trying);
        let landed = moved & self.unwrapped & fits;
        *trying = moved - landed;
        landed
    }
}
