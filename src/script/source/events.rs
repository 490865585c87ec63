//! Handlers for events that nothing fires, and events that are fired under a misspelt name.

use super::{MOST_SUSPECTS, Reading, Source, meant};
use crate::script::{Fault, Location};
use crate::spelling;
use std::collections::BTreeSet;
use std::rc::Rc;

const HOST_EVENTS: [&str; 12] = [
    "setup",
    "start",
    "press",
    "release",
    "tick",
    "draw",
    "demo",
    "input.text",
    "run.live",
    "assets.changed",
    "assets.saved",
    "assets.dropped",
];

/// Each event that has a handler, and where that was added.
type Handlers<'a> = BTreeSet<&'a (Rc<str>, Option<Location>)>;

pub fn never_fired(reading: &Reading, handlers: &Handlers, seen: &BTreeSet<String>) -> Vec<Fault> {
    let mut fired = BTreeSet::from(HOST_EVENTS);
    fired.extend(reading.vocabulary.names());
    fired.extend(seen.iter().map(String::as_str));
    fired.extend(reading.sources.iter().flat_map(|source| &source.calls.fired));

    let mut faults = Vec::new();
    let suspects = handlers.iter().filter(|(event, _)| !fired.contains(&**event));
    for (event, place) in suspects.take(MOST_SUSPECTS) {
        let Some(place) = place else { continue };
        let Some(source) = reading.sources.iter().find(|source| source.file.shown == place.file)
        else {
            continue;
        };
        if !reading.sources.iter().any(|other| may_fire(reading, other, event, source)) {
            let near = spelling::nearest(event, fired.iter().copied());
            let advice = near.map(|near| format!("; did you mean \"{near}\"?")).unwrap_or_default();
            let message = format!("nothing fires the event \"{event}\"{advice}");
            faults.push(reading.fault(source, place.line, message));
        }
    }
    faults
}

/// An author may pass a name around before emitting it, or put it together from parts.
fn may_fire(reading: &Reading, source: &Source, event: &str, handler: &Source) -> bool {
    let is_undeclared_game = source.file.add_on().is_none() && reading.vocabulary.events.is_empty();
    let is_trusted = is_undeclared_game || source.file.add_on() == handler.file.add_on();
    is_trusted && source.calls.quotes.contains(event)
        || source.calls.beginnings.iter().any(|beginning| event.starts_with(beginning))
}

/// Anyone may emit an event for others to handle, so only a near miss of a declared one is a mistake.
pub fn misspelt(reading: &Reading, handlers: &Handlers) -> Vec<Fault> {
    let mut known = BTreeSet::from_iter(reading.vocabulary.names());
    known.extend(handlers.iter().map(|(event, _)| &**event));
    known.extend(reading.sources.iter().flat_map(|source| &source.calls.handled));

    let mut faults = Vec::new();
    for source in reading.own_sources() {
        let suspects = source.calls.emits.iter().filter(|emit| !known.contains(emit.event));
        for emit in suspects.take(MOST_SUSPECTS) {
            let Some(near) = meant(emit.event, reading.vocabulary.names()) else { continue };
            // "scored" is a fair name for a mod's own news of a "score".
            if !matches!(emit.event.strip_prefix(near), Some("d" | "ed")) {
                let message = format!(
                    "nothing handles the event \"{}\"; did you mean \"{near}\"?",
                    emit.event
                );
                faults.push(reading.fault(source, emit.line, message));
            }
        }
    }
    faults
}
