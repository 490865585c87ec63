//! The Lua state itself: the sandbox, and the limits on time and memory. It knows nothing of games.

pub mod heap;
pub mod interrupt;
pub mod memory;
pub mod power;
pub mod sandbox;
pub mod slow_calls;
pub mod stack;
pub mod watchdog;
