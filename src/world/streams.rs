//! Named random streams.
//!
//! Only the generator comes from `rand`. Ranges are worked out here, because a recorded run must
//! roll the same dice in every later release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    pub fn new(seed: u64, name: &str) -> Stream {
        Stream(Xoshiro256PlusPlus::seed_from_u64(xxh3_64_with_seed(name.as_bytes(), seed)))
    }

    /// From 0 up to, but never, 1.
    pub fn float(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// From `low` to `high`, both included.
    pub fn int(&mut self, low: i64, high: i64) -> i64 {
        let count = u128::from(high.abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.0.next_u64()) * count) >> 64) as i64)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Streams {
    seed: u64,
    by_name: BTreeMap<String, Stream>,
}

impl Streams {
    pub fn new(seed: u64) -> Streams {
        Streams { seed, by_name: BTreeMap::new() }
    }

    pub fn get(&mut self, name: &str) -> &mut Stream {
        self.by_name.entry(name.to_owned()).or_insert_with(|| Stream::new(self.seed, name))
    }

    pub fn count(&self) -> usize {
        self.by_name.len()
    }
}
