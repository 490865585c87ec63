//! `board:groups` and `board:settle`.

use super::{Args, Module, Name};
use crate::blocks::{Bond, Fall};
use crate::script::userdata::LuaBoard;
use crate::spelling;
use mlua::{Result, UserDataRef};

const BONDS: [(&str, Bond); 3] =
    [("touch", Bond::Touch), ("tag", Bond::Tag), ("none", Bond::Loose)];

pub fn install(boards: &Module) -> Result<()> {
    boards.add("board:groups", |lua, _, args| {
        let this: UserDataRef<LuaBoard> = args.next("self")?;
        let groups = this.board.borrow().groups(bond(args)?);
        let cell = |(x, y): (usize, usize)| lua.create_table_from([("x", x + 1), ("y", y + 1)]);
        let lists = lua.create_table()?;
        for group in groups {
            lists.raw_push(group.into_iter().map(cell).collect::<Result<Vec<_>>>()?)?;
        }
        Ok(lists)
    })?;
    boards.add("board:settle", |lua, _, args| {
        let this: UserDataRef<LuaBoard> = args.next("self")?;
        let falls = this.board.borrow_mut().settle(bond(args)?);
        let list = lua.create_table()?;
        for Fall { from: (x, y), to_row } in falls {
            list.raw_push(lua.create_table_from([
                ("x", x + 1),
                ("y", y + 1),
                ("to", to_row + 1),
            ])?)?;
        }
        Ok(list)
    })
}

fn bond(args: &mut Args) -> Result<Bond> {
    let Some(Name(word)) = args.next("bond")? else { return Ok(Bond::Touch) };
    match BONDS.iter().find(|(name, _)| **name == *word) {
        Some(&(_, bond)) => Ok(bond),
        None => args.refuse(spelling::unknown("bond", &word, BONDS.map(|(name, _)| name))),
    }
}
