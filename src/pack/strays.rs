//! Packs that were put in the games folder, where they do nothing until they are installed.

use super::label;
use crate::catalog::{AddOn, names};
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

/// One note for each pack or zip that lies in the games folder, a game's, or its `mods` or `modes`,
/// and for each pack that was unzipped into a folder of its own there.
pub(crate) fn notes_on_strays(root: &Path) -> Vec<String> {
    let is_likely_place = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_other_folder =
            entry.depth() == 2 && entry.file_type().is_dir() && AddOn::of_folder(&name).is_none();
        !names::is_litter(&name) && !is_other_folder
    };
    let walk = WalkDir::new(root)
        .min_depth(1)
        .max_depth(3)
        .sort_by(|a, b| a.file_name().cmp(b.file_name()));
    let mut notes = Vec::new();
    for entry in walk.into_iter().filter_entry(is_likely_place).flatten() {
        if let Some(path) = stray_at(&entry) {
            notes.push(format!(
                "{} does nothing where it lies: drop it on the window or give it to \
                 `arcade install`, and then delete it",
                path.display()
            ));
        }
    }
    notes
}

fn stray_at(entry: &DirEntry) -> Option<&Path> {
    let path = entry.path();
    let is_stray = if entry.file_type().is_dir() {
        path.join(label::FILE).exists() && !path.join("main.lua").exists()
    } else {
        names::has_ending(&path.to_string_lossy(), &["arcade", "zip"])
    };
    is_stray.then_some(path)
}
