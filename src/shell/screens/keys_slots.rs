//! The actions that can be given other keys.

use crate::config::{Config, Edit, MENU, SYSTEM};
use crate::input::{Binding, Keymap};
use crate::shell::arcade::Cabinet;

/// One action of one player, with its bindings.
#[derive(Clone, PartialEq)]
pub struct Slot {
    /// A game's id, or one of the arcade's own groups.
    pub owner: String,
    seat: Option<usize>,
    action: String,
    pub bindings: Vec<Binding>,
}

impl Slot {
    /// The game's actions, then the menu's and the system's, as `config` has them.
    pub fn all(cabinet: Option<&Cabinet>, config: &Config) -> Vec<Slot> {
        let mut slots = Vec::new();
        let mut add = |owner: &str, keymap: Keymap, players: usize| {
            for (player, action) in keymap.actions() {
                let (seat, bindings) =
                    ((players > 1).then_some(player), keymap.bindings(player, action).into());
                slots.push(Slot { owner: owner.into(), seat, action: action.into(), bindings });
            }
        };
        if let Some(cabinet) = cabinet
            && let Some(manifest) = cabinet.manifest()
        {
            add(cabinet.id(), config.keymap(cabinet.id(), manifest), manifest.players);
        }
        for group in [&MENU, &SYSTEM] {
            add(group.0, config.group_keymap(group), 1);
        }
        slots
    }

    pub fn is_games(&self) -> bool {
        self.owner != MENU.0 && self.owner != SYSTEM.0
    }

    pub fn is_pause(&self) -> bool {
        self.owner == SYSTEM.0 && self.action == "pause"
    }

    pub fn name(&self) -> String {
        self.seat.map_or(self.action.clone(), |player| format!("player {player}'s {}", self.action))
    }

    /// Those of the pad, or else those of the keyboard and mouse.
    pub fn of_kind(&self, is_pad: bool) -> Vec<Binding> {
        self.bindings.iter().copied().filter(|binding| binding.is_pad() == is_pad).collect()
    }

    /// Its other bindings of the same kind as this one.
    pub fn without(&self, binding: Binding) -> Vec<Binding> {
        self.of_kind(binding.is_pad()).into_iter().filter(|kept| *kept != binding).collect()
    }

    /// Puts `new` in place of its bindings of one kind.
    pub fn edit(&self, is_pad: bool, new: &[Binding]) -> Edit {
        let mut bindings = [new, &self.of_kind(!is_pad)].concat();
        bindings.sort_by_key(|binding| binding.is_pad());
        Edit::keys(&self.owner, self.seat, &self.action, &bindings)
    }

    /// Writes it into the config as it is.
    pub fn as_edit(&self) -> Edit {
        Edit::keys(&self.owner, self.seat, &self.action, &self.bindings)
    }

    /// Whether `other` has this binding too, where the two would get in each other's way.
    pub fn clashes(&self, other: &Slot, binding: Binding) -> bool {
        let shares_device = !binding.is_pad() || self.seat == other.seat;
        self != other
            && self.owner == other.owner
            && shares_device
            && other.bindings.contains(&binding)
    }
}
