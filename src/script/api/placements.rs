//! `board:placements` and `board:route`.

use super::block_args::piece;
use super::{Args, Module};
use crate::blocks::{self, Move, Movement, Place, Shape};
use crate::script::userdata::LuaBoard;
use mlua::{Result, Table, UserDataRef};

pub fn install(boards: &Module) -> Result<()> {
    boards.add("board:placements", |lua, _, args| {
        let this: UserDataRef<LuaBoard> = args.next("self")?;
        let ((shape, start), movement) = (piece(args)?, movement(args)?);
        let places = blocks::placements(this.board.borrow().field(), &shape, start, movement);
        let table = |Place { turn, x, y }| {
            lua.create_table_from([("turn", turn as i32 + 1), ("x", x + 1), ("y", y + 1)])
        };
        places.into_iter().map(table).collect::<Result<Vec<_>>>()
    })?;
    boards.add("board:route", |_, _, args| {
        let this: UserDataRef<LuaBoard> = args.next("self")?;
        let (shape, start) = piece(args)?;
        let (goal, movement) = (goal(args, &shape)?, movement(args)?);
        let moves = blocks::route(this.board.borrow().field(), &shape, start, goal, movement);
        Ok(moves.map(|moves| Vec::from_iter(moves.into_iter().map(name))))
    })
}

/// Other fields are welcome, so that a piece, or a place with a bot's score in it, can be a goal.
fn goal(args: &mut Args, shape: &Shape) -> Result<Place> {
    let goal: Table = args.next("goal")?;
    let turn = args.convert("goal.turn", &goal.raw_get("turn")?)?;
    let turn = args.within("goal.turn", turn, 1..=shape.turns().len())?;
    let x: i32 = args.convert("goal.x", &goal.raw_get("x")?)?;
    let y: i32 = args.convert("goal.y", &goal.raw_get("y")?)?;
    Ok(Place { turn: turn - 1, x: x - 1, y: y - 1 })
}

fn movement(args: &mut Args) -> Result<Movement> {
    let fields = args.next_fields("movement", &["half", "instant"])?;
    Ok(Movement { half: fields.or("half", false)?, instant: fields.or("instant", false)? })
}

fn name(step: Move) -> &'static str {
    match step {
        Move::Clockwise => "cw",
        Move::Anticlockwise => "ccw",
        Move::Half => "half",
        Move::Left => "left",
        Move::Right => "right",
        Move::Down => "down",
    }
}
