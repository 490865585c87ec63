//! What the shell asks of the web page around it. On the desktop nothing asks.
#![cfg_attr(not(target_os = "emscripten"), allow(dead_code))]

use super::Arcade;
use serde::Serialize;

/// `Errand` in web/src/protocol.ts is the other side.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Errand {
    /// Open the editor. `path` is as a script would name the file, such as `mods/tiny.lua`.
    Edit { game: String, path: String, line: Option<u32> },
    /// Hand the player a file.
    Download { name: String, bytes: Vec<u8> },
    /// Put this on the clipboard.
    Copy { text: String },
    /// Offer a link to the game as it now is.
    Share,
}

impl Arcade {
    /// The page does it after this frame.
    pub(crate) fn ask_page(&mut self, errand: Errand) {
        self.errands.push(errand);
    }

    pub(crate) fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }
}
