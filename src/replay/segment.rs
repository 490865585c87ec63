//! A segment as replays and parcels hold it, with its files and saved values set apart.

use crate::catalog::{Entry, File, GameFiles};
use crate::format::v1::Scalar;
use crate::limits::{self, MB};
use crate::run::Segment;
use crate::script::{Recipe, Snapshot};
use crate::world::Saves;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;
use std::sync::Arc;

/// The most to carry of files that the run has not read yet.
const UNREAD_FILES: u64 = 8 * MB as u64;
/// A game that leaves more Lua than this unloaded keeps it for its other modes, so none is carried.
const SPARE_SCRIPTS: u64 = 48_000;

/// Each key, with the index of its value among the contents.
pub type StoredSaves = Vec<(String, usize)>;

/// `S` stands for its snapshot. A change to this needs a new version of both formats.
#[derive(Serialize, Deserialize)]
pub struct StoredSegment<S> {
    /// Each name with an index among the contents, or with none where only the name is carried.
    files: Vec<(String, Option<usize>)>,
    mode: String,
    mods: BTreeSet<String>,
    sets: Vec<(String, String)>,
    options: BTreeMap<String, Scalar>,
    saves: StoredSaves,
    demo: bool,
    snapshot: Option<(S, StoredSaves)>,
}

/// What every segment of a run has in common.
#[derive(Serialize, Deserialize)]
pub struct Heading {
    pub game: String,
    pub seed: u64,
    pub date: String,
}

impl Heading {
    pub fn of(recipe: &Recipe) -> Heading {
        Heading { game: recipe.files.id.clone(), seed: recipe.seed, date: recipe.date.clone() }
    }
}

/// The files and saved values that segments refer to, each once however many have it.
#[derive(Default)]
pub struct Contents {
    pub all: Vec<Arc<[u8]>>,
    /// By length and first bytes, which tell most apart without reading them through.
    candidates: HashMap<(usize, u64), Vec<usize>>,
}

impl Contents {
    /// For something that can't be there already.
    pub fn push(&mut self, bytes: Arc<[u8]>) -> usize {
        self.all.push(bytes);
        self.all.len() - 1
    }

    fn index_of(&mut self, bytes: &Arc<[u8]>) -> usize {
        let start = xxhash_rust::xxh3::xxh3_64(&bytes[..bytes.len().min(128)]);
        let alike = self.candidates.entry((bytes.len(), start)).or_default();
        let is_same =
            |&index: &usize| Arc::ptr_eq(&self.all[index], bytes) || self.all[index] == *bytes;
        if let Some(index) = alike.iter().copied().rfind(is_same) {
            return index;
        }
        alike.push(self.all.len());
        self.push(bytes.clone())
    }

    /// Takes the files and saved values that a segment needs, and no others.
    pub fn store<S>(&mut self, recipe: &Recipe, snapshot: Option<(S, &Saves)>) -> StoredSegment<S> {
        let files = self.store_files(recipe);
        let snapshot = snapshot.map(|(stored, saves)| (stored, self.store_saves(recipe, saves)));
        StoredSegment {
            files,
            mode: recipe.mode.clone(),
            mods: recipe.mods.clone(),
            sets: recipe.sets.clone(),
            options: recipe
                .options
                .iter()
                .map(|(name, value)| (name.clone(), value.into()))
                .collect(),
            saves: self.store_saves(recipe, &recipe.saves),
            demo: recipe.demo,
            snapshot,
        }
    }

    fn store_files(&mut self, recipe: &Recipe) -> Vec<(String, Option<usize>)> {
        let reads = recipe.reads.borrow();
        let (mut files, mut room) = (Vec::new(), UNREAD_FILES);
        let is_spare = |entry: &Entry| {
            entry.is_script() && entry.add_on().is_none() && !reads.files.contains(&entry.name)
        };
        let spare = recipe.files.entries().filter(|entry| is_spare(entry) && !entry.is_shared());
        let spare = spare.filter(|entry| recipe.plays_entry(entry));
        let drops_spare = spare.map(Entry::size).sum::<u64>() > SPARE_SCRIPTS;
        for entry in recipe.files.entries() {
            let mut is_carried = reads.files.contains(&entry.name);
            let is_wanted = || !(drops_spare && is_spare(entry)) && may_be_needed(recipe, entry);
            if !is_carried && is_wanted() && entry.size() <= room {
                (is_carried, room) = (true, room - entry.size());
            }
            let bytes = is_carried.then(|| entry.read().bytes.as_ref().ok()).flatten();
            if bytes.is_some() || reads.folders.contains(&entry.folder()) {
                files.push((entry.name.clone(), bytes.map(|bytes| self.index_of(bytes))));
            }
        }
        files
    }

    pub fn store_saves(&mut self, recipe: &Recipe, saves: &Saves) -> StoredSaves {
        let reads = recipe.reads.borrow();
        let read = saves.keys().filter(|key| reads.has_listed_saves || reads.saves.contains(*key));
        read.filter_map(|key| Some((key.to_owned(), self.index_of(&saves.get(key)?)))).collect()
    }
}

/// A run with no window reads no picture, and whoever takes over may reach a script that it didn't.
fn may_be_needed(recipe: &Recipe, entry: &Entry) -> bool {
    (entry.is_script() || entry.is_media()) && recipe.plays_entry(entry)
}

pub fn restore_saves(stored: StoredSaves, contents: &[Arc<[u8]>]) -> Saves {
    let mut saves = Saves::default();
    for (key, index) in stored {
        saves.apply((key, contents.get(index).cloned()));
    }
    saves
}

/// Gives nothing where they are not such as a run could have made.
pub fn restore<S>(
    heading: &Heading,
    stored: Vec<StoredSegment<S>>,
    contents: &[Arc<[u8]>],
    read_snapshot: impl Fn(S) -> Option<Snapshot>,
) -> Option<Vec<Segment>> {
    if heading.game.len().max(heading.date.len()) > limits::NAME {
        return None;
    }
    let (mut segments, reads) = (Vec::new(), Rc::default());
    for StoredSegment { files, mode, mods, sets, options, saves, demo, snapshot } in stored {
        let files = files.into_iter().map(|(name, index)| {
            let bytes = index.and_then(|index| contents.get(index).cloned());
            let bytes = bytes.ok_or_else(|| "the replay does not carry this file".to_owned());
            File { shown: format!("{}/{name}", heading.game), name, bytes }
        });
        let files = Arc::new(GameFiles::of(heading.game.clone(), files));
        let recipe = Recipe {
            mode,
            mods,
            sets,
            options: options.into_iter().map(|(name, value)| (name, value.into())).collect(),
            saves: restore_saves(saves, contents),
            demo,
            reads: Rc::clone(&reads),
            ..Recipe::plain(files, heading.seed, heading.date.clone())
        };
        recipe.count_all_as_read();
        let snapshot = match snapshot {
            Some((stored, saves)) => {
                let mut snapshot = read_snapshot(stored)?;
                recipe.reads.borrow_mut().saves.extend(saves.iter().map(|(key, _)| key.clone()));
                snapshot.world.saves = restore_saves(saves, contents);
                Some(Rc::new(snapshot))
            }
            None => None,
        };
        segments.push(Segment { recipe: Rc::new(recipe), snapshot });
    }
    Some(segments)
}
