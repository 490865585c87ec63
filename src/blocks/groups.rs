//! Cells that hang together, and letting them fall.

use super::Board;

/// A column and a row.
type Cell = (usize, usize);

/// What holds one filled cell to the next.
#[derive(Clone, Copy)]
pub(crate) enum Bond {
    /// Sharing a side.
    Touch,
    /// Sharing a side, and having the same tag.
    Tag,
    /// Nothing: each is a group of its own.
    Loose,
}

/// A cell that fell, and the row where it came to rest.
pub(crate) struct Fall {
    pub from: Cell,
    pub to_row: usize,
}

impl Board {
    /// The groups, and the cells in each, go from the bottom row up and from left to right.
    pub(crate) fn groups(&self, bond: Bond) -> Vec<Vec<Cell>> {
        let (mut ungrouped, mut groups) = (self.clone(), Vec::new());
        for y in 0..self.field.height() {
            for x in 0..self.field.width() {
                if let Some(tag) = ungrouped.get(x, y) {
                    groups.push(ungrouped.take_group((x, y), tag, bond));
                }
            }
        }
        groups
    }

    /// Empties a cell and all that hang together with it, and gives them.
    fn take_group(&mut self, first: Cell, tag: u32, bond: Bond) -> Vec<Cell> {
        self.set(first.0, first.1, None);
        let (mut group, mut unvisited) = (Vec::new(), vec![first]);
        while let Some((x, y)) = unvisited.pop() {
            group.push((x, y));
            for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let Some((x, y)) = self.cell(x as i32 + dx, y as i32 + dy) else { continue };
                let is_bound = match bond {
                    Bond::Touch => self.get(x, y).is_some(),
                    Bond::Tag => self.get(x, y) == Some(tag),
                    Bond::Loose => false,
                };
                if is_bound {
                    self.set(x, y, None);
                    unvisited.push((x, y));
                }
            }
        }
        group.sort_by_key(|&(x, y)| (y, x));
        group
    }

    /// Lets each group fall, in one piece, as far as it can. Gives the cells that fell, lowest first.
    pub(crate) fn settle(&mut self, bond: Bond) -> Vec<Fall> {
        let groups = self.groups(bond);
        let mut falls = Vec::new();
        for (group, rows) in groups.iter().zip(self.distances(&groups)) {
            let moved = group.iter().filter(|_| rows > 0);
            falls.extend(moved.map(|&(x, y)| Fall { from: (x, y), to_row: y - rows }));
        }
        falls.sort_by_key(|fall| (fall.from.1, fall.from.0));
        for &Fall { from: (x, y), to_row } in &falls {
            self.set(x, to_row, self.get(x, y));
            self.set(x, y, None);
        }
        falls
    }

    /// How far each group falls. No cell falls further than the one below it, plus the gap between them.
    /// Two groups may be hooked into each other, so that limit is applied until nothing changes.
    fn distances(&self, groups: &[Vec<Cell>]) -> Vec<usize> {
        let mut columns = vec![Vec::new(); self.field.width()];
        for (number, group) in groups.iter().enumerate() {
            for &(x, y) in group {
                columns[x].push((y, number));
            }
        }
        columns.iter_mut().for_each(|column| column.sort_unstable());

        let (mut distances, mut has_changed) = (vec![self.field.height(); groups.len()], true);
        while std::mem::take(&mut has_changed) {
            for column in &columns {
                let mut lowest_free_row = 0;
                for &(y, number) in column {
                    let room = y - lowest_free_row;
                    has_changed |= room < distances[number];
                    distances[number] = distances[number].min(room);
                    lowest_free_row = y - distances[number] + 1;
                }
            }
        }
        distances
    }
}
