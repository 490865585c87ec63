//! What the player is really holding, and what that means to a screen.

use crate::input::{Binding, Control, Held};
use std::collections::BTreeMap;

/// In steps: when a held direction first repeats in a menu, and how often from then on.
const REPEAT_DELAY: u32 = 22;
const REPEAT_INTERVAL: u32 = 5;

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
    /// A click this many hundredths along a timeline.
    Seek(u8),
    Erase,
    PageUp,
    PageDown,
}

impl Key {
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

    /// By its name in the config.
    pub fn named(action: &str) -> Option<Key> {
        Key::ACTIONS.iter().find(|(name, _)| *name == action).map(|(_, key)| *key)
    }

    pub fn action(self) -> Option<&'static str> {
        Key::ACTIONS.iter().find(|(_, key)| *key == self).map(|(name, _)| *name)
    }

    /// What a key means in any text field or list, whatever the config says.
    pub fn typed(binding: Binding) -> Option<Key> {
        match binding.to_string().trim_start_matches("Keypad ") {
            "Backspace" | "Delete" => Some(Key::Erase),
            "Page Up" => Some(Key::PageUp),
            "Page Down" => Some(Key::PageDown),
            name => name.parse().ok().map(Key::Digit),
        }
    }

    /// -1 or 1, for a key that moves a cursor.
    pub fn vertical(self) -> Option<isize> {
        [(Key::Up, -1), (Key::Down, 1)]
            .into_iter()
            .find(|(key, _)| *key == self)
            .map(|(_, step)| step)
    }

    pub fn horizontal(self) -> Option<isize> {
        [(Key::Left, -1), (Key::Right, 1)]
            .into_iter()
            .find(|(key, _)| *key == self)
            .map(|(_, step)| step)
    }
}

#[derive(Default)]
pub struct Controls {
    down: Held,
    /// Those that a screen has acted on. The key that confirmed a menu must not also act in the game.
    spent: BTreeMap<Control, Key>,
    /// The control that repeats, and for how many steps it has been held.
    repeating: Option<(Control, Key, u32)>,
    pub pointer: Option<(f64, f64)>,
}

impl Controls {
    /// Says whether this is a new press.
    pub fn set(&mut self, control: Control, strength: f64) -> bool {
        if strength > 0.0 {
            return self.down.insert(control, strength).is_none();
        }
        self.release(|other| *other == control);
        false
    }

    pub fn release(&mut self, is_released: impl Fn(&Control) -> bool) {
        self.down.retain(|control, _| !is_released(control));
        self.spent.retain(|control, _| !is_released(control));
        self.repeating.take_if(|(control, ..)| is_released(control));
    }

    pub fn spend(&mut self, control: Control, key: Key) {
        self.spent.insert(control, key);
        let repeats = key.vertical().or(key.horizontal()).is_some() || key == Key::Step;
        self.repeating = repeats.then_some((control, key, 0));
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.spent.values().any(|held| *held == key)
    }

    /// What a game may see.
    pub fn held(&self) -> Held {
        self.down
            .iter()
            .filter(|(control, _)| !self.spent.contains_key(control))
            .map(|(c, s)| (*c, *s))
            .collect()
    }

    pub fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    /// Call once a step.
    pub fn repeat(&mut self) -> Option<Key> {
        let (_, key, steps) = self.repeating.as_mut()?;
        *steps += 1;
        steps.checked_sub(REPEAT_DELAY)?.is_multiple_of(REPEAT_INTERVAL).then_some(*key)
    }
}
