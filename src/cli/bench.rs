//! `arcade bench`.

use super::setting::Setting;
use super::{Failure, Places};
use crate::input::{Event, InputFile, Keymap};
use crate::platform::{Vsync, Window};
use crate::run::Run;
use crate::script::Fault;
use crate::{replay, terminal};
use std::rc::Rc;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    setting: Setting,
    /// Time this many frames, if the run lasts that long
    #[arg(long, value_name = "N", default_value_t = 300)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    frames: u64,
}

/// How long each frame took: all of it, and its tick and draw.
#[derive(Default)]
struct Times {
    whole: Vec<Duration>,
    script: Vec<Duration>,
}

pub fn run(places: &Places, Arguments { setting, frames }: Arguments) -> Result<(), Failure> {
    let (mut recipe, _guest) = setting.recipe(&mut places.catalog()?)?;
    let game = recipe.files.id.clone();
    let config = places.named_config()?;
    recipe.options = config.options_under(&game, &recipe.options);
    let mut run = Run::start(recipe)?;
    let inputs = setting.inputs(&run.script().manifest())?;
    let keymap = Rc::new(config.keymap(&game, &run.script().manifest()));
    let mut window = Window::open(config.number("scale"), config.is_on("fullscreen"), Vsync::Off)?;
    window.set_title(&format!("{} - Benchmark - Arcade", run.script().manifest().title));

    let timed = time(&mut run, &inputs, &keymap, &mut window, frames);
    if let Some(path) = &setting.record {
        replay::write_file(path, &run.whole_recording())?;
    }
    let Times { mut whole, mut script } = timed?;
    if (whole.len() as u64) < frames {
        terminal::warn(format!("The run ended after {} of {frames} frames.", whole.len()));
    }
    terminal::say(serde_json::json!({
        "frame_ms": percentile_ms(&mut whole, 50),
        "p99_ms": percentile_ms(&mut whole, 99),
        "script_ms": percentile_ms(&mut script, 50),
    }));
    Ok(())
}

/// Plays at least one frame, and stops early if the run ends or the window is closed.
fn time(
    run: &mut Run,
    inputs: &InputFile,
    keymap: &Rc<Keymap>,
    window: &mut Window,
    frames: u64,
) -> Result<Times, Fault> {
    let mut times = Times::default();
    for tick in 1..=frames {
        let began = Instant::now();
        let is_closed = window.events().iter().any(|event| matches!(event, Event::Quit));
        run.tick(inputs.at(tick))?;
        let has_ended = run.outcome().is_some();
        let canvas = run.draw(keymap)?;
        times.script.push(began.elapsed());
        window.present(&canvas);
        times.whole.push(began.elapsed());
        if is_closed || has_ended {
            break;
        }
    }
    Ok(times)
}

/// The least of `times` that this share of them doesn't exceed, to the microsecond.
fn percentile_ms(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times[(times.len() * percent).div_ceil(100) - 1].as_micros() as f64 / 1000.0
}
