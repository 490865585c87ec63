//! The move generator, routes and counting, against a plain search.

mod model;

use arcade::blocks::{Move, Movement, Place, perft, placements, route};
use model::random::{grid, grid_within, movement, piece, seeded, small_piece, spot, stack};
use model::{Cells, Grid, Piece};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

fn covered(piece: &Piece, places: &[Place]) -> Vec<Cells> {
    let mut covered: Vec<Cells> = places.iter().map(|&at| piece.cells(at).collect()).collect();
    covered.sort();
    covered
}

fn check_placements(grid: &Grid, piece: &Piece, start: Place, movement: Movement) {
    let found = placements(grid.board().field(), &piece.shape(), start, movement);
    assert_eq!(covered(piece, &found), covered(piece, &grid.placements(piece, start, movement)));
    assert!(found.is_sorted_by_key(|at| (at.turn, at.x, at.y)));

    let reached = grid.search(piece, start, movement);
    for place in found {
        assert!(reached.iter().any(|&(at, _)| at == place), "{place:?} is in a turn out of reach");
    }
}

fn check_route(grid: &Grid, piece: &Piece, start: Place, goal: Place, movement: Movement) {
    let leads_to_goal = |at| piece.cells(grid.drop(piece, at)).eq(piece.cells(goal));
    let nearest =
        grid.search(piece, start, movement).into_iter().find(|&(at, _)| leads_to_goal(at));
    let moves = route(grid.board().field(), &piece.shape(), start, goal, movement);
    assert_eq!(moves.as_ref().map(Vec::len), nearest.map(|(_, distance)| distance));

    if let Some(moves) = moves {
        let make = |at, step| grid.make(piece, at, step, movement);
        let end = moves.into_iter().try_fold(grid.settle(piece, start, movement), make);
        assert!(leads_to_goal(end.expect("every move can be made")));
    }
}

fn check_count(grid: &Grid, queue: &[(Piece, Place)]) {
    let shapes: Vec<_> = queue.iter().map(|(piece, start)| (piece.shape(), *start)).collect();
    let shapes: Vec<_> = shapes.iter().map(|(shape, start)| (shape, *start)).collect();
    assert_eq!(perft(grid.board().field(), &shapes), grid.perft(queue));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn placements_match_a_plain_search(
        grid in grid(), piece in piece(), start in spot(), movement in movement(),
    ) {
        check_placements(&grid, &piece, start.fitting(&grid, &piece), movement);
    }

    /// The generator skips the way down if there is room enough above the stack.
    #[test]
    fn a_start_above_the_stack_finds_the_same_places(
        grid in (3..=7usize, 0..=21usize, 0.1..0.5).prop_flat_map(|(width, top, density)| {
            stack(width, 30, top, density)
        }),
        piece in small_piece(), half: bool,
    ) {
        let top = grid.rows.iter().rposition(|row| row.iter().any(Option::is_some)).unwrap_or(0);
        for y in (top as i32 - 1..top as i32 + 6).chain([27]) {
            let movement = Movement { half, instant: false };
            check_placements(&grid, &piece, Place { turn: 0, x: 0, y }, movement);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_route_to_a_placement_is_legal_and_shortest(
        grid in grid(), piece in piece(), start in spot(), movement in movement(), goal: Index,
    ) {
        let start = start.fitting(&grid, &piece);
        let places = grid.placements(&piece, start, movement);
        if !places.is_empty() {
            check_route(&grid, &piece, start, *goal.get(&places), movement);
        }
    }

    #[test]
    fn a_start_or_goal_may_be_blocked_or_in_the_air(
        grid in grid(), piece in piece(), start in spot(), goal in spot(), movement in movement(),
    ) {
        let (start, goal) = (start.anywhere(&grid, &piece), goal.fitting(&grid, &piece));
        check_placements(&grid, &piece, start, movement);
        check_route(&grid, &piece, start, goal, movement);
        check_route(&grid, &piece, start, grid.drop(&piece, goal), movement);
        check_route(&grid, &piece, goal, start, movement);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Narrow boards clear many lines, and their stacks cross from one size of bitmap to another.
    #[test]
    fn counts_match_a_plain_search(
        grid in prop_oneof![grid_within(2..=5, 6..=36), grid_within(10..=13, 3..=5)],
        queue in vec((piece(), spot()), 0..=3),
    ) {
        let depth = if grid.width() > 4 { 2 } else { 3 };
        let queue = queue.into_iter().take(depth).map(|(piece, start)| {
            let start = start.fitting(&grid, &piece);
            (piece, start)
        });
        check_count(&grid, &queue.collect::<Vec<_>>());
    }
}

/// A piece with no kicks, each turn's rows split by `/`.
fn drawn(turns: &[&str]) -> Piece {
    let pictures = turns.iter().map(|rows| rows.split('/').map(String::from).collect()).collect();
    Piece { pictures, kicks: vec![vec![Vec::new(); turns.len()]; turns.len()] }
}

#[test]
fn a_cave_is_entered_only_if_the_piece_starts_high_enough_for_the_kick() {
    let mut piece = drawn(&["#", ".#"]);
    piece.kicks[0][1] = vec![(-1, -3)];
    for top in 2..30 {
        let mut grid = Grid::new(3, 40);
        grid.rows[..top].fill(vec![Some(1); 3]);
        grid.rows[top - 2][2] = None;
        for y in top..40 {
            let start = Place { turn: 0, x: 0, y: y as i32 };
            let found =
                placements(grid.board().field(), &piece.shape(), start, Movement::default());
            let caves = usize::from(y > top);
            assert_eq!(found.len(), 3 + caves, "a stack of {top}, from row {y}");
        }
    }
}

#[test]
fn counts_hold_as_the_stack_outgrows_each_size_of_bitmap() {
    let bar = (drawn(&["#/#/#/#"]), Place { turn: 0, x: 1, y: 30 });
    let hook = (drawn(&["##/#.", "#"]), Place { turn: 0, x: 1, y: 30 });
    for top in 0..25 {
        let mut grid = Grid::new(3, 40);
        grid.rows[..top].fill(vec![Some(1), None, None]);
        check_count(&grid, &[bar.clone(), bar.clone(), hook.clone(), hook.clone()]);
    }
}

#[test]
fn the_largest_piece_is_placed_all_over_the_largest_board() {
    let piece = drawn(&[&["########"; 8].join("/")[..]; 8]);
    let (board, start) = (Grid::new(32, 64).board(), Place { turn: 0, x: 24, y: 56 });
    let found = placements(board.field(), &piece.shape(), start, Movement::default());
    assert_eq!(found, Vec::from_iter((0..=24).map(|x| Place { turn: 0, x, y: 0 })));
}

#[test]
fn places_far_off_the_board_give_nothing() {
    let (board, shape) = (Grid::new(10, 20).board(), drawn(&["##", "#/#"]).shape());
    let (inside, movement) = (Place { turn: 0, x: 0, y: 0 }, Movement::default());
    for far in [i32::MIN, -65, 64, i32::MAX] {
        for outside in [Place { x: far, ..inside }, Place { y: far, ..inside }] {
            assert_eq!(placements(board.field(), &shape, outside, movement), []);
            assert_eq!(route(board.field(), &shape, outside, inside, movement), None);
            assert_eq!(route(board.field(), &shape, inside, outside, movement), None);
        }
    }
}

#[test]
fn a_route_turns_then_shifts_and_goes_down_only_when_it_must() {
    let mut grid = Grid::new(4, 5);
    grid.rows[1][0] = Some(1);
    let (board, shape, start) =
        (grid.board(), drawn(&["##", "#/#"]).shape(), Place { turn: 0, x: 2, y: 2 });
    let to =
        |turn, x| route(board.field(), &shape, start, Place { turn, x, y: 0 }, Movement::default());
    use Move::*;
    assert_eq!(to(0, 2), Some(vec![]));
    assert_eq!(to(1, 1), Some(vec![Clockwise, Left]));
    assert_eq!(to(0, 0), Some(vec![Left, Down, Down, Left]));
}
