//! A script's error, traced to the line that is to blame.

use crate::catalog::{File, GameFiles};
use crate::spelling::shorten;
use serde::{Deserialize, Serialize};
use std::fmt;

const LONGEST_MESSAGE: usize = 1000;
const LINES_AROUND: usize = 3;

/// The name of the host's own Lua in error messages, which are blamed on its caller.
pub const HOST_CHUNK: &str = "[arcade]";

/// One call on Lua's stack.
#[derive(PartialEq)]
pub struct Frame {
    /// The chunk's name.
    pub source: String,
    pub line: usize,
    pub function: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Location {
    /// Where a player would look for the file.
    pub file: String,
    pub line: usize,
}

impl Location {
    pub fn new(file: &File, line: usize) -> Location {
        Location { file: file.shown.clone(), line }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Boxed, because every call into a script returns one or a small value.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fault(Box<Report>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub game: String,
    pub message: String,
    pub location: Option<Location>,
    /// The mode or mod involved, as `mod turbo`.
    pub add_on: Option<String>,
    /// The numbered source lines around the location.
    pub excerpt: Vec<(usize, String)>,
    pub traceback: Vec<String>,
    /// The command line is to blame, and no script.
    pub is_wrong_call: bool,
}

impl std::ops::Deref for Fault {
    type Target = Report;

    fn deref(&self) -> &Report {
        &self.0
    }
}

impl Fault {
    pub fn new(files: &GameFiles, message: impl AsRef<str>) -> Fault {
        let message = shorten(message.as_ref(), LONGEST_MESSAGE);
        Fault(Box::new(Report { game: files.id.clone(), message, ..Report::default() }))
    }

    pub fn wrong_call(files: &GameFiles, message: impl AsRef<str>) -> Fault {
        let mut fault = Fault::new(files, message);
        fault.0.is_wrong_call = true;
        fault
    }

    pub fn saying(mut self, message: impl AsRef<str>) -> Fault {
        self.0.message = shorten(message.as_ref(), LONGEST_MESSAGE);
        self
    }

    pub fn at(mut self, file: &File, line: usize) -> Fault {
        let text = file.text().unwrap_or_default();
        let lines = (1..).zip(text.lines()).skip(line.saturating_sub(LINES_AROUND + 1));
        let lines = lines.take_while(|(number, _)| *number <= line.saturating_add(LINES_AROUND));
        self.0.excerpt = lines.map(|(number, code)| (number, shorten(code, 200))).collect();
        self.0.location = Some(Location::new(file, line));
        self.0.add_on = add_on_of(file).or(self.0.add_on.take());
        self
    }

    /// Blames the line that Lua's message names, unless that is in a library which a script called.
    pub(super) fn traced(files: &GameFiles, message: &str, frames: &[Frame]) -> Fault {
        let (named, text) = split_position(files, message);
        let in_files = frames.iter().filter_map(|f| Some((file_of(files, &f.source)?, f.line, f)));
        let calls: Vec<(&File, usize, &Frame)> = in_files.collect();

        let caller = calls.iter().find(|(file, ..)| !file.is_shared()).or(calls.first());
        let was_called = |file: &File| calls.iter().any(|call| call.0.name == file.name);
        let named = named.filter(|(file, _)| !file.is_shared() || !was_called(file));

        let mut fault = Fault::new(files, text);
        fault.0.add_on = calls.iter().find_map(|(file, ..)| add_on_of(file));
        fault.0.traceback = Vec::from_iter(calls.iter().map(|(file, line, frame)| {
            let within = frame.function.as_ref().map(|name| format!(" in {}", shorten(name, 60)));
            format!("{}{}", Location::new(file, *line), within.unwrap_or_default())
        }));
        fault.0.traceback.dedup();
        match named.or(caller.map(|&(file, line, _)| (file, line))) {
            Some((file, line)) => fault.at(file, line),
            None => fault,
        }
    }

    /// The one-line form, then the traceback where it adds something.
    pub fn in_full(&self) -> String {
        let calls = self.traceback.iter().filter(|_| self.traceback.len() > 1);
        calls.fold(self.to_string(), |text, call| format!("{text}\n    at {call}"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.location {
            Some(location) => write!(f, "{location}: {}", self.message)?,
            None => write!(f, "{}: {}", self.game, self.message)?,
        }
        self.add_on.iter().try_for_each(|add_on| write!(f, " (in the {add_on})"))
    }
}

impl std::error::Error for Fault {}

fn add_on_of(file: &File) -> Option<String> {
    file.add_on().map(|(kind, id)| format!("{} {id}", kind.word()))
}

/// The file behind a chunk's name. Lua keeps only the end of a long one.
pub(super) fn file_of<'a>(files: &'a GameFiles, source: &str) -> Option<&'a File> {
    match source.strip_prefix("...") {
        Some(end) => files.scripts().find(|file| file.name.ends_with(end)),
        None => files.get(source.trim_start_matches('@')),
    }
}

/// Takes `file:line:` off the front of a message.
fn split_position<'a>(
    files: &'a GameFiles,
    message: &'a str,
) -> (Option<(&'a File, usize)>, &'a str) {
    let parts = message.split_once(": ").and_then(|(position, text)| {
        let (source, line) = position.rsplit_once(':')?;
        Some((source, line.parse().ok()?, text))
    });
    match parts {
        Some((HOST_CHUNK, _, text)) => (None, text),
        Some((source, line, text)) => match file_of(files, source) {
            Some(file) => (Some((file, line)), text),
            None => (None, message),
        },
        None => (None, message),
    }
}
