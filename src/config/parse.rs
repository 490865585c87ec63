//! Reading the config's text. A line with a mistake is reported and left out; the rest applies.

use super::{Config, Entry, MENU, SYSTEM, repeats, settings, syntax};
use crate::input::Binding;
use crate::limits;
use crate::spelling::{shorten, unknown};
use crate::value::Scalar;
use std::collections::BTreeSet;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A name, in lower case, and what it is set to.
struct Field<'a> {
    name: String,
    line: usize,
    value: &'a DeValue<'a>,
}

struct Reader {
    config: Config,
    line_starts: Vec<usize>,
    /// Where in the text the part being read begins.
    part_start: usize,
}

impl Config {
    pub fn parse(shown: &str, text: &str) -> Config {
        let (text, syntax_mistakes) = syntax::blank_out_mistakes(text);
        let (text, repeated_names) = repeats::comment_out(&text);
        let (parts, repeated_headings) = repeats::split_at_headings(&text);
        let mut reader = Reader {
            config: Config { shown: shown.into(), ..Config::default() },
            line_starts: text.match_indices('\n').map(|(at, _)| at + 1).collect(),
            part_start: 0,
        };
        for (line, message) in [syntax_mistakes, repeated_names, repeated_headings].concat() {
            reader.report(line, message);
        }
        for part in parts {
            reader.read_part(part);
            reader.part_start += part.len();
        }
        reader.config
    }
}

impl Reader {
    fn read_part(&mut self, part: &str) {
        // All that can be wrong now is one name for both a table and a value.
        let (document, errors) = DeTable::parse_recoverable(part);
        for error in errors.iter().take(syntax::MOST_MISTAKES) {
            let span = error.span().unwrap_or_default();
            let line = self.line_at(span.start);
            let name = part.get(span).unwrap_or_default();
            match repeats::first_use(part, name) {
                Some(first) if error.message() == syntax::DUPLICATE => {
                    let (name, first) = (shorten(name, 60), self.line_at(first));
                    self.report(line, format!("{name} is set twice, on lines {first} and {line}"));
                }
                _ => self.report(line, error.message()),
            }
        }
        for section in self.fields_of(document.get_ref()) {
            match &*section.name {
                syntax::BAD_HEADING => {}
                "window" | "sound" | "play" => self.settings(&section),
                "online" => self.online(&section),
                "keys" => {
                    for owner in self.fields_under(&section) {
                        self.read_by_seat(&owner, Reader::key);
                    }
                }
                "options" => {
                    for game in self.fields_under(&section) {
                        self.read_by_seat(&game, Reader::option);
                    }
                }
                other => self.report(
                    section.line,
                    unknown(
                        "section",
                        other,
                        ["window", "sound", "play", "online", "keys", "options"],
                    ),
                ),
            }
        }
    }

    /// `offset` is counted from the start of the part being read.
    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= self.part_start + offset) + 1
    }

    fn report(&mut self, line: usize, message: impl Into<String>) {
        if self.config.mistakes.len() < syntax::MOST_MISTAKES {
            self.config.mistakes.push(self.config.problem(line, message));
        }
    }

    fn fields_of<'a>(&mut self, table: &'a DeTable<'a>) -> Vec<Field<'a>> {
        let mut names = BTreeSet::new();
        let mut fields = Vec::new();
        for (key, value) in table {
            let (line, value) = (self.line_at(key.span().start), value.get_ref());
            let name = key.get_ref().trim().to_lowercase();
            if !value.is_table() && !names.insert(name.clone()) {
                self.report(line, format!("{} is set twice", shorten(&name, 60)));
            } else {
                fields.push(Field { name, line, value });
            }
        }
        fields
    }

    fn fields_under<'a>(&mut self, section: &Field<'a>) -> Vec<Field<'a>> {
        let Some(table) = section.value.as_table() else {
            let name = shorten(&section.name, 60);
            self.report(
                section.line,
                format!("{name} must stand under a heading such as [keys.tetris]"),
            );
            return Vec::new();
        };
        self.fields_of(table)
    }

    fn online(&mut self, section: &Field) {
        for Field { name, line, value } in self.fields_under(section) {
            let text = scalar(value).map_or(value.type_str().into(), |value| value.to_string());
            if let Err(why) = self.config.online.set(&name, text.trim()) {
                self.report(line, why);
            }
        }
    }

    fn settings(&mut self, section: &Field) {
        let mut known = settings::defaults();
        known.retain(|setting| setting.section == section.name);
        for Field { name, line, value } in self.fields_under(section) {
            let offered = scalar(value).unwrap_or_else(|| value.type_str().into());
            let accepted = match known.iter().find(|setting| *setting.option.name == name) {
                Some(setting) => setting.option.accept(&offered),
                None => {
                    Err(unknown("setting", &name, known.iter().map(|setting| &setting.option.name)))
                }
            };
            match accepted {
                Ok(value) => {
                    self.config.chosen.insert(name, value);
                }
                Err(why) => self.report(line, why),
            }
        }
    }

    /// Reads each line under a game's heading, and under those of its players.
    fn read_by_seat(
        &mut self,
        owner: &Field,
        read: fn(&mut Reader, &Field, Option<usize>, &Field),
    ) {
        let seats = Vec::from_iter((1..=limits::PLAYERS).map(|player| format!("player{player}")));
        for field in self.fields_under(owner) {
            match seats.iter().position(|seat| *seat == field.name) {
                Some(index) => {
                    for own in self.fields_under(&field) {
                        read(self, owner, Some(index + 1), &own);
                    }
                }
                None if field.value.is_table() => {
                    self.report(field.line, unknown("player", &field.name, &seats))
                }
                None => read(self, owner, None, &field),
            }
        }
    }

    fn key(&mut self, owner: &Field, seat: Option<usize>, field: &Field) {
        let listed: Vec<&DeValue> = match field.value {
            DeValue::Array(list) => list.iter().take(limits::LIST).map(Spanned::get_ref).collect(),
            one => vec![one],
        };
        let mut bindings = Vec::new();
        for value in &listed {
            match binding(&field.name, value) {
                Ok(binding) => bindings.push(binding),
                Err(why) => self.report(field.line, why),
            }
        }
        // Without these the player could not leave a game or work a menu.
        let is_required =
            owner.name == MENU.0 || (&*owner.name, &*field.name) == (SYSTEM.0, "pause");
        if listed.is_empty() && is_required {
            return self.report(
                field.line,
                format!("{} needs a key, so it keeps its defaults", shorten(&field.name, 60)),
            );
        }
        // With every key misspelt, the defaults are better than none.
        if listed.is_empty() || !bindings.is_empty() {
            self.config.keys.push(entry(owner, seat, field, bindings));
        }
    }

    fn option(&mut self, game: &Field, seat: Option<usize>, field: &Field) {
        match scalar(field.value) {
            Some(value) => self.config.options.push(entry(game, seat, field, value)),
            None => self.report(field.line, "an option is a number, true, false or text in quotes"),
        }
    }
}

fn entry<T>(owner: &Field, seat: Option<usize>, field: &Field, value: T) -> Entry<T> {
    Entry {
        owner: owner.name.clone(),
        owner_line: owner.line,
        seat,
        name: field.name.clone(),
        line: field.line,
        value,
    }
}

fn binding(action: &str, value: &DeValue) -> Result<Binding, String> {
    match scalar(value) {
        Some(name @ (Scalar::Text(_) | Scalar::Int(_))) => name.to_string().parse(),
        _ => Err(format!("{} must be a key in quotes, or a list of them", shorten(action, 60))),
    }
}

fn scalar(value: &DeValue) -> Option<Scalar> {
    match value {
        DeValue::String(text) => Some(text.as_ref().into()),
        DeValue::Boolean(on) => Some(Scalar::Bool(*on)),
        DeValue::Integer(whole) => {
            i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(Scalar::Int)
        }
        DeValue::Float(number) => number.as_str().parse().ok().map(Scalar::from_number),
        _ => None,
    }
}
