//! The arcade's own settings. They are options like a game's, and are checked and stepped the same way.

use super::{Config, Edit};
use crate::script::GameOption;
use crate::value::Scalar;

/// These are also options of every game that declares them. A game's own line in the config wins.
pub const FOR_ALL_GAMES: [&str; 2] = ["colour_blind", "reduced_motion"];

#[derive(Clone)]
pub struct Setting {
    /// Its heading in the config.
    pub section: &'static str,
    pub option: GameOption,
}

/// How the settings screen shows one.
pub(crate) struct Caption {
    pub group: &'static str,
    pub title: &'static str,
    pub unit: &'static str,
}

enum Kind {
    Switch { is_on: bool },
    Number { default: i64, min: f64, max: f64, step: f64, unit: &'static str },
}

struct Declared {
    /// Its section and its name in the config.
    path: (&'static str, &'static str),
    /// Its group and its title on the screen.
    shown: (&'static str, &'static str),
    about: &'static str,
    kind: Kind,
}

const OFF: Kind = Kind::Switch { is_on: false };

const fn volume(default: i64) -> Kind {
    Kind::Number { default, min: 0.0, max: 100.0, step: 10.0, unit: "%" }
}

/// In the order of the screen.
const ALL: [Declared; 10] = [
    Declared {
        path: ("window", "touch_buttons"),
        shown: ("Controls", "On-screen pad"),
        about: "Show buttons around the game without waiting for a touch. The mouse can press them too.",
        kind: OFF,
    },
    Declared {
        path: ("window", "keep_pointer"),
        shown: ("Controls", "Keep the pointer inside"),
        about: "While you play with the mouse, it can't leave the window. Pausing lets it go.",
        kind: Kind::Switch { is_on: true },
    },
    Declared {
        path: ("play", "shared_rewind"),
        shown: ("Controls", "Rewind between players"),
        about: "Allow rewinding when two or more people play together.",
        kind: OFF,
    },
    Declared {
        path: ("sound", "music"),
        shown: ("Sound", "Music"),
        about: "How loud the tunes are.",
        kind: volume(60),
    },
    Declared {
        path: ("sound", "effects"),
        shown: ("Sound", "Effects"),
        about: "How loud everything else is.",
        kind: volume(80),
    },
    Declared {
        path: ("window", "scale"),
        shown: ("Window", "Window size"),
        about: "The window's size, in times 640 by 360 pixels.",
        kind: Kind::Number { default: 2, min: 1.0, max: 16.0, step: 1.0, unit: "×" },
    },
    Declared {
        path: ("window", "fullscreen"),
        shown: ("Window", "Fullscreen"),
        about: "Fill the screen.",
        kind: OFF,
    },
    Declared {
        path: ("window", "whole_pixels"),
        shown: ("Window", "Whole-number scaling"),
        about: "Enlarge the picture only by a whole number, and leave a border around it.",
        kind: OFF,
    },
    Declared {
        path: ("play", "colour_blind"),
        shown: ("Comfort", "Colour-blind mode"),
        about: "Colours that are safe for colour blindness, with patterns, in every game that has them.",
        kind: OFF,
    },
    Declared {
        path: ("play", "reduced_motion"),
        shown: ("Comfort", "Reduced motion"),
        about: "No screen shake and no flashes, in every game that can do without.",
        kind: OFF,
    },
];

impl Declared {
    fn setting(&self) -> Setting {
        let (default, min, max, step) = match self.kind {
            Kind::Switch { is_on } => (Scalar::Bool(is_on), None, None, 1.0),
            Kind::Number { default, min, max, step, .. } => {
                (Scalar::Int(default), Some(min), Some(max), step)
            }
        };
        let option = GameOption {
            name: self.path.1.into(),
            about: self.about.into(),
            value: default.clone(),
            default,
            min,
            max,
            step,
            choices: Vec::new(),
            ranked: false,
            fixed: false,
        };
        Setting { section: self.path.0, option }
    }

    fn caption(&self) -> Caption {
        let unit = if let Kind::Number { unit, .. } = self.kind { unit } else { "" };
        Caption { group: self.shown.0, title: self.shown.1, unit }
    }
}

pub fn defaults() -> Vec<Setting> {
    ALL.iter().map(Declared::setting).collect()
}

pub fn default_of(name: &str) -> Option<Scalar> {
    Some(ALL.iter().find(|declared| declared.path.1 == name)?.setting().option.default)
}

impl Config {
    pub(crate) fn captioned_settings(&self) -> impl Iterator<Item = (Setting, Caption)> {
        self.settings().into_iter().zip(ALL.iter().map(Declared::caption))
    }

    /// Whether a game's option simply follows the setting of the same name.
    pub(crate) fn is_set_for_all_games(&self, game: &str, option: &str) -> bool {
        let value = self.options(game).remove(option).unwrap_or(Scalar::Bool(false));
        FOR_ALL_GAMES.contains(&option) && value == Scalar::Bool(self.is_on(option))
    }

    /// What changes a setting. One that is for all games changes their own lines too, which would win.
    pub(crate) fn edits_for(
        &self,
        Setting { section, option }: &Setting,
        value: &Scalar,
    ) -> Vec<Edit> {
        let mut edits = vec![Edit::value(&[section, &option.name], value)];
        for entry in self.options.iter().filter(|entry| entry.seat.is_none()) {
            if *entry.name == *option.name && FOR_ALL_GAMES.contains(&&*entry.name) {
                edits.push(Edit::value(&["options", &entry.owner, &entry.name], value));
            }
        }
        edits
    }
}
