//! The actions that can be given other keys.

use crate::config::{Config, Edit, MENU, SYSTEM};
use crate::input::{Binding, Keymap};
use crate::shell::arcade::Cabinet;
use crate::spelling;

/// One action of one player, with its bindings.
#[derive(Clone, PartialEq)]
pub struct Slot {
    /// A game's id, or one of the arcade's own groups.
    pub owner: String,
    /// What the screen calls the slots that it stands among.
    pub group: String,
    pub title: String,
    seat: Option<usize>,
    action: String,
    pub bindings: Vec<Binding>,
}

/// The arcade's own actions whose names say too little.
const TITLES: [(&str, &str); 4] = [
    ("screenshot", "Save a picture"),
    ("clip", "Save a clip"),
    ("inspect", "Open the console"),
    ("step", "Step one tick"),
];

fn own_title(action: &str) -> String {
    let title = TITLES.iter().find(|(name, _)| *name == action).map_or("", |(_, title)| title);
    spelling::title_or_words(title, action)
}

impl Slot {
    /// The game's actions, then the menu's and the system's, as `config` has them.
    pub fn all(cabinet: Option<&Cabinet>, config: &Config) -> Vec<Slot> {
        let mut slots = Vec::new();
        let mut add = |owner: &str, group: &str, keymap: Keymap, title: &dyn Fn(&str) -> String| {
            let is_shared = keymap.actions().any(|(player, _)| player > 1);
            for (player, action) in keymap.actions() {
                slots.push(Slot {
                    owner: owner.into(),
                    group: if is_shared { format!("Player {player}") } else { group.into() },
                    title: title(action),
                    seat: is_shared.then_some(player),
                    action: action.into(),
                    bindings: keymap.bindings(player, action).into(),
                });
            }
        };
        if let Some(cabinet) = cabinet
            && let Some(game) = cabinet.description()
        {
            let keymap = config.keymap(cabinet.id(), &game.manifest);
            add(cabinet.id(), &cabinet.shown_title(), keymap, &|name| game.titles.action(name));
        }
        for (group, name) in [(&MENU, "Menus"), (&SYSTEM, "Arcade")] {
            add(group.0, name, config.group_keymap(group), &own_title);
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
        self.seat.map_or(self.title.clone(), |player| format!("player {player}'s {}", self.title))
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
