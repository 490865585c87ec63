//! Which part of the keyboard, or which pad, each of several players has taken.

use super::{Binding, Keymap};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Device {
    /// The keys that a game has for this player, from 1.
    Keys(usize),
    /// From 0.
    Pad(usize),
}

impl Device {
    pub fn is_keys(&self) -> bool {
        matches!(self, Device::Keys(_))
    }
}

impl Keymap {
    /// Whether a game's keymap for several has any key for this player.
    pub(crate) fn has_keys_for(&self, player: usize) -> bool {
        let actions = self.actions().filter(|(owner, _)| *owner == player);
        let mut bindings = actions.flat_map(|(_, action)| self.bindings(player, action));
        bindings.any(|binding| matches!(binding, Binding::Key(_)))
    }

    /// Deals a game's keymap for several out to the players, who have these devices. One who has the
    /// keyboard to themselves gets the keys of `alone`, the game for one. Those at the keyboard may also
    /// pick up the pads that nobody has taken.
    pub(crate) fn dealt(&self, alone: &Keymap, devices: &[Device]) -> Keymap {
        let is_keyboard_shared = devices.iter().filter(|device| device.is_keys()).count() > 1;
        let mut free_pads = (0..).filter(|pad| !devices.contains(&Device::Pad(*pad)));
        let (mut dealt, mut pads) = (Keymap::default(), Vec::new());
        for (player, device) in (1..).zip(devices) {
            for (_, action) in self.actions().filter(|(owner, _)| *owner == player) {
                let keys = match *device {
                    Device::Keys(set) if is_keyboard_shared => self.bindings(set, action),
                    Device::Keys(_) => alone.bindings(1, action),
                    Device::Pad(_) => &[],
                };
                let keys = keys.iter().filter(|binding| !binding.is_pad());
                let buttons =
                    self.bindings(player, action).iter().filter(|binding| binding.is_pad());
                dealt.bind(player, action, keys.chain(buttons).copied().collect());
            }
            pads.extend(match *device {
                Device::Pad(pad) => Some(pad),
                Device::Keys(_) => free_pads.next(),
            });
        }
        dealt.with_pads(pads)
    }
}

/// The player whom the mouse goes with: the one at the keyboard, or at its first set of keys.
pub(crate) fn player_with_mouse(devices: &[Device]) -> usize {
    let first_set = devices.iter().position(|device| *device == Device::Keys(1));
    first_set.or_else(|| devices.iter().position(Device::is_keys)).unwrap_or(0) + 1
}
