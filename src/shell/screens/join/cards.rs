//! The join screen's picture: a card for each seat, which shows the keys or the pad that it has.

use super::{Button, Join};
use crate::canvas::{Align, Colour, Rect, TextStyle};
use crate::figures;
use crate::input::{Device, Keymap, is_for_menus};
use crate::script::Titles;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{CENTRED, Help, LINE, Ui};

const CARDS: Rect = Rect::new(16.0, 60.0, 608.0, 242.0);
const START: Rect = Rect::new(240.0, 313.0, 160.0, 24.0);
const WIDEST_CARD: f64 = 176.0;
const GAP: f64 = 10.0;
const BAND: f64 = 26.0;
const BUTTON_PITCH: f64 = 21.0;
const KEY_PITCH: f64 = 13.0;

pub fn draw(join: &Join, arcade: &Arcade, ui: &mut Ui) {
    ui.backdrop();
    ui.page_heading("Who is playing?");
    let (Some(cabinet), Some(game)) = (arcade.library.chosen(), super::game(arcade)) else {
        return;
    };
    let setting =
        figures::titled_setting(cabinet.files(), &cabinet.choice().mode, &cabinet.choice().mods);
    let words = format!(
        "{}: {setting}. Press any button on a pad to take a seat with it.",
        cabinet.shown_title()
    );
    ui.label(&words, Rect { y: 42.0, h: LINE, ..CARDS }, ui.theme.text, CENTRED);

    let keymap = arcade.config().dealt_keymap(cabinet.id(), &game.manifest, &join.sofa.devices);
    let columns = join.columns();
    let pitch = ((CARDS.w + GAP) / columns.len() as f64).floor().min(WIDEST_CARD + GAP);
    let left = CARDS.x + ((CARDS.w + GAP - pitch * columns.len() as f64) / 2.0).floor();
    let most_buttons = columns.iter().map(Vec::len).max().unwrap_or(0);
    for (seat, column) in columns.iter().enumerate() {
        let card = Rect { x: left + pitch * seat as f64, w: pitch - GAP, ..CARDS };
        let buttons_top = card.y + card.h - 4.0 - BUTTON_PITCH * most_buttons as f64;
        let is_chosen = column.contains(&join.cursor);
        if seat < join.sofa.devices.len() {
            ui.panel(card, if is_chosen { ui.theme.accent } else { ui.theme.raised });
            draw_name(arcade, ui, Rect { h: BAND, ..card }, seat);
            let top = card.y + BAND + 4.0;
            let area = Rect { y: top, h: buttons_top - top - 2.0, ..card.inset(8.0) };
            draw_device(join, ui, area, seat, (&keymap, &game.titles));
        } else {
            draw_empty_seat(ui, card);
        }
        for (row, &button) in column.iter().enumerate() {
            let place = Rect { y: buttons_top, ..card.inset(6.0) }.row(row, BUTTON_PITCH);
            draw_button(join, ui, button, Rect { h: BUTTON_PITCH - 2.0, ..place });
        }
    }
    let start = join.buttons().len() - 1;
    ui.button("Start", START, start, join.cursor == Button::Start);
    Help::of(&[Key::Up, Key::Down, Key::Left, Key::Right], "Choose")
        .and(&[Key::Confirm], if join.cursor == Button::Start { "Start" } else { "Confirm" })
        .and_if(ui.keys.is_on_pad && join.cursor != Button::Start, &[Key::Pause], "Start")
        .and(&[Key::Back], "Back")
        .draw(ui);
}

fn draw_name(arcade: &Arcade, ui: &mut Ui, band: Rect, seat: usize) {
    let (theme, name) = (ui.theme, arcade.name_in(seat + 1));
    if name.is_empty() {
        ui.rounded(band, theme.raised);
        return ui.heading(&format!("Player {}", seat + 1), band.inset(4.0), theme.text, 2.0);
    }
    ui.rounded(band, theme.hue);
    ui.heading(name, band.inset(4.0), theme.ground, 2.0);
}

fn draw_empty_seat(ui: &mut Ui, card: Rect) {
    let theme = ui.theme;
    ui.rounded(card.inset(-2.0), theme.panel.faded(0.55));
    let middle = Rect { y: card.y + 56.0, h: 36.0, ..card.inset(8.0) };
    draw_pad(ui, middle, theme.raised);
    let words = Rect { y: middle.y + 44.0, h: 4.0 * LINE, ..middle };
    ui.paragraph("Room for one more", words, theme.faint, Align::Centre);
}

fn draw_device(join: &Join, ui: &mut Ui, area: Rect, seat: usize, keys: (&Keymap, &Titles)) {
    let theme = ui.theme;
    let caption = match join.sofa.devices[seat] {
        Device::Pad(pad) => format!("Pad {}", pad + 1),
        Device::Keys(_) if join.sofa.needs_pad(seat) => "Needs a pad".into(),
        Device::Keys(_) if join.sofa.is_keyboard_shared() => "Shared keyboard".into(),
        Device::Keys(_) => "Whole keyboard".into(),
    };
    ui.label(&caption, Rect { h: LINE, ..area }, theme.accent, CENTRED);
    let below = Rect { y: area.y + LINE + 4.0, h: area.h - LINE - 4.0, ..area };
    match join.sofa.devices[seat] {
        Device::Pad(_) => draw_pad(ui, below, theme.faint),
        Device::Keys(_) if join.sofa.needs_pad(seat) => draw_pad(ui, below, theme.raised),
        Device::Keys(_) => draw_keys(ui, below, seat + 1, keys),
    }
}

/// As many of a player's keys as fit, each beside what it does.
fn draw_keys(ui: &mut Ui, area: Rect, player: usize, (keymap, titles): (&Keymap, &Titles)) {
    let actions =
        keymap.actions().filter(|(owner, action)| *owner == player && !is_for_menus(action));
    let with_keys = actions.filter_map(|(_, action)| {
        Some((action, keymap.bindings(player, action).iter().find(|binding| !binding.is_pad())?))
    });
    for (row, (action, binding)) in with_keys.take((area.h / KEY_PITCH) as usize).enumerate() {
        let (row, label) = (Rect { h: LINE, ..area.row(row, KEY_PITCH) }, binding.label());
        let legend = TextStyle::TEXT.cut(&label, row.w - 8.0);
        let width = Ui::cap_width(&legend);
        let words = Rect { w: row.w - width - 4.0, ..row };
        ui.label(&titles.action(action), words, ui.theme.faint, TextStyle::TEXT);
        ui.cap(&legend, (row.x + row.w - width, row.y), ui.theme.faint.mix(ui.theme.text, 0.4));
    }
}

/// In the middle of `area`.
fn draw_pad(ui: &mut Ui, area: Rect, colour: Colour) {
    let (x, y) = ((area.x + area.w / 2.0).floor(), (area.y + area.h / 2.0).floor());
    let ink = ui.theme.panel;
    ui.rounded(Rect::new(x - 19.0, y - 15.0, 38.0, 21.0), colour);
    for side in [-1.0, 1.0] {
        ui.canvas.circle((x + side * 17.0, y - 3.0), 12.0, colour);
        ui.canvas.circle((x + side * 22.0, y + 7.0), 8.0, colour);
        ui.canvas.rect(Rect::new(x + side * 4.0 - 2.0, y - 6.0, 4.0, 2.0), ink);
    }
    ui.canvas.rect(Rect::new(x - 23.0, y - 6.0, 12.0, 4.0), ink);
    ui.canvas.rect(Rect::new(x - 19.0, y - 10.0, 4.0, 12.0), ink);
    for (across, down) in [(0.0, -5.0), (5.0, 0.0), (0.0, 5.0), (-5.0, 0.0)] {
        ui.canvas.circle((x + 17.0 + across, y - 4.0 + down), 2.0, ink);
    }
}

fn draw_button(join: &Join, ui: &mut Ui, button: Button, area: Rect) {
    let (words, seat) = match button {
        Button::Name(seat) => ("Name", Some(seat)),
        Button::Controls(seat) if join.sofa.devices[seat].is_keys() => {
            ("Swap controls", Some(seat))
        }
        Button::Controls(seat) => ("Use keys", Some(seat)),
        Button::Handling(seat) => ("Handling", Some(seat)),
        Button::Leave => ("Leave", None),
        Button::Add => ("Add player", None),
        Button::Start => ("Start", None),
    };
    let is_chosen = button == join.cursor;
    let ink = ui.button_face(area, is_chosen);
    ui.label(words, Rect { h: area.h - 2.0, ..area }, ink, CENTRED);
    let label = seat.map_or(words.into(), |seat| format!("Player {}: {words}", seat + 1));
    let item = join.buttons().iter().position(|other| *other == button);
    ui.item(&label, area, item.unwrap_or(0), is_chosen);
}
