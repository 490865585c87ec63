//! What a row of a form holds: how it reads, steps and is typed.

use crate::script::GameOption;
use crate::spelling;
use crate::value::Scalar;

#[derive(Clone)]
pub enum Field {
    /// It opens another screen.
    Link,
    /// With its unit.
    Option(GameOption, String),
    /// 0 stands for a new seed in every run.
    Seed(i64),
}

impl Field {
    pub fn holding(&self, value: &Scalar) -> Field {
        match (self, value) {
            (Field::Option(option, unit), _) => {
                Field::Option(GameOption { value: value.clone(), ..option.clone() }, unit.clone())
            }
            (Field::Seed(_), Scalar::Int(seed)) => Field::Seed(*seed),
            _ => self.clone(),
        }
    }

    pub fn can_change(&self) -> bool {
        match self {
            Field::Link => false,
            Field::Option(option, _) => !option.fixed,
            Field::Seed(_) => true,
        }
    }

    /// Whether it takes any number in a range, and not one of a few choices.
    pub fn is_number(&self) -> bool {
        match self {
            Field::Link => false,
            Field::Option(option, _) => {
                option.choices.is_empty() && option.value.number().is_some()
            }
            Field::Seed(_) => true,
        }
    }

    pub fn is_free_text(&self) -> bool {
        matches!(self, Field::Option(GameOption { value: Scalar::Text(_), choices, .. }, _) if choices.is_empty())
    }

    pub fn as_switch(&self) -> Option<bool> {
        match self {
            Field::Option(GameOption { value: Scalar::Bool(is_on), .. }, _) => Some(*is_on),
            _ => None,
        }
    }

    /// Whether it holds something other than the usual.
    pub fn is_changed(&self) -> bool {
        match self {
            Field::Link => false,
            Field::Option(option, _) => option.value != option.default && !option.fixed,
            Field::Seed(seed) => *seed != 0,
        }
    }

    /// As it would be typed.
    pub fn text(&self) -> String {
        match self {
            Field::Link | Field::Seed(0) => String::new(),
            Field::Option(option, _) => option.value.to_string(),
            Field::Seed(seed) => seed.to_string(),
        }
    }

    /// As a player reads it: "167 ms", "On", "Hard".
    pub fn in_words(&self) -> String {
        let Field::Option(option, unit) = self else {
            return if let Field::Seed(0) = self { "Random".into() } else { self.text() };
        };
        match &option.value {
            Scalar::Bool(on) => String::from(if *on { "On" } else { "Off" }),
            Scalar::Text(_) if !option.choices.is_empty() => spelling::as_words(&self.text()),
            value if unit.starts_with(char::is_alphabetic) => format!("{value} {unit}"),
            value => format!("{value}{unit}"),
        }
    }

    /// How far along its range it stands, from 0 to 1.
    pub fn share(&self) -> Option<f64> {
        let Field::Option(option, _) = self else { return None };
        let (min, max) = option.min.zip(option.max).filter(|(min, max)| min < max)?;
        Some((option.value.number()? - min) / (max - min))
    }

    /// What may be typed into it.
    pub fn range_in_words(&self) -> String {
        match self {
            Field::Option(option, _) if self.is_number() => {
                format!("Type {}.", option.range_in_words())
            }
            Field::Seed(_) => "Type a whole number, or nothing for a random seed.".into(),
            _ => String::new(),
        }
    }

    pub fn read(&self, typed: &str) -> Result<Scalar, String> {
        let value = match self {
            Field::Link => None,
            Field::Option(option, _) => option.accept(&typed.into()).ok(),
            Field::Seed(_) if typed.is_empty() => Some(Scalar::Int(0)),
            Field::Seed(_) => typed.parse().ok().filter(|seed| *seed >= 0).map(Scalar::Int),
        };
        value.ok_or_else(|| self.range_in_words())
    }

    /// The value after a press of Left (-1) or Right (1), which has repeated this many times.
    pub fn stepped(&self, way: isize, repeats: u32) -> Option<Scalar> {
        match self {
            Field::Link => None,
            Field::Seed(seed) => {
                Some(Scalar::Int(seed.saturating_add(way as i64 * stride(repeats) as i64).max(0)))
            }
            Field::Option(option, _) => {
                let mut option = option.clone();
                for _ in 0..stride(repeats).min(self.longest_stride()) {
                    option.value = option.stepped(way);
                }
                Some(option.value)
            }
        }
    }

    /// However long the key is held, crossing a range takes enough presses to stop where one wants.
    fn longest_stride(&self) -> u32 {
        const FEWEST_PRESSES: f64 = 20.0;
        match self {
            Field::Option(option, _) if self.is_number() => {
                let range = option.max.unwrap_or(f64::MAX) - option.min.unwrap_or(f64::MIN);
                ((range / option.step / FEWEST_PRESSES) as u32).max(1)
            }
            _ => 1,
        }
    }
}

/// A key repeats twelve times a second.
fn stride(repeats: u32) -> u32 {
    match repeats {
        0..6 => 1,
        6..18 => 5,
        18..48 => 10,
        _ => 100,
    }
}
