//! `blocks`, boards and shapes. Lua counts columns, rows and turns from 1, and the core from 0.

use super::block_args::{piece, position, turned_shape};
use super::{Args, Module, Name};
use crate::blocks::{Board, MAX_HEIGHT, MAX_WIDTH, Mask, Shape};
use crate::script::userdata::{BOARD_METHODS, LuaBoard, LuaShape, SHAPE_METHODS};
use mlua::{IntoLuaMulti, Result, Table, UserDataRef, Value};
use std::rc::Rc;

pub fn install(blocks: &Module) -> Result<()> {
    blocks.add("blocks.board", |lua, cx, args| {
        let (width, height) =
            (args.next_in("width", 1..=MAX_WIDTH)?, args.next_in("height", 1..=MAX_HEIGHT)?);
        LuaBoard::create(lua, cx, Board::new(width, height))
    })?;
    blocks.add("blocks.shape", |lua, cx, args| {
        LuaShape::create(lua, cx, Rc::new(read_shape(args)?))
    })?;

    let methods = |key| {
        let table = blocks.lua.create_table()?;
        blocks.lua.set_named_registry_value(key, &table).map(|()| Module { table, ..*blocks })
    };
    let boards = methods(BOARD_METHODS)?;
    install_pieces(&boards)?;
    install_cells(&boards)?;
    super::groups::install(&boards)?;
    super::placements::install(&boards)?;
    let shapes = methods(SHAPE_METHODS)?;
    install_shapes(&shapes)?;
    super::quick_blocks::install(&boards, &shapes)
}

fn read_shape(args: &mut Args) -> Result<Shape> {
    let fields = args.next_fields("the shape", &["turns", "kicks"])?;
    let args = fields.args;
    let mask = |(rows, number): (&Table, usize)| {
        let rows: Vec<_> =
            args.list("a turn's rows", rows)?.into_iter().map(|Name(row)| row).collect();
        Mask::parse(&rows).or_else(|why| args.refuse(format!("turn {number} {why}")))
    };
    let turns = fields.list::<Table>("turns")?.iter().zip(1..).map(mask).collect::<Result<_>>()?;
    let mut shape = Shape::new(turns).or_else(|why| args.refuse(why))?;

    let Some(kicks) = fields.get::<Option<Table>>("kicks")? else { return Ok(shape) };
    let offset = |pair: &Table| match args.list("a kick", pair)?[..] {
        [x, y] => Ok((x, y)),
        _ => args.refuse("a kick is { x, y }"),
    };
    let count = shape.turns().len();
    for from in 0..count {
        let row = args.convert::<Option<Table>>("kicks[from]", &kicks.raw_get(from + 1)?)?;
        for (row, to) in row.iter().flat_map(|row| (0..count).map(move |to| (row, to))) {
            if let Some(list) = args.convert("kicks[from][to]", &row.raw_get(to + 1)?)? {
                let offsets = args
                    .list("kicks[from][to]", &list)?
                    .iter()
                    .map(offset)
                    .collect::<Result<_>>()?;
                shape.set_kicks(from, to, offsets).or_else(|why| args.refuse(why))?;
            }
        }
    }
    Ok(shape)
}

fn method<R: IntoLuaMulti>(
    boards: &Module,
    name: &'static str,
    act: impl Fn(&mut Board, &mut Args) -> Result<R> + 'static,
) -> Result<()> {
    boards.add(name, move |_, _, args| {
        let this: UserDataRef<LuaBoard> = args.next("self")?;
        act(&mut this.board.borrow_mut(), args)
    })
}

fn install_pieces(boards: &Module) -> Result<()> {
    method(boards, "board:fits", |board, args| {
        piece(args).map(|(shape, at)| board.field().fits(&shape, at))
    })?;
    method(boards, "board:drop", |board, args| {
        piece(args).map(|(shape, at)| board.field().drop(&shape, at).y + 1)
    })?;
    boards.add("board:turn", |lua, _, args| {
        let (this, (shape, place)) = (args.next::<UserDataRef<LuaBoard>>("self")?, piece(args)?);
        match this.board.borrow().field().turn(&shape, place, args.next("steps")?) {
            Some((to, kick)) => (to.turn + 1, to.x + 1, to.y + 1, kick).into_lua_multi(lua),
            None => Value::Nil.into_lua_multi(lua),
        }
    })?;
    method(boards, "board:place", |board, args| {
        let (shape, place) = piece(args)?;
        let cells = Vec::from_iter(shape.turns()[place.turn].cells());
        let tags = cell_tags(args, cells.len())?;
        if !board.place(&shape, place, 1) {
            let (x, y) = (place.x + 1, place.y + 1);
            return args.refuse(format!("the piece at {x}, {y} is not all on the board"));
        }
        for ((dx, dy), tag) in cells.into_iter().zip(tags) {
            board.set((place.x + dx) as usize, (place.y + dy) as usize, Some(tag));
        }
        Ok(())
    })
}

/// One tag for all the cells of a piece, or a list with one for each.
fn cell_tags(args: &mut Args, count: usize) -> Result<Vec<u32>> {
    let tags = match args.next("tag")? {
        Value::Table(list) => args.list("the tags", &list)?,
        tag => vec![args.convert::<Option<u32>>("tag", &tag)?.unwrap_or(1); count],
    };
    if tags.len() != count {
        return args
            .refuse(format!("the piece has {count} cells, and the list has {} tags", tags.len()));
    }
    Ok(tags)
}

fn install_cells(boards: &Module) -> Result<()> {
    let from_one = |rows: Vec<usize>| Vec::from_iter(rows.into_iter().map(|y| y + 1));
    method(boards, "board:get", |board, args| {
        let (x, y) = position(args)?;
        Ok(board.cell(x, y).and_then(|(x, y)| board.get(x, y)))
    })?;
    method(boards, "board:set", |board, args| {
        let x = args.next_in("x", 1..=board.field().width())?;
        let y = args.next_in("y", 1..=board.field().height())?;
        args.next("tag").map(|tag| board.set(x - 1, y - 1, tag))
    })?;
    method(boards, "board:full_lines", move |board, _| Ok(from_one(board.field().full_lines())))?;
    method(boards, "board:clear_lines", move |board, _| Ok(from_one(board.clear_lines())))?;
    method(boards, "board:remove_row", |board, args| {
        args.next_in("y", 1..=board.field().height()).map(|y| board.remove_row(y - 1))
    })?;
    method(boards, "board:push_row", |board, args| {
        let tags: Table = args.next("tags")?;
        let tag = |x| match tags.raw_get(x)? {
            Value::Boolean(false) => Ok(None),
            tag => args.convert("each tag", &tag),
        };
        let row = (1..=board.field().width()).map(tag).collect::<Result<Vec<_>>>()?;
        Ok(board.push_row(&row))
    })?;
    method(boards, "board:heights", |board, _| Ok(board.field().heights()))?;
    method(boards, "board:holes", |board, _| Ok(board.field().holes()))?;
    method(boards, "board:is_empty", |board, _| Ok(board.field().is_empty()))?;
    boards.add("board:clone", |lua, cx, args| {
        let board = args.next::<UserDataRef<LuaBoard>>("self")?.board.borrow().clone();
        LuaBoard::create(lua, cx, board)
    })
}

fn install_shapes(shapes: &Module) -> Result<()> {
    shapes.add("shape:cells", |lua, _, args| {
        let (shape, turn) = turned_shape(args)?;
        let cells =
            shape.turns()[turn].cells().map(|(x, y)| lua.create_table_from([("x", x), ("y", y)]));
        cells.collect::<Result<Vec<_>>>()
    })?;
    shapes.add("shape:size", |_, _, args| {
        turned_shape(args)
            .map(|(shape, turn)| (shape.turns()[turn].width, shape.turns()[turn].height))
    })
}
