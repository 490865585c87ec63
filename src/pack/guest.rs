//! A pack that is played without being installed. Its files stand on disk, where they can be edited.

use super::{Holds, Pack, make};
use crate::catalog::{Layer, names};
use crate::scaffold;
use std::path::Path;
use tempfile::TempDir;

pub(crate) struct Guest {
    /// As it arrived.
    pack: Pack,
    layer: Layer,
    /// Deleted with the guest. A folder or script of the player's is played where it stands.
    temporary: Option<TempDir>,
}

impl Guest {
    pub fn new(pack: Pack) -> Result<Guest, String> {
        let (game, base) = (pack.game.clone(), pack.base());
        // What a browser is handed is only a copy, which is no place for the player's edits.
        if let Some((path, at)) = pack.home.clone().filter(|_| !crate::IN_BROWSER) {
            return Ok(Guest { pack, layer: Layer { game, path, at, base }, temporary: None });
        }
        let no_room = |error| format!("there is nowhere to unpack it: {error}");
        let temporary = TempDir::with_prefix("arcade-").map_err(no_room)?;
        let path = temporary.path().join(&game);
        std::fs::create_dir(&path).map_err(no_room)?;
        for (name, bytes) in &pack.files {
            scaffold::write_new(&path.join(name), bytes)?;
        }
        let layer = Layer { game, path, at: String::new(), base };
        Ok(Guest { pack, layer, temporary: Some(temporary) })
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn layer(&self) -> Layer {
        self.layer.clone()
    }

    /// The folder that is laid over its game. `None` for a mode or mod that is played where it stands.
    pub fn folder(&self) -> Option<&Path> {
        self.layer.at.is_empty().then_some(&self.layer.path)
    }

    /// The pack with its files as they are now.
    pub fn repack(&self) -> Result<Pack, String> {
        let files = make::read_all(self.layer.files().entries())?;
        let changes_the_game = files.keys().any(|name| names::add_on(name).is_none());
        let holds = match &self.pack.holds {
            Holds::AddOn(..) if changes_the_game => Holds::Changes,
            holds => holds.clone(),
        };
        let mut pack =
            Pack { start: self.pack.start.clone(), ..Pack::new(&self.pack.game, holds, files)? };
        pack.label.fill_from(self.pack.label.clone());
        Ok(pack)
    }

    /// The same, if it has edits that would be deleted with it.
    pub fn unkept_edits(&self) -> Option<Pack> {
        self.temporary.as_ref()?;
        self.repack().ok().filter(|pack| pack.files != self.pack.files)
    }
}
