//! Listing one game's folder, on disk or inside the binary.

use super::file::{Contents, Entry};
use super::names::{self, AddOn};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::{DirEntry, WalkDir};

const LINK: &str = "it is a link or a device; a game reads only the real files in its folder";
const LINKED_FOLDER: &str = "it is a link, and a game reads only the real files in its folder; \
                             move the folder here, and link to it from where it was";

/// Files by the one spelling of their paths.
pub(super) type Listing = BTreeMap<String, Arc<Entry>>;

#[derive(Clone, Debug)]
pub(super) enum Folder {
    OnDisk(PathBuf),
    /// A folder or a single file from anywhere on disk, which the game sees under the name `at`.
    Mounted {
        path: PathBuf,
        at: String,
    },
    #[cfg(feature = "embed")]
    Embedded(&'static include_dir::Dir<'static>),
}

impl Folder {
    /// The folders in a games folder, each with its game's id. These may be links.
    pub fn all_in(root: &Path) -> Vec<(String, Folder)> {
        let folders = walk(WalkDir::new(root).max_depth(1)).filter(|entry| entry.path().is_dir());
        let with_id = |entry: DirEntry| {
            (entry.file_name().to_string_lossy().to_lowercase(), Folder::OnDisk(entry.into_path()))
        };
        folders.map(with_id).collect()
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Folder::OnDisk(path) | Folder::Mounted { path, .. } => Some(path),
            #[cfg(feature = "embed")]
            Folder::Embedded(_) => None,
        }
    }

    pub fn has_main_script(&self) -> bool {
        match self {
            Folder::OnDisk(path) => {
                let mut files = path.read_dir().into_iter().flatten().flatten();
                files.any(|file| file.file_name().eq_ignore_ascii_case("main.lua"))
            }
            Folder::Mounted { .. } => false,
            #[cfg(feature = "embed")]
            Folder::Embedded(folder) => folder.contains(folder.path().join("main.lua")),
        }
    }

    /// Its files, with `prefix` before each one's name.
    pub fn list(&self, prefix: &str) -> Listing {
        let mut listing = Listing::new();
        for (path, shown, mut contents) in self.find_files() {
            let name = names::composed(&format!("{prefix}{path}"));
            let Some(key) = names::key(&name) else { continue };
            if let Some(twin) = listing.get(&key) {
                let why = format!("its name differs from {} only by case", twin.name);
                contents = Contents::Given(Err(why));
            }
            listing.insert(key, Arc::new(Entry::new(name, shown, contents)));
        }
        listing
    }

    /// For each file: its path in here, where a player would look for it, and its contents.
    fn find_files(&self) -> Vec<(String, String, Contents)> {
        let mut found = Vec::new();
        match self {
            Folder::OnDisk(folder) => {
                for file in walk(WalkDir::new(folder)).filter(|file| !file.file_type().is_dir()) {
                    let path = slashed(file.path().strip_prefix(folder).unwrap_or(file.path()));
                    let shown = file.path().display().to_string();
                    let (path, contents) = describe(path, file);
                    found.push((path, shown, contents));
                }
            }
            Folder::Mounted { path, at } if path.is_dir() => {
                for (name, shown, contents) in Folder::OnDisk(path.clone()).find_files() {
                    found.push((format!("{at}{name}"), shown, contents));
                }
            }
            Folder::Mounted { path, at } => {
                for file in WalkDir::new(path).into_iter().flatten() {
                    let (name, contents) = describe(at.clone(), file);
                    found.push((name, path.display().to_string(), contents));
                }
            }
            #[cfg(feature = "embed")]
            Folder::Embedded(top) => {
                let mut unlisted = vec![*top];
                while let Some(folder) = unlisted.pop() {
                    unlisted.extend(folder.dirs());
                    for file in folder.files() {
                        let path = file.path().strip_prefix(top.path()).unwrap_or(file.path());
                        let contents = Contents::Embedded(file.contents());
                        found.push((slashed(path), slashed(file.path()), contents));
                    }
                }
            }
        }
        found
    }
}

/// Links could lead anywhere, and are not followed. One that stands for a mode or mod, or for their
/// whole folder, is listed as a script that can't be read, so that the player is told.
fn describe(path: String, file: DirEntry) -> (String, Contents) {
    if let Some(metadata) = file.metadata().ok().filter(|metadata| metadata.is_file()) {
        let (size, modified) = (metadata.len(), metadata.modified().ok());
        return (path, Contents::OnDisk { path: file.into_path(), size, modified });
    }
    let parts = Vec::from_iter(path.split('/'));
    let may_be_add_on = AddOn::of_folder(parts[0]).is_some() && !names::is_script(&path);
    let (path, why) = match parts.len() {
        1 if may_be_add_on => (format!("{path}/(link).lua"), LINKED_FOLDER),
        2 if may_be_add_on => (format!("{path}/main.lua"), LINKED_FOLDER),
        _ => (path, LINK),
    };
    (path, Contents::Given(Err(why.into())))
}

fn walk(folder: WalkDir) -> impl Iterator<Item = DirEntry> {
    let entries = folder.min_depth(1).sort_by(|a, b| a.file_name().cmp(b.file_name())).into_iter();
    entries.filter_entry(|entry| !names::is_litter(&entry.file_name().to_string_lossy())).flatten()
}

fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
