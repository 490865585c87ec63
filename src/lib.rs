//! The host of an arcade whose games are Lua. docs/architecture.md is the map.
//!
//! Each group of modules below imports only from the groups after it.

/// Lua allocates through it too. docs/speed.md has what it gains.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pub mod cli;

pub mod check;
pub mod shell;

pub mod config;
pub mod platform;
pub mod store;

pub mod replay;

pub mod run;

pub mod script;

pub mod catalog;
pub mod world;

pub mod blocks;
pub mod canvas;
pub mod input;
pub mod sound;
pub mod value;

pub mod limits;
pub mod spelling;
pub mod terminal;
pub mod text_file;
