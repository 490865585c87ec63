//! A game's plain rules as a player reads them, for changing them without an editor.
//!
//! A plain rule is a number, a word or a switch. Nothing here knows any game: the values come from
//! loading it, the words from its comments, and the limits from what its own checks refuse.

mod allowed;
mod changes;
mod comments;
mod mod_file;
mod numbers;

pub(crate) use allowed::{Allowed, Kind};
pub(crate) use changes::Changes;

use crate::canvas::Colour;
use crate::script::{Fault, Recipe, Script, Voice};
use crate::value::{Item, Path, Scalar, Value};
use comments::Comments;
use std::collections::HashSet;
use std::rc::Rc;

/// Past these, a table is a game's data and not its rules.
const DEEPEST: usize = 6;
const MOST_RULES: usize = 5000;

pub(crate) struct RuleBook {
    /// With no changes.
    recipe: Recipe,
    /// A table that holds `rules`, as the files left them.
    written: Value,
    rules: Vec<Rule>,
}

/// A plain rule, or a table with some inside it.
#[derive(Clone)]
pub(crate) struct Rule {
    /// It starts with `rules`.
    pub path: Path,
    /// As the files have it. A table has none.
    pub written: Option<Scalar>,
    pub comment: String,
    /// The comment over its paragraph, or else that of the table which it stands in.
    pub background: String,
    /// A word or two for the part of the file that it stands in.
    pub section: String,
    /// Its place among all that the files write.
    order: usize,
}

impl Rule {
    /// "Food points", or "Lines 2" for an entry of a list.
    pub fn title(&self) -> String {
        match &self.path.0[..] {
            [.., list, Scalar::Int(number)] => format!("{} {number}", in_words(list)),
            [.., key] => in_words(key),
            [] => String::new(),
        }
    }

    /// With the tables that it stands in: "Paddle width".
    pub fn full_title(&self) -> String {
        let words = Vec::from_iter(self.path.0[1..].iter().map(Scalar::to_string));
        in_words(&words.join(" ").as_str().into())
    }
}

/// A key or a value as a player reads it. A single letter may differ from its capital, and is left alone.
pub(crate) fn in_words(scalar: &Scalar) -> String {
    let text = match scalar {
        Scalar::Bool(is_on) => return if *is_on { "On" } else { "Off" }.into(),
        other => other.to_string(),
    };
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if !letters.as_str().is_empty() => {
            format!("{}{}", first.to_uppercase(), letters.as_str().replace('_', " "))
        }
        _ => text,
    }
}

impl RuleBook {
    /// Of the game, mode and mods of `recipe`, without its changes.
    pub fn of(recipe: &Recipe) -> Result<RuleBook, Fault> {
        // What is read here is no part of any run's replay.
        let recipe = Recipe { sets: Vec::new(), reads: Rc::default(), ..recipe.clone() };
        let written = load(recipe.clone())?.rules_now()?;
        let own_files = ["rules.lua", "main.lua"].map(|name| recipe.files.get(name));
        let files = own_files.into_iter().chain(recipe.add_ons().map(|(.., file)| file));
        let comments = Comments::read(files.flatten().filter_map(|file| file.text().ok()));

        let mut finder =
            Finder { value: &written, comments, seen: HashSet::new(), rules: Vec::new() };
        finder.add_all_in(&RuleBook::top(), "");
        let mut rules = finder.rules;
        rules.sort_by_key(|rule| rule.order);
        Ok(RuleBook { recipe, written, rules })
    }

    /// The path of `rules` itself.
    pub fn top() -> Path {
        Path::parse("rules")
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Those directly in `table`, in the order that they are written.
    pub fn page(&self, table: &Path) -> Vec<Rule> {
        let is_in =
            |rule: &&Rule| rule.path.0.len() == table.0.len() + 1 && rule.path.overlaps(table);
        self.rules.iter().filter(is_in).cloned().collect()
    }

    pub fn rule(&self, path: &Path) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.path == *path)
    }

    /// Makes sure that the game starts with these changes, or else says why it doesn't.
    pub fn admit(&self, changes: &Changes) -> Result<(), String> {
        let started =
            load(changes.applied_to(&self.recipe)).and_then(|game| game.start(Voice::Quiet));
        started.map(drop).map_err(|fault| self.explain(&fault))
    }

    /// A fault's message, with the title of the rule that it starts with in place of that rule's path.
    pub fn explain(&self, fault: &Fault) -> String {
        let message = fault.message.trim_start_matches("--set: ");
        let (first_word, rest) = message.split_once(' ').unwrap_or_default();
        match self.rule(&Path::parse(first_word)) {
            Some(rule) => format!("{} {rest}", rule.full_title()),
            None => message.into(),
        }
    }

    /// The colour that a value stands for, as `#ff8426` or by a name in the game's palette.
    pub fn colour_of(&self, value: &Scalar) -> Option<Colour> {
        let Scalar::Text(text) = value else { return None };
        match self.written.at(&RuleBook::palette().join(value)) {
            Some(Item::Scalar(Scalar::Text(named))) => Colour::parse(&named),
            _ => Colour::parse(text),
        }
    }

    fn palette() -> Path {
        Path::parse("rules.palette")
    }
}

fn load(recipe: Recipe) -> Result<Script, Fault> {
    Script::load(Rc::new(recipe), Voice::Quiet)
}

struct Finder<'a> {
    value: &'a Value,
    comments: Comments,
    /// A table that stands in two places is listed in the first.
    seen: HashSet<usize>,
    rules: Vec<Rule>,
}

impl Finder<'_> {
    /// Says whether it found any. `background` is what has been said of the table.
    fn add_all_in(&mut self, table: &Path, background: &str) -> bool {
        let count = self.rules.len();
        for (key, item) in self.value.entries(table) {
            let path = table.join(key);
            if self.rules.len() >= MOST_RULES || !Changes::can_name(&path) {
                continue;
            }
            let said = self.comments.about(&path);
            let mut rule = Rule {
                written: None,
                comment: said.comment,
                background: if said.paragraph.is_empty() {
                    background.into()
                } else {
                    said.paragraph
                },
                section: said.section,
                order: said.order,
                path,
            };
            match item {
                Item::Scalar(value) => rule.written = Some(value.clone()),
                Item::Table(index) if rule.path.0.len() <= DEEPEST && self.seen.insert(*index) => {
                    let about =
                        if rule.comment.is_empty() { &rule.background } else { &rule.comment };
                    if !self.add_all_in(&rule.path, about) {
                        continue;
                    }
                }
                _ => continue,
            }
            self.rules.push(rule);
        }
        self.rules.len() > count
    }
}
