//! The games and the config that come with the arcade.
//!
//! An installed binary carries them. One built without the `embed` feature reads them from the
//! checkout that it was built in.

use super::file::File;
use super::folder::Folder;
use super::{GameFiles, LIB};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// The checkout that this binary depends on, if it does.
pub fn checkout() -> Option<&'static Path> {
    (!cfg!(feature = "embed")).then(|| Path::new(env!("CARGO_MANIFEST_DIR")))
}

/// Every file, by its folder's name and then by its path in lower case.
pub fn folders() -> BTreeMap<String, BTreeMap<String, File>> {
    let read = |folder: Folder| {
        folder.list("").into_iter().map(|(key, entry)| (key, entry.read().clone())).collect()
    };
    find_folders().into_iter().map(|(id, folder)| (id, read(folder))).collect()
}

/// The shared Lua, whatever the player has laid over it.
pub(crate) fn lib() -> GameFiles {
    GameFiles::new(LIB.into(), Vec::from_iter(find_folder(LIB)), None)
}

/// One game with the shared Lua, whatever the player has laid over them.
pub(crate) fn game(id: &str) -> Option<GameFiles> {
    Some(GameFiles::new(id.into(), vec![find_folder(id)?], Some(Arc::new(lib()))))
}

pub(super) fn find_folder(id: &str) -> Option<Folder> {
    let (_, folder) = find_folders().into_iter().find(|(other, _)| other == id)?;
    (id == LIB || folder.has_main_script()).then_some(folder)
}

#[cfg(feature = "embed")]
pub(super) fn find_folders() -> Vec<(String, Folder)> {
    use include_dir::{Dir, include_dir};
    static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/games");

    let with_id =
        |folder: &'static Dir| (folder.path().display().to_string(), Folder::Embedded(folder));
    GAMES.dirs().map(with_id).collect()
}

#[cfg(not(feature = "embed"))]
pub(super) fn find_folders() -> Vec<(String, Folder)> {
    Folder::all_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("games"))
}

#[cfg(feature = "embed")]
pub fn config() -> std::io::Result<String> {
    Ok(include_str!("../../config.toml").into())
}

#[cfg(not(feature = "embed"))]
pub fn config() -> std::io::Result<String> {
    crate::text_file::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("config.toml"))
}
