//! Remapping: pick an action, and press its new key or button.

use super::question::Question;
use super::setup::Setup;
use super::{Next, Screen, game_title, show};
use crate::canvas::{Align, Rect, TextStyle};
use crate::config::{Config, Edit, MENU, SYSTEM};
use crate::input::{Binding, Keymap};
use crate::shell::Arcade;
use crate::shell::controls::Key;
use crate::shell::ui::{ROW, Ui, scrolled, stepped};
use crate::world::TICKS_PER_SECOND;

const LIST: Rect = Rect::new(16.0, 48.0, 608.0, 288.0);
const SHOWN: usize = 17;
/// Any key may be bound, so only waiting can call it off.
const PATIENCE: u64 = 5 * TICKS_PER_SECOND;

#[derive(Clone, PartialEq)]
struct Slot {
    /// A game's id, or one of the arcade's own groups.
    owner: String,
    seat: Option<usize>,
    action: String,
    bindings: Vec<Binding>,
}

impl Slot {
    /// The game's actions, then the menu's and the system's, as `config` has them.
    fn all(arcade: &Arcade, config: &Config) -> Vec<Slot> {
        let slots = |owner: &str, keymap: Keymap, players: usize| {
            let slot = |(player, action): (usize, &str)| Slot {
                owner: owner.into(),
                seat: (players > 1).then_some(player),
                action: action.into(),
                bindings: keymap.bindings(player, action).into(),
            };
            Vec::from_iter(keymap.actions().map(slot))
        };
        let game = arcade.cabinet().and_then(|cabinet| {
            let (id, manifest) = (&cabinet.files.id, cabinet.manifest.as_ref()?.as_ref().ok()?);
            Some(slots(id, config.keymap(id, manifest), manifest.players))
        });
        let own = [&MENU, &SYSTEM].map(|group| slots(group.0, config.group_keymap(group), 1));
        game.into_iter().chain(own).flatten().collect()
    }

    fn is_games(&self) -> bool {
        self.owner != MENU.0 && self.owner != SYSTEM.0
    }

    fn name(&self) -> String {
        self.seat.map_or(self.action.clone(), |player| format!("player {player}'s {}", self.action))
    }

    /// Those of the pad, or else those of the keyboard and mouse.
    fn of_kind(&self, is_pad: bool) -> Vec<Binding> {
        self.bindings.iter().copied().filter(|binding| binding.is_pad() == is_pad).collect()
    }

    fn edit(&self, is_pad: bool, new: &[Binding]) -> Edit {
        let mut bindings = [new, &self.of_kind(!is_pad)].concat();
        bindings.sort_by_key(|binding| binding.is_pad());
        Edit::keys(&self.owner, self.seat, &self.action, &bindings)
    }

    fn clashes(&self, other: &Slot, binding: Binding) -> bool {
        let shares_device = !binding.is_pad() || self.seat == other.seat;
        self != other
            && self.owner == other.owner
            && shares_device
            && other.bindings.contains(&binding)
    }
}

#[derive(Clone)]
pub struct Keys {
    setup: Setup,
    cursor: usize,
    first: usize,
    /// Steps left in which to press the new key.
    waiting: Option<u64>,
}

impl Keys {
    pub fn new(setup: Setup) -> Keys {
        Keys { setup, cursor: 0, first: 0, waiting: None }
    }

    fn applying(&self, edits: Vec<Edit>) -> impl FnOnce(&mut Arcade) -> Next + use<> {
        let screen = self.clone();
        move |arcade| {
            arcade.change_config(&edits);
            show(screen)
        }
    }

    fn bind(&self, arcade: &mut Arcade, slots: &[Slot], binding: Binding) -> Next {
        let Some(slot) = slots.get(self.cursor) else { return Next::Stay };
        let (is_pad, is_games) = (binding.is_pad(), slot.is_games());
        if !is_games && binding == Binding::CLICK {
            return Next::Stay;
        }
        if is_games && arcade.system_keys.bindings(1, "pause").contains(&binding) {
            arcade.say(format!("{} pauses, so a game can't have it", binding.label()));
            return Next::Stay;
        }
        let is_taken = |other: &&Slot| other.is_games() && other.bindings.contains(&binding);
        if let Some(other) =
            slots.iter().find(is_taken).filter(|_| !is_games && slot.action == "pause")
        {
            arcade.say(format!(
                "{} is the game's key for {}. Change that first",
                binding.label(),
                other.name()
            ));
            return Next::Stay;
        }
        let own_edit = || vec![slot.edit(is_pad, &[binding])];
        let Some(other) = slots.iter().find(|other| slot.clashes(other, binding)) else {
            return self.applying(own_edit())(arcade);
        };
        // No action is left without a key: one that would be gets this one's old keys.
        let without = |slot: &Slot| {
            Vec::from_iter(slot.of_kind(is_pad).into_iter().filter(|kept| *kept != binding))
        };
        let (label, left) = if without(other).is_empty() {
            ("Swap them", without(slot))
        } else {
            ("Move it here", without(other))
        };
        let mut question = Question::new(
            "In use",
            format!("{} is already the key for {}.", binding.label(), other.name()),
        );
        if !left.is_empty() || is_games {
            question = question.answer(
                label,
                self.applying(own_edit().into_iter().chain([other.edit(is_pad, &left)]).collect()),
            );
        }
        if is_games {
            question = question.answer("Let it do both", self.applying(own_edit()));
        }
        question.or_back("Cancel", self.clone())
    }

    fn offer_defaults(&self, arcade: &Arcade, owner: &str) -> Next {
        let defaults =
            Slot::all(arcade, &Config::default()).into_iter().filter(|slot| slot.owner == owner);
        let edits = defaults.map(|slot| Edit::keys(owner, slot.seat, &slot.action, &slot.bindings));
        Question::new(
            "Defaults?",
            format!("This puts back every key of {owner} that is listed here."),
        )
        .answer("Restore them", self.applying(edits.collect()))
        .or_rather("Keep mine", self.clone())
    }
}

impl Screen for Keys {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, if self.waiting.is_some() { "Press a key" } else { "Keys" })
    }

    fn capture(&mut self, arcade: &mut Arcade, binding: Binding) -> Option<Next> {
        // A key that has no name could not be written down.
        self.waiting.take_if(|_| binding.to_string().parse() == Ok(binding))?;
        Some(self.bind(arcade, &Slot::all(arcade, &arcade.config), binding))
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let slots = Slot::all(arcade, &arcade.config);
        self.cursor = stepped(
            self.cursor,
            key.vertical().filter(|_| self.waiting.is_none()).unwrap_or(0),
            slots.len(),
        );
        match key {
            Key::Confirm => self.waiting = Some(PATIENCE),
            Key::Left => return self.offer_defaults(arcade, &slots[self.cursor].owner),
            Key::Back => return show(self.setup.clone()),
            _ => {}
        }
        Next::Stay
    }

    fn focus(&mut self, _: &mut Arcade, item: usize) {
        self.cursor = item;
    }

    fn step(&mut self, _: &mut Arcade) -> Next {
        self.waiting = self.waiting.and_then(|steps| steps.checked_sub(1));
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        arcade.look_into(arcade.chosen);
        self.first = scrolled(self.first, self.cursor, SHOWN);
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, slots) = (ui.theme, Slot::all(arcade, &arcade.config));
        ui.backdrop();
        ui.page_heading("Keys");
        ui.panel(LIST, theme.raised);
        ui.scroll_bar(LIST.inset(8.0), self.first, SHOWN, slots.len());
        for (item, slot) in slots.iter().enumerate().skip(self.first).take(SHOWN) {
            let row = LIST.inset(8.0).row(item - self.first, ROW);
            ui.list_row(
                row,
                item == self.cursor,
                (item == self.first || slots[item - 1].owner != slot.owner).then_some(&slot.owner),
            );
            let column = |x, w| Rect { x: row.x + x, w, ..row };
            ui.label(&slot.name(), column(84.0, 144.0), theme.text, TextStyle::TEXT);
            if let Some(steps) = self.waiting.filter(|_| item == self.cursor) {
                let words =
                    format!("Press the new key or button ({})", steps.div_ceil(TICKS_PER_SECOND));
                ui.label(&words, column(236.0, 350.0), theme.accent, TextStyle::TEXT);
                continue;
            }
            let is_clashing = slot
                .bindings
                .iter()
                .any(|&binding| slots.iter().any(|other| slot.clashes(other, binding)));
            let words = |is_pad| {
                Vec::from_iter(slot.of_kind(is_pad).into_iter().map(Binding::label)).join(", ")
            };
            ui.label(
                &words(false),
                column(236.0, 190.0),
                if is_clashing { theme.red } else { theme.accent },
                TextStyle::TEXT,
            );
            ui.label(
                &words(true),
                column(430.0, 156.0),
                theme.faint,
                TextStyle::TEXT.aligned(Align::Right),
            );
            if self.waiting.is_none() {
                ui.hotspot(row, Some(item), Key::Confirm);
            }
        }
        ui.help(if self.waiting.is_some() {
            &[(&[], "Wait, to leave it as it is")]
        } else {
            &[
                (&[Key::Up, Key::Down], "Choose"),
                (&[Key::Confirm], "Change"),
                (&[Key::Left], "Defaults"),
                (&[Key::Back], "Back"),
            ]
        });
    }
}
