//! Remapping: pick an action, and press a key or button to replace its own or to join them.

use super::keys_slots::Slot;
use super::question::Question;
use super::{Next, Screen};
use crate::canvas::{Colour, Rect, TextStyle};
use crate::config::{Config, Edit};
use crate::input::Binding;
use crate::play::Choice;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Help, List, ListRow, Ui, stepped};
use crate::world::TICKS_PER_SECOND;

const LIST: Rect = Rect::new(16.0, 48.0, 608.0, 288.0);
/// In steps. Any key may be bound, so only waiting can call it off.
const TIMEOUT: u64 = 5 * TICKS_PER_SECOND;

/// Where a row's keys and its pad buttons start, and where those end.
const COLUMNS: [f64; 3] = [204.0, 400.0, 590.0];

/// What becomes of an action's other keys when it is given a new one.
#[derive(Clone, Copy, PartialEq)]
enum Others {
    Go,
    Stay,
}

pub struct Keys {
    /// The mode and mods, which may bring actions of their own.
    choice: Choice,
    list: List,
    /// Steps left in which to press the new key.
    waiting: Option<(u64, Others)>,
    /// The menu's game, where this screen may go through the others.
    menus_game: Option<usize>,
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

fn bind(
    arcade: &mut Arcade,
    slots: &[Slot],
    slot: &Slot,
    binding: Binding,
    others: Others,
) -> Next {
    if !slot.is_games() && binding == Binding::CLICK {
        return Next::Stay;
    }
    if let Some(why) = refusal(slots, slot, binding) {
        arcade.notes.say(why);
        return Next::Stay;
    }
    let (kept, freed) = match others {
        Others::Go => (Vec::new(), slot.without(binding)),
        Others::Stay => (slot.without(binding), Vec::new()),
    };
    let own_edit = || slot.edit(binding.is_pad(), &[&kept[..], &[binding]].concat());
    let Some(other) = slots.iter().find(|other| slot.clashes(other, binding)) else {
        return applying(vec![own_edit()])(arcade);
    };
    // No action is left without a key: one that would be gets this one's old keys.
    let (label, others_keys) = match other.without(binding) {
        rest if rest.is_empty() && others == Others::Go => ("Swap them", freed),
        rest => ("Move it here", rest),
    };
    let words = format!("{} is already the key for {}.", binding.label(), other.name());
    let mut question = Question::new("In use", words);
    if !others_keys.is_empty() || slot.is_games() && others == Others::Go {
        question = question
            .answer(label, applying(vec![own_edit(), other.edit(binding.is_pad(), &others_keys)]));
    }
    if slot.is_games() {
        question = question.answer("Let it do both", applying(vec![own_edit()]));
    }
    question.or_back("Cancel")
}

/// Takes away the last key, or the last button for a player on a pad. One always stays.
fn remove_last(arcade: &mut Arcade, slot: &Slot) {
    let is_pad = arcade.settings.keys().is_on_pad;
    match slot.of_kind(is_pad).split_last() {
        Some((_, rest)) if !rest.is_empty() => arcade.change_config(&[slot.edit(is_pad, rest)]),
        _ => arcade.notes.say(format!("{} has no second key to take away", slot.title)),
    }
}

fn offer_defaults(arcade: &Arcade, slot: &Slot) -> Next {
    let name = match arcade.library.chosen() {
        Some(cabinet) if slot.is_games() => cabinet.shown_title(),
        _ => format!("the {}", slot.group.to_lowercase()),
    };
    let defaults = Slot::all(arcade.library.chosen(), &Config::default());
    let edits = defaults.iter().filter(|other| other.owner == slot.owner).map(Slot::as_edit);
    Question::new("Defaults?", format!("This puts back every key of {name} that is listed here."))
        .answer("Restore them", applying(edits.collect()))
        .or_rather("Keep mine")
}

/// Key caps from the left of `area`, as many as fit.
fn draw_caps(ui: &mut Ui, bindings: &[Binding], area: Rect, colour: impl Fn(Binding) -> Colour) {
    const MORE: f64 = 14.0;
    let mut x = area.x;
    for (index, binding) in bindings.iter().enumerate() {
        let (label, left_out) = (binding.label(), bindings.len() - index);
        let end = x + Ui::cap_width(&label) + if left_out > 1 { MORE } else { 0.0 };
        if end > area.x + area.w {
            let rest = Rect { x, w: area.x + area.w - x, ..area };
            return ui.label(&format!("+{left_out}"), rest, ui.theme.faint, TextStyle::TEXT);
        }
        ui.cap(&label, (x, area.y + 2.0), colour(*binding));
        x += Ui::cap_width(&label) + 3.0;
    }
}

impl Keys {
    pub(super) fn new(choice: Choice) -> Keys {
        Keys { choice, list: List::showing(15, 18.0), waiting: None, menus_game: None }
    }

    /// It starts with the chosen game. With no run, it can go through all the others.
    pub(super) fn of_any_game(arcade: &Arcade) -> Keys {
        let has_others = arcade.play.is_none() && arcade.library.cabinets().len() > 1;
        Keys {
            menus_game: has_others.then(|| arcade.library.chosen_index()),
            ..Keys::new(arcade.choice_in_hand().unwrap_or_default())
        }
    }

    fn turn_to_game(&mut self, arcade: &mut Arcade, way: isize) {
        let library = &mut arcade.library;
        library.choose(stepped(library.chosen_index(), way, library.cabinets().len()));
        let choice = arcade.choice_in_hand().unwrap_or_default();
        *self = Keys { menus_game: self.menus_game, ..Keys::new(choice) };
    }

    fn draw_row(&self, ui: &mut Ui, slots: &[Slot], row: ListRow) {
        let (theme, slot) = (ui.theme, &slots[row.index]);
        if row.is_at_top || slots[row.index - 1].group != slot.group {
            ui.group_name(&slot.group, row.area);
        }
        let column = |from, to| Rect { x: row.area.x + from, w: to - from, ..row.area };
        let [keys, buttons, end] = COLUMNS;
        ui.label(&slot.title, column(84.0, keys - 4.0), theme.text, TextStyle::TEXT);
        if let Some((steps, _)) = self.waiting.filter(|_| row.is_chosen) {
            let words =
                format!("Press the new key or button ({})", steps.div_ceil(TICKS_PER_SECOND));
            return ui.label(&words, column(keys, end), theme.accent, TextStyle::TEXT);
        }
        let colour = |binding: Binding| match slots.iter().any(|other| slot.clashes(other, binding))
        {
            true => theme.red.mix(theme.text, 0.3),
            false if binding.is_pad() => theme.hue.mix(theme.faint, 0.5),
            false => theme.text.mix(theme.faint, 0.4),
        };
        draw_caps(ui, &slot.of_kind(false), column(keys, buttons - 20.0), colour);
        draw_caps(ui, &slot.of_kind(true), column(buttons, end), colour);
        let add = column(buttons - 20.0, buttons - 4.0);
        ui.heading("+", add, if row.is_chosen { theme.accent } else { theme.raised }, 1.0);
        ui.hotspot(add, Some(row.index), Key::Right);
    }
}

impl Screen for Keys {
    fn name(&self) -> &str {
        if self.waiting.is_some() { "Press a key" } else { "Keys" }
    }

    fn capture(&mut self, arcade: &mut Arcade, binding: Binding) -> Option<Next> {
        // A key that has no name could not be written down.
        let (_, others) = self.waiting.take_if(|_| binding.to_string().parse() == Ok(binding))?;
        let slots = slots(arcade);
        Some(bind(arcade, &slots, self.list.chosen(&slots)?, binding, others))
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if self.waiting.is_some() {
            return Next::Stay;
        }
        arcade.load_chosen(&self.choice);
        let slots = slots(arcade);
        self.list.press(key, slots.len());
        match (key, self.list.chosen(&slots)) {
            (Key::Confirm, _) => self.waiting = Some((TIMEOUT, Others::Go)),
            (Key::Right, _) => self.waiting = Some((TIMEOUT, Others::Stay)),
            (Key::Erase, Some(slot)) => remove_last(arcade, slot),
            (Key::Left, Some(slot)) => return offer_defaults(arcade, slot),
            (Key::NextPage, _) if self.menus_game.is_some() => self.turn_to_game(arcade, 1),
            (Key::PreviousPage, _) if self.menus_game.is_some() => self.turn_to_game(arcade, -1),
            (Key::Back, _) => {
                if let Some(game) = self.menus_game {
                    arcade.library.choose(game);
                }
                return Next::Close;
            }
            _ => {}
        }
        Next::Stay
    }

    fn step(&mut self, _: &mut Arcade) -> Next {
        self.waiting =
            self.waiting.and_then(|(steps, others)| Some((steps.checked_sub(1)?, others)));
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
        Help::of(&[Key::Confirm], "Change")
            .and(&[Key::Right], "Add a key")
            .and(&[Key::Erase], "Remove one")
            .and(&[Key::Left], "Defaults")
            .and_if(self.menus_game.is_some(), &[Key::NextPage], "Next game")
            .and(&[Key::Back], "Back")
            .draw(ui);
    }
}
