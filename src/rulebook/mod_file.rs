//! A player's changes, written out as the mod that they might have written themselves.

use super::{Changes, RuleBook, in_words, load};
use crate::catalog::AddOn;
use crate::scaffold::is_lua_name;
use crate::script::Recipe;
use crate::spelling::shorten;
use crate::value::{Item, Path, Scalar, Value};

const LONGEST_SUMMARY: usize = 90;
const LONGEST_COMMENT: usize = 100;

impl RuleBook {
    /// "Food points: 100. Wrap: on."
    pub fn summary(&self, changes: &Changes) -> String {
        let mut sentences = Vec::new();
        for (path, text) in changes.all() {
            let rule = self.rule(&path);
            let title = rule.map_or_else(|| path.to_string(), |rule| rule.full_title());
            let value = rule.and_then(|rule| changes.value_of(rule)).unwrap_or_else(|| text.into());
            sentences.push(format!("{title}: {}.", in_words(&value).to_lowercase()));
        }
        shorten(&sentences.join(" "), LONGEST_SUMMARY)
    }

    /// The text of a mod that makes the same changes.
    pub fn as_mod(&self, changes: &Changes, title: &str) -> Result<String, String> {
        let rules_of = |recipe: Recipe| {
            load(recipe).and_then(|game| game.rules_now()).map_err(|fault| self.explain(&fault))
        };
        let plain_recipe = Recipe::undated(self.recipe.files.clone());
        let (plain, changed) =
            (rules_of(plain_recipe.clone())?, rules_of(changes.applied_to(&self.recipe))?);

        let mut fields = vec![
            format!("title = {}", quoted(title)),
            format!("about = {}", quoted(&self.summary(changes))),
        ];
        // Another mod that sets one of these rules must load first, or it would have the last word.
        let mut required = Vec::new();
        for id in &self.recipe.mods {
            let Ok(alone) = rules_of(plain_recipe.clone().with(AddOn::Mod, id)) else { continue };
            if changes
                .all()
                .iter()
                .any(|(path, _)| plain_value(&alone, path) != plain_value(&plain, path))
            {
                required.push(quoted(id));
            }
        }
        if !required.is_empty() {
            fields.push(format!("requires = {{ {} }}", required.join(", ")));
        }

        let mut text = format!("mod {{\n  {},\n}}\n\n", fields.join(",\n  "));
        for (path, typed) in changes.all() {
            // Only `--set` can give a table, and that is written in Lua already.
            let value = plain_value(&changed, &path).map_or(typed.into(), |value| literal(&value));
            let mut line = format!("{} = {value}", in_lua(&path));
            if let Some(part) = first_missing(&plain, &path) {
                // The rule is a mode's or a mod's, and this mod may be played without that one.
                let test = if part == path { " ~= nil" } else { "" };
                line = format!("if {}{test} then {line} end", in_lua(&part));
            }
            text += &format!("{line}{}\n", self.remark_on(&path));
        }
        Ok(text)
    }

    fn remark_on(&self, path: &Path) -> String {
        let Some(rule) = self.rule(path) else { return String::new() };
        let Some(written) = &rule.written else { return String::new() };
        let comment = shorten(&rule.comment, LONGEST_COMMENT).replace(char::is_control, " ");
        format!(" -- was {}; {comment}", literal(written)).trim_end_matches([';', ' ']).into()
    }
}

fn plain_value(rules: &Value, path: &Path) -> Option<Scalar> {
    if let Some(Item::Scalar(value)) = rules.at(path) { Some(value) } else { None }
}

/// The shortest start of `path` that leads to nothing, or to no table where it needs one.
fn first_missing(rules: &Value, path: &Path) -> Option<Path> {
    let mut starts = (2..=path.0.len()).map(|length| Path(path.0[..length].to_vec()));
    let is_missing = |start: &Path| match rules.at(start) {
        Some(Item::Table(_)) => false,
        Some(_) => start != path,
        None => true,
    };
    starts.find(is_missing)
}

fn in_lua(path: &Path) -> String {
    let step = |key: &Scalar| match key {
        Scalar::Text(_) if is_lua_name(&key.to_string()) => format!(".{key}"),
        _ => format!("[{}]", literal(key)),
    };
    format!("rules{}", String::from_iter(path.0.iter().skip(1).map(step)))
}

fn literal(value: &Scalar) -> String {
    match value {
        Scalar::Text(_) => quoted(&value.to_string()),
        _ => value.to_string(),
    }
}

fn quoted(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => letter.escape_unicode().to_string(),
        _ => letter.to_string(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escape)))
}
