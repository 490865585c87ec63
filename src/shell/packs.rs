//! What the outer layer may do with a pack.

use super::Shell;
use super::screens::{self, Next};
use crate::pack::{Guest, Pack};

// The desktop's packs come by the command line or are dropped on the window.
#[allow(dead_code, reason = "only the browser's outer layer calls these")]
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

    /// From now on the arcade has the pack's game alone, and keeps its saves and scores.
    pub(crate) fn publish(&mut self, pack: Pack) {
        self.go(Next::Menu);
        let published = Guest::new(pack).map(|game| self.arcade.publish(game));
        self.arcade.warn(published.err());
    }
}
