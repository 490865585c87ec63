//! The part of a game's rules that decides how it plays, as against how it looks and sounds.
//!
//! Scores compete only if they were made under the same play rules. docs/scores.md says what counts.

use crate::canvas::Colour;
use crate::catalog::tokens;
use crate::catalog::{self, File};
use crate::script::Script;
use crate::script::fault::file_of;
use crate::script::vm::stack;
use crate::script::vm::values::scalar_of;
use crate::value::Scalar;
use mlua::{Function, Table, Value};
use std::collections::{BTreeMap, HashSet};
use xxhash_rust::xxh3::xxh3_64;

/// Code is compared only within one edition, since an upgrade may reword a function and leave its play
/// alone. A test says when the shipped games need a new one.
const EDITION: u32 = 1;
/// A rule with one of these words in its name is about the look or the sound, as is all that it holds.
const LOOK_WORDS: [&str; 17] = [
    "palette", "colour", "colours", "color", "colors", "sound", "sounds", "music", "draw", "help",
    "effects", "label", "title", "about", "author", "icon", "font",
];
const MOST_ENTRIES: usize = 20_000;
const DEEPEST: usize = 32;
/// A longer string is kept as a digest.
const LONGEST_TEXT: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PlayRules {
    /// Each plain value, by a path such as `points.hard_drop`.
    pub values: BTreeMap<String, String>,
    /// A digest of each function, and of what each table is made of.
    pub code: BTreeMap<String, String>,
    pub edition: u32,
}

impl PlayRules {
    /// Only what both have is compared, so that a rule which an upgrade adds hides no score.
    pub fn agrees_with(&self, other: &PlayRules) -> bool {
        self.differences(other).next().is_none()
    }

    /// Each rule in which the two differ, with this one's value if that is a plain one.
    pub fn differences<'a>(
        &'a self,
        other: &'a PlayRules,
    ) -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
        let differing = |ours: &'a BTreeMap<String, String>,
                         theirs: &'a BTreeMap<String, String>| {
            ours.iter().filter(|(path, value)| theirs.get(*path).is_some_and(|twin| twin != *value))
        };
        let values = differing(&self.values, &other.values);
        let code = differing(&self.code, &other.code).filter(|_| self.edition == other.edition);
        let values = values.map(|(path, value)| (&**path, Some(&**value)));
        values.chain(code.map(|(path, _)| (&**path, None)))
    }
}

impl Script {
    pub(crate) fn play_rules(&self) -> PlayRules {
        let rules = PlayRules { edition: EDITION, ..PlayRules::default() };
        let mut reader = Reader { script: self, rules, seen: HashSet::new() };
        if let Ok(table) = self.global_table("rules") {
            reader.seen.insert(table.to_pointer());
            for (name, value) in reader.play_entries(&table) {
                reader.read_rule(name, &value, 0);
            }
        }
        reader.read_add_on_handlers();
        reader.rules
    }
}

struct Reader<'a> {
    script: &'a Script,
    rules: PlayRules,
    seen: HashSet<*const std::ffi::c_void>,
}

impl<'a> Reader<'a> {
    fn read_rule(&mut self, path: String, value: &Value, depth: usize) {
        if depth > DEEPEST || self.rules.values.len() >= MOST_ENTRIES {
            return;
        }
        if let Some(scalar) = scalar_of(value) {
            if let Some(file) = self.script_named_by(&scalar) {
                let code = play_code(&file.text().unwrap_or_default());
                self.rules.code.insert(path.clone(), digest(&code));
            }
            self.rules.values.insert(path, spelling_of(&scalar));
        } else if let Value::Function(function) = value {
            let code = self.code_of(function);
            self.rules.code.insert(path.clone(), digest(&code));
            self.rules.values.insert(path, "a function".into());
        } else if let Value::Table(table) = value
            && self.seen.insert(table.to_pointer())
        {
            // A longer list, or a new kind of thing, is a change though no value that both have differs.
            let mut parts = table.raw_len().to_string();
            for (key, value) in self.play_entries(table) {
                if value.is_table() {
                    parts += &format!(" {key}");
                }
                self.read_rule(format!("{path}.{key}"), &value, depth + 1);
            }
            self.rules.code.insert(path.clone(), digest(&parts));
            self.rules.values.insert(path, "a table".into());
        }
    }

    /// A mode or mod changes play through its handlers as much as through `rules`.
    fn read_add_on_handlers(&mut self) {
        let Ok(handlers) = self.script.host.raw_get::<Table>("handlers") else { return };
        let lists = BTreeMap::<String, Table>::from_iter(handlers.pairs().flatten());
        let mut code = Vec::new();
        for (event, list) in lists.into_iter().filter(|(event, _)| event != "draw") {
            for handler in list.sequence_values::<Table>().flatten() {
                if let Ok(function) = handler.raw_get::<Function>("run")
                    && self.file_of(&function).is_some_and(|file| file.add_on().is_some())
                {
                    code.push(format!("{event} {}", self.code_of(&function)));
                }
            }
        }
        code.sort();
        self.rules.code.insert("(handlers)".into(), digest(&code.concat()));
    }

    /// Those that are not about the look, in order.
    fn play_entries(&self, table: &Table) -> Vec<(String, Value)> {
        let mut entries = BTreeMap::new();
        for (key, value) in table.pairs::<Value, Value>().flatten().take(MOST_ENTRIES) {
            let Some(key) = scalar_of(&key) else { continue };
            if !self.is_look_name(&key.to_string()) && !scalar_of(&value).is_some_and(is_look_value)
            {
                entries.insert(key, value);
            }
        }
        entries.into_iter().map(|(key, value)| (key.to_string(), value)).collect()
    }

    fn is_look_name(&self, name: &str) -> bool {
        name.to_lowercase().split('_').any(|word| LOOK_WORDS.contains(&word))
            || self.script.ranking().cosmetic_rules.iter().any(|rule| **rule == *name)
    }

    /// A rule may choose a part by its file's name, as `scoring = "modern"` does `scorings/modern.lua`.
    fn script_named_by(&self, scalar: &Scalar) -> Option<&'a File> {
        let (ending, reads) = (format!("/{scalar}.lua"), self.script.recipe().reads.borrow());
        let named = reads.files.iter().filter(|name| name.ends_with(&ending));
        let mut files = named.filter_map(|name| self.script.files().get(name));
        files.find(|file| {
            file.add_on().is_none() && !file.is_shared() && !self.is_look_name(&file.folder())
        })
    }

    fn file_of(&self, function: &Function) -> Option<&'a File> {
        file_of(self.script.files(), &function.info().source?)
    }

    /// Its own code, with the plain values and the functions of the same file that it uses.
    fn code_of(&self, function: &Function) -> String {
        let Some(file) = self.file_of(function) else { return String::new() };
        let text = file.text().unwrap_or_default();
        let (mut code, mut unread) = (String::new(), vec![function.clone()]);
        let mut seen = HashSet::from([function.to_pointer()]);
        while let Some(function) = unread.pop().filter(|_| seen.len() < DEEPEST) {
            let info = function.info();
            let (first, last) =
                (info.line_defined.unwrap_or(1), info.last_line_defined.unwrap_or(0));
            let lines = text.split_inclusive('\n').take(last).skip(first.saturating_sub(1));
            code += &play_code(&String::from_iter(lines));
            for (name, value) in stack::upvalues(&self.script.lua, &function).unwrap_or_default() {
                match value {
                    _ if name == "_ENV" || self.is_look_name(&name) => {}
                    Value::Function(used) if self.file_of(&used) == Some(file) => {
                        if seen.insert(used.to_pointer()) {
                            unread.push(used);
                        }
                    }
                    other => code += &self.numbers_in(&other),
                }
            }
        }
        code
    }

    /// Of a constant, or of a table of them. A local's text may well be a tune or a caption.
    fn numbers_in(&self, value: &Value) -> String {
        let values = match value {
            Value::Table(table) if table.contains_key("notes").unwrap_or(true) => Vec::new(),
            Value::Table(table) => self.play_entries(table).into_iter().map(|(_, v)| v).collect(),
            other => vec![other.clone()],
        };
        let numbers = values.iter().filter_map(|value| scalar_of(value)?.number());
        numbers.map(|number| format!("{number} ")).collect()
    }
}

fn is_look_value(scalar: Scalar) -> bool {
    let Scalar::Text(bytes) = &scalar else { return false };
    Colour::parse(bytes).is_some() || catalog::is_media(&scalar.to_string())
}

/// The source without its comments, its spacing, its colours and its calls of `sound`.
fn play_code(source: &str) -> String {
    let tokens = tokens(source);
    let (mut code, mut rest) = (String::new(), &tokens[..]);
    while let [token, after @ ..] = rest {
        rest = match rest {
            ["sound", ".", _, arguments @ ..] => after_brackets(arguments),
            [key, "=", _, more @ ..] if key.contains("colour") || key.contains("color") => more,
            _ if is_look_value(token.trim_matches(['"', '\'']).into()) => after,
            _ => {
                code += token;
                code.push(' ');
                after
            }
        };
    }
    code
}

/// What follows the bracketed list that `tokens` start with.
fn after_brackets<'a, 'b>(tokens: &'a [&'b str]) -> &'a [&'b str] {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match *token {
            "(" | "{" => depth += 1,
            ")" | "}" => depth -= 1,
            _ => {}
        }
        if depth <= 0 {
            return &tokens[index + 1..];
        }
    }
    &[]
}

fn spelling_of(scalar: &Scalar) -> String {
    let text = scalar.to_string();
    if text.len() > LONGEST_TEXT { digest(&text) } else { text }
}

fn digest(text: &str) -> String {
    format!("{:016x}", xxh3_64(text.as_bytes()))
}
