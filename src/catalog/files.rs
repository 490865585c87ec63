//! One game's files: all that its scripts can reach.

use super::folder::Folder;
use crate::{spelling, text_file};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The folder of Lua that games share.
pub const LIB: &str = "lib";
/// The mode in which `rules.lua` applies as written.
pub const STANDARD: &str = "standard";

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
        self.name.to_lowercase().ends_with(".lua")
    }

    pub fn is_media(&self) -> bool {
        is_media(&self.name)
    }

    /// The folder that it is in, in lower case.
    pub fn folder(&self) -> String {
        self.name.rsplit_once('/').map_or("", |(folder, _)| folder).to_lowercase()
    }

    pub fn is_shared(&self) -> bool {
        self.name.starts_with("lib/")
    }

    /// The mode or mod that the file belongs to.
    pub fn add_on(&self) -> Option<(AddOn, String)> {
        let name = self.name.to_lowercase();
        let (folder, rest) = name.split_once('/')?;
        let kind = [AddOn::Mode, AddOn::Mod].into_iter().find(|kind| kind.folder() == folder)?;
        let id = rest.split_once('/').map(|(id, _)| id).or(rest.strip_suffix(".lua"))?;
        Some((kind, id.into()))
    }
}

/// A picture or a sound, which may be larger than a text file.
pub(super) fn is_media(name: &str) -> bool {
    [".png", ".wav", ".ogg", ".mp3"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AddOn {
    Mode,
    Mod,
}

impl AddOn {
    pub fn word(self) -> &'static str {
        if self == AddOn::Mode { "mode" } else { "mod" }
    }

    fn folder(self) -> &'static str {
        if self == AddOn::Mode { "modes" } else { "mods" }
    }
}

/// Names ignore letter case, so a game made on one system works on the others.
#[derive(Debug, PartialEq)]
pub struct GameFiles {
    pub id: String,
    files: BTreeMap<String, File>,
}

impl GameFiles {
    pub(super) fn new(id: String, mut files: Folder, lib: &Folder) -> GameFiles {
        for (key, file) in lib {
            let shared = || File { name: format!("{LIB}/{}", file.name), ..file.clone() };
            files.entry(format!("{LIB}/{key}")).or_insert_with(shared);
        }
        GameFiles { id, files }
    }

    pub fn of(id: String, files: impl Iterator<Item = File>) -> GameFiles {
        GameFiles { id, files: files.map(|file| (file.name.to_lowercase(), file)).collect() }
    }

    /// The same files, but those that `old` has too share its memory.
    pub(super) fn sharing(&self, old: &GameFiles) -> GameFiles {
        let shared =
            |file: &File| old.get(&file.name).filter(|old| *old == file).unwrap_or(file).clone();
        GameFiles::of(self.id.clone(), self.all().map(shared))
    }

    pub fn get(&self, name: &str) -> Option<&File> {
        self.files.get(&name.trim_start_matches("./").to_lowercase())
    }

    pub fn all(&self) -> impl Iterator<Item = &File> {
        self.files.values()
    }

    /// The files directly in `folder`, each with its bare name.
    pub fn list(&self, folder: &str) -> impl Iterator<Item = (&str, &File)> {
        let wanted = folder.trim_start_matches('.').trim_matches('/').to_lowercase();
        self.all().filter_map(move |file| {
            let (folder, name) = file.name.rsplit_once('/').unwrap_or(("", &file.name));
            (folder.to_lowercase() == wanted).then_some((name, file))
        })
    }

    /// The ids of the modes, `standard` first, or of the mods.
    pub fn ids(&self, kind: AddOn) -> Vec<String> {
        let found = self.all().filter_map(File::add_on);
        let found = found.filter(|(of, id)| *of == kind && self.script_of(kind, id).is_some());
        let mut ids: Vec<String> = found.map(|(_, id)| id).collect();
        ids.extend((kind == AddOn::Mode).then(|| STANDARD.into()));
        ids.sort_by_key(|id| (id != STANDARD, id.clone()));
        ids.dedup();
        ids
    }

    /// The id that a player means by `typed`.
    pub fn id_of(&self, kind: AddOn, typed: &str) -> Result<String, String> {
        let (ids, id) = (self.ids(kind), typed.to_lowercase());
        if ids.contains(&id) { Ok(id) } else { Err(spelling::unknown(kind.word(), typed, ids)) }
    }

    pub fn script_of(&self, kind: AddOn, id: &str) -> Option<&File> {
        let stem = format!("{}/{id}", kind.folder());
        self.get(&format!("{stem}.lua")).or_else(|| self.get(&format!("{stem}/main.lua")))
    }

    /// The names of the files that are new, changed or gone since `old`.
    pub fn changed_since<'a>(&'a self, old: &'a GameFiles) -> Vec<&'a str> {
        let changed = self.all().filter(|file| old.get(&file.name) != Some(file));
        let gone = old.all().filter(|file| self.get(&file.name).is_none());
        changed.chain(gone).map(|file| &*file.name).collect()
    }

    pub fn footprint(&self) -> usize {
        self.all().map(|file| file.bytes.as_ref().map_or(0, |bytes| bytes.len())).sum()
    }
}
