//! From a replay to a recording. It may be a stranger's, so nothing in it is taken on trust.

use super::envelope::{self, DAMAGED};
use super::{Body, StoredSegment};
use crate::catalog::{File, GameFiles};
use crate::input::Input;
use crate::limits;
use crate::run::{Recording, Segment};
use crate::script::{Recipe, Snapshot};
use crate::world::{LAST_TICK, Saves, TICKS_PER_SECOND};
use std::rc::Rc;
use std::sync::Arc;

pub fn unpack(sealed: &[u8]) -> Result<Recording, String> {
    let (body, contents) = envelope::open(sealed)?;
    let recording = postcard::from_bytes(&body).ok().and_then(|body| assemble(body, &contents));
    recording.filter(is_valid).ok_or_else(|| DAMAGED.into())
}

fn assemble(body: Body, mut rest: &[u8]) -> Option<Recording> {
    let mut take = |length: &usize| rest.split_off(..*length).map(Arc::from);
    let contents: Vec<Arc<[u8]>> = body.lengths.iter().map(&mut take).collect::<Option<_>>()?;
    let reads = Rc::default();
    let segment = |stored: StoredSegment| {
        let StoredSegment { files, mode, mods, sets, options, saves, demo, snapshot } = stored;
        let file = |(name, index): (String, Option<usize>)| {
            let bytes = index.and_then(|index| contents.get(index).cloned());
            let bytes = bytes.ok_or_else(|| "the replay does not carry this file".to_owned());
            File { shown: format!("{}/{name}", body.game), name, bytes }
        };
        let files = Arc::new(GameFiles::of(body.game.clone(), files.into_iter().map(file)));
        let restore = |stored: Vec<(String, usize)>| {
            let mut saves = Saves::default();
            stored
                .into_iter()
                .for_each(|(key, index)| saves.apply((key, contents.get(index).cloned())));
            saves
        };
        let snapshot = snapshot.map(|(mut snapshot, saves)| {
            snapshot.world.saves = restore(saves);
            snapshot
        });
        let saves = restore(saves);
        let (seed, date, reads, time_limit) =
            (body.seed, body.date.clone(), Rc::clone(&reads), limits::TIME);
        let recipe =
            Recipe { files, mode, mods, seed, date, sets, options, saves, demo, time_limit, reads };
        recipe.count_all_as_read();
        let later_saves = snapshot.iter().flat_map(|snapshot| snapshot.world.saves.keys());
        recipe.reads.borrow_mut().saves.extend(later_saves.map(str::to_owned));
        Segment { recipe: Rc::new(recipe), snapshot: snapshot.map(Rc::new) }
    };
    if body.game.len().max(body.date.len()) > limits::NAME {
        return None;
    }
    Some(Recording {
        segments: body.segments.into_iter().map(segment).collect(),
        inputs: unspaced(body.inputs),
        hashes: unspaced(body.hashes)
            .into_iter()
            .map(|(tick, hash)| (tick, u64::from_le_bytes(hash)))
            .collect(),
        last_tick: body.last_tick,
        is_practice: body.is_practice,
    })
}

fn unspaced<T>(mut entries: Vec<(u64, T)>) -> Vec<(u64, T)> {
    let mut now = 0u64;
    for (tick, _) in &mut entries {
        now = now.saturating_add(*tick);
        *tick = now;
    }
    entries
}

fn is_valid(recording: &Recording) -> bool {
    let Recording { segments, inputs, hashes, last_tick, .. } = recording;
    let Some((first, last)) = segments.first().zip(segments.last()) else { return false };
    let is_valid = |segment: &Segment| segment.snapshot.as_deref().is_none_or(Snapshot::is_valid);
    // With a hash for every second, a small file can't ask for a year of recomputing.
    let seconds = first.first_tick() / TICKS_PER_SECOND + 1..=last_tick / TICKS_PER_SECOND;
    segments.iter().all(is_valid)
        && segments.is_sorted_by(|a, b| a.first_tick() < b.first_tick())
        && (last.first_tick()..=LAST_TICK).contains(last_tick)
        && seconds.into_iter().all(|second| hashes.contains_key(&(second * TICKS_PER_SECOND)))
        && inputs.iter().all(|(tick, input)| tick <= last_tick && Input::is_valid(input))
}
