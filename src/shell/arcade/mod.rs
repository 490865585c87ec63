//! All that outlasts one screen: the library of games, the settings, and the run in progress.
//!
//! Each part keeps its own fields. What takes several parts is a method of `Arcade`: `running.rs` has
//! what a screen may ask of the run, and `edits.rs` what follows from a saved file.

mod cabinet;
mod camera;
mod console;
mod demo;
mod editor;
mod edits;
mod errands;
mod game_files;
mod glimpse;
mod guests;
mod hands;
mod jukebox;
mod last_played;
mod library;
mod messages;
mod notes;
mod online;
mod own_rules;
mod picture;
mod players;
mod records;
mod running;
mod settings;
mod trial;

pub(super) use cabinet::{Cabinet, Description};
pub(super) use console::{Console, Said};
pub(super) use edits::Change;
pub(crate) use errands::Errand;
pub(super) use game_files::Addition;
pub(super) use online::{Scene, Visit};
pub(super) use records::Record;
pub use running::Launch;
pub(super) use running::Unplayable;
pub(crate) use settings::WindowShape;
pub(super) use trial::Trial;

use crate::canvas::Canvas;
use crate::catalog::{Catalog, GameFiles};
use crate::clock::Clock;
use crate::config::{Config, ConfigFile};
use crate::input::Control;
use crate::play::{Choice, Play};
use crate::run::Run;
use crate::script::{Fault, Recipe};
use crate::store::Store;
use crate::watcher::Watcher;
use crate::workers::Workers;
use crate::world::Saves;
use camera::Camera;
use editor::Editor;
use glimpse::Glimpse;
use hands::Hands;
use jukebox::Jukebox;
use library::Library;
use notes::{Note, Notes};
use online::Online;
use picture::Picture;
use players::Tally;
use records::LoadedContests;
use settings::Settings;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

pub struct Arcade {
    pub play: Option<Play>,
    /// While there is one, the game's keys are its and not the run's.
    pub(super) trial: Option<Trial>,
    pub(super) library: Library,
    pub(super) settings: Settings,
    store: Store,
    loaded_contests: LoadedContests,
    tally: Tally,
    /// From the player to the run.
    pub(super) hands: Hands,
    /// From the run to the player.
    pub(super) picture: Picture,
    pub(super) jukebox: Jukebox,
    pub(super) notes: Notes,
    /// On its way to the clipboard.
    pub(super) copied: Option<String>,
    pub(super) console: Console,
    editor: Editor,
    camera: Camera,
    online: Online,
    packs: guests::Packs,
    errands: Vec<Errand>,
    services: Services,
}

/// What the outer layer supplies.
pub(crate) struct Services {
    pub clock: Clock,
    pub workers: Workers,
    pub watcher: Watcher,
}

impl Arcade {
    /// `data` is the folder for pictures and replays, and `stuck` what made the arcade restart itself.
    /// Until it is given other services, it does all its work on the caller's thread, step by step.
    pub fn new(
        catalog: Catalog,
        config_file: ConfigFile,
        store: Store,
        data: PathBuf,
        stuck: Vec<Fault>,
    ) -> Arcade {
        let mut arcade = Arcade {
            play: None,
            trial: None,
            library: Library::new(catalog, stuck),
            settings: Settings::new(config_file),
            store,
            loaded_contests: LoadedContests::default(),
            tally: Tally::default(),
            hands: Hands::default(),
            picture: Picture::default(),
            jukebox: Jukebox::default(),
            notes: Notes::default(),
            copied: None,
            console: Console::default(),
            editor: Editor::default(),
            online: Online::new(data.clone()),
            camera: Camera::new(data),
            packs: guests::Packs::default(),
            errands: Vec::new(),
            services: Services {
                clock: Clock::SYSTEM,
                workers: Workers::AT_ONCE,
                watcher: Watcher::default(),
            },
        };
        arcade.jukebox.mixer().lock().use_workers(arcade.services.workers);
        arcade.recall_played();
        arcade
    }

    pub(crate) fn use_services(&mut self, services: Services) {
        self.jukebox.mixer().lock().use_workers(services.workers);
        self.services = services;
    }

    pub fn config(&self) -> &Config {
        self.settings.config()
    }

    /// The one in progress, or else the room's.
    pub fn run(&self) -> Option<&Run> {
        run_of(&self.play, &self.online)
    }

    pub fn note(&self) -> Option<&Note> {
        self.notes.current()
    }

    /// On screen and on standard error.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = impl Display>) {
        self.notes.warn(warnings);
    }

    pub(super) fn store(&self) -> &Store {
        &self.store
    }

    pub(super) fn workers(&self) -> Workers {
        self.services.workers
    }

    pub(crate) fn window_shape(&self) -> WindowShape {
        self.settings.window_shape()
    }

    pub(crate) fn has_restarted(&self) -> bool {
        self.library.last_stuck().is_some()
    }

    /// A new run of a game, as `choice` sets it up.
    fn recipe(&self, files: &Arc<GameFiles>, choice: &Choice) -> Recipe {
        let seed = choice.seed.unwrap_or_else(Recipe::random_seed);
        Recipe {
            mode: choice.mode.clone(),
            mods: choice.mods.clone(),
            options: self.config().options_under(&files.id, &choice.options),
            saves: if self.is_guest(&files.id) {
                Saves::default()
            } else {
                self.store.saves(&files.id)
            },
            ..Recipe::plain(files.clone(), seed, self.services.clock.today())
        }
    }

    /// Has a cabinet describe its game as `choice` sets it up. Says whether that took any loading.
    pub(super) fn load_cabinet(&mut self, index: usize, choice: &Choice) -> bool {
        let Some(cabinet) = self.library.cabinets().get(index) else { return false };
        let recipe = self.recipe(cabinet.files(), choice);
        self.library.load(index, recipe, self.settings.config())
    }

    /// The same for the chosen game, which the player has now asked for by name.
    pub(super) fn load_chosen(&mut self, choice: &Choice) {
        self.library.trust_chosen();
        self.load_cabinet(self.library.chosen_index(), choice);
    }

    /// Looks at a mode of the chosen game, with no mods.
    pub(super) fn load_glimpse(&mut self, mode: &str, is_played: bool) {
        let Some(cabinet) = self.library.chosen() else { return };
        let recipe =
            self.recipe(cabinet.files(), &Choice { mode: mode.into(), ..Choice::default() });
        let glimpse = Glimpse::of(recipe, self.config(), is_played);
        self.library.with_chosen(|cabinet| cabinet.keep_glimpse(mode.into(), glimpse));
    }

    pub(super) fn delete_score(&mut self, id: i64) {
        self.store.delete_score_with_id(id);
    }

    pub(super) fn discard_run(&mut self, id: i64) {
        self.store.delete_run(id);
    }

    /// Help text shows the buttons of the device last used.
    pub(super) fn note_device(&mut self, control: Control) {
        self.settings.note_device(control);
        self.hands.note_device(control);
    }

    /// Call once a step, for whatever has been done in the background.
    pub(super) fn collect_news(&mut self) {
        self.notes.step();
        self.notes.warn(self.editor.take_failures());
        self.store.take_news();
        self.notes.warn(self.store.writer().take_trouble());
        self.notes.warn(self.settings.take_review());
        match self.camera.take_finished() {
            // The page turns the file into a download, and says so itself.
            Some(Ok(_)) if crate::IN_BROWSER => {}
            Some(Ok(path)) => self.notes.say_at_length(format!("Saved {}", path.display())),
            Some(Err(why)) => self.notes.warn([why]),
            None => {}
        }
    }

    /// For the program's end. It waits for what a script's author would otherwise never be told.
    pub(crate) fn finish_work(&mut self) {
        if self.play.as_ref().is_some_and(|play| play.last_tick().is_some()) {
            self.notes.warn(self.settings.wait_for_review());
        }
    }

    /// Call after each frame. The tune waits while the game's time doesn't pass.
    pub(super) fn feed_mixer(&self, is_running: bool) {
        self.jukebox.feed(self.run().map(Run::script), is_running, self.config());
    }

    pub(super) fn take_screenshot(&mut self, canvas: &Canvas) {
        let subject = self.play.as_ref().map_or("arcade", |play| &play.recipe().files.id);
        let started = self.camera.screenshot(subject, canvas.clone(), &self.services);
        self.notes.warn(started.err());
    }

    pub(super) fn take_clip(&mut self) {
        let Some(run) = run_of(&self.play, &self.online) else {
            return self.notes.say("A clip needs a run or a replay");
        };
        match self.camera.clip(run, &self.services) {
            Ok(()) => self.notes.say("Making a clip of the last ten seconds"),
            Err(why) => self.notes.warn([why]),
        }
    }

    pub(super) fn share_replay(&mut self) {
        if let Some(run) = run_of(&self.play, &self.online) {
            let started = self.camera.share(run, &self.services);
            self.notes.warn(started.err());
        }
    }
}

/// `Arcade::run`, for where another part of the arcade is borrowed too.
fn run_of<'a>(play: &'a Option<Play>, online: &'a Online) -> Option<&'a Run> {
    match play {
        Some(play) => play.run.as_ref(),
        None => online.room()?.run(),
    }
}
