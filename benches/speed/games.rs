//! The shipped games, played by their bots and then from the recorded input.

use crate::figures::{ROUNDS, milliseconds, report};
use arcade::catalog::Catalog;
use arcade::config::Config;
use arcade::input::Keymap;
use arcade::run::{Recording, Run};
use arcade::script::Recipe;
use arcade::world::TICKS_PER_SECOND;
use std::rc::Rc;

const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
const TICKS: u64 = 3 * 60 * TICKS_PER_SECOND;

pub fn demos() -> Vec<Recipe> {
    let catalog = Catalog::open("games".as_ref());
    catalog.games().map(|files| Recipe { demo: true, ..Recipe::new(files.clone(), 1) }).collect()
}

pub fn start(recipe: Recipe) -> (Run, Rc<Keymap>) {
    let run = Run::start(recipe).unwrap();
    let keymap = Config::default().keymap(&run.recipe().files.id, &run.script().manifest());
    (run, Rc::new(keymap))
}

pub fn measure() {
    for demo in demos() {
        let rounds: [_; ROUNDS] = std::array::from_fn(|_| {
            let (frames, recording) = play(demo.clone());
            (frames, replay_speed(recording))
        });
        let (game, count) = (&demo.files.id, rounds[0].0.len());
        report(&format!("{game}: tick and draw, times real time"), &rounds, |(frames, _)| {
            TICK_MS * count as f64 / frames.iter().sum::<f64>()
        });
        report(&format!("{game}: the slowest of {count} frames, ms"), &rounds, |(frames, _)| {
            frames.iter().copied().fold(0.0, f64::max)
        });
        report(&format!("{game}: recorded input, times real time"), &rounds, |(_, speed)| *speed);
    }
}

/// Gives each frame's milliseconds, with the bot's thinking.
fn play(demo: Recipe) -> (Vec<f64>, Recording) {
    let ((mut run, keymap), mut frames) = (start(demo), Vec::new());
    while run.ticks() < TICKS && run.outcome().is_none() {
        frames.push(milliseconds(|| {
            run.tick(&[]).unwrap();
            run.draw(&keymap).unwrap();
        }));
    }
    (frames, run.recording())
}

fn replay_speed(recording: Recording) -> f64 {
    let last = recording.last_tick;
    let mut run = Run::replay(recording).unwrap();
    let time = milliseconds(|| run.go_to(last).unwrap());
    assert_eq!(run.first_mismatch(), None);
    TICK_MS * last as f64 / time
}
