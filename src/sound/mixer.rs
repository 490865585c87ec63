//! Adds up the tune and the effects, and keeps their sum from clipping.

use super::voice::Voice;
use super::{Frame, RATE, Sound};
use crate::workers::Workers;

/// Effects at once. One more takes the place of the oldest.
pub const MOST_EFFECTS: usize = 16;
/// No sample is higher. The rest is room for a device that converts the rate.
const CEILING: f32 = 0.9;
/// How much of its gain the limiter gets back in one frame: all of it in half a second.
const RECOVERY: f32 = 2.0 / RATE as f32;

pub struct Mixer {
    /// Oldest first, as are the tunes.
    effects: Vec<Voice>,
    /// The tune, and any before it that is still fading out.
    tunes: Vec<Voice>,
    is_music_paused: bool,
    music_volume: f32,
    effects_volume: f32,
    /// Below 1 while the sum is, or has just been, too loud.
    limiter: f32,
    /// They decode long files.
    workers: Workers,
}

impl Default for Mixer {
    fn default() -> Mixer {
        Mixer {
            effects: Vec::new(),
            tunes: Vec::new(),
            is_music_paused: false,
            music_volume: 1.0,
            effects_volume: 1.0,
            limiter: 1.0,
            workers: Workers::THREADS,
        }
    }
}

impl Mixer {
    pub(crate) fn use_workers(&mut self, workers: Workers) {
        self.workers = workers;
    }

    /// Starts an effect. Equal ones that would start together play as one, no louder.
    pub fn play(&mut self, sound: Sound) {
        if self.effects.iter().any(|voice| !voice.has_begun() && voice.sound == sound) {
            return;
        }
        self.effects.push(Voice::new(sound, false, self.workers));
        keep_newest(&mut self.effects, MOST_EFFECTS);
    }

    /// Forgets every effect, for when they could not be heard at the time and would now be late.
    pub(crate) fn clear_effects(&mut self) {
        self.effects.clear();
    }

    /// Repeats a tune until another is set. One that differs from the present tune in no more than
    /// volume and pitch goes on from the same place.
    pub fn set_music(&mut self, tune: Option<Sound>) {
        match (self.tunes.last_mut().filter(|voice| !voice.is_fading_out()), tune) {
            (Some(voice), Some(tune)) if voice.sound.digest == tune.digest => {
                (voice.sound.volume, voice.sound.pitch) = (tune.volume, tune.pitch);
            }
            (_, tune) => {
                keep_newest(&mut self.tunes, 0);
                if let Some(tune) = tune {
                    self.tunes.push(Voice::new(tune, true, self.workers));
                }
            }
        }
    }

    pub fn pause_music(&mut self, is_paused: bool) {
        self.is_music_paused = is_paused;
    }

    /// Each multiplies the samples, and is from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        let share = |volume: f32| if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        (self.music_volume, self.effects_volume) = (share(music), share(effects));
    }

    /// Writes the next frames, at `RATE` a second.
    pub fn fill(&mut self, out: &mut [Frame]) {
        out.fill([0.0; 2]);
        for voice in &mut self.tunes {
            voice.mix(out, self.music_volume, self.is_music_paused);
        }
        for voice in &mut self.effects {
            voice.mix(out, self.effects_volume, false);
        }
        self.tunes.retain(|voice| !voice.is_over());
        self.effects.retain(|voice| !voice.is_over());

        // Turning the whole sum down keeps the shape of its waves, where cutting off peaks would not.
        for frame in out {
            let peak = frame[0].abs().max(frame[1].abs());
            self.limiter = (self.limiter + RECOVERY).min(1.0).min(CEILING / peak);
            *frame = frame.map(|sample| sample * self.limiter);
        }
    }
}

/// The others fade out, or go at once if they have not begun, so voices can't pile up unheard.
fn keep_newest(voices: &mut Vec<Voice>, count: usize) {
    for voice in voices.iter_mut().rev().filter(|voice| !voice.is_fading_out()).skip(count) {
        voice.fade_out();
    }
    voices.retain(|voice| !voice.is_over());
}
