//! Mistakes that can be found by reading a game's scripts, without playing it.
//!
//! Each of them does nothing, and says nothing, when the game is played. So none of them stops a run,
//! and looking for them costs a run no time.

mod calls;
mod events;
mod fields;
mod globals;
mod scopes;
mod vocabulary;
mod words;

pub(crate) use vocabulary::{Event, Kind, Vocabulary};

use crate::catalog::{File, GameFiles};
use crate::script::vm::values::key_names;
use crate::script::{Fault, Location, Manifest, Recipe, Script};
use calls::Calls;
use scopes::Variable;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::rc::Rc;
use words::Word;

/// Of one kind, in one file. Each needs a search for what was meant.
const MOST_SUSPECTS: usize = 100;

/// One script, taken apart.
struct Source<'a> {
    file: &'a File,
    words: Vec<Word<'a>>,
    variables: Vec<Variable>,
    calls: Calls<'a>,
}

impl<'a> Source<'a> {
    fn read(file: &'a File, text: &'a str) -> Source<'a> {
        let words = words::of(text);
        Source { file, variables: scopes::variables(&words), calls: Calls::of(&words), words }
    }

    /// The word at this place, or nothing past the end.
    fn text(&self, at: usize) -> &'a str {
        words::text(&self.words, at)
    }
}

/// All of a game's scripts but its tests and annotations.
struct Reading<'a> {
    files: &'a GameFiles,
    sources: Vec<Source<'a>>,
    /// Empty for a game that declares no events.
    vocabulary: Vocabulary,
}

impl<'a> Reading<'a> {
    /// Those in which mistakes are looked for: all but the arcade's own library.
    fn own_sources(&self) -> impl Iterator<Item = &Source<'a>> {
        self.sources.iter().filter(|source| !source.file.is_shared())
    }

    /// The game's event of this name, unless the script is a mod that has taken the name for its own.
    fn declared(&self, source: &Source, name: &str) -> Option<&Event> {
        let is_taken = source.file.add_on().is_some() && source.calls.fired.contains(name);
        self.vocabulary.event(name).filter(|event| event.kind == Kind::Command || !is_taken)
    }

    fn fault(&self, source: &Source, line: usize, message: String) -> Fault {
        Fault::new(self.files, message).at(source.file, line)
    }
}

fn texts(files: &GameFiles) -> Vec<(&File, Cow<'_, str>)> {
    let scripts = files.scripts().filter(|file| !file.name.starts_with("tests/"));
    let texts = scripts.map(|file| (file, file.text().unwrap_or_default()));
    texts.filter(|(_, text)| !text.starts_with("---@meta")).collect()
}

/// The choice that is only a slip or two away from `word`. Short words are too much alike to tell.
fn meant<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if !(4..=64).contains(&word.len()) {
        return None;
    }
    let most_slips = word.len() / 3;
    let similar =
        choices.into_iter().filter(|other| other.len().abs_diff(word.len()) <= most_slips);
    let measured = similar.map(|other| (strsim::damerau_levenshtein(word, other), other));
    let near = measured.filter(|(slips, _)| (1..=most_slips).contains(slips));
    near.min_by_key(|(slips, _)| *slips).map(|(_, other)| other)
}

/// The mistakes in every script of a game. `manifests` have its handlers, and `fired` names the events
/// that a run was seen to fire.
pub(crate) fn mistakes<'a>(
    recipe: &Rc<Recipe>,
    manifests: impl Iterator<Item = &'a Manifest>,
    fired: &BTreeSet<String>,
) -> Vec<Fault> {
    let files = &*recipe.files;
    let vocabulary = match Vocabulary::of(files) {
        Ok(vocabulary) => vocabulary,
        Err(fault) => return vec![fault],
    };
    let texts = texts(files);
    let sources = texts.iter().map(|(file, text)| Source::read(file, text)).collect();
    let reading = Reading { files, sources, vocabulary };
    let handlers = BTreeSet::from_iter(manifests.flat_map(|manifest| &manifest.handlers));

    let mut faults = events::never_fired(&reading, &handlers, fired);
    faults.extend(events::misspelt(&reading, &handlers));
    faults.extend(fields::in_emits(&reading));
    faults.extend(fields::in_handlers(&reading));
    if let Ok(empty) = Script::empty(recipe.clone()) {
        faults.extend(globals::undefined(&reading, &key_names(&empty.lua.globals())));
    }
    faults
}

/// Whether the mode, or one of the mods, of this run emits the event or sets a timer for it.
pub(in crate::script) fn is_fired_by_add_on(recipe: &Recipe, event: &str) -> bool {
    let entries = recipe.files.entries().filter(|entry| entry.is_script());
    let mut chosen = entries.filter(|entry| entry.add_on().is_some() && recipe.plays_entry(entry));
    chosen.any(|entry| {
        let text = entry.read().text().unwrap_or_default();
        text.contains(event) && Calls::of(&words::of(&text)).fired.contains(event)
    })
}

impl Script {
    /// What `arcade check` can tell about this run's files without playing them.
    pub fn warnings(&self) -> Vec<Fault> {
        let fired = self.latest_events().into_iter().map(|latest| latest.event).collect();
        let manifest = self.manifest().clone();
        let mut faults = mistakes(self.recipe(), [&manifest].into_iter(), &fired);
        let is_played = |place: &Location| {
            let mut scripts = self.files().scripts();
            scripts
                .find(|file| file.shown == place.file)
                .is_none_or(|file| self.recipe().plays(file))
        };
        faults.retain(|fault| fault.location.as_ref().is_none_or(is_played));
        faults.extend(self.likely_typos());
        faults
    }

    /// A command with a wrong field fails deep in the game. This says what is wrong with the `emit` on
    /// one line, if anything is.
    pub(super) fn wrong_emit(&self, file: &File, line: usize) -> Option<Fault> {
        let text = file.text().ok().filter(|text| text.contains("emit"))?;
        let (files, vocabulary) = (self.files(), Vocabulary::of(self.files()).ok()?);
        let reading = Reading { files, sources: vec![Source::read(file, &text)], vocabulary };
        let here = Some(Location::new(file, line));
        fields::in_emits(&reading).into_iter().find(|fault| fault.location == here)
    }
}
