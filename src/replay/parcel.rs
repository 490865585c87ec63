//! A recording in pieces, for the store.
//!
//! A run is kept again every few seconds, and nearly all of it is as it was. So each file, each snapshot
//! and each minute of input is a piece by itself: it is encoded once, and the store writes it once.
//! Unlike a replay file, a parcel is never a stranger's, and has no limit of size.

use super::envelope::{API, DAMAGED};
use super::log::Log;
use super::segment::{self, Contents, Heading, StoredSaves, StoredSegment};
use crate::format::v1;
use crate::limits::MB;
use crate::run::{Checkpoints, Recording, Run, Segment};
use crate::script::{Fault, Snapshot};
use crate::world::{Saves, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

const MINUTE: u64 = 60 * TICKS_PER_SECOND;
/// A landmark is a snapshot of the run's past that is stored with it. This is the least time between two.
const LANDMARK_GAP: u64 = 15 * TICKS_PER_SECOND;
const MOST_LANDMARKS: usize = 64;
const LANDMARK_BYTES: usize = 16 * MB;

type Piece = Arc<[u8]>;

#[derive(Clone)]
pub(crate) struct Parcel {
    /// An encoded `Outline`, which refers to the pieces by their indices.
    pub outline: Vec<u8>,
    pub pieces: Vec<Piece>,
}

/// A change to this needs a new version of the store.
#[derive(Serialize, Deserialize)]
struct Outline {
    api: u8,
    heading: Heading,
    is_practice: bool,
    last_tick: u64,
    segments: Vec<StoredSegment<usize>>,
    /// One `Log` for each minute, from that of the first segment on.
    logs: Vec<usize>,
    /// Snapshots of the past, so that a resumed run can be rewound without playing it all again.
    landmarks: Vec<(usize, StoredSaves)>,
}

/// Makes one run's parcels, and remembers the pieces that it has made.
pub(crate) struct Packer {
    /// By minute, for those that are over.
    logs: BTreeMap<u64, Piece>,
    /// Those that the run's segments begin with.
    snapshots: Vec<(Rc<Snapshot>, Piece)>,
    landmarks: Checkpoints<(Piece, Saves)>,
    /// The size of the last snapshot, which is the one large piece that is new each time.
    pub latest_size: usize,
}

impl Default for Packer {
    fn default() -> Packer {
        Packer {
            logs: BTreeMap::new(),
            snapshots: Vec::new(),
            landmarks: Checkpoints::within(MOST_LANDMARKS, LANDMARK_BYTES),
            latest_size: 0,
        }
    }
}

impl Packer {
    /// Call before the run plays on from `tick`, in case it has been wound back to there.
    pub fn forget_after(&mut self, tick: u64) {
        self.logs.split_off(&(tick / MINUTE));
        self.landmarks.truncate(tick);
    }

    /// The run up to here, ending in a snapshot, so that resuming it recomputes nothing.
    pub fn pack_to_resume(&mut self, run: &mut Run) -> Result<Parcel, Fault> {
        let snapshot = run.last_good_snapshot()?;
        let (now, saves) = (run.ticks(), &snapshot.world.saves);
        let piece = encode(&snapshot.stored());
        self.latest_size = piece.len();
        let recording = run.recorded();

        let mut contents = Contents::default();
        let earlier = recording.segments.partition_point(|segment| segment.first_tick() < now);
        let mut segments = self.store_segments(&recording.segments[..earlier], &mut contents);
        let latest = contents.push(piece.clone());
        segments.push(contents.store(run.recipe(), Some((latest, saves))));
        let mut landmarks = Vec::new();
        for (_, (piece, saves)) in self.landmarks.all().filter(|(tick, _)| *tick < now) {
            landmarks
                .push((contents.push(piece.clone()), contents.store_saves(run.recipe(), saves)));
        }
        if self.landmarks.all().last().is_none_or(|(tick, _)| now >= tick + LANDMARK_GAP) {
            self.landmarks.keep(now, (piece, saves.clone()), self.latest_size + saves.bytes());
        }
        let outline = Outline {
            is_practice: recording.is_practice || now < recording.last_tick,
            landmarks,
            ..self.outline(recording, now, segments, &mut contents)
        };
        Ok(Parcel::of(&outline, contents))
    }

    /// The whole of a recording, as it stands.
    pub fn pack(&mut self, recording: &Recording) -> Parcel {
        let mut contents = Contents::default();
        let segments = self.store_segments(&recording.segments, &mut contents);
        let outline = self.outline(recording, recording.last_tick, segments, &mut contents);
        Parcel::of(&outline, contents)
    }

    fn store_segments(
        &mut self,
        segments: &[Segment],
        contents: &mut Contents,
    ) -> Vec<StoredSegment<usize>> {
        let known = std::mem::take(&mut self.snapshots);
        let mut stored = Vec::new();
        for Segment { recipe, snapshot } in segments {
            let snapshot = snapshot.as_ref().map(|snapshot| {
                let known = known.iter().find(|(other, _)| Rc::ptr_eq(other, snapshot));
                let piece =
                    known.map_or_else(|| encode(&snapshot.stored()), |(_, piece)| piece.clone());
                self.snapshots.push((snapshot.clone(), piece.clone()));
                (contents.push(piece), &snapshot.world.saves)
            });
            stored.push(contents.store(recipe, snapshot));
        }
        stored
    }

    fn outline(
        &mut self,
        recording: &Recording,
        last_tick: u64,
        segments: Vec<StoredSegment<usize>>,
        contents: &mut Contents,
    ) -> Outline {
        let (mut logs, present) = (Vec::new(), last_tick / MINUTE);
        for minute in recording.first_tick() / MINUTE..present {
            let ticks = minute * MINUTE..=(minute + 1) * MINUTE - 1;
            let log = self.logs.entry(minute).or_insert_with(|| encode(&Log::of(recording, ticks)));
            logs.push(contents.push(log.clone()));
        }
        logs.push(contents.push(encode(&Log::of(recording, present * MINUTE..=last_tick))));
        Outline {
            api: API,
            heading: Heading::of(&recording.segment_at(last_tick).recipe),
            is_practice: recording.is_practice,
            last_tick,
            segments,
            logs,
            landmarks: Vec::new(),
        }
    }
}

/// A kept run, ready to be watched or resumed.
pub(crate) struct Unpacked {
    pub recording: Recording,
    pub landmarks: Vec<Snapshot>,
    /// It knows the pieces that the run came in.
    pub packer: Packer,
}

impl From<Recording> for Unpacked {
    fn from(recording: Recording) -> Unpacked {
        Unpacked { recording, landmarks: Vec::new(), packer: Packer::default() }
    }
}

impl Parcel {
    fn of(outline: &Outline, contents: Contents) -> Parcel {
        Parcel { outline: postcard::to_stdvec(outline).unwrap_or_default(), pieces: contents.all }
    }

    pub fn unpack(&self) -> Result<Unpacked, String> {
        match postcard::from_bytes::<Outline>(&self.outline) {
            Ok(outline) if outline.api > API => Err("a newer arcade kept this run".into()),
            Ok(outline) => self.assemble(outline).ok_or_else(|| DAMAGED.into()),
            Err(_) => Err(DAMAGED.into()),
        }
    }

    fn assemble(&self, outline: Outline) -> Option<Unpacked> {
        let read_snapshot = |index: usize| {
            let stored: v1::Snapshot = postcard::from_bytes(self.pieces.get(index)?).ok()?;
            Some(Snapshot::from(stored))
        };
        let segments =
            segment::restore(&outline.heading, outline.segments, &self.pieces, read_snapshot)?;
        let first_minute = segments.first()?.first_tick() / MINUTE;
        let mut run =
            Unpacked::from(Recording::of(segments, outline.last_tick, outline.is_practice));
        for (minute, index) in (first_minute..).zip(outline.logs) {
            let piece = self.pieces.get(index)?;
            postcard::from_bytes::<Log>(piece).ok()?.add_to(&mut run.recording);
            run.packer.logs.insert(minute, piece.clone());
        }
        for (index, saves) in outline.landmarks {
            let mut snapshot = read_snapshot(index).filter(Snapshot::is_valid)?;
            snapshot.world.saves = segment::restore_saves(saves, &self.pieces);
            let (piece, saves) = (self.pieces[index].clone(), snapshot.world.saves.clone());
            let bytes = piece.len() + saves.bytes();
            run.packer.landmarks.keep(snapshot.world.tick, (piece, saves), bytes);
            run.landmarks.push(snapshot);
        }
        run.packer.forget_after(outline.last_tick);
        run.recording.is_valid().then_some(run)
    }
}

fn encode(value: &impl Serialize) -> Piece {
    postcard::to_stdvec(value).unwrap_or_default().into()
}
