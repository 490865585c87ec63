//! WAV, Ogg Vorbis and MP3 files.
//!
//! Decoding a long tune takes more time than a tick may. So opening a file only checks and measures
//! it, and a long one is decoded in the background, if and when it is to be heard.

use super::Frame;
use super::formats::streams_in;
use super::stream::{Stream, check_length, damaged};
use crate::workers::Workers;
use std::panic::catch_unwind;
use std::sync::{Arc, Once, OnceLock};
use xxhash_rust::xxh3::xxh3_64;

/// A file of no more samples than this is decoded as it is opened, so that an effect is never late.
const SHORT: usize = 200_000;

pub struct AudioFile {
    sections: Vec<Section>,
    digest: u64,
    /// The most that any section has.
    channels: usize,
    frames: usize,
    seconds: f64,
    decoding: Once,
    /// Each frame's channels in turn. Every section is at its own rate.
    samples: OnceLock<Vec<i16>>,
}

/// One of a file's streams, and where in the whole sound it begins.
struct Section {
    stream: Stream,
    start_time: f64,
    start_frame: usize,
}

impl AudioFile {
    pub fn open(bytes: Arc<[u8]>) -> Result<AudioFile, String> {
        // Files come from strangers, and a decoder may trust a header too far.
        catch_unwind(|| AudioFile::measure(bytes)).unwrap_or_else(|_| Err(damaged("bad header")))
    }

    fn measure(bytes: Arc<[u8]>) -> Result<AudioFile, String> {
        let mut sections = Vec::new();
        let (mut channels, mut frames, mut seconds) = (1, 0, 0.0);
        for stream in streams_in(&bytes)? {
            let (start_time, start_frame) = (seconds, frames);
            channels = channels.max(stream.channels);
            frames += stream.frames;
            seconds += stream.seconds();
            check_length(seconds)?;
            sections.push(Section { stream, start_time, start_frame });
        }
        let (digest, decoding, samples) = (xxh3_64(&bytes), Once::new(), OnceLock::new());
        let mut audio =
            AudioFile { sections, digest, channels, frames, seconds, decoding, samples };
        if frames * channels <= SHORT {
            audio.samples = audio.decode()?.into();
        }
        Ok(audio)
    }

    fn decode(&self) -> Result<Vec<i16>, String> {
        let mut samples = Vec::with_capacity(self.frames * self.channels);
        for section in &self.sections {
            section.stream.decode(self.channels, &mut samples)?;
        }
        Ok(samples)
    }

    /// Starts to decode it, unless that has been done. If it fails, the audio stays silent.
    pub(super) fn prepare(self: &Arc<AudioFile>, workers: Workers) {
        if !self.is_ready() {
            self.decoding.call_once(|| {
                let audio = self.clone();
                workers.start(move || audio.decode().map(|all| audio.samples.set(all)));
            });
        }
    }

    pub fn is_ready(&self) -> bool {
        self.samples.get().is_some()
    }

    pub(super) fn digest(&self) -> u64 {
        self.digest
    }

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The bytes that it takes once decoded.
    pub fn footprint(&self) -> usize {
        self.frames * self.channels * size_of::<i16>()
    }

    /// The frame at any time, by cubic interpolation. Past the end it starts again.
    pub(super) fn frame_at(&self, time: f64) -> Frame {
        let Some(samples) = self.samples.get() else { return [0.0; 2] };
        let place = self.place_at(time % self.seconds);
        let (before, t) = (place as usize + self.frames - 1, place.fract() as f32);
        let nearest = [0, 1, 2, 3].map(|ahead| (before + ahead) % self.frames * self.channels);
        [0, self.channels - 1].map(|channel| {
            let [a, b, c, d] = nearest.map(|frame| f32::from(samples[frame + channel]) / 32768.0);
            let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
            b + 0.5 * t * (c - a + t * bend)
        })
    }

    /// How many frames have passed at `time`, with a fraction where it falls between two.
    fn place_at(&self, time: f64) -> f64 {
        let begun = self.sections.partition_point(|section| section.start_time <= time);
        let section = &self.sections[begun.saturating_sub(1)];
        section.start_frame as f64 + (time - section.start_time) * f64::from(section.stream.rate)
    }
}
