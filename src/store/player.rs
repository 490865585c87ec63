//! One person who plays here.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Player {
    pub name: String,
    /// From 1. Whoever has the first seat is the one who plays alone.
    pub seat: Option<usize>,
    /// The personal options that they have set, by game and name, each as its value is spelt.
    pub options: BTreeMap<String, BTreeMap<String, String>>,
}
