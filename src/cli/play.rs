//! `arcade` and `arcade play`.

use super::output::summary;
use super::setting::Setting;
use super::{Failure, Places};
use crate::catalog::Catalog;
use crate::config::ConfigFile;
use crate::desktop::{self, stuck};
use crate::input::InputFile;
use crate::script::{Recipe, Script, Voice};
use crate::shell::{Arcade, Launch, Opening};
use crate::store::Store;
use crate::terminal;
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    setting: Setting,
    /// Exit after this many ticks, or when the run ends, and print the result as JSON
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
}

pub fn open(places: &Places, opening: Opening) -> Result<(), Failure> {
    desktop::open(arcade(places, places.catalog()?, true)?, opening)?;
    Ok(())
}

pub fn run(places: &Places, Arguments { setting, ticks }: Arguments) -> Result<(), Failure> {
    let mut catalog = places.catalog()?;
    let (recipe, guest) = setting.recipe(&mut catalog)?;
    let mut arcade = arcade(places, catalog, ticks.is_none())?;
    if let Some(guest) = guest {
        arcade.admit(guest);
    }
    let options = arcade.config().options_under(&recipe.files.id, &recipe.options);
    let loaded = Script::load(Rc::new(Recipe { options, ..recipe.clone() }), Voice::Quiet);
    let inputs = match loaded.and_then(|script| script.start(Voice::Quiet)) {
        Ok(script) => setting.inputs(&script.manifest())?,
        Err(fault) if fault.is_wrong_call || setting.has_input_file() => return Err(fault.into()),
        // The window shows the error, and starts the game once it is mended.
        Err(_) => InputFile::default(),
    };
    let launch = Launch {
        recipe,
        keeps_seed: setting.seed.is_some(),
        inputs,
        ticks,
        record: setting.record,
    };
    let arcade = desktop::open(arcade, Opening::Run(launch))?;
    if ticks.is_some() {
        if arcade.play.as_ref().is_some_and(|play| play.fault.is_some()) {
            return Err(Failure::Reported);
        }
        if let Some(run) = arcade.run() {
            terminal::say(summary(run)?);
        }
    }
    Ok(())
}

pub fn arcade(places: &Places, catalog: Catalog, may_restart: bool) -> Result<Arcade, String> {
    let config = match &places.config {
        Some(path) => ConfigFile::open(path)?,
        None => ConfigFile::open_or_create(&places.config_file()?)?,
    };
    let data = places.data_folder()?;
    let (store, notice) = Store::open(&data).unwrap_or_else(Store::unsaved);
    stuck::prepare(store.writer().clone(), may_restart.then(|| places.as_arguments()));
    let mut arcade = Arcade::new(catalog, config, store, data, stuck::inherited());
    arcade.warn(notice);
    Ok(arcade)
}
