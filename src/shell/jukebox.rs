//! What the shell sends to the mixer.

use super::play::Play;
use crate::config::Config;
use crate::sound::{Cue, Mixer};
use parking_lot::Mutex;
use std::sync::Arc;

#[derive(Default)]
pub struct Jukebox {
    /// The speaker's thread has it too.
    pub mixer: Arc<Mutex<Mixer>>,
    pub is_muted: bool,
}

impl Jukebox {
    pub fn cue(&self, cue: Cue) {
        self.mixer.lock().play(cue.sound());
    }

    /// Call after each frame. The tune waits while time doesn't pass.
    pub fn follow(&self, play: Option<&Play>, is_running: bool, config: &Config) {
        let script = play.and_then(|play| play.run.as_ref()).map(|run| run.script());
        // The ear takes the square of a level for an even scale.
        let level =
            |name| if self.is_muted { 0.0 } else { (config.number(name) as f32 / 100.0).powi(2) };
        let mut mixer = self.mixer.lock();
        mixer.set_volumes(level("music"), level("effects"));
        mixer.set_music(script.and_then(|script| script.music()));
        mixer.pause_music(!is_running);
        script
            .into_iter()
            .flat_map(|script| script.take_sounds())
            .for_each(|sound| mixer.play(sound));
    }
}
