//! The synthesiser: one wave, shaped by an envelope, playing one note at a time.

use super::notes::{AUDIBLE, Notes};
use super::{RATE, SHORTEST_FADE, frequency_ratio};
use serde::Serialize;

/// The height of a wave at full volume, which leaves room for several at once.
const LEVEL: f64 = 0.25;
/// Noise takes a new value this often in each cycle: low notes rumble and high ones hiss.
const NOISE_STEPS: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Wave {
    Square,
    Triangle,
    Saw,
    Noise,
}

/// How notes are played. Times are in seconds.
#[derive(Clone, Copy, Serialize)]
pub struct Instrument {
    pub wave: Wave,
    /// The length of one step of the notes.
    pub step: f64,
    pub volume: f64,
    /// Semitones added to every note.
    pub pitch: f64,
    /// Semitones by which each note has risen at its end.
    pub slide: f64,
    /// The share of each cycle for which a square wave is high.
    pub duty: f64,
    pub attack: f64,
    pub decay: f64,
    /// The level that the decay ends on.
    pub sustain: f64,
    /// The fade that ends a note, within its own length.
    pub release: f64,
}

impl Default for Instrument {
    fn default() -> Instrument {
        Instrument {
            wave: Wave::Square,
            step: 0.1,
            volume: 1.0,
            pitch: 0.0,
            slide: 0.0,
            duty: 0.5,
            attack: 0.0,
            decay: 0.0,
            sustain: 1.0,
            release: 0.02,
        }
    }
}

impl Instrument {
    /// The level at `time` into a note of `length` seconds. It is 0 at both ends.
    fn envelope(&self, time: f64, length: f64) -> f64 {
        let attack = self.attack.min(length - SHORTEST_FADE).max(SHORTEST_FADE);
        let release = self.release.min(length - attack).max(SHORTEST_FADE);
        let decayed = ((time - attack) / self.decay.max(SHORTEST_FADE)).clamp(0.0, 1.0);
        let edges = (time / attack).min(1.0) * ((length - time) / release).min(1.0);
        edges * (1.0 - decayed * (1.0 - self.sustain))
    }
}

#[derive(Clone, Serialize)]
pub struct Part {
    pub instrument: Instrument,
    pub notes: Notes,
}

impl Part {
    pub fn seconds(&self) -> f64 {
        f64::from(self.notes.steps) * self.instrument.step
    }
}

/// How far one part has been played.
#[derive(Clone, Default)]
pub(super) struct Player {
    /// The note that is sounding or is next, counted on through every repeat.
    note: usize,
    oscillator: Oscillator,
}

impl Player {
    /// The sample at `time`, which only ever moves forward.
    pub fn sample(&mut self, part: &Part, time: f64, pitch: f64, repeats: bool) -> f64 {
        let Part { instrument, notes: Notes { list, steps } } = part;
        while self.note < list.len() || (repeats && !list.is_empty()) {
            let (repeat, note) = (self.note / list.len(), list[self.note % list.len()]);
            let start = repeat as f64 * f64::from(*steps) + f64::from(note.start);
            let time = time - start * instrument.step;
            let length = f64::from(note.length) * instrument.step;
            if time < 0.0 {
                break;
            }
            if time < length {
                let semitones = pitch + instrument.pitch + instrument.slide * time / length;
                let wave =
                    self.oscillator.next(instrument, note.hertz * frequency_ratio(semitones));
                return wave * instrument.envelope(time, length) * instrument.volume * LEVEL;
            }
            self.note += 1;
        }
        0.0
    }
}

#[derive(Clone, Default)]
struct Oscillator {
    /// The share of the cycle that has passed.
    phase: f64,
    noise: u32,
}

impl Oscillator {
    fn next(&mut self, instrument: &Instrument, hertz: f64) -> f64 {
        let phase_step = hertz.clamp(*AUDIBLE.start(), *AUDIBLE.end()) / f64::from(RATE);
        let (phase, duty) = (self.phase, instrument.duty);
        self.phase = (phase + phase_step).fract();
        let saw = |phase: f64| 2.0 * phase - 1.0 - rounding(phase, phase_step);
        match instrument.wave {
            // Two saws, one behind the other, make a square that is centred on 0 at any duty.
            Wave::Square => {
                (saw((phase + 1.0 - duty).fract()) - saw(phase)) / (2.0 * duty.max(1.0 - duty))
            }
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Saw => saw(phase),
            Wave::Noise => {
                if (phase * NOISE_STEPS).fract() < phase_step * NOISE_STEPS {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                }
                f64::from(self.noise.cast_signed()) / -f64::from(i32::MIN)
            }
        }
    }
}

/// Rounds off a saw's jump over the two samples beside it (a polynomial band-limited step). A bare
/// jump has overtones too high for the sample rate, which come back as whistles out of tune.
fn rounding(phase: f64, phase_step: f64) -> f64 {
    if phase < phase_step {
        -(1.0 - phase / phase_step).powi(2)
    } else if phase > 1.0 - phase_step {
        (1.0 - (1.0 - phase) / phase_step).powi(2)
    } else {
        0.0
    }
}
