//! Lua's source as a list of words, without its comments and spacing.

/// Names, numbers, strings and single signs, in order. Text that is not Lua gives some list too.
pub fn tokens(source: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let comment = rest.strip_prefix("--");
        let length = match comment {
            Some(text) => 2 + long_bracket(text).or(text.find(['\n', '\r'])).unwrap_or(text.len()),
            None if first == '"' || first == '\'' => quoted(rest, first),
            None if is_word_letter(first) => {
                rest.find(|c| !is_word_letter(c)).unwrap_or(rest.len())
            }
            None => long_bracket(rest).unwrap_or(first.len_utf8()),
        };
        if comment.is_none() {
            tokens.push(&rest[..length]);
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// The length of the `[[...]]` or `[==[...]==]` that `text` starts with, if it starts with one.
fn long_bracket(text: &str) -> Option<usize> {
    let after_bracket = text.strip_prefix('[')?;
    let level = after_bracket.find(|sign| sign != '=')?;
    after_bracket[level..].strip_prefix('[')?;
    let closing = format!("]{}]", "=".repeat(level));
    Some(text.find(&closing).map_or(text.len(), |at| at + closing.len()))
}

/// The length of the string that `text` starts with.
fn quoted(text: &str, quote: char) -> usize {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == quote {
            return at + 1;
        }
        if letter == '\\' {
            letters.next();
        }
    }
    text.len()
}
