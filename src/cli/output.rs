//! What a run with no window leaves behind: a line of JSON, and pictures.

use super::Failure;
use crate::config::Config;
use crate::replay::{self, CLIP_TICKS};
use crate::run::Run;
use crate::script::Fault;
use crate::value::Scalar;
use indicatif::ProgressBar;
use std::error::Error;
use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Pictures {
    /// Write the last frame as a picture
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Write the last ten seconds as an animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
}

impl Pictures {
    pub fn are_wanted(&self) -> bool {
        self.png.is_some() || self.gif.is_some()
    }

    pub fn write(&self, run: &mut Run, config: &Config) -> Result<(), Failure> {
        if let Some(path) = &self.gif {
            let bar = ProgressBar::no_length();
            let progress = |done, all| {
                bar.set_length(all);
                bar.set_position(done);
            };
            create(path, |file| replay::write_gif(run.excerpt(CLIP_TICKS), file, progress))?;
            bar.finish_and_clear();
        }
        if let Some(path) = &self.png {
            let keymap = Rc::new(config.keymap(&run.recipe().files.id, &run.script().manifest()));
            let canvas = run.draw(&keymap)?;
            create(path, |file| Ok(canvas.write_png(file)?))?;
        }
        Ok(())
    }
}

fn create(
    path: &Path,
    write: impl FnOnce(BufWriter<File>) -> Result<(), Box<dyn Error>>,
) -> Result<(), Failure> {
    let written =
        File::create(path).map_err(Into::into).and_then(|file| write(BufWriter::new(file)));
    written.map_err(|error| match error.downcast::<Fault>() {
        Ok(fault) => Failure::Script(*fault),
        Err(error) => Failure::Call(format!("{}: {error}", path.display())),
    })
}

pub fn summary(run: &Run) -> Result<serde_json::Value, Fault> {
    let (snapshot, recipe, outcome) = (run.script().snapshot()?, run.recipe(), run.outcome());
    Ok(serde_json::json!({
        "game": recipe.files.id,
        "mode": recipe.mode,
        "seed": recipe.seed,
        "ticks": run.ticks(),
        "finished": outcome.is_some(),
        "won": outcome.is_some_and(|outcome| outcome.won),
        "score": Scalar::from_number(run.script().score()).to_json(),
        "hash": format!("{:016x}", snapshot.hash()),
        "state": snapshot.state_json(),
    }))
}
