//! Work on a replay that takes too long for a frame. The page gives it to a Worker of its own.

use crate::replay;
use crate::run::{Recording, Run};
use crate::script::{Fault, Script};
use crate::terminal::at;
use serde_json::{Value, json};
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::time::Instant;

fn read(path: &Path) -> Result<Recording, String> {
    replay::unpack(&replay::read_file(path)?)
}

pub fn make_clip(replay: &Path, clip: &Path) -> Result<(), String> {
    let file = BufWriter::new(File::create(clip).map_err(at(clip))?);
    replay::write_gif(read(replay)?, file, |_, _| {}).map_err(|error| error.to_string())
}

/// Plays it to its end, as `arcade replay --verify` does.
pub fn verify(replay: &Path) -> Result<Value, String> {
    play_through(read(replay)?).map_err(|fault| fault.to_string())
}

fn play_through(recording: Recording) -> Result<Value, Fault> {
    let mut run = Run::replay(recording)?;
    while run.ticks() < *run.span().end() && run.first_mismatch().is_none() {
        run.go_to(run.ticks() + 1)?;
    }
    Ok(json!({
        "ticks": run.ticks(),
        "hash": format!("{:016x}", run.script().snapshot()?.hash()),
        "firstMismatch": run.first_mismatch(),
    }))
}

/// For the benchmark: the milliseconds that each stretch of `depth` ticks takes to go back over and
/// play again, with a snapshot of each tick, as a match does when it has guessed wrongly.
pub fn time_rollbacks(replay: &Path, depth: usize) -> Result<Value, String> {
    rollback_times(&read(replay)?, depth).map(Value::from).map_err(|fault| fault.to_string())
}

fn rollback_times(recording: &Recording, depth: usize) -> Result<Vec<f64>, Fault> {
    let script = Script::begin_quietly(recording.segment_at(0).recipe.clone())?;
    let inputs = Vec::from_iter((1..=recording.last_tick).map(|tick| recording.inputs_at(tick)));
    let (mut snapshot, mut times) = (script.snapshot()?, Vec::new());
    for stretch in inputs.chunks_exact(depth) {
        let began = Instant::now();
        script.restore(&snapshot)?;
        for inputs in stretch {
            script.tick(inputs)?;
            snapshot = script.snapshot()?;
        }
        times.push(began.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(times)
}
