//! Listing a piece's resting places, with the smallest bitmaps that will do.

use super::bitmap::Bitmap;
use super::generator::Generator;
use super::outline::Outline;
use super::plan::Plan;
use super::{Field, Movement, Place, Shape};

/// Every place where the piece can come to rest, by turn, column and row. Of places that cover the
/// same cells it gives one, in a turn that the piece can reach.
pub fn placements(field: &Field, shape: &Shape, start: Place, movement: Movement) -> Vec<Place> {
    let plan = Plan::new(field, shape, start, movement);
    let height = field.rows().iter().rposition(|&row| row != 0).map_or(0, |y| y as i32 + 1);
    let mut places = if plan.highest_stack::<2, 12>() >= Some(height) {
        list::<2, 12>(field, shape, &plan)
    } else if plan.highest_stack::<4, 21>() >= Some(height) {
        list::<4, 21>(field, shape, &plan)
    } else if plan.highest_stack::<10, 64>() >= Some(height) {
        list::<10, 64>(field, shape, &plan)
    } else {
        list::<32, 64>(field, shape, &plan)
    };
    places.sort_by_key(|place| (place.turn, place.x, place.y));
    places
}

fn list<const W: usize, const R: usize>(field: &Field, shape: &Shape, plan: &Plan) -> Vec<Place> {
    let mut places = Vec::new();
    Generator::<W, R>::new(plan).search(Bitmap::filled_in(field), |turn, corners| {
        let margin = Outline::corner(shape, Place { turn, x: 0, y: 0 });
        corners.for_each(|x, y| places.push(Place { turn, x: x - margin.x, y: y - margin.y }));
    });
    places
}
