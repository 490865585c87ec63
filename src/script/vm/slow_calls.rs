//! The built-in functions that a script can be stuck in, where no hook reaches.
//!
//! Each is wrapped to tell the watchdog its line beforehand, if its arguments could make it slow. The
//! wrapper runs the original in its own frame, so errors read the same and it costs next to nothing.
//! That takes raw calls.
#![allow(unsafe_code)]

use super::watchdog;
use mlua::{Function, Lua, Result, Table, ffi, lua_CFunction, lua_State};
use std::ffi::c_int;

/// Fewer steps than this end well before the watchdog gives up.
const MANY_STEPS: u64 = 1 << 24;

pub fn install(lua: &Lua) -> Result<()> {
    for name in ["find", "match", "gmatch", "gsub"] {
        wrap(lua, "string", name, search)?;
    }
    wrap(lua, "table", "insert", shift::<3>)?;
    wrap(lua, "table", "remove", shift::<2>)?;
    wrap(lua, "table", "move", move_range)
}

fn wrap(lua: &Lua, library: &str, name: &str, wrapper: lua_CFunction) -> Result<()> {
    let library: Table = lua.globals().get(library)?;
    let original: Function = library.get(name)?;
    // SAFETY: the original is the one argument, and becomes the wrapper's upvalue.
    let wrapped: Function =
        unsafe { lua.exec_raw(original, |state| ffi::lua_pushcclosure(state, wrapper, 1))? };
    library.set(name, wrapped)
}

/// # Safety
/// `state` is in a wrapper, whose frames hold nothing to drop if the original raises an error.
unsafe fn call_original(state: *mut lua_State, may_be_slow: bool) -> c_int {
    // SAFETY: the upvalue is one of Lua's own functions, none of which has upvalues to miss.
    unsafe {
        if may_be_slow {
            watchdog::note_slow_call(state);
        }
        ffi::lua_tocfunction(state, ffi::lua_upvalueindex(1)).map_or(0, |original| original(state))
    }
}

/// A pattern is tried at each position, and each repetition in it may try each length.
unsafe extern "C-unwind" fn search(state: *mut lua_State) -> c_int {
    // SAFETY: Lua calls this, and the pattern is read only if it is a string.
    unsafe {
        let mut steps = 0;
        if ffi::lua_type(state, 2) == ffi::LUA_TSTRING {
            let mut length = 0;
            let start = ffi::lua_tolstring(state, 2, &mut length);
            let pattern = std::slice::from_raw_parts(start.cast::<u8>(), length);
            let repetitions =
                pattern.iter().filter(|byte| b"*+-?b".contains(byte)).take(64).count();
            let positions = ffi::lua_rawlen(state, 1) as u64 + 1;
            steps = positions.saturating_pow(repetitions as u32 + 1).saturating_mul(length as u64);
        }
        call_original(state, steps > MANY_STEPS)
    }
}

/// Given a position, and so this many arguments, it moves every entry up to the list's length.
unsafe extern "C-unwind" fn shift<const ARGUMENTS: c_int>(state: *mut lua_State) -> c_int {
    // SAFETY: Lua calls this. A `__len` that is found is pushed, and popped again.
    unsafe {
        if ffi::lua_gettop(state) < ARGUMENTS {
            return call_original(state, false);
        }
        let has_own_length = ffi::luaL_getmetafield(state, 1, c"__len".as_ptr()) != ffi::LUA_TNIL;
        ffi::lua_pop(state, has_own_length.into());
        call_original(state, has_own_length || ffi::lua_rawlen(state, 1) as u64 > MANY_STEPS)
    }
}

unsafe extern "C-unwind" fn move_range(state: *mut lua_State) -> c_int {
    // SAFETY: Lua calls this, and an argument that is no number reads as 0.
    unsafe {
        let (first, last) = (ffi::lua_tointeger(state, 2), ffi::lua_tointeger(state, 3));
        call_original(state, last.abs_diff(first) > MANY_STEPS)
    }
}
