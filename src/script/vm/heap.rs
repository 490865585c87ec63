//! Lua's allocator, wrapped to keep a memory limit and to number objects as they are made.
//!
//! The number gives table, function and coroutine keys an order that is the same in every run, which
//! their addresses don't. It stands in a small header before the object. mlua has no hook for this, and
//! gives up its own limit once its allocator is wrapped, hence the raw calls.
#![allow(unsafe_code)]

use mlua::{Lua, Result, Value, ffi};
use std::alloc::{Layout, alloc, dealloc};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

/// Grows with each object that is made. Only the order of two means anything.
pub type Birth = u64;

/// Lua doesn't say what kind of block it frees. A header of this size leaves an object's address half
/// way between two aligned ones, which tells it from any other block and is still aligned for a pointer.
const HEADER: usize = if ffi::SYS_MIN_ALIGN == 8 { 12 } else { 8 };
const _: () = assert!(HEADER % ffi::SYS_MIN_ALIGN == ffi::SYS_MIN_ALIGN / 2);

struct Heap {
    inner: ffi::lua_Alloc,
    inner_data: *mut c_void,
    /// Bytes, without the headers.
    used: Cell<usize>,
    limit: Cell<usize>,
    last_birth: Cell<Birth>,
}

/// The state's `Heap`, which lives as long as the state does.
struct Installed(*const Heap);

/// Call it once, on a new state.
pub fn install(lua: &Lua, limit: usize) -> Result<()> {
    // Until it has been given a limit, mlua takes it that no allocation fails, and one that did would
    // end the program.
    lua.set_memory_limit(usize::MAX)?;
    let mut heap = null_mut();
    // SAFETY: the blocks that exist already go back to the allocator that made them. The
    // collector's count is exact, and nothing is allocated between reading it and the exchange.
    unsafe {
        lua.exec_raw::<()>((), |state| {
            let mut inner_data = null_mut();
            let inner = ffi::lua_getallocf(state, &mut inner_data);
            let count = |unit| ffi::lua_gc(state, unit) as usize;
            let used = Cell::new(count(ffi::LUA_GCCOUNT) * 1024 + count(ffi::LUA_GCCOUNTB));
            let (limit, last_birth) = (Cell::new(limit), Cell::new(0));
            heap = Box::into_raw(Box::new(Heap { inner, inner_data, used, limit, last_birth }));
            ffi::lua_setallocf(state, allocate, heap.cast());
        })?;
    }
    lua.set_app_data(Installed(heap));
    Ok(())
}

fn with_heap<T>(lua: &Lua, act: impl FnOnce(&Heap) -> T) -> T {
    let installed = lua.app_data_ref::<Installed>().expect("every state has a heap");
    // SAFETY: the state is alive, so its heap is.
    act(unsafe { &*installed.0 })
}

pub fn used(lua: &Lua) -> usize {
    with_heap(lua, |heap| heap.used.get())
}

pub fn set_limit(lua: &Lua, bytes: usize) {
    with_heap(lua, |heap| heap.limit.set(bytes));
}

/// Boards, shapes and Lua's own functions have none.
pub fn birth(value: &Value) -> Option<Birth> {
    // SAFETY: the handle keeps the object alive, and each address is that of its block. A coroutine's
    // begins with its extra space, and a C function with no upvalues has no block.
    unsafe {
        match value {
            Value::Table(table) => Some(birth_at(table.to_pointer())),
            Value::Thread(thread) => Some(birth_at(ffi::lua_getextraspace(thread.state()))),
            Value::Function(function) => {
                let info = function.info();
                (info.what != "C" || info.num_upvalues > 0).then(|| birth_at(function.to_pointer()))
            }
            _ => None,
        }
    }
}

/// # Safety
/// `object` is the block of a live table, closure or coroutine.
pub unsafe fn birth_at(object: *const c_void) -> Birth {
    // SAFETY: the header is part of the same allocation. Only what is older than the wrapping has none.
    if has_header(object) { unsafe { object.byte_sub(HEADER).cast::<Birth>().read() } } else { 0 }
}

#[inline(always)]
fn has_header(block: *const c_void) -> bool {
    block.addr() & (ffi::SYS_MIN_ALIGN - 1) != 0
}

/// As Lua's manual describes `lua_Alloc`. For a new block, `old_size` is the type of what it will hold.
unsafe extern "C" fn allocate(
    data: *mut c_void,
    block: *mut c_void,
    old_size: usize,
    size: usize,
) -> *mut c_void {
    if block.is_null() && size == 0 {
        // Lua frees a table's empty parts too.
        return null_mut();
    }
    // SAFETY: `data` is the heap that `install` made. Each block goes back to whichever made it, with
    // the size that it had then, since Lua never resizes an object.
    unsafe {
        let heap = &*data.cast::<Heap>();
        let freed = if block.is_null() { 0 } else { old_size };
        let used = (heap.used.get() - freed).saturating_add(size);
        if size > freed && used > heap.limit.get() {
            return null_mut();
        }
        let is_new_object = block.is_null()
            && matches!(old_size as c_int, ffi::LUA_TTABLE | ffi::LUA_TFUNCTION | ffi::LUA_TTHREAD);
        let result = if is_new_object {
            let header = alloc(object_layout(size));
            if header.is_null() {
                return null_mut();
            }
            heap.last_birth.set(heap.last_birth.get() + 1);
            header.cast::<Birth>().write(heap.last_birth.get());
            header.add(HEADER).cast()
        } else if has_header(block) {
            dealloc(block.byte_sub(HEADER).cast(), object_layout(old_size));
            null_mut()
        } else {
            (heap.inner)(heap.inner_data, block, old_size, size)
        };
        if size == 0 || !result.is_null() {
            heap.used.set(used);
        }
        if used == 0 {
            // The last block to go is the state itself.
            drop(Box::from_raw(data.cast::<Heap>()));
        }
        result
    }
}

#[inline(always)]
fn object_layout(size: usize) -> Layout {
    // SAFETY: the alignment is a power of two, and no object is larger than a few kilobytes.
    unsafe { Layout::from_size_align_unchecked(size + HEADER, ffi::SYS_MIN_ALIGN) }
}
