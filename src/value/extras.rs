//! What a plain copy of `state` leaves out: metatables, functions, object keys, and the tables' ages.
//!
//! A run's hash is taken over the plain copy, and must stay as it is. So the rest is packed into one
//! more entry of the root, which the hash skips.

use super::{Class, Item, Path, Scalar, Table, Value};
use crate::blocks::Board;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;

const ENTRY: &str = "extras";
/// The key under which a plain copy says that it left out some keys.
pub(crate) const LOST_KEYS: &str = "?";

/// Replays store these types, so they may gain nothing but variants at the end.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Extras {
    /// The tables, oldest first, which is their order as keys. Any that are missing follow by index.
    pub order: Vec<usize>,
    /// The names of tables and functions that loading made. `script/lua/loaded.lua` gives them.
    pub names: Vec<Path>,
    /// By the index of the table.
    pub notes: BTreeMap<usize, Note>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Link {
    Item(Item),
    /// An index into `Extras::names`.
    Loaded(usize),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Note {
    pub metatable: Option<Link>,
    /// Those whose key is an object, or whose value is a function.
    pub entries: Vec<(Link, Link)>,
    /// Each loaded table that has this one as a weak key, and the value there.
    pub registrations: Vec<(Link, Link)>,
    pub origin: Option<Origin>,
}

/// For a table that loading made. Scripts hold it in locals, so it is mended in place and not copied.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub table: Link,
    /// The other keys stay as loading leaves them, and so follow an edit.
    pub changed_keys: Vec<Link>,
    pub has_changed_metatable: bool,
}

impl Note {
    pub fn links_mut(&mut self) -> Vec<&mut Link> {
        let mut links = Vec::from_iter(&mut self.metatable);
        for (first, second) in self.entries.iter_mut().chain(&mut self.registrations) {
            links.extend([first, second]);
        }
        if let Some(origin) = &mut self.origin {
            links.push(&mut origin.table);
            links.extend(&mut origin.changed_keys);
        }
        links
    }
}

impl Link {
    pub fn scalar(&self) -> Option<&Scalar> {
        if let Link::Item(Item::Scalar(scalar)) = self { Some(scalar) } else { None }
    }
}

impl Value {
    /// `beyond` has the tables and boards that only the extras refer to, numbered on from this value's.
    pub(crate) fn pack(&mut self, extras: &Extras, beyond: (&[Table], &[Board])) {
        if extras.order.is_empty() && extras.notes.is_empty() {
            return;
        }
        let bytes = postcard::to_stdvec(&(extras, beyond)).unwrap_or_default();
        self.tables[0].insert(ENTRY.into(), Item::Scalar(Scalar::Text(bytes.into())));
    }

    /// The extras, and the value with all that they refer to. `None` if they are damaged.
    pub(crate) fn unpack(&self) -> Option<(Cow<'_, Value>, Extras)> {
        let mut whole = Cow::Borrowed(self);
        let Some(Item::Scalar(Scalar::Text(bytes))) = self.tables.first()?.get(&ENTRY.into())
        else {
            return Some((whole, Extras::default()));
        };
        let (mut extras, (tables, boards)): (Extras, (Vec<Table>, Vec<Board>)) =
            postcard::from_bytes(bytes).ok()?;
        if !tables.is_empty() || !boards.is_empty() {
            whole.to_mut().tables.extend(tables);
            whole.to_mut().boards.extend(boards);
            if !whole.is_valid() {
                return None;
            }
        }
        let is_there = |link: &mut Link| match link {
            Link::Item(item) => whole.has(item),
            Link::Loaded(name) => *name < extras.names.len(),
        };
        let is_valid = extras.order.iter().all(|&index| index < whole.tables.len())
            && extras.notes.iter_mut().all(|(&index, note)| {
                index < whole.tables.len() && note.links_mut().into_iter().all(is_there)
            });
        is_valid.then_some((whole, extras))
    }

    /// The root table, as it is without the extras.
    pub(crate) fn plain_root(&self) -> Table {
        let mut root = self.tables.first().cloned().unwrap_or_default();
        root.entries.retain(|(key, _)| *key != ENTRY.into());
        root
    }

    /// With the extras written out as entries, such as `(key 1)`, for `differences` and `losses` to see.
    pub(crate) fn spelt_out(&self) -> Value {
        let Some((whole, extras)) = self.unpack() else { return self.clone() };
        let mut whole = whole.into_owned();
        whole.tables[0] = self.plain_root();
        let item = |link: &Link| match link {
            Link::Item(item) => item.clone(),
            Link::Loaded(name) => Item::Rule(extras.names[*name].clone()),
        };
        for (&index, note) in &extras.notes {
            let table = &mut whole.tables[index];
            let mut entries = BTreeMap::from_iter(table.entries.drain(..));
            if let Some(Item::Lost(_)) = entries.get(&LOST_KEYS.into()) {
                entries.remove(&LOST_KEYS.into());
            }
            if let Some(metatable) = &note.metatable {
                table.class = Class::Plain;
                entries.insert("(metatable)".into(), item(metatable));
            }
            for ((key, value), number) in note.entries.iter().zip(1..) {
                if let Some(key) = key.scalar() {
                    entries.insert(key.clone(), item(value));
                } else {
                    entries.insert(format!("(key {number})").as_str().into(), item(key));
                    entries.insert(format!("(value {number})").as_str().into(), item(value));
                }
            }
            table.entries.extend(entries);
        }
        whole
    }
}
