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

impl Sound {
    /// For a new record.
    pub(crate) fn fanfare() -> Sound {
        let part = |wave, notes, volume| {
            let instrument =
                Instrument { wave, step: 0.08, volume, release: 0.3, ..Instrument::default() };
            Part { instrument, notes: Notes::parse(notes).unwrap_or_default() }
        };
        Sound::of_parts(vec![
            part(Wave::Square, "D5 F#5 A5 D6 - B5 D6 E6 F#6 - - - -", 0.3),
            part(Wave::Triangle, "D4 - - G4 - - A4 - D5 - - - -", 0.8),
        ])
    }
}
