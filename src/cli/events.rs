//! `arcade events`.

use super::{Failure, Places};
use crate::script::{Event, EventKind, Vocabulary};
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    game: String,
    /// Print annotations for an editor, in place of tables
    #[arg(long)]
    types: bool,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let files = places.catalog()?.game(&arguments.game)?;
    let events = Vocabulary::of(&files)?.events;
    if events.is_empty() {
        return Err(format!("{} declares no events: list them in its events.toml", files.id).into());
    }
    let lines = if arguments.types { annotations(&events) } else { tables(&events) };
    lines.iter().for_each(terminal::say);
    Ok(())
}

/// In Markdown, one for each kind of event.
fn tables(events: &[Event]) -> Vec<String> {
    let headings = [
        (EventKind::Question, &["Question", "Fields", "When", "If cancelled"][..]),
        (EventKind::Command, &["Command", "Fields", "What the game does", "If cancelled"]),
        (EventKind::News, &["News", "Fields", "When"]),
    ];
    let mut lines = Vec::new();
    for (kind, headings) in headings {
        lines.push(format!("| {} |", headings.join(" | ")));
        lines.push(format!("|{}", " --- |".repeat(headings.len())));
        for event in events.iter().filter(|event| event.kind == kind) {
            let cancelled = event.cancelled.as_deref().unwrap_or("It can't be.");
            let cells = [&*format!("`{}`", event.name), &fields(event), &event.about, cancelled];
            lines.push(format!("| {} |", cells[..headings.len()].join(" | ")));
        }
        lines.push(String::new());
    }
    lines.pop();
    lines
}

/// Those that a handler may change are bold, and those that an `emit` needs have a mark.
fn fields(event: &Event) -> String {
    let needed = event.needs.keys().map(|name| format!("**`{name}`**†"));
    let changeable = event.changes.keys().map(|name| format!("**`{name}`**"));
    let told = event.tells.keys().map(|name| format!("`{name}`"));
    Vec::from_iter(needed.chain(changeable).chain(told)).join(", ")
}

/// For lua-language-server: a class for each event, and an `on` that knows them.
fn annotations(events: &[Event]) -> Vec<String> {
    let mut lines = Vec::new();
    for event in events {
        lines.push(format!("---@class {}", class_of(event)));
        lines.extend(event.fields().map(|(name, kind)| format!("---@field {name} {kind}")));
        lines.extend(event.cancelled.as_ref().map(|_| "---@field cancel boolean?".to_owned()));
        lines.push(String::new());
    }
    let parameters = ["event string", "handler function", "order number?"];
    lines.extend(parameters.map(|parameter| format!("---@param {parameter}")));
    for event in events {
        let (name, class) = (&event.name, class_of(event));
        lines.push(format!(
            "---@overload fun(event: \"{name}\", handler: fun(e: {class}), order: number?)"
        ));
    }
    lines.push("function on(event, handler, order) end".into());
    lines
}

/// `level_up` has the class `LevelUpEvent`.
fn class_of(event: &Event) -> String {
    let mut class = String::new();
    for word in event.name.split(|letter: char| !letter.is_alphanumeric()) {
        let mut letters = word.chars();
        class.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        class.extend(letters);
    }
    class + "Event"
}
