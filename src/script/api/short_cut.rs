//! Short cuts for the functions that games call most.
//!
//! mlua's way into a Rust function costs several times as much as seeing whether a piece fits
//! (docs/speed.md has the figures), hence the raw calls. A short cut answers only a call with nothing
//! wrong. Any other goes on to the ordinary function, which words the error.
#![allow(unsafe_code)]

use super::Module;
use crate::blocks::Mask;
use crate::script::context::Context;
use mlua::{Function, LightUserData, Result, ffi, lua_State};
use std::ffi::{c_int, c_void};
use std::rc::Rc;

const ORDINARY: c_int = ffi::lua_upvalueindex(1);
const CONTEXT: c_int = ffi::lua_upvalueindex(2);
const SHORT_CUT: c_int = ffi::lua_upvalueindex(3);

/// It gives nothing, and changes nothing, where it leaves the call to the ordinary function.
type ShortCut<A> = fn(&Context, &Call) -> Option<A>;

impl Module<'_> {
    /// Puts a short cut in front of the function that was added under `key`.
    pub fn add_short_cut<A: Answer>(&self, key: &str, short_cut: ShortCut<A>) -> Result<()> {
        let ordinary: Function = self.table.raw_get(key)?;
        let context = LightUserData(Rc::as_ptr(self.cx).cast_mut().cast());
        let upvalues = (ordinary, context, LightUserData(short_cut as *mut c_void));
        // SAFETY: the three arguments are on the stack, and become the upvalues.
        let function: Function = unsafe {
            self.lua.exec_raw(upvalues, |state| ffi::lua_pushcclosure(state, answer::<A>, 3))?
        };
        self.table.raw_set(key, function)
    }
}

unsafe extern "C-unwind" fn answer<A: Answer>(state: *mut lua_State) -> c_int {
    // SAFETY: Lua is calling the closure that `add_short_cut` made for this `A`. The context lives as
    // long as the ordinary function, which holds an `Rc` of it. An answer is `Copy`, so this frame has
    // nothing to drop if Lua throws.
    unsafe {
        let cx = &*ffi::lua_touserdata(state, CONTEXT).cast::<Context>();
        let short_cut =
            std::mem::transmute::<*mut c_void, ShortCut<A>>(ffi::lua_touserdata(state, SHORT_CUT));
        if let Some(answer) = short_cut(cx, &Call(state)) {
            return answer.push(state);
        }
        ffi::lua_pushvalue(state, ORDINARY);
        ffi::lua_insert(state, 1);
        ffi::lua_call(state, ffi::lua_gettop(state) - 1, ffi::LUA_MULTRET);
        ffi::lua_gettop(state)
    }
}

/// The arguments of the call under way, numbered from 1. Lua lets a function look at its first 20,
/// whether or not they were given. Each is read as the type that it has, so nothing is converted,
/// allocated or thrown.
pub struct Call(*mut lua_State);

impl Call {
    #[inline]
    fn kind<const AT: c_int>(&self) -> c_int {
        const { assert!(AT >= 1 && AT <= ffi::LUA_MINSTACK) };
        // SAFETY: the slot may be looked at.
        unsafe { ffi::lua_type(self.0, AT) }
    }

    /// A whole number, if it is small enough for any sum of two to fit.
    #[inline]
    pub fn whole<const AT: c_int>(&self) -> Option<i32> {
        if self.kind::<AT>() != ffi::LUA_TNUMBER {
            return None;
        }
        let mut is_whole = 0;
        // SAFETY: the slot holds a number.
        let number = unsafe { ffi::lua_tointegerx(self.0, AT, &mut is_whole) };
        (is_whole != 0 && number.unsigned_abs() < 1 << 30).then_some(number as i32)
    }

    /// Null for all but userdata.
    #[inline]
    pub fn address<const AT: c_int>(&self) -> *const c_void {
        const { assert!(AT >= 1 && AT <= ffi::LUA_MINSTACK) };
        // SAFETY: the slot may be looked at.
        unsafe { ffi::lua_touserdata(self.0, AT) }
    }
}

/// What a short cut can give back to Lua.
pub trait Answer: Copy {
    /// Gives the number of values.
    ///
    /// # Safety
    /// `state` is in a call with 20 free slots, and the frames above it hold nothing to drop.
    unsafe fn push(self, state: *mut lua_State) -> c_int;
}

impl Answer for bool {
    unsafe fn push(self, state: *mut lua_State) -> c_int {
        // SAFETY: as the caller promises.
        unsafe { ffi::lua_pushboolean(state, self.into()) };
        1
    }
}

impl<const COUNT: usize> Answer for [i64; COUNT] {
    unsafe fn push(self, state: *mut lua_State) -> c_int {
        const { assert!(COUNT <= ffi::LUA_MINSTACK as usize) };
        for number in self {
            // SAFETY: as the caller promises.
            unsafe { ffi::lua_pushinteger(state, number) };
        }
        COUNT as c_int
    }
}

impl<A: Answer> Answer for Option<A> {
    unsafe fn push(self, state: *mut lua_State) -> c_int {
        // SAFETY: as the caller promises.
        unsafe {
            let Some(answer) = self else {
                ffi::lua_pushnil(state);
                return 1;
            };
            answer.push(state)
        }
    }
}

/// A list of its cells, each with an `x` and a `y`.
impl Answer for Mask {
    unsafe fn push(self, state: *mut lua_State) -> c_int {
        // SAFETY: three slots are used, and the iterator owns nothing.
        unsafe {
            ffi::lua_createtable(state, u64::from_le_bytes(self.rows).count_ones() as c_int, 0);
            for ((x, y), number) in self.cells().zip(1..) {
                ffi::lua_createtable(state, 0, 2);
                for (key, offset) in [(c"x", x), (c"y", y)] {
                    ffi::lua_pushinteger(state, offset.into());
                    ffi::lua_setfield(state, -2, key.as_ptr());
                }
                ffi::lua_rawseti(state, -2, number);
            }
        }
        1
    }
}
