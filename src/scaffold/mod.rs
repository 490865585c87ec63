//! Writing into the games folder, never over a file of the player's.

mod new;

#[cfg(target_os = "emscripten")]
pub use new::new_mod_in;
pub(crate) use new::{id_for_title, is_lua_name};
pub use new::{new_game, new_mod};

use crate::catalog::{Catalog, File, LIB, shipped};
use crate::config::{MENU, SYSTEM};
use crate::terminal::at;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Where the annotations go. The dot keeps the copy from being laid over the shipped library.
const EDITOR_LIBRARY: &str = ".editor";

/// Copies a game's files to the games folder `root`, where they can be edited, and gives their folder.
pub fn copy_shipped_game(root: &Path, game: &str) -> Result<PathBuf, String> {
    let files = Catalog::find(root).game(game)?;
    let folder = game_folder(root, &files.id);
    // With a main.lua the folder hides the shipped game, so that file goes last.
    let mut own = Vec::from_iter(files.all().filter(|file| !file.is_shared()));
    own.sort_by_key(|file| file.name == "main.lua");
    write_missing(&folder, own)?;
    Ok(folder)
}

/// Refuses a game's id that means something else in the games folder or the config.
pub fn check_not_reserved(id: &str) -> Result<(), String> {
    if [LIB, MENU.0, SYSTEM.0].contains(&id) {
        return Err(format!("the arcade itself uses the name '{id}'"));
    }
    Ok(())
}

/// The game's folder, in whatever letter case it already has.
pub fn game_folder(root: &Path, id: &str) -> PathBuf {
    let mut entries = root.read_dir().into_iter().flatten().flatten();
    let existing = entries.find(|entry| entry.file_name().to_string_lossy().to_lowercase() == id);
    existing.map_or_else(|| root.join(id), |entry| entry.path())
}

pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || {
        std::fs::create_dir_all(path.parent().unwrap_or(path))?;
        std::fs::File::create_new(path)?.write_all(bytes)
    };
    write().map_err(at(path))
}

fn write_missing<'a>(
    folder: &Path,
    files: impl IntoIterator<Item = &'a File>,
) -> Result<(), String> {
    for file in files {
        let path = folder.join(&file.name);
        if let (Ok(bytes), false) = (&file.bytes, path.exists()) {
            write_new(&path, bytes)?;
        }
    }
    Ok(())
}

/// The copies for an editor are the arcade's own, so those of an earlier version are replaced.
fn write_for_editor<'a>(
    folder: &Path,
    files: impl IntoIterator<Item = &'a File>,
) -> Result<(), String> {
    let files = Vec::from_iter(files);
    for file in &files {
        let (path, Ok(bytes)) = (folder.join(&file.name), &file.bytes) else { continue };
        if std::fs::read(&path).is_ok_and(|old| old != **bytes) {
            std::fs::remove_file(&path).map_err(at(&path))?;
        }
    }
    write_missing(folder, files)
}

/// Lets lua-language-server complete the API in a games folder that has no `lib` of its own.
pub fn prepare_editor(root: &Path) -> Result<(), String> {
    if root.join(LIB).join("types").exists() {
        return Ok(());
    }
    let library = shipped::folders().remove(LIB).unwrap_or_default();
    write_for_editor(&root.join(EDITOR_LIBRARY).join(LIB), library.values())?;
    let settings = serde_json::json!({
        "runtime.version": "Lua 5.4",
        "workspace": { "library": [EDITOR_LIBRARY] },
        "diagnostics.disable": ["inject-field", "duplicate-set-field"],
    });
    let path = root.join(".luarc.json");
    if path.exists() { Ok(()) } else { write_new(&path, format!("{settings:#}\n").as_bytes()) }
}

/// The same, with the types and modules of a shipped game that is not in the folder itself.
pub fn prepare_editor_for(root: &Path, game: &str) -> Result<(), String> {
    prepare_editor(root)?;
    let Some(files) = shipped::game(&game.to_lowercase()) else { return Ok(()) };
    if game_folder(root, &files.id).join("main.lua").exists() {
        return Ok(());
    }
    let is_wanted =
        |file: &&File| !file.is_shared() && file.add_on().is_none() && file.folder() != "tests";
    write_for_editor(&root.join(EDITOR_LIBRARY).join(&files.id), files.scripts().filter(is_wanted))
}
