//! A run's hash: XXH3 of its snapshot's stored bytes, without the extras.

use super::extras::plain_root;
use super::v1;
use crate::value::Value;
use crate::world::World;
use postcard::ser_flavors::Flavor;
use xxhash_rust::xxh3::Xxh3;

/// The hasher is quick on long pieces only, so this many bytes are gathered for it.
const PIECE: usize = 4096;

pub fn hash(world: &World, data: &Value) -> u64 {
    let root = plain_root(data);
    let tables = [&root].into_iter().chain(data.tables.iter().skip(1));
    let data = v1::Value {
        tables: v1::Lazy(tables.map(v1::table)),
        boards: v1::convert_all(&data.boards),
    };
    let hasher = Hasher { xxh3: Xxh3::new(), gathered: Vec::with_capacity(2 * PIECE) };
    postcard::serialize_with_flavor(&v1::Snapshot { world: world.into(), data }, hasher)
        .unwrap_or(0)
}

/// Hashes what postcard writes as it comes, since a large `state` leaves no room to keep it all.
struct Hasher {
    xxh3: Xxh3,
    gathered: Vec<u8>,
}

impl Hasher {
    #[cold]
    fn flush_with(&mut self, bytes: &[u8]) {
        self.xxh3.update(&self.gathered);
        self.xxh3.update(bytes);
        self.gathered.clear();
    }
}

impl Flavor for Hasher {
    type Output = u64;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.gathered.push(byte);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match bytes {
            _ if self.gathered.len() + bytes.len() > PIECE => self.flush_with(bytes),
            // Most are a variant's number or a length, too short to be worth a call of `memcpy`.
            &[byte] => self.gathered.push(byte),
            _ => self.gathered.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn finalize(mut self) -> postcard::Result<u64> {
        self.flush_with(&[]);
        Ok(self.xxh3.digest())
    }
}
