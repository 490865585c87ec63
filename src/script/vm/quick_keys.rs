//! What `pairs` asks about a table before it walks it: the length of its list, and its other keys.
//!
//! Most tables have only a few names beyond their list. Sorting those where they lie is quicker than
//! copying them out of Lua (docs/speed.md has the figures), hence the raw calls. `key_order` deals with
//! all other tables.
#![allow(unsafe_code)]

use mlua::{Function, Lua, Result, ffi, lua_State};
use std::ffi::c_int;

const KEYS_AFTER: c_int = ffi::lua_upvalueindex(1);
const TABLE: c_int = 1;
const MOST_NAMES: usize = 32;

/// A function from a table to the length of its list and, if there are any, its other keys in order.
pub fn split_keys(lua: &Lua, keys_after: Function) -> Result<Function> {
    // SAFETY: the one argument becomes the upvalue.
    unsafe { lua.exec_raw(keys_after, |state| ffi::lua_pushcclosure(state, split, 1)) }
}

unsafe extern "C-unwind" fn split(state: *mut lua_State) -> c_int {
    // SAFETY: the argument is checked to be a table, room is made for the names and four more values,
    // and this frame has nothing to drop if Lua throws.
    unsafe {
        ffi::luaL_checktype(state, TABLE, ffi::LUA_TTABLE);
        ffi::luaL_checkstack(state, MOST_NAMES as c_int + 4, std::ptr::null());
        let mut listed = 0;
        while ffi::lua_rawgeti(state, TABLE, listed + 1) != ffi::LUA_TNIL {
            ffi::lua_settop(state, TABLE);
            listed += 1;
        }
        ffi::lua_settop(state, TABLE);
        if !push_names(state, listed) {
            ffi::lua_pushvalue(state, KEYS_AFTER);
            ffi::lua_pushvalue(state, TABLE);
            if listed > 0 {
                ffi::lua_pushinteger(state, listed);
            }
            ffi::lua_call(state, 1 + c_int::from(listed > 0), 1);
        }
        ffi::lua_pushinteger(state, listed);
        ffi::lua_insert(state, -2);
    }
    2
}

/// Pushes the sorted list of the keys beyond `listed`, or nil for none. Gives false, and leaves some
/// keys on the stack, unless they are a few strings.
///
/// # Safety
/// The table is alone on the stack, which has room for `MOST_NAMES` and four more values.
unsafe fn push_names(state: *mut lua_State, listed: i64) -> bool {
    let (mut names, mut count) = ([(&[] as &[u8], 0); MOST_NAMES], 0);
    // SAFETY: each key is read as the type that it has, so `lua_next` knows it again. A copy of each
    // name stays on the stack, and keeps its bytes alive.
    unsafe {
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, TABLE) != 0 {
            ffi::lua_pop(state, 1);
            if ffi::lua_type(state, -1) == ffi::LUA_TSTRING && count < MOST_NAMES {
                let mut length = 0;
                let start = ffi::lua_tolstring(state, -1, &mut length);
                let name = std::slice::from_raw_parts(start.cast(), length);
                names[count] = (name, ffi::lua_gettop(state));
                count += 1;
                ffi::lua_pushvalue(state, -1);
            } else if ffi::lua_isinteger(state, -1) == 0
                || !(1..=listed).contains(&ffi::lua_tointeger(state, -1))
            {
                return false;
            }
        }
        if count == 0 {
            ffi::lua_pushnil(state);
            return true;
        }
        names[..count].sort_unstable();
        ffi::lua_createtable(state, count as c_int, 0);
        for (&(_, slot), number) in names[..count].iter().zip(1..) {
            ffi::lua_pushvalue(state, slot);
            ffi::lua_rawseti(state, -2, number);
        }
    }
    true
}
