//! Finding where a script writes `rules.a.b` or `state.a.b`, for errors that have no stack to trace.

use crate::catalog::File;
use crate::value::{Path, Scalar};

/// The first of `files` that spells out the most of `path`, and the line.
pub fn mention<'a>(
    files: impl IntoIterator<Item = &'a File>,
    path: &Path,
) -> Option<(&'a File, usize)> {
    let scripts = files.into_iter().filter(|file| file.is_script());
    let found = scripts.filter_map(|file| Some((file, search(&file.text().ok()?, path)?)));
    found
        .min_by_key(|(_, (rank, _))| std::cmp::Reverse(*rank))
        .map(|(file, (_, line))| (file, line))
}

/// How good the best match is, and its line.
fn search(text: &str, path: &Path) -> Option<((usize, bool), usize)> {
    let code: Vec<&str> =
        text.lines().map(|line| line.split("--").next().unwrap_or(line)).collect();
    (path.0.len().min(2)..=path.0.len()).rev().find_map(|length| {
        let spelt = Path(path.0[..length].to_vec()).to_string();
        let assignment = code.iter().position(|line| assigns(line, &spelt));
        let mut line = assignment
            .or_else(|| code.iter().position(|line| find_word(line, &spelt).is_some()))?;
        // The rest of the path may stand in a table constructor below.
        for key in path.0[length..].iter().filter(|key| matches!(key, Scalar::Text(_))) {
            line +=
                code[line..].iter().position(|line| assigns(line, &key.to_string())).unwrap_or(0);
        }
        Some(((length, assignment.is_some()), line + 1))
    })
}

fn assigns(line: &str, word: &str) -> bool {
    let rest = find_word(line, word).map(str::trim_start);
    rest.is_some_and(|rest| {
        let names = rest.split_once('=').filter(|(_, value)| !value.starts_with('='));
        names.is_some_and(|(others, _)| others.is_empty() || others.starts_with(','))
    })
}

/// What follows the first whole `word` in `line`.
fn find_word<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let mut sides = line.match_indices(word).map(|(at, _)| (&line[..at], &line[at + word.len()..]));
    sides
        .find(|(before, after)| !before.ends_with(is_letter) && !after.starts_with(is_letter))
        .map(|s| s.1)
}
