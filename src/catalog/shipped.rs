//! The games and the config that come with the arcade.
//!
//! An installed binary carries them. One built without the `embed` feature reads them from the
//! checkout that it was built in.

use super::folder::Folder;
use std::collections::BTreeMap;
use std::path::Path;

/// The checkout that this binary depends on, if it does.
pub fn checkout() -> Option<&'static Path> {
    (!cfg!(feature = "embed")).then(|| Path::new(env!("CARGO_MANIFEST_DIR")))
}

#[cfg(feature = "embed")]
pub fn folders() -> BTreeMap<String, Folder> {
    use include_dir::{Dir, include_dir};
    static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/games");

    let mut folders = BTreeMap::<String, Folder>::new();
    let mut unread = vec![&GAMES];
    while let Some(dir) = unread.pop() {
        unread.extend(dir.dirs());
        for file in dir.files() {
            let shown = super::folder::slashed(file.path());
            let Some((game, name)) = shown.split_once('/') else { continue };
            let bytes = Ok(file.contents().into());
            let file = super::File { name: name.into(), shown: shown.clone(), bytes };
            folders.entry(game.into()).or_default().insert(name.to_lowercase(), file);
        }
    }
    folders
}

#[cfg(not(feature = "embed"))]
pub fn folders() -> BTreeMap<String, Folder> {
    super::folder::Listing::of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("games")).read()
}

#[cfg(feature = "embed")]
pub fn config() -> std::io::Result<String> {
    Ok(include_str!("../../config.toml").into())
}

#[cfg(not(feature = "embed"))]
pub fn config() -> std::io::Result<String> {
    crate::text_file::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("config.toml"))
}
