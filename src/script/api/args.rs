//! Reading arguments, with errors that say which one is wrong and what it should be.

use crate::canvas::Colour;
use crate::limits;
use crate::script::vm::error::{describe, refuse};
use crate::script::vm::values::{key_names, scalar_of};
use crate::spelling;
use crate::value::Scalar;
use mlua::{Function, Lua, MultiValue, Result, Table, Value};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub trait Argument: Sized {
    const EXPECTED: &'static str;

    fn read(value: &Value) -> Option<Self>;
}

pub struct Args<'lua> {
    pub function: &'static str,
    values: MultiValue,
    taken: usize,
    /// Where a colour's name is looked up.
    lua: Option<&'lua Lua>,
}

impl<'lua> Args<'lua> {
    pub fn new(function: &'static str, values: MultiValue) -> Args<'lua> {
        Args { function, values, taken: 0, lua: None }
    }

    /// Lets a name in this state's `rules.palette` stand for a colour.
    pub fn with_palette_of(self, lua: &'lua Lua) -> Args<'lua> {
        Args { lua: Some(lua), ..self }
    }

    /// A table as if it were the function's only argument.
    pub fn of_table(function: &'static str, table: &Table) -> Args<'lua> {
        Args::new(function, MultiValue::from_vec(vec![Value::Table(table.clone())]))
    }

    #[inline]
    pub fn next<T: Argument>(&mut self, name: &str) -> Result<T> {
        self.taken += 1;
        self.convert(name, self.values.get(self.taken - 1).unwrap_or(&Value::Nil))
    }

    #[inline]
    pub fn convert<T: Argument>(&self, name: impl Display, value: &Value) -> Result<T> {
        let read = T::read(value).or_else(|| T::read(&self.palette_entry(T::EXPECTED, value)?));
        read.ok_or_else(|| self.mismatch(&name, T::EXPECTED, value))
    }

    /// `rules.palette`, where a colour is expected.
    fn palette(&self, expected: &str) -> Option<Table> {
        let lua = self.lua.filter(|_| expected == Colour::EXPECTED)?;
        lua.globals().raw_get::<Table>("rules").ok()?.raw_get("palette").ok()
    }

    #[cold]
    fn palette_entry(&self, expected: &str, name: &Value) -> Option<Value> {
        let entry: Value = self.palette(expected)?.raw_get(name.as_string()?).ok()?;
        (!entry.is_nil()).then_some(entry)
    }

    /// Apart from `convert`, so that reading a good argument takes a few instructions.
    #[cold]
    fn mismatch(&self, name: &dyn Display, expected: &str, found: &Value) -> mlua::Error {
        let advice =
            self.colour_meant(expected, found).map(|near| format!("; did you mean \"{near}\"?"));
        self.wrong::<()>(name, expected, describe(found) + &advice.unwrap_or_default()).unwrap_err()
    }

    fn colour_meant(&self, expected: &str, found: &Value) -> Option<String> {
        let (names, word) = (key_names(&self.palette(expected)?), String::read(found)?);
        spelling::nearest(&word, names.iter().map(String::as_str)).map(str::to_owned)
    }

    /// A whole number within `range`.
    pub fn next_in(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize> {
        let number = self.next(name)?;
        self.within(name, number, range)
    }

    pub fn within(&self, name: &str, number: i64, range: RangeInclusive<usize>) -> Result<usize> {
        match usize::try_from(number) {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => self.wrong(name, format!("from {} to {}", range.start(), range.end()), number),
        }
    }

    /// The list part of a table.
    pub fn list<T: Argument>(&self, name: &str, table: &Table) -> Result<Vec<T>> {
        let items = table.sequence_values().take(limits::LIST + 1);
        let items = items.map(|item| self.convert(format_args!("each of {name}"), &item?));
        match items.collect::<Result<Vec<T>>>()? {
            items if items.len() <= limits::LIST => Ok(items),
            _ => self.refuse(format!("{name} is over the limit of {} entries", limits::LIST)),
        }
    }

    /// An optional table with no keys but the `known` ones.
    pub fn next_fields<'a>(&'a mut self, name: &str, known: &[&'a str]) -> Result<Fields<'a>> {
        let mut given = Vec::new();
        if let Some(table) = self.next::<Option<Table>>(name)? {
            table.for_each(|key: Value, value: Value| {
                let bytes = key.as_string().map(|key| key.as_bytes());
                let Some(key) =
                    known.iter().find(|known| Some(known.as_bytes()) == bytes.as_deref())
                else {
                    let key = scalar_of(&key).map_or(describe(&key), |key| key.to_string());
                    return self.refuse(spelling::unknown("field", &key, known));
                };
                given.push((*key, value));
                Ok(())
            })?;
        }
        Ok(Fields { args: self, given })
    }

    pub fn wrong<T>(
        &self,
        name: impl Display,
        expected: impl Display,
        found: impl Display,
    ) -> Result<T> {
        self.refuse(format!("{name} must be {expected}, not {found}"))
    }

    pub fn refuse<T>(&self, why: impl Display) -> Result<T> {
        refuse(format!("{}: {why}", self.function))
    }
}

pub struct Fields<'a> {
    pub args: &'a Args<'a>,
    given: Vec<(&'a str, Value)>,
}

impl Fields<'_> {
    pub fn get<T: Argument>(&self, key: &str) -> Result<T> {
        let entry = self.given.iter().find(|(given, _)| *given == key);
        self.args.convert(key, entry.map_or(&Value::Nil, |(_, value)| value))
    }

    pub fn or<T: Argument>(&self, key: &str, default: T) -> Result<T> {
        Ok(self.get::<Option<T>>(key)?.unwrap_or(default))
    }

    pub fn text(&self, key: &str) -> Result<String> {
        Ok(self.or(key, Text(String::new()))?.0)
    }

    pub fn list<T: Argument>(&self, key: &str) -> Result<Vec<T>> {
        self.get::<Option<Table>>(key)?.map_or(Ok(Vec::new()), |list| self.args.list(key, &list))
    }

    /// The first choice, where the field is absent.
    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<T> {
        let Some(Name(word)) = self.get(key)? else { return Ok(choices[0].1) };
        match choices.iter().find(|(name, _)| **name == *word) {
            Some(&(_, choice)) => Ok(choice),
            None => self.args.refuse(spelling::unknown(key, &word, choices.iter().map(|c| c.0))),
        }
    }
}

/// The name of an event, action, option, stream, file or saved value.
pub struct Name(pub Rc<str>);

/// Something to show: a string, or a number as it would be written.
pub struct Text(pub String);

/// A duration, never negative or endless.
pub struct Seconds(pub f64);

macro_rules! arguments {
    ($($kind:ty, $expected:literal, |$value:ident| $read:expr;)*) => {$(
        impl Argument for $kind {
            const EXPECTED: &'static str = $expected;

            #[inline]
            fn read($value: &Value) -> Option<Self> {
                $read
            }
        }
    )*};
}
pub(super) use arguments;

arguments! {
    Value, "anything", |value| Some(value.clone());
    bool, "true or false", |value| value.as_boolean();
    String, "a string", |value| Some(value.as_string()?.to_string_lossy());
    Table, "a table", |value| value.as_table().cloned();
    Function, "a function", |value| value.as_function().cloned();
    Scalar, "a boolean, a number or a short string", |value| {
        scalar_of(value).filter(|scalar| scalar.text_len() <= limits::NAME)
    };
    f64, "a number", |value| value.as_number().or(value.as_integer().map(|whole| whole as f64));
    i64, "a whole number", |value| match *value {
        Value::Number(number) if number.fract() == 0.0 => Some(number as i64),
        _ => value.as_integer(),
    };
    i32, "a whole number", |value| {
        i64::read(value).map(|whole| whole.clamp(-(1 << 30), 1 << 30) as i32)
    };
    u32, "a whole number from 0 to 0xffffffff", |value| i64::read(value)?.try_into().ok();
    Seconds, "a number of seconds, 0 or more", |value| {
        f64::read(value).filter(|seconds| (0.0..f64::INFINITY).contains(seconds)).map(Seconds)
    };
    Name, "a name (a string within the limit of 200 bytes)", |value| {
        let text = value.as_string()?.to_str().ok()?;
        (text.len() <= limits::NAME).then(|| Name((*text).into()))
    };
    Text, "a number or a string (within the limit of 65536 bytes)", |value| match value {
        Value::String(text) if text.as_bytes().len() > limits::TEXT => None,
        _ => scalar_of(value).map(|scalar| Text(scalar.to_string())),
    };
    Colour, "a colour: \"#rgb\", \"#rrggbb\", \"#rrggbbaa\" or 0xrrggbb", |value| match value {
        Value::String(text) => Colour::parse(&text.as_bytes()),
        _ => Colour::from_number(i64::read(value)?),
    };
}

impl<T: Argument> Argument for Option<T> {
    const EXPECTED: &'static str = T::EXPECTED;

    fn read(value: &Value) -> Option<Self> {
        if value.is_nil() { Some(None) } else { T::read(value).map(Some) }
    }
}
