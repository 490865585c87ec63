//! The notation for tunes: `C4 E G - | F#4 . Bb3 440`. docs/sound.md teaches it.

use super::frequency_ratio;
use crate::spelling::shorten;
use serde::Serialize;
use std::ops::RangeInclusive;

const MOST_STEPS: u32 = 4096;
pub(super) const AUDIBLE: RangeInclusive<f64> = 16.0..=16_000.0;

#[derive(Clone, Copy, Serialize)]
pub(super) struct Note {
    /// In steps, as is the length.
    pub start: u32,
    pub length: u32,
    pub hertz: f64,
}

/// One line of music: notes in order, with silence wherever there is none.
#[derive(Clone, Default, Serialize)]
pub struct Notes {
    pub(super) list: Vec<Note>,
    pub(super) steps: u32,
}

impl Notes {
    pub fn parse(text: &str) -> Result<Notes, String> {
        let (mut notes, mut octave) = (Notes::default(), 4);
        let words = text.split(|c: char| c.is_whitespace() || c == '|' || c == ',');
        for word in words.filter(|word| !word.is_empty()) {
            // Holds and rests need no space before them.
            let name = word.trim_end_matches(['-', '.']);
            if !name.is_empty() {
                let hertz = hertz(name, &mut octave).ok_or_else(|| notes.not_a_note(name))?;
                notes.list.push(Note { start: notes.steps, length: 1, hertz });
                notes.advance()?;
            }
            for sign in word[name.len()..].chars() {
                let last = notes.list.last_mut().filter(|_| sign == '-');
                if let Some(held) = last.filter(|note| note.start + note.length == notes.steps) {
                    held.length += 1;
                }
                notes.advance()?;
            }
        }
        if notes.steps == 0 {
            return Err("there are no notes; write some, such as \"C4 E4 G4\"".into());
        }
        Ok(notes)
    }

    fn advance(&mut self) -> Result<(), String> {
        if self.steps == MOST_STEPS {
            return Err(format!("the notes are over the limit of {MOST_STEPS} steps"));
        }
        self.steps += 1;
        Ok(())
    }

    fn not_a_note(&self, name: &str) -> String {
        format!(
            "'{}' at step {} is not a note; write one like C4, F#5 or Bb3, a frequency from {} to \
             {}, - to hold or . to rest, with spaces between",
            shorten(name, 20),
            self.steps + 1,
            AUDIBLE.start(),
            AUDIBLE.end()
        )
    }
}

/// A note with no octave stays in that of the one before.
fn hertz(name: &str, octave: &mut i32) -> Option<f64> {
    let mut signs = name.chars().peekable();
    let letter = signs.next()?.to_ascii_uppercase();
    // A letter's place in this string is its distance above C, in semitones.
    let Some(natural) = "C D EF G A B".find(letter) else {
        return name.parse().ok().filter(|hertz| AUDIBLE.contains(hertz));
    };
    let sharp = signs.next_if(|sign| matches!(sign, '#' | '♯')).map(|_| 1);
    let accidental = sharp.or_else(|| signs.next_if(|sign| matches!(sign, 'b' | '♭')).map(|_| -1));
    if let Some(digit) = signs.next() {
        *octave = digit.to_digit(10)? as i32;
    }
    let above_a4 = 12 * (*octave - 4) + natural as i32 + accidental.unwrap_or(0) - 9;
    signs.next().is_none().then(|| 440.0 * frequency_ratio(above_a4.into()))
}
