//! What the shell asks of the web page around it. On the desktop nothing asks.
#![cfg_attr(not(target_os = "emscripten"), allow(dead_code))]

use super::Arcade;
use crate::pack::Pack;
use serde::Serialize;

/// `Errand` in web/src/protocol.ts is the other side.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Errand {
    /// Open the editor. `path` is as a script would name the file, such as `mods/tiny.lua`.
    Edit { game: String, path: String, line: Option<u32> },
    /// Put this on the clipboard.
    Copy { text: String },
    /// Offer a pack as a link, and as a file of this name.
    Share { name: String, pack: Vec<u8> },
    /// The shell has changed a game's files, behind the back of the page's editor.
    ListFiles,
}

impl Arcade {
    /// The page, if there is one, does it after this frame.
    pub(crate) fn ask_page(&mut self, errand: Errand) {
        if crate::IN_BROWSER {
            self.errands.push(errand);
        }
    }

    pub(crate) fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }

    /// The desktop writes it as a file, and a page offers it as a link too.
    pub(super) fn send_to_a_friend(&mut self, pack: &Pack) -> Result<(), String> {
        if !crate::IN_BROWSER {
            return self.camera.write_pack(pack, &self.services);
        }
        let name = format!("{}.arcade", pack.name().replace('/', "-"));
        self.ask_page(Errand::Share { name, pack: pack.to_bytes() });
        Ok(())
    }
}
