//! From a recording to a replay, with the files and saved values that it needs and no others.

use super::envelope::{Packed, check_size};
use super::{Body, StoredSegment};
use crate::catalog::File;
use crate::run::{Recording, Segment};
use crate::script::{Recipe, Snapshot};
use crate::world::Saves;
use std::path::Path;
use std::sync::Arc;

pub fn pack(recording: &Recording) -> Result<Packed, String> {
    let mut contents = Vec::new();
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
        lengths: contents.iter().map(|bytes| bytes.len()).collect(),
    };
    let packed =
        Packed { body: postcard::to_stdvec(&body).map_err(|error| error.to_string())?, contents };
    check_size(packed.body.len(), body.lengths.iter().sum()).map(|()| packed)
}

pub fn write_file(path: &Path, recording: &Recording) -> Result<(), String> {
    let write =
        |packed: Packed| std::fs::write(path, packed.seal()).map_err(|error| error.to_string());
    pack(recording).and_then(write).map_err(|why| format!("{}: {why}", path.display()))
}

fn spaced<T>(entries: impl Iterator<Item = (u64, T)>) -> Vec<(u64, T)> {
    entries
        .scan(0, |last, (tick, entry)| Some((tick - std::mem::replace(last, tick), entry)))
        .collect()
}

fn store(Segment { recipe, snapshot }: &Segment, contents: &mut Vec<Arc<[u8]>>) -> StoredSegment {
    let mut index_of = |bytes: &Arc<[u8]>| {
        contents
            .iter()
            .position(|other| Arc::ptr_eq(other, bytes) || other == bytes)
            .unwrap_or_else(|| {
                contents.push(bytes.clone());
                contents.len() - 1
            })
    };
    let reads = recipe.reads.borrow();
    let is_carried = |file: &File| reads.files.contains(&file.name) || may_be_needed(recipe, file);
    let is_listed = |file: &File| reads.folders.contains(&file.folder());
    let files = recipe.files.all().filter(|file| is_carried(file) || is_listed(file));
    let files = files.map(|file| {
        (file.name.clone(), file.bytes.iter().find(|_| is_carried(file)).map(&mut index_of))
    });
    let used =
        |saves: &Saves| saves.only(|key| reads.has_listed_saves || reads.saves.contains(key));
    let stored_snapshot = |snapshot: &Snapshot| {
        let mut snapshot = snapshot.clone();
        snapshot.world.saves = used(&snapshot.world.saves);
        snapshot
    };
    StoredSegment {
        files: files.collect(),
        mode: recipe.mode.clone(),
        mods: recipe.mods.clone(),
        sets: recipe.sets.clone(),
        options: recipe.options.clone(),
        saves: used(&recipe.saves),
        demo: recipe.demo,
        snapshot: snapshot.as_deref().map(stored_snapshot),
    }
}

/// A run with no window reads no picture, and whoever takes over may reach a script that it didn't.
fn may_be_needed(recipe: &Recipe, file: &File) -> bool {
    recipe.plays(file) && (file.is_script() || file.is_media())
}
