//! `arcade run`.

use super::setting::Setting;
use super::{Failure, Places};
use crate::config::Config;
use crate::run::Run;
use crate::script::{self, Fault, Recipe, Survey};
use crate::store::{Score, Store};
use crate::terminal;
use crate::value::Scalar;
use std::fs::File;
use std::io::BufWriter;
use std::path::PathBuf;
use std::rc::Rc;

/// An hour of play.
const DEFAULT_TICKS: u64 = 216_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    setting: Setting,
    /// Stop after this many ticks, at 60 to a second, if the run hasn't ended
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TICKS)]
    ticks: u64,
    /// Write the last frame as a picture
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let catalog = places.catalog()?;
    let mut recipe = arguments.setting.recipe(&catalog)?;
    let game = recipe.files.id.clone();
    let config =
        if places.config.is_some() { places.existing_config()? } else { Config::default() };
    let (mut store, notice) =
        places.data.as_deref().map(Store::open).transpose()?.unwrap_or_default();
    notice.into_iter().for_each(terminal::warn);
    let writer = store.writer().clone();
    script::when_stuck(move |_| writer.flush());
    if places.config.is_some() {
        let survey = Survey::of(&Recipe::new(recipe.files.clone(), 1), &[]);
        let games =
            catalog.games().map(|files| (&*files.id, (files.id == game).then_some(&survey)));
        config.problems(&Vec::from_iter(games)).into_iter().for_each(terminal::warn);
    }

    recipe.options = config.options(&game).into_iter().chain(recipe.options).collect();
    recipe.saves = store.saves(&game);
    let mut run = Run::start(recipe)?;
    let inputs = arguments.setting.inputs(&run.script().manifest())?;
    store.keep_saves_of(&run);
    while run.ticks() < arguments.ticks && run.outcome().is_none() {
        run.tick(inputs.at(run.ticks() + 1))?;
        store.keep_saves_of(&run);
    }
    if let Some((contest, score)) = Score::of(&run) {
        store.add_score(&contest, score);
    }

    let summary = summary(&run)?;
    if let Some(path) = &arguments.png {
        let keymap = Rc::new(config.keymap(&game, &run.script().manifest()));
        let canvas = run.draw(&keymap)?;
        let written = File::create(path)
            .map_err(Into::into)
            .and_then(|file| canvas.write_png(BufWriter::new(file)));
        written.map_err(|error| format!("{}: {error}", path.display()))?;
    }
    terminal::say(summary);
    Ok(())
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
