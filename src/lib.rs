//! The host of an arcade whose games are Lua. docs/architecture.md is the map.
//!
//! Each group of modules below imports only from the groups after it.

pub mod cli;

mod desktop;

pub mod check;
pub mod platform;
pub mod shell;

mod pack;
mod play;

mod scaffold;

pub mod config;
pub mod store;

mod clock;
pub mod replay;
mod scores;

pub mod run;

pub mod script;

pub mod catalog;
mod figures;
pub mod world;

pub mod blocks;
pub mod canvas;
mod format;
pub mod input;
pub mod sound;
pub mod value;

pub mod limits;
pub mod spelling;
pub mod terminal;
pub mod text_file;
mod watcher;
mod workers;
