//! A short cut for `gfx.rect`, which games call more than all else together.
//!
//! mlua's way into a Rust function costs more than painting a small rectangle (docs/speed.md has the
//! figures), hence the raw calls. Only a call with nothing wrong is painted here. Any other goes on to
//! the ordinary function, which words the error.
#![allow(unsafe_code)]

use super::Module;
use crate::canvas::{Colour, Rect};
use crate::script::context::{Context, Phase};
use mlua::{Function, LightUserData, Result, ffi, lua_State};
use std::ffi::c_int;
use std::rc::Rc;

const ORDINARY: c_int = ffi::lua_upvalueindex(1);
const CONTEXT: c_int = ffi::lua_upvalueindex(2);

/// Puts the short cut in front of the `rect` that `gfx` has.
pub fn install(gfx: &Module) -> Result<()> {
    let ordinary: Function = gfx.table.raw_get("rect")?;
    let context = LightUserData(Rc::as_ptr(gfx.cx).cast_mut().cast());
    // SAFETY: the two arguments are on the stack, and become the upvalues.
    let quick: Function = unsafe {
        gfx.lua.exec_raw((ordinary, context), |state| ffi::lua_pushcclosure(state, rect, 2))?
    };
    gfx.table.raw_set("rect", quick)
}

unsafe extern "C-unwind" fn rect(state: *mut lua_State) -> c_int {
    // SAFETY: Lua is calling the closure that `install` made. The context lives as long as the ordinary
    // function, which holds an `Rc` of it. This frame has nothing to drop if that function throws.
    unsafe {
        let cx = &*ffi::lua_touserdata(state, CONTEXT).cast::<Context>();
        match arguments(state) {
            Some((rect, colour)) if cx.phase.get() == Phase::Drawing => {
                cx.canvas.borrow_mut().rect(rect, colour);
            }
            _ => {
                ffi::lua_pushvalue(state, ORDINARY);
                ffi::lua_insert(state, 1);
                ffi::lua_call(state, ffi::lua_gettop(state) - 1, 0);
            }
        }
    }
    0
}

/// # Safety
/// Lua is calling a C function in `state`, which may so look at its first 20 stack slots.
unsafe fn arguments(state: *mut lua_State) -> Option<(Rect, Colour)> {
    // SAFETY: as the caller promises. Each value is read as the type that it has, so nothing is
    // converted, allocated or thrown, and the string stays on the stack while it is parsed.
    unsafe {
        let number = |at| {
            (ffi::lua_type(state, at) == ffi::LUA_TNUMBER).then(|| ffi::lua_tonumber(state, at))
        };
        let rect = Rect::new(number(1)?, number(2)?, number(3)?, number(4)?);
        let colour = if ffi::lua_isinteger(state, 5) != 0 {
            Colour::from_number(ffi::lua_tointeger(state, 5))
        } else if ffi::lua_type(state, 5) == ffi::LUA_TSTRING {
            let mut length = 0;
            let text = ffi::lua_tolstring(state, 5, &mut length);
            Colour::parse(std::slice::from_raw_parts(text.cast(), length))
        } else {
            None
        };
        Some((rect, colour?))
    }
}
