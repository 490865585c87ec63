//! What packs have put in one game's folder. By it a pack's file is told from one of the player's.

use super::files;
use crate::catalog::names;
use crate::terminal::at;
use crate::text_file;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use xxhash_rust::xxh3::xxh3_128;

/// In the games folder. The dot hides it from the catalog, and no pack may have such a name.
const RECORDS: &str = ".packs";

/// Each map is by a file's name within the game, in lower case.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Receipt {
    pub installed: BTreeMap<String, Installed>,
    /// The player's files that made way, and come back when the pack is removed.
    pub displaced: BTreeMap<String, Displaced>,
}

#[derive(Serialize, Deserialize)]
pub struct Installed {
    pub hash: String,
    pub author: String,
    /// It is part of a game or of changes to one, and not of a mode or mod that came by itself.
    pub came_with_game: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Displaced {
    pub name: String,
    /// The number of the backup that holds it.
    pub backup: u32,
    pub by_game: bool,
}

impl Receipt {
    pub fn path(root: &Path, game: &str) -> PathBuf {
        records(root).join("installed").join(format!("{game}.json"))
    }

    /// Without a receipt that can be read, every file counts as the player's, and so is safe.
    pub fn read(root: &Path, game: &str) -> Receipt {
        let text = text_file::read(&Receipt::path(root, game)).unwrap_or_default();
        let mut receipt: Receipt = serde_json::from_str(&text).unwrap_or_default();
        receipt.displaced.retain(|_, Displaced { name, .. }| {
            files::tidy_name(name).is_ok_and(|tidy| tidy.as_ref() == Some(name))
        });
        receipt
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        format!("{:#}\n", serde_json::json!(self)).into_bytes()
    }

    /// Whether the file at `path` is just as a pack left it.
    pub fn is_untouched(&self, key: &str, path: &Path) -> bool {
        self.installed.get(key).is_some_and(|installed| has_hash(path, &installed.hash))
    }
}

pub fn hash(bytes: &[u8]) -> String {
    format!("{:032x}", xxh3_128(bytes))
}

/// False for a link, wherever it leads.
pub fn has_hash(path: &Path, wanted: &str) -> bool {
    path.symlink_metadata().is_ok_and(|file| file.is_file())
        && text_file::read_at_most(path, crate::limits::PACK)
            .is_ok_and(|bytes| hash(&bytes) == wanted)
}

pub fn records(root: &Path) -> PathBuf {
    root.join(RECORDS)
}

pub fn backup_folder(root: &Path, game: &str, number: u32) -> PathBuf {
    records(root).join("backups").join(format!("{game}-{number}"))
}

pub fn next_backup(root: &Path, game: &str) -> u32 {
    (1..u32::MAX).find(|number| !backup_folder(root, game, *number).exists()).unwrap_or(u32::MAX)
}

/// The files and links in a game's folder, each by its name in lower case, with its name as it is spelt.
pub fn files_in(folder: &Path) -> Result<BTreeMap<String, String>, String> {
    let mut found = BTreeMap::new();
    if !folder.exists() {
        return Ok(found);
    }
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in
        entries.filter_entry(|entry| !names::is_litter(&entry.file_name().to_string_lossy()))
    {
        let entry = entry.map_err(at(folder))?;
        let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        let name = path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        if let Some(key) = names::key(&name).filter(|_| !entry.file_type().is_dir()) {
            found.insert(key, name);
        }
    }
    Ok(found)
}
