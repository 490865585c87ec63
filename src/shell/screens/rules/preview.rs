//! The game's bot playing under the changed rules, for a player who has yet to start a run.

use crate::canvas::Canvas;
use crate::config::Config;
use crate::input::Keymap;
use crate::run::Run;
use crate::script::{Fault, Recipe, Script, Snapshot, Voice};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// It is played this far at once, which is past any countdown.
const HEAD_START: u64 = 240;
const HEAD_START_TIME: Duration = Duration::from_millis(40);

pub struct Preview {
    recipe: Recipe,
    /// With the snapshot that it started from.
    run: Result<(Run, Snapshot), Fault>,
    keymap: Rc<Keymap>,
    picture: Canvas,
}

fn start(recipe: &Recipe) -> Result<(Run, Snapshot), Fault> {
    let run = Run::start_quietly(recipe.clone())?;
    let start = run.script().snapshot()?;
    Ok((run, start))
}

/// A game with no bot shows how it starts.
fn played_by_bot(recipe: &Recipe) -> Recipe {
    Recipe { demo: recipe.files.entry("demo.lua").is_some(), ..recipe.clone() }
}

impl Preview {
    pub fn new(recipe: &Recipe, config: &Config) -> Preview {
        let recipe = played_by_bot(recipe);
        let keymap = Script::describe(recipe.clone())
            .map(|manifest| config.keymap(&recipe.files.id, &manifest));
        let mut preview = Preview {
            run: start(&recipe),
            recipe,
            keymap: Rc::new(keymap.unwrap_or_default()),
            picture: Canvas::default(),
        };
        preview.hurry();
        preview
    }

    /// It plays on under `recipe`, unless that starts otherwise, as a larger field does.
    pub fn follow(&mut self, recipe: &Recipe) {
        self.recipe = played_by_bot(recipe);
        let fresh = start(&self.recipe);
        if let (Ok((run, old_start)), Ok((_, new_start))) = (&mut self.run, &fresh)
            && old_start == new_start
            && run.reload(self.recipe.clone()).is_ok()
        {
            return run.script().set_voice(Voice::Quiet);
        }
        self.run = fresh;
        self.hurry();
    }

    fn hurry(&mut self) {
        let (began, ticks) = (Instant::now(), if self.recipe.demo { HEAD_START } else { 0 });
        for _ in (0..ticks).take_while(|_| began.elapsed() < HEAD_START_TIME) {
            self.step();
        }
    }

    /// One that has ended starts again.
    pub fn step(&mut self) {
        let Ok((run, _)) = &mut self.run else { return };
        if run.outcome().is_some() {
            self.run = start(&self.recipe);
        } else if let Err(fault) = run.tick(&[]) {
            self.run = Err(fault);
        }
    }

    pub fn draw(&mut self) {
        let Ok((run, _)) = &mut self.run else { return };
        if let Err(fault) = run.draw(&self.keymap).map(|frame| self.picture.copy_from(&frame)) {
            self.run = Err(fault);
        }
    }

    pub fn picture(&self) -> &Canvas {
        &self.picture
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.run.as_ref().err()
    }
}
