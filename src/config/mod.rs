//! `config.toml`: the window, the keys and the games' options.

mod edit;
mod file;
mod online;
mod parse;
mod repeats;
mod review;
mod settings;
mod statement;
mod syntax;

pub use edit::Edit;
pub use file::ConfigFile;
pub(crate) use settings::FOR_ALL_GAMES;
pub use settings::Setting;

use crate::input::{Binding, Device, Keymap};
use crate::script::{Listed, Manifest, personal_key};
use crate::value::Scalar;
use std::collections::BTreeMap;
use std::fmt;

/// One of the arcade's own groups of keys: its name, and each action with its default bindings.
pub struct Group(pub &'static str, &'static [(&'static str, &'static [&'static str])]);

pub const MENU: Group = Group(
    "menu",
    &[
        ("up", &["Up", "W", "pad:dpup", "pad:lefty-"]),
        ("down", &["Down", "S", "pad:dpdown", "pad:lefty+"]),
        ("left", &["Left", "A", "pad:dpleft", "pad:leftx-"]),
        ("right", &["Right", "D", "pad:dpright", "pad:leftx+"]),
        ("confirm", &["Enter", "Space", "Keypad Enter", "pad:a"]),
        ("back", &["Escape", "pad:b"]),
    ],
);

pub const SYSTEM: Group = Group(
    "system",
    &[
        ("pause", &["Escape", "P", "pad:start"]),
        ("restart", &["F5", "pad:back"]),
        ("rewind", &["Backspace", "pad:lefttrigger"]),
        ("fullscreen", &["F11"]),
        ("screenshot", &["F12"]),
        ("clip", &["F10"]),
        ("mute", &["F9"]),
        ("inspect", &["F3"]),
        ("step", &["F4"]),
    ],
);

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub file: String,
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

/// One `name = value` under a game or a group. Names are in lower case.
struct Entry<T> {
    owner: String,
    /// The player, under `[keys.game.player2]` or `[options.game.player2]`.
    seat: Option<usize>,
    name: String,
    value: T,
    line: usize,
    owner_line: usize,
}

#[derive(Default)]
pub struct Config {
    /// The file's name, for messages.
    shown: String,
    /// Those of the arcade's own settings that the file has.
    chosen: BTreeMap<String, Scalar>,
    keys: Vec<Entry<Vec<Binding>>>,
    options: Vec<Entry<Scalar>>,
    /// The mistakes that can be seen without loading a game.
    online: online::Online,
    mistakes: Vec<Problem>,
}

impl Config {
    pub fn settings(&self) -> Vec<Setting> {
        let mut settings = settings::defaults();
        for Setting { option, .. } in &mut settings {
            option.value = self.chosen.get(&*option.name).unwrap_or(&option.default).clone();
        }
        settings
    }

    fn setting(&self, name: &str) -> Option<Scalar> {
        self.chosen.get(name).cloned().or_else(|| settings::default_of(name))
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.setting(name) == Some(Scalar::Bool(true))
    }

    pub fn number(&self, name: &str) -> u32 {
        self.setting(name).and_then(|value| value.number()).unwrap_or(0.0) as u32
    }

    pub fn keymap(&self, game: &str, manifest: &Manifest) -> Keymap {
        manifest.keymap(|player, action| {
            let listed = |seat| self.key_entry(game, seat, action).map(|entry| entry.value.clone());
            Listed { general: listed(None), seat: listed(Some(player)) }
        })
    }

    /// The same where each player has taken one of these devices.
    pub(crate) fn dealt_keymap(
        &self,
        game: &str,
        manifest: &Manifest,
        devices: &[Device],
    ) -> Keymap {
        let keymap = self.keymap(game, manifest);
        if devices.len() != manifest.players {
            return keymap;
        }
        keymap.dealt(&self.keymap(game, &Manifest { players: 1, ..manifest.clone() }), devices)
    }

    pub fn group_keymap(&self, Group(name, actions): &Group) -> Keymap {
        let mut keymap = Keymap::default();
        for (action, defaults) in *actions {
            let defaults = || defaults.iter().filter_map(|name| name.parse().ok()).collect();
            let listed = self.key_entry(name, None, action).map(|entry| entry.value.clone());
            keymap.bind(1, action, listed.unwrap_or_else(defaults));
        }
        keymap
    }

    /// Whether it has any key or option for this game.
    pub(crate) fn names_game(&self, game: &str) -> bool {
        self.keys.iter().any(|entry| entry.owner == game)
            || self.options.iter().any(|entry| entry.owner == game)
    }

    /// By name, or as `player2.name` for one player's own.
    pub fn options(&self, game: &str) -> BTreeMap<String, Scalar> {
        let entries = self.options.iter().filter(|entry| entry.owner == game);
        let key = |entry: &Entry<Scalar>| match entry.seat {
            Some(player) => personal_key(player, &entry.name),
            None => entry.name.clone(),
        };
        let for_all_games = FOR_ALL_GAMES.into_iter().filter(|name| self.is_on(name));
        let for_all_games = for_all_games.map(|name| (name.to_owned(), Scalar::Bool(true)));
        for_all_games.chain(entries.map(|entry| (key(entry), entry.value.clone()))).collect()
    }

    /// Those that were chosen for one run, and the rest from the file.
    pub fn options_under(
        &self,
        game: &str,
        chosen: &BTreeMap<String, Scalar>,
    ) -> BTreeMap<String, Scalar> {
        self.options(game).into_iter().chain(chosen.clone()).collect()
    }

    fn key_entry(
        &self,
        owner: &str,
        seat: Option<usize>,
        action: &str,
    ) -> Option<&Entry<Vec<Binding>>> {
        let is_it = |e: &&Entry<_>| {
            e.owner == owner && e.seat == seat && e.name.eq_ignore_ascii_case(action)
        };
        self.keys.iter().find(is_it)
    }

    fn problem(&self, line: usize, message: impl Into<String>) -> Problem {
        Problem { file: self.shown.clone(), line, message: message.into() }
    }
}
