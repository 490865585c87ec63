//! Copying tables out of Lua and back in.

use super::api::{LuaBoard, LuaShape};
use super::context::{Context, refuse};
use crate::limits;
use crate::value::{self, Class, Item, Owners, Path, Scalar};
use mlua::{IntoLua, Lua, Result, Table, Value};
use std::collections::HashMap;
use std::ffi::c_void;

type Address = *const c_void;

/// The registry's table of the metatables that `class` made: by name, and each one's name.
pub const CLASSES: &str = "classes";

#[inline]
pub fn scalar_of(value: &Value) -> Option<Scalar> {
    match *value {
        Value::Boolean(yes) => Some(Scalar::Bool(yes)),
        Value::Integer(whole) => Some(Scalar::Int(whole)),
        // Processors disagree on a NaN's other bits.
        Value::Number(number) if number.is_nan() => Some(Scalar::Float(f64::NAN)),
        Value::Number(number) => Some(Scalar::Float(number)),
        Value::String(ref text) => Some(Scalar::Text((*text.as_bytes()).into())),
        _ => None,
    }
}

/// In alphabetical order, for a message that lists them.
pub fn key_names(table: &Table) -> Vec<String> {
    let keys = table.pairs::<Value, Value>().flatten().filter_map(|(key, _)| scalar_of(&key));
    let mut names = Vec::from_iter(keys.map(|key| key.to_string()));
    names.sort();
    names
}

impl IntoLua for &Scalar {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        Ok(match *self {
            Scalar::Bool(yes) => Value::Boolean(yes),
            Scalar::Int(whole) => Value::Integer(whole),
            Scalar::Float(number) => Value::Number(number),
            Scalar::Text(ref bytes) => Value::String(lua.create_string(bytes)?),
        })
    }
}

/// A copy of a table, which remembers where it found each table and function.
pub struct Capture {
    pub value: value::Value,
    owners: Owners,
    tables: HashMap<Address, usize>,
    functions: HashMap<Address, (usize, Scalar)>,
    /// The tables in the order found. Holding them, and the functions, keeps their addresses theirs.
    originals: Table,
}

/// What a capture refers to by path, and how large it may grow.
#[derive(Clone, Copy)]
pub struct Bounds<'a> {
    pub rules: Option<&'a Capture>,
    pub bytes: usize,
    /// The error past that size.
    pub too_large: &'a str,
}

impl Default for Bounds<'_> {
    fn default() -> Self {
        Bounds { rules: None, bytes: limits::MEMORY, too_large: super::memory::EXHAUSTED }
    }
}

impl Capture {
    /// Goes breadth first and by sorted keys, so equal data gives equal copies.
    pub fn of(lua: &Lua, root: &Table, bounds: Bounds) -> Result<Capture> {
        let mut capture = Capture {
            value: value::Value { tables: Vec::new(), boards: Vec::new() },
            owners: Owners(vec![None]),
            tables: HashMap::from([(root.to_pointer(), 0)]),
            functions: HashMap::new(),
            originals: lua.create_sequence_from([root])?,
        };
        let (boards, recent) = (HashMap::new(), RecentTexts(std::array::from_fn(|_| None)));
        let mut walk = Walk { lua, bounds, bytes: 0, boards, recent, entries: Vec::new() };
        let (mut depth, mut end_of_depth) = (0, 1);
        while capture.value.tables.len() < capture.owners.0.len() {
            let index = capture.value.tables.len();
            if index == end_of_depth {
                (depth, end_of_depth) = (depth + 1, capture.owners.0.len());
            }
            if depth > limits::NESTING {
                let start = Path(capture.owners.path(index).0.into_iter().take(3).collect());
                let limit = limits::NESTING;
                return refuse(format!("{start}... is over the limit of {limit} nested tables"));
            }
            let table = walk.table(&mut capture, index)?;
            capture.value.tables.push(table);
        }
        Ok(capture)
    }

    fn path_of(&self, address: Address) -> Option<Path> {
        let table = self.tables.get(&address).map(|&index| self.owners.path(index));
        table
            .or_else(|| self.functions.get(&address).map(|(t, key)| self.owners.path(*t).join(key)))
    }
}

/// The strings last met, by address. Most are the same few field names, which are so copied once.
/// No script runs during a walk, so each string that it meets keeps its address.
struct RecentTexts([Option<(Address, Scalar)>; 251]);

impl RecentTexts {
    #[inline]
    fn scalar_of(&mut self, value: &Value) -> Option<Scalar> {
        let Value::String(text) = value else { return scalar_of(value) };
        let address = text.to_pointer();
        let slot = &mut self.0[address.addr() % self.0.len()];
        if slot.as_ref().is_none_or(|(other, _)| *other != address) {
            *slot = Some((address, scalar_of(value)?));
        }
        slot.as_ref().map(|(_, scalar)| scalar.clone())
    }
}

struct Walk<'a> {
    lua: &'a Lua,
    bounds: Bounds<'a>,
    bytes: usize,
    boards: HashMap<Address, usize>,
    recent: RecentTexts,
    /// Of the table in hand. Gathering them here lets each copy be allocated once, at its exact size.
    entries: Vec<(Scalar, Item)>,
}

impl Walk<'_> {
    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        if self.bytes > self.bounds.bytes { refuse(self.bounds.too_large) } else { Ok(()) }
    }

    fn table(&mut self, capture: &mut Capture, index: usize) -> Result<value::Table> {
        let table: Table = capture.originals.raw_get(index + 1)?;
        let mut later = Vec::new();
        table.for_each(|key: Value, value: Value| {
            match (self.recent.scalar_of(&key), self.recent.scalar_of(&value)) {
                (Some(key), Some(scalar)) => {
                    self.spend(size_of::<(Scalar, Item)>() + key.text_len() + scalar.text_len())?;
                    self.entries.push((key, Item::Scalar(scalar)));
                }
                (Some(key), None) => {
                    self.spend(size_of::<(Scalar, Item, value::Table)>() + key.text_len())?;
                    later.push(key);
                }
                (None, _) => {
                    let what = "an entry whose key is no boolean, number or string";
                    self.entries.push(("?".into(), Item::Lost(what.into())));
                }
            }
            Ok(())
        })?;
        later.sort_unstable();
        for key in later {
            let item = self.object(capture, table.raw_get(&key)?, (index, key.clone()))?;
            self.entries.push((key, item));
        }
        self.entries.sort_by(|a, b| a.0.cmp(&b.0));
        self.entries.dedup_by(|a, b| a.0 == b.0);
        let entries = self.entries.drain(..).collect();
        Ok(value::Table { class: self.class_of(&table)?, entries })
    }

    fn class_of(&self, table: &Table) -> Result<Class> {
        let Some(metatable) = table.metatable() else { return Ok(Class::Plain) };
        let classes: Table = self.lua.named_registry_value(CLASSES)?;
        let name: Option<String> = classes.raw_get(metatable)?;
        Ok(name.map_or(Class::Lost, |name| Class::Named(name.into())))
    }

    fn object(&mut self, capture: &mut Capture, value: Value, at: (usize, Scalar)) -> Result<Item> {
        let address = value.to_pointer();
        if let Some(path) = self.bounds.rules.and_then(|rules| rules.path_of(address)) {
            self.spend(size_of_val(&path.0[..]))?;
            return Ok(Item::Rule(path));
        }
        Ok(match value {
            Value::Table(table) => {
                let next = capture.owners.0.len();
                let index = *capture.tables.entry(address).or_insert(next);
                if index == next {
                    capture.owners.0.push(Some(at));
                    capture.originals.raw_set(index + 1, table)?;
                }
                Item::Table(index)
            }
            Value::Function(function) => {
                capture.functions.entry(address).or_insert(at);
                capture.originals.raw_set(&function, true)?;
                let info = function.info();
                let (file, line) = (info.short_src.unwrap_or_default(), info.line_defined);
                Item::Lost(format!("the function at {file}:{}", line.unwrap_or(0)).into())
            }
            Value::UserData(data) if data.is::<LuaBoard>() => {
                let next = capture.value.boards.len();
                let index = *self.boards.entry(address).or_insert(next);
                if index == next {
                    capture.value.boards.push(data.borrow::<LuaBoard>()?.board.borrow().clone());
                }
                Item::Board(index)
            }
            Value::UserData(data) if data.is::<LuaShape>() => {
                Item::Shape(data.borrow::<LuaShape>()?.shape.clone())
            }
            other => Item::Lost(format!("a {}", other.type_name()).into()),
        })
    }
}

/// Builds `value` in Lua and gives its root. The tables in `reuse` are refilled in place of new
/// ones at those paths, since scripts may hold them in locals.
pub fn rebuild(
    lua: &Lua,
    cx: &Context,
    value: &value::Value,
    reuse: &[(Path, Table)],
) -> Result<Table> {
    let tables = lua.create_table_with_capacity(value.tables.len(), 0)?;
    for (table, number) in value.tables.iter().zip(1..) {
        let keys = table.entries.iter().zip(1..);
        let listed = keys.take_while(|((key, _), n)| *key == Scalar::Int(*n)).count();
        tables.raw_set(
            number,
            lua.create_table_with_capacity(listed, table.entries.len() - listed)?,
        )?;
    }
    for (path, table) in reuse {
        table.clear()?;
        if let Some(Item::Table(index)) = value.at(path) {
            tables.raw_set(index + 1, table)?;
        }
    }
    let boards = lua.create_table()?;
    for board in &value.boards {
        boards.raw_push(LuaBoard::new(lua, cx, board.clone())?)?;
    }
    for (index, source) in value.tables.iter().enumerate() {
        let table: Table = tables.raw_get(index + 1)?;
        for (key, item) in &source.entries {
            let item = match item {
                Item::Scalar(scalar) => scalar.into_lua(lua)?,
                Item::Table(index) => tables.raw_get(index.saturating_add(1))?,
                Item::Board(index) => boards.raw_get(index.saturating_add(1))?,
                Item::Shape(shape) => LuaShape::new(lua, cx, shape.clone())?.into_lua(lua)?,
                Item::Rule(path) => match lookup(lua, path)? {
                    Value::Nil => {
                        let holder = value.owners().path(index).join(key);
                        let advice = "put it back, or restart";
                        return refuse(format!(
                            "{holder} refers to {item}, which is gone: {advice}"
                        ));
                    }
                    rule => rule,
                },
                Item::Lost(_) => continue,
            };
            table.raw_set(key, item)?;
        }
        if let Class::Named(name) = &source.class {
            let class = class(lua, name)?;
            // Added after `setmetatable` looked, it would now take effect, where no limit reaches.
            if !class.raw_get::<Value>("__gc")?.is_nil() {
                return refuse(format!("the class {name} has a __gc, which is not available"));
            }
            table.set_metatable(Some(class))?;
        }
    }
    tables.raw_get(1)
}

/// The one metatable of this name. A file that is required later fills in its methods.
pub fn class(lua: &Lua, name: &str) -> Result<Table> {
    let classes: Table = lua.named_registry_value(CLASSES)?;
    if let Some(class) = classes.raw_get(name)? {
        return Ok(class);
    }
    let class = lua.create_table()?;
    class.raw_set("__index", &class)?;
    classes.raw_set(name, &class)?;
    classes.raw_set(&class, name)?;
    Ok(class)
}

/// What lies at a path that starts with a global's name.
pub fn lookup(lua: &Lua, path: &Path) -> Result<Value> {
    path.0.iter().try_fold(Value::Table(lua.globals()), |value, key| match value {
        Value::Table(table) => table.raw_get(key),
        _ => Ok(Value::Nil),
    })
}
