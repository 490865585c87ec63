//! Sounds, and the mixer that turns them into samples. Nothing here is part of a run.

mod audio_file;
mod cue;
mod formats;
mod mixer;
mod notes;
mod stream;
mod synth;
mod voice;

pub use audio_file::AudioFile;
pub use cue::Cue;
pub use mixer::{MOST_EFFECTS, Mixer};
pub use notes::Notes;
pub use synth::{Instrument, Part, Wave};

use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

/// Frames a second.
pub const RATE: u32 = 48_000;
/// The longest sound or file, in seconds.
pub const LONGEST: f64 = 600.0;

/// The left and right samples of one moment, from -1 to 1.
pub type Frame = [f32; 2];

/// Seconds in which any change of level is made, at the least. A quicker one is heard as a click.
const SHORTEST_FADE: f64 = 0.003;

/// An effect or a tune. It is cheap to clone, and equal to any other that was described alike.
#[derive(Clone)]
pub struct Sound {
    source: Source,
    /// A hash of the source, which itself would take long to compare.
    digest: u64,
    volume: f32,
    /// In semitones.
    pitch: f64,
}

#[derive(Clone)]
enum Source {
    Parts(Arc<[Part]>),
    File(Arc<AudioFile>),
}

impl Sound {
    /// Parts that play together.
    pub fn of_parts(parts: Vec<Part>) -> Sound {
        let digest = xxh3_64(&postcard::to_stdvec(&parts).unwrap_or_default());
        Sound { source: Source::Parts(parts.into()), digest, volume: 1.0, pitch: 0.0 }
    }

    pub fn of_file(audio: Arc<AudioFile>) -> Sound {
        let digest = audio.digest();
        Sound { source: Source::File(audio), digest, volume: 1.0, pitch: 0.0 }
    }

    /// The same, `volume` times as loud and `pitch` semitones higher.
    pub fn adjusted(self, volume: f64, pitch: f64) -> Sound {
        Sound { volume: self.volume * volume as f32, pitch: self.pitch + pitch, ..self }
    }

    /// How long it lasts when played once.
    pub fn seconds(&self) -> f64 {
        match &self.source {
            Source::Parts(parts) => parts.iter().map(Part::seconds).fold(0.0, f64::max),
            Source::File(audio) => audio.seconds() / frequency_ratio(self.pitch),
        }
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Sound) -> bool {
        (self.digest, self.volume, self.pitch) == (other.digest, other.volume, other.pitch)
    }
}

impl std::fmt::Debug for Sound {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Sound { digest, volume, pitch, .. } = self;
        write!(f, "sound {digest:x} at volume {volume} and pitch {pitch}")
    }
}

/// What a rise of so many semitones multiplies a frequency by. It is the same on every platform,
/// since a script can ask for a sound's length.
fn frequency_ratio(semitones: f64) -> f64 {
    libm::exp2(semitones / 12.0)
}
