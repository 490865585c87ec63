//! Lua data, copied out of Lua.
//!
//! Tables stand in one flat list and refer to each other by index, so shared references and cycles
//! need no special case and nothing here recurses over a script's data without a bound.

mod compare;
mod extras;
mod json;
mod merge;
mod scalar;

pub use compare::Difference;
pub(crate) use extras::{Extras, LOST_KEYS, Link, Note, Origin};
pub use scalar::{Path, Scalar};

use crate::blocks::{Board, Shape};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Scalar(Scalar),
    /// An index into `Value::tables`.
    Table(usize),
    /// An index into `Value::boards`.
    Board(usize),
    Shape(Rc<Shape>),
    /// A table or function that lives in `rules`, by a path that starts with that name.
    Rule(Path),
    /// A description of something that can't be copied, such as a closure.
    Lost(Rc<str>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Class {
    #[default]
    Plain,
    Named(Rc<str>),
    /// A metatable that `class` didn't make.
    Lost,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub class: Class,
    /// Sorted by key.
    pub entries: Vec<(Scalar, Item)>,
}

impl Table {
    pub fn get(&self, key: &Scalar) -> Option<&Item> {
        let index = self.entries.binary_search_by(|(other, _)| other.cmp(key)).ok()?;
        Some(&self.entries[index].1)
    }

    pub(crate) fn insert(&mut self, key: Scalar, item: Item) {
        match self.entries.binary_search_by(|(other, _)| other.cmp(&key)) {
            Ok(index) => self.entries[index].1 = item,
            Err(index) => self.entries.insert(index, (key, item)),
        }
    }
}

/// A Lua table and all that it reaches. The first of `tables` is the root.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Value {
    pub tables: Vec<Table>,
    pub boards: Vec<Board>,
}

impl Default for Value {
    fn default() -> Value {
        Value { tables: vec![Table::default()], boards: Vec::new() }
    }
}

impl Value {
    pub fn at(&self, path: &Path) -> Option<Item> {
        path.0.iter().try_fold(Item::Table(0), |item, key| match item {
            Item::Table(index) => self.tables[index].get(key).cloned(),
            _ => None,
        })
    }

    /// The entries of the table at `path`.
    pub fn entries(&self, path: &Path) -> &[(Scalar, Item)] {
        match self.at(path) {
            Some(Item::Table(index)) => &self.tables[index].entries,
            _ => &[],
        }
    }

    /// What a copy of this value lacks: each place, and what stood there.
    pub fn losses(&self) -> Vec<(Path, Rc<str>)> {
        let owners = self.owners();
        let mut losses = Vec::new();
        for (index, table) in self.tables.iter().enumerate() {
            if table.class == Class::Lost {
                losses.push((owners.path(index), "a metatable that class() didn't make".into()));
            }
            for (key, item) in &table.entries {
                if let Item::Lost(what) = item {
                    losses.push((owners.path(index).join(key), what.clone()));
                }
            }
        }
        losses
    }

    /// Whether one that was read from a file is safe to use: all that it refers to is there and in order.
    pub fn is_valid(&self) -> bool {
        let is_whole = |table: &Table| {
            table.entries.is_sorted_by(|a, b| a.0 < b.0)
                && table.entries.iter().all(|(_, item)| self.has(item))
        };
        !self.tables.is_empty()
            && self.tables.iter().all(is_whole)
            && self.boards.iter().all(Board::is_valid)
    }

    fn has(&self, item: &Item) -> bool {
        match item {
            Item::Table(index) => *index < self.tables.len(),
            Item::Board(index) => *index < self.boards.len(),
            Item::Shape(shape) => shape.is_valid(),
            _ => true,
        }
    }

    /// Whether `losses` would find any.
    pub(crate) fn has_losses(&self) -> bool {
        let is_lost = |(_, item): &(Scalar, Item)| matches!(item, Item::Lost(_));
        self.tables
            .iter()
            .any(|table| table.class == Class::Lost || table.entries.iter().any(is_lost))
    }

    /// Roughly the memory that it takes.
    pub fn footprint(&self) -> usize {
        let entry = |(key, item): &(Scalar, Item)| {
            let text = if let Item::Scalar(scalar) = item { scalar.text_len() } else { 0 };
            size_of::<(Scalar, Item)>() + key.text_len() + text
        };
        let table = |t: &Table| size_of::<Table>() + t.entries.iter().map(entry).sum::<usize>();
        self.tables.iter().map(table).sum::<usize>()
            + self.boards.iter().map(Board::footprint).sum::<usize>()
    }

    pub fn owners(&self) -> Owners {
        let mut owners = vec![None; self.tables.len()];
        for (index, table) in self.tables.iter().enumerate() {
            for (key, item) in &table.entries {
                if let Item::Table(child) = *item
                    && child > index
                {
                    owners[child].get_or_insert((index, key.clone()));
                }
            }
        }
        Owners(owners)
    }
}

/// For each table, the first table that refers to it, and by which key.
#[derive(Default)]
pub struct Owners(pub Vec<Option<(usize, Scalar)>>);

impl Owners {
    pub fn path(&self, mut table: usize) -> Path {
        let mut keys = Vec::new();
        while let Some((owner, key)) = &self.0[table] {
            keys.push(key.clone());
            table = *owner;
        }
        keys.reverse();
        Path(keys)
    }
}

impl std::fmt::Display for Item {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Item::Scalar(scalar) => f.write_str(&scalar.quoted()),
            Item::Table(_) => f.write_str("a table"),
            Item::Board(_) => f.write_str("a board"),
            Item::Shape(_) => f.write_str("a shape"),
            Item::Rule(path) => path.fmt(f),
            Item::Lost(what) => f.write_str(what),
        }
    }
}
