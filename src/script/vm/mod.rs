//! The Lua state itself: the sandbox, and the limits on time and memory.

pub mod error;
pub mod heap;
pub mod interrupt;
mod key_order;
mod math;
pub mod memory;
pub mod metatables;
mod power;
mod quick_keys;
pub mod sandbox;
mod slow_calls;
pub mod stack;
pub mod values;
pub mod watchdog;
