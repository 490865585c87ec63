//! Writes zips byte by byte, so that they can have the habits and the faults of other programs.

#[derive(Clone)]
pub struct Entry {
    pub name: Vec<u8>,
    pub bytes: Vec<u8>,
    /// With none, it was made on Windows.
    pub unix_mode: Option<u32>,
    pub flags: u16,
    pub method: u16,
    pub stated_size: u32,
}

pub const ENCRYPTED: u16 = 1;
/// The checksum and sizes follow the data, as macOS writes them.
pub const SIZES_FOLLOW: u16 = 8;

/// A name that ends in `/` is a folder.
pub fn entry(name: &str, text: &str) -> Entry {
    let unix_mode = Some(if name.ends_with('/') { 0o040_755 } else { 0o100_644 });
    let stated_size = text.len() as u32;
    Entry { name: name.into(), bytes: text.into(), unix_mode, flags: 0, method: 0, stated_size }
}

pub fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    zip(files.iter().map(|(name, text)| entry(name, text)))
}

pub fn zip(entries: impl IntoIterator<Item = Entry>) -> Vec<u8> {
    let halves = |numbers: &[u16]| Vec::from_iter(numbers.iter().flat_map(|n| n.to_le_bytes()));
    let words = |numbers: &[u32]| Vec::from_iter(numbers.iter().flat_map(|n| n.to_le_bytes()));
    let (mut body, mut directory, mut count) = (Vec::new(), Vec::new(), 0);
    for Entry { name, bytes, unix_mode, flags, method, stated_size } in entries {
        let how = halves(&[20, flags, method, 0, 0x21]);
        let sizes = words(&[crc32(&bytes), bytes.len() as u32, stated_size]);
        let lengths = halves(&[name.len() as u16, 0]);
        let made_by = halves(&[if unix_mode.is_some() { 0x0314 } else { 0x0014 }]);
        let place = words(&[unix_mode.map_or(0x20, |mode| mode << 16), body.len() as u32]);
        let start = b"PK\x01\x02".as_slice();
        directory
            .extend([start, &made_by, &how, &sizes, &lengths, &[0; 6], &place, &name].concat());

        let sizes_follow = flags & SIZES_FOLLOW != 0;
        let early_sizes = if sizes_follow { &[0; 12] } else { &sizes[..] };
        body.extend(
            [b"PK\x03\x04".as_slice(), &how, early_sizes, &lengths, &name, &bytes].concat(),
        );
        if sizes_follow {
            body.extend([b"PK\x07\x08".as_slice(), &sizes].concat());
        }
        count += 1;
    }
    let extent = words(&[directory.len() as u32, body.len() as u32]);
    [body, directory, b"PK\x05\x06".into(), halves(&[0, 0, count, count]), extent, vec![0; 2]]
        .concat()
}

fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = u32::MAX;
    for &byte in bytes {
        crc ^= u32::from(byte);
        for _ in 0..8 {
            crc = (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
        }
    }
    !crc
}
