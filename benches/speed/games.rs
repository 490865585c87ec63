//! The shipped games, played by their bots and then from the recorded input.

use crate::figures::{Goal, ROUNDS, TICK_MS, judge, milliseconds, percentile};
use arcade::catalog::Catalog;
use arcade::config::Config;
use arcade::input::Keymap;
use arcade::run::{Recording, Run};
use arcade::script::Recipe;
use arcade::world::TICKS_PER_SECOND;
use std::rc::Rc;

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
        let (game, (frames, recording)) = (&demo.files.id, play(demo.clone()));
        let speed = TICK_MS * frames.len() as f64 / frames.iter().sum::<f64>();
        let label = format!("{game}: bot, tick and draw, times real time");
        judge(&label, Goal::AtLeast(16.0), &[speed], |speed| *speed);
        let label = format!("{game}: the slowest of {} frames / a tick", frames.len());
        judge(&label, Goal::AtMost(0.5), &[percentile(frames, 100)], |ms| ms / TICK_MS);

        let speeds: [_; 3 * ROUNDS] = std::array::from_fn(|_| replay_speed(recording.clone()));
        let label = format!("{game}: recorded input, times real time");
        judge(&label, Goal::AtLeast(1000.0), &speeds, |speed| *speed);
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
