//! The run's latest frame, which stays to be seen behind the other screens.

use crate::canvas::Canvas;
use crate::input::Keymap;
use crate::play::Play;
use crate::run::Run;
use std::rc::Rc;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Picture {
    canvas: Canvas,
    /// The tick that it shows.
    tick: Option<u64>,
    tick_time: Duration,
    frame_time: Duration,
}

impl Picture {
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// For a room, which draws every frame anew.
    pub(super) fn show(&mut self, frame: &Canvas) {
        self.canvas.copy_from(frame);
    }

    /// Tick and draw together, smoothed.
    pub fn frame_time(&self) -> Duration {
        self.frame_time
    }

    pub(super) fn note_tick(&mut self, time: Duration) {
        self.tick_time = time;
    }

    /// The same tick may now look different.
    pub(super) fn forget(&mut self) {
        self.tick = None;
    }

    pub(super) fn update(&mut self, play: &mut Play, keymap: &Rc<Keymap>) {
        let tick = play.run.as_ref().map(Run::ticks);
        if tick != self.tick && play.fault.is_none() {
            let began = Instant::now();
            play.draw(keymap, &mut self.canvas);
            self.tick = tick;
            self.frame_time = (self.frame_time * 7 + self.tick_time + began.elapsed()) / 8;
        }
    }
}
