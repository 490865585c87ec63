//! Named random streams.
//!
//! The generator and the ranges are written out here, because a recorded run must roll the same dice
//! in every later release.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The state of Blackman and Vigna's generator xoshiro256++.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stream(pub(crate) [u64; 4]);

impl Stream {
    pub fn new(seed: u64, name: &str) -> Stream {
        Stream::seeded(xxh3_64_with_seed(name.as_bytes(), seed))
    }

    /// Spreads one number over the whole state with SplitMix64, as the generator's authors advise.
    fn seeded(mut counter: u64) -> Stream {
        Stream(std::array::from_fn(|_| {
            counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (counter ^ (counter >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ (mixed >> 31)
        }))
    }

    fn roll(&mut self) -> u64 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ (b << 17), (b ^ d).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    }

    /// From 0 up to, but never, 1.
    pub fn float(&mut self) -> f64 {
        (self.roll() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// From `low` to `high`, both included.
    pub fn int(&mut self, low: i64, high: i64) -> i64 {
        let count = u128::from(high.abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.roll()) * count) >> 64) as i64)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Streams {
    pub(crate) seed: u64,
    pub(crate) by_name: BTreeMap<String, Stream>,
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

#[cfg(test)]
mod tests {
    use super::Stream;

    #[test]
    fn the_generator_gives_the_reference_values() {
        let mut stream = Stream([1, 2, 3, 4]);
        let reference = [
            41943041,
            58720359,
            3588806011781223,
            3591011842654386,
            9228616714210784205,
            9973669472204895162,
        ];
        assert_eq!(reference.map(|_| stream.roll()), reference);
    }

    #[test]
    fn seeding_gives_the_reference_values_of_splitmix64() {
        let reference =
            [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431];
        assert_eq!(Stream::seeded(1234567).0, reference);
    }
}
