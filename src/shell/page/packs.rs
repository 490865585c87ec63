//! Packs on a page: the one in a link, the one that a site publishes, and the one that Share sends.

use crate::catalog::GameFiles;
use crate::pack::{Guest, Pack};
use crate::script::Fault;
use crate::shell::{Arcade, Shell, screens};
use std::path::Path;
use std::sync::Arc;

impl Arcade {
    /// Call before the first frame. `published` is the only game from now on. `guest` is what the
    /// last host was trying, and `stuck` the faults for which that host and earlier ones were ended.
    pub(crate) fn begin_with(
        &mut self,
        published: Option<Guest>,
        guest: Option<Guest>,
        stuck: Vec<Fault>,
    ) {
        let chosen = guest.as_ref().or(published.as_ref()).map(|game| game.pack().clone());
        if let Some(game) = published {
            self.publish(game);
        }
        if let Some(guest) = guest {
            self.admit(guest);
        }
        if !stuck.is_empty() {
            self.library.blame(stuck);
        }
        if let Some(pack) = chosen {
            self.show_installed(&pack);
        }
    }
}

impl Shell {
    /// Starts it at once, as a guest that can be kept.
    pub(crate) fn try_pack(&mut self, pack: Pack) {
        match Guest::new(pack) {
            Ok(guest) => {
                let next = screens::try_guest(&mut self.arcade, guest);
                self.go(next);
            }
            Err(why) => self.arcade.warn([why]),
        }
    }

    /// The guest with its files as they are now, and the mode and mods that are being played.
    pub(crate) fn repack_guest(&self) -> Option<Pack> {
        let pack = self.arcade.guest()?.repack().ok()?;
        Some(match self.arcade.play.as_ref().filter(|_| self.arcade.is_trying()) {
            Some(play) => pack.starting_as(play.recipe()),
            None => pack,
        })
    }

    /// Where edits to `game` go, if it is the guest's.
    pub(crate) fn guest_folder_of(&self, game: &str) -> Option<&Path> {
        self.arcade.guest().filter(|guest| guest.pack().game() == game)?.folder()
    }

    /// A game's files as they are at this moment, which the shell may be yet to notice.
    pub(crate) fn files_of(&self, game: &str) -> Result<Arc<GameFiles>, String> {
        let mut catalog = self.arcade.catalog().without_guest();
        catalog.set_guest(self.arcade.guest().map(Guest::layer));
        catalog.update(&[]);
        catalog.game(game)
    }
}
