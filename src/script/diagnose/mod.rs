//! Looking inside a loaded game: to explain its errors, to inspect it and to test it.

pub mod advice;
pub mod inspect;
pub mod mention;
pub mod play_rules;
pub mod rule_log;
pub mod testing;
pub mod tokens;
