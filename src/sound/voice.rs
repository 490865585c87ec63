//! One sound being played.

use super::synth::Player;
use super::{Frame, RATE, SHORTEST_FADE, Sound, Source, frequency_ratio};
use crate::workers::Workers;

/// The most that a voice's gain moves in one frame: from full to nothing takes 10 ms.
const GAIN_STEP: f32 = 100.0 / RATE as f32;

pub struct Voice {
    pub sound: Sound,
    repeats: bool,
    /// Seconds into the source, counted on through every repeat.
    time: f64,
    players: Vec<Player>,
    /// None until it is first mixed.
    gain: Option<f32>,
    is_fading_out: bool,
    is_over: bool,
}

impl Voice {
    pub fn new(sound: Sound, repeats: bool, workers: Workers) -> Voice {
        let players = match &sound.source {
            Source::Parts(parts) => vec![Player::default(); parts.len()],
            Source::File(audio) => {
                audio.prepare(workers);
                Vec::new()
            }
        };
        Voice {
            sound,
            repeats,
            time: 0.0,
            players,
            gain: None,
            is_fading_out: false,
            is_over: false,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.gain.is_some()
    }

    pub fn is_fading_out(&self) -> bool {
        self.is_fading_out
    }

    pub fn is_over(&self) -> bool {
        self.is_over || (self.is_fading_out && self.gain.unwrap_or(0.0) == 0.0)
    }

    /// Fades out, since to stop at once would click.
    pub fn fade_out(&mut self) {
        self.is_fading_out = true;
    }

    /// Adds its next frames to `out`. When paused it fades out and then keeps its place.
    pub fn mix(&mut self, out: &mut [Frame], volume: f32, is_paused: bool) {
        let is_stopping = is_paused || self.is_fading_out;
        let target = if is_stopping { 0.0 } else { volume * self.sound.volume };
        let (length, speed) = match &self.sound.source {
            Source::Parts(_) => (self.sound.seconds(), 1.0),
            Source::File(audio) if !audio.is_ready() => return,
            Source::File(audio) => (audio.seconds(), frequency_ratio(self.sound.pitch)),
        };
        let mut gain = self.gain.unwrap_or(target);
        for [left, right] in out {
            self.is_over = !self.repeats && self.time >= length;
            if self.is_over || (is_stopping && gain == 0.0) {
                break;
            }
            gain = target.clamp(gain - GAIN_STEP, gain + GAIN_STEP);
            let frame = self.frame(length, speed);
            *left += frame[0] * gain;
            *right += frame[1] * gain;
            self.time += speed / f64::from(RATE);
        }
        self.gain = Some(gain);
    }

    fn frame(&mut self, length: f64, speed: f64) -> Frame {
        let (time, pitch, repeats) = (self.time, self.sound.pitch, self.repeats);
        match &self.sound.source {
            Source::Parts(parts) => {
                let players = self.players.iter_mut().zip(parts.iter());
                let samples =
                    players.map(|(player, part)| player.sample(part, time, pitch, repeats));
                [samples.sum::<f64>() as f32; 2]
            }
            Source::File(audio) => {
                // A file may begin or end in mid-wave. Where it repeats, its seam is left as made.
                let from_edge = if repeats { time } else { time.min(length - time) };
                let fade = (from_edge / speed / SHORTEST_FADE).min(1.0) as f32;
                audio.frame_at(time).map(|sample| sample * fade)
            }
        }
    }
}
