//! One memory limit over Lua's heap and what Rust holds for it.

use crate::limits::{MB, MEMORY};
use mlua::Lua;
use std::cell::Cell;
use std::rc::Rc;

/// Lua's own wording, by which the sandbox knows the error.
pub const EXHAUSTED: &str = "not enough memory";

pub fn complaint() -> String {
    format!("over the limit of {} MB of memory", MEMORY / MB)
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
        let pile = 2 * self.charged_after_collection.get() + lua.used_memory() + 8 * MB;
        if self.charged.get() > pile || lua.used_memory() >= room() {
            lua.gc_collect()?;
            self.charged_after_collection.set(self.charged.get());
        }
        if lua.used_memory() >= room() {
            return Err(mlua::Error::runtime(EXHAUSTED));
        }
        lua.set_memory_limit(room()).map(drop)
    }
}
