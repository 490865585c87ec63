//! The running arcade, and one frame of it.

use super::events::PageEvent;
use super::network::{SocketNews, WorkerSockets};
use super::{CONFIG, GAMES, HOME, boundary};
use crate::canvas::{Canvas, Rect};
use crate::catalog::Catalog;
use crate::clock::Clock;
use crate::config::ConfigFile;
use crate::input::{Event, Sticks};
use crate::pacer::Pacer;
use crate::pack::{Guest, Pack};
use crate::run::Run;
use crate::script::Fault;
use crate::shell::page::WantedRun;
use crate::shell::{Arcade, Errand, Opening, Services, Shell};
use crate::sound::{self, RATE};
use crate::store::{Store, Writer};
use crate::terminal::at;
use crate::watcher::Watcher;
use crate::workers::Workers;
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FrameRequest {
    /// Milliseconds on the display's clock, which is steadier than the time at which this arrives.
    time: f64,
    events: Vec<PageEvent>,
    /// How many frames of sound the page has room for.
    sound_frames: usize,
    socket_news: Vec<SocketNews>,
}

#[derive(Deserialize)]
pub struct OpenRequest {
    /// The faults for which the page ended earlier hosts.
    stuck: Vec<Fault>,
    /// The pack that is the site's only game.
    published: Option<PathBuf>,
    /// The pack that the last host was trying.
    guest: Option<PathBuf>,
    /// The page's own address, for a link to a match.
    site: String,
    /// Where matches are hosted, unless the config says otherwise.
    relay: Option<String>,
}

pub struct Host {
    pub shell: Shell,
    pub writer: Writer,
    /// The run that hung the last host.
    pub interrupted: Option<WantedRun>,
    /// The page has written a file. Scripts load in the next frame, so that the file is safe if they hang.
    pub is_edited: bool,
    began: Instant,
    pacer: Pacer,
    sticks: Sticks,
    sockets: WorkerSockets,
    /// The page copies these straight out of our memory.
    pixels: Vec<u32>,
    inset_pixels: Vec<u32>,
    samples: Vec<sound::Frame>,
}

impl Host {
    pub fn open(request: OpenRequest) -> Result<Host, String> {
        let OpenRequest { stuck, published, guest, site, relay } = request;
        let (home, games) = (Path::new(HOME), Path::new(GAMES));
        std::fs::create_dir_all(games).map_err(at(games))?;
        let config = ConfigFile::open_or_create(Path::new(CONFIG))?;
        let (store, notice) = Store::load(home).unwrap_or_else(Store::unsaved);
        let writer = store.writer().clone();
        let catalog = Catalog::find(games);
        let unpack = |path: PathBuf| Guest::new(read_pack(&path, &catalog)?);
        let published = published.map(unpack).transpose();
        let published = published.map_err(|why| format!("game.arcade can't be played: {why}"))?;
        let guest = guest.and_then(|path| unpack(path).ok());

        let mut arcade = Arcade::new(catalog, config, store, home.into(), stuck.clone());
        arcade.use_services(Services {
            clock: Clock(boundary::local_time),
            workers: Workers::AT_ONCE,
            watcher: Watcher::default(),
        });
        arcade.begin_with(published, guest, stuck);
        arcade.warn(notice);
        let sockets = WorkerSockets::default();
        arcade.use_network(Rc::new(sockets.clone()));
        arcade.offer_site(site);
        match relay.map(|relay| relay.parse()) {
            Some(Ok(relay)) => arcade.offer_relay(relay),
            Some(Err(why)) => arcade.warn([why]),
            None => {}
        }
        let began = Instant::now();
        Ok(Host {
            shell: Shell::new(arcade, Opening::Menu),
            writer,
            interrupted: None,
            is_edited: false,
            began,
            pacer: Pacer::new(began),
            sticks: Sticks::default(),
            sockets,
            pixels: Vec::new(),
            inset_pixels: Vec::new(),
            samples: Vec::new(),
        })
    }

    pub fn frame(&mut self, request: FrameRequest) -> Value {
        let FrameRequest { time, events, sound_frames, socket_news } = request;
        for news in socket_news {
            self.sockets.deliver(news);
        }
        let steps =
            self.pacer.take_due(self.began + Duration::from_secs_f64(time.max(0.0) / 1000.0));
        let events = Vec::from_iter(
            events.into_iter().filter_map(|event| event.translate(&mut self.sticks)),
        );
        self.up_to_date();
        let (mut pixels, mut inset) = (None, None);
        // A fast display asks more often than anything can change.
        if steps > 0 || !events.is_empty() {
            let frame = self.shell.frame(events, steps, false);
            if let Some(picture) = frame.picture {
                pixels = Some(lay_out(picture, &mut self.pixels));
                inset = frame.inset.map(|(Rect { x, y, w, h }, picture)| {
                    json!({ "area": [x, y, w, h], "pixels": lay_out(picture, &mut self.inset_pixels) })
                });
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
            "ticks": self.shell.arcade.run().map(Run::ticks),
            "pixels": pixels,
            "inset": inset,
            "samples": self.samples.as_ptr().addr(),
            "socketOrders": self.sockets.take_orders(),
            "errands": self.take_errands(),
            "status": self.shell.status(),
        })
    }

    fn take_errands(&mut self) -> Vec<Errand> {
        let mut errands = self.shell.arcade.take_errands();
        errands.extend(self.shell.take_copied().map(|text| Errand::Copy { text }));
        errands
    }

    /// The arcade, once it has taken in the page's latest edits.
    pub fn up_to_date(&mut self) -> &Arcade {
        if std::mem::take(&mut self.is_edited) {
            self.shell.follow_edits_now();
        }
        &self.shell.arcade
    }

    fn mix(&mut self, frames: usize) {
        self.samples.resize(frames.min(RATE as usize), [0.0; 2]);
        self.shell.mixer().lock().fill(&mut self.samples);
    }

    /// As when it is dropped on the desktop's window.
    pub fn open_file(&mut self, name: &str, input: &Path) -> Result<(), String> {
        // Messages quote the file's path, and its name is all of that which the player knows.
        let folder = tempfile::tempdir().map_err(at(input))?;
        let name = Path::new(name).file_name().ok_or("that file has no name")?;
        std::env::set_current_dir(&folder)
            .and_then(|()| std::fs::rename(input, name))
            .map_err(at(input))?;
        self.shell.handle(Event::Dropped(name.into()));
        std::env::set_current_dir("/").map_err(at(input))
    }

    pub fn try_pack(&mut self, input: &Path) -> Result<(), String> {
        let pack = read_pack(input, self.shell.arcade.catalog());
        self.shell.try_pack(pack.map_err(|why| format!("This link can't be played: {why}."))?);
        Ok(())
    }

    /// The page may now make sound. Effects that were asked for until now would be late.
    pub fn start_sound(&self) {
        self.shell.mixer().lock().clear_effects();
    }
}

fn read_pack(path: &Path, catalog: &Catalog) -> Result<Pack, String> {
    Pack::read(&std::fs::read(path).map_err(at(path))?, "game.arcade", catalog)
}

/// Turns each `0xrrggbb` into the four bytes that a page's canvas takes, and gives their address.
fn lay_out(picture: &Canvas, rgba: &mut Vec<u32>) -> usize {
    rgba.clear();
    rgba.extend(picture.pixels().iter().map(|rgb| (rgb << 8 | 0xff).to_be()));
    rgba.as_ptr().addr()
}
