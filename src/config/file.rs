//! The config on disk, and noticing when it is saved.

use super::Config;
use crate::catalog::shipped;
use crate::text_file;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct ConfigFile {
    path: PathBuf,
    /// The text in force, and the text when the file was last looked at.
    read: String,
    seen: String,
}

impl ConfigFile {
    pub fn open(path: &Path) -> Result<ConfigFile, String> {
        let text = text_file::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(ConfigFile { path: path.to_owned(), read: text.clone(), seen: text })
    }

    /// Writes the shipped config where there is none. If that fails, the defaults apply.
    pub fn open_or_create(path: &Path) -> Result<ConfigFile, String> {
        if !path.exists() && create(path).is_err() {
            return Ok(ConfigFile {
                path: path.to_owned(),
                read: String::new(),
                seen: String::new(),
            });
        }
        ConfigFile::open(path)
    }

    pub fn config(&self) -> Config {
        Config::parse(&self.path.display().to_string(), &self.read)
    }

    /// Looks at the file and says whether it changed. Editors save in several steps, so a change
    /// counts only once two looks in a row agree.
    pub fn refresh(&mut self) -> bool {
        // A pipe can be read only once.
        let Some(Ok(text)) = self.path.is_file().then(|| text_file::read(&self.path)) else {
            return false;
        };
        let has_changed = text == self.seen && text != self.read;
        if has_changed {
            self.read.clone_from(&text);
        }
        self.seen = text;
        has_changed
    }
}

fn create(path: &Path) -> io::Result<()> {
    let text = shipped::config()?;
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    std::fs::File::create_new(path)?.write_all(text.as_bytes())
}
