//! Remapping: pick an action, and press its new key or button.

use super::keys_slots::Slot;
use super::question::Question;
use super::{Next, Screen};
use crate::canvas::{Rect, TextStyle};
use crate::config::{Config, Edit};
use crate::input::Binding;
use crate::play::Choice;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Help, List, ListRow, RIGHT, ROW, Ui};
use crate::world::TICKS_PER_SECOND;

const LIST: Rect = Rect::new(16.0, 48.0, 608.0, 288.0);
/// In steps. Any key may be bound, so only waiting can call it off.
const TIMEOUT: u64 = 5 * TICKS_PER_SECOND;

pub struct Keys {
    /// The mode and mods, which may bring actions of their own.
    choice: Choice,
    list: List,
    /// Steps left in which to press the new key.
    waiting: Option<u64>,
}

fn slots(arcade: &Arcade) -> Vec<Slot> {
    Slot::all(arcade.library.chosen(), arcade.config())
}

fn applying(edits: Vec<Edit>) -> impl FnOnce(&mut Arcade) -> Next {
    move |arcade| {
        arcade.change_config(&edits);
        Next::Stay
    }
}

/// Why a slot can't have this binding at all. Pause and a game never share one.
fn refusal(slots: &[Slot], slot: &Slot, binding: Binding) -> Option<String> {
    let mut users = slots.iter().filter(|other| other.bindings.contains(&binding));
    if slot.is_games() && users.clone().any(Slot::is_pause) {
        return Some(format!("{} pauses, so a game can't have it", binding.label()));
    }
    let user = users.find(|other| slot.is_pause() && other.is_games())?;
    Some(format!("{} is the game's key for {}. Change that first", binding.label(), user.name()))
}

fn bind(arcade: &mut Arcade, slots: &[Slot], slot: &Slot, binding: Binding) -> Next {
    if !slot.is_games() && binding == Binding::CLICK {
        return Next::Stay;
    }
    if let Some(why) = refusal(slots, slot, binding) {
        arcade.notes.say(why);
        return Next::Stay;
    }
    let own_edit = || slot.edit(binding.is_pad(), &[binding]);
    let Some(other) = slots.iter().find(|other| slot.clashes(other, binding)) else {
        return applying(vec![own_edit()])(arcade);
    };
    // No action is left without a key: one that would be gets this one's old keys.
    let (label, others_keys) = match other.without(binding) {
        rest if rest.is_empty() => ("Swap them", slot.without(binding)),
        rest => ("Move it here", rest),
    };
    let words = format!("{} is already the key for {}.", binding.label(), other.name());
    let mut question = Question::new("In use", words);
    if !others_keys.is_empty() || slot.is_games() {
        question = question
            .answer(label, applying(vec![own_edit(), other.edit(binding.is_pad(), &others_keys)]));
    }
    if slot.is_games() {
        question = question.answer("Let it do both", applying(vec![own_edit()]));
    }
    question.or_back("Cancel")
}

fn offer_defaults(arcade: &Arcade, owner: &str) -> Next {
    let defaults = Slot::all(arcade.library.chosen(), &Config::default());
    let edits = defaults.iter().filter(|slot| slot.owner == owner).map(Slot::as_edit);
    Question::new("Defaults?", format!("This puts back every key of {owner} that is listed here."))
        .answer("Restore them", applying(edits.collect()))
        .or_rather("Keep mine")
}

impl Keys {
    pub(super) fn new(choice: Choice) -> Keys {
        Keys { choice, list: List::showing(17, ROW), waiting: None }
    }

    fn draw_row(&self, ui: &mut Ui, slots: &[Slot], row: ListRow) {
        let (theme, slot) = (ui.theme, &slots[row.index]);
        if row.is_at_top || slots[row.index - 1].owner != slot.owner {
            ui.group_name(&slot.owner, row.area);
        }
        let column = |x, w| Rect { x: row.area.x + x, w, ..row.area };
        ui.label(&slot.name(), column(84.0, 144.0), theme.text, TextStyle::TEXT);
        if let Some(steps) = self.waiting.filter(|_| row.is_chosen) {
            let words =
                format!("Press the new key or button ({})", steps.div_ceil(TICKS_PER_SECOND));
            return ui.label(&words, column(236.0, 350.0), theme.accent, TextStyle::TEXT);
        }
        let is_shared = |&binding: &Binding| slots.iter().any(|other| slot.clashes(other, binding));
        let colour = if slot.bindings.iter().any(is_shared) { theme.red } else { theme.accent };
        let labels = |is_pad| {
            Vec::from_iter(slot.of_kind(is_pad).into_iter().map(Binding::label)).join(", ")
        };
        ui.label(&labels(false), column(236.0, 190.0), colour, TextStyle::TEXT);
        ui.label(&labels(true), column(430.0, 156.0), theme.faint, RIGHT);
    }
}

impl Screen for Keys {
    fn name(&self) -> &str {
        if self.waiting.is_some() { "Press a key" } else { "Keys" }
    }

    fn capture(&mut self, arcade: &mut Arcade, binding: Binding) -> Option<Next> {
        // A key that has no name could not be written down.
        self.waiting.take_if(|_| binding.to_string().parse() == Ok(binding))?;
        let slots = slots(arcade);
        Some(bind(arcade, &slots, self.list.chosen(&slots)?, binding))
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if self.waiting.is_some() {
            return Next::Stay;
        }
        arcade.load_chosen(&self.choice);
        let slots = slots(arcade);
        self.list.press(key, slots.len());
        match (key, self.list.chosen(&slots)) {
            (Key::Confirm, _) => self.waiting = Some(TIMEOUT),
            (Key::Left, Some(slot)) => return offer_defaults(arcade, &slot.owner),
            (Key::Back, _) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn step(&mut self, _: &mut Arcade) -> Next {
        self.waiting = self.waiting.and_then(|steps| steps.checked_sub(1));
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        arcade.load_chosen(&self.choice);
        self.list.fit(slots(arcade).len());
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let slots = slots(arcade);
        ui.backdrop();
        ui.page_heading("Keys");
        ui.panel(LIST, ui.theme.raised);
        let labels = Vec::from_iter(slots.iter().map(Slot::name));
        self.list.draw(ui, LIST.inset(8.0), &labels, |ui, row| self.draw_row(ui, &slots, row));
        if self.waiting.is_some() {
            return Help::of(&[], "Wait, to leave it as it is").draw(ui);
        }
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and(&[Key::Confirm], "Change")
            .and(&[Key::Left], "Defaults")
            .and(&[Key::Back], "Back")
            .draw(ui);
    }
}
