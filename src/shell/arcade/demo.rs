//! The game that plays by itself on a cabinet's screen.

use crate::canvas::Canvas;
use crate::input::Keymap;
use crate::limits;
use crate::run::Run;
use crate::script::{Fault, Recipe};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A demo is played this far at once, so that its picture shows a game under way.
const HEAD_START: u64 = 900;
const HEAD_START_TIME: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Demo {
    stage: Stage,
    keymap: Rc<Keymap>,
    picture: Option<Canvas>,
}

#[derive(Default)]
enum Stage {
    /// There is nothing to play.
    #[default]
    Off,
    Ready(Recipe),
    Playing(Box<Run>),
    Failed(Fault),
}

impl Demo {
    /// A game with no bot shows how it starts.
    pub(super) fn of(recipe: Recipe, keymap: Keymap) -> Demo {
        let demo = recipe.files.entry("demo.lua").is_some();
        let recipe = Recipe { demo, time_limit: limits::PREVIEW_TIME, ..recipe };
        Demo { stage: Stage::Ready(recipe), keymap: Rc::new(keymap), picture: None }
    }

    pub fn picture(&self) -> Option<&Canvas> {
        self.picture.as_ref()
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Stage::Failed(fault) = &self.stage { Some(fault) } else { None }
    }

    /// Starts it and draws its first picture, unless that has been done. Says whether it did.
    pub(super) fn wake(&mut self) -> bool {
        let Stage::Ready(recipe) = &self.stage else { return false };
        let ticks = if recipe.demo { HEAD_START } else { 0 };
        self.start(recipe.clone());
        let began = Instant::now();
        for _ in (0..ticks).take_while(|_| began.elapsed() < HEAD_START_TIME) {
            self.tick();
        }
        self.draw();
        true
    }

    fn start(&mut self, recipe: Recipe) {
        self.stage =
            Run::start_quietly(recipe).map_or_else(Stage::Failed, |run| Stage::Playing(run.into()));
    }

    /// One that has ended starts again.
    pub fn step(&mut self) {
        match &self.stage {
            Stage::Playing(run) if run.outcome().is_some() => {
                self.start(Recipe { seed: Recipe::random_seed(), ..run.recipe().clone() });
            }
            _ => self.tick(),
        }
    }

    fn tick(&mut self) {
        if let Stage::Playing(run) = &mut self.stage
            && let Err(fault) = run.tick(&[])
        {
            self.stage = Stage::Failed(fault);
        }
    }

    pub fn draw(&mut self) {
        let Stage::Playing(run) = &mut self.stage else { return };
        let drawn = run
            .draw(&self.keymap)
            .map(|frame| self.picture.get_or_insert_default().copy_from(&frame));
        if let Err(fault) = drawn {
            self.stage = Stage::Failed(fault);
        }
    }
}
