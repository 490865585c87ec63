//! The arcade's own settings. They are options like a game's, and are checked and stepped the same way.

use crate::script::GameOption;
use crate::value::Scalar;

#[derive(Clone)]
pub struct Setting {
    /// Its heading in the config.
    pub section: &'static str,
    pub option: GameOption,
}

pub fn defaults() -> Vec<Setting> {
    let switch = |section, name: &str, about: &str| Setting {
        section,
        option: GameOption {
            name: name.into(),
            about: about.into(),
            default: Scalar::Bool(false),
            value: Scalar::Bool(false),
            min: None,
            max: None,
            step: 1.0,
            choices: Vec::new(),
            ranked: false,
            fixed: false,
        },
    };
    let number = |section, name, about, default, (min, max, step)| {
        let (default, value) = (Scalar::Int(default), Scalar::Int(default));
        let option = GameOption {
            default,
            value,
            min: Some(min),
            max: Some(max),
            step,
            ..switch(section, name, about).option
        };
        Setting { section, option }
    };
    vec![
        number("sound", "music", "How loud the tunes are.", 60, (0.0, 100.0, 10.0)),
        number("sound", "effects", "How loud everything else is.", 80, (0.0, 100.0, 10.0)),
        number(
            "window",
            "scale",
            "The window's size, in times 640 by 360 pixels.",
            2,
            (1.0, 16.0, 1.0),
        ),
        switch("window", "fullscreen", "Fill the screen."),
        switch(
            "window",
            "touch_buttons",
            "Show buttons over the game without waiting for a touch. The mouse can press them too.",
        ),
        switch("play", "shared_rewind", "Allow rewinding when two or more people play together."),
    ]
}
