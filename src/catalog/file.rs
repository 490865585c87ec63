//! One of a game's files: first as a name in a listing, and then, if a script asks, with its contents.

use super::declaration::Declaration;
use super::names::{self, AddOn};
use crate::{limits, text_file};
use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

/// A file that has been read.
#[derive(Clone, Debug, PartialEq)]
pub struct File {
    /// The path within the game, such as `mods/tiny.lua` or `lib/hud.lua`.
    pub name: String,
    /// Where a player would look for it.
    pub shown: String,
    /// The contents, or why they can't be had.
    pub bytes: Result<Arc<[u8]>, String>,
}

impl File {
    pub fn text(&self) -> Result<Cow<'_, str>, String> {
        self.bytes.as_deref().map(text_file::decode).map_err(String::clone)
    }

    pub fn is_script(&self) -> bool {
        names::is_script(&self.name)
    }

    pub fn is_media(&self) -> bool {
        names::is_media(&self.name)
    }

    /// The folder that it is in, in lower case.
    pub fn folder(&self) -> String {
        names::folder(&self.name)
    }

    pub fn is_shared(&self) -> bool {
        names::is_shared(&self.name)
    }

    /// The mode or mod that the file belongs to.
    pub fn add_on(&self) -> Option<(AddOn, String)> {
        names::add_on(&self.name)
    }

    pub(crate) fn size(&self) -> usize {
        self.bytes.as_ref().map_or(0, |bytes| bytes.len())
    }
}

/// Where a file's contents are to be found.
#[derive(Debug, PartialEq)]
pub(super) enum Contents {
    OnDisk {
        path: PathBuf,
        size: u64,
        modified: Option<SystemTime>,
    },
    #[cfg(feature = "embed")]
    Embedded(&'static [u8]),
    Given(Result<Arc<[u8]>, String>),
}

/// A file that has been listed. It is read once, when it is first needed.
#[derive(Debug)]
pub(crate) struct Entry {
    pub name: String,
    pub shown: String,
    contents: Contents,
    file: OnceLock<File>,
    declaration: OnceLock<Box<Declaration>>,
}

impl Entry {
    pub(super) fn new(name: String, shown: String, contents: Contents) -> Entry {
        Entry { name, shown, contents, file: OnceLock::new(), declaration: OnceLock::new() }
    }

    pub fn read(&self) -> &File {
        self.file.get_or_init(|| File {
            name: self.name.clone(),
            shown: self.shown.clone(),
            bytes: self.read_contents(),
        })
    }

    fn read_contents(&self) -> Result<Arc<[u8]>, String> {
        match &self.contents {
            Contents::OnDisk { path, .. } => {
                let limit = if self.is_media() { limits::MEMORY } else { limits::TEXT_FILE };
                let bytes = text_file::read_at_most(path, limit);
                bytes.map(Arc::from).map_err(|error| error.to_string())
            }
            #[cfg(feature = "embed")]
            Contents::Embedded(bytes) => Ok(Arc::from(*bytes)),
            Contents::Given(bytes) => bytes.clone(),
        }
    }

    /// What a script says of itself.
    pub fn declaration(&self) -> &Declaration {
        self.declaration
            .get_or_init(|| Declaration::read(&self.read().text().unwrap_or_default()).into())
    }

    /// The file, if it is in memory already.
    pub fn in_memory(&self) -> Option<&File> {
        match self.contents {
            Contents::Given(_) => Some(self.read()),
            _ => self.file.get(),
        }
    }

    pub fn size(&self) -> u64 {
        match &self.contents {
            Contents::OnDisk { size, .. } => *size,
            _ => self.read().size() as u64,
        }
    }

    /// Whether this is `old` unchanged. A file that was only touched is, though it takes reading to tell.
    pub(super) fn is_same_as(&self, old: &Entry) -> bool {
        (&self.name, &self.shown) == (&old.name, &old.shown)
            && (self.contents == old.contents
                || old.in_memory().is_some_and(|old| old == self.read()))
    }

    pub fn is_script(&self) -> bool {
        names::is_script(&self.name)
    }

    pub fn is_media(&self) -> bool {
        names::is_media(&self.name)
    }

    pub fn is_shared(&self) -> bool {
        names::is_shared(&self.name)
    }

    pub fn folder(&self) -> String {
        names::folder(&self.name)
    }

    pub fn add_on(&self) -> Option<(AddOn, String)> {
        names::add_on(&self.name)
    }

    /// Its name without its folder's.
    pub fn bare_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or(&self.name)
    }
}
