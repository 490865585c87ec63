//! What the shell sends to the mixer.

use crate::config::Config;
use crate::script::Script;
use crate::sound::{Cue, Mixer, Sound};
use parking_lot::Mutex;
use std::sync::Arc;

#[derive(Default)]
pub struct Jukebox {
    /// The speaker has it too.
    mixer: Arc<Mutex<Mixer>>,
    is_muted: bool,
}

impl Jukebox {
    pub fn mixer(&self) -> Arc<Mutex<Mixer>> {
        self.mixer.clone()
    }

    pub fn cue(&self, cue: Cue) {
        self.play(cue.sound());
    }

    pub(super) fn play(&self, sound: Sound) {
        self.mixer.lock().play(sound);
    }

    pub fn fanfare(&self) {
        self.mixer.lock().play(Sound::fanfare());
    }

    /// Says whether it is now muted.
    pub fn toggle_mute(&mut self) -> bool {
        self.is_muted = !self.is_muted;
        self.is_muted
    }

    /// Passes on the volumes, and what the game has asked to be heard.
    pub(super) fn feed(&self, script: Option<&Script>, is_running: bool, config: &Config) {
        // The ear takes the square of a level for an even scale.
        let level =
            |name| if self.is_muted { 0.0 } else { (config.number(name) as f32 / 100.0).powi(2) };
        let mut mixer = self.mixer.lock();
        mixer.set_volumes(level("music"), level("effects"));
        mixer.set_music(script.and_then(Script::music));
        mixer.pause_music(!is_running);
        for sound in script.map(Script::take_sounds).unwrap_or_default() {
            mixer.play(sound);
        }
    }
}
