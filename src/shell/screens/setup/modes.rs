//! The mode picker: a row of tiles for each group. It is laid out from what the modes' files say of
//! themselves, so it takes keys at once. The tiles' pictures and medals follow, one in each frame.

use super::Request;
use crate::catalog::{AddOn, GameFiles};
use crate::play::Choice;
use crate::shell::Arcade;
use crate::shell::arcade::Cabinet;
use crate::shell::input::Key;
use crate::shell::widgets::{moved, scrolled, stepped};
use std::collections::BTreeSet;

/// With no more than five, any tile of a row is two presses from any other.
pub const COLUMNS: usize = 5;
pub const ROWS_SHOWN: usize = 5;

pub struct Tile {
    pub id: String,
    pub title: String,
}

pub struct Row {
    /// Empty where the row goes on with the group of the one above.
    pub group: String,
    pub tiles: Vec<Tile>,
}

/// Modes go by their `order`, and those with none come last. A group stands where its first mode does.
pub fn rows_of(files: &GameFiles) -> Vec<Row> {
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
            let tiles = ids
                .iter()
                .map(|&id| Tile { id: id.clone(), title: files.title_of(AddOn::Mode, id) });
            rows.push(Row { group: std::mem::take(&mut name).into(), tiles: tiles.collect() });
        }
    }
    rows
}

/// The row and the column of a mode.
pub fn place_of(rows: &[Row], mode: &str) -> (usize, usize) {
    let find = |(index, row): (usize, &Row)| {
        Some((index, row.tiles.iter().position(|tile| tile.id == mode)?))
    };
    rows.iter().enumerate().find_map(find).unwrap_or_default()
}

/// Its cursor is the choice's mode.
pub struct Modes {
    first_row: usize,
    /// The modes that have scores. Only for these is it worth finding the player's best.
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
            // A pad has no digits, and reaches any row in view with one of these or a direction.
            (Key::PageUp, _) => (stepped(row, -2, rows.len()), column),
            (Key::PageDown, _) => (stepped(row, 2, rows.len()), column),
            (_, Some(way)) => (row, stepped(column, way, rows[row].tiles.len())),
            _ => (moved(row, key, rows.len()), column),
        };
        let tiles = &rows.get(row)?.tiles;
        choice.mode = tiles.get(column).or(tiles.last())?.id.clone();
        self.first_row = scrolled(self.first_row, row, ROWS_SHOWN, rows.len());
        None
    }

    /// Looks at one more of the modes that are in view.
    pub fn load_next_glimpse(&self, arcade: &mut Arcade, choice: &Choice) {
        let Some(cabinet) = arcade.library.chosen() else { return };
        let rows = rows_of(cabinet.files());
        let first = self.first_in_view(&rows, choice);
        let mut in_view = rows.iter().skip(first).take(ROWS_SHOWN).flat_map(|row| &row.tiles);
        if let Some(Tile { id, .. }) = in_view.find(|tile| cabinet.lacks_glimpse(&tile.id)) {
            let own_id = cabinet.files().declaration_of(AddOn::Mode, id).map(|its| &its.id);
            let is_played = own_id.into_iter().chain([id]).any(|id| self.played.contains(id));
            arcade.load_glimpse(id, is_played);
        }
    }

    pub fn first_in_view(&self, rows: &[Row], choice: &Choice) -> usize {
        scrolled(self.first_row, place_of(rows, &choice.mode).0, ROWS_SHOWN, rows.len())
    }
}
