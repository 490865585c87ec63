//! The outer layer in a browser. The page in web/ owns the loop, and sends this `requests`.
//!
//! Files are ordinary files here too: Emscripten keeps them in memory, and the Worker copies those under
//! `HOME` to the browser's storage.

mod backup;
mod boundary;
mod events;
mod files;
mod host;
mod network;
mod replays;
mod requests;

use crate::terminal::at;
use std::fs;
use std::path::Path;

/// It is laid out as the desktop's data folder is, with the config beside the rest.
const HOME: &str = "/arcade";
const GAMES: &str = "/arcade/games";
const CONFIG: &str = "/arcade/config.toml";

fn save(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).and_then(|()| fs::write(path, bytes)).map_err(at(path))
}

/// Call once, before the first request.
pub fn prepare() {
    crate::script::report_progress_to(boundary::report);
}
