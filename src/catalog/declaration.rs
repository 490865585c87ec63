//! What a script says of itself in its call of `game`, `mode` or `mod`, read without running it.
//!
//! That is how the mods that one requires can be loaded before it, and how a stranger's pack can be
//! shown before the player agrees to try it. A value that the script works out is not seen.

use super::names::AddOn;
use super::tokens::tokens;
use crate::limits;

/// Who made a game, mode or mod, and what it needs. Whatever it leaves unsaid is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Credit {
    pub author: String,
    pub version: String,
    pub requires: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Declares {
    Game,
    AddOn(AddOn),
}

#[derive(Debug, Default)]
pub(crate) struct Declaration {
    /// `None` where the script makes no such call.
    pub kind: Option<Declares>,
    pub id: String,
    pub title: String,
    pub about: String,
    pub credit: Credit,
    /// Where a mode stands in the picker.
    pub group: String,
    pub order: Option<f64>,
    pub players: Option<usize>,
}

impl Declaration {
    pub fn read(source: &str) -> Declaration {
        let tokens = tokens(source);
        let Some((kind, table)) = find_call(&tokens) else { return Declaration::default() };
        let mut declaration = Declaration { kind: Some(kind), ..Declaration::default() };
        for field in fields(table) {
            match field {
                ["id", "=", value @ ..] => declaration.id = text(value).to_lowercase(),
                ["title", "=", value @ ..] => declaration.title = text(value),
                ["about", "=", value @ ..] => declaration.about = text(value),
                ["group", "=", value @ ..] => declaration.group = text(value),
                ["order", "=", value @ ..] => declaration.order = value.concat().parse().ok(),
                ["players", "=", value @ ..] => {
                    let players = value.concat().parse().ok();
                    declaration.players =
                        players.filter(|count| (1..=limits::PLAYERS).contains(count));
                }
                ["author", "=", value @ ..] => declaration.credit.author = text(value),
                ["version", "=", value @ ..] => declaration.credit.version = text(value),
                ["requires", "=", "{", list @ ..] => {
                    let ids = fields(list).into_iter().map(|id| text(id).to_lowercase());
                    declaration.credit.requires = ids.filter(|id| !id.is_empty()).collect();
                }
                _ => {}
            }
        }
        declaration
    }
}

/// The first such call, and all that follows its opening brace.
fn find_call<'a>(tokens: &'a [&'a str]) -> Option<(Declares, &'a [&'a str])> {
    for (index, &word) in tokens.iter().enumerate() {
        let kind = match word {
            "game" => Declares::Game,
            "mode" => Declares::AddOn(AddOn::Mode),
            "mod" => Declares::AddOn(AddOn::Mod),
            _ => continue,
        };
        let is_field = matches!(tokens[..index], [.., "." | ":"]);
        if !is_field && let ["{", table @ ..] | ["(", "{", table @ ..] = &tokens[index + 1..] {
            return Some((kind, table));
        }
    }
    None
}

/// The tokens of each field of a table, up to its closing brace.
fn fields<'a>(table: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let (mut fields, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, &token) in table.iter().enumerate() {
        match token {
            "," | ";" | "}" if depth == 0 => {
                fields.push(&table[start..index]);
                start = index + 1;
                if token == "}" {
                    break;
                }
            }
            "{" | "(" | "[" => depth += 1,
            "}" | ")" | "]" => depth -= 1,
            _ => {}
        }
    }
    fields
}

/// A string or a number as it is written. Anything else gives no text.
fn text(value: &[&str]) -> String {
    let is_number = |token: &&str| token.chars().all(|c| c.is_ascii_digit() || c == '.');
    match value {
        [string] if string.starts_with(['"', '\'']) => unquoted(string),
        _ if value.iter().all(is_number) => value.concat(),
        _ => String::new(),
    }
}

fn unquoted(string: &str) -> String {
    let (mut text, mut letters) = (String::new(), string.chars());
    let quote = letters.next();
    while let Some(letter) = letters.next().filter(|letter| Some(*letter) != quote) {
        match letter {
            '\\' => match letters.next() {
                Some(sign @ ('\\' | '"' | '\'')) => text.push(sign),
                Some('n' | 't') => text.push(' '),
                // The rarer escapes are Lua's to work out.
                _ => return String::new(),
            },
            _ => text.push(letter),
        }
    }
    text
}
