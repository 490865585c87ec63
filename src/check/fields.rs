//! Fields of `e` that no event has. Setting one does nothing, and says nothing.

use crate::catalog::{File, GameFiles};
use crate::script::Fault;
use std::collections::BTreeSet;

const HOST_FIELDS: [&str; 6] = ["action", "player", "memory", "tap", "hold", "point"];

/// A name in a script, and what stands on each side of it.
struct Word<'a> {
    name: &'a str,
    before: &'a str,
    after: &'a str,
    line: usize,
}

impl Word<'_> {
    fn is_field_of_e(&self) -> bool {
        self.before
            .strip_suffix("e.")
            .is_some_and(|rest| !rest.ends_with(|c| is_letter(c) || c == '.'))
    }

    fn is_set(&self) -> bool {
        let after = self.after.trim_start();
        after.starts_with('=') && !after.starts_with("==")
            || after.starts_with(',') && after.contains(" = ")
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    text.lines().zip(1..).flat_map(|(code, line)| {
        let starts =
            code.char_indices().filter(|&(at, c)| is_letter(c) && !code[..at].ends_with(is_letter));
        starts.map(move |(at, _)| {
            let (before, rest) = code.split_at(at);
            let (name, after) = rest.split_at(rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
            Word { name, before, after, line }
        })
    })
}

/// Those that a mode or mod uses, that the game never names, and that are a slip away from one it does.
pub fn misspelt(files: &GameFiles) -> Vec<Fault> {
    let scripts =
        files.scripts().filter(|file| !file.is_shared() && !file.name.starts_with("tests/"));
    let texts = Vec::from_iter(scripts.map(|file| (file, file.text().unwrap_or_default())));
    let (add_ons, game): (Vec<_>, Vec<_>) =
        texts.iter().partition(|(file, _)| file.add_on().is_some());
    let known = game.iter().flat_map(|(_, text)| words(text));
    let known = known.filter(|word| {
        word.before.ends_with('.') || word.before.ends_with("@field ") || word.is_set()
    });
    let known = BTreeSet::from_iter(known.map(|word| word.name));

    let in_file = |file: &File, text: &str| {
        let is_own = |name: &str| {
            words(text).any(|word| word.name == name && word.is_set() && !word.is_field_of_e())
        };
        let strangers = words(text).filter(|word| {
            word.is_field_of_e() && !known.contains(word.name) && !is_own(word.name)
        });
        let faults = strangers
            .take(100)
            .filter(|word| word.is_set() || !HOST_FIELDS.contains(&word.name))
            .filter_map(|word| {
                let slips = |other: &&str| strsim::damerau_levenshtein(word.name, other);
                let near = known
                    .iter()
                    .copied()
                    .chain(HOST_FIELDS)
                    .filter(|other| *other != word.name)
                    .min_by_key(slips);
                let near =
                    near.filter(|near| slips(near) <= word.name.len() / 3 && word.name.len() > 3)?;
                Some(
                    Fault::new(
                        files,
                        format!("no event has e.{}; did you mean e.{near}?", word.name),
                    )
                    .at(file, word.line),
                )
            });
        Vec::from_iter(faults)
    };
    add_ons.into_iter().flat_map(|(file, text)| in_file(file, text)).collect()
}
