//! The things that a player can set before or during a run.

use crate::catalog::AddOn;
use crate::config::{Config, Setting};
use crate::play::Choice;
use crate::script::GameOption;
use crate::shell::arcade::Cabinet;
use crate::value::Scalar;

pub enum Row {
    Mode,
    Mod(String),
    Option(GameOption),
    Seed,
    /// Opens the screen for remapping.
    Keys,
    Setting(Setting),
}

impl Row {
    /// In mid-run the mode and the seed are settled.
    pub fn all(cabinet: &Cabinet, config: &Config, is_mid_run: bool) -> Vec<Row> {
        let mut rows = if is_mid_run { Vec::new() } else { vec![Row::Mode] };
        rows.extend(cabinet.files().ids(AddOn::Mod).into_iter().map(Row::Mod));
        if let Some(manifest) = cabinet.manifest() {
            rows.extend(manifest.options.iter().cloned().map(Row::Option));
        }
        if !is_mid_run {
            rows.push(Row::Seed);
        }
        rows.push(Row::Keys);
        rows.extend(config.settings().into_iter().map(Row::Setting));
        rows
    }

    pub fn group(&self) -> &'static str {
        match self {
            Row::Mode => "Mode",
            Row::Mod(_) => "Mods",
            Row::Option(_) => "Options",
            Row::Seed => "Seed",
            Row::Keys | Row::Setting(_) => "Arcade",
        }
    }

    /// Nothing, for a row that is a group by itself.
    pub fn name(&self) -> Option<&str> {
        match self {
            Row::Mod(id) => Some(id),
            Row::Option(option) | Row::Setting(Setting { option, .. }) => Some(&option.name),
            Row::Keys => Some("keys"),
            Row::Mode | Row::Seed => None,
        }
    }

    /// Its value in words, and whether that is other than the usual one.
    pub fn value(&self, choice: &Choice) -> (String, bool) {
        let switch = |on: bool| String::from(if on { "on" } else { "off" });
        match self {
            Row::Mode => (choice.mode.clone(), true),
            Row::Mod(id) => (switch(choice.mods.contains(id)), choice.mods.contains(id)),
            Row::Option(option) | Row::Setting(Setting { option, .. }) => {
                let words = if let Scalar::Bool(on) = option.value {
                    switch(on)
                } else {
                    option.value.to_string()
                };
                (words, option.value != option.default && !option.fixed)
            }
            Row::Keys => ("change...".into(), false),
            Row::Seed => (String::new(), choice.seed.is_some()),
        }
    }

    pub fn is_fixed(&self) -> bool {
        matches!(self, Row::Option(option) if option.fixed)
    }

    /// The mode or mod that must be loaded to tell what the row is about.
    pub fn add_on<'a>(&'a self, choice: &'a Choice) -> Option<(AddOn, &'a str)> {
        match self {
            Row::Mode => Some((AddOn::Mode, &choice.mode)),
            Row::Mod(id) => Some((AddOn::Mod, id)),
            _ => None,
        }
    }

    /// What it is for, or else why it is broken.
    pub fn about(&self, cabinet: &Cabinet, choice: &Choice) -> Result<String, String> {
        let loaded = self.add_on(choice).and_then(|(kind, id)| cabinet.add_on(kind, id));
        let manifest = loaded.map(Result::as_ref).transpose().map_err(ToString::to_string)?;
        Ok(match self {
            Row::Mode => manifest.map_or("", |manifest| manifest.about_mode_or_game()).into(),
            Row::Mod(id) => manifest
                .and_then(|manifest| manifest.mods.get(id))
                .map_or("", |info| &info.about)
                .into(),
            Row::Option(option) if option.fixed => format!("{} This mode fixes it.", option.about),
            Row::Option(option) if option.ranked => {
                format!("{} Each value has its own scores.", option.about)
            }
            Row::Option(option) | Row::Setting(Setting { option, .. }) => option.about.clone(),
            Row::Keys => "The keys and pad buttons of this game, and of the menu.".into(),
            Row::Seed => {
                "The same seed deals the same game. Type a number, or erase it for a random one."
                    .into()
            }
        })
    }
}
