//! The second part of a snapshot's walk, which notes what the plain copy left out.

use super::Walk;
use crate::format;
use crate::script::snapshot::reader::{Address, Found, Object};
use crate::script::vm::heap::{self, Birth};
use crate::script::vm::values::scalar_of;
use crate::value::{self, Class, Extras, Item, LOST_KEYS, Link, Note, Origin, Path, Scalar};
use mlua::{Function, Result, Table, Value};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn add_extras(walk: &mut Walk, host: &Table) -> Result<()> {
    let (table_count, board_count) =
        (walk.capture.value.tables.len(), walk.capture.value.boards.len());
    let registries: Table = host.raw_get("registries")?;
    let mut extras = Extras::default();
    if !walk.incomplete.is_empty() || !registries.is_empty() {
        extras = Noter::new(walk, host, &registries)?.finish()?;
    }
    // Any table may become a key later on, so the ages matter even where none is one yet.
    // The root is made anew for each snapshot.
    if !walk.births[1..].is_sorted() {
        let mut by_age = Vec::from_iter(walk.births.iter().copied().zip(0..).skip(1));
        by_age.sort_unstable_by_key(|&(birth, _)| birth);
        extras.order = by_age.into_iter().map(|(_, index)| index).collect();
    }
    let value = &mut walk.capture.value;
    let (tables, boards) =
        (value.tables.split_off(table_count), value.boards.split_off(board_count));
    format::pack_extras(value, &extras, &value::Value { tables, boards });
    Ok(())
}

struct Noter<'a, 'w> {
    walk: &'a mut Walk<'w>,
    host: &'a Table,
    originals: Table,
    /// The loaded tables that were meant to be weak.
    registries: Vec<Table>,
    extras: Extras,
    names: FxHashMap<Address, Option<usize>>,
    /// Tables that a copy can't stand in for, if loading made them. Plain data is not among them.
    distinct: Vec<usize>,
}

impl<'a, 'w> Noter<'a, 'w> {
    fn new(walk: &'a mut Walk<'w>, host: &'a Table, registries: &Table) -> Result<Self> {
        let mut registries: Vec<Table> = registries.sequence_values().collect::<Result<_>>()?;
        registries.retain(|registry| !registry.is_empty());
        registries.sort_by_key(|registry| heap::birth(&Value::Table(registry.clone())));
        let (extras, names, distinct) = Default::default();
        Ok(Noter {
            walk,
            host,
            originals: host.raw_get("originals")?,
            registries,
            extras,
            names,
            distinct,
        })
    }

    /// Each note may lead to more tables, which may need notes of their own.
    fn finish(mut self) -> Result<Extras> {
        let (mut looked_up, mut traced) = (0, FxHashSet::default());
        loop {
            self.walk.read_tables(usize::MAX)?;
            if let Some(index) = self.walk.incomplete.pop() {
                self.note_losses(index)?;
            } else if let Some(index) = self.distinct.pop() {
                if traced.insert(index) {
                    self.note_origin(index)?;
                }
            } else if looked_up < self.walk.originals.len() && !self.registries.is_empty() {
                self.note_registrations(looked_up)?;
                looked_up += 1;
            } else {
                return Ok(self.extras);
            }
        }
    }

    fn note(&mut self, index: usize) -> &mut Note {
        self.extras.notes.entry(index).or_default()
    }

    fn note_losses(&mut self, index: usize) -> Result<()> {
        let (lua, capture) = (self.walk.lua, &mut self.walk.capture);
        let (copy, mut missing) = (&capture.value.tables[index], Vec::new());
        let metatable = capture.reader.read(lua, self.walk.originals[index], |key, value| {
            let is_copied = matches!(&key, Found::Scalar(key) if !matches!(copy.get(key), Some(Item::Lost(_))) && *key != LOST_KEYS.into());
            if !is_copied {
                missing.push((key, value));
            }
            Ok(())
        })?;
        let metatable = metatable.filter(|_| copy.class == Class::Lost);
        // Sorting and packing hold each of these several times over.
        self.walk
            .room
            .spend(3 * (size_of::<Note>() + missing.len() * size_of::<(Link, Link)>()))?;

        for (key, value) in self.in_key_order(missing)? {
            let entry = (self.link(key, index)?, self.link(value, index)?);
            if let Link::Item(Item::Table(key)) = entry.0 {
                self.distinct.push(key);
            }
            self.note(index).entries.push(entry);
        }
        if let Some(metatable) = metatable {
            self.distinct.extend(self.walk.capture.tables.get(&metatable.address));
            // A class is named without being read, or each snapshot would walk the game's code.
            let link = match self.name(metatable)? {
                Some(name) => Link::Loaded(name),
                None => self.link(Found::Object(metatable), index)?,
            };
            self.note(index).metatable = Some(link);
        }
        self.distinct.push(index);
        Ok(())
    }

    fn note_origin(&mut self, index: usize) -> Result<()> {
        // The root's own tables, such as `state`, are always refilled whole.
        if matches!(self.walk.capture.owners.0[index], None | Some((0, _))) {
            return Ok(());
        }
        let Some(name) = self.name(self.walk.originals[index])? else { return Ok(()) };
        let table = self.table(index)?;
        let mut keys = Vec::new();
        for key in
            self.host.raw_get::<Function>("changed_keys")?.call::<Table>(&table)?.sequence_values()
        {
            keys.push((self.found(&key?)?, ()));
        }
        let mut changed_keys = Vec::new();
        for (key, ()) in self.in_key_order(keys)? {
            changed_keys.push(self.link(key, index)?);
        }
        let first_metatable: Option<Table> =
            self.host.raw_get::<Table>("original_metatables")?.raw_get(&table)?;
        let has_changed_metatable = table.metatable() != first_metatable;
        let note = self.extras.notes.entry(index).or_default();
        note.origin =
            Some(Origin { table: Link::Loaded(name), changed_keys, has_changed_metatable });

        // Its unchanged entries will lead to loaded tables, so those must be mended in place too.
        for (_, item) in &self.walk.capture.value.tables[index].entries {
            if let Item::Table(child) = item {
                self.distinct.push(*child);
            }
        }
        for (_, value) in &note.entries {
            if let Link::Item(Item::Table(child)) = value {
                self.distinct.push(*child);
            }
        }
        Ok(())
    }

    fn note_registrations(&mut self, index: usize) -> Result<()> {
        let table = self.table(index)?;
        for number in 0..self.registries.len() {
            let value: Value = self.registries[number].raw_get(&table)?;
            if value.is_nil() {
                continue;
            }
            let registry = Value::Table(self.registries[number].clone());
            let registry = self.walk.capture.reader.keep(self.walk.lua, &registry)?;
            if let Some(name) = self.name(registry)? {
                let value = self.found(&value)?;
                let registration = (Link::Loaded(name), self.link(value, index)?);
                self.note(index).registrations.push(registration);
            }
        }
        Ok(())
    }

    /// So that equal runs give equal snapshots.
    fn in_key_order<T>(&self, entries: Vec<(Found, T)>) -> Result<Vec<(Found, T)>> {
        let mut placed: Vec<((Option<Birth>, Option<Scalar>), _)> = Vec::new();
        for entry in entries {
            let place = match &entry.0 {
                Found::Scalar(scalar) => (None, Some(scalar.clone())),
                Found::Object(object) => {
                    (self.walk.capture.reader.birth(self.walk.lua, *object)?, None)
                }
            };
            placed.push((place, entry));
        }
        placed.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(placed.into_iter().map(|(_, entry)| entry).collect())
    }

    fn link(&mut self, found: Found, holder: usize) -> Result<Link> {
        let object = match found {
            Found::Scalar(scalar) => {
                self.walk.room.spend(scalar.text_len())?;
                return Ok(Link::Item(Item::Scalar(scalar)));
            }
            Found::Object(object) => object,
        };
        let item = self.walk.object(object, (holder, LOST_KEYS.into()))?;
        if let Item::Lost(_) = item
            && let Some(name) = self.name(object)?
        {
            return Ok(Link::Loaded(name));
        }
        Ok(Link::Item(item))
    }

    /// The index of its name, if loading made it.
    fn name(&mut self, object: Object) -> Result<Option<usize>> {
        if let Some(known) = self.names.get(&object.address) {
            return Ok(*known);
        }
        let handle = self.walk.capture.reader.handle(self.walk.lua, object)?;
        if self.originals.raw_get::<Value>(&handle)?.is_nil() {
            return Ok(None);
        }
        let mut index = None;
        if let Some(steps) =
            self.host.raw_get::<Function>("name_of")?.call::<Option<Vec<Value>>>(handle)?
        {
            index = Some(self.extras.names.len());
            self.extras.names.push(Path(steps.iter().filter_map(scalar_of).collect()));
        }
        self.names.insert(object.address, index);
        Ok(index)
    }

    fn table(&self, index: usize) -> Result<Table> {
        let lua = self.walk.lua;
        lua.unpack(self.walk.capture.reader.handle(lua, self.walk.originals[index])?)
    }

    fn found(&mut self, value: &Value) -> Result<Found> {
        match scalar_of(value) {
            Some(scalar) => Ok(Found::Scalar(scalar)),
            None => self.walk.capture.reader.keep(self.walk.lua, value).map(Found::Object),
        }
    }
}
