//! `arcade run`.

use super::output::{Pictures, summary};
use super::setting::Setting;
use super::{Failure, Places};
use crate::run::Run;
use crate::script::{self, Recipe, Survey};
use crate::store::Store;
use crate::{replay, terminal};

/// An hour of play.
const DEFAULT_TICKS: u64 = 216_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    setting: Setting,
    /// Stop after this many ticks, at 60 to a second, if the run hasn't ended
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TICKS)]
    ticks: u64,
    #[command(flatten)]
    pictures: Pictures,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let catalog = places.catalog()?;
    let mut recipe = arguments.setting.recipe(&catalog)?;
    let game = recipe.files.id.clone();
    let config = places.named_config()?;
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

    recipe.options = config.options_under(&game, &recipe.options);
    recipe.saves = store.saves(&game);
    let mut run = Run::start(recipe)?;
    let inputs = arguments.setting.inputs(&run.script().manifest())?;
    let mut played = Ok(());
    store.keep_saves_of(&run);
    while played.is_ok() && run.ticks() < arguments.ticks && run.outcome().is_none() {
        played = run.tick(inputs.at(run.ticks() + 1));
        store.keep_saves_of(&run);
    }
    // A run that failed is recorded too: it shows how to reach the error.
    if let Some(path) = &arguments.setting.record {
        replay::write_file(path, &run.whole_recording())?;
    }
    played?;
    if places.data.is_some() && run.outcome().is_some() {
        store.keep_finished(&run);
    }

    let summary = summary(&run)?;
    arguments.pictures.write(&mut run, &config)?;
    terminal::say(summary);
    Ok(())
}
