//! Playing each sound once, though its tick is played many times.
//!
//! A sound is heard as soon as a guess asks for it. When the same is asked for again, after going back
//! or by the confirmed run, it is taken for the one that was heard, even if it now comes a few ticks off.

use super::guess::WINDOW;
use crate::sound::{MOST_EFFECTS, Sound};

#[derive(Default)]
pub(super) struct Sounds {
    /// Heard, and not yet confirmed.
    guessed: Vec<Guessed>,
    confirmed_to: u64,
    to_play: Vec<Sound>,
}

struct Guessed {
    tick: u64,
    sound: Sound,
    /// Its tick has been undone, and nothing has asked for it since.
    is_undone: bool,
}

impl Sounds {
    pub fn guess(&mut self, tick: u64, asked: Vec<Sound>) {
        if tick <= self.confirmed_to {
            return;
        }
        for sound in asked {
            match self.guessed.iter_mut().find(|old| old.is_undone && old.sound == sound) {
                Some(old) => (old.tick, old.is_undone) = (tick, false),
                None => {
                    self.guessed.push(Guessed { tick, sound: sound.clone(), is_undone: false });
                    self.play(sound);
                }
            }
        }
    }

    pub fn go_back(&mut self) {
        for guessed in &mut self.guessed {
            guessed.is_undone = true;
        }
    }

    pub fn confirm(&mut self, tick: u64, asked: Vec<Sound>) {
        if tick <= self.confirmed_to {
            return;
        }
        self.confirmed_to = tick;
        self.guessed.retain(|guessed| guessed.tick + WINDOW >= tick);
        for sound in asked {
            match self.guessed.iter().position(|old| old.sound == sound) {
                Some(index) => drop(self.guessed.remove(index)),
                None => self.play(sound),
            }
        }
    }

    fn play(&mut self, sound: Sound) {
        if self.to_play.len() < MOST_EFFECTS {
            self.to_play.push(sound);
        }
    }

    pub fn take(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.to_play)
    }
}
