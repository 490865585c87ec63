//! Where two values differ.

use super::{Item, Owners, Path, Scalar, Value};
use std::collections::HashSet;

#[derive(Clone, Debug)]
pub struct Difference {
    pub path: Path,
    pub before: Option<Item>,
    pub after: Option<Item>,
}

impl std::fmt::Display for Difference {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let show = |item: &Option<Item>| item.as_ref().map_or("nil".into(), Item::to_string);
        write!(f, "{} goes from {} to {}", self.path, show(&self.before), show(&self.after))
    }
}

impl Value {
    /// The places where `after` differs, outermost first, up to a thousand.
    pub fn differences(&self, after: &Value) -> Vec<Difference> {
        const MOST: usize = 1000;
        let mut found = Vec::new();
        let mut pairs = vec![(0, 0)];
        let mut routes = Owners(vec![None]);
        // Each table is matched once, which keeps tangled data from being walked in every pairing.
        let mut matched = HashSet::from([0]);
        let mut next = 0;
        while let Some(&(old, new)) = pairs.get(next) {
            let (old, new) = (&self.tables[old], &after.tables[new]);
            let added = new.entries.iter().filter(|(key, _)| old.get(key).is_none());
            for key in old.entries.iter().chain(added).map(|(key, _)| key) {
                match (old.get(key), new.get(key)) {
                    (Some(&Item::Table(a)), Some(&Item::Table(b))) => {
                        if matched.insert(b) {
                            pairs.push((a, b));
                            routes.0.push(Some((next, Scalar::clone(key))));
                        }
                    }
                    (Some(&Item::Board(a)), Some(&Item::Board(b)))
                        if self.boards[a] == after.boards[b] => {}
                    (Some(a), Some(b)) if a == b && !matches!(a, Item::Board(_)) => {}
                    _ if found.len() == MOST => return found,
                    (before, after) => found.push(Difference {
                        path: routes.path(next).join(key),
                        before: before.cloned(),
                        after: after.cloned(),
                    }),
                }
            }
            next += 1;
        }
        found
    }
}
