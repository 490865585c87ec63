//! Looking inside a loaded game: to explain its errors, to inspect it and to test it.

mod advice;
mod blame;
pub mod inspect;
pub mod mention;
pub mod play_rules;
pub mod rule_log;
pub mod testing;
mod variables;
pub mod watch;
