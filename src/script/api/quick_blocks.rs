//! Short cuts for the methods of boards and shapes that a search or a picture calls many times over.

use super::Module;
use super::short_cut::Call;
use crate::blocks::{Field, Mask, Place, Shape};
use crate::script::context::Context;
use mlua::Result;

pub fn install(boards: &Module, shapes: &Module) -> Result<()> {
    boards.add_short_cut("fits", |cx, call| with_piece(cx, call, Field::fits))?;
    boards.add_short_cut("drop", |cx, call| {
        with_piece(cx, call, Field::drop).map(|rest| [i64::from(rest.y) + 1])
    })?;
    boards.add_short_cut("turn", |cx, call| {
        let steps = call.whole::<6>()?;
        let turned = with_piece(cx, call, |field, shape, place| field.turn(shape, place, steps))?;
        Some(turned.map(|(to, kick)| {
            [to.turn as i64 + 1, i64::from(to.x) + 1, i64::from(to.y) + 1, kick as i64]
        }))
    })?;
    boards.add_short_cut("get", |cx, call| {
        let board = cx.boards.find(call.address::<1>())?;
        let (board, x, y) = (board.borrow(), call.whole::<2>()? - 1, call.whole::<3>()? - 1);
        Some(board.cell(x, y).and_then(|(x, y)| board.get(x, y)).map(|tag| [i64::from(tag)]))
    })?;
    shapes.add_short_cut("cells", mask)?;
    shapes.add_short_cut("size", |cx, call| {
        mask(cx, call).map(|mask| [mask.width as i64, mask.height as i64])
    })
}

/// For `board:method(shape, turn, x, y)`.
#[inline]
fn with_piece<T>(
    cx: &Context,
    call: &Call,
    ask: impl FnOnce(&Field, &Shape, Place) -> T,
) -> Option<T> {
    let board = cx.boards.find(call.address::<1>())?;
    let shape = cx.shapes.find(call.address::<2>())?;
    let turn = turn_of(&shape, call.whole::<3>()?)?;
    let place = Place { turn, x: call.whole::<4>()? - 1, y: call.whole::<5>()? - 1 };
    Some(ask(board.borrow().field(), &shape, place))
}

/// For `shape:method(turn)`.
fn mask(cx: &Context, call: &Call) -> Option<Mask> {
    let shape = cx.shapes.find(call.address::<1>())?;
    Some(shape.turns()[turn_of(&shape, call.whole::<2>()?)?])
}

fn turn_of(shape: &Shape, number: i32) -> Option<usize> {
    usize::try_from(number - 1).ok().filter(|&turn| turn < shape.turns().len())
}
