//! Boards and shapes as Lua holds them. `api/blocks.rs` has their methods.

use super::context::Context;
use super::directory::Listing;
use super::vm::memory::Charge;
use crate::blocks::{Board, Shape};
use mlua::{AnyUserData, Lua, MetaMethod, Result, Table, Value};
use mlua::{UserData, UserDataFields, UserDataMethods, UserDataRegistry};
use std::cell::RefCell;
use std::rc::Rc;

/// The registry's tables of methods.
pub const BOARD_METHODS: &str = "board methods";
pub const SHAPE_METHODS: &str = "shape methods";

pub struct LuaBoard {
    pub board: Rc<RefCell<Board>>,
    listing: Option<Listing<RefCell<Board>>>,
    _charge: Charge,
}

pub struct LuaShape {
    pub shape: Rc<Shape>,
    listing: Option<Listing<Shape>>,
    _charge: Charge,
}

impl LuaBoard {
    pub fn create(lua: &Lua, cx: &Context, board: Board) -> Result<AnyUserData> {
        let (_charge, board) = (cx.charge(lua, board.footprint())?, Rc::new(RefCell::new(board)));
        let data =
            lua.create_userdata(LuaBoard { board: board.clone(), listing: None, _charge })?;
        data.borrow_mut::<LuaBoard>()?.listing = Some(cx.boards.list(data.to_pointer(), board));
        Ok(data)
    }
}

impl LuaShape {
    pub fn create(lua: &Lua, cx: &Context, shape: Rc<Shape>) -> Result<AnyUserData> {
        let _charge = cx.charge(lua, shape.footprint())?;
        let data =
            lua.create_userdata(LuaShape { shape: shape.clone(), listing: None, _charge })?;
        data.borrow_mut::<LuaShape>()?.listing = Some(cx.shapes.list(data.to_pointer(), shape));
        Ok(data)
    }
}

impl UserData for LuaBoard {
    fn register(registry: &mut UserDataRegistry<Self>) {
        registry.add_field_method_get("width", |_, this| Ok(this.board.borrow().field().width()));
        registry.add_field_method_get("height", |_, this| Ok(this.board.borrow().field().height()));
        registry.add_meta_field_with(MetaMethod::Index, |lua| {
            lua.named_registry_value::<Table>(BOARD_METHODS)
        });
    }
}

impl UserData for LuaShape {
    fn register(registry: &mut UserDataRegistry<Self>) {
        registry.add_field_method_get("turns", |_, this| Ok(this.shape.turns().len()));
        registry.add_meta_field_with(MetaMethod::Index, |lua| {
            lua.named_registry_value::<Table>(SHAPE_METHODS)
        });
        // A snapshot copies shapes, so they are equal by what they are, not by which they are.
        registry.add_meta_function(MetaMethod::Eq, |_, (a, b): (Value, Value)| {
            Ok(shape_of(&a) == shape_of(&b))
        });
    }
}

#[inline]
pub fn shape_of(value: &Value) -> Option<Rc<Shape>> {
    Some(value.as_userdata()?.borrow::<LuaShape>().ok()?.shape.clone())
}
