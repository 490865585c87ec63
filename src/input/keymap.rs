//! Which controls mean which actions.

use super::{Binding, Control, Input, is_for_menus, layout};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The controls that are down now, and how far.
pub type Held = BTreeMap<Control, f64>;

#[derive(Clone, Debug)]
struct Entry {
    player: usize,
    action: Rc<str>,
    bindings: Vec<Binding>,
    /// For the keyboard and mouse, and for the pad.
    labels: [Option<Label>; 2],
    is_on_pad: bool,
}

/// The binding that help shows for an action.
#[derive(Clone, Debug)]
struct Label {
    binding: Binding,
    us_text: String,
}

impl Label {
    /// The layout is asked each time, since the player may change it in mid-run.
    fn text(&self) -> &str {
        layout::legend(self.binding).unwrap_or(&self.us_text)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Keymap {
    entries: Vec<Entry>,
    /// With several players each has a pad of their own; one alone may pick up any.
    is_multiplayer: bool,
    /// Each player's pad. One who is not listed has the pad of their own number.
    pads: Vec<usize>,
    /// Help shows the first player's keys for any player.
    are_seats_alike: bool,
}

impl Keymap {
    pub fn bind(&mut self, player: usize, action: &str, bindings: Vec<Binding>) {
        let labels = [false, true].map(|is_pad| {
            let first =
                bindings.iter().find(|binding| binding.is_pad() == is_pad).or(bindings.first());
            first.map(|&binding| Label { binding, us_text: binding.us_label() })
        });
        self.is_multiplayer |= player > 1;
        self.entries.push(Entry {
            player,
            action: action.into(),
            bindings,
            labels,
            is_on_pad: false,
        });
    }

    pub(super) fn with_pads(self, pads: Vec<usize>) -> Keymap {
        Keymap { pads, ..self }
    }

    /// Each player and action.
    pub fn actions(&self) -> impl Iterator<Item = (usize, &str)> {
        self.entries.iter().map(|entry| (entry.player, &*entry.action))
    }

    pub fn bindings(&self, player: usize, action: &str) -> &[Binding] {
        self.entry(player, action).map_or(&[], |entry| &entry.bindings)
    }

    fn entry(&self, player: usize, action: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.player == player && *entry.action == *action)
    }

    /// Lets the on-screen pad press the first player's actions.
    pub fn bind_touch(&mut self) {
        for (entry, index) in
            self.entries.iter_mut().filter(|entry| entry.player == 1).zip(0..=u8::MAX)
        {
            entry.bindings.push(Binding::Touch(index));
        }
    }

    /// For a match, in which this machine's one player may have any seat.
    pub(crate) fn label_every_seat_alike(&mut self) {
        self.are_seats_alike = true;
    }

    /// From now on, whoever used this control sees the labels of its kind of device.
    pub fn follow_device(&mut self, control: Control) {
        let user = self
            .entries
            .iter()
            .find(|entry| self.is_triggered_by(entry, control))
            .map(|entry| entry.player);
        for entry in self
            .entries
            .iter_mut()
            .filter(|entry| !self.is_multiplayer || Some(entry.player) == user)
        {
            entry.is_on_pad = control.binding.is_pad();
        }
    }

    /// The action's first binding on the device last used, for help text.
    pub fn label(&self, player: usize, action: &str) -> &str {
        let entry = self.entry(if self.are_seats_alike { 1 } else { player }, action);
        let label = entry.and_then(|entry| entry.labels[usize::from(entry.is_on_pad)].as_ref());
        label.map_or("(no key)", Label::text)
    }

    fn is_triggered_by(&self, entry: &Entry, control: Control) -> bool {
        let own_pad = entry.player.checked_sub(1).map(|seat| *self.pads.get(seat).unwrap_or(&seat));
        let is_anothers_pad =
            self.is_multiplayer && control.binding.is_pad() && Some(control.pad) != own_pad;
        entry.bindings.contains(&control.binding) && !is_anothers_pad
    }

    pub fn actions_of(&self, control: Control) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(move |e| self.is_triggered_by(e, control)).map(|e| &*e.action)
    }

    /// The inputs that make a run agree with the controls that are really held. Where two controls
    /// hold one action, the stronger counts.
    pub fn changes(&self, held: &Held, strength_in_run: impl Fn(usize, &str) -> f64) -> Vec<Input> {
        let mut inputs = Vec::new();
        for entry in &self.entries {
            let mut strength = 0.0;
            for (&control, &pressure) in held {
                if self.is_triggered_by(entry, control) {
                    strength = f64::max(strength, pressure);
                }
            }
            if strength != strength_in_run(entry.player, &entry.action) {
                inputs.push(Input::action(entry.player, &entry.action, strength));
            }
        }
        inputs
    }

    /// Each binding that two actions share, with the two.
    pub fn clashes(&self) -> Vec<(Binding, [(usize, &str); 2])> {
        let mut users = BTreeMap::new();
        let mut clashes = Vec::new();
        for entry in &self.entries {
            let user = (entry.player, &*entry.action);
            for &binding in &entry.bindings {
                let seat = if binding.is_pad() { entry.player } else { 0 };
                let place = (binding, seat, is_for_menus(&entry.action));
                if let Some(other) = users.insert(place, user).filter(|o| *o != user) {
                    clashes.push((binding, [other, user]));
                }
            }
        }
        clashes
    }
}
