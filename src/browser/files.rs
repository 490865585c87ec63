//! A game's files, as the page's editor sees them: the shipped ones, with the player's laid over them.

use crate::catalog::{Catalog, File, LIB, shipped};
use crate::terminal::at;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

const MAIN: &str = "main.lua";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    path: String,
    is_shipped: bool,
    is_changed: bool,
}

pub fn list(games: &Path, game: &str) -> Result<Vec<Listed>, String> {
    let (files, shipped) = (Catalog::find(games).game(game)?, shipped_files(game));
    let describe = |file: &File| {
        let original = shipped.get(&file.name.to_lowercase());
        Listed {
            path: file.name.clone(),
            is_shipped: original.is_some(),
            is_changed: original.is_none_or(|original| original.bytes != file.bytes),
        }
    };
    Ok(files.all().map(describe).collect())
}

pub fn read(games: &Path, game: &str, path: &str, output: &Path) -> Result<(), String> {
    let files = Catalog::find(games).game(game)?;
    copy(files.get(path).ok_or_else(|| format!("{game} has no file {path}"))?, output)
}

/// Writes nothing if no such file was shipped.
pub fn read_shipped(game: &str, path: &str, output: &Path) -> Result<(), String> {
    shipped_files(game).get(&path.to_lowercase()).map_or(Ok(()), |file| copy(file, output))
}

/// Even a file of `lib/` goes in the game's own folder, so that it changes no other game.
pub fn write(games: &Path, game: &str, path: &str, input: &Path) -> Result<(), String> {
    let (folder, target) = locate(games, game, path)?;
    // With a main.lua the folder hides the shipped game, and so needs the rest of it.
    if target == folder.join(MAIN) && !target.exists() {
        for file in shipped::folders().remove(game).unwrap_or_default().values() {
            if !locate(games, game, &file.name)?.1.exists() {
                copy(file, &folder.join(&file.name))?;
            }
        }
    }
    save(&target, &fs::read(input).map_err(at(input))?)
}

pub fn restore(games: &Path, game: &str, path: &str) -> Result<(), String> {
    let (folder, target) = locate(games, game, path)?;
    let own = shipped::folders().remove(game).unwrap_or_default();
    match own.get(&path.to_lowercase()) {
        Some(_) if target == folder.join(MAIN) => {
            // The shipped game shows through again, so the copies that `write` made can go.
            for file in own.values() {
                let copy = folder.join(&file.name);
                if fs::read(&copy).ok().as_deref() == file.bytes.as_deref().ok() {
                    remove(&copy)?;
                }
            }
            remove(&target)
        }
        Some(file) if folder.join(MAIN).exists() => copy(file, &target),
        _ => remove(&target),
    }
}

/// By their paths in lower case, with those of `lib/`.
fn shipped_files(game: &str) -> BTreeMap<String, File> {
    let mut folders = shipped::folders();
    let lib = folders.remove(LIB).unwrap_or_default();
    let mut files = folders.remove(game).unwrap_or_default();
    files.extend(lib.into_iter().map(|(path, file)| (format!("{LIB}/{path}"), file)));
    files
}

/// The game's folder, and the file's place in it. A file that is there keeps its letter case.
fn locate(games: &Path, game: &str, path: &str) -> Result<(PathBuf, PathBuf), String> {
    let is_inside = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    if path.is_empty() || !is_inside || path.contains('\\') {
        return Err(format!("'{path}' won't do as the name of a file"));
    }
    let id = Catalog::find(games).game(game)?.id.clone();
    let folder = child_in_any_case(games, &id);
    let mut target = folder.clone();
    for name in path.split('/') {
        target = child_in_any_case(&target, name);
    }
    Ok((folder, target))
}

fn child_in_any_case(folder: &Path, name: &str) -> PathBuf {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    let existing = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name));
    existing.map_or_else(|| folder.join(name), |entry| entry.path())
}

fn copy(file: &File, target: &Path) -> Result<(), String> {
    save(target, &file.bytes.clone()?)
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).and_then(|()| fs::write(path, bytes)).map_err(at(path))
}

fn remove(path: &Path) -> Result<(), String> {
    if path.exists() { fs::remove_file(path).map_err(at(path)) } else { Ok(()) }
}
