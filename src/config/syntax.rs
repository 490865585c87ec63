//! Setting aside the statements that are not TOML.
//!
//! The parser's own recovery can swallow the lines after a mistake, so each is tried alone.

use super::statement;
use crate::input::Binding;
use crate::spelling::shorten;
use toml::de::DeTable;

/// The section that stands in for a mistyped heading, so that its lines join no other.
pub const BAD_HEADING: &str = "(bad heading)";
/// A file with more mistakes than this is no config, and listing them all would help nobody.
pub const MOST_MISTAKES: usize = 50;

/// The text with blank lines in place of each bad statement, and the line and cause of each.
pub fn blank_out_mistakes(text: &str) -> (String, Vec<(usize, String)>) {
    if statement::split(text).iter().all(|statement| DeTable::parse(statement.text).is_ok()) {
        return (text.into(), Vec::new());
    }
    // The further lines of a list begin with a quote, a comma, a comment or its closing bracket.
    let continues = |_: &&str, line: &&str| {
        line.trim_start().chars().next().is_none_or(|first| "\"',#]}".contains(first))
    };
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    let (mut cleaned, mut mistakes, mut number) = (String::new(), Vec::new(), 1);
    for lines in lines.chunk_by(continues) {
        let statement = lines.concat();
        match DeTable::parse(&statement) {
            Ok(_) => cleaned += &statement,
            Err(_) if mistakes.len() == MOST_MISTAKES => break,
            Err(error) => {
                let span = error.span().unwrap_or_default();
                let before = statement.get(..span.start).unwrap_or_default().trim_end();
                let word = statement.get(span).unwrap_or_default();
                mistakes
                    .push((number + before.matches('\n').count(), cause(error.message(), word)));
                if statement.trim_start().starts_with('[') {
                    cleaned += &format!("[['{BAD_HEADING}']]");
                }
                cleaned += &"\n".repeat(lines.len());
            }
        }
        number += lines.len();
    }
    (cleaned, mistakes)
}

/// The parser's words for a name that is given twice.
pub const DUPLICATE: &str = "duplicate key";

fn cause(message: &str, word: &str) -> String {
    if message == DUPLICATE {
        return format!("{} is set twice", shorten(word, 60));
    }
    // The parser takes a bare F for a misspelt `false`.
    if word.starts_with(char::is_alphabetic) && word.parse::<Binding>().is_ok() {
        return format!("a key's name goes in quotes, as \"{word}\"");
    }
    message.into()
}
