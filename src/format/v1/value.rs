//! Lua data: a saved value, or the tables of a snapshot.

use super::blocks::{Board, Shape};
use super::list::{Lazy, convert_all};
use crate::value;
use serde::{Deserialize, Serialize, Serializer};
use std::rc::Rc;

/// `Tables` is a `Vec` when it is read, and `Lazy` when it is written.
#[derive(Serialize, Deserialize)]
pub struct Value<Tables = Vec<Table>> {
    pub tables: Tables,
    pub boards: Vec<Board>,
}

#[derive(Serialize, Deserialize)]
pub struct Table<Entries = Vec<(Scalar, Item)>> {
    class: Class,
    entries: Entries,
}

#[derive(Serialize, Deserialize)]
enum Class {
    Plain,
    Named(Rc<str>),
    Lost,
}

#[derive(Serialize, Deserialize)]
pub enum Item {
    Scalar(Scalar),
    Table(usize),
    Board(usize),
    Shape(Box<Shape>),
    Rule(Path),
    Lost(Rc<str>),
}

#[derive(Serialize, Deserialize)]
pub struct Path(Vec<Scalar>);

#[derive(Serialize, Deserialize)]
pub enum Scalar {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(#[serde(serialize_with = "in_one_piece")] Rc<[u8]>),
}

/// The same bytes as serde would write one at a time.
#[inline]
fn in_one_piece<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// Ready to be written.
pub fn value(value: &value::Value) -> Value<impl Serialize> {
    Value { tables: Lazy(value.tables.iter().map(table)), boards: convert_all(&value.boards) }
}

/// Ready to be written.
#[inline]
pub fn table(table: &value::Table) -> Table<impl Serialize> {
    let class = match &table.class {
        value::Class::Plain => Class::Plain,
        value::Class::Named(name) => Class::Named(name.clone()),
        value::Class::Lost => Class::Lost,
    };
    let entries = table.entries.iter().map(|(key, item)| (Scalar::from(key), Item::from(item)));
    Table { class, entries: Lazy(entries) }
}

impl From<Value> for value::Value {
    fn from(Value { tables, boards }: Value) -> Self {
        Self { tables: convert_all(tables), boards: convert_all(boards) }
    }
}

impl From<Table> for value::Table {
    fn from(Table { class, entries }: Table) -> Self {
        let class = match class {
            Class::Plain => value::Class::Plain,
            Class::Named(name) => value::Class::Named(name),
            Class::Lost => value::Class::Lost,
        };
        let entries = entries.into_iter().map(|(key, item)| (key.into(), item.into()));
        Self { class, entries: entries.collect() }
    }
}

impl From<&value::Item> for Item {
    #[inline]
    fn from(item: &value::Item) -> Item {
        match item {
            value::Item::Scalar(scalar) => Item::Scalar(scalar.into()),
            value::Item::Table(index) => Item::Table(*index),
            value::Item::Board(index) => Item::Board(*index),
            value::Item::Shape(shape) => Item::Shape(Box::new(Shape::from(&**shape))),
            value::Item::Rule(path) => Item::Rule(path.into()),
            value::Item::Lost(what) => Item::Lost(what.clone()),
        }
    }
}

impl From<Item> for value::Item {
    fn from(stored: Item) -> Self {
        match stored {
            Item::Scalar(scalar) => Self::Scalar(scalar.into()),
            Item::Table(index) => Self::Table(index),
            Item::Board(index) => Self::Board(index),
            Item::Shape(shape) => Self::Shape(Rc::new((*shape).into())),
            Item::Rule(path) => Self::Rule(path.into()),
            Item::Lost(what) => Self::Lost(what),
        }
    }
}

impl From<&value::Path> for Path {
    fn from(path: &value::Path) -> Path {
        Path(convert_all(&path.0))
    }
}

impl From<Path> for value::Path {
    fn from(Path(keys): Path) -> Self {
        Self(convert_all(keys))
    }
}

impl From<&value::Scalar> for Scalar {
    #[inline]
    fn from(scalar: &value::Scalar) -> Scalar {
        match scalar {
            value::Scalar::Bool(yes) => Scalar::Bool(*yes),
            value::Scalar::Int(whole) => Scalar::Int(*whole),
            value::Scalar::Float(number) => Scalar::Float(*number),
            value::Scalar::Text(bytes) => Scalar::Text(bytes.clone()),
        }
    }
}

impl From<Scalar> for value::Scalar {
    fn from(stored: Scalar) -> Self {
        match stored {
            Scalar::Bool(yes) => Self::Bool(yes),
            Scalar::Int(whole) => Self::Int(whole),
            Scalar::Float(number) => Self::Float(number),
            Scalar::Text(bytes) => Self::Text(bytes),
        }
    }
}
