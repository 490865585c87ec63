//! What the player is really holding and pointing at.

use super::key::Key;
use crate::input::{Control, Held};
use std::collections::BTreeMap;

// All of these count steps.
/// When a held direction first repeats in a menu, and how often from then on.
const REPEAT_DELAY: u32 = 22;
const REPEAT_INTERVAL: u32 = 5;
/// A mouse that hasn't moved for this long counts as put aside.
const MOUSE_TIMEOUT: u32 = 180;
/// A key that hasn't been pressed for this long is no longer being mashed.
const MASH_GAP: u32 = 45;

#[derive(Default)]
pub struct Controls {
    down: Held,
    /// Those that a screen has acted on. The key that confirmed a menu must not also act in the game.
    spent: BTreeMap<Control, Key>,
    /// The control that repeats, and for how many steps it has been held.
    repeating: Option<(Control, Key, u32)>,
    pub pointer: Option<(f64, f64)>,
    mouse_steps_left: u32,
    /// Since this screen came up.
    has_mouse_moved: bool,
    mash_steps_left: u32,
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
        let repeats = key.is_direction() || matches!(key, Key::Step | Key::PageUp | Key::PageDown);
        self.repeating = repeats.then_some((control, key, 0));
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.spent.values().any(|held| *held == key)
    }

    /// What a game may see.
    pub fn held(&self) -> Held {
        let mut held = self.down.clone();
        held.retain(|control, _| !self.spent.contains_key(control));
        held
    }

    pub fn enter_screen(&mut self, is_game: bool, interrupts_play: bool) {
        (self.repeating, self.has_mouse_moved) = (None, false);
        self.mash_steps_left = if interrupts_play { MASH_GAP } else { 0 };
        if is_game {
            // Whoever holds Left as they continue wants to go left. Only what led here stays spent.
            self.spent.retain(|_, key| {
                !key.is_direction() && !matches!(key, Key::Digit(_) | Key::Sign(_) | Key::Erase)
            });
        }
    }

    /// For a press of one of the game's keys: whether the player has yet to notice that play has stopped.
    pub fn is_mashing(&mut self) -> bool {
        if self.mash_steps_left > 0 {
            self.mash_steps_left = MASH_GAP;
        }
        self.mash_steps_left > 0
    }

    /// Says whether it has moved. The first report only says where it lay when the window opened.
    pub fn move_pointer(&mut self, place: (f64, f64)) -> bool {
        let has_moved = self.pointer.replace(place).is_some_and(|before| before != place);
        if has_moved {
            (self.mouse_steps_left, self.has_mouse_moved) = (MOUSE_TIMEOUT, true);
        }
        has_moved
    }

    pub fn is_mouse_in_use(&self) -> bool {
        self.mouse_steps_left > 0
    }

    pub fn has_mouse_moved(&self) -> bool {
        self.has_mouse_moved
    }

    pub fn is_repeating(&self) -> bool {
        self.repeating.is_some()
    }

    /// How many times the key that is held has repeated.
    pub fn repeats(&self) -> u32 {
        let repeating = self.repeating.and_then(|(.., steps)| steps.checked_sub(REPEAT_DELAY));
        repeating.map_or(0, |steps| steps / REPEAT_INTERVAL + 1)
    }

    /// Gives the key that repeats in this step, if one does.
    pub fn step(&mut self) -> Option<Key> {
        self.mouse_steps_left = self.mouse_steps_left.saturating_sub(1);
        self.mash_steps_left = self.mash_steps_left.saturating_sub(1);
        let (_, key, steps) = self.repeating.as_mut()?;
        *steps += 1;
        steps.checked_sub(REPEAT_DELAY)?.is_multiple_of(REPEAT_INTERVAL).then_some(*key)
    }
}
