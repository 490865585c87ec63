//! From a recording to a replay, with the files and saved values that it needs and no others.

use super::envelope::{Packed, check_size};
use super::{Body, StoredSegment};
use crate::catalog::File;
use crate::limits::MB;
use crate::run::{Recording, Segment};
use crate::script::Recipe;
use crate::terminal::at;
use crate::world::Saves;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// The most to carry of files that the run has not read yet.
const UNREAD_FILES: usize = 8 * MB;

pub fn pack(recording: &Recording) -> Result<Packed, String> {
    let mut contents = Contents::default();
    let segments = recording.segments.iter().map(|segment| store(segment, &mut contents)).collect();
    let recipe = &recording.segment_at(recording.last_tick).recipe;
    let body = Body {
        game: recipe.files.id.clone(),
        seed: recipe.seed,
        date: recipe.date.clone(),
        is_practice: recording.is_practice,
        last_tick: recording.last_tick,
        segments,
        inputs: spaced(recording.inputs.iter().cloned()),
        hashes: spaced(recording.hashes.iter().map(|(&tick, hash)| (tick, hash.to_le_bytes()))),
        lengths: contents.all.iter().map(|bytes| bytes.len()).collect(),
    };
    let packed = Packed {
        body: postcard::to_stdvec(&body).map_err(|error| error.to_string())?,
        contents: contents.all,
    };
    check_size(packed.body.len(), body.lengths.iter().sum()).map(|()| packed)
}

pub fn write_file(path: &Path, recording: &Recording) -> Result<(), String> {
    let write =
        |packed: Packed| std::fs::write(path, packed.seal()).map_err(|error| error.to_string());
    pack(recording).and_then(write).map_err(at(path))
}

fn spaced<T>(entries: impl Iterator<Item = (u64, T)>) -> Vec<(u64, T)> {
    entries
        .scan(0, |last, (tick, entry)| Some((tick - std::mem::replace(last, tick), entry)))
        .collect()
}

/// The files and saved values, each once however many segments have it.
#[derive(Default)]
struct Contents {
    all: Vec<Arc<[u8]>>,
    by_length: BTreeMap<usize, Vec<usize>>,
}

impl Contents {
    fn index_of(&mut self, bytes: &Arc<[u8]>) -> usize {
        let alike = self.by_length.entry(bytes.len()).or_default();
        let is_same =
            |&index: &usize| Arc::ptr_eq(&self.all[index], bytes) || self.all[index] == *bytes;
        alike.iter().copied().rfind(is_same).unwrap_or_else(|| {
            alike.push(self.all.len());
            self.all.push(bytes.clone());
            self.all.len() - 1
        })
    }
}

fn store(Segment { recipe, snapshot }: &Segment, contents: &mut Contents) -> StoredSegment {
    let reads = recipe.reads.borrow();
    let (mut files, mut room) = (Vec::new(), UNREAD_FILES);
    for file in recipe.files.all() {
        let fits =
            |bytes: &&Arc<[u8]>| room.checked_sub(bytes.len()).map(|left| room = left).is_some();
        let bytes = match &file.bytes {
            Ok(bytes) if reads.files.contains(&file.name) => Some(bytes),
            Ok(bytes) if may_be_needed(recipe, file) => [bytes].into_iter().find(fits),
            _ => None,
        };
        if bytes.is_some() || reads.folders.contains(&file.folder()) {
            files.push((file.name.clone(), bytes.map(|bytes| contents.index_of(bytes))));
        }
    }
    let mut used = |saves: &Saves| {
        let keys = saves.keys().filter(|key| reads.has_listed_saves || reads.saves.contains(*key));
        Vec::from_iter(
            keys.filter_map(|key| Some((key.to_owned(), contents.index_of(&saves.get(key)?)))),
        )
    };
    let snapshot = snapshot.as_deref().cloned().map(|mut snapshot| {
        let saves = used(&std::mem::take(&mut snapshot.world.saves));
        (snapshot, saves)
    });
    let Recipe { mode, mods, sets, options, demo, .. } = Recipe::clone(recipe);
    StoredSegment { files, mode, mods, sets, options, saves: used(&recipe.saves), demo, snapshot }
}

/// A run with no window reads no picture, and whoever takes over may reach a script that it didn't.
fn may_be_needed(recipe: &Recipe, file: &File) -> bool {
    recipe.plays(file) && (file.is_script() || file.is_media())
}
