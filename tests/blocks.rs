//! Collision, locking and clearing, against a model that looks at one cell at a time.

mod model;

use arcade::blocks::{MAX_WIDTH, Place};
use model::Grid;
use model::random::{grid, piece, seeded, spot};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_piece_fits_where_all_its_cells_are_free(grid in grid(), piece in piece(), at in spot()) {
        let (board, shape, at) = (grid.board(), piece.shape(), at.anywhere(&grid, &piece));
        let far = [i32::MIN, i32::MAX];
        let across = (-10..45).chain(far).map(|x| Place { x, ..at });
        let up = (-10..75).chain(far).map(|y| Place { y, ..at });
        for at in across.chain(up) {
            assert_eq!(board.field().fits(&shape, at), grid.fits(&piece, at), "{at:?}");
        }
    }

    #[test]
    fn a_piece_drops_to_the_first_obstacle(grid in grid(), piece in piece(), at in spot()) {
        let at = at.fitting(&grid, &piece);
        assert_eq!(grid.board().field().drop(&piece.shape(), at), grid.drop(&piece, at));
    }

    #[test]
    fn a_turn_takes_the_first_kick_that_fits(grid in grid(), piece in piece(), at in spot()) {
        let (board, shape, at) = (grid.board(), piece.shape(), at.fitting(&grid, &piece));
        for at in [at, grid.drop(&piece, at)] {
            for steps in -9..=9 {
                assert_eq!(board.field().turn(&shape, at, steps), grid.turn(&piece, at, steps));
            }
        }
    }

    #[test]
    fn a_piece_is_placed_whole_or_not_at_all(
        mut grid in grid(), piece in piece(), at in spot(), tag: u32,
    ) {
        let (mut board, at) = (grid.board(), at.anywhere(&grid, &piece));
        let is_on_board = piece.cells(at).all(|cell| grid.cell(cell).is_some());
        assert_eq!(board.place(&piece.shape(), at, tag), is_on_board);
        if is_on_board {
            grid.place(&piece, at, tag);
        }
        assert_eq!(Grid::of(&board), grid);
    }

    #[test]
    fn full_lines_clear_and_the_rest_fall(mut grid in grid(), filled in vec(any::<Index>(), 0..5)) {
        for row in filled {
            row.get_mut(&mut grid.rows).fill(Some(7));
        }
        let is_full = |&y: &usize| grid.rows[y].iter().all(Option::is_some);
        let full: Vec<_> = (0..grid.rows.len()).filter(is_full).collect();
        let mut board = grid.board();
        assert_eq!(board.field().full_lines(), full);
        assert_eq!(board.clear_lines(), full);
        grid.clear_lines();
        assert_eq!(Grid::of(&board), grid);
        assert_eq!(board, grid.board(), "no tag is left behind in an empty cell");
    }

    #[test]
    fn a_pushed_row_lifts_the_rest(
        mut grid in grid(), mut row in vec(any::<Option<u32>>(), 0..=MAX_WIDTH + 1),
    ) {
        let mut board = grid.board();
        let overflowed = board.push_row(&row);
        row.resize(grid.width(), None);
        grid.rows.insert(0, row);
        assert_eq!(overflowed, grid.rows.pop().unwrap().iter().any(Option::is_some));
        assert_eq!(Grid::of(&board), grid);
    }

    #[test]
    fn heights_and_holes_are_measured_by_column(grid in grid()) {
        let (mut heights, mut holes) = (Vec::new(), 0);
        for x in 0..grid.width() {
            let from_top = grid.rows.iter().rev().map(|row| row[x]);
            let column: Vec<_> = from_top.skip_while(Option::is_none).collect();
            heights.push(column.len());
            holes += column.iter().filter(|cell| cell.is_none()).count();
        }
        let board = grid.board();
        assert_eq!(board.field().heights(), heights);
        assert_eq!(board.field().holes() as usize, holes);
        assert_eq!(board.field().is_empty(), heights.iter().all(|&height| height == 0));
    }
}
