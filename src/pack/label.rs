//! `arcade.toml`: what a pack says it is, and how to start it.

use super::{Holds, Pack};
use crate::catalog::{AddOn, Declaration, GameFiles};
use crate::replay::API;
use crate::spelling::shorten;
use crate::text_file;
use serde::{Deserialize, Serialize};

pub const FILE: &str = "arcade.toml";
/// Rises only for a change that an older arcade would misread. A key that it can ignore needs none.
const FORMAT: i64 = 1;
const LARGEST_FILE: usize = 64 * 1024;
const MOST_MODS: usize = 200;
const LONGEST_NAME: usize = 80;
const LONGEST_ABOUT: usize = 400;

/// What the player is shown of a pack. Each text is one short line, and may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Label {
    pub id: String,
    pub title: String,
    pub author: String,
    pub version: String,
    pub about: String,
}

/// What is chosen when a pack is tried.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Start {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mods: Vec<String>,
}

/// The file itself. Keys that it doesn't know are ignored.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LabelFile {
    format: i64,
    api: i64,
    pub game: String,
    pub holds: Option<Kind>,
    #[serde(skip_serializing_if = "String::is_empty")]
    id: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    author: String,
    #[serde(skip_serializing_if = "String::is_empty", deserialize_with = "text_or_number")]
    version: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    about: String,
    pub start: Option<Start>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Game,
    Changes,
    Mode,
    Mod,
}

fn text_or_number<'de, D: serde::Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    match toml::Value::deserialize(input)? {
        toml::Value::String(text) => Ok(text),
        number @ (toml::Value::Integer(_) | toml::Value::Float(_)) => Ok(number.to_string()),
        _ => Err(serde::de::Error::custom("expected a string")),
    }
}

impl LabelFile {
    pub fn read(bytes: &[u8]) -> Result<LabelFile, String> {
        if bytes.len() > LARGEST_FILE {
            return Err(format!("its {FILE} is over the limit of {} KB", LARGEST_FILE / 1024));
        }
        let text = text_file::decode(bytes);
        let damaged = |error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let (line, why) =
                (before.split('\n').count(), one_line(error.message(), LONGEST_ABOUT));
            format!("its {FILE} is damaged at line {line}: {why}")
        };
        // The versions come first, since a newer format may give any other key a new meaning.
        let table: toml::Table = toml::from_str(&text).map_err(damaged)?;
        let version = |key: &str| {
            let number =
                table.get(key).and_then(toml::Value::as_integer).filter(|number| *number > 0);
            number
                .ok_or_else(|| format!("its {FILE} is damaged: it needs a line such as {key} = 1"))
        };
        for (key, name, ours) in [("format", "format", FORMAT), ("api", "API", API.into())] {
            let theirs = version(key)?;
            if theirs > ours {
                return Err(format!(
                    "a newer arcade made this pack ({name} {theirs}; this one has {ours}): \
                     update the arcade to play it"
                ));
            }
        }
        let file: LabelFile = toml::from_str(&text).map_err(damaged)?;
        if file.start.as_ref().is_some_and(|start| start.mods.len() > MOST_MODS) {
            return Err(format!("its {FILE} chooses more than {MOST_MODS} mods"));
        }
        Ok(file)
    }

    pub fn label(&self) -> Label {
        let LabelFile { id, title, author, version, about, .. } = self;
        Label::of([id, title, author, version, about])
    }
}

pub fn write(pack: &Pack) -> String {
    let Label { id, title, author, version, about } = pack.label.clone();
    let holds = match pack.holds {
        Holds::Game => Kind::Game,
        Holds::Changes => Kind::Changes,
        Holds::AddOn(AddOn::Mode, _) => Kind::Mode,
        Holds::AddOn(AddOn::Mod, _) => Kind::Mod,
    };
    let has_start = pack.start.mode.is_some() || !pack.start.mods.is_empty();
    let file = LabelFile {
        format: FORMAT,
        api: API.into(),
        game: pack.game.clone(),
        holds: Some(holds),
        id,
        title,
        author,
        version,
        about,
        start: has_start.then(|| pack.start.clone()),
    };
    toml::to_string(&file).expect("TOML can hold any text and whole number")
}

impl Label {
    /// From an id, a title, an author, a version and a description, which may be a stranger's.
    pub fn of([id, title, author, version, about]: [&str; 5]) -> Label {
        let [id, title, author, version] =
            [id, title, author, version].map(|text| one_line(text, LONGEST_NAME));
        Label { id, title, author, version, about: one_line(about, LONGEST_ABOUT) }
    }

    /// What can be read in the pack's main script. Changes are somebody else's work than the game's.
    pub(super) fn declared_in(pack: &Pack) -> Label {
        let files = GameFiles::of(pack.game.clone(), pack.own_files());
        let script = match &pack.holds {
            Holds::Game => files.get("main.lua"),
            Holds::Changes => None,
            Holds::AddOn(kind, id) => files.script_of(*kind, id),
        };
        let text = script.and_then(|script| script.text().ok()).unwrap_or_default();
        let Declaration { id, title, about, credit, .. } = Declaration::read(&text);
        Label::of([&id, &title, &credit.author, &credit.version, &about])
    }

    /// Takes from `other` whatever this one leaves unsaid.
    pub(super) fn fill_from(&mut self, other: Label) {
        for (own, others) in [
            (&mut self.id, other.id),
            (&mut self.title, other.title),
            (&mut self.author, other.author),
            (&mut self.version, other.version),
            (&mut self.about, other.about),
        ] {
            if own.is_empty() {
                *own = others;
            }
        }
    }
}

impl Pack {
    /// Its own title, or else its id as words.
    pub fn title(&self) -> String {
        if !self.label.title.is_empty() {
            return self.label.title.clone();
        }
        let id = if let Holds::AddOn(_, id) = &self.holds { id } else { &self.game };
        one_line(&crate::spelling::as_words(id), LONGEST_NAME)
    }
}

/// With no line breaks or escape codes, and no marks that turn the text after them round.
fn one_line(text: &str, longest: usize) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    shorten(text.replace(is_unsafe, " ").trim(), longest)
}
