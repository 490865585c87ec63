//! The config on disk: noticing when it is saved, and saving it.

use super::{Config, Edit, edit};
use crate::catalog::shipped;
use crate::terminal::at;
use crate::text_file;
use crate::watcher::{Place, Watcher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct ConfigFile {
    path: PathBuf,
    /// What applies. It is ahead of the file after a change that could not be written.
    text: String,
    /// What the file held when it was last loaded or saved.
    loaded: String,
    /// For `refresh`.
    watcher: Watcher,
}

impl ConfigFile {
    pub fn open(path: &Path) -> Result<ConfigFile, String> {
        let text = text_file::read(path).map_err(at(path))?;
        Ok(ConfigFile::with(path, text))
    }

    fn with(path: &Path, text: String) -> ConfigFile {
        ConfigFile {
            path: path.to_owned(),
            loaded: text.clone(),
            watcher: Watcher::default(),
            text,
        }
    }

    /// Writes the shipped config where there is none. If that fails, the defaults apply.
    pub fn open_or_create(path: &Path) -> Result<ConfigFile, String> {
        if !path.exists() && create(path).is_err() {
            return Ok(ConfigFile::with(path, String::new()));
        }
        ConfigFile::open(path)
    }

    pub fn config(&self) -> Config {
        Config::parse(&self.path.display().to_string(), &self.text)
    }

    /// Gives the same config on another thread, where a `Config` itself can't go.
    pub(crate) fn parser(&self) -> impl FnOnce() -> Config + Send + use<> {
        let (shown, text) = (self.path.display().to_string(), self.text.clone());
        move || Config::parse(&shown, &text)
    }

    /// Fails for a pipe, which can be read only once, and a device, which must not be replaced.
    fn read_again(&self) -> io::Result<String> {
        if self.path.is_file() {
            text_file::read(&self.path)
        } else {
            Err(io::Error::other("it is not a file"))
        }
    }

    /// Takes in the file as it is now, and says whether it has changed.
    pub(crate) fn reread(&mut self) -> bool {
        match self.read_again() {
            Ok(text) if text != self.loaded => (self.text, self.loaded) = (text.clone(), text),
            _ => return false,
        }
        true
    }

    pub(crate) fn place(&self) -> Place {
        Place::File(self.path.clone())
    }

    /// Whether the last `refresh` found a change, which the next has yet to confirm.
    pub fn is_changing(&self) -> bool {
        self.watcher.is_changing()
    }

    /// Polls the file and says whether it changed, for a program with no watcher of its own.
    pub fn refresh(&mut self) -> bool {
        !self.watcher.look([self.place()]).is_empty() && self.reread()
    }

    /// The edits apply even where writing them fails.
    pub fn edit(&mut self, edits: &[Edit]) -> Result<(), String> {
        let shown = self.path.display().to_string();
        let on_disk = self.read_again();
        // An editor, or another arcade, may have saved it a moment ago.
        let latest =
            on_disk.as_ref().ok().filter(|text| **text != self.loaded).unwrap_or(&self.text);
        self.text = edit::edited(latest, edits)
            .ok_or_else(|| format!("{shown} has a mistake; mend that first"))?;
        on_disk
            .and_then(|_| replace(&self.path, &self.text))
            .map_err(|error| format!("can't save {shown}: {error}"))?;
        self.loaded = self.text.clone();
        Ok(())
    }
}

fn create(path: &Path) -> io::Result<()> {
    let text = shipped::config()?;
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    std::fs::File::create_new(path)?.write_all(text.as_bytes())
}

/// All at once, so that a crash leaves the old file or the new. A link stays a link.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(path.metadata()?.permissions())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
