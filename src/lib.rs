//! The host of an arcade whose games are Lua. docs/architecture.md is the map.
//!
//! Each group of modules below imports only from the groups after it.
// What only the desktop calls is unused in a browser. The desktop's build finds real dead code.
#![cfg_attr(target_os = "emscripten", allow(dead_code, unused_imports))]

#[cfg(not(target_os = "emscripten"))]
pub mod cli;

#[cfg(target_os = "emscripten")]
pub mod browser;
#[cfg(not(target_os = "emscripten"))]
mod desktop;

mod pacer;
#[cfg(not(target_os = "emscripten"))]
pub mod platform;
pub mod shell;

pub mod net;

pub mod check;
mod pack;
mod play;

mod rulebook;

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

mod invite;
pub mod limits;
pub mod spelling;
pub mod terminal;
pub mod text_file;
mod watcher;
mod workers;

/// Whether this is the build that runs in a web page.
const IN_BROWSER: bool = cfg!(target_os = "emscripten");
