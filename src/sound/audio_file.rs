//! WAV and Ogg Vorbis files.
//!
//! Decoding a long tune takes more time than a tick may. So opening a file only checks and measures
//! it, and a long one is decoded on a thread of its own, if and when it is to be heard.

use super::{Frame, LONGEST};
use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;
use std::panic::catch_unwind;
use std::sync::{Arc, Once, OnceLock};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType, probe::Hint};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;
use symphonia::default::{get_codecs, get_probe};
use xxhash_rust::xxh3::xxh3_64;

const RATES: RangeInclusive<u32> = 1000..=192_000;
/// A file of no more samples than this is decoded as it is opened, so that an effect is never late.
const SHORT: usize = 200_000;

pub struct AudioFile {
    bytes: Arc<[u8]>,
    digest: u64,
    rate: u32,
    channels: usize,
    frames: usize,
    decoding: Once,
    /// Each frame's channels in turn.
    samples: OnceLock<Vec<i16>>,
}

impl AudioFile {
    pub fn open(bytes: Arc<[u8]>) -> Result<AudioFile, String> {
        // Files come from strangers, and a decoder may trust a header too far.
        catch_unwind(|| AudioFile::measure(bytes)).unwrap_or_else(|_| Err(damaged("bad header")))
    }

    fn measure(bytes: Arc<[u8]>) -> Result<AudioFile, String> {
        let mut stream = Stream::open(&bytes)?;
        let Stream { rate, channels, .. } = stream;
        let mut frames = 0;
        while let Some(packet) = stream.next_packet()? {
            frames = packet.dur.get().saturating_add(frames);
            if frames as f64 > LONGEST * f64::from(rate) {
                return Err(format!("it is over the limit of {} minutes", LONGEST / 60.0));
            }
        }
        // The reader passes over an Ogg page whose checksum is wrong.
        if stream.promised_frames.is_some_and(|promised| frames < promised) {
            return Err(damaged("a part is missing"));
        }
        if frames == 0 {
            return Err("there is no sound in it".into());
        }
        let (digest, frames) = (xxh3_64(&bytes), frames as usize);
        let (decoding, samples) = (Once::new(), OnceLock::new());
        let mut audio = AudioFile { bytes, digest, rate, channels, frames, decoding, samples };
        if frames * channels <= SHORT {
            audio.samples = audio.decode()?.into();
        }
        Ok(audio)
    }

    fn decode(&self) -> Result<Vec<i16>, String> {
        let (mut stream, count) = (Stream::open(&self.bytes)?, self.frames * self.channels);
        let (mut samples, mut batch) = (Vec::with_capacity(count), Vec::<i16>::new());
        while let Some(packet) = stream.next_packet()? {
            stream.decoder.decode(&packet).map_err(explain)?.copy_to_vec_interleaved(&mut batch);
            samples.extend(batch.iter().take(count - samples.len()));
        }
        samples.resize(count, 0);
        Ok(samples)
    }

    /// Sets about decoding it, unless that has been done. If it fails, the audio stays silent.
    pub(super) fn prepare(self: &Arc<AudioFile>) {
        if !self.is_ready() {
            self.decoding.call_once(|| {
                let audio = self.clone();
                let decode = move || audio.decode().map(|all| audio.samples.set(all));
                let _ = std::thread::Builder::new().spawn(decode);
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
        self.frames as f64 / f64::from(self.rate)
    }

    /// The bytes that it takes once decoded.
    pub fn footprint(&self) -> usize {
        self.frames * self.channels * size_of::<i16>()
    }

    /// The frame at any time, on a curve through the four nearest. Past the end it starts again.
    pub(super) fn frame_at(&self, time: f64) -> Frame {
        let Some(samples) = self.samples.get() else { return [0.0; 2] };
        let place = time * f64::from(self.rate);
        let (before, t) = (place as usize + self.frames - 1, place.fract() as f32);
        let nearest = [0, 1, 2, 3].map(|ahead| (before + ahead) % self.frames * self.channels);
        [0, self.channels - 1].map(|channel| {
            let [a, b, c, d] = nearest.map(|frame| f32::from(samples[frame + channel]) / 32768.0);
            let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
            b + 0.5 * t * (c - a + t * bend)
        })
    }
}

/// A file being read from its start.
struct Stream {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: u32,
    channels: usize,
    promised_frames: Option<u64>,
}

impl Stream {
    fn open(bytes: &Arc<[u8]>) -> Result<Stream, String> {
        if !bytes.starts_with(b"RIFF") && !bytes.starts_with(b"OggS") {
            return Err("it is not a WAV or Ogg Vorbis file".into());
        }
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), <_>::default());
        let reader = get_probe().probe(&Hint::new(), source, <_>::default(), <_>::default());
        let reader = reader.map_err(explain)?;
        let track = reader.default_track(TrackType::Audio);
        let audio = track.and_then(|track| Some((track, track.codec_params.as_ref()?.audio()?)));
        let (track, audio) = audio.ok_or("there is no sound in it")?;
        let channels = audio.channels.as_ref().map_or(0, |channels| channels.count());
        if !(1..=2).contains(&channels) {
            return Err(format!("it has {channels} channels; save it as mono or stereo"));
        }
        let rate = audio.sample_rate.unwrap_or(0);
        if !RATES.contains(&rate) {
            let (low, high) = RATES.into_inner();
            return Err(format!("its sample rate must be from {low} to {high}, not {rate}"));
        }
        let decoder = get_codecs().make_audio_decoder(audio, &<_>::default()).map_err(explain)?;
        let (track, promised_frames) = (track.id, track.num_frames);
        Ok(Stream { reader, decoder, track, rate, channels, promised_frames })
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, String> {
        loop {
            match self.reader.next_packet().map_err(explain)? {
                Some(packet) if packet.track_id != self.track => {}
                packet => return Ok(packet),
            }
        }
    }
}

fn explain(error: Error) -> String {
    match error {
        Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            damaged("it ends too soon")
        }
        Error::Unsupported(_) | Error::ResetRequired => {
            "its encoding is not one that can be played; save it as PCM WAV or Ogg Vorbis".into()
        }
        error => damaged(error),
    }
}

fn damaged(how: impl std::fmt::Display) -> String {
    format!("the file is damaged: {how}")
}
