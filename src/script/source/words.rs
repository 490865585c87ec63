//! A script as a list of names, strings and signs, each with its line.

use crate::catalog::tokens;

const LONG_SIGNS: [&str; 7] = ["==", "~=", "<=", ">=", "..", "...", "::"];
const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];
/// How far ahead the `=` of an assignment is looked for.
const LONGEST_TARGETS: usize = 64;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub line: usize,
}

pub fn of(source: &str) -> Vec<Word<'_>> {
    let (mut words, mut line, mut last_start) = (Vec::<Word>::new(), 1, 0);
    for token in tokens(source) {
        let start = token.as_ptr().addr() - source.as_ptr().addr();
        let with_last = &source[last_start..start + token.len()];
        match words.last_mut() {
            Some(last) if LONG_SIGNS.contains(&with_last) => last.text = with_last,
            _ => {
                line += source[last_start..start].matches('\n').count();
                last_start = start;
                words.push(Word { text: token, line });
            }
        }
    }
    words
}

/// The word at this place, or nothing past the end.
pub fn text<'a>(words: &[Word<'a>], at: usize) -> &'a str {
    words.get(at).map_or("", |word| word.text)
}

/// The word that stands `back` places before this one, or nothing.
pub fn before<'a>(words: &[Word<'a>], at: usize, back: usize) -> &'a str {
    at.checked_sub(back).map_or("", |at| text(words, at))
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && !KEYWORDS.contains(&word)
}

/// What stands between the quotes, if the word is a string.
pub fn unquoted(word: &str) -> Option<&str> {
    word.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

/// Whether the name at this place, outside any brackets, is assigned to: `a = 1`, or `a, b.c[2] = 1, 2`.
pub fn is_assigned(words: &[Word], at: usize) -> bool {
    if text(words, at + 1) != "," {
        return text(words, at + 1) == "=";
    }
    let mut depth = 0;
    for place in at + 2..at + LONGEST_TARGETS {
        match text(words, place) {
            "[" => depth += 1,
            "]" => depth -= 1,
            _ if depth > 0 => {}
            "=" => return true,
            "," | "." => {}
            name if is_name(name) && matches!(text(words, place - 1), "," | ".") => {}
            _ => return false,
        }
    }
    false
}
