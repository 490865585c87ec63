//! What a rule may be.
//!
//! The game is started with nonsense in the rule. If it has checks, such as those of `lib.expect`, it
//! answers "rules.width must be a whole number from 4 to 32, not ...", and the limits are read from that.

use super::changes::read_value;
use super::numbers::Numbers;
use super::{Changes, Rule, RuleBook, load};
use crate::value::{Item, Path, Scalar};

const OFF: Scalar = Scalar::Bool(false);

pub(crate) struct Allowed {
    pub kind: Kind,
    /// The game's checks let `false` stand in it.
    pub can_be_off: bool,
    written: Scalar,
}

pub(crate) enum Kind {
    Switch,
    Number(Numbers),
    OneOf(Vec<Scalar>),
    Text,
    /// It is off, and only a table or a function could switch it on.
    NotPlain,
}

impl RuleBook {
    /// This loads the game twice.
    pub fn allowed(&self, rule: &Rule) -> Option<Allowed> {
        let written = rule.written.clone()?;
        let wanted = self.wanted_for(&rule.path);
        let kind = self.kind_of(&written, wanted.as_deref());
        let may_be_off = || self.admit(&Changes::default().with(rule, &OFF)).is_ok();
        Some(Allowed {
            kind,
            can_be_off: written == OFF || wanted.is_some() && may_be_off(),
            written,
        })
    }

    /// What the game says that the rule "must be".
    fn wanted_for(&self, path: &Path) -> Option<String> {
        let fault = load(self.recipe.clone()).ok()?.start_with_nonsense_in(path).err()?;
        let (name, rest) = fault.message.split_once(" must be ")?;
        let wanted = rest.rsplit_once(", not ").map_or(rest, |(wanted, _)| wanted);
        (Path::parse(name) == *path).then(|| wanted.into())
    }

    fn kind_of(&self, written: &Scalar, wanted: Option<&str>) -> Kind {
        let words = wanted.unwrap_or_default();
        let named_table = words.split(' ').find(|word| word.starts_with("rules.")).map(Path::parse);
        let keys = Vec::from_iter(
            named_table
                .iter()
                .flat_map(|table| self.written.entries(table))
                .map(|(key, _)| key.clone()),
        );
        if let Some(list) = words.strip_prefix("one of ") {
            Kind::OneOf(list.split(", ").map(read_choice).collect())
        } else if written.number().is_some()
            || words.starts_with("a number")
            || words.starts_with("a whole number")
        {
            Kind::Number(numbers_in(wanted, written))
        } else if self.colour_of(written).is_some()
            && !self.written.entries(&RuleBook::palette()).is_empty()
        {
            Kind::OneOf(self.colours_like(written))
        } else if keys.contains(written) {
            Kind::OneOf(keys)
        } else if matches!(written, Scalar::Text(_)) || words == "a string" {
            Kind::Text
        } else if *written != OFF || wanted.is_none_or(|words| words == "true or false") {
            Kind::Switch
        } else {
            Kind::NotPlain
        }
    }

    /// The palette's names for a rule that holds a name, and otherwise its colours.
    fn colours_like(&self, written: &Scalar) -> Vec<Scalar> {
        let palette = self.written.entries(&RuleBook::palette());
        let is_named = palette.iter().any(|(name, _)| name == written);
        let mut colours = Vec::from_iter((!is_named).then(|| written.clone()));
        for (name, item) in palette {
            let Item::Scalar(value) = item else { continue };
            let colour = if is_named { name } else { value };
            if !colours.contains(colour) {
                colours.push(colour.clone());
            }
        }
        colours
    }
}

fn read_choice(text: &str) -> Scalar {
    match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(quoted) => quoted.into(),
        None => read_value(&OFF, text),
    }
}

/// With no checks to go by, a number that is written as a whole one stays whole.
fn numbers_in(wanted: Option<&str>, written: &Scalar) -> Numbers {
    let after = |word: &str| {
        let (_, rest) = wanted?.split_once(word)?;
        rest.split([' ', ',']).next()?.parse::<f64>().ok()
    };
    Numbers {
        low: after(" from ").unwrap_or(f64::MIN),
        high: after(" to ").unwrap_or(f64::MAX),
        is_whole: wanted.map_or(matches!(written, Scalar::Int(_)), |words| words.contains("whole")),
    }
}

impl Allowed {
    /// The next value up (1) or down (-1). Off lies below the lowest number.
    pub fn stepped(&self, now: &Scalar, direction: isize) -> Scalar {
        match (&self.kind, now.number()) {
            (Kind::Switch, _) => Scalar::Bool(*now == OFF),
            (Kind::Number(numbers), Some(now))
                if direction < 0 && now <= numbers.low && self.can_be_off =>
            {
                OFF
            }
            (Kind::Number(numbers), Some(now)) => {
                Scalar::from_number(numbers.next(now, direction as f64, self.written.number()))
            }
            (Kind::Number(numbers), None) if direction > 0 => {
                Scalar::from_number(if numbers.low == f64::MIN { 1.0 } else { numbers.low })
            }
            (Kind::OneOf(choices), _) => {
                let all =
                    Vec::from_iter(choices.iter().cloned().chain(self.can_be_off.then_some(OFF)));
                let place = all.iter().position(|choice| choice == now).unwrap_or(0);
                all[(place as isize + direction).rem_euclid(all.len() as isize) as usize].clone()
            }
            _ => now.clone(),
        }
    }

    /// The value that the player means by what they have typed.
    pub fn read(&self, typed: &str) -> Result<Scalar, String> {
        match (&self.kind, read_value(&self.written, &typed.replace(',', "."))) {
            _ if typed.is_empty() && self.can_be_off => Ok(OFF),
            (Kind::Number(_), number) if number.number().is_some() => Ok(number),
            (Kind::Number(_), _) => Err("That is not a number".into()),
            _ => Ok(typed.into()),
        }
    }

    /// "From 4 to 32, or off". Nothing where there is no limit to tell of.
    pub fn in_words(&self) -> String {
        let or_off = if self.can_be_off { ", or off" } else { "" };
        match &self.kind {
            Kind::Number(Numbers { low, high, .. }) if *low > f64::MIN && *high < f64::MAX => {
                format!("From {low} to {high}{or_off}")
            }
            Kind::Number(_) if self.can_be_off => "A number, or off".into(),
            Kind::OneOf(choices) => format!("One of {} choices{or_off}", choices.len()),
            Kind::NotPlain => "It takes an editor to switch this on".into(),
            Kind::Number(_) | Kind::Switch | Kind::Text => String::new(),
        }
    }
}
