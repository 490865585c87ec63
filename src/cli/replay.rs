//! `arcade replay`.

use super::output::{Pictures, summary};
use super::{Failure, Places, play};
use crate::config::Config;
use crate::run::Run;
use crate::shell::Opening;
use crate::world::TICKS_PER_SECOND;
use crate::{replay, terminal};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    /// Recompute it with no window, compare it each second with what was recorded, and print the result
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    pictures: Pictures,
}

pub fn run(
    places: &Places,
    Arguments { file, verify, pictures }: Arguments,
) -> Result<(), Failure> {
    let failed = |why: String| {
        terminal::warn(format!("{}: {why}", file.display()));
        Failure::Reported
    };
    let recording = replay::unpack(&replay::read_file(&file)?).map_err(failed)?;
    if !verify && !pictures.are_wanted() {
        return play::open(places, Opening::Replay(recording));
    }
    let mut run = Run::replay(recording)?;
    while run.ticks() < *run.span().end() {
        run.go_to(run.ticks() + 1)?;
        if let Some(tick) = run.first_mismatch().filter(|_| verify) {
            let second = tick.div_ceil(TICKS_PER_SECOND);
            return Err(failed(format!(
                "the run first differs from its recording at tick {tick}, in second {second}"
            )));
        }
    }
    let summary = summary(&run)?;
    pictures.write(&mut run, &Config::default())?;
    terminal::say(summary);
    Ok(())
}
