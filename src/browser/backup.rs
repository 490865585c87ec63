//! All that a player has in this browser, as one zip file: the store, the config and the games folder.

use super::{HOME, save};
use crate::limits::MB;
use crate::store::Store;
use std::error::Error;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const STORE: &str = "arcade.db";
const PARTS: [&str; 3] = [STORE, "config.toml", "games"];
/// Unpacked. It all has to fit in memory, twice.
const LARGEST: u64 = 256 * MB as u64;

type Files = Vec<(PathBuf, Vec<u8>)>;

pub fn export(output: &Path) -> Result<(), String> {
    write_zip(output).map_err(|error| format!("The export failed: {error}"))
}

fn write_zip(output: &Path) -> Result<(), Box<dyn Error>> {
    let mut zip = ZipWriter::new(File::create(output)?);
    for part in PARTS {
        let entries = WalkDir::new(Path::new(HOME).join(part)).into_iter().flatten();
        for entry in entries.filter(|entry| entry.file_type().is_file()) {
            let name = entry.path().strip_prefix(HOME)?.to_string_lossy();
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(&fs::read(entry.path())?)?;
        }
    }
    zip.finish()?;
    Ok(())
}

/// Each of its files takes the place of ours of that name. Nothing is written unless all are good.
pub fn import(input: &Path) -> Result<(), String> {
    let contents = read_zip(input).map_err(|why| format!("That file can't be imported: {why}."))?;
    for (path, bytes) in contents {
        save(&Path::new(HOME).join(path), &bytes)?;
    }
    Ok(())
}

fn read_zip(input: &Path) -> Result<Files, Box<dyn Error>> {
    let mut zip = ZipArchive::new(File::open(input)?).map_err(|_| "it is not a whole zip file")?;
    let (mut contents, mut room) = (Vec::new(), LARGEST);
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        let path = entry.enclosed_name().filter(|path| !path.iter().any(|part| part == ".."));
        let path = path.ok_or("a path in it leaves its folder")?;
        if !entry.is_file() || !PARTS.iter().any(|part| path.starts_with(part)) {
            continue;
        }
        let mut bytes = Vec::new();
        entry.take(room + 1).read_to_end(&mut bytes)?;
        room = room.checked_sub(bytes.len() as u64).ok_or("it is too large")?;
        contents.push((path, bytes));
    }
    let store = contents.iter().find(|(path, _)| path == Path::new(STORE));
    check_store(&store.ok_or("it is not one that Export made")?.1)?;
    Ok(contents)
}

fn check_store(bytes: &[u8]) -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(STORE), bytes)?;
    match Store::load(folder.path()) {
        Ok((_, None)) => Ok(()),
        _ => Err("its saves are damaged, or come from a newer arcade".into()),
    }
}
