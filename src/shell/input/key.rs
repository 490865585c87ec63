//! What a press means to a screen.

use crate::input::{Binding, Control, Keymap};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Restart,
    Fullscreen,
    Inspect,
    Step,
    Rewind,
    Screenshot,
    Clip,
    Mute,
    Save,
    Load,
    Digit(u8),
    /// A minus or a decimal point.
    Sign(char),
    Erase,
    PageUp,
    PageDown,
    /// Tab and the pad's shoulder buttons.
    NextPage,
    PreviousPage,
    /// One notch: -1 for up, and 1 for down.
    Wheel(isize),
    /// The mouse is over this item of the screen's widget.
    Hover(usize),
    /// A click on this tile.
    Pick(usize),
    /// A click on this tab.
    Tab(usize),
    /// A click this many hundredths along a timeline.
    Seek(u8),
}

impl Key {
    /// By their names in the config.
    const ACTIONS: [(&str, Key); 15] = [
        ("up", Key::Up),
        ("down", Key::Down),
        ("left", Key::Left),
        ("right", Key::Right),
        ("confirm", Key::Confirm),
        ("back", Key::Back),
        ("pause", Key::Pause),
        ("restart", Key::Restart),
        ("fullscreen", Key::Fullscreen),
        ("inspect", Key::Inspect),
        ("step", Key::Step),
        ("rewind", Key::Rewind),
        ("screenshot", Key::Screenshot),
        ("clip", Key::Clip),
        ("mute", Key::Mute),
    ];

    pub fn named(action: &str) -> Option<Key> {
        let on_touch_pad = [("save", Key::Save), ("load", Key::Load)];
        Key::ACTIONS
            .iter()
            .chain(&on_touch_pad)
            .find(|(name, _)| *name == action)
            .map(|(_, key)| *key)
    }

    fn action(self) -> Option<&'static str> {
        Key::ACTIONS.iter().find(|(_, key)| *key == self).map(|(name, _)| *name)
    }

    /// What a key means in any text field or list, whatever the config says.
    pub fn typed(binding: Binding) -> Option<Key> {
        match binding.to_string().trim_start_matches("Keypad ") {
            "Backspace" | "Delete" | "pad:x" => Some(Key::Erase),
            "-" => Some(Key::Sign('-')),
            "." => Some(Key::Sign('.')),
            "Page Up" | "pad:lefttrigger" => Some(Key::PageUp),
            "Page Down" | "pad:righttrigger" => Some(Key::PageDown),
            "Tab" | "pad:rightshoulder" => Some(Key::NextPage),
            "pad:leftshoulder" => Some(Key::PreviousPage),
            name => name.parse().ok().map(Key::Digit),
        }
    }

    /// -1 for up, and 1 for down.
    pub fn vertical(self) -> Option<isize> {
        match self {
            Key::Up => Some(-1),
            Key::Down => Some(1),
            Key::Wheel(step) => Some(step),
            _ => None,
        }
    }

    /// -1 for left, and 1 for right.
    pub fn horizontal(self) -> Option<isize> {
        match self {
            Key::Left => Some(-1),
            Key::Right => Some(1),
            _ => None,
        }
    }

    pub fn is_direction(self) -> bool {
        matches!(self, Key::Up | Key::Down | Key::Left | Key::Right)
    }
}

/// The arcade's own bindings.
pub struct ShellKeys {
    pub menu: Keymap,
    pub system: Keymap,
    /// Whether the device last used is a pad.
    pub is_on_pad: bool,
}

impl ShellKeys {
    pub fn menu_key(&self, control: Control) -> Option<Key> {
        self.menu.actions_of(control).find_map(Key::named)
    }

    pub fn system_key(&self, control: Control) -> Option<Key> {
        self.system.actions_of(control).find_map(Key::named)
    }

    pub fn note_device(&mut self, control: Control) {
        self.is_on_pad = control.binding.is_pad();
        self.menu.follow_device(control);
        self.system.follow_device(control);
    }

    /// For help text.
    pub fn label(&self, key: Key) -> &str {
        match key.action() {
            Some(action) if self.menu.bindings(1, action).is_empty() => {
                self.system.label(1, action)
            }
            Some(action) => self.menu.label(1, action),
            None => {
                let (on_keyboard, on_pad) = match key {
                    Key::PageUp => ("Page Up", "LT"),
                    Key::PageDown => ("Page Down", "RT"),
                    Key::NextPage => ("Tab", "RB"),
                    _ => ("Backspace", "(X)"),
                };
                if self.is_on_pad { on_pad } else { on_keyboard }
            }
        }
    }
}
