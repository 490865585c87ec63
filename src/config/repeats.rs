//! Names and headings that are given twice. TOML forbids them, but what the player meant is plain.

use super::statement::{self, Kind, Statement};
use crate::spelling::shorten;
use std::collections::{BTreeMap, BTreeSet};

/// A line's number, and what is wrong there.
type Mistake = (usize, String);

/// The text with each name set only once. The lines that give way become comments.
pub fn comment_out(text: &str) -> (String, Vec<Mistake>) {
    let statements = statement::split(text);
    let mut applying: BTreeMap<&[String], &Statement> = BTreeMap::new();
    for setting in statements.iter().filter(|statement| statement.kind == Kind::Setting) {
        if applying.get(&setting.path[..]).is_none_or(|earlier| overrides(setting, earlier)) {
            applying.insert(&setting.path, setting);
        }
    }
    let (mut changed, mut mistakes) = (String::new(), Vec::new());
    for statement in &statements {
        match applying.get(&statement.path[..]) {
            Some(winner) if statement.kind == Kind::Setting && winner.start != statement.start => {
                mistakes.push((statement.line, set_twice(winner, statement)));
                for line in statement.text.split_inclusive('\n') {
                    changed += &format!("# {line}");
                }
            }
            _ => changed += statement.text,
        }
    }
    (changed, mistakes)
}

/// The later line wins, unless only the earlier is an option with its explanation. That is a line
/// that the player has uncommented, and the bare one was saved from the screen before then.
fn overrides(later: &Statement, earlier: &Statement) -> bool {
    later.is_explained_option() || !earlier.is_explained_option()
}

fn set_twice(winner: &Statement, loser: &Statement) -> String {
    let name = shorten(winner.path.last().map_or("", String::as_str), 60);
    let (first, second) = (winner.line.min(loser.line), winner.line.max(loser.line));
    format!(
        "{name} is set twice, on lines {first} and {second}. Line {} applies; delete line {}",
        winner.line, loser.line
    )
}

/// The text in parts, none of which has a heading twice, so that each can be read as TOML.
pub fn split_at_headings(text: &str) -> (Vec<&str>, Vec<Mistake>) {
    let statements = statement::split(text);
    let (mut parts, mut mistakes) = (Vec::new(), Vec::new());
    let mut first_lines = BTreeMap::new();
    let (mut part_start, mut headings_in_part) = (0, BTreeSet::new());
    for heading in statements.iter().filter(|statement| statement.kind == Kind::Heading) {
        let line = heading.line;
        let first = *first_lines.entry(&heading.path).or_insert(line);
        if first != line {
            let name = shorten(&heading.path.join("."), 60).to_string();
            let message =
                format!("[{name}] is given twice, on lines {first} and {line}. Both apply");
            mistakes.push((line, message));
        }
        if !headings_in_part.insert(&heading.path) {
            parts.push(&text[part_start..heading.start]);
            (part_start, headings_in_part) = (heading.start, BTreeSet::from([&heading.path]));
        }
    }
    parts.push(&text[part_start..]);
    (parts, mistakes)
}

/// The offset of the first statement that has `name` in its path.
pub fn first_use(text: &str, name: &str) -> Option<usize> {
    let name = name.trim_matches(['"', '\'']).to_lowercase();
    let uses = |line: &Statement| line.kind != Kind::CommentedOut && line.path.contains(&name);
    statement::split(text).into_iter().find(uses).map(|statement| statement.start)
}
