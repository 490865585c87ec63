//! One game's files: all that its scripts can reach.

use super::declaration::Declaration;
use super::file::{Contents, Entry, File};
use super::folder::{Folder, Listing};
use super::names::{self, AddOn, LIB, STANDARD};
use crate::spelling;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

/// The folders are listed when a file is first asked for, and each file is read when it is. So a game
/// that nobody plays, and a file that no script reads, cost nothing.
#[derive(Debug)]
pub struct GameFiles {
    pub id: String,
    /// Each is laid over the one before.
    folders: Vec<Folder>,
    /// The shared Lua, which lies beneath them all.
    lib: Option<Arc<GameFiles>>,
    listing: OnceLock<Listing>,
    mods_by_name: OnceLock<BTreeMap<String, String>>,
}

impl GameFiles {
    pub(super) fn new(id: String, folders: Vec<Folder>, lib: Option<Arc<GameFiles>>) -> GameFiles {
        GameFiles { id, folders, lib, listing: OnceLock::new(), mods_by_name: OnceLock::new() }
    }

    /// Of files that are in memory already.
    pub fn of(id: String, files: impl Iterator<Item = File>) -> GameFiles {
        let mut listing = Listing::new();
        for File { name, shown, bytes } in files {
            if let Some(key) = names::key(&name) {
                listing.insert(key, Arc::new(Entry::new(name, shown, Contents::Given(bytes))));
            }
        }
        GameFiles { listing: listing.into(), ..GameFiles::new(id, Vec::new(), None) }
    }

    fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| {
            let mut listing =
                self.lib.as_ref().map(|lib| lib.listing().clone()).unwrap_or_default();
            let prefix = if self.id == LIB { "lib/" } else { "" };
            for folder in &self.folders {
                let upper = folder.list(prefix);
                if let Folder::Mounted { .. } = folder {
                    // A guest's `mods/x/main.lua` stands in for `mods/x.lua`, and the other way round.
                    for twin in upper.keys().filter_map(|key| names::twin(key)) {
                        listing.remove(&twin);
                    }
                }
                listing.extend(upper);
            }
            listing
        })
    }

    pub(super) fn is_listed(&self) -> bool {
        self.listing.get().is_some()
    }

    /// Whether the two are made of the same folders, whatever is now in those.
    pub(super) fn has_same_sources(&self, other: &GameFiles) -> bool {
        self.folders.iter().map(Folder::path).eq(other.folders.iter().map(Folder::path))
            && self.lib.as_ref().map(Arc::as_ptr) == other.lib.as_ref().map(Arc::as_ptr)
    }

    /// The same files, but those that are unchanged since `old` need not be read again.
    pub(super) fn sharing(self, old: &GameFiles) -> GameFiles {
        let mut listing = self.listing().clone();
        for (key, entry) in &mut listing {
            if let Some(known) = old.listing().get(key).filter(|known| entry.is_same_as(known)) {
                *entry = known.clone();
            }
        }
        GameFiles { listing: listing.into(), ..self }
    }

    pub(crate) fn entry(&self, name: &str) -> Option<&Entry> {
        // Most names are spelt the one way already.
        let listing = self.listing();
        Some(listing.get(name).or_else(|| listing.get(&names::key(name)?))?)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.listing().values().map(Arc::as_ref)
    }

    /// Those directly in `folder`.
    pub(crate) fn entries_in(&self, folder: &str) -> impl Iterator<Item = &Entry> + use<'_> {
        let wanted = names::key(folder);
        let is_in = move |key: &str| {
            Some(key.rsplit_once('/').map_or("", |(folder, _)| folder)) == wanted.as_deref()
        };
        self.listing().iter().filter(move |(key, _)| is_in(key)).map(|(_, entry)| &**entry)
    }

    /// A name like this one that no file has: `levels/mine 2.txt` for `levels/mine.txt`.
    pub(crate) fn free_name(&self, name: &str) -> String {
        let (stem, ending) = names::stem_and_ending(name);
        let mut numbered = (2..).map(|number| format!("{stem} {number}{ending}"));
        numbered.find(|name| self.entry(name).is_none()).unwrap_or_default()
    }

    /// Letter case, the way that an accent is written, `\` and `..` make no difference to the name.
    pub fn get(&self, name: &str) -> Option<&File> {
        self.entry(name).map(Entry::read)
    }

    /// This reads every file.
    pub fn all(&self) -> impl Iterator<Item = &File> {
        self.entries().map(Entry::read)
    }

    pub(crate) fn scripts(&self) -> impl Iterator<Item = &File> {
        self.entries().filter(|entry| entry.is_script()).map(Entry::read)
    }

    /// The files directly in `folder`, each with its bare name.
    pub fn list(&self, folder: &str) -> impl Iterator<Item = (&str, &File)> {
        self.entries_in(folder).map(|entry| (entry.bare_name(), entry.read()))
    }

    /// The ids of the modes, `standard` first, or of the mods.
    pub fn ids(&self, kind: AddOn) -> Vec<String> {
        let mut ids = Vec::from_iter((kind == AddOn::Mode).then(|| STANDARD.to_owned()));
        for (of, id) in self.entries().filter_map(Entry::add_on) {
            if of == kind && self.entry_of(kind, &id).is_some() {
                ids.push(id);
            }
        }
        ids.sort_by_key(|id| (id != STANDARD, id.clone()));
        ids.dedup();
        ids
    }

    /// The id that a player means by `typed`.
    pub fn id_of(&self, kind: AddOn, typed: &str) -> Result<String, String> {
        let (ids, id) = (self.ids(kind), names::composed(typed).to_lowercase());
        if ids.contains(&id) { Ok(id) } else { Err(spelling::unknown(kind.word(), typed, ids)) }
    }

    pub fn script_of(&self, kind: AddOn, id: &str) -> Option<&File> {
        self.entry_of(kind, id).map(Entry::read)
    }

    /// What a mode or mod says of itself, as far as that can be read without running it.
    pub(crate) fn declaration_of(&self, kind: AddOn, id: &str) -> Option<&Declaration> {
        self.entry_of(kind, id).map(Entry::declaration)
    }

    /// What players call a mode or mod. It takes no loading, and works for one that is broken or gone.
    pub(crate) fn title_of(&self, kind: AddOn, id: &str) -> String {
        spelling::title_or_words(self.declaration_of(kind, id).map_or("", |its| &its.title), id)
    }

    /// The mods that a mode or mod lists in `requires`.
    pub(crate) fn required_by(&self, kind: AddOn, id: &str) -> &[String] {
        self.entry_of(kind, id).map_or(&[], |script| &script.declaration().credit.requires)
    }

    /// The id of the mod whose file is called `name`, or else of the one that declares that `id`.
    pub(crate) fn find_mod(&self, name: &str) -> Option<&str> {
        let mods = self.mods_by_name.get_or_init(|| {
            let ids = self.ids(AddOn::Mod);
            let mut mods = BTreeMap::from_iter(ids.iter().map(|id| (id.clone(), id.clone())));
            for id in ids {
                if let Some(script) = self.entry_of(AddOn::Mod, &id) {
                    mods.entry(script.declaration().id.clone()).or_insert(id);
                }
            }
            mods
        });
        mods.get(name).map(String::as_str)
    }

    fn entry_of(&self, kind: AddOn, id: &str) -> Option<&Entry> {
        let stem = format!("{}/{id}", kind.folder());
        self.entry(&format!("{stem}.lua")).or_else(|| self.entry(&format!("{stem}/main.lua")))
    }

    /// The names of the files that are new, changed or gone since `old`.
    pub fn changed_since<'a>(&'a self, old: &'a GameFiles) -> Vec<&'a str> {
        let is_changed =
            |entry: &&Entry| old.entry(&entry.name).is_none_or(|known| !entry.is_same_as(known));
        let gone = old.entries().filter(|entry| self.entry(&entry.name).is_none());
        self.entries().filter(is_changed).chain(gone).map(|entry| &*entry.name).collect()
    }

    /// The memory that it takes so far.
    pub fn footprint(&self) -> usize {
        self.entries().filter_map(Entry::in_memory).map(File::size).sum()
    }
}

impl PartialEq for GameFiles {
    fn eq(&self, other: &GameFiles) -> bool {
        self.id == other.id && self.changed_since(other).is_empty()
    }
}
