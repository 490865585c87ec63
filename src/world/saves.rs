//! A run's own copy of its game's saved values.

use crate::limits;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A key and its new encoded value, or `None` where it was deleted.
pub type SaveChange = (String, Option<Arc<[u8]>>);

/// Snapshots share the map until one of them writes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saves {
    values: Arc<BTreeMap<String, Arc<[u8]>>>,
    bytes: usize,
}

impl Saves {
    pub fn get(&self, key: &str) -> Option<Arc<[u8]>> {
        self.values.get(key).cloned()
    }

    pub fn keys(&self) -> impl ExactSizeIterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn has_room_for(&self, key: &str, value: &[u8]) -> bool {
        self.bytes - self.size_of(key) + key.len() + value.len() <= limits::SAVES
    }

    pub fn apply(&mut self, (key, value): SaveChange) {
        self.bytes -= self.size_of(&key);
        let values = Arc::make_mut(&mut self.values);
        match value {
            Some(value) => {
                self.bytes += key.len() + value.len();
                values.insert(key, value)
            }
            None => values.remove(&key),
        };
    }

    fn size_of(&self, key: &str) -> usize {
        self.values.get(key).map_or(0, |value| key.len() + value.len())
    }
}
