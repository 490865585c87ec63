//! Copying a table, and all that it reaches, out of Lua.

mod notes;

use super::reader::{Address, Found, Object, Reader};
use crate::limits;
use crate::script::userdata::{LuaBoard, LuaShape};
use crate::script::vm::error::{explain_rust, refuse};
use crate::script::vm::heap::Birth;
use crate::script::vm::memory::{self, EXHAUSTED};
use crate::script::vm::metatables::CLASSES;
use crate::value::{self, Class, Item, LOST_KEYS, Owners, Path, Scalar};
use mlua::{Lua, Result, Table, Value};
use rustc_hash::FxHashMap;

/// A copy of a table, which remembers where it found each table and function.
pub struct Capture {
    pub value: value::Value,
    owners: Owners,
    tables: FxHashMap<Address, usize>,
    functions: FxHashMap<Address, (usize, Scalar)>,
    /// It keeps the originals alive, so that no other object is given one of their addresses.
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
        Bounds { rules: None, bytes: limits::MEMORY, too_large: EXHAUSTED }
    }
}

impl Capture {
    /// Goes breadth first and by sorted keys, so equal data gives equal copies.
    pub fn of(lua: &Lua, root: &Table, bounds: Bounds) -> Result<Capture> {
        let mut walk = Walk::new(lua, root, bounds, 0)?;
        walk.read_tables(limits::NESTING)?;
        Ok(walk.capture)
    }

    /// A copy for a snapshot, with its extras packed. Room for `expected_tables` is made at once.
    pub fn of_run(
        lua: &Lua,
        host: &Table,
        root: &Table,
        rules: Option<&Capture>,
        expected_tables: usize,
    ) -> Result<value::Value> {
        let bounds = Bounds { rules, bytes: memory::room_for_snapshot(lua)?, too_large: EXHAUSTED };
        let mut walk = Walk::new(lua, root, bounds, expected_tables)?;
        walk.room.table_overhead = TABLE_OVERHEAD;
        match walk.read_tables(limits::NESTING).and_then(|()| notes::add_extras(&mut walk, host)) {
            Ok(()) => Ok(walk.capture.value),
            Err(error) if explain_rust(&error) == EXHAUSTED => refuse(format!(
                "{} has grown too large: with its snapshot, the game is {}",
                walk.largest_table(),
                memory::complaint()
            )),
            Err(error) => Err(error),
        }
    }

    fn path_of(&self, address: Address) -> Option<Path> {
        let table = self.tables.get(&address).map(|&index| self.owners.path(index));
        table
            .or_else(|| self.functions.get(&address).map(|(t, key)| self.owners.path(*t).join(key)))
    }
}

/// Roughly what a walk holds for each table beside its copy: its address, owner, age and shelf.
const TABLE_OVERHEAD: usize = 128;

struct Room<'a> {
    bounds: Bounds<'a>,
    table_overhead: usize,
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
    /// Of each table that has been read.
    births: Vec<Birth>,
    /// The size and index of the largest table that has been read, other than the root.
    largest: (usize, usize),
    /// The tables whose copies lack something.
    incomplete: Vec<usize>,
    boards: FxHashMap<Address, usize>,
    classes: FxHashMap<Address, Class>,
    // These two are for the table in hand. They let each copy be allocated once, at its exact size.
    entries: Vec<(Scalar, Item)>,
    objects: Vec<(Scalar, Object)>,
}

impl<'a> Walk<'a> {
    fn new(
        lua: &'a Lua,
        root: &Table,
        bounds: Bounds<'a>,
        expected_tables: usize,
    ) -> Result<Walk<'a>> {
        let (reader, root) = Reader::new(lua, root)?;
        let mut capture = Capture {
            value: value::Value { tables: Vec::with_capacity(expected_tables), boards: Vec::new() },
            owners: Owners(vec![None]),
            tables: FxHashMap::from_iter([(root.address, 0)]),
            functions: FxHashMap::default(),
            reader,
        };
        capture.tables.reserve(expected_tables);
        capture.owners.0.reserve(expected_tables);
        let (births, incomplete, boards, classes, entries, objects) = Default::default();
        let room = Room { bounds, table_overhead: 0, spent: 0 };
        let mut originals = vec![root];
        originals.reserve(expected_tables);
        Ok(Walk {
            lua,
            capture,
            room,
            originals,
            births,
            largest: (0, 0),
            incomplete,
            boards,
            classes,
            entries,
            objects,
        })
    }

    /// Reads each table that has been found, and all that those lead to.
    fn read_tables(&mut self, limit: usize) -> Result<()> {
        let (mut depth, mut end_of_depth) = (0, self.originals.len());
        while self.capture.value.tables.len() < self.originals.len() {
            let index = self.capture.value.tables.len();
            if index == end_of_depth {
                (depth, end_of_depth) = (depth + 1, self.originals.len());
            }
            if depth > limit {
                let start = Path(self.capture.owners.path(index).0.into_iter().take(3).collect());
                return refuse(format!("{start}... is over the limit of {limit} nested tables"));
            }
            let table = self.table(index)?;
            self.capture.value.tables.push(table);
        }
        Ok(())
    }

    /// After running out of room: the start of the path to the table with the most entries.
    fn largest_table(&self) -> Path {
        let in_hand = (self.entries.len() + self.objects.len(), self.capture.value.tables.len());
        let (_, largest) = self.largest.max(in_hand);
        let largest = largest.min(self.originals.len() - 1);
        Path(self.capture.owners.path(largest).0.into_iter().take(3).collect())
    }

    fn table(&mut self, index: usize) -> Result<value::Table> {
        let mut lost_keys = 0;
        self.births.push(self.capture.reader.birth(self.lua, self.originals[index])?.unwrap_or(0));
        let metatable =
            self.capture.reader.read(self.lua, self.originals[index], |key, value| {
                match (key, value) {
                    (Found::Scalar(key), Found::Scalar(scalar)) => {
                        self.room.spend(
                            size_of::<(Scalar, Item)>() + key.text_len() + scalar.text_len(),
                        )?;
                        self.entries.push((key, Item::Scalar(scalar)));
                    }
                    (Found::Scalar(key), Found::Object(object)) => {
                        self.room
                            .spend(size_of::<(Scalar, Item, value::Table)>() + key.text_len())?;
                        self.objects.push((key, object));
                    }
                    (Found::Object(_), _) => {
                        let what = "an entry whose key is no boolean, number or string";
                        if lost_keys == 0 {
                            self.entries.push((LOST_KEYS.into(), Item::Lost(what.into())));
                        }
                        lost_keys += 1;
                    }
                }
                Ok(())
            })?;
        let mut objects = std::mem::take(&mut self.objects);
        let mut is_incomplete = lost_keys > 0;
        objects.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        for (key, object) in objects.drain(..) {
            let item = self.object(object, (index, key.clone()))?;
            is_incomplete |= matches!(item, Item::Lost(_));
            self.entries.push((key, item));
        }
        self.objects = objects;
        if index > 0 {
            self.largest = self.largest.max((self.entries.len() + lost_keys, index));
        }
        if lost_keys > 0 {
            self.entries.sort_by(|a, b| a.0.cmp(&b.0));
            self.entries.dedup_by(|a, b| a.0 == b.0);
        } else {
            self.entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        }
        let entries = self.take_entries();
        let class = metatable.map_or(Ok(Class::Plain), |metatable| self.class_of(metatable))?;
        if is_incomplete || class == Class::Lost {
            self.incomplete.push(index);
        }
        Ok(value::Table { class, entries })
    }

    fn take_entries(&mut self) -> Vec<(Scalar, Item)> {
        /// From this many on, a second copy would cost more than the spare capacity does.
        const HUGE: usize = 100_000;
        if self.entries.len() >= HUGE {
            return std::mem::take(&mut self.entries);
        }
        let mut entries = Vec::with_capacity(self.entries.len());
        entries.append(&mut self.entries);
        entries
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
                self.room.spend(self.room.table_overhead)?;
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
                    self.room.spend(capture.value.boards[index].footprint())?;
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
