//! SDL's connection to the system's sound.
//!
//! SDL picks a driver when its audio starts, and keeps it. If the sound server ends, or starts late,
//! only starting SDL's audio again will find it.

use sdl2::{AudioSubsystem, Sdl};
use std::env;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub struct AudioDriver {
    sdl: Sdl,
    subsystem: Option<AudioSubsystem>,
    /// When each sound server's socket was made, as it stood when the driver started.
    servers: Vec<SystemTime>,
}

impl AudioDriver {
    pub fn start(sdl: Sdl) -> AudioDriver {
        AudioDriver { servers: sound_servers(), subsystem: sdl.audio().ok(), sdl }
    }

    pub fn subsystem(&self) -> Option<&AudioSubsystem> {
        self.subsystem.as_ref()
    }

    /// Some drivers can't list their devices, and so can't rule one out.
    pub fn may_have_a_device(&self) -> bool {
        self.subsystem().is_some_and(|audio| audio.num_audio_playback_devices() != Some(0))
    }

    /// Starts again, if that might find a device. No device may be open.
    pub fn refresh(&mut self) {
        // Stopping ALSA takes up to a tenth of a second, which a player would feel. It notices new
        // cards by itself, so it is left running until there is a sound server to try instead.
        let is_alsa = self.subsystem().is_some_and(|audio| audio.current_audio_driver() == "alsa");
        if is_alsa && self.servers == sound_servers() {
            return;
        }
        // The old one must have stopped before the new one starts.
        self.subsystem = None;
        *self = AudioDriver::start(self.sdl.clone());
    }
}

/// When the sockets of PulseAudio and PipeWire were made, for those that are there.
fn sound_servers() -> Vec<SystemTime> {
    let mut sockets = Vec::new();
    if let Some(folder) = env::var_os("XDG_RUNTIME_DIR") {
        sockets.extend(["pulse/native", "pipewire-0"].map(|name| Path::new(&folder).join(name)));
    }
    if let Ok(server) = env::var("PULSE_SERVER") {
        sockets.push(PathBuf::from(server.trim_start_matches("unix:")));
    }
    sockets.iter().filter_map(|socket| socket.metadata().ok()?.modified().ok()).collect()
}
