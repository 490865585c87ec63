//! Values as JSON, for `arcade run`.

use super::{Item, Owners, Path, Scalar, Value};
use serde_json::Value as Json;

impl Scalar {
    pub fn to_json(&self) -> Json {
        match *self {
            Scalar::Bool(yes) => yes.into(),
            Scalar::Int(whole) => whole.into(),
            Scalar::Float(number) if number.is_finite() => number.into(),
            _ => self.to_string().into(),
        }
    }
}

impl Value {
    /// A table stands in full at its shortest path, and as `"@that.path"` everywhere else.
    /// A board is a list of rows, top first, from its highest filled row down.
    pub fn to_json(&self, path: &Path) -> Json {
        match self.at(path) {
            Some(Item::Table(index)) => self.table_json(index, &self.owners()),
            _ => Json::Null,
        }
    }

    fn table_json(&self, index: usize, owners: &Owners) -> Json {
        let entries = &self.tables[index].entries;
        let items = entries.iter().map(|(key, item)| match item {
            Item::Scalar(scalar) => scalar.to_json(),
            Item::Table(child) if owners.0[*child] == Some((index, key.clone())) => {
                self.table_json(*child, owners)
            }
            Item::Table(child) => format!("@{}", owners.path(*child)).into(),
            Item::Board(board) => self.boards[*board].picture().into(),
            Item::Rule(_) => format!("@{item}").into(),
            Item::Shape(_) | Item::Lost(_) => item.to_string().into(),
        });
        let is_list = entries.iter().zip(1..).all(|((key, _), n)| *key == Scalar::Int(n));
        if is_list && !entries.is_empty() {
            items.collect()
        } else {
            entries.iter().map(|(key, _)| key.to_string()).zip(items).collect()
        }
    }
}
