//! Reads tables without making a handle for each key and value.
//!
//! mlua's handles cost several times the rest of a snapshot (docs/speed.md has the figures), hence the
//! raw calls. None of those made here can throw, so Lua never unwinds through this code.
#![allow(unsafe_code)]

use crate::script::vm::error::refuse;
use crate::script::vm::heap::{self, Birth};
use crate::script::vm::memory::EXHAUSTED;
use crate::value::Scalar;
use mlua::{Lua, Result, Table, Thread, Value, ffi, lua_State};
use std::ffi::{c_int, c_void};

pub type Address = *const c_void;

/// Well within the million slots that a coroutine's stack may have.
const SHELF_SLOTS: c_int = 500_000;

/// A table, function, userdata or coroutine. It is alive, and keeps its address, as long as its reader.
#[derive(Clone, Copy)]
pub struct Object {
    pub address: Address,
    pub is_table: bool,
    shelf: usize,
    slot: c_int,
}

#[derive(Clone)]
pub enum Found {
    Scalar(Scalar),
    Object(Object),
}

/// Its coroutines never run: only their stacks are used.
pub struct Reader {
    /// Holds the table that is being read, and its current key and value.
    scratch: Thread,
    /// Each is a stack of the objects that have been found, which keeps them alive.
    shelves: Vec<Thread>,
    /// The strings last met. Most are the same few field names, which are so copied once. No script
    /// runs during a reading, so each keeps its address.
    recent: Box<[Option<(Address, Scalar)>; 251]>,
}

impl Reader {
    /// Also gives `root`, as the first object.
    pub fn new(lua: &Lua, root: &Table) -> Result<(Reader, Object)> {
        let (scratch, shelves) = (new_stack(lua)?, vec![new_stack(lua)?]);
        let mut reader = Reader { scratch, shelves, recent: Box::new([const { None }; _]) };
        reader.keep(lua, &Value::Table(root.clone())).map(|root| (reader, root))
    }

    /// For an object that was not found by reading.
    pub fn keep(&mut self, lua: &Lua, object: &Value) -> Result<Object> {
        let scratch = self.scratch.state();
        // SAFETY: the object is the one argument, and the emptied `scratch` has 20 free slots.
        unsafe {
            ffi::lua_settop(scratch, 0);
            lua.exec_raw::<()>(object, |state| ffi::lua_xmove(state, scratch, 1))?;
        }
        self.shelve(lua)
    }

    #[inline]
    pub fn birth(&self, lua: &Lua, object: Object) -> Result<Option<Birth>> {
        if object.is_table {
            // SAFETY: a table's address is its block's, and its shelf keeps it alive.
            return Ok(Some(unsafe { heap::birth_at(object.address) }));
        }
        Ok(heap::birth(&self.handle(lua, object)?))
    }

    /// Visits each entry, in no fixed order, and gives the metatable.
    pub fn read(
        &mut self,
        lua: &Lua,
        table: Object,
        mut visit: impl FnMut(Found, Found) -> Result<()>,
    ) -> Result<Option<Object>> {
        let (scratch, shelf) = (self.scratch.state(), self.shelves[table.shelf].state());
        // SAFETY: four slots of `scratch` are used. What is read is checked to be a table, and
        // `lua_next` throws only for a key that is not in it, while this one is its last answer.
        unsafe {
            ffi::lua_settop(scratch, 0);
            ffi::lua_xpush(shelf, scratch, table.slot);
            assert_eq!(ffi::lua_type(scratch, 1), ffi::LUA_TTABLE);
            ffi::lua_pushnil(scratch);
            while ffi::lua_next(scratch, 1) != 0 {
                let value = match self.scalar(scratch, 3) {
                    Some(scalar) => Found::Scalar(scalar),
                    None => Found::Object(self.shelve(lua)?),
                };
                let key = match self.scalar(scratch, 2) {
                    Some(scalar) => Found::Scalar(scalar),
                    None => {
                        ffi::lua_pushvalue(scratch, 2);
                        Found::Object(self.shelve(lua)?)
                    }
                };
                ffi::lua_settop(scratch, 2);
                visit(key, value)?;
            }
            (ffi::lua_getmetatable(scratch, 1) != 0).then(|| self.shelve(lua)).transpose()
        }
    }

    /// For the rare object that needs a closer look.
    pub fn handle(&self, lua: &Lua, object: Object) -> Result<Value> {
        let shelf = self.shelves[object.shelf].state();
        // SAFETY: the slot is filled, and a shelf always has one to spare for the copy.
        unsafe { lua.exec_raw((), |state| ffi::lua_xpush(shelf, state, object.slot)) }
    }

    /// Moves the value on top of `scratch` to a shelf.
    fn shelve(&mut self, lua: &Lua) -> Result<Object> {
        let (scratch, shelf) = (self.scratch.state(), self.shelves.len() - 1);
        let state = self.shelves[shelf].state();
        // SAFETY: each caller has put a value on `scratch`, and room is made for it and a spare.
        let object = unsafe {
            if ffi::lua_checkstack(state, 2) == 0 {
                return refuse(EXHAUSTED);
            }
            ffi::lua_xmove(scratch, state, 1);
            let (address, is_table) = (ffi::lua_topointer(state, -1), ffi::lua_istable(state, -1));
            Object { address, is_table: is_table != 0, shelf, slot: ffi::lua_gettop(state) }
        };
        if object.slot == SHELF_SLOTS {
            self.shelves.push(new_stack(lua)?);
        }
        Ok(object)
    }

    /// # Safety
    /// `state` is alive, and has a value in `slot`.
    #[inline(always)]
    unsafe fn scalar(&mut self, state: *mut lua_State, slot: c_int) -> Option<Scalar> {
        // SAFETY: each value is read as the type that it has, so nothing is converted or allocated.
        unsafe {
            Some(match ffi::lua_type(state, slot) {
                ffi::LUA_TBOOLEAN => Scalar::Bool(ffi::lua_toboolean(state, slot) != 0),
                ffi::LUA_TNUMBER if ffi::lua_isinteger(state, slot) != 0 => {
                    Scalar::Int(ffi::lua_tointeger(state, slot))
                }
                ffi::LUA_TNUMBER => Scalar::float(ffi::lua_tonumber(state, slot)),
                ffi::LUA_TSTRING => {
                    let mut length = 0;
                    let start = ffi::lua_tolstring(state, slot, &mut length);
                    self.text(std::slice::from_raw_parts(start.cast(), length))
                }
                _ => return None,
            })
        }
    }

    #[inline(always)]
    fn text(&mut self, bytes: &[u8]) -> Scalar {
        let address: Address = bytes.as_ptr().cast();
        match &mut self.recent[address.addr() % self.recent.len()] {
            Some((known, text)) if *known == address => text.clone(),
            place => place.insert((address, Scalar::Text(bytes.into()))).1.clone(),
        }
    }
}

fn new_stack(lua: &Lua) -> Result<Thread> {
    lua.create_thread(lua.create_function(|_, ()| Ok(()))?)
}
