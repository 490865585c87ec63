//! What a file's name says about it.

use unicode_normalization::UnicodeNormalization;

/// The folder of Lua that games share.
pub const LIB: &str = "lib";
/// The mode in which `rules.lua` applies as written.
pub const STANDARD: &str = "standard";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AddOn {
    Mode,
    Mod,
}

impl AddOn {
    pub fn word(self) -> &'static str {
        if self == AddOn::Mode { "mode" } else { "mod" }
    }

    pub(crate) fn folder(self) -> &'static str {
        if self == AddOn::Mode { "modes" } else { "mods" }
    }

    pub(crate) fn of_folder(folder: &str) -> Option<AddOn> {
        [AddOn::Mode, AddOn::Mod]
            .into_iter()
            .find(|kind| kind.folder().eq_ignore_ascii_case(folder))
    }
}

/// With each accent joined to its letter. macOS often keeps the two apart.
pub(crate) fn composed(name: &str) -> String {
    if name.is_ascii() { name.into() } else { name.nfc().collect() }
}

/// The one spelling of a path, so that a game made on one system works on the others. A path that
/// leaves the game's folder has none.
pub(crate) fn key(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(composed(&parts.join("/")).to_lowercase())
}

pub(crate) fn has_ending(name: &str, endings: &[&str]) -> bool {
    let Some((_, ending)) = name.rsplit_once('.') else { return false };
    endings.iter().any(|other| other.eq_ignore_ascii_case(ending))
}

pub(crate) fn is_script(name: &str) -> bool {
    has_ending(name, &["lua"])
}

/// A picture or a sound, which may be larger than a text file.
pub(crate) fn is_media(name: &str) -> bool {
    has_ending(name, &["png", "wav", "ogg", "mp3"])
}

/// Such as a set of levels. No system runs one of these when it is opened.
pub(crate) fn is_plain_text(name: &str) -> bool {
    let (_, ending) = stem_and_ending(name);
    ending.is_empty() || has_ending(ending, &["txt", "csv", "json"])
}

/// The ending has its dot, or is empty.
pub(super) fn stem_and_ending(name: &str) -> (&str, &str) {
    let dot = name.rfind('.').filter(|dot| !name[*dot..].contains('/'));
    name.split_at(dot.unwrap_or(name.len()))
}

pub(crate) fn is_shared(name: &str) -> bool {
    name.starts_with("lib/")
}

/// In lower case.
pub(super) fn folder(name: &str) -> String {
    name.rsplit_once('/').map_or("", |(folder, _)| folder).to_lowercase()
}

/// The mode or mod that a file belongs to.
pub(crate) fn add_on(name: &str) -> Option<(AddOn, String)> {
    let (folder, rest) = name.split_once('/')?;
    let (kind, rest) = (AddOn::of_folder(folder)?, rest.to_lowercase());
    let id = rest.split_once('/').map(|(id, _)| id).or(rest.strip_suffix(".lua"))?;
    Some((kind, id.into()))
}

/// For the script of a mode or mod, the other name that it could have.
pub(crate) fn twin(key: &str) -> Option<String> {
    let (kind, id) = add_on(key)?;
    let stem = format!("{}/{id}", kind.folder());
    match key.strip_prefix(&stem)? {
        ".lua" => Some(format!("{stem}/main.lua")),
        "/main.lua" => Some(format!("{stem}.lua")),
        _ => None,
    }
}

/// Hidden files, and those that editors, file managers and archivers leave about.
pub(crate) fn is_litter(name: &str) -> bool {
    const NAMES: [&str; 6] =
        ["desktop.ini", "thumbs.db", "ehthumbs.db", "$recycle.bin", "__macosx", "icon\r"];
    const ENDINGS: [&str; 6] = ["~", ".swp", ".bak", ".tmp", ".orig", ":Zone.Identifier"];
    name.starts_with(['.', '#'])
        || NAMES.iter().any(|litter| litter.eq_ignore_ascii_case(name))
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
}
