//! What a plain copy of `state` leaves out: metatables, functions, object keys, and the tables' ages.

use super::{Class, Item, Path, Scalar, Value};
use std::collections::BTreeMap;

/// The key under which a plain copy says that it left out some keys.
pub(crate) const LOST_KEYS: &str = "?";

#[derive(Default)]
pub(crate) struct Extras {
    /// The tables, oldest first, which is their order as keys. Any that are missing follow by index.
    pub order: Vec<usize>,
    /// The names of tables and functions that loading made. `script/lua/loaded.lua` gives them.
    pub names: Vec<Path>,
    /// By the index of the table.
    pub notes: BTreeMap<usize, Note>,
}

#[derive(Clone)]
pub(crate) enum Link {
    Item(Item),
    /// An index into `Extras::names`.
    Loaded(usize),
}

#[derive(Clone, Default)]
pub(crate) struct Note {
    pub metatable: Option<Link>,
    /// Those whose key is an object, or whose value is a function.
    pub entries: Vec<(Link, Link)>,
    /// Each loaded table that has this one as a weak key, and the value there.
    pub registrations: Vec<(Link, Link)>,
    pub origin: Option<Origin>,
}

/// For a table that loading made. Scripts hold it in locals, so it is mended in place and not copied.
#[derive(Clone)]
pub(crate) struct Origin {
    pub table: Link,
    /// The other keys stay as loading leaves them, and so follow an edit.
    pub changed_keys: Vec<Link>,
    pub has_changed_metatable: bool,
}

impl Note {
    fn links(&self) -> impl Iterator<Item = &Link> {
        let pairs = self.entries.iter().chain(&self.registrations).flat_map(|(a, b)| [a, b]);
        let origin =
            self.origin.iter().flat_map(|origin| origin.changed_keys.iter().chain([&origin.table]));
        self.metatable.iter().chain(pairs).chain(origin)
    }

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

impl Extras {
    /// Whether all that they refer to is in `value`. Those that were read from a file may say anything.
    pub fn fit(&self, value: &Value) -> bool {
        let has_table = |index: usize| index < value.tables.len();
        let has_target = |link: &Link| match link {
            Link::Item(item) => value.has(item),
            Link::Loaded(name) => *name < self.names.len(),
        };
        self.order.iter().all(|&index| has_table(index))
            && self
                .notes
                .iter()
                .all(|(&index, note)| has_table(index) && note.links().all(has_target))
    }
}

impl Link {
    pub fn scalar(&self) -> Option<&Scalar> {
        if let Link::Item(Item::Scalar(scalar)) = self { Some(scalar) } else { None }
    }
}

impl Value {
    /// Writes the extras out as entries, such as `(key 1)`, for `differences` and `losses` to see.
    pub(crate) fn spell_out(&mut self, extras: &Extras) {
        let item = |link: &Link| match link {
            Link::Item(item) => item.clone(),
            Link::Loaded(name) => Item::Rule(extras.names[*name].clone()),
        };
        for (&index, note) in &extras.notes {
            let table = &mut self.tables[index];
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
    }
}
