//! Changing lines of the config, with its comments and order left as they are.

use crate::input::Binding;
use crate::value::Scalar;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

pub struct Edit {
    /// The headings, and then the name.
    path: Vec<String>,
    value: Value,
}

impl Edit {
    pub fn keys(owner: &str, seat: Option<usize>, action: &str, bindings: &[Binding]) -> Edit {
        let seat = seat.map(|player| format!("player{player}"));
        let path =
            ["keys".into(), owner.into()].into_iter().chain(seat).chain([action.into()]).collect();
        let value = match bindings {
            [one] => one.to_string().into(),
            _ => bindings.iter().map(Binding::to_string).collect(),
        };
        Edit { path, value }
    }

    pub fn value(path: &[&str], value: &Scalar) -> Edit {
        let value = match *value {
            Scalar::Bool(on) => on.into(),
            Scalar::Int(whole) => whole.into(),
            Scalar::Float(number) => number.into(),
            Scalar::Text(_) => value.to_string().into(),
        };
        Edit { path: path.iter().map(|&name| name.into()).collect(), value }
    }

    fn apply(&self, document: &mut DocumentMut) -> Option<()> {
        let (name, headings) = self.path.split_last()?;
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for heading in headings {
            let mut new = Table::new();
            new.set_implicit(true);
            table = table
                .entry(&as_spelt(table, heading))
                .or_insert(Item::Table(new))
                .as_table_like_mut()?;
        }
        let item = table.entry(&as_spelt(table, name)).or_insert(Item::None);
        let mut value = self.value.clone();
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
        Some(())
    }
}

fn as_spelt(table: &dyn TableLike, name: &str) -> String {
    table
        .iter()
        .map(|(key, _)| key)
        .find(|key| key.to_lowercase() == name.to_lowercase())
        .unwrap_or(name)
        .into()
}

/// Gives nothing where the text has a mistake that stands in the way.
pub fn edited(text: &str, edits: &[Edit]) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    edits.iter().try_for_each(|edit| edit.apply(&mut document))?;
    let lines = document.to_string().replace("\r\n", "\n");
    Some(if text.contains("\r\n") { lines.replace('\n', "\r\n") } else { lines })
}
