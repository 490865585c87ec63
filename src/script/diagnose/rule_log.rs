//! Who wrote which rule: `rules` as it stood after each file.

use super::mention::mention;
use crate::catalog::{File, GameFiles};
use crate::script::fault::Fault;
use crate::script::manifest::Ranking;
use crate::spelling;
use crate::value::{Difference, Item, Path, Scalar, Value};

#[derive(Clone, PartialEq)]
pub enum Author {
    /// `rules.lua` or `main.lua`, which declare the rules.
    Game(String),
    /// The file of a mode, a mod or a test.
    AddOn(String),
    CommandLine,
    /// The handlers of `setup`, from any file.
    Setup,
}

impl Author {
    fn file<'a>(&self, files: &'a GameFiles) -> Option<&'a File> {
        match self {
            Author::Game(name) | Author::AddOn(name) => files.get(name),
            Author::CommandLine | Author::Setup => None,
        }
    }

    /// Where this author wrote the rule.
    fn line<'a>(&self, files: &'a GameFiles, rule: &Path) -> Option<(&'a File, usize)> {
        let own = self.file(files);
        let others = files.scripts().filter(|file| match self {
            Author::AddOn(_) => {
                file.add_on().is_some() && file.add_on() == own.and_then(File::add_on)
            }
            Author::Game(_) => file.add_on().is_none() && !file.name.starts_with("tests/"),
            Author::Setup | Author::CommandLine => false,
        });
        mention(own, rule).or_else(|| mention(others, rule)).or(own.map(|file| (file, 1)))
    }
}

struct Layer {
    author: Author,
    rules: Value,
    changes: Vec<Difference>,
}

#[derive(Default)]
pub struct RuleLog {
    layers: Vec<Layer>,
}

impl RuleLog {
    /// Refuses a new name at the top of `rules`, unless the game made it or it is an add-on's own.
    pub fn record(
        &mut self,
        files: &GameFiles,
        ranking: &Ranking,
        author: Author,
        rules: Value,
    ) -> Result<(), Fault> {
        let changes = match self.layers.last() {
            Some(last) => last.rules.differences(&rules),
            None => Value::default().differences(&rules),
        };
        for Difference { path: rule, after, .. } in &changes {
            if rule.0.len() != 2 || self.layers.iter().any(|layer| layer.rules.at(rule).is_some()) {
                continue;
            }
            let Some((file, line)) = self.line_of_new_rule(files, &author, rule) else { continue };
            let name = rule.0[1].to_string();
            let is_named_for_it = file.add_on().is_some_and(|(kind, id)| {
                has_word(&id, &name) || has_word(ranking.id_of(kind, &id), &name)
            });
            // Its file may have been given any name since. A misspelt rule is no mod's own.
            let is_own_table = file.add_on().is_some()
                && matches!(after, Some(Item::Table(_)))
                && self.nearest(rule).is_none_or(|near| !is_slip(rule, &near));
            if is_named_for_it || is_own_table {
                continue;
            }
            let advice = match (self.nearest(rule), file.add_on()) {
                (Some(near), _) => format!("; did you mean {near}?"),
                (None, Some((kind, id))) => {
                    format!(
                        "; a {} keeps its own in rules.{}",
                        kind.word(),
                        ranking.id_of(kind, &id)
                    )
                }
                (None, None) => String::new(),
            };
            return Err(Fault::new(files, format!("{rule} is not a rule{advice}")).at(file, line));
        }
        self.layers.push(Layer { author, rules, changes });
        Ok(())
    }

    /// The line that made a new rule, unless it was the game's.
    fn line_of_new_rule<'a>(
        &self,
        files: &'a GameFiles,
        author: &Author,
        rule: &Path,
    ) -> Option<(&'a File, usize)> {
        match author {
            Author::AddOn(_) => author.line(files, rule),
            Author::Setup if Author::Game(String::new()).line(files, rule).is_none() => {
                mention(self.layers.iter().filter_map(|layer| layer.author.file(files)), rule)
            }
            _ => None,
        }
    }

    /// The rule that stood beside this one before it was written, and is spelt most like it.
    fn nearest(&self, rule: &Path) -> Option<Path> {
        let (name, parent) = rule.0.split_last()?;
        let parent = Path(parent.to_vec());
        let earlier = self.layers.iter().rev().find(|layer| layer.rules.at(rule).is_none())?;
        let names =
            Vec::from_iter(earlier.rules.entries(&parent).iter().map(|(key, _)| key.to_string()));
        let near = spelling::nearest(&name.to_string(), names.iter().map(String::as_str))?;
        Some(parent.join(&near.into()))
    }

    /// Moves an error that starts with a rule's name to where that rule was written, and one about
    /// `state` with no line of its own to where that field is set.
    pub fn blame(&self, files: &GameFiles, fault: Fault) -> Fault {
        let path = Path::parse(fault.message.split([' ', ':']).next().unwrap_or_default());
        let mut place = None;
        let mut message = fault.message.clone();
        if path.0.len() > 1 && path.0[0] == "rules".into() {
            if let Some(near) = self.nearest(&path).filter(|_| message.ends_with(" is not a rule"))
            {
                message += &format!("; did you mean {near}?");
            }
            let wrote =
                |layer: &&Layer| layer.changes.iter().any(|change| change.path.overlaps(&path));
            match self.layers.iter().rev().find(wrote).map(|layer| &layer.author) {
                Some(Author::CommandLine) => {
                    return Fault::wrong_call(files, format!("--set: {message}"));
                }
                author => place = author.and_then(|author| author.line(files, &path)),
            }
        } else if fault.location.is_none() && path.0.first() == Some(&"state".into()) {
            let loaded = self.layers.iter().filter_map(|layer| layer.author.file(files));
            place = mention(
                loaded.chain(files.scripts().filter(|file| file.add_on().is_none())),
                &path,
            );
        }
        match place {
            Some((file, line)) => Fault::new(files, message).at(file, line),
            None => fault.saying(message),
        }
    }

    /// New fields inside a rule whose names are a slip away from one that was there.
    pub fn likely_typos(&self, files: &GameFiles) -> Vec<Fault> {
        let later = self.layers.iter().filter(|layer| !matches!(layer.author, Author::Game(_)));
        let changes =
            later.flat_map(|layer| layer.changes.iter().map(move |change| (layer, change)));
        let typo = |(layer, change): (&Layer, &Difference)| {
            let rule = &change.path;
            let near =
                self.nearest(rule).filter(|_| change.before.is_none() && rule.0.len() > 2)?;
            let is_new_entry =
                matches!(change.after, Some(Item::Table(_))) && last_key(rule).len() < 5;
            if !is_slip(rule, &near) || is_new_entry {
                return None;
            }
            let loaded = self.layers.iter().filter_map(|layer| layer.author.file(files));
            let (file, line) = layer.author.line(files, rule).or_else(|| mention(loaded, rule))?;
            Some(
                Fault::new(files, format!("{rule} is not a rule; did you mean {near}?"))
                    .at(file, line),
            )
        };
        changes.filter_map(typo).collect()
    }

    /// Says which rule, edited since `old`, comes to nothing because a later file sets it too.
    pub fn overridden(&self, files: &GameFiles, old: &RuleLog) -> Option<String> {
        self.layers.iter().enumerate().find_map(|(index, layer)| {
            let before = old.layers.iter().find(|old| old.author == layer.author)?;
            let edits = before.rules.differences(&layer.rules);
            let mut edits = edits.iter().filter(|edit| !matches!(edit.after, Some(Item::Lost(_))));
            edits.find_map(|edit| {
                let sets = |later: &&Layer| {
                    later.changes.iter().any(|change| change.path.overlaps(&edit.path))
                };
                let last =
                    |log: &RuleLog| log.layers.last().and_then(|last| last.rules.at(&edit.path));
                let later = self.layers[index + 1..]
                    .iter()
                    .rfind(sets)
                    .filter(|_| last(self) == last(old))?;
                let by = match later.author.file(files).and_then(File::add_on) {
                    Some((kind, id)) => format!("the {} {id}", kind.word()),
                    None if later.author == Author::CommandLine => "--set".into(),
                    None => "a later script".into(),
                };
                Some(format!("{by} overrides {}", edit.path))
            })
        })
    }
}

fn last_key(rule: &Path) -> String {
    rule.0.last().map(Scalar::to_string).unwrap_or_default().to_lowercase()
}

/// Whether one rule's name is the other's, but for a slip of the fingers.
fn is_slip(typed: &Path, meant: &Path) -> bool {
    let (typed, meant) = (last_key(typed), last_key(meant));
    strsim::damerau_levenshtein(&typed, &meant) <= typed.len().max(meant.len()) / 4
}

/// Whether `name` stands in `id` apart from other letters, as `bomb` does in `bomb-v2` and `bomb (1)`.
fn has_word(id: &str, name: &str) -> bool {
    let [id, name] = [id, name].map(|text| text.to_lowercase().replace(['-', ' '], "_"));
    id.match_indices(&name).any(|(at, _)| {
        !id[..at].ends_with(char::is_alphabetic)
            && !id[at + name.len()..].starts_with(char::is_alphabetic)
    })
}
