//! Measuring and decoding one stream of sound, with Symphonia. Most files are a single stream.

use super::LONGEST;
use std::io::{Cursor, ErrorKind, Read};
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatOptions, FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::core::packet::Packet;
use symphonia::core::units::Duration;
use symphonia::default::formats::{MpaReader, OggReader, WavReader};
use symphonia::default::get_codecs;

const RATES: RangeInclusive<u32> = 1000..=192_000;
pub const NO_SOUND: &str = "there is no sound in it";

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Wav,
    Ogg,
    Mp3,
}

pub struct Stream {
    source: Source,
    pub rate: u32,
    pub channels: usize,
    pub frames: usize,
}

/// A stream's bytes: a header, if the file's own would not do, and then a part of the file.
struct Source {
    format: Format,
    header: Vec<u8>,
    file: Arc<[u8]>,
    range: Range<usize>,
}

impl Stream {
    /// Reads it through without decoding it. Gives nothing for a stream that has no sound.
    pub fn measure(
        format: Format,
        header: Vec<u8>,
        file: &Arc<[u8]>,
        range: Range<usize>,
    ) -> Result<Option<Stream>, String> {
        let source = Source { format, header, file: file.clone(), range };
        let mut reader = Reader::open(&source)?;
        let Reader { rate, channels, filler, .. } = reader;
        let mut frames = 0;
        while let Some(packet) = reader.next_packet()? {
            frames = packet.dur.get().saturating_add(frames);
            check_length(frames.saturating_sub(filler) as f64 / f64::from(rate))?;
        }
        let frames = frames.saturating_sub(filler) as usize;
        Ok((frames > 0).then_some(Stream { source, rate, channels, frames }))
    }

    pub fn seconds(&self) -> f64 {
        self.frames as f64 / f64::from(self.rate)
    }

    /// Adds exactly its frames to `samples`. Mono is doubled if `channels` asks for stereo.
    pub fn decode(&self, channels: usize, samples: &mut Vec<i16>) -> Result<(), String> {
        let mut reader = Reader::open(&self.source)?;
        let end = samples.len() + self.frames * channels;
        let mut batch = Vec::<i16>::new();
        let (mut has_decoded, mut last_error) = (false, None);
        while let Some(packet) = reader.next_packet()? {
            match reader.decoder.decode(&packet) {
                Ok(audio) => {
                    audio.copy_to_vec_interleaved(&mut batch);
                    if channels > self.channels {
                        batch = batch.iter().flat_map(|&sample| [sample, sample]).collect();
                    }
                    samples.extend(batch.iter().take(end - samples.len()));
                    has_decoded = true;
                }
                // One bad packet is a moment's silence, and the rest keeps its timing.
                Err(error) => {
                    let silence = (packet.dur.get() as usize).saturating_mul(channels);
                    samples.resize(samples.len().saturating_add(silence).min(end), 0);
                    last_error = Some(error);
                }
            }
        }
        samples.resize(end, 0);
        match last_error {
            Some(error) if !has_decoded => Err(explain(error)),
            _ => Ok(()),
        }
    }
}

/// A stream being read from its start.
struct Reader {
    format: Format,
    packets: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: u32,
    channels: usize,
    /// Frames that the packets' durations count, but that the encoder added and nobody is to hear.
    filler: u64,
}

impl Reader {
    fn open(source: &Source) -> Result<Reader, String> {
        let packets = source.packets().map_err(explain)?;
        let track = packets.default_track(TrackType::Audio);
        let audio = track.and_then(|track| Some((track, track.codec_params.as_ref()?.audio()?)));
        let (track, audio) = audio.ok_or(NO_SOUND)?;
        let channels = audio.channels.as_ref().map_or(0, |channels| channels.count());
        check_channels(channels)?;
        let rate = audio.sample_rate.unwrap_or(0);
        if !RATES.contains(&rate) {
            let (low, high) = RATES.into_inner();
            return Err(format!("its sample rate must be from {low} to {high}, not {rate}"));
        }
        let decoder = get_codecs().make_audio_decoder(audio, &<_>::default()).map_err(explain)?;
        let filler = match source.format {
            Format::Mp3 => u64::from(track.delay.unwrap_or(0) + track.padding.unwrap_or(0)),
            Format::Wav | Format::Ogg => 0,
        };
        let (format, track) = (source.format, track.id);
        Ok(Reader { format, packets, decoder, track, rate, channels, filler })
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, String> {
        loop {
            match self.packets.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track => {}
                Ok(Some(mut packet)) if self.format == Format::Mp3 => {
                    // Symphonia would drop all that follows the length in the Xing frame, which is
                    // too short once more has been added to the file.
                    packet.trim_end = Duration::ZERO;
                    return Ok(Some(packet));
                }
                Ok(packet) => return Ok(packet),
                // A link that was recorded from a broadcast has no page that is marked as its last.
                Err(error) if self.format == Format::Ogg && is_early_end(&error) => {
                    return Ok(None);
                }
                Err(error) => return Err(explain(error)),
            }
        }
    }
}

impl Source {
    fn packets(&self) -> Result<Box<dyn FormatReader>, Error> {
        let mut file = Cursor::new(self.file.clone());
        file.set_position(self.range.start as u64);
        let bytes = Cursor::new(self.header.clone()).chain(file.take(self.range.len() as u64));
        let bytes = MediaSourceStream::new(Box::new(ReadOnlySource::new(bytes)), <_>::default());
        let options = FormatOptions::default();
        Ok(match self.format {
            Format::Wav => Box::new(WavReader::try_new(bytes, options)?),
            Format::Ogg => Box::new(OggReader::try_new(bytes, options)?),
            Format::Mp3 => Box::new(MpaReader::try_new(bytes, options)?),
        })
    }
}

pub fn check_channels(channels: usize) -> Result<(), String> {
    if !(1..=2).contains(&channels) {
        return Err(format!("it has {channels} channels; save it as mono or stereo"));
    }
    Ok(())
}

pub fn check_length(seconds: f64) -> Result<(), String> {
    if seconds > LONGEST {
        return Err(format!("it is over the limit of {} minutes", LONGEST / 60.0));
    }
    Ok(())
}

fn is_early_end(error: &Error) -> bool {
    matches!(error, Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof)
}

fn explain(error: Error) -> String {
    match error {
        error if is_early_end(&error) => damaged("it ends too soon"),
        Error::Unsupported(_) | Error::ResetRequired => {
            "its encoding is not one that can be played; save it as PCM WAV or Ogg Vorbis".into()
        }
        error => damaged(error),
    }
}

pub fn damaged(how: impl std::fmt::Display) -> String {
    format!("the file is damaged: {how}")
}
