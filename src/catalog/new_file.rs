//! Writing one text file into a game's folder, with the player's leave.

use super::GameFiles;
use crate::terminal::at;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub(crate) struct NewFile {
    /// The game's folder. It may be yet to be made.
    folder: PathBuf,
    /// Its path within the game.
    pub name: String,
    pub bytes: Vec<u8>,
    /// The game has a file of this name, if only a shipped one.
    pub replaces: bool,
    free_name: String,
}

impl NewFile {
    /// A file that the game has in another letter case keeps its name, or the two would clash.
    pub fn new(folder: PathBuf, game: &GameFiles, name: &str, bytes: Vec<u8>) -> NewFile {
        let old = game.entry(name);
        let name = old.map_or(name, |old| &old.name).to_owned();
        NewFile { folder, free_name: game.free_name(&name), name, bytes, replaces: old.is_some() }
    }

    /// The same under a numbered name, so that it replaces nothing.
    pub fn renamed(&self) -> NewFile {
        NewFile { name: self.free_name.clone(), replaces: false, ..self.clone() }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(&self.name)
    }

    /// It is written whole or not at all. What it replaces stays beside it, as `NAME.bak`.
    pub fn write(&self) -> Result<(), String> {
        let path = self.path();
        let mut inside = path.ancestors().take_while(|part| *part != self.folder);
        if let Some(link) = inside.find(|part| part.is_symlink()) {
            return Err(at(link)("it is a link, and a game has only the real files in its folder"));
        }
        self.replace(&path).map_err(at(&path))
    }

    fn replace(&self, path: &Path) -> io::Result<()> {
        let folder = path.parent().unwrap_or(&self.folder);
        std::fs::create_dir_all(folder)?;
        if path.exists() {
            let backup = self.folder.join(format!("{}.bak", self.name));
            write_whole(folder, &backup, &std::fs::read(path)?)?;
        }
        write_whole(folder, path, &self.bytes)
    }
}

fn write_whole(folder: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A plain `File` gets the usual permissions, where a temporary one would be private.
    let mut file =
        tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
