//! Drawing the mode picker.

use super::modes::{COLUMNS, ROWS_SHOWN, Row, Tile, place_of, rows_of};
use super::{PREVIEW, Setup};
use crate::canvas::{Align, Colour, Rect, TextStyle};
use crate::catalog::AddOn;
use crate::scores::ScoreTable;
use crate::script::Medal;
use crate::shell::Arcade;
use crate::shell::arcade::Cabinet;
use crate::shell::input::Key;
use crate::shell::screens::{medal, showcase};
use crate::shell::widgets::{Help, LINE, Ui};

const DETAILS: Rect = Rect::new(12.0, 36.0, 284.0, 180.0);
const GRID: Rect = Rect::new(10.0, 224.0, 620.0, 118.0);
const GROUP_WIDTH: f64 = 96.0;
const TILE_PITCH: f64 = 105.0;
const GAP: f64 = 3.0;
const TALLEST_ROW: f64 = 39.0;

pub fn draw(setup: &Setup, arcade: &Arcade, cabinet: &Cabinet, ui: &mut Ui) {
    let rows = rows_of(cabinet.files());
    let chosen = place_of(&rows, &setup.choice.mode);
    draw_details(setup, arcade, cabinet, ui, &rows[chosen.0].tiles[chosen.1]);
    ui.hotspot(PREVIEW, None, Key::Confirm);

    let first = setup.modes.first_in_view(&rows, &setup.choice);
    let height = (GRID.h / rows.len().min(ROWS_SHOWN) as f64).floor().min(TALLEST_ROW);
    for (index, row) in rows.iter().enumerate().skip(first).take(ROWS_SHOWN) {
        let area = Rect { h: height - GAP, ..GRID.row(index - first, height) };
        let hue = ui.theme.of_game(arcade.library.chosen_index() + index).hue;
        draw_group(ui, row, index, area, hue);
        for (column, tile) in row.tiles.iter().enumerate() {
            let x = area.x + GROUP_WIDTH + TILE_PITCH * column as f64;
            let (place, is_chosen) =
                (Rect { x, w: TILE_PITCH - GAP, ..area }, (index, column) == chosen);
            draw_tile_face(ui, cabinet, tile, place, hue, is_chosen);
            draw_tile_words(arcade, ui, cabinet, tile, place, is_chosen);
            ui.tile(&tile.title, place, Key::Pick(index * COLUMNS + column), is_chosen);
        }
    }
    let edge = Rect::new(GRID.x + GRID.w, GRID.y, 10.0, GRID.h / 2.0);
    for (has_more, way, key, half) in
        [(first > 0, -1.0, Key::Up, 0), (first + ROWS_SHOWN < rows.len(), 1.0, Key::Down, 1)]
    {
        if has_more {
            ui.arrow(edge.row(half, edge.h), (0.0, way), 4.0, ui.theme.accent);
            ui.hotspot(edge.row(half, edge.h), None, key);
        }
    }
    let help = Help::of(&[Key::Up, Key::Down, Key::Left, Key::Right], "Choose")
        .and_if(ui.keys.is_on_pad && rows.len() > 3, &[Key::PageUp, Key::PageDown], "Two rows")
        .and(&[Key::Confirm], setup.button_word(arcade));
    setup.draw_help(arcade, ui, help);
}

/// The row's name, after the digit that goes to it.
fn draw_group(ui: &mut Ui, row: &Row, index: usize, area: Rect, hue: Colour) {
    let mut name = Rect { w: GROUP_WIDTH - GAP, ..area };
    if let Ok(number @ 1..=9) = u8::try_from(index + 1)
        && !ui.keys.is_on_pad
    {
        ui.key_cap(Key::Digit(number), area.x, area.y + ((area.h - LINE) / 2.0).floor() - 1.0);
        (name.x, name.w) = (name.x + 17.0, name.w - 17.0);
    }
    let height = TextStyle::TEXT.wrapped(name.w).measure(&row.group).1;
    let h = if height > LINE && area.h >= 2.0 * LINE { 2.0 * LINE } else { LINE };
    let words = Rect { y: name.y + ((name.h - h) / 2.0).floor(), h, ..name };
    ui.paragraph(&row.group, words, hue.mix(ui.theme.text, 0.35), Align::Left);
}

fn draw_tile_face(
    ui: &mut Ui,
    cabinet: &Cabinet,
    tile: &Tile,
    area: Rect,
    hue: Colour,
    is_chosen: bool,
) {
    let theme = ui.theme;
    if is_chosen {
        ui.rounded(area.inset(-2.0), theme.accent);
    } else {
        ui.rounded(area, theme.panel.mix(hue, 0.5));
    }
    let face = area.inset(if is_chosen { 0.0 } else { 1.0 });
    ui.rounded(face, theme.ground.mix(if is_chosen { theme.accent } else { hue }, 0.22));
    if let Some(glimpse) = cabinet.glimpse(&tile.id) {
        let words_end = area.x + 4.0 + TextStyle::TEXT.measure(&tile.title).0;
        glimpse.picture.draw(ui.canvas, area.inset(2.0), words_end);
    }
}

fn draw_tile_words(
    arcade: &Arcade,
    ui: &mut Ui,
    cabinet: &Cabinet,
    tile: &Tile,
    area: Rect,
    is_chosen: bool,
) {
    let (theme, glimpse) = (ui.theme, cabinet.glimpse(&tile.id));
    let table = glimpse.and_then(|glimpse| glimpse.table.as_ref());
    let record = table.map(|table| arcade.record_in(table)).unwrap_or_default();
    let (right, middle) = (area.x + area.w, area.y + (area.h / 2.0).floor());
    let mut words = Rect { x: area.x + 5.0, w: area.w - 7.0, ..area };
    if record.medal.is_some() {
        words.w -= 12.0;
        medal::draw(ui, right - 14.0, middle - 7.0, record.medal);
    } else if glimpse.is_some_and(|glimpse| glimpse.players > 1) {
        words.w -= 14.0;
        ui.rounded(Rect::new(right - 17.0, middle - 6.0, 15.0, 12.0), theme.ground.faded(0.8));
        draw_people(ui, 2, (right - 15.0, middle - 4.0), theme.text);
    }
    if let Some(best) = record.best.filter(|_| words.h >= 2.0 * LINE) {
        words = Rect { y: middle - LINE, h: LINE, ..words };
        ui.outlined(&best, words.row(1, LINE), theme.accent, TextStyle::TEXT);
    }
    let ink = if is_chosen { theme.accent.mix(Colour::WHITE, 0.6) } else { theme.text };
    ui.outlined(&tile.title, words, ink, TextStyle::TEXT);
}

/// Little figures side by side, each 5 pixels wide and 8 high.
fn draw_people(ui: &mut Ui, count: usize, (x, y): (f64, f64), colour: Colour) {
    for person in 0..count {
        let left = x + 6.0 * person as f64;
        ui.canvas.rect(Rect::new(left + 1.0, y, 3.0, 3.0), colour);
        ui.canvas.rect(Rect::new(left, y + 4.0, 5.0, 4.0), colour);
    }
}

fn draw_details(setup: &Setup, arcade: &Arcade, cabinet: &Cabinet, ui: &mut Ui, tile: &Tile) {
    let (theme, inside, files) = (ui.theme, DETAILS.inset(10.0), cabinet.files());
    ui.panel(DETAILS, theme.raised);
    ui.lettering(&tile.title, Rect { h: 18.0, ..inside }, theme.hue, 2.0, Align::Left);

    // Until the preview has caught up with the cursor, the cabinet describes another mode.
    let loaded = Some(cabinet).filter(|cabinet| cabinet.is_loaded_as(&setup.choice));
    let (manifest, declared) =
        (loaded.and_then(Cabinet::manifest), files.declaration_of(AddOn::Mode, &tile.id));
    let glimpse = cabinet.glimpse(&tile.id);
    let players = manifest.map(|its| its.players).or(glimpse.map(|its| its.players));
    let players = players.or(declared.and_then(|its| its.players)).unwrap_or(1);
    let mut facts = if players == 1 { "1 player".into() } else { format!("{players} players") };
    if let Some(author) = declared.map(|its| &its.credit.author).filter(|name| !name.is_empty()) {
        facts += &format!(", by {author}");
    }
    for id in &setup.choice.mods {
        facts += &format!(" + {}", files.title_of(AddOn::Mod, id));
    }
    let (line, indent) =
        (Rect { y: inside.y + 23.0, h: LINE, ..inside }, 6.0 * players as f64 + 4.0);
    draw_people(ui, players, (line.x, line.y + 1.0), theme.faint);
    let words = Rect { x: line.x + indent, w: line.w - indent, ..line };
    ui.label(&facts, words, theme.faint, TextStyle::TEXT);

    let (about, colour) = match (loaded.and_then(showcase::fault), manifest) {
        (Some(fault), _) => (fault.to_string(), theme.red),
        (None, Some(manifest)) => (manifest.about_mode_or_game().into(), theme.text),
        (None, None) => (declared.map_or(String::new(), |its| its.about.clone()), theme.text),
    };
    ui.paragraph(&about, Rect { y: inside.y + 41.0, h: 5.0 * LINE, ..inside }, colour, Align::Left);

    let bottom = Rect { y: inside.y + inside.h - 29.0, h: 29.0, ..inside };
    let plain = glimpse.filter(|_| setup.choice.mods.is_empty()).and_then(|its| its.table.as_ref());
    let table = loaded.and_then(Cabinet::score_table).or(plain);
    if let Some(table) = table {
        draw_goals(arcade, ui, table, Rect { y: bottom.y - 22.0, h: 16.0, ..bottom });
    }
    // The goals stand just above, so the plate need not repeat the first.
    let has_record = |table: &&ScoreTable| {
        let record = arcade.record_in(table);
        record.best.is_some() || record.streak > 1
    };
    showcase::draw_best(arcade, ui, table.filter(has_record), Rect { w: 124.0, ..bottom });
    let button = Rect { x: bottom.x + 132.0, w: bottom.w - 132.0, ..bottom };
    let ink = ui.button_face(button, true);
    ui.heading(setup.button_word(arcade), button.inset(2.0), ink, 2.0);
    ui.hotspot(button, None, Key::Confirm);
}

/// What each medal takes. Those that are still to be won are dim.
fn draw_goals(arcade: &Arcade, ui: &mut Ui, table: &ScoreTable, area: Rect) {
    let Some(medals) = &table.medals else { return };
    let (theme, earned, width) = (ui.theme, arcade.record_in(table).medal, (area.w / 3.0).floor());
    for (place, medal) in Medal::ALL.into_iter().enumerate() {
        let x = area.x + width * place as f64;
        let is_won = earned.is_some_and(|earned| earned as usize >= place);
        medal::draw(ui, x, area.y + 1.0, Some(medal));
        if !is_won {
            ui.canvas.rect(Rect { x, w: 10.0, ..area }, theme.panel.faded(0.4));
        }
        let goal = medal::goal_in_words(medals, medal);
        let ink = if is_won { medal::colour(medal) } else { theme.faint };
        ui.label(&goal, Rect { x: x + 15.0, w: width - 15.0, ..area }, ink, TextStyle::TEXT);
    }
}
