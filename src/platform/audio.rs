//! The audio device, which may come and go. While there is none, we look for one every few seconds.

use super::Window;
use super::audio_driver::AudioDriver;
use crate::sound::{Mixer, RATE};
use parking_lot::Mutex;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Frames in one buffer. One plays while the next is filled, and the two make 21 ms.
const BUFFER: u16 = 512;
const _: () = assert!(2 * BUFFER as u32 * 1000 / RATE < 30, "sound would lag behind the picture");

/// The time between looks for a device. It grows while a device is there but keeps failing.
const SHORTEST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// SDL must be asked on the thread that draws. Where it is slow to answer, the wait is at least this
/// many times as long as the answer took.
const WAIT_TO_WORK: u32 = 100;

/// Plays a mixer until it is dropped.
pub struct Speaker {
    output: SharedOutput,
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.output.take();
    }
}

/// The window keeps the output open, and the speaker closes it.
pub type SharedOutput = Rc<RefCell<Option<Output>>>;

pub struct Output {
    driver: AudioDriver,
    mixer: Arc<Mutex<Mixer>>,
    device: Option<AudioDevice<Feed>>,
    next_look: Instant,
    wait_after_opening: Duration,
}

impl Output {
    fn keep_open(&mut self) {
        let began = Instant::now();
        if began < self.next_look {
            return;
        }
        if self.device.as_ref().is_some_and(|device| device.status() != AudioStatus::Stopped) {
            self.wait_after_opening = SHORTEST_WAIT;
            return;
        }
        self.device = None;
        self.driver.refresh();
        let mut wait = SHORTEST_WAIT;
        // Trying to open a device where none is listed makes ALSA fill the terminal with errors.
        if self.driver.may_have_a_device() {
            self.mixer.lock().clear_effects();
            self.open();
            wait = self.wait_after_opening;
            self.wait_after_opening = (2 * wait).min(LONGEST_WAIT);
        }
        self.next_look =
            Instant::now() + wait.max(began.elapsed() * WAIT_TO_WORK).min(LONGEST_WAIT);
    }

    fn open(&mut self) {
        let Some(audio) = self.driver.subsystem() else { return };
        // SDL converts for a device that wants anything else.
        let wanted =
            AudioSpecDesired { freq: Some(RATE as i32), channels: Some(2), samples: Some(BUFFER) };
        self.device = audio.open_playback(None, &wanted, |_| Feed(self.mixer.clone())).ok();
        if let Some(device) = &self.device {
            device.resume();
        }
    }
}

struct Feed(Arc<Mutex<Mixer>>);

impl AudioCallback for Feed {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.lock().fill(samples.as_chunks_mut().0);
    }
}

impl Window {
    /// None where there is no device yet. The window then plays the mixer as soon as it finds one.
    pub fn open_speaker(&self, mixer: Arc<Mutex<Mixer>>) -> Option<Speaker> {
        let mut output = Output {
            driver: AudioDriver::start(self.renderer.window().subsystem().sdl()),
            mixer,
            device: None,
            next_look: Instant::now() + SHORTEST_WAIT,
            wait_after_opening: SHORTEST_WAIT,
        };
        output.open();
        let is_open = output.device.is_some();
        self.audio.replace(Some(output));
        is_open.then(|| Speaker { output: self.audio.clone() })
    }

    pub(super) fn keep_speaker_open(&self) {
        if let Some(output) = self.audio.borrow_mut().as_mut() {
            output.keep_open();
        }
    }
}
