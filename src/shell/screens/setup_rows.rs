//! The things that a player can set before or during a run, and what each key does to them.

use crate::catalog::AddOn;
use crate::config::{Config, Edit, Setting};
use crate::script::{GameOption, Manifest};
use crate::shell::cabinet::{Cabinet, Choice};
use crate::shell::controls::Key;
use crate::shell::ui::stepped;
use crate::value::Scalar;

const LARGEST_SEED: u64 = i64::MAX as u64;

pub enum Row {
    /// Starts the run, or goes back to it.
    Go,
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
        let mut rows = vec![Row::Go];
        rows.extend((!is_mid_run).then_some(Row::Mode));
        rows.extend(cabinet.files.ids(AddOn::Mod).into_iter().map(Row::Mod));
        let manifest = cabinet.manifest.iter().flatten();
        rows.extend(manifest.flat_map(|manifest| manifest.options.clone()).map(Row::Option));
        rows.extend((!is_mid_run).then_some(Row::Seed));
        rows.push(Row::Keys);
        rows.extend(config.settings().into_iter().map(Row::Setting));
        rows
    }

    pub fn group(&self) -> &'static str {
        match self {
            Row::Go => "",
            Row::Mode => "Mode",
            Row::Mod(_) => "Mods",
            Row::Option(_) => "Options",
            Row::Seed => "Seed",
            Row::Keys | Row::Setting(_) => "Arcade",
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Row::Mod(id) => id,
            Row::Option(option) | Row::Setting(Setting { option, .. }) => &option.name,
            Row::Keys => "keys",
            Row::Go | Row::Mode | Row::Seed => "",
        }
    }

    pub fn value(&self, choice: &Choice) -> String {
        let switch = |on: bool| String::from(if on { "on" } else { "off" });
        match self {
            Row::Go => String::new(),
            Row::Mode => choice.mode.clone(),
            Row::Mod(id) => switch(choice.mods.contains(id)),
            Row::Option(option) | Row::Setting(Setting { option, .. }) => match option.value {
                Scalar::Bool(on) => switch(on),
                _ => option.value.to_string(),
            },
            Row::Keys => "change...".into(),
            Row::Seed => choice.seed.map_or("random".into(), |seed| seed.to_string()),
        }
    }

    pub fn is_changed(&self, choice: &Choice) -> bool {
        match self {
            Row::Go | Row::Mode => true,
            Row::Mod(id) => choice.mods.contains(id),
            Row::Option(option) | Row::Setting(Setting { option, .. }) => {
                option.value != option.default
            }
            Row::Keys => false,
            Row::Seed => choice.seed.is_some(),
        }
    }

    pub fn is_fixed(&self) -> bool {
        matches!(self, Row::Option(option) if option.fixed)
    }

    /// What it is for, or else why it is broken.
    pub fn about(&self, cabinet: &Cabinet) -> Result<String, String> {
        let of_add_on = |kind, id: &str, words: &dyn Fn(&Manifest) -> String| {
            let loaded = cabinet.survey.as_ref().and_then(|survey| survey.add_on(kind, id));
            loaded.map_or(Ok(String::new()), |loaded| {
                loaded.as_ref().map(words).map_err(ToString::to_string)
            })
        };
        if let (Row::Go, Some(fault)) = (self, cabinet.fault()) {
            return Err(fault.to_string());
        }
        match self {
            Row::Go | Row::Mode => of_add_on(AddOn::Mode, &cabinet.choice.mode, &|manifest| {
                if manifest.mode_about.is_empty() { &manifest.about } else { &manifest.mode_about }
                    .clone()
            }),
            Row::Mod(id) => {
                of_add_on(AddOn::Mod, id, &|m| m.mods.get(id).cloned().unwrap_or_default().about)
            }
            Row::Option(option) if option.fixed => {
                Ok(format!("{} This mode fixes it.", option.about))
            }
            Row::Option(option) if option.ranked => {
                Ok(format!("{} Each value has its own scores.", option.about))
            }
            Row::Option(option) | Row::Setting(Setting { option, .. }) => Ok(option.about.clone()),
            Row::Keys => Ok("The keys and pad buttons of this game, and of the menu.".into()),
            Row::Seed => Ok(
                "The same seed deals the same game. Type a number, or erase it for a random one."
                    .into(),
            ),
        }
    }

    /// Gives the change to the config, for a row that is kept there.
    pub fn press(&self, key: Key, cabinet: &mut Cabinet) -> Option<Edit> {
        let (choice, step) =
            (&mut cabinet.choice, key.horizontal().or((key == Key::Confirm).then_some(1)));
        match (self, key, step) {
            (Row::Mode, _, Some(step)) => {
                let modes = cabinet.files.ids(AddOn::Mode);
                let now = modes.iter().position(|id| *id == choice.mode).unwrap_or(0);
                choice.mode = modes[stepped(now, step, modes.len())].clone();
            }
            (Row::Mod(id), _, Some(_)) => choice.mods = &choice.mods ^ &[id.clone()].into(),
            (Row::Option(option), _, Some(step)) if !option.fixed => {
                choice.options.insert(option.name.to_lowercase(), option.stepped(step));
                return Some(Edit::value(
                    &["options", &cabinet.files.id, &option.name],
                    &option.stepped(step),
                ));
            }
            (Row::Setting(Setting { section, option }), _, Some(step)) => {
                return Some(Edit::value(&[section, &option.name], &option.stepped(step)));
            }
            (Row::Seed, _, Some(step)) => {
                let next = choice.seed.unwrap_or(0).saturating_add_signed(step as i64);
                choice.seed = Some(next.min(LARGEST_SEED)).filter(|seed| *seed > 0);
            }
            (Row::Seed, Key::Digit(digit), _) => {
                let typed =
                    choice.seed.unwrap_or(0).saturating_mul(10).saturating_add(digit.into());
                choice.seed = Some(typed).filter(|seed| *seed <= LARGEST_SEED).or(choice.seed);
            }
            (Row::Seed, Key::Erase, _) => {
                choice.seed = choice.seed.map(|seed| seed / 10).filter(|seed| *seed > 0)
            }
            _ => {}
        }
        None
    }
}
