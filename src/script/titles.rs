//! What a player reads in place of the names that scripts use, and where a mode stands in the picker.

use crate::catalog::AddOn;
use crate::spelling;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Whatever a script leaves unsaid is missing here, or empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Titles {
    pub add_ons: BTreeMap<(AddOn, String), String>,
    pub actions: BTreeMap<Rc<str>, String>,
    pub options: BTreeMap<Rc<str>, String>,
    pub units: BTreeMap<Rc<str>, String>,
    pub mode_group: String,
    pub mode_order: Option<f64>,
    pub totals: Vec<Total>,
}

/// A saved figure that the records page shows.
#[derive(Clone, Debug)]
pub(crate) struct Total {
    pub label: String,
    pub key: Rc<str>,
}

impl Titles {
    pub fn add_on(&self, kind: AddOn, id: &str) -> String {
        or_words(self.add_ons.get(&(kind, id.into())), id)
    }

    pub fn action(&self, name: &str) -> String {
        or_words(self.actions.get(name), name)
    }

    pub fn option(&self, name: &str) -> String {
        or_words(self.options.get(name), name)
    }

    pub fn unit(&self, option: &str) -> &str {
        self.units.get(option).map_or("", String::as_str)
    }
}

fn or_words(title: Option<&String>, id: &str) -> String {
    spelling::title_or_words(title.map_or("", String::as_str), id)
}
