//! Handlers for events that nothing fires.
//!
//! A brief run can't reach every event, so one also counts as fired where the source names it.

use crate::catalog::{File, GameFiles};
use crate::script::{Fault, Survey};
use crate::spelling;
use std::collections::BTreeSet;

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

/// A string in a script that is no handler's own event.
struct Quote<'a> {
    file: &'a File,
    text: String,
    /// Whether its line emits, sets a timer or annotates an event.
    is_event: bool,
}

pub fn never_run(files: &GameFiles, survey: &Survey, fired: &BTreeSet<String>) -> Vec<Fault> {
    if let (Ok(game), Some(main)) = (&survey.game, files.get("main.lua"))
        && game.handlers.is_empty()
    {
        let message = "the game has no handlers: write on(\"tick\", function() ... end), and likewise \"start\" and \"draw\"";
        return vec![Fault::new(files, message).at(main, 1)];
    }
    let scripts = files.scripts().filter(|file| !file.name.starts_with("tests/"));
    let quotes: Vec<Quote> = scripts.flat_map(quotes_in).collect();
    let named = quotes.iter().filter(|quote| quote.is_event).map(|quote| &*quote.text);
    let events =
        BTreeSet::from_iter(named.chain(fired.iter().map(String::as_str)).chain(HOST_EVENTS));

    let handlers = BTreeSet::from_iter(survey.manifests().flat_map(|manifest| &manifest.handlers));
    let unfired = handlers.into_iter().filter(|(event, _)| !events.contains(&**event));
    let faults = unfired.filter_map(|(event, location)| {
        let location = location.as_ref()?;
        let file = files.scripts().find(|file| file.shown == location.file)?;
        // Its author may pass the name around before emitting it.
        if quotes.iter().any(|quote| *quote.text == **event && quote.file.add_on() == file.add_on())
        {
            return None;
        }
        let near = spelling::nearest(event, events.iter().copied());
        let advice = near.map(|near| format!("; did you mean \"{near}\"?")).unwrap_or_default();
        Some(
            Fault::new(files, format!("nothing fires the event \"{event}\"{advice}"))
                .at(file, location.line),
        )
    });
    faults.collect()
}

fn quotes_in(file: &File) -> Vec<Quote<'_>> {
    let mut quotes = Vec::new();
    for line in file.text().unwrap_or_default().lines() {
        let pieces: Vec<&str> = line.split(['"', '\'']).collect();
        for pair in pieces.chunks_exact(2) {
            let callee = pair[0].trim_end().trim_end_matches('(');
            if callee.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next() != Some("on") {
                let is_event = ["emit", "timer.", "event:"].iter().any(|sign| line.contains(sign));
                quotes.push(Quote { file, text: pair[1].into(), is_event });
            }
        }
    }
    quotes
}
