//! The mode picker: a row of tiles for each group. It is laid out from what the modes' files say of
//! themselves, so it needs no loading.

use super::{PREVIEW, Request, Setup};
use crate::canvas::{Align, Colour, Rect, TextStyle};
use crate::catalog::{AddOn, GameFiles};
use crate::play::Choice;
use crate::shell::Arcade;
use crate::shell::arcade::Cabinet;
use crate::shell::input::Key;
use crate::shell::screens::{medal, showcase};
use crate::shell::widgets::{Help, LINE, Ui, moved, scrolled, stepped};
use std::collections::BTreeSet;

const DETAILS: Rect = Rect::new(12.0, 36.0, 284.0, 180.0);
const GRID: Rect = Rect::new(10.0, 224.0, 620.0, 118.0);
const GROUP_WIDTH: f64 = 96.0;
const TILE_PITCH: f64 = 105.0;
const GAP: f64 = 3.0;
/// With no more than five, any tile of a row is two presses from any other.
const COLUMNS: usize = 5;
const ROWS_SHOWN: usize = 5;
const TALLEST_ROW: f64 = 39.0;

struct Tile {
    id: String,
    title: String,
    players: usize,
}

struct Row {
    /// Empty where the row goes on with the group of the one above.
    group: String,
    tiles: Vec<Tile>,
}

/// Modes go by their `order`, and those with none come last. A group stands where its first mode does.
fn rows_of(files: &GameFiles) -> Vec<Row> {
    let declared = |id: &str| files.declaration_of(AddOn::Mode, id);
    // A standard mode needs no file.
    let order = |id: &str| declared(id).map_or(f64::MIN, |its| its.order.unwrap_or(f64::MAX));
    let mut ids = files.ids(AddOn::Mode);
    ids.sort_by(|a, b| order(a).total_cmp(&order(b)));
    let group_of = |id: &str| declared(id).map_or("", |its| &its.group);
    let has_groups = ids.iter().any(|id| !group_of(id).is_empty());

    let (mut rows, mut groups) = (Vec::new(), BTreeSet::new());
    for group in ids.iter().map(|id| group_of(id)).filter(|group| groups.insert(*group)) {
        let members = Vec::from_iter(ids.iter().filter(|id| group_of(id) == group));
        let mut name = match group {
            "" if has_groups => "More",
            "" => "Modes",
            named => named,
        };
        for ids in members.chunks(COLUMNS) {
            let tiles = ids.iter().map(|&id| Tile {
                id: id.clone(),
                title: files.title_of(AddOn::Mode, id),
                players: declared(id).and_then(|its| its.players).unwrap_or(1),
            });
            rows.push(Row { group: std::mem::take(&mut name).into(), tiles: tiles.collect() });
        }
    }
    rows
}

/// The row and the column of a mode.
fn place_of(rows: &[Row], mode: &str) -> (usize, usize) {
    let find = |(index, row): (usize, &Row)| {
        Some((index, row.tiles.iter().position(|tile| tile.id == mode)?))
    };
    rows.iter().enumerate().find_map(find).unwrap_or_default()
}

/// Its cursor is the choice's mode.
pub struct Modes {
    first_row: usize,
    /// The modes that have scores. Only these are loaded to find the player's best.
    played: BTreeSet<String>,
}

impl Modes {
    pub fn new(arcade: &Arcade) -> Modes {
        let game = arcade.library.chosen().map(Cabinet::id);
        let contests = arcade.store().tables().into_iter().map(|table| table.contest);
        let played = contests.filter(|contest| Some(&*contest.game) == game);
        Modes { first_row: 0, played: played.map(|contest| contest.mode).collect() }
    }

    pub fn press(&mut self, arcade: &Arcade, choice: &mut Choice, key: Key) -> Option<Request> {
        let rows = rows_of(arcade.library.chosen()?.files());
        let now @ (row, column) = place_of(&rows, &choice.mode);
        let (row, column) = match (key, key.horizontal()) {
            (Key::Confirm, _) => return Some(Request::Play),
            // The first click shows a mode, and the second plays it.
            (Key::Pick(tile), _) if (tile / COLUMNS, tile % COLUMNS) == now => {
                return Some(Request::Play);
            }
            (Key::Pick(tile), _) => (tile / COLUMNS, tile % COLUMNS),
            (Key::Digit(number @ 1..), _) => (usize::from(number) - 1, 0),
            (_, Some(way)) => (row, stepped(column, way, rows[row].tiles.len())),
            _ => (moved(row, key, rows.len()), column),
        };
        let tiles = &rows.get(row)?.tiles;
        choice.mode = tiles.get(column).or(tiles.last())?.id.clone();
        self.first_row = scrolled(self.first_row, row, ROWS_SHOWN, rows.len());
        None
    }

    /// Finds the table of scores of one more mode that has been played.
    pub fn load_next_table(&self, arcade: &mut Arcade) {
        let Some(cabinet) = arcade.library.chosen() else { return };
        let is_wanted = |id: &String| {
            let own_id = cabinet.files().declaration_of(AddOn::Mode, id).map(|its| &its.id);
            let is_played = own_id.into_iter().chain([id]).any(|id| self.played.contains(id));
            is_played && !cabinet.has_looked_for_table(id)
        };
        if let Some(mode) = cabinet.files().ids(AddOn::Mode).into_iter().find(is_wanted) {
            arcade.load_mode_table(mode);
        }
    }

    pub fn draw(&self, setup: &Setup, arcade: &Arcade, cabinet: &Cabinet, ui: &mut Ui) {
        let rows = rows_of(cabinet.files());
        let chosen = place_of(&rows, &setup.choice.mode);
        draw_details(setup, arcade, cabinet, ui, &rows[chosen.0].tiles[chosen.1]);
        ui.hotspot(PREVIEW, None, Key::Confirm);

        let first = scrolled(self.first_row, chosen.0, ROWS_SHOWN, rows.len());
        let height = (GRID.h / rows.len().min(ROWS_SHOWN) as f64).floor().min(TALLEST_ROW);
        for (index, row) in rows.iter().enumerate().skip(first).take(ROWS_SHOWN) {
            let area = Rect { h: height - GAP, ..GRID.row(index - first, height) };
            let hue = ui.theme.of_game(arcade.library.chosen_index() + index).hue;
            draw_group(ui, row, index, area, hue);
            for (column, tile) in row.tiles.iter().enumerate() {
                let x = area.x + GROUP_WIDTH + TILE_PITCH * column as f64;
                let (place, is_chosen) =
                    (Rect { x, w: TILE_PITCH - GAP, ..area }, (index, column) == chosen);
                let face = if is_chosen { ui.theme.accent } else { ui.theme.panel.mix(hue, 0.27) };
                let ink = ui.coloured_face(place, face, is_chosen);
                draw_tile(arcade, cabinet, ui, tile, place, ink);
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
            .and(&[Key::Confirm], setup.button_word(arcade));
        setup.draw_help(arcade, ui, help);
    }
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
    ui.label(
        &row.group,
        Rect { h: name.h - 2.0, ..name },
        hue.mix(ui.theme.text, 0.35),
        TextStyle::TEXT,
    );
}

fn draw_tile(
    arcade: &Arcade,
    cabinet: &Cabinet,
    ui: &mut Ui,
    tile: &Tile,
    area: Rect,
    ink: Colour,
) {
    let mut words = Rect::new(area.x + 5.0, area.y, area.w - 7.0, area.h - 2.0);
    let record = cabinet.table_of_mode(&tile.id).map(|table| arcade.record_in(table));
    let record = record.unwrap_or_default();
    if record.medal.is_some() {
        words.w -= 12.0;
        medal::draw(
            ui,
            area.x + area.w - 14.0,
            area.y + (area.h / 2.0).floor() - 8.0,
            record.medal,
        );
    } else if tile.players > 1 {
        words.w -= 12.0;
        draw_people(ui, 2, (area.x + area.w - 15.0, area.y + (area.h / 2.0).floor() - 5.0), ink);
    }
    if let Some(best) = record.best.filter(|_| words.h >= 2.0 * LINE) {
        words = Rect { y: words.y + ((words.h - 2.0 * LINE) / 2.0).floor(), h: LINE, ..words };
        ui.label(&best, words.row(1, LINE), ink, TextStyle::title(1.0));
    }
    ui.label(&tile.title, words, ink, TextStyle::TEXT);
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
    let players = manifest.map_or(tile.players, |manifest| manifest.players);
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
    let plain = cabinet.table_of_mode(&tile.id).filter(|_| setup.choice.mods.is_empty());
    let table = loaded.and_then(Cabinet::score_table).or(plain);
    showcase::draw_best(arcade, ui, table, Rect { w: 124.0, ..bottom });
    let button = Rect { x: bottom.x + 132.0, w: bottom.w - 132.0, ..bottom };
    let ink = ui.button_face(button, true);
    ui.heading(setup.button_word(arcade), button.inset(2.0), ink, 2.0);
    ui.hotspot(button, None, Key::Confirm);
}
