use super::bitmap::{Bitmap, Column};
use super::generator::{Generator, Large, Small};
use super::{Field, Movement, Place, Shape};

struct Piece {
    small: Small,
    large: Large,
    tallest: usize,
    width: usize,
}

pub fn perft(field: &Field, queue: &[(&Shape, Place)]) -> u64 {
    let piece = |&(shape, start): &(&Shape, Place)| Piece {
        small: Small::new(field, shape, start, Movement::default()),
        large: Large::new(field, shape, start, Movement::default()),
        tallest: shape.turns().iter().map(|mask| mask.height).max().unwrap_or(0),
        width: field.width(),
    };
    count(Bitmap::<u64, 32>::of(field), &mut Vec::from_iter(queue.iter().map(piece)))
}

#[inline(always)]
fn count<C: Column, const N: usize>(stack: Bitmap<C, N>, queue: &mut [Piece]) -> u64 {
    let Some((piece, later)) = queue.split_first_mut() else { return 1 };
    let height = stack.height();
    if piece.small.can_search(height) && (later.is_empty() || height + piece.tallest <= 16) {
        count_with(&mut piece.small, &stack.resized(), height, piece.width, later)
    } else {
        count_with(&mut piece.large, &stack.resized(), height, piece.width, later)
    }
}

#[inline(always)]
fn count_with<C: Column, const N: usize>(
    generator: &mut Generator<C, N>,
    stack: &Bitmap<C, N>,
    height: usize,
    width: usize,
    later: &mut [Piece],
) -> u64 {
    if later.is_empty() {
        leaf(generator, stack, height)
    } else {
        inner(generator, stack, height, width, later)
    }
}

#[inline(never)]
fn leaf<C: Column, const N: usize>(
    generator: &mut Generator<C, N>,
    stack: &Bitmap<C, N>,
    height: usize,
) -> u64 {
    let mut nodes = 0;
    generator.search(*stack, height, |_, _, corners| nodes += corners.len());
    nodes
}

#[inline(never)]
fn inner<C: Column, const N: usize>(
    generator: &mut Generator<C, N>,
    stack: &Bitmap<C, N>,
    height: usize,
    width: usize,
    later: &mut [Piece],
) -> u64 {
    let mut nodes = 0;
    let outside = !Bitmap::rectangle(width, C::ROWS);
    generator.search(*stack, height, |_, picture, corners| {
        corners.for_each(|x, y| {
            nodes += count(
                (*stack | picture.slid(x as i32).raised(y)).without_full_rows(outside),
                later,
            );
        })
    });
    nodes
}
