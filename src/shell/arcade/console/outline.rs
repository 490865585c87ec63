//! `state` as rows that fold, or as the rows that a search finds.

use crate::run::Run;
use crate::shell::input::Key;
use crate::shell::widgets::{LINE, List};
use crate::value::{Item, Owners, Path, Scalar, Value};
use std::collections::BTreeSet;

const SHOWN: usize = 19;
const MOST_ROWS: usize = 5000;
/// Ticks between two readings of `state` while the game runs, since it may be large.
const REFRESH: u64 = 6;
/// Roughly the letters that a table gets in a row, and as the answer to a typed line.
const ROW_WIDTH: usize = 50;
const ANSWER_WIDTH: usize = 300;

pub struct Outline {
    pub list: List,
    search: String,
    /// The paths of the tables that are unfolded.
    unfolded: BTreeSet<String>,
    rows: Vec<Row>,
    read_at: Option<u64>,
    /// The tick of the last frame.
    seen_at: u64,
}

pub struct Row {
    /// Its key, or its whole path if a search found it.
    pub name: String,
    pub value: String,
    pub depth: usize,
    /// `None` for what has nothing inside it.
    pub is_unfolded: Option<bool>,
    path: String,
}

impl Default for Outline {
    fn default() -> Outline {
        Outline {
            list: List::showing(SHOWN, LINE),
            search: String::new(),
            unfolded: BTreeSet::new(),
            rows: Vec::new(),
            read_at: None,
            seen_at: 0,
        }
    }
}

impl Outline {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn search(&self) -> &str {
        &self.search
    }

    pub fn change_search(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.search);
        self.list = List::showing(SHOWN, LINE);
        self.forget();
    }

    /// Moves the cursor, or folds or unfolds the row that it is on.
    pub fn press(&mut self, key: Key) {
        let key = match key {
            Key::PageUp => Key::Wheel(-(SHOWN as isize)),
            Key::PageDown => Key::Wheel(SHOWN as isize),
            other => other,
        };
        self.list.press(key, self.rows.len());
        let Some(Row { is_unfolded: Some(is_unfolded), path, .. }) = self.list.chosen(&self.rows)
        else {
            return;
        };
        match (key, is_unfolded) {
            (Key::Confirm | Key::Left, true) => self.unfolded.remove(path),
            (Key::Confirm | Key::Right, false) => self.unfolded.insert(path.clone()),
            _ => return,
        };
        self.forget();
    }

    /// The rows are read again before the next frame.
    pub fn forget(&mut self) {
        self.read_at = None;
    }

    pub(super) fn read(&mut self, run: &Run) {
        let tick = run.ticks();
        let is_standing_still = std::mem::replace(&mut self.seen_at, tick) == tick;
        let interval = if is_standing_still { 1 } else { REFRESH };
        if self.read_at.is_some_and(|read_at| tick.abs_diff(read_at) < interval) {
            return;
        }
        self.read_at = Some(tick);
        // The run itself will stop on a `state` that can't be copied, and say why.
        let Ok(snapshot) = run.script().snapshot() else { return };
        let (data, search) = (&snapshot.data, self.search.trim().to_lowercase());
        let mut lister =
            Lister { data, owners: data.owners(), unfolded: &self.unfolded, rows: Vec::new() };
        if let Some(Item::Table(state)) = data.at(&Path::parse("state")) {
            lister.add_table(state, "", 0, &search);
        }
        self.rows = lister.rows;
        self.list.fit(self.rows.len());
    }
}

struct Lister<'a> {
    data: &'a Value,
    owners: Owners,
    unfolded: &'a BTreeSet<String>,
    rows: Vec<Row>,
}

impl Lister<'_> {
    /// With something to `search` for, it adds only what has that in its path or value, however deep.
    fn add_table(&mut self, table: usize, table_path: &str, depth: usize, search: &str) {
        let mut entries = Vec::from_iter(&self.data.tables[table].entries);
        entries.sort_by_key(|(_, item)| matches!(item, Item::Table(_) | Item::Board(_)));
        for (key, item) in entries {
            if self.rows.len() >= MOST_ROWS {
                return;
            }
            let name = if let Scalar::Text(_) = key { key.to_string() } else { format!("[{key}]") };
            let dot = if table_path.is_empty() || name.starts_with('[') { "" } else { "." };
            let path = format!("{table_path}{dot}{name}");
            // A table that stands in several places, or inside itself, unfolds only in the first.
            let is_elsewhere = matches!(*item, Item::Table(inner) if self.owners.0[inner] != Some((table, key.clone())));
            let is_found = path.to_lowercase().contains(search)
                || matches!(item, Item::Scalar(value) if value.to_string().to_lowercase().contains(search));
            match *item {
                Item::Table(inner) if is_elsewhere && is_found => {
                    let value = format!("the same as {}", self.owners.path(inner));
                    let name = if search.is_empty() { name } else { path.clone() };
                    self.rows.push(Row { name, value, depth, is_unfolded: None, path });
                }
                _ if is_found => self.add_row(
                    if search.is_empty() { name } else { path.clone() },
                    path,
                    item,
                    depth,
                ),
                Item::Table(inner) if !is_elsewhere => self.add_table(inner, &path, depth, search),
                _ => {}
            }
        }
    }

    fn add_row(&mut self, name: String, path: String, item: &Item, depth: usize) {
        let can_unfold = match *item {
            Item::Table(inner) => !self.data.tables[inner].entries.is_empty(),
            Item::Board(_) => true,
            _ => false,
        };
        let is_unfolded = can_unfold && self.unfolded.contains(&path);
        let value = if is_unfolded { String::new() } else { in_brief(self.data, item, ROW_WIDTH) };
        self.rows.push(Row {
            name,
            value,
            depth,
            is_unfolded: can_unfold.then_some(is_unfolded),
            path: path.clone(),
        });
        match *item {
            Item::Table(inner) if is_unfolded => self.add_table(inner, &path, depth + 1, ""),
            Item::Board(board) if is_unfolded => {
                for name in self.data.boards[board].picture() {
                    self.rows.push(Row {
                        name,
                        value: String::new(),
                        depth: depth + 1,
                        is_unfolded: None,
                        path: String::new(),
                    });
                }
            }
            _ => {}
        }
    }
}

/// `results` is a list of what a typed line gave.
pub fn results_in_brief(results: &Value) -> String {
    let entries = &results.tables[0].entries;
    let mut words = Vec::new();
    for (key, item) in entries.iter().take(ROW_WIDTH) {
        // A nil leaves a gap in the list.
        if *key != Scalar::Int(words.len() as i64 + 1) {
            words.push("nil".into());
        }
        words.push(in_brief(results, item, ANSWER_WIDTH));
    }
    words.join(", ")
}

/// As Lua would write it, though a table ends in dots once it has taken about `width` letters.
fn in_brief(data: &Value, item: &Item, width: usize) -> String {
    match *item {
        Item::Scalar(Scalar::Float(number)) if number.abs() > 0.01 && number.abs() < 1e9 => {
            Scalar::Float((number * 1000.0).round() / 1000.0).to_string()
        }
        Item::Table(index) => {
            let mut text = String::from("{");
            for ((key, item), place) in data.tables[index].entries.iter().zip(1..) {
                text += if place > 1 { ", " } else { "" };
                if text.len() >= width {
                    return text + "...}";
                }
                match key {
                    Scalar::Int(number) if *number == place => {}
                    Scalar::Text(_) => text += &format!("{key}="),
                    _ => text += &format!("[{key}]="),
                }
                text += &in_brief(data, item, width.saturating_sub(text.len()));
            }
            text + "}"
        }
        _ => item.to_string(),
    }
}
