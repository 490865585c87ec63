//! Copying a table, and all that it reaches, out of Lua.

use super::api::{LuaBoard, LuaShape};
use super::context::refuse;
use super::copy::CLASSES;
use super::reader::{Address, Found, Object, Reader};
use crate::limits;
use crate::value::{self, Class, Item, Owners, Path, Scalar};
use mlua::{Lua, Result, Table, Value};
use rustc_hash::FxHashMap;

/// A copy of a table, which remembers where it found each table and function.
pub struct Capture {
    pub value: value::Value,
    owners: Owners,
    tables: FxHashMap<Address, usize>,
    functions: FxHashMap<Address, (usize, Scalar)>,
    /// It keeps their addresses theirs.
    reader: Reader,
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
        let (reader, root) = Reader::new(lua, root)?;
        let capture = Capture {
            value: value::Value { tables: Vec::new(), boards: Vec::new() },
            owners: Owners(vec![None]),
            tables: FxHashMap::from_iter([(root.address, 0)]),
            functions: FxHashMap::default(),
            reader,
        };
        let (boards, classes, entries, objects) = Default::default();
        let (room, originals) = (Room { bounds, spent: 0 }, vec![root]);
        Walk { lua, capture, room, originals, boards, classes, entries, objects }.finish()
    }

    fn path_of(&self, address: Address) -> Option<Path> {
        let table = self.tables.get(&address).map(|&index| self.owners.path(index));
        table
            .or_else(|| self.functions.get(&address).map(|(t, key)| self.owners.path(*t).join(key)))
    }
}

struct Room<'a> {
    bounds: Bounds<'a>,
    spent: usize,
}

impl Room<'_> {
    #[inline]
    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.spent += bytes;
        if self.spent > self.bounds.bytes { refuse(self.bounds.too_large) } else { Ok(()) }
    }
}

struct Walk<'a> {
    lua: &'a Lua,
    capture: Capture,
    room: Room<'a>,
    /// The tables, in the order found.
    originals: Vec<Object>,
    boards: FxHashMap<Address, usize>,
    classes: FxHashMap<Address, Class>,
    // These two are for the table in hand. They let each copy be allocated once, at its exact size.
    entries: Vec<(Scalar, Item)>,
    objects: Vec<(Scalar, Object)>,
}

impl Walk<'_> {
    fn finish(mut self) -> Result<Capture> {
        let (mut depth, mut end_of_depth) = (0, 1);
        while self.capture.value.tables.len() < self.originals.len() {
            let index = self.capture.value.tables.len();
            if index == end_of_depth {
                (depth, end_of_depth) = (depth + 1, self.originals.len());
            }
            if depth > limits::NESTING {
                let start = Path(self.capture.owners.path(index).0.into_iter().take(3).collect());
                let limit = limits::NESTING;
                return refuse(format!("{start}... is over the limit of {limit} nested tables"));
            }
            let table = self.table(index)?;
            self.capture.value.tables.push(table);
        }
        Ok(self.capture)
    }

    fn table(&mut self, index: usize) -> Result<value::Table> {
        let (mut objects, mut has_lost_keys) = (std::mem::take(&mut self.objects), false);
        let metatable =
            self.capture.reader.read(self.lua, self.originals[index], |key, value| {
                match (key, value) {
                    (Some(key), Found::Scalar(scalar)) => {
                        self.room.spend(
                            size_of::<(Scalar, Item)>() + key.text_len() + scalar.text_len(),
                        )?;
                        self.entries.push((key, Item::Scalar(scalar)));
                    }
                    (Some(key), Found::Object(object)) => {
                        self.room
                            .spend(size_of::<(Scalar, Item, value::Table)>() + key.text_len())?;
                        objects.push((key, object));
                    }
                    (None, _) => {
                        let what = "an entry whose key is no boolean, number or string";
                        self.entries.push(("?".into(), Item::Lost(what.into())));
                        has_lost_keys = true;
                    }
                }
                Ok(())
            })?;
        objects.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        for (key, object) in objects.drain(..) {
            let item = self.object(object, (index, key.clone()))?;
            self.entries.push((key, item));
        }
        self.objects = objects;
        self.entries.sort_by(|a, b| a.0.cmp(&b.0));
        if has_lost_keys {
            self.entries.dedup_by(|a, b| a.0 == b.0);
        }
        let mut entries = Vec::with_capacity(self.entries.len());
        entries.append(&mut self.entries);
        let class = metatable.map_or(Ok(Class::Plain), |metatable| self.class_of(metatable))?;
        Ok(value::Table { class, entries })
    }

    fn class_of(&mut self, metatable: Object) -> Result<Class> {
        if let Some(class) = self.classes.get(&metatable.address) {
            return Ok(class.clone());
        }
        let names: Table = self.lua.named_registry_value(CLASSES)?;
        let name: Option<String> =
            names.raw_get(self.capture.reader.handle(self.lua, metatable)?)?;
        let class = name.map_or(Class::Lost, |name| Class::Named(name.into()));
        self.classes.insert(metatable.address, class.clone());
        Ok(class)
    }

    fn object(&mut self, object: Object, at: (usize, Scalar)) -> Result<Item> {
        let (capture, address) = (&mut self.capture, object.address);
        if let Some(path) = self.room.bounds.rules.and_then(|rules| rules.path_of(address)) {
            self.room.spend(size_of_val(&path.0[..]))?;
            return Ok(Item::Rule(path));
        }
        if object.is_table {
            let next = self.originals.len();
            let index = *capture.tables.entry(address).or_insert(next);
            if index == next {
                capture.owners.0.push(Some(at));
                self.originals.push(object);
            }
            return Ok(Item::Table(index));
        }
        Ok(match capture.reader.handle(self.lua, object)? {
            Value::Function(function) => {
                capture.functions.entry(address).or_insert(at);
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
