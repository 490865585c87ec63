//! One game's scripts, loaded into a sandboxed Lua state. Nothing outside this module names mlua.

mod api;
mod call;
mod context;
mod diagnose;
mod ending;
mod fault;
mod load;
mod manifest;
mod recipe;
mod snapshot;
mod vm;

pub use diagnose::inspect::Overheard;
pub use diagnose::mention::mention;
pub(crate) use diagnose::play_rules::PlayRules;
pub use diagnose::testing::{Case, cases};
pub use fault::{Fault, Location};
pub use load::survey::Survey;
pub use manifest::{Action, GameOption, Listed, Manifest};
pub(crate) use manifest::{RankedBy, Ranking};
pub use recipe::Recipe;
pub use snapshot::Snapshot;
pub use vm::interrupt::processor_clock;
pub use vm::watchdog::when_stuck;

use crate::canvas::Canvas;
use crate::catalog::GameFiles;
use crate::input::{Input, Keymap};
use crate::world::{SaveChange, Saves, World};
use context::{Context, Phase};
use diagnose::rule_log::RuleLog;
use mlua::{Function, Lua, Table, Thread};
use snapshot::capture::Capture;
use std::cell::{Cell, Ref};
use std::rc::Rc;

/// After a fault the Lua state is half changed, and good only for dropping.
pub struct Script {
    lua: Lua,
    cx: Rc<Context>,
    /// What the prelude and Rust keep from scripts.
    host: Table,
    resume: Function,
    emit: Function,
    /// The coroutine of the last call that ended well, to be used again.
    spare_thread: Cell<Option<Thread>>,
    /// The Lua table `run`.
    progress: Table,
    rule_log: RuleLog,
    /// The rules as `setup` left them.
    rules: Option<Capture>,
    watch: Option<Rc<diagnose::inspect::Watch>>,
    history: snapshot::History,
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

    pub fn world(&self) -> Ref<'_, World> {
        self.cx.world.borrow()
    }

    pub fn voice(&self) -> Voice {
        if self.cx.is_quiet.get() { Voice::Quiet } else { Voice::Aloud }
    }

    pub fn set_voice(&self, voice: Voice) {
        self.cx.is_quiet.set(voice == Voice::Quiet);
    }

    /// Plays one tick, and gives those of the inputs that changed anything.
    pub fn tick(&self, inputs: &[Input]) -> Result<Vec<Input>, Fault> {
        let deadline = self.enter(Phase::Playing);
        self.cx.world.borrow_mut().begin_tick();
        self.guard(api::publish_progress(&self.progress, &self.world()))?;
        let mut heeded = Vec::new();
        for input in inputs {
            let tick = self.world().tick;
            if !self.world().controls.is_news(input) {
                continue;
            }
            heeded.push(input.clone());
            let edge = self.cx.world.borrow_mut().controls.apply(input, tick);
            if let (Some(is_press), Input::Action { player, action, .. }) = (edge, input) {
                let e = self.guard(self.action_event(action, *player))?;
                self.call(&deadline, &self.emit, (if is_press { "press" } else { "release" }, e))?;
            }
        }
        let next_due = || self.cx.world.borrow_mut().timers.next_due();
        while let Some((id, event, repeats)) = next_due() {
            self.call_host(&deadline, "ring", (id, &*event, repeats))?;
        }
        self.call(&deadline, &self.emit, "tick")?;
        Ok(heeded)
    }

    fn action_event(&self, action: &str, player: usize) -> mlua::Result<Table> {
        let e = self.lua.create_table_from([("action", action)])?;
        e.raw_set("player", player).map(|()| e)
    }

    /// What the demo, if one plays, presses in the next tick.
    pub fn steer(&self) -> Result<Vec<Input>, Fault> {
        if self.cx.recipe.demo {
            self.call_host(&self.enter(Phase::Steering), "steer", ())?;
        }
        Ok(self.cx.queued.take())
    }

    pub fn draw(&self, keymap: &Rc<Keymap>) -> Result<Ref<'_, Canvas>, Fault> {
        self.cx.keymap.replace(keymap.clone());
        self.cx.canvas.borrow_mut().reset();
        self.cx.views.borrow_mut().clear();
        self.call(&self.enter(Phase::Drawing), &self.emit, "draw")?;
        Ok(self.cx.canvas.borrow())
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

/// Whether `print` reaches the terminal.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Aloud,
    Quiet,
}
