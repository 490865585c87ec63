//! The running arcade, and one frame of it.

use super::events::PageEvent;
use super::{CONFIG, GAMES, HOME};
use crate::catalog::Catalog;
use crate::clock::Clock;
use crate::config::ConfigFile;
use crate::input::Sticks;
use crate::pacer::Pacer;
use crate::script::Fault;
use crate::shell::page::WantedRun;
use crate::shell::{Arcade, Opening, Services, Shell};
use crate::sound::{self, RATE};
use crate::store::{Store, Writer};
use crate::terminal::at;
use crate::watcher::Watcher;
use crate::workers::Workers;
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::Path;
use std::time::{Duration, Instant};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FrameRequest {
    /// Milliseconds on the display's clock, which is steadier than the time at which this arrives.
    time: f64,
    events: Vec<PageEvent>,
    /// How many frames of sound the page has room for.
    sound_frames: usize,
}

pub struct Host {
    pub shell: Shell,
    pub writer: Writer,
    /// The run that hung the last host.
    pub interrupted: Option<WantedRun>,
    began: Instant,
    pacer: Pacer,
    sticks: Sticks,
    /// The page copies these two straight out of our memory.
    pixels: Vec<u32>,
    samples: Vec<sound::Frame>,
}

impl Host {
    /// `stuck` are the faults for which the page ended earlier hosts.
    pub fn open(stuck: Vec<Fault>) -> Result<Host, String> {
        let (home, games) = (Path::new(HOME), Path::new(GAMES));
        std::fs::create_dir_all(games).map_err(at(games))?;
        let config = ConfigFile::open_or_create(Path::new(CONFIG))?;
        let (store, notice) = Store::load(home).unwrap_or_else(Store::unsaved);
        let writer = store.writer().clone();
        let mut arcade = Arcade::new(Catalog::find(games), config, store, home.into(), stuck);
        arcade.use_services(Services {
            clock: Clock::SYSTEM,
            workers: Workers::AT_ONCE,
            watcher: Watcher::default(),
        });
        arcade.warn(notice);
        let began = Instant::now();
        Ok(Host {
            shell: Shell::new(arcade, Opening::Menu),
            writer,
            interrupted: None,
            began,
            pacer: Pacer::new(began),
            sticks: Sticks::default(),
            pixels: Vec::new(),
            samples: Vec::new(),
        })
    }

    pub fn frame(&mut self, FrameRequest { time, events, sound_frames }: FrameRequest) -> Value {
        let steps =
            self.pacer.take_due(self.began + Duration::from_secs_f64(time.max(0.0) / 1000.0));
        let events = Vec::from_iter(
            events.into_iter().filter_map(|event| event.translate(&mut self.sticks)),
        );
        let mut pixels = None;
        // A fast display asks more often than anything can change.
        if steps > 0 || !events.is_empty() {
            if let Some(picture) = self.shell.frame(events, steps, false).picture {
                self.pixels.clear();
                self.pixels.extend(picture.pixels().iter().map(|&rgb| opaque_rgba(rgb)));
                pixels = Some(self.pixels.as_ptr().addr());
            }
            // A page has nowhere to quit to.
            self.shell.is_done = false;
        }
        if let Some(run) = self.interrupted.take_if(|run| self.shell.is_forgiven(&run.game)) {
            self.shell.play_on(&run);
        }
        self.mix(sound_frames);
        json!({
            "steps": steps,
            "pixels": pixels,
            "samples": self.samples.as_ptr().addr(),
            "status": self.shell.status(),
        })
    }

    fn mix(&mut self, frames: usize) {
        self.samples.resize(frames.min(RATE as usize), [0.0; 2]);
        self.shell.mixer().lock().fill(&mut self.samples);
    }

    /// The page may now make sound. Effects that were asked for until now would be late.
    pub fn start_sound(&self) {
        self.shell.mixer().lock().clear_effects();
    }
}

/// From `0xrrggbb` to the bytes that a page's canvas takes.
fn opaque_rgba(rgb: u32) -> u32 {
    (rgb << 8 | 0xff).to_be()
}
