//! Globals that are read, and that no script sets. Each is a misspelling, or a local that is out of reach.

use super::words::{before, is_assigned, unquoted};
use super::{MOST_SUSPECTS, Reading, Source, meant};
use crate::script::Fault;
use std::collections::BTreeSet;

/// What other Luas have. Libraries name them in code that never runs here.
const FOREIGN: [&str; 20] = [
    "_ENV",
    "arg",
    "bit",
    "bit32",
    "debug",
    "dofile",
    "gcinfo",
    "getfenv",
    "io",
    "jit",
    "loadfile",
    "loadstring",
    "love",
    "module",
    "newproxy",
    "os",
    "package",
    "setfenv",
    "unpack",
    "warn",
];

/// `built_in` names the globals that every script starts with.
pub fn undefined(reading: &Reading, built_in: &[String]) -> Vec<Fault> {
    let mut defined = BTreeSet::from_iter(built_in.iter().map(String::as_str));
    for source in &reading.sources {
        match globals_set_in(source) {
            Some(names) => defined.extend(names),
            None => return Vec::new(),
        }
    }
    reading.own_sources().flat_map(|source| undefined_in(reading, source, &defined)).collect()
}

/// Nothing, where the script may set globals whose names it works out, as with `_G[name] = 1`.
fn globals_set_in<'a>(source: &Source<'a>) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    for variable in source.variables.iter().filter(|variable| variable.declared_at.is_none()) {
        let at = variable.at;
        match (source.text(at), source.text(at + 1)) {
            (name, _) if variable.is_set => names.push(name),
            ("_G", ".") if is_assigned(&source.words, at + 2) => names.push(source.text(at + 2)),
            ("_G", ".") if before(&source.words, at, 1) == "function" => {
                names.push(source.text(at + 2))
            }
            ("_G", ".") => {}
            ("_G", _) | ("load", "(") if !source.file.is_shared() => return None,
            _ => {}
        }
    }
    Some(names)
}

fn undefined_in(reading: &Reading, source: &Source, defined: &BTreeSet<&str>) -> Vec<Fault> {
    if source.words.iter().any(|word| word.text == "_ENV") {
        return Vec::new();
    }
    let (locals, globals): (Vec<_>, Vec<_>) =
        source.variables.iter().partition(|variable| variable.declared_at.is_some());
    let locals = BTreeSet::from_iter(locals.iter().map(|variable| source.text(variable.at)));
    let tested = globals.iter().filter(|variable| is_tested(source, variable.at));
    let tested = BTreeSet::from_iter(tested.map(|variable| source.text(variable.at)));

    let (mut faults, mut seen) = (Vec::new(), BTreeSet::new());
    for word in globals.iter().map(|variable| source.words[variable.at]) {
        let name = word.text;
        if defined.contains(name) || FOREIGN.contains(&name) || !seen.insert(name) {
            continue;
        }
        let advice = match meant(name, locals.iter().chain(defined).copied()) {
            _ if locals.contains(name) => {
                "; a local is known only below its line, in its block".into()
            }
            Some(near) => format!("; did you mean {near}?"),
            // A script may ask whether something that it can do without is there.
            None if tested.contains(name) => continue,
            None => String::new(),
        };
        faults.push(reading.fault(source, word.line, format!("nothing defines {name}{advice}")));
        if seen.len() >= MOST_SUSPECTS {
            break;
        }
    }
    faults
}

/// As in `if name then`, `name or other` and `type(name) == "table"`.
fn is_tested(source: &Source, at: usize) -> bool {
    let (last, next) = (before(&source.words, at, 1), source.text(at + 1));
    let is_used = matches!(next, "." | ":" | "(" | "[" | "{") || unquoted(next).is_some();
    !is_used && (matches!(last, "not" | "or") || before(&source.words, at, 2) == "type")
        || matches!(last, "if" | "elseif" | "and") && next == "then"
        || matches!(next, "and" | "or")
        || matches!(next, "==" | "~=") && source.text(at + 2) == "nil"
}
