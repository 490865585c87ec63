//! The files of a pack, and which names and sizes they may have.

use crate::catalog::names;
use crate::limits::{MB, PACK, PACK_FILES, TEXT_FILE};
use crate::spelling::shorten;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// By name, with `/` between folders.
pub type Files = BTreeMap<String, Arc<[u8]>>;

/// In bytes. Most file systems allow 255 for each part of a path.
const LONGEST_NAME: usize = 240;

/// A name from an archive, in the one spelling that a pack uses. `None` for litter, such as `.DS_Store`.
pub fn tidy_name(name: &str) -> Result<Option<String>, String> {
    let slashed = names::composed(name).replace('\\', "/");
    let parts = Vec::from_iter(slashed.split('/').filter(|part| !matches!(*part, "" | ".")));
    let has_drive = slashed.as_bytes().get(1) == Some(&b':');
    if slashed.starts_with('/') || has_drive || parts.contains(&"..") {
        return Err(format!("the path {} leaves the pack's folder", quoted(name)));
    }
    let is_litter = parts.is_empty() || parts.iter().any(|part| names::is_litter(part));
    Ok((!is_litter).then(|| parts.join("/")))
}

pub fn check(files: &Files) -> Result<(), String> {
    check_size(files.len(), files.values().map(|bytes| bytes.len() as u64).sum())?;
    let mut keys = BTreeSet::new();
    for name in files.keys() {
        if name.len() > LONGEST_NAME || !name.split('/').all(is_plain) {
            return Err(format!("{} won't do as the name of a file", quoted(name)));
        }
        if !keys.insert(name.to_lowercase()) {
            return Err(twice(name));
        }
    }
    for key in &keys {
        let mut folders = key.match_indices('/').map(|(end, _)| &key[..end]);
        if let Some(folder) = folders.find(|folder| keys.contains(*folder)) {
            return Err(format!("{} is both a file and a folder", quoted(folder)));
        }
    }
    Ok(())
}

/// No game could load a longer script, so there is no call to look into one.
pub fn check_scripts(files: &Files) -> Result<(), String> {
    match files.iter().find(|(name, bytes)| names::is_script(name) && bytes.len() > TEXT_FILE) {
        Some((name, _)) => {
            Err(format!("{} is over the limit of {} MB", quoted(name), TEXT_FILE / MB))
        }
        None => Ok(()),
    }
}

pub fn check_folder_name(name: &str) -> Result<(), String> {
    if is_plain(name) && name.len() <= LONGEST_NAME {
        return Ok(());
    }
    Err(format!("{} won't do as the name of a game", quoted(name)))
}

pub fn check_size(count: usize, bytes: u64) -> Result<(), String> {
    if count > PACK_FILES {
        Err(format!("it is over the limit of {PACK_FILES} files"))
    } else if bytes > PACK as u64 {
        Err(format!("it is over the limit of {} MB when unpacked", PACK / MB))
    } else {
        Ok(())
    }
}

/// Whether one part of a path names an ordinary file or folder, which the game will see.
fn is_plain(part: &str) -> bool {
    let is_forbidden = |c: char| c.is_control() || "/\\:".contains(c);
    !(part.is_empty()
        || part.contains(is_forbidden)
        || names::is_litter(part)
        || cfg!(windows) && is_special_on_windows(part))
}

/// Windows drops a final dot or space, and takes names such as `nul.txt` for devices.
fn is_special_on_windows(part: &str) -> bool {
    let stem = part.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port = stem.len() == 4 && stem.ends_with(|c: char| c.is_ascii_digit());
    part.ends_with(['.', ' '])
        || ["con", "prn", "aux", "nul"].contains(&&*stem)
        || is_port && (stem.starts_with("com") || stem.starts_with("lpt"))
}

pub fn twice(name: &str) -> String {
    format!("it has two files called {}", quoted(name))
}

pub fn link(name: &str) -> String {
    format!("{} is a link or a device, and a pack may hold only real files", quoted(name))
}

/// A stranger's name for a file, fit to stand in a message.
pub fn quoted(name: &str) -> String {
    format!("'{}'", shorten(&name.replace(char::is_control, "?"), 80))
}
