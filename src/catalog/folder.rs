//! Reading a games folder from disk.

use super::File;
use crate::{limits, text_file};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;
use walkdir::{DirEntry, WalkDir};

/// Files by their lower-case path within one game's folder.
pub type Folder = BTreeMap<String, File>;

#[derive(Clone, PartialEq)]
struct Entry {
    /// The folder of its game.
    game: Rc<Path>,
    path: PathBuf,
    is_regular: bool,
    size: u64,
    modified: Option<SystemTime>,
}

/// Enough about every file to tell when one has changed.
#[derive(Clone, PartialEq)]
pub struct Listing(Vec<Entry>);

impl Listing {
    pub fn of(root: &Path) -> Listing {
        let mut entries = Vec::new();
        // A game's folder may be a link. Links inside it could lead anywhere, and are not followed.
        for game in walk(WalkDir::new(root).max_depth(1)).filter(|game| game.path().is_dir()) {
            let game = Rc::<Path>::from(game.into_path());
            for file in walk(WalkDir::new(&game)).filter(|file| !file.file_type().is_dir()) {
                let Ok(metadata) = file.metadata() else { continue };
                entries.push(Entry {
                    game: game.clone(),
                    is_regular: metadata.is_file(),
                    size: metadata.len(),
                    modified: metadata.modified().ok(),
                    path: file.into_path(),
                });
            }
        }
        Listing(entries)
    }

    pub fn read(&self) -> BTreeMap<String, Folder> {
        let mut folders = BTreeMap::<String, Folder>::new();
        let mut totals = BTreeMap::<String, usize>::new();
        for entry in &self.0 {
            let game = entry.game.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let name = slashed(entry.path.strip_prefix(&entry.game).unwrap_or(&entry.path));
            let total = totals.entry(game.clone()).or_default();
            let bytes = entry.read(limits::MEMORY - *total);
            *total += bytes.as_ref().map_or(0, Vec::len);
            let mut file = File {
                name: name.clone(),
                shown: entry.path.display().to_string(),
                bytes: bytes.map(Into::into),
            };
            let folder = folders.entry(game).or_default();
            if let Some(twin) = folder.get(&name.to_lowercase()) {
                file.bytes = Err(format!("its name differs from {} only by case", twin.name));
            }
            folder.insert(name.to_lowercase(), file);
        }
        folders
    }
}

impl Entry {
    fn read(&self, room: usize) -> Result<Vec<u8>, String> {
        let limit = if super::files::is_media(&self.path.to_string_lossy()) {
            limits::MEMORY
        } else {
            limits::TEXT_FILE
        };
        if !self.is_regular {
            Err("it is a link or a device; a game reads only the real files in its folder".into())
        } else if self.size.min(limit as u64) > room as u64 {
            Err(format!(
                "the game's files are over the limit of {} MB",
                limits::MEMORY / limits::MB
            ))
        } else {
            text_file::read_at_most(&self.path, limit).map_err(|error| error.to_string())
        }
    }
}

fn walk(folder: WalkDir) -> impl Iterator<Item = DirEntry> {
    let entries = folder
        .min_depth(1)
        .sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()))
        .into_iter();
    entries.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())).flatten()
}

/// Hidden files, and the swap and backup files that editors leave about.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#'])
        || ["~", ".swp", ".bak", ".tmp", ".orig"].iter().any(|ending| name.ends_with(ending))
}

pub fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
