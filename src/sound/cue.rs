//! The sounds of the arcade's own screens.

use super::{Instrument, Notes, Part, Sound, Wave};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Move,
    Confirm,
    Back,
    Error,
    /// One beat of a countdown.
    Count,
}

impl Cue {
    pub fn sound(self) -> Sound {
        let (wave, notes, step, volume) = match self {
            Cue::Move => (Wave::Triangle, "A5", 0.04, 0.7),
            Cue::Confirm => (Wave::Square, "E5 B5 -", 0.05, 0.4),
            Cue::Back => (Wave::Triangle, "E5 A4 -", 0.05, 0.9),
            Cue::Error => (Wave::Saw, "Bb2 . Bb2 -", 0.06, 0.7),
            Cue::Count => (Wave::Square, "A4", 0.12, 0.4),
        };
        let instrument = Instrument { wave, step, volume, release: 0.06, ..Instrument::default() };
        let notes = Notes::parse(notes).unwrap_or_default();
        Sound::of_parts(vec![Part { instrument, notes }])
    }
}
