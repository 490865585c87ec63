//! The audio device.

use super::Window;
use crate::sound::{Mixer, RATE};
use parking_lot::Mutex;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use std::sync::Arc;

/// Frames in one buffer. One plays while the next is filled, and the two make 21 ms.
const BUFFER: u16 = 512;
const _: () = assert!(2 * BUFFER as u32 * 1000 / RATE < 30, "sound would lag behind the picture");

/// Plays a mixer until it is dropped.
pub struct Speaker {
    _device: AudioDevice<Feed>,
}

struct Feed(Arc<Mutex<Mixer>>);

impl AudioCallback for Feed {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.lock().fill(samples.as_chunks_mut().0);
    }
}

impl Window {
    /// None where there is no device: the arcade is then silent.
    pub fn open_speaker(&self, mixer: Arc<Mutex<Mixer>>) -> Option<Speaker> {
        let audio = self.renderer.window().subsystem().sdl().audio().ok()?;
        // SDL converts for a device that wants anything else.
        let wanted =
            AudioSpecDesired { freq: Some(RATE as i32), channels: Some(2), samples: Some(BUFFER) };
        let device = audio.open_playback(None, &wanted, |_| Feed(mixer)).ok()?;
        device.resume();
        Some(Speaker { _device: device })
    }
}
