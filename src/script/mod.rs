//! One game's scripts, loaded into a sandboxed Lua state. Nothing outside this module names mlua.
//!
//! Imports point down this list. `Script` itself has methods in the files of each job.
//!
//! | Module | Its job |
//! | --- | --- |
//! | `tick`, `messages`, `result`, `call` | Playing and drawing a frame, passing on text and files, reading how a run ended, and each call into Lua. |
//! | `console` | A line of Lua that is typed into a game, and asking its checks about a rule. |
//! | `load` | Running a game's files in order. |
//! | `diagnose` | Explaining errors, and looking inside a game for the console, `check` and `test`. |
//! | `api` | The functions that scripts call. |
//! | `source` | What a script's text shows without being run: its events, and its mistakes. |
//! | `snapshot` | Copying a run out of Lua, and back in. |
//! | `context`, `userdata`, `directory`, `ending` | What the host holds for a script. |
//! | `seats`, `viewpoint` | Who is playing, and what `draw` is told about the screen that it draws for. |
//! | `vm` | The sandboxed Lua state and its limits. `lua/` has the host's own scripts, the prelude. |
//! | `recipe`, `requires`, `manifest`, `titles`, `medals`, `wishes`, `fault` | Plain data: what decides a run, what a game declares or asks for, and an error. |

mod api;
mod call;
mod console;
mod context;
mod diagnose;
mod directory;
mod ending;
mod fault;
mod load;
mod manifest;
mod medals;
mod messages;
mod recipe;
mod requires;
mod result;
mod seats;
mod snapshot;
mod source;
mod tick;
mod titles;
mod userdata;
mod viewpoint;
mod vm;
mod wishes;

pub use diagnose::inspect::Overheard;
pub use diagnose::mention::mention;
pub(crate) use diagnose::play_rules::PlayRules;
pub use diagnose::testing::{Case, cases};
pub use fault::{Fault, Location};
pub use load::survey::Survey;
pub use manifest::{Action, GameOption, Listed, Manifest};
pub(crate) use manifest::{RankedBy, Ranking};
pub(crate) use medals::{Medal, Medals};
pub use recipe::Recipe;
pub use seats::{Seat, Seats};
pub(crate) use seats::{personal_key, split_personal_key};
pub use snapshot::Snapshot;
pub(crate) use source::{Event, Kind as EventKind, Vocabulary, mistakes};
pub(crate) use titles::{Titles, Total};
pub(crate) use viewpoint::{Best, Split, Viewpoint};
pub use vm::interrupt::processor_clock;
pub use vm::watchdog::when_stuck;
#[cfg(target_os = "emscripten")]
pub(crate) use vm::watchdog::{Progress, report_progress_to};
pub(crate) use wishes::{Offer, Wishes};

use crate::catalog::{AddOn, Credit, GameFiles};
use crate::world::{SaveChange, Saves, World};
use context::Context;
use diagnose::rule_log::RuleLog;
use mlua::{Function, Lua, Table, Thread};
use snapshot::capture::Capture;
use std::cell::{Cell, Ref};
use std::rc::Rc;

/// After a fault the Lua state is half changed, and good only for dropping.
pub struct Script {
    lua: Lua,
    cx: Rc<Context>,
    /// What the prelude and Rust share with each other. No game's script can reach it.
    host: Table,
    resume: Function,
    emit: Function,
    /// The coroutine of the last call that ended well, to be used again.
    spare_thread: Cell<Option<Thread>>,
    /// The Lua table `run`.
    run_table: Table,
    rule_log: RuleLog,
    /// The rules as `setup` left them.
    rules: Option<Capture>,
    watch: Option<Rc<diagnose::watch::Watch>>,
    history: snapshot::history::History,
}

impl Script {
    /// Loads the files, and fires `setup` and `start`.
    pub fn begin(recipe: Rc<Recipe>) -> Result<Script, Fault> {
        Script::load(recipe, Voice::Aloud)?.start(Voice::Aloud)
    }

    /// The same, for a state that only repeats or examines a run.
    pub fn begin_quietly(recipe: Rc<Recipe>) -> Result<Script, Fault> {
        Script::load(recipe, Voice::Quiet)?.start(Voice::Quiet)
    }

    /// What the files declare, without starting a run.
    pub fn describe(recipe: Recipe) -> Result<Manifest, Fault> {
        Ok(Script::load(Rc::new(recipe), Voice::Quiet)?.manifest().clone())
    }

    pub fn recipe(&self) -> &Rc<Recipe> {
        &self.cx.recipe
    }

    pub fn files(&self) -> &GameFiles {
        &self.cx.recipe.files
    }

    pub fn manifest(&self) -> Ref<'_, Manifest> {
        self.cx.manifest.borrow()
    }

    pub(crate) fn ranking(&self) -> Ref<'_, Ranking> {
        self.cx.ranking.borrow()
    }

    pub(crate) fn titles(&self) -> Ref<'_, Titles> {
        self.cx.titles.borrow()
    }

    /// What the game (`None`), or one of its loaded modes or mods, says of itself.
    pub(crate) fn credit(&self, add_on: Option<(AddOn, &str)>) -> Credit {
        let key = add_on.map(|(kind, id)| (kind, id.to_owned()));
        self.cx.credits.borrow().get(&key).cloned().unwrap_or_default()
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.cx.world.borrow()
    }

    pub fn voice(&self) -> Voice {
        if self.cx.is_quiet.get() { Voice::Quiet } else { Voice::Aloud }
    }

    pub fn set_voice(&self, voice: Voice) {
        self.cx.is_quiet.set(voice == Voice::Quiet);
    }

    pub(crate) fn replace_saves(&self, saves: Saves) {
        self.cx.world.borrow_mut().saves = saves;
    }

    /// The saved values written since this was last asked.
    pub fn take_save_changes(&self) -> Vec<SaveChange> {
        let change = |key: String| {
            let value = self.world().saves.get(&key);
            (key, value)
        };
        self.cx.written_saves.take().into_iter().map(change).collect()
    }
}

/// Whether `print` reaches the terminal, and sounds the speaker.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Aloud,
    Quiet,
}
