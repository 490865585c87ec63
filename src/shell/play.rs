//! The run in the window, and the player's hands on it.

use crate::canvas::Canvas;
use crate::config::Config;
use crate::input::{Control, Held, Input, InputFile, Keymap};
use crate::run::Run;
use crate::script::{Fault, Recipe};
use crate::store::new_id;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A run that the command line asks for.
pub struct Launch {
    pub recipe: Recipe,
    /// Whether a restart deals the same again.
    pub keeps_seed: bool,
    pub inputs: InputFile,
    /// The window closes after this many ticks, or when the run ends.
    pub ticks: Option<u64>,
    /// Where to write it as a replay.
    pub record: Option<PathBuf>,
}

pub struct Play {
    /// What the run should be playing. After a failed reload the run's own recipe is older.
    pub(super) recipe: Recipe,
    /// `None` while the game fails to start.
    pub run: Option<Run>,
    /// What the error screen shows.
    pub fault: Option<Fault>,
    pub(super) ticks: Option<u64>,
    pub(super) record: Option<PathBuf>,
    /// Under which it is suspended.
    pub(super) id: i64,
    /// It came from a replay, and has no part in the player's files or the store.
    pub(super) is_guest: bool,
    pub(super) frame: Canvas,
    /// Tick and draw together, smoothed.
    pub(super) frame_time: Duration,
    pub(super) work: Duration,
    pub(super) drawn_at: Option<u64>,
    pub(super) keymap: Rc<Keymap>,
    pub(super) last_control: Option<Control>,
    pub(super) scripted: InputFile,
    /// For the next tick.
    pub(super) pending: Vec<Input>,
    /// How strongly the run has been told that each player holds each action.
    pub(super) told: BTreeMap<(usize, Rc<str>), f64>,
}

impl Play {
    pub(super) fn new(recipe: Recipe) -> Play {
        Play {
            recipe,
            run: None,
            fault: None,
            ticks: None,
            record: None,
            id: new_id(),
            is_guest: false,
            frame: Canvas::default(),
            frame_time: Duration::ZERO,
            work: Duration::ZERO,
            drawn_at: None,
            keymap: Rc::default(),
            last_control: None,
            scripted: InputFile::default(),
            pending: Vec::new(),
            told: BTreeMap::new(),
        }
    }

    /// A run that is already under way. Whoever played it so far, the player plays on.
    pub(super) fn of(run: Run, config: &Config) -> Play {
        let recipe = Recipe { demo: false, ..run.recipe().clone() };
        let mut play = Play { is_guest: run.is_guest(), run: Some(run), ..Play::new(recipe) };
        play.sync(config);
        play
    }

    /// Whether it is the player's to keep.
    pub(super) fn is_own(&self) -> bool {
        !self.is_guest && !self.recipe.demo
    }

    /// Whether the run has been wound back to before a reload.
    pub(super) fn is_outdated(&self) -> bool {
        let is_current = |old: &Recipe| {
            Arc::ptr_eq(&old.files, &self.recipe.files)
                && (&old.mods, &old.options) == (&self.recipe.mods, &self.recipe.options)
        };
        !self.is_guest && self.run.as_ref().is_some_and(|run| !is_current(run.recipe()))
    }

    pub(super) fn title(&self) -> String {
        self.run.as_ref().map_or_else(
            || self.recipe.files.id.clone(),
            |run| run.script().manifest().title.clone(),
        )
    }

    pub(super) fn players(&self) -> Option<usize> {
        self.run.as_ref().map(|run| run.script().manifest().players)
    }

    /// Whether a person is playing, who would mind the game going on while they look away.
    pub(super) fn is_attended(&self) -> bool {
        !self.recipe.demo && self.ticks.is_none()
    }

    /// Starts afresh from the recipe.
    pub(super) fn start(&mut self, config: &Config) -> Result<(), Fault> {
        self.run = None;
        let run = self.run.insert(Run::start(self.recipe.clone())?);
        if self.is_guest {
            run.mark_as_guest();
        }
        self.sync(config);
        Ok(())
    }

    /// Moves the run into the recipe, or starts it if there is none yet. May give a remark.
    pub(super) fn reload(&mut self, config: &Config) -> Result<Option<String>, Fault> {
        let Some(run) = &mut self.run else { return self.start(config).map(|()| None) };
        let remark = run.reload(self.recipe.clone())?;
        self.sync(config);
        Ok(remark)
    }

    /// Call when the run has moved in time or into other scripts.
    pub(super) fn sync(&mut self, config: &Config) {
        self.rebind(config);
        self.fault = None;
        self.pending.clear();
        self.told.clear();
        let held = Vec::from_iter(
            self.run.iter().flat_map(|run| Vec::from_iter(run.script().world().controls.held())),
        );
        held.iter().for_each(|input| self.note_told(input));
    }

    pub(super) fn rebind(&mut self, config: &Config) {
        if let Some(run) = &self.run {
            let mut keymap = config.keymap(&self.recipe.files.id, &run.script().manifest());
            keymap.bind_touch();
            self.last_control.into_iter().for_each(|control| keymap.follow_device(control));
            self.keymap = Rc::new(keymap);
        }
        self.drawn_at = None;
    }

    pub(super) fn follow_device(&mut self, control: Control) {
        self.last_control = Some(control);
        Rc::make_mut(&mut self.keymap).follow_device(control);
    }

    pub(super) fn listens_to(&self, control: Control) -> bool {
        self.keymap.actions_of(control).next().is_some()
    }

    /// Tells the run where the controls really held differ from what it was last told.
    pub(super) fn follow(&mut self, held: &Held) {
        let told =
            |player, action: &str| self.told.get(&(player, action.into())).copied().unwrap_or(0.0);
        for input in self
            .keymap
            .changes(held, told)
            .into_iter()
            .filter(|_| !self.recipe.demo)
            .collect::<Vec<_>>()
        {
            self.note_told(&input);
            self.pending.push(input);
        }
    }

    fn note_told(&mut self, input: &Input) {
        if let Input::Action { player, action, strength } = input {
            self.told.insert((*player, action.clone()), *strength);
        }
    }

    pub(super) fn point(&mut self, x: f64, y: f64) {
        if !self.recipe.demo {
            self.pending.pop_if(|last| matches!(last, Input::Pointer { .. }));
            self.pending.push(Input::Pointer { player: 1, x, y });
        }
    }

    pub(super) fn tick(&mut self) -> Result<(), Fault> {
        let Some(run) = &mut self.run else { return Ok(()) };
        let began = Instant::now();
        let inputs =
            [self.scripted.at(run.ticks() + 1), &std::mem::take(&mut self.pending)].concat();
        run.tick(&inputs)?;
        self.work = began.elapsed();
        Ok(())
    }

    /// Brings `frame` up to date.
    pub(super) fn draw(&mut self) -> Result<(), Fault> {
        let Some(run) = self.run.as_mut().filter(|run| self.drawn_at != Some(run.ticks())) else {
            return Ok(());
        };
        let began = Instant::now();
        self.drawn_at = Some(run.ticks());
        self.frame.copy_from(&*run.draw(&self.keymap)?);
        self.frame_time = (self.frame_time * 7 + self.work + began.elapsed()) / 8;
        Ok(())
    }
}
