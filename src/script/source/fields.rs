//! Fields of an event that are misspelt, left out, of the wrong type, or changed where the game pays them no heed.

use super::calls::{Emit, Field, names_handler};
use super::words::{before, is_assigned, is_name, unquoted};
use super::{Event, MOST_SUSPECTS, Reading, Source, meant};
use crate::script::Fault;
use std::collections::BTreeSet;

const HOST_FIELDS: [&str; 11] = [
    "action", "player", "memory", "tap", "hold", "point", "text", "pasted", "erase", "file", "name",
];

pub fn in_emits(reading: &Reading) -> Vec<Fault> {
    let mut faults = Vec::new();
    for source in reading.own_sources() {
        let wrong = |emit: &Emit| {
            let message =
                wrong_fields(reading.declared(source, emit.event)?, emit.fields.as_ref()?)?;
            Some(reading.fault(source, emit.line, message))
        };
        faults.extend(source.calls.emits.iter().filter_map(wrong).take(MOST_SUSPECTS));
    }
    faults
}

/// A mod may add fields of its own, so only a near miss of one that is absent counts as misspelt.
fn wrong_fields(event: &Event, fields: &[Field]) -> Option<String> {
    let given = Vec::from_iter(fields.iter().map(|field| field.name));
    let absent = || event.field_names().filter(|name| !given.contains(name));
    for key in given.iter().filter(|key| !event.has(key)) {
        if let Some(near) = meant(key, absent()) {
            let name = &event.name;
            return Some(format!("the event \"{name}\" has no field {key}; did you mean {near}?"));
        }
    }
    if let Some(missing) = event.needs.keys().find(|name| !given.contains(&name.as_str())) {
        return Some(format!("the event \"{}\" needs the field {missing}", event.name));
    }
    fields.iter().find_map(|field| {
        let ((name, declared), kind) = (event.fields().find(|it| it.0 == field.name)?, field.kind?);
        let declared = declared.trim_end_matches('?');
        let message = format!("in the event \"{}\", {name} must be {declared}", event.name);
        (!may_be(declared, kind)).then(|| format!("{message}, not a {kind}"))
    })
}

/// Whether a value of this kind could have the type that an annotation gives.
fn may_be(declared: &str, kind: &str) -> bool {
    declared.split('|').any(|choice| match choice.trim() {
        "integer" | "number" => kind == "number",
        // A number does wherever text is shown.
        "string" => kind == "string" || kind == "number",
        "boolean" | "false" => kind == "boolean",
        list if list == "table" || list.ends_with("[]") => kind == "table",
        // Only the annotations know what any other name stands for.
        _ => true,
    })
}

/// One `e.name` in a script.
struct Use<'a> {
    name: &'a str,
    line: usize,
    is_set: bool,
    /// The event that `e` is, where its handler is written out in the call that adds it.
    event: Option<&'a str>,
}

fn uses<'a>(source: &Source<'a>) -> Vec<Use<'a>> {
    let mut uses = Vec::new();
    for variable in &source.variables {
        let (at, name) = (variable.at, source.text(variable.at + 2));
        let event = variable.declared_at.and_then(|parameter| event_of(source, parameter));
        if (event.is_some() || source.text(at) == "e") && source.text(at + 1) == "." {
            let is_set = !variable.is_in_brackets && is_assigned(&source.words, at + 2);
            uses.push(Use { name, line: source.words[at].line, is_set, event });
        }
    }
    uses
}

/// For the `e` of `on("score", function(e)`. A player's command takes its event second.
fn event_of<'a>(source: &Source<'a>, parameter: usize) -> Option<&'a str> {
    let word = |back| before(&source.words, parameter, back);
    let event =
        unquoted(word(4)).filter(|_| [word(3), word(2), word(1)] == [",", "function", "("])?;
    (names_handler(&source.words, parameter - 4) && word(6) != "player_command").then_some(event)
}

/// Each name that is set in a script, other than as a field of `e`.
fn keys<'a>(source: &Source<'a>) -> impl Iterator<Item = &'a str> {
    let is_key = |&at: &usize| {
        let is_of_e = before(&source.words, at, 1) == "." && before(&source.words, at, 2) == "e";
        is_name(source.text(at)) && !is_of_e && is_assigned(&source.words, at)
    };
    (0..source.words.len()).filter(is_key).map(|at| source.text(at))
}

/// Every name that could be a field of an event: all that the game declares, sets or looks up.
fn known_fields<'a>(reading: &'a Reading) -> BTreeSet<&'a str> {
    let mut known = BTreeSet::from(HOST_FIELDS);
    known.extend(reading.vocabulary.events.iter().flat_map(Event::field_names));
    for source in reading.own_sources().filter(|source| source.file.add_on().is_none()) {
        known.extend(keys(source));
        known.extend(
            source.words.windows(2).filter(|pair| pair[0].text == ".").map(|pair| pair[1].text),
        );
    }
    known
}

pub fn in_handlers(reading: &Reading) -> Vec<Fault> {
    let (known, mut faults) = (known_fields(reading), Vec::new());
    for source in reading.own_sources() {
        let (own, is_add_on) = (BTreeSet::from_iter(keys(source)), source.file.add_on().is_some());
        let mut suspects = 0;
        for field in uses(source) {
            let event = field.event.and_then(|event| reading.declared(source, event));
            let message = match event {
                // The game itself fills in the fields that it tells.
                Some(event) if event.has(field.name) || field.name == "cancel" => {
                    unheeded(event, field.name).filter(|_| field.is_set && is_add_on)
                }
                _ if own.contains(field.name) || event.is_none() && known.contains(field.name) => {
                    None
                }
                _ if suspects == MOST_SUSPECTS => break,
                _ => {
                    suspects += 1;
                    misspelt(event, field.name, &known)
                }
            };
            faults.extend(message.map(|message| reading.fault(source, field.line, message)));
        }
    }
    faults.truncate(MOST_SUSPECTS);
    faults
}

fn unheeded(event: &Event, name: &str) -> Option<String> {
    if name == "cancel" && event.cancelled.is_none() {
        return Some(format!("the event \"{}\" can't be cancelled", event.name));
    }
    let changeable = Vec::from_iter(event.changeable().map(|name| format!("e.{name}")));
    let advice = match changeable.is_empty() {
        true => String::new(),
        false => format!("; a handler may change {}", changeable.join(", ")),
    };
    let message = format!("the event \"{}\" only tells e.{name}{advice}", event.name);
    event.tells.contains_key(name).then_some(message)
}

fn misspelt(event: Option<&Event>, name: &str, known: &BTreeSet<&str>) -> Option<String> {
    let near = event.and_then(|event| meant(name, event.field_names()));
    if known.contains(name) {
        return Some(format!(
            "the event \"{}\" has no e.{name}; did you mean e.{}?",
            event?.name, near?
        ));
    }
    let near = near.or_else(|| meant(name, known.iter().copied()))?;
    Some(format!("no event has e.{name}; did you mean e.{near}?"))
}
