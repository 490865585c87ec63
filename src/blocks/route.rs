//! The moves that a piece can make, and the fewest of them that lead to a place.

use super::outline::Outline;
use super::{Field, MAX_BOX, Place, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Clockwise,
    Anticlockwise,
    Half,
    Left,
    Right,
    /// By one row.
    Down,
}

impl Move {
    /// How far along the list of turns it goes, if it is a turn.
    pub(super) fn steps(self) -> Option<i32> {
        match self {
            Move::Clockwise => Some(1),
            Move::Anticlockwise => Some(-1),
            Move::Half => Some(2),
            Move::Left | Move::Right | Move::Down => None,
        }
    }

    fn make(self, field: &Field, shape: &Shape, from: Place) -> Option<Place> {
        let shift = |dx, dy| Some(from.shifted(dx, dy)).filter(|&to| field.fits(shape, to));
        match self {
            Move::Left => shift(-1, 0),
            Move::Right => shift(1, 0),
            Move::Down => shift(0, -1),
            _ => field.turn(shape, from, self.steps()?).map(|(to, _)| to),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Movement {
    /// The piece may also turn two steps at once.
    pub half: bool,
    /// It falls to the stack at the start and after every move.
    pub instant: bool,
}

impl Movement {
    /// In the order that routes prefer them: a piece is easiest to steer while it is high.
    pub(super) fn moves(self) -> impl Iterator<Item = Move> {
        use Move::*;
        let all = [Clockwise, Anticlockwise, Half, Left, Right, Down];
        all.into_iter().filter(move |&step| step != Half || self.half)
    }
}

/// The fewest moves after which a straight drop covers the cells of `goal`.
///
/// This searches one place at a time, breadth first: bitmaps forget how a place was reached.
pub fn route(
    field: &Field,
    shape: &Shape,
    start: Place,
    goal: Place,
    movement: Movement,
) -> Option<Vec<Move>> {
    if !field.fits(shape, start) || !field.fits(shape, goal) {
        return None;
    }
    let settle = |place| if movement.instant { field.drop(shape, place) } else { place };
    let outline = |place: Place| Outline::of(&shape.turns()[place.turn]);
    let corner = |place| Outline::corner(shape, place);
    let leads_to_goal = |place| {
        corner(place).x == corner(goal).x
            && outline(place) == outline(goal)
            && corner(field.drop(shape, place)).y == corner(goal).y
    };

    let mut trail = Trail::new(field, shape);
    trail.visit(settle(start), None);
    let mut next = 0;
    loop {
        let (from, _) = *trail.visits.get(next)?;
        if leads_to_goal(from) {
            return Some(trail.moves_to(next));
        }
        for step in movement.moves() {
            if let Some(to) = step.make(field, shape, from) {
                trail.visit(settle(to), Some((next, step)));
            }
        }
        next += 1;
    }
}

/// An earlier visit's number, and the move made from there.
type Origin = Option<(usize, Move)>;

struct Trail {
    /// Nearest first.
    visits: Vec<(Place, Origin)>,
    /// For each row and turn, a bit for each column. A box may overhang the left and the bottom.
    seen: Vec<u64>,
    turns: usize,
}

impl Trail {
    fn new(field: &Field, shape: &Shape) -> Trail {
        let turns = shape.turns().len();
        Trail { visits: Vec::new(), seen: vec![0; (MAX_BOX + field.height()) * turns], turns }
    }

    fn visit(&mut self, place: Place, origin: Origin) {
        let Place { turn, x, y } = place.shifted(MAX_BOX as i32, MAX_BOX as i32);
        let seen = &mut self.seen[y as usize * self.turns + turn];
        if *seen >> x & 1 == 0 {
            *seen |= 1 << x;
            self.visits.push((place, origin));
        }
    }

    fn moves_to(&self, mut visit: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        while let (_, Some((earlier, step))) = self.visits[visit] {
            moves.push(step);
            visit = earlier;
        }
        moves.reverse();
        moves
    }
}
