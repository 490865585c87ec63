//! `arcade run`.

use super::output::{Pictures, summary};
use super::setting::Setting;
use super::{Failure, Places};
use crate::clock::Clock;
use crate::play::{Orders, Origin, Play, Step};
use crate::run::Run;
use crate::script::{self, Recipe, Survey};
use crate::store::Store;
use crate::terminal;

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
    let mut catalog = places.catalog()?;
    let (mut recipe, guest) = arguments.setting.recipe(&mut catalog)?;
    let data = places.data.as_deref().filter(|_| guest.is_none());
    let game = recipe.files.id.clone();
    let config = places.named_config()?;
    let (mut store, notice) = data.map(Store::open).transpose()?.unwrap_or_default();
    if let Some(notice) = notice {
        terminal::warn(notice);
    }
    let writer = store.writer().clone();
    script::when_stuck(move |_| writer.flush());
    if places.config.is_some() {
        let survey = Survey::of(&Recipe::new(recipe.files.clone(), 1), &[]);
        let games =
            catalog.games().map(|files| (&*files.id, (files.id == game).then_some(&survey)));
        for problem in config.problems(&Vec::from_iter(games)) {
            terminal::warn(problem);
        }
    }

    recipe.options = config.options_under(&game, &recipe.options);
    recipe.saves = store.saves(&game);
    let origin = match data {
        _ if recipe.demo => Origin::Demo,
        Some(_) => Origin::Script,
        None => Origin::Trial,
    };
    let run = Run::start(recipe)?;
    let inputs = arguments.setting.inputs(&run.script().manifest())?;
    let orders =
        Orders { inputs, last_tick: Some(arguments.ticks), record: arguments.setting.record };
    let mut play = Play::of(run, origin, Clock::SYSTEM).with_orders(orders);
    while let Step::Played = play.step(&[], &mut store) {}
    play.write_record()?;
    play.share_viewpoint();
    if let Some(fault) = play.fault {
        return Err(fault.into());
    }
    if let Some(run) = &mut play.run {
        let summary = summary(run)?;
        arguments.pictures.write(run, &config)?;
        terminal::say(summary);
    }
    Ok(())
}
