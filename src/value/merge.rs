//! Bringing what an edited `start` makes into a run that began under the old one.

use super::{Extras, Item, Link, Path, Scalar, Table, Value};
use std::collections::HashMap;

/// Copies parts of a fresh start into a live value.
pub struct Merge<'a> {
    live: &'a mut Value,
    fresh: &'a Value,
    /// The live counterpart of each fresh table, so that a new field which refers to an existing
    /// thing points at the live one.
    twins: HashMap<usize, usize>,
    /// The fresh tables that were copied whole.
    copied: Vec<usize>,
    /// The fields that were added to a live table, each with the fresh table that it came from.
    added: Vec<(usize, Scalar)>,
}

impl Value {
    /// Adds the named fields under `root` that `fresh` has and `old` lacks, at any depth.
    pub fn adopt<'a>(&'a mut self, old: &Value, fresh: &'a Value, root: &Path) -> Merge<'a> {
        let mut merge = Merge {
            live: self,
            fresh,
            twins: HashMap::new(),
            copied: Vec::new(),
            added: Vec::new(),
        };
        let mut queue = Vec::new();
        if let (Some(Item::Table(l)), Some(Item::Table(o)), Some(Item::Table(f))) =
            (merge.live.at(root), old.at(root), fresh.at(root))
        {
            merge.twins.insert(f, l);
            queue.push((l, o, f));
        }
        let mut additions = Vec::new();
        while let Some((live_index, old_index, fresh_index)) = queue.pop() {
            for (key, item) in &fresh.tables[fresh_index].entries {
                match (merge.live.tables[live_index].get(key), old.tables[old_index].get(key), item)
                {
                    (Some(&Item::Table(l)), Some(&Item::Table(o)), &Item::Table(f))
                        if !merge.twins.contains_key(&f) =>
                    {
                        merge.twins.insert(f, l);
                        queue.push((l, o, f));
                    }
                    (None, None, _) if matches!(key, Scalar::Text(_)) => {
                        additions.push((live_index, key, item));
                        merge.added.push((fresh_index, key.clone()));
                    }
                    _ => {}
                }
            }
        }
        for (table, key, item) in additions {
            let copy = merge.copy(item);
            merge.live.tables[table].insert(key.clone(), copy);
        }
        merge
    }
}

impl Merge<'_> {
    /// Copies `from` in the fresh value's table at `path` to `to` in the live one's.
    pub fn carry(&mut self, path: &Path, from: &Scalar, to: Scalar) {
        if let (Some(item), Some(Item::Table(table))) =
            (self.fresh.at(&path.join(from)), self.live.at(path))
        {
            let copy = self.copy(&item);
            self.live.tables[table].insert(to, copy);
        }
    }

    /// Brings along the metatables, functions and object keys of all that was copied.
    pub(crate) fn carry_extras(mut self, fresh: &Extras, live: &mut Extras) {
        let first_name = live.names.len();
        live.names.extend_from_slice(&fresh.names);
        for (table, key) in std::mem::take(&mut self.added) {
            let Some(note) = fresh.notes.get(&table) else { continue };
            let live_note = live.notes.entry(self.twins[&table]).or_default();
            let is_key = |link: &Link| link.scalar() == Some(&key);
            if let Some((key, value)) = note.entries.iter().find(|(key, _)| is_key(key)) {
                live_note.entries.push((key.clone(), self.copy_link(value, first_name)));
            }
            if let (Some(origin), Some(live_origin)) = (&note.origin, &mut live_note.origin) {
                live_origin
                    .changed_keys
                    .extend(origin.changed_keys.iter().find(|key| is_key(key)).cloned());
            }
        }
        // Copying a note may copy more tables, which join the list.
        while let Some(table) = self.copied.pop() {
            let Some(mut note) = fresh.notes.get(&table).cloned() else { continue };
            for link in note.links_mut() {
                *link = self.copy_link(link, first_name);
            }
            live.notes.insert(self.twins[&table], note);
        }
    }

    fn copy_link(&mut self, link: &Link, first_name: usize) -> Link {
        match link {
            Link::Item(item) => Link::Item(self.copy(item)),
            Link::Loaded(name) => Link::Loaded(first_name + name),
        }
    }

    fn copy(&mut self, item: &Item) -> Item {
        let mut unfilled = Vec::new();
        let copy = self.counterpart(item, &mut unfilled);
        while let Some(index) = unfilled.pop() {
            let source = &self.fresh.tables[index];
            let entries = source.entries.iter();
            let entries = entries.map(|(k, v)| (k.clone(), self.counterpart(v, &mut unfilled)));
            let table = Table { class: source.class.clone(), entries: entries.collect() };
            self.live.tables[self.twins[&index]] = table;
        }
        copy
    }

    fn counterpart(&mut self, item: &Item, unfilled: &mut Vec<usize>) -> Item {
        match *item {
            Item::Table(index) => Item::Table(*self.twins.entry(index).or_insert_with(|| {
                unfilled.push(index);
                self.copied.push(index);
                self.live.tables.push(Table::default());
                self.live.tables.len() - 1
            })),
            Item::Board(index) => {
                self.live.boards.push(self.fresh.boards[index].clone());
                Item::Board(self.live.boards.len() - 1)
            }
            _ => item.clone(),
        }
    }
}
