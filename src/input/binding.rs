//! The names of keys and buttons.

use super::layout;
use crate::spelling;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    /// A USB scancode: a position on the keyboard, whatever the layout.
    Key(u16),
    /// An index into `MOUSE`.
    Mouse(u8),
    /// An index into `PAD_BUTTONS`.
    PadButton(u8),
    /// An index into `PAD_AXES`: each axis's negative half, then its positive half.
    PadAxis(u8),
    /// A button of the on-screen pad, by its action's place among the game's. It has no name.
    Touch(u8),
}

/// Runs of consecutive scancodes: the first code, then the names.
#[rustfmt::skip]
const KEYS: [(u16, &[&str]); 3] = [
    (4, &[
        "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
        "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
        "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
        "Enter", "Escape", "Backspace", "Tab", "Space", "-", "=", "[", "]", "\\",
    ]),
    (51, &[
        ";", "'", "`", ",", ".", "/", "Caps Lock",
        "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
        "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End",
        "Page Down", "Right", "Left", "Down", "Up", "Num Lock",
        "Keypad /", "Keypad *", "Keypad -", "Keypad +", "Keypad Enter",
        "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5",
        "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad .", "<", "Menu",
    ]),
    (224, &[
        "Left Ctrl", "Left Shift", "Left Alt", "Left Super",
        "Right Ctrl", "Right Shift", "Right Alt", "Right Super",
    ]),
];

#[rustfmt::skip]
const ALIASES: [(&str, &str); 13] = [
    ("return", "enter"), ("esc", "escape"), ("del", "delete"), ("spacebar", "space"),
    ("lshift", "leftshift"), ("rshift", "rightshift"), ("lctrl", "leftctrl"),
    ("rctrl", "rightctrl"), ("minus", "-"), ("equals", "="), ("comma", ","), ("period", "."),
    ("slash", "/"),
];

const MOUSE: [&str; 5] = ["left", "middle", "right", "x1", "x2"];

#[rustfmt::skip]
const PAD_BUTTONS: [&str; 15] = [
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick",
    "leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright",
];

#[rustfmt::skip]
const PAD_AXES: [&str; 12] = [
    "leftx-", "leftx+", "lefty-", "lefty+", "rightx-", "rightx+", "righty-", "righty+",
    "", "lefttrigger", "", "righttrigger",
];

const PAD_BUTTON_LABELS: &str =
    "(A),(B),(X),(Y),Back,Guide,Start,L3,R3,LB,RB,Pad ↑,Pad ↓,Pad ←,Pad →";
const PAD_AXIS_LABELS: &str =
    "Stick ←,Stick →,Stick ↑,Stick ↓,R stick ←,R stick →,R stick ↑,R stick ↓,,LT,,RT";

impl Binding {
    pub const CLICK: Binding = Binding::Mouse(0);
    pub(crate) const BACKSPACE: Binding = Binding::Key(42);

    /// Whether it is a letter, a digit, a sign or the space bar.
    pub(crate) fn types_text(self) -> bool {
        matches!(self, Binding::Key(4..=39 | 44..=56 | 84..=87 | 89..=100))
    }

    pub fn is_pad(self) -> bool {
        matches!(self, Binding::PadButton(_) | Binding::PadAxis(_))
    }

    /// What a player is shown. For a key, that is what is printed on it in the present layout.
    pub fn label(self) -> String {
        layout::legend(self).map_or_else(|| self.us_label(), String::from)
    }

    /// The label that it has with a US keyboard.
    pub(super) fn us_label(self) -> String {
        let pad_label =
            |labels: &str, index: u8| labels.split(',').nth(index.into()).unwrap_or("?").into();
        match self {
            Binding::CLICK => "Click".into(),
            Binding::Mouse(_) => format!("{} click", self.to_string().replace("mouse:", "")),
            Binding::PadButton(index) => pad_label(PAD_BUTTON_LABELS, index),
            Binding::PadAxis(index) => pad_label(PAD_AXIS_LABELS, index),
            Binding::Key(_) | Binding::Touch(_) => self.to_string(),
        }
    }

    fn all() -> impl Iterator<Item = (Binding, String)> {
        let keys = KEYS.iter().flat_map(|&(first, names)| (first..).zip(names));
        let numbered = |kind: fn(u8) -> Binding, device: &'static str, names: &'static [&str]| {
            let named = (0..).zip(names).filter(|(_, name)| !name.is_empty());
            named.map(move |(index, name)| (kind(index), format!("{device}:{name}")))
        };
        keys.map(|(code, name)| (Binding::Key(code), name.to_string()))
            .chain(numbered(Binding::Mouse, "mouse", &MOUSE))
            .chain(numbered(Binding::PadButton, "pad", &PAD_BUTTONS))
            .chain(numbered(Binding::PadAxis, "pad", &PAD_AXES))
    }
}

impl FromStr for Binding {
    type Err = String;

    fn from_str(text: &str) -> Result<Binding, String> {
        let plain = |name: &str| name.replace([' ', '_'], "").to_lowercase();
        let typed = plain(text);
        let wanted = ALIASES.iter().find(|(alias, _)| *alias == typed).map_or(&*typed, |a| a.1);
        match Binding::all().find(|(_, name)| plain(name) == wanted) {
            Some((binding, _)) => Ok(binding),
            None if matches!(wanted, "shift" | "ctrl" | "alt") => {
                Err(format!("there are two '{text}' keys: write 'Left {text}' or 'Right {text}'"))
            }
            None => Err(spelling::unknown("key", text, Binding::all().map(|(_, name)| name))),
        }
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = Binding::all().find(|(binding, _)| binding == self).map(|(_, name)| name);
        f.write_str(name.as_deref().unwrap_or("?"))
    }
}
