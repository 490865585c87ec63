//! A snapshot's metatables, functions and object keys.

use super::list::convert_all;
use super::value::{Item, Path};
use crate::value;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Extras {
    order: Vec<usize>,
    names: Vec<Path>,
    notes: Vec<(usize, Note)>,
}

#[derive(Serialize, Deserialize)]
struct Note {
    metatable: Option<Link>,
    entries: Vec<(Link, Link)>,
    registrations: Vec<(Link, Link)>,
    origin: Option<Origin>,
}

#[derive(Serialize, Deserialize)]
struct Origin {
    table: Link,
    changed_keys: Vec<Link>,
    has_changed_metatable: bool,
}

#[derive(Serialize, Deserialize)]
enum Link {
    Item(Item),
    Loaded(usize),
}

impl From<&value::Extras> for Extras {
    fn from(extras: &value::Extras) -> Extras {
        Extras {
            order: extras.order.clone(),
            names: convert_all(&extras.names),
            notes: extras.notes.iter().map(|(&index, note)| (index, note.into())).collect(),
        }
    }
}

impl From<Extras> for value::Extras {
    fn from(Extras { order, names, notes }: Extras) -> Self {
        let notes = notes.into_iter().map(|(index, note)| (index, note.into())).collect();
        Self { order, names: convert_all(names), notes }
    }
}

impl From<&value::Note> for Note {
    fn from(note: &value::Note) -> Note {
        let store_pair = |(a, b): &(value::Link, value::Link)| (a.into(), b.into());
        Note {
            metatable: note.metatable.as_ref().map(Link::from),
            entries: note.entries.iter().map(store_pair).collect(),
            registrations: note.registrations.iter().map(store_pair).collect(),
            origin: note.origin.as_ref().map(Origin::from),
        }
    }
}

impl From<Note> for value::Note {
    fn from(note: Note) -> Self {
        let read_pair = |(a, b): (Link, Link)| (a.into(), b.into());
        Self {
            metatable: note.metatable.map(Link::into),
            entries: note.entries.into_iter().map(read_pair).collect(),
            registrations: note.registrations.into_iter().map(read_pair).collect(),
            origin: note.origin.map(Origin::into),
        }
    }
}

impl From<&value::Origin> for Origin {
    fn from(origin: &value::Origin) -> Origin {
        Origin {
            table: Link::from(&origin.table),
            changed_keys: convert_all(&origin.changed_keys),
            has_changed_metatable: origin.has_changed_metatable,
        }
    }
}

impl From<Origin> for value::Origin {
    fn from(Origin { table, changed_keys, has_changed_metatable }: Origin) -> Self {
        Self { table: table.into(), changed_keys: convert_all(changed_keys), has_changed_metatable }
    }
}

impl From<&value::Link> for Link {
    fn from(link: &value::Link) -> Link {
        match link {
            value::Link::Item(item) => Link::Item(item.into()),
            value::Link::Loaded(name) => Link::Loaded(*name),
        }
    }
}

impl From<Link> for value::Link {
    fn from(stored: Link) -> Self {
        match stored {
            Link::Item(item) => Self::Item(item.into()),
            Link::Loaded(name) => Self::Loaded(name),
        }
    }
}
