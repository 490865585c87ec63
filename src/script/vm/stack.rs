//! Looking into Lua's call stack and closures without giving scripts the `debug` library.
//!
//! mlua reads only the running coroutine's stack and no upvalues, hence the raw calls.
#![allow(unsafe_code)]

use crate::script::fault::{Frame, HOST_CHUNK};
use mlua::{Function, Lua, Thread, Value, ffi};
use std::ffi::{CStr, c_char};

const DEEPEST: i32 = 40;

/// The calls that a stopped coroutine was in, innermost first.
pub fn frames(thread: &Thread) -> Vec<Frame> {
    // SAFETY: the handle keeps the coroutine alive, and Lua runs on this thread alone.
    unsafe { raw_frames(thread.state()) }
}

/// # Safety
/// `state` is alive, and enters and leaves no function meanwhile.
pub unsafe fn raw_frames(state: *mut ffi::lua_State) -> Vec<Frame> {
    let mut frames: Vec<Frame> = Vec::new();
    for level in 0..DEEPEST {
        // SAFETY: the record is plain data that Lua fills in, and "Sln" neither allocates nor throws.
        unsafe {
            let mut record: ffi::lua_Debug = std::mem::zeroed();
            if ffi::lua_getstack(state, level, &mut record) == 0 {
                break;
            }
            ffi::lua_getinfo(state, c"Sln".as_ptr(), &mut record);
            if let (Ok(line), Some(source)) = (record.currentline.try_into(), text(record.source)) {
                // What the host calls a handler in its own code means nothing to a script's author.
                if let Some(callee) = frames.last_mut().filter(|_| source.ends_with(HOST_CHUNK)) {
                    callee.function = None;
                }
                frames.push(Frame { source, line, function: text(record.name) });
            }
        }
    }
    frames
}

/// The name and value of each local from outside that `function` uses.
pub fn upvalues(lua: &Lua, function: &Function) -> mlua::Result<Vec<(String, Value)>> {
    let mut found = Vec::new();
    for index in 1..=function.info().num_upvalues {
        let mut name = None;
        // SAFETY: the function is the one argument, and has this upvalue, which is pushed above it.
        let (_, value): (Value, Value) = unsafe {
            lua.exec_raw(function, |state| {
                name = text(ffi::lua_getupvalue(state, 1, index.into()))
            })?
        };
        found.extend(name.map(|name| (name, value)));
    }
    Ok(found)
}

/// # Safety
/// `pointer` is null or a C string.
unsafe fn text(pointer: *const c_char) -> Option<String> {
    // SAFETY: as the caller promises.
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_string_lossy().into_owned())
}
