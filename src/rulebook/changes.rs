//! The rules that a player has changed. They are a recipe's `sets`, just as if given with `--set`, so a
//! run that has any is practice, and its replay carries them.

use super::Rule;
use crate::script::Recipe;
use crate::value::{Path, Scalar};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Changes(Vec<(String, String)>);

impl Changes {
    pub fn of(recipe: &Recipe) -> Changes {
        Changes(recipe.sets.clone())
    }

    pub fn applied_to(&self, recipe: &Recipe) -> Recipe {
        Recipe { sets: self.0.clone(), ..recipe.clone() }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each changed rule once, with the text of its value.
    pub fn all(&self) -> Vec<(Path, &str)> {
        let mut all: Vec<(Path, &str)> = Vec::new();
        for (name, text) in &self.0 {
            let path = path_of(name);
            all.retain(|(earlier, _)| *earlier != path);
            all.push((path, text));
        }
        all
    }

    /// Whether this rule, or any inside it, is changed.
    pub fn touch(&self, rule: &Rule) -> bool {
        self.0.iter().any(|(name, _)| path_of(name).overlaps(&rule.path))
    }

    /// What a plain rule now is.
    pub fn value_of(&self, rule: &Rule) -> Option<Scalar> {
        let written = rule.written.as_ref()?;
        let change = self.0.iter().rfind(|(name, _)| path_of(name) == rule.path);
        Some(change.map_or_else(|| written.clone(), |(_, text)| read_value(written, text)))
    }

    /// A rule that is given its written value is no longer changed.
    pub fn with(&self, rule: &Rule, value: &Scalar) -> Changes {
        let mut changes = self.without(&rule.path);
        if rule.written.as_ref().is_none_or(|written| written.to_string() != value.to_string()) {
            changes.set(&rule.path, value);
        }
        changes
    }

    pub fn set(&mut self, path: &Path, value: &Scalar) {
        self.0.retain(|(name, _)| path_of(name) != *path);
        self.0.push((name_of(path), value.to_string()));
    }

    /// Without any change to this rule or to those inside it.
    pub fn without(&self, path: &Path) -> Changes {
        let others = self.0.iter().filter(|(name, _)| !path_of(name).0.starts_with(&path.0));
        Changes(others.cloned().collect())
    }

    /// False where a key can't be written in a rule's name, as one with a dot in it can't.
    pub fn can_name(path: &Path) -> bool {
        path_of(&name_of(path)) == *path
    }
}

fn name_of(path: &Path) -> String {
    Vec::from_iter(path.0.iter().skip(1).map(Scalar::to_string)).join(".")
}

fn path_of(name: &str) -> Path {
    Path::parse(&format!("rules.{}", name.trim_start_matches("rules.")))
}

/// What `text` makes of a rule that is written as `written`. It agrees with `--set`.
pub(super) fn read_value(written: &Scalar, text: &str) -> Scalar {
    let word = text.trim().to_lowercase();
    match (written, word.parse::<bool>(), word.parse::<f64>()) {
        (_, Ok(false), _) => Scalar::Bool(false),
        (Scalar::Text(_), ..) => text.into(),
        (_, Ok(true), _) => Scalar::Bool(true),
        (.., Ok(number)) if number.is_finite() => Scalar::from_number(number),
        _ => text.into(),
    }
}
