//! Reading boards, shapes and places from a call's arguments.

use super::args::{Args, Argument, arguments};
use crate::blocks::{Place, Shape};
use crate::script::userdata::{LuaBoard, shape_of};
use mlua::{Result, UserDataRef, Value};
use std::rc::Rc;

arguments! {
    UserDataRef<LuaBoard>, "a board (call its methods with a colon)", |value| {
        value.as_userdata()?.borrow().ok()
    };
    Rc<Shape>, "a shape from blocks.shape", |value| shape_of(value);
}

pub fn turned_shape(args: &mut Args) -> Result<(Rc<Shape>, usize)> {
    let shape: Rc<Shape> = args.next("shape")?;
    let turn = args.next_in("turn", 1..=shape.turns().len())?;
    Ok((shape, turn - 1))
}

pub fn position(args: &mut Args) -> Result<(i32, i32)> {
    Ok((args.next::<i32>("x")? - 1, args.next::<i32>("y")? - 1))
}

pub fn piece(args: &mut Args) -> Result<(Rc<Shape>, Place)> {
    let ((shape, turn), (x, y)) = (turned_shape(args)?, position(args)?);
    Ok((shape, Place { turn, x, y }))
}
