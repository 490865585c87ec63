//! The calls in a script that fire events, and those that handle them.

use super::words::{Word, before, is_name, text, unquoted};
use std::collections::BTreeSet;

/// Those of `lib.events` that add a handler.
const HANDLING: [&str; 6] = ["command", "player_command", "prepare", "obey", "follow", "sound"];
/// In words. The rest of a longer call is not looked at.
const LONGEST_CALL: usize = 500;

/// An `emit` or a timer whose event is written out.
pub struct Emit<'a> {
    pub event: &'a str,
    pub line: usize,
    /// The fields that it gives, where they are written out too.
    pub fields: Option<Vec<Field<'a>>>,
}

pub struct Field<'a> {
    pub name: &'a str,
    /// Lua's name for the type of its value, where that is plain to see.
    pub kind: Option<&'static str>,
}

#[derive(Default)]
pub struct Calls<'a> {
    pub emits: Vec<Emit<'a>>,
    /// Every string in the place of an event that is fired, as in `emit(won and "win" or "lose")`.
    pub fired: BTreeSet<&'a str>,
    /// The events that handlers are added for.
    pub handled: BTreeSet<&'a str>,
    /// Every string but those.
    pub quotes: BTreeSet<&'a str>,
    /// The beginnings of events' names, as in `emit("hit_" .. side)`.
    pub beginnings: BTreeSet<&'a str>,
}

impl<'a> Calls<'a> {
    pub fn of(words: &[Word<'a>]) -> Calls<'a> {
        let mut calls = Calls::default();
        for (at, word) in words.iter().enumerate() {
            match (unquoted(word.text), word.text, before(words, at, 2)) {
                (Some(event), ..) if names_handler(words, at) => drop(calls.handled.insert(event)),
                (Some(quote), ..) => drop(calls.quotes.insert(quote)),
                (_, "emit", _) | (_, "offer", "events") => calls.note_firing(words, at, 0),
                (_, "after" | "every", "timer") => calls.note_firing(words, at, 1),
                _ => {}
            }
        }
        calls
    }

    /// `skipped` arguments come before the event.
    fn note_firing(&mut self, words: &[Word<'a>], callee: usize, skipped: usize) {
        let arguments = match text(words, callee + 1) {
            "(" => items(&words[callee + 1..]).unwrap_or_default(),
            next if unquoted(next).is_some() => vec![&words[callee + 1..=callee + 1]],
            _ => return,
        };
        let Some(&name) = arguments.get(skipped) else { return };
        for (at, word) in name.iter().enumerate() {
            let list =
                if text(name, at + 1) == ".." { &mut self.beginnings } else { &mut self.fired };
            list.extend(unquoted(word.text));
        }
        if let [only] = name
            && let Some(event) = unquoted(only.text)
        {
            let fields = arguments.get(skipped + 1).map_or(Some(Vec::new()), |e| fields(e));
            self.emits.push(Emit { event, line: words[callee].line, fields });
        }
    }
}

/// Whether the string at this place is the event of `on("tick", ...)` or the like.
pub fn names_handler(words: &[Word], at: usize) -> bool {
    let [bracket, callee, holder] = [1, 2, 4].map(|back| before(words, at, back));
    bracket == "(" && (callee == "on" || holder == "events" && HANDLING.contains(&callee))
}

/// What the commas part, within the bracket that `words` begin with.
fn items<'a, 'w>(words: &'w [Word<'a>]) -> Option<Vec<&'w [Word<'a>]>> {
    let (mut items, mut start, mut depth) = (Vec::new(), 1, 0);
    for (at, word) in words.iter().enumerate().take(LONGEST_CALL) {
        match word.text {
            "(" | "[" | "{" | "function" | "if" | "do" | "repeat" => depth += 1,
            ")" | "]" | "}" | "end" | "until" => depth -= 1,
            _ => {}
        }
        if depth == 0 || depth == 1 && matches!(word.text, "," | ";") {
            items.extend(words.get(start..at).filter(|item| !item.is_empty()));
            start = at + 1;
        }
        if depth == 0 {
            return Some(items);
        }
    }
    None
}

/// The fields of `{ a = 1, b = 2 }`. Anything else has fields that only running it would tell.
fn fields<'a>(table: &[Word<'a>]) -> Option<Vec<Field<'a>>> {
    if text(table, 0) != "{" {
        return None;
    }
    let field = |words: &[Word<'a>]| {
        let is_named = is_name(text(words, 0)) && text(words, 1) == "=";
        is_named.then(|| Field { name: text(words, 0), kind: kind_of(&words[2..]) })
    };
    items(table)?.into_iter().map(field).collect()
}

/// `false` has none, since it is often given for "nothing".
fn kind_of(value: &[Word]) -> Option<&'static str> {
    match value {
        [only] if unquoted(only.text).is_some() => Some("string"),
        [only] if only.text.starts_with(|first: char| first.is_ascii_digit()) => Some("number"),
        [only] if only.text == "true" => Some("boolean"),
        [first, .., last] if first.text == "{" && last.text == "}" => Some("table"),
        _ => None,
    }
}
