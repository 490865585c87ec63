//! Reading the text files that players write.

use crate::limits;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// UTF-8, or whatever a byte-order mark announces.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub fn read(path: &Path) -> io::Result<String> {
    Ok(decode(&read_at_most(path, limits::TEXT_FILE)?).into_owned())
}

pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe or a device doesn't say how long it is.
    let stated_size = file.metadata()?.len();
    if stated_size <= limit as u64 {
        bytes.reserve_exact(stated_size as usize);
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    }
    if stated_size.max(bytes.len() as u64) > limit as u64 {
        let megabytes = limit / limits::MB;
        return Err(io::Error::other(format!("the file is over the limit of {megabytes} MB")));
    }
    Ok(bytes)
}
