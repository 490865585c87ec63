//! The events that a game declares in its `events.toml`, with their fields.

use crate::catalog::{File, GameFiles};
use crate::script::Fault;
use serde::Deserialize;
use toml::Spanned;

const FILE: &str = "events.toml";
const MOST_EVENTS: usize = 500;
const MOST_FIELDS: usize = 100;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// The game asks before it acts. Emitting one does nothing.
    Question,
    /// The game carries it out, whoever emits it.
    Command,
    #[default]
    News,
}

/// Each table of fields gives their types, as annotations write them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    pub name: String,
    #[serde(skip)]
    pub kind: Kind,
    #[serde(default)]
    pub about: String,
    /// What follows when a handler cancels it, if one can.
    pub cancelled: Option<String>,
    /// Whoever emits it must give these. A handler may change them.
    #[serde(default)]
    pub needs: toml::Table,
    /// A handler may change these too.
    #[serde(default)]
    pub changes: toml::Table,
    /// The game pays no heed to a change of these.
    #[serde(default)]
    pub tells: toml::Table,
}

impl Event {
    /// Each field's name and type, but for `cancel`.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.needs.iter().chain(&self.changes).chain(&self.tells);
        all.map(|(name, kind)| (name.as_str(), kind.as_str().unwrap_or_default()))
    }

    pub fn field_names(&self) -> impl Iterator<Item = &str> {
        self.changeable().chain(self.tells.keys().map(String::as_str))
    }

    pub fn changeable(&self) -> impl Iterator<Item = &str> {
        let fields = self.needs.keys().chain(self.changes.keys()).map(String::as_str);
        fields.chain(self.cancelled.as_ref().map(|_| "cancel"))
    }

    pub fn has(&self, field: &str) -> bool {
        self.field_names().any(|name| name == field)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Declarations {
    question: Vec<Spanned<Event>>,
    command: Vec<Spanned<Event>>,
    news: Vec<Spanned<Event>>,
}

#[derive(Default)]
pub struct Vocabulary {
    pub events: Vec<Event>,
}

impl Vocabulary {
    /// A game with no such file declares nothing.
    pub fn of(files: &GameFiles) -> Result<Vocabulary, Fault> {
        let Some(file) = files.get(FILE) else { return Ok(Vocabulary::default()) };
        Vocabulary::read(file).map_err(|(line, why)| Fault::new(files, why).at(file, line))
    }

    fn read(file: &File) -> Result<Vocabulary, (usize, String)> {
        let text = file.text().map_err(|why| (1, why))?;
        let line_at = |place: usize| 1 + text.bytes().take(place).filter(|&b| b == b'\n').count();
        let Declarations { question, command, news } = toml::from_str(&text).map_err(|error| {
            (line_at(error.span().map_or(0, |span| span.start)), error.message().to_owned())
        })?;
        let mut vocabulary = Vocabulary::default();
        for (kind, list) in
            [(Kind::Question, question), (Kind::Command, command), (Kind::News, news)]
        {
            for event in list {
                let place = event.span().start;
                let event = Event { kind, ..event.into_inner() };
                vocabulary.add(event).map_err(|why| (line_at(place), why))?;
            }
        }
        Ok(vocabulary)
    }

    fn add(&mut self, event: Event) -> Result<(), String> {
        if self.events.len() == MOST_EVENTS || event.fields().count() > MOST_FIELDS {
            return Err(format!(
                "over the limit of {MOST_EVENTS} events, with {MOST_FIELDS} fields each"
            ));
        }
        if self.event(&event.name).is_some() {
            return Err(format!("the event \"{}\" is declared twice", event.name));
        }
        if let Some((field, _)) = event.fields().find(|(_, kind)| kind.is_empty()) {
            return Err(format!("the field {field} needs a type in quotes, such as \"number\""));
        }
        self.events.push(event);
        Ok(())
    }

    pub fn event(&self, name: &str) -> Option<&Event> {
        self.events.iter().find(|event| event.name == name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.events.iter().map(|event| event.name.as_str())
    }
}
