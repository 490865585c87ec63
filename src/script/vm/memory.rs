//! One memory limit over Lua's heap and what Rust holds for it.

use super::heap;
use crate::limits::{MB, MEMORY};
use mlua::Lua;
use std::cell::Cell;
use std::rc::Rc;

/// Lua's own wording, by which the sandbox knows the error.
pub const EXHAUSTED: &str = "not enough memory";

pub fn complaint() -> String {
    format!("over the limit of {} MB of memory", MEMORY / MB)
}

/// The bytes that a snapshot may take while it is made. It counts against the limit beside Lua's heap,
/// but always has a share, so that a game with much data outside `state` can still be copied. Its
/// greatest share leaves the process room for the snapshot before it, which is still held.
pub fn room_for_snapshot(lua: &Lua) -> mlua::Result<usize> {
    const LEAST: usize = MEMORY / 4;
    const MOST: usize = MEMORY / 8 * 5;
    if heap::used(lua) > LEAST {
        // Garbage must not decide whether a run goes on.
        lua.gc_collect()?;
    }
    Ok(MEMORY.saturating_sub(heap::used(lua)).clamp(LEAST, MOST))
}

#[derive(Default)]
pub struct Memory {
    charged: Rc<Cell<usize>>,
    charged_after_collection: Cell<usize>,
}

/// Bytes that count against the limit until this is dropped.
pub struct Charge {
    bytes: usize,
    account: Rc<Cell<usize>>,
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.account.set(self.account.get() - self.bytes);
    }
}

impl Memory {
    pub fn charge(&self, bytes: usize) -> Charge {
        self.charged.set(self.charged.get() + bytes);
        Charge { bytes, account: self.charged.clone() }
    }

    /// Leaves Lua what the charges and `other` bytes have not taken.
    pub fn settle(&self, lua: &Lua, other: usize) -> mlua::Result<()> {
        let room = || MEMORY.saturating_sub(self.charged.get() + other);
        // A board looks tiny to Lua's collector, which would let dead ones pile up.
        let pile = 2 * self.charged_after_collection.get() + heap::used(lua) + 8 * MB;
        if self.charged.get() > pile || heap::used(lua) >= room() {
            lua.gc_collect()?;
            self.charged_after_collection.set(self.charged.get());
        }
        if heap::used(lua) >= room() {
            return Err(mlua::Error::runtime(EXHAUSTED));
        }
        heap::set_limit(lua, room());
        Ok(())
    }
}
