//! The zip file around a pack.

use super::files::{self, Files};
use crate::limits::PACK_FILES;
use std::io::{Cursor, Read, Write};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

const DAMAGED: &str = "the pack is cut off or damaged";
/// Folders and litter are entries too, though they don't count as files.
const MOST_ENTRIES: usize = 4 * PACK_FILES;
/// The bits of a Unix mode that say what kind of thing an entry is, and the two kinds that will do.
const KIND: u32 = 0o170_000;
const FILE: u32 = 0o100_000;
const FOLDER: u32 = 0o040_000;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

/// Every name and size is judged before anything is unpacked.
pub fn read(bytes: &[u8]) -> Result<Files, String> {
    if !is_zip(bytes) {
        return Err("this is not a pack, a zip or a Lua script, or else it is damaged".into());
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_ENTRIES {
        files::check_size(archive.len(), 0)?;
    }
    if archive.has_duplicate_names() {
        return Err("it has two files of the same name".into());
    }
    let (mut wanted, mut total) = (Vec::new(), 0u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        // macOS writes UTF-8 without saying so. Windows writes code page 437.
        let written = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.into(),
            Err(_) => entry.name().map_err(damaged)?,
        };
        let name = files::tidy_name(&written)?;
        if !matches!(entry.unix_mode().unwrap_or(0) & KIND, 0 | FILE | FOLDER) {
            return Err(files::link(&written));
        }
        let Some(name) = name.filter(|_| !written.ends_with(['/', '\\'])) else { continue };
        if entry.encrypted() {
            return Err("it is locked with a password".into());
        }
        if !matches!(entry.compression(), CompressionMethod::Stored | CompressionMethod::Deflated) {
            return Err("it is compressed in an unusual way: zip it again, with Deflate".into());
        }
        total = total.saturating_add(entry.size());
        wanted.push((index, name, entry.size()));
    }
    files::check_size(wanted.len(), total)?;

    let mut files = Files::new();
    for (index, name, size) in wanted {
        // The stated size may be a lie, so no more than one byte past it is unpacked.
        let (entry, mut contents) = (archive.by_index(index).map_err(damaged)?, Vec::new());
        let read = entry.take(size + 1).read_to_end(&mut contents);
        if read.is_err() || contents.len() as u64 != size {
            return Err(DAMAGED.into());
        }
        if files.insert(name.clone(), contents.into()).is_some() {
            return Err(files::twice(&name));
        }
    }
    Ok(files)
}

fn damaged(_: ZipError) -> String {
    DAMAGED.into()
}

pub fn write<'a>(files: impl Iterator<Item = (String, &'a [u8])>) -> Vec<u8> {
    try_to_write(files).expect("a pack's names are short and distinct, and memory takes any write")
}

/// With nothing in it that depends on the day or the machine.
fn try_to_write<'a>(files: impl Iterator<Item = (String, &'a [u8])>) -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, options)?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}
