//! Changing lines of the config, with its comments and order left as they are.

use super::repeats;
use super::statement::{self, Kind, Statement};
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
        let mut path = vec!["keys".into(), owner.into()];
        if let Some(player) = seat {
            path.push(format!("player{player}"));
        }
        path.push(action.into());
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

    /// The path as statements have it.
    fn lower_case_path(&self) -> Vec<String> {
        self.path.iter().map(|name| name.to_lowercase()).collect()
    }

    fn apply(&self, text: &str) -> Option<String> {
        let path = self.lower_case_path();
        let text = uncomment(text, &path);
        let (parts, _) = repeats::split_at_headings(&text);
        let closest = parts.iter().enumerate().max_by_key(|(_, part)| names_shared(part, &path))?.0;
        let mut edited = String::new();
        for (index, part) in parts.iter().enumerate() {
            let mut document: DocumentMut = part.parse().ok()?;
            if index == closest {
                self.set_in(&mut document)?;
            }
            edited += &document.to_string();
        }
        Some(edited)
    }

    fn set_in(&self, document: &mut DocumentMut) -> Option<()> {
        let (name, headings) = self.path.split_last()?;
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for heading in headings {
            let mut new = Table::new();
            new.set_implicit(true);
            table = table
                .entry(&existing_spelling(table, heading))
                .or_insert(Item::Table(new))
                .as_table_like_mut()?;
        }
        let item = table.entry(&existing_spelling(table, name)).or_insert(Item::None);
        let mut value = self.value.clone();
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
        Some(())
    }
}

/// Brings back the commented-out line for `path`, so that the new value goes there. Left as it is,
/// that line would invite the player to set the name a second time.
fn uncomment(text: &str, path: &[String]) -> String {
    let statements = statement::split(text);
    let of_kind = |kind| statements.iter().filter(move |statement| statement.kind == kind);
    let commented = of_kind(Kind::CommentedOut).find(|line| line.path == path);
    let in_use = of_kind(Kind::Setting).find(|line| path.starts_with(&line.path));
    let Some(commented) = commented else { return text.into() };
    // A line in use stays, unless it is a bare copy of the option's own line.
    let stays = |line: &Statement| {
        line.path != path || line.has_comment || !commented.is_explained_option()
    };
    if in_use.is_some_and(stays) {
        return text.into();
    }
    let mut changed = String::new();
    for statement in &statements {
        if statement.start == commented.start {
            changed += statement::without_comment_mark(statement.text);
        } else if in_use.is_none_or(|line| line.start != statement.start) {
            changed += statement.text;
        }
    }
    changed
}

/// How far along `path` the nearest statement of `text` goes.
fn names_shared(text: &str, path: &[String]) -> usize {
    let mut most = 0;
    for statement in statement::split(text) {
        if matches!(statement.kind, Kind::Heading | Kind::Setting) {
            most = most.max(statement.path.iter().zip(path).take_while(|(a, b)| a == b).count());
        }
    }
    most
}

/// The name in the letter case that the player gave it, if the table has it.
fn existing_spelling(table: &dyn TableLike, name: &str) -> String {
    table
        .iter()
        .map(|(key, _)| key)
        .find(|key| key.to_lowercase() == name.to_lowercase())
        .unwrap_or(name)
        .into()
}

/// Gives nothing where the text has a mistake that stands in the way.
pub fn edited(text: &str, edits: &[Edit]) -> Option<String> {
    let (mut edited, _) = repeats::comment_out(text);
    for edit in edits {
        edited = edit.apply(&edited)?;
    }
    let lines = edited.replace("\r\n", "\n");
    Some(if text.contains("\r\n") { lines.replace('\n', "\r\n") } else { lines })
}
