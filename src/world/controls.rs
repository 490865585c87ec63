//! What each player is holding and pointing at.

use super::TICKS_PER_SECOND;
use crate::canvas::{HEIGHT, WIDTH};
use crate::input::Input;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Button {
    /// 0 when up, 1 when down, and between for a stick.
    pub strength: f64,
    pub pressed_at: Option<u64>,
    pub released_at: Option<u64>,
}

impl Button {
    /// True on the press, again after `delay` seconds, and then every `interval`.
    pub fn repeats(&self, tick: u64, delay: f64, interval: f64) -> bool {
        let Some(pressed_at) = self.pressed_at else { return false };
        let held_for = (tick - pressed_at) as f64;
        let rate = TICKS_PER_SECOND as f64;
        let (delay, interval) = (delay * rate, (interval * rate).max(1.0));
        let repeats_by = |ticks: f64| ((ticks + 0.5 - delay) / interval).floor().max(-1.0);
        held_for == 0.0 || self.strength > 0.0 && repeats_by(held_for) > repeats_by(held_for - 1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pointer {
    pub x: f64,
    pub y: f64,
    pub moved_at: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    pub(crate) buttons: BTreeMap<usize, BTreeMap<Rc<str>, Button>>,
    pub(crate) pointers: BTreeMap<usize, Pointer>,
}

impl Controls {
    /// Gives `Some(true)` for a press and `Some(false)` for a release.
    pub fn apply(&mut self, input: &Input, tick: u64) -> Option<bool> {
        match *input {
            Input::Pointer { player, x, y } => {
                let (x, y) = (x.clamp(0.0, f64::from(WIDTH)), y.clamp(0.0, f64::from(HEIGHT)));
                self.pointers.insert(player, Pointer { x, y, moved_at: Some(tick) });
                None
            }
            Input::Action { player, ref action, strength } => {
                let button = self.buttons.entry(player).or_default().entry(action.clone());
                let button = button.or_default();
                let (was_down, is_down) = (button.strength > 0.0, strength > 0.0);
                button.strength = strength;
                match (was_down, is_down) {
                    (false, true) => button.pressed_at = Some(tick),
                    (true, false) => button.released_at = Some(tick),
                    _ => return None,
                }
                Some(is_down)
            }
        }
    }

    pub(super) fn is_valid(&self, tick: u64) -> bool {
        self.buttons
            .values()
            .flat_map(BTreeMap::values)
            .all(|button| button.pressed_at <= Some(tick))
    }

    /// False for an action that is already held just so.
    pub fn is_news(&self, input: &Input) -> bool {
        !matches!(input, Input::Action { player, action, strength }
            if self.button(*player, action).strength == *strength)
    }

    pub fn button(&self, player: usize, action: &str) -> Button {
        let button = self.buttons.get(&player).and_then(|buttons| buttons.get(action));
        button.copied().unwrap_or_default()
    }

    /// Every action that is down, as the input that would put it so.
    pub fn held(&self) -> impl Iterator<Item = Input> {
        self.buttons.iter().flat_map(|(&player, buttons)| {
            let down = buttons.iter().filter(|(_, button)| button.strength > 0.0);
            down.map(move |(action, button)| Input::action(player, action, button.strength))
        })
    }

    /// The middle of the canvas, until it first moves.
    pub fn pointer(&self, player: usize) -> Pointer {
        let (x, y) = (f64::from(WIDTH / 2), f64::from(HEIGHT / 2));
        self.pointers.get(&player).copied().unwrap_or(Pointer { x, y, moved_at: None })
    }
}
