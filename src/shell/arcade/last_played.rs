//! What the menu remembers from one launch to the next: the last game, and each game's mode and mods.

use super::Arcade;
use crate::play::Choice;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Every other key is a game's id, and none of those has a slash.
const LAST_GAME: &str = "/game";

#[derive(Serialize, Deserialize)]
struct Setting {
    mode: String,
    mods: BTreeSet<String>,
}

impl Arcade {
    pub(super) fn remember_played(&mut self, game: &str, choice: &Choice) {
        let setting = Setting { mode: choice.mode.clone(), mods: choice.mods.clone() };
        self.store.remember(game, serde_json::to_vec(&setting).unwrap_or_default());
        self.store.remember(LAST_GAME, game.into());
    }

    /// Whatever can't be read is as if it had never been played.
    pub(super) fn recall_played(&mut self) {
        let memory = self.store.remembered();
        self.library.recall(|game| {
            let Setting { mode, mods } = serde_json::from_slice(&memory.get(game)?).ok()?;
            Some(Choice { mode, mods, ..Choice::default() })
        });
        if let Some(game) = memory.get(LAST_GAME) {
            self.library.choose_game(&String::from_utf8_lossy(&game));
        }
    }
}
