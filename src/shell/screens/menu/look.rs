//! Drawing the menu.

use super::{CABINET, Menu, entries, neighbours};
use crate::IN_BROWSER;
use crate::canvas::{Align, Colour, Rect, TextStyle};
use crate::figures;
use crate::shell::Arcade;
use crate::shell::arcade::Cabinet;
use crate::shell::input::Key;
use crate::shell::screens::{showcase, unfinished};
use crate::shell::widgets::{CENTRED, Help, Theme, Ui};

const BAR: Rect = Rect::new(8.0, 5.0, 624.0, 18.0);
const BODY: Rect = Rect::new(120.0, 29.0, 400.0, 311.0);
const MARQUEE: Rect = Rect::new(124.0, 32.0, 392.0, 28.0);
const SCREEN: Rect = Rect::new(128.0, 65.0, 384.0, 216.0);
const ABOUT: Rect = Rect::new(128.0, 283.0, 384.0, 24.0);
const PLAY: Rect = Rect::new(128.0, 308.0, 176.0, 29.0);
const BEST: Rect = Rect::new(309.0, 308.0, 104.0, 29.0);
const MODES: Rect = Rect::new(418.0, 308.0, 94.0, 29.0);
/// The cabinets on either side, and the key that goes to each.
const SIDES: [(Rect, Key); 2] = [
    (Rect::new(8.0, 88.0, 104.0, 236.0), Key::Left),
    (Rect::new(528.0, 88.0, 104.0, 236.0), Key::Right),
];
const BULB_PITCH: f64 = 8.0;
/// In steps.
const BULB_TIME: u32 = 10;

pub fn draw(menu: &Menu, arcade: &Arcade, ui: &mut Ui) {
    ui.backdrop();
    for (index, (area, key)) in neighbours(arcade).into_iter().zip(SIDES) {
        if let Some(index) = index {
            draw_neighbour(ui, &arcade.library.cabinets()[index], index, area, key);
        }
    }
    match arcade.library.chosen() {
        Some(cabinet) => draw_cabinet(menu, arcade, ui, cabinet),
        None => ui.heading("There are no games", SCREEN, ui.theme.text, 2.0),
    }
    draw_bar(menu, arcade, ui);

    let help = match menu.entry {
        Some(_) => Help::of(&[Key::Left, Key::Right], "Choose")
            .and(&[Key::Confirm], "Open")
            .and(&[Key::Down], "Games"),
        None => Help::of(&[Key::Left, Key::Right], "Game")
            .and(&[Key::Confirm], play_word(arcade))
            .and(&[Key::Down], "Modes, mods, options")
            .and(&[Key::Up], "Records, settings")
            .and_if(!IN_BROWSER, &[Key::Back], "Quit"),
    };
    help.draw(ui);
}

fn play_word(arcade: &Arcade) -> &'static str {
    if unfinished::suspended(arcade).is_empty() { "Play" } else { "Continue" }
}

fn draw_bar(menu: &Menu, arcade: &Arcade, ui: &mut Ui) {
    for (place, letter) in "ARCADE".chars().enumerate() {
        let area = Rect { x: BAR.x + 16.0 * place as f64, w: 16.0, ..BAR };
        ui.lettering(&letter.to_string(), area, ui.theme.of_game(place).hue, 2.0, Align::Left);
    }
    let mut right = BAR.x + BAR.w;
    for (item, (label, _)) in entries(arcade).into_iter().enumerate().rev() {
        let w = TextStyle::title(1.0).measure(label).0 + 14.0;
        ui.button(label, Rect { x: right - w, w, ..BAR }, item, menu.entry == Some(item));
        right -= w + 5.0;
    }
    let beside_logo = Rect { x: BAR.x + 106.0, w: right - BAR.x - 106.0, ..BAR };
    ui.label(arcade.player_name(), beside_logo, ui.theme.text, TextStyle::TEXT);
}

fn draw_body(ui: &mut Ui, body: Rect, hue: Colour) {
    let Theme { ground, panel, .. } = ui.theme;
    ui.rounded(Rect { y: body.y + 3.0, ..body.inset(-1.0) }, Colour::opaque(0).faded(0.45));
    ui.rounded(body, hue.mix(ground, 0.35));
    ui.rounded(body.inset(2.0), panel.mix(hue, 0.1));
}

fn draw_cabinet(menu: &Menu, arcade: &Arcade, ui: &mut Ui, cabinet: &Cabinet) {
    let (theme, title) = (ui.theme, cabinet.shown_title());
    draw_body(ui, BODY, theme.hue);
    ui.item(&title, BODY, CABINET, menu.entry.is_none());
    draw_marquee(ui, &title, menu.age);
    let (place, count) = (arcade.library.chosen_index() + 1, arcade.library.cabinets().len());
    if count > SIDES.len() + 1 {
        let above = Rect { y: SIDES[1].0.y - 18.0, h: 12.0, ..SIDES[1].0 };
        ui.label(&format!("Game {place} of {count}"), above, theme.faint, CENTRED);
    }
    showcase::draw_demo(ui, cabinet, SCREEN);

    let (about, colour) = match (showcase::fault(cabinet), cabinet.manifest()) {
        (Some(fault), _) => (fault.to_string(), theme.red),
        (None, manifest) => {
            (manifest.map_or("", |manifest| manifest.about_mode_or_game()).into(), theme.text)
        }
    };
    ui.caption(&about, ABOUT, colour);

    let choice = cabinet.choice();
    let setting = figures::titled_setting(cabinet.files(), &choice.mode, &choice.mods);
    draw_key(ui, PLAY, (play_word(arcade), &setting), menu.entry.is_none());
    draw_key(ui, MODES, ("Modes", "and mods"), false);
    ui.hotspot(MODES, Some(CABINET), Key::Down);
    showcase::draw_best(arcade, ui, cabinet.score_table(), BEST);
    ui.hotspot(BEST, Some(0), Key::Confirm);
}

fn draw_marquee(ui: &mut Ui, title: &str, age: u32) {
    let Theme { hue, ground, .. } = ui.theme;
    ui.rounded(MARQUEE, hue.mix(ground, 0.72));
    for bulb in 0..(MARQUEE.w / BULB_PITCH) as u32 {
        let is_lit = bulb % 4 == age / BULB_TIME % 4;
        let colour = if is_lit { hue.mix(Colour::WHITE, 0.75) } else { hue.mix(ground, 0.4) };
        let along = BULB_PITCH * f64::from(bulb) + 3.0;
        // The lights run clockwise.
        let top = (MARQUEE.x + along, MARQUEE.y + 1.0);
        let bottom = (MARQUEE.x + MARQUEE.w - along - 2.0, MARQUEE.y + MARQUEE.h - 3.0);
        for (x, y) in [top, bottom] {
            ui.canvas.rect(Rect::new(x, y, 2.0, 2.0), colour);
        }
    }
    ui.lettering(title, MARQUEE.inset(4.0), hue, 2.0, Align::Centre);
}

/// A large button with a second, smaller line.
fn draw_key(ui: &mut Ui, area: Rect, (word, detail): (&str, &str), is_chosen: bool) {
    let (ink, inside) = (ui.button_face(area, is_chosen), area.inset(3.0));
    ui.heading(word, inside.row(0, 11.0), ink, 1.0);
    ui.label(detail, inside.row(1, 10.0), ink, CENTRED);
}

fn draw_neighbour(ui: &mut Ui, cabinet: &Cabinet, index: usize, area: Rect, key: Key) {
    let (theme, inside) = (ui.theme.of_game(index), area.inset(4.0));
    draw_body(ui, area, theme.hue.mix(theme.ground, 0.45));
    let marquee = Rect { h: 20.0, ..inside };
    ui.rounded(marquee, theme.hue.mix(theme.ground, 0.8));
    ui.heading(&cabinet.shown_title(), marquee.inset(2.0), theme.hue, 1.0);

    let screen = Rect { y: marquee.y + marquee.h + 3.0, h: 180.0, ..inside };
    ui.canvas.rect(screen, theme.ground);
    match cabinet.demo.picture() {
        Some(picture) => ui.canvas.miniature(picture, screen),
        None if showcase::fault(cabinet).is_some() => ui.heading("Broken", screen, theme.red, 1.0),
        None => {}
    }
    ui.canvas.rect(screen, theme.ground.faded(0.35));
    let way = key.horizontal().unwrap_or(0) as f64;
    ui.arrow(Rect { y: screen.y + screen.h, h: 26.0, ..inside }, (way, 0.0), 7.0, theme.hue);
    ui.hotspot(area, Some(CABINET), key);
}
