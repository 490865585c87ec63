//! What a game, its mode and its mods declare while loading.

use super::fault::Location;
use super::medals::Medals;
use super::seats::split_personal_key;
use crate::catalog::AddOn;
use crate::input::{Binding, Keymap};
use crate::spelling;
use crate::value::Scalar;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Debug, Default)]
pub struct Manifest {
    pub title: String,
    pub about: String,
    pub players: usize,
    pub mode_about: String,
    pub mods: BTreeMap<String, ModInfo>,
    pub actions: Vec<Action>,
    pub options: Vec<GameOption>,
    /// Each event that has a handler, and where that was registered.
    pub handlers: Vec<(Rc<str>, Option<Location>)>,
}

#[derive(Clone, Debug, Default)]
pub struct ModInfo {
    pub about: String,
    pub cosmetic: bool,
}

/// What they declare about how runs are ranked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ranking {
    pub by: RankedBy,
    pub medals: Option<Medals>,
    /// Each day has a table of its own.
    pub is_daily: bool,
    /// The names of rules, at any depth, that change only the look.
    pub cosmetic_rules: Vec<Rc<str>>,
    /// The `id` that a mode or mod gives itself, by the id that its file's name gives it.
    pub own_ids: BTreeMap<(AddOn, String), String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum RankedBy {
    /// By time where `run.finish` is given one, and otherwise by score.
    #[default]
    Outcome,
    Score,
    Time,
    Nothing,
}

impl Ranking {
    /// The name of a mode or mod, whatever its file is called.
    pub fn id_of<'a>(&'a self, kind: AddOn, file_id: &'a str) -> &'a str {
        self.own_ids.get(&(kind, file_id.into())).map_or(file_id, String::as_str)
    }
}

#[derive(Clone, Debug)]
pub struct Action {
    pub name: Rc<str>,
    pub bindings: Vec<Binding>,
    /// By player, where several share a keyboard.
    pub seats: BTreeMap<usize, Vec<Binding>>,
    pub location: Option<Location>,
}

/// The bindings that a config lists for one action of one player.
#[derive(Default)]
pub struct Listed {
    pub general: Option<Vec<Binding>>,
    pub seat: Option<Vec<Binding>>,
}

impl Action {
    /// Where several share a keyboard, each has their seat's keys and the action's pad buttons.
    fn bindings_for(&self, player: usize, players: usize, listed: Listed) -> Vec<Binding> {
        let general = listed.general.unwrap_or_else(|| self.bindings.clone());
        let seat = listed.seat.or_else(|| self.seats.get(&player).cloned());
        if players == 1 || (seat.is_none() && player == 1) {
            return general;
        }
        let mut own = seat.unwrap_or_default();
        if !own.iter().any(|binding| binding.is_pad()) {
            own.extend(general.into_iter().filter(|binding| binding.is_pad()));
        }
        own
    }
}

impl Manifest {
    /// `listed` says what the config has for a player and an action.
    pub fn keymap(&self, listed: impl Fn(usize, &str) -> Listed) -> Keymap {
        let mut keymap = Keymap::default();
        for player in 1..=self.players {
            for action in &self.actions {
                let bindings =
                    action.bindings_for(player, self.players, listed(player, &action.name));
                keymap.bind(player, &action.name, bindings);
            }
        }
        keymap
    }

    /// Why one of these values for options won't do, if one won't.
    pub fn refusal(&self, chosen: &BTreeMap<String, Scalar>) -> Option<String> {
        chosen.iter().find_map(|(key, value)| {
            let (_, name) = split_personal_key(key);
            self.option(name).and_then(|option| option.accept(value)).err()
        })
    }

    pub(crate) fn about_mode_or_game(&self) -> &str {
        if self.mode_about.is_empty() { &self.about } else { &self.mode_about }
    }

    pub(crate) fn is_cosmetic(&self, mod_id: &str) -> bool {
        self.mods.get(mod_id).is_some_and(|info| info.cosmetic)
    }

    pub(crate) fn option_values(&self) -> Vec<&Scalar> {
        self.options.iter().map(|option| &option.value).collect()
    }

    pub fn action_names(&self) -> Vec<&str> {
        self.actions.iter().map(|action| &*action.name).collect()
    }

    pub fn option(&self, name: &str) -> Result<&GameOption, String> {
        let names = self.options.iter().map(|option| &option.name);
        let option = self.options.iter().find(|option| option.name.eq_ignore_ascii_case(name));
        option.ok_or_else(|| spelling::unknown("option", name, names))
    }
}

#[derive(Clone, Debug)]
pub struct GameOption {
    pub name: Rc<str>,
    pub about: String,
    pub default: Scalar,
    pub min: Option<f64>,
    pub max: Option<f64>,
    /// How far one press in the menu moves a number.
    pub step: f64,
    pub choices: Vec<Scalar>,
    pub ranked: bool,
    /// What it is in this run.
    pub value: Scalar,
    /// Whether the mode decides it.
    pub fixed: bool,
}

impl GameOption {
    /// The value that `offered` stands for, or why it won't do. Text may spell any kind of value.
    pub fn accept(&self, offered: &Scalar) -> Result<Scalar, String> {
        let spelt = offered.to_string();
        let refuse =
            |wanted: &str| format!("{} must be {wanted}, not {}", self.name, offered.quoted());
        if !self.choices.is_empty() {
            let exact = self.choices.iter().find(|choice| *choice == offered);
            let lower = spelt.to_lowercase();
            let loose = || self.choices.iter().find(|c| c.to_string().to_lowercase() == lower);
            let names = self.choices.iter().map(Scalar::to_string);
            let unknown = || spelling::unknown(&format!("{} called", self.name), &spelt, names);
            return exact.or_else(loose).cloned().ok_or_else(unknown);
        }
        match self.default {
            Scalar::Text(_) => Ok(spelt.as_str().into()),
            Scalar::Bool(_) => {
                spelt.to_lowercase().parse().map(Scalar::Bool).map_err(|_| refuse("true or false"))
            }
            Scalar::Int(_) | Scalar::Float(_) => {
                let range = self.min.unwrap_or(f64::MIN)..=self.max.unwrap_or(f64::MAX);
                let number = spelt.trim().parse().ok().filter(|number| range.contains(number));
                let number = number.filter(|number| !self.is_whole() || number.fract() == 0.0);
                number.map(Scalar::from_number).ok_or_else(|| refuse(&self.range_in_words()))
            }
        }
    }

    fn is_whole(&self) -> bool {
        self.step.fract() == 0.0 && self.default.number().is_some_and(|n| n.fract() == 0.0)
    }

    pub(crate) fn range_in_words(&self) -> String {
        let kind = if self.is_whole() { "a whole number" } else { "a number" };
        match (self.min, self.max) {
            (Some(min), Some(max)) => format!("{kind} from {min} to {max}"),
            (Some(min), None) => format!("{kind} of {min} or more"),
            (None, Some(max)) => format!("{kind} of {max} or less"),
            (None, None) => kind.into(),
        }
    }

    /// The next value up (1) or down (-1).
    pub fn stepped(&self, direction: isize) -> Scalar {
        if let Some(index) = self.choices.iter().position(|choice| *choice == self.value) {
            let next = (index as isize + direction).rem_euclid(self.choices.len() as isize);
            return self.choices[next as usize].clone();
        }
        match (&self.value, self.value.number()) {
            (Scalar::Bool(on), _) => Scalar::Bool(!on),
            (_, Some(number)) => {
                let next = number + self.step * direction as f64;
                let next = next.max(self.min.unwrap_or(next)).min(self.max.unwrap_or(f64::MAX));
                self.accept(&Scalar::Float(next)).unwrap_or_else(|_| self.value.clone())
            }
            (text, None) => text.clone(),
        }
    }
}
