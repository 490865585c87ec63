//! A game's files, as the page's editor sees them: the originals, with the player's laid over them.

use super::{GAMES, save};
use crate::catalog::{File, GameFiles};
use crate::scaffold;
use crate::shell::Shell;
use crate::terminal::at;
use serde_json::{Value, json};
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

const MAIN: &str = "main.lua";

pub struct Project<'a> {
    shell: &'a Shell,
    files: Arc<GameFiles>,
    /// The game as it was shipped or published. For any other game, just `lib/`.
    originals: Arc<GameFiles>,
    /// Where edits go: the game's place in the games folder, or the guest's folder.
    folder: PathBuf,
    is_guest: bool,
}

impl Project<'_> {
    pub fn open<'a>(shell: &'a Shell, game: &str) -> Result<Project<'a>, String> {
        let files = shell.files_of(game)?;
        let untouched = shell.arcade.catalog().beneath(Path::new("/nowhere"));
        let originals = untouched.game(game).unwrap_or_else(|_| untouched.lib().clone());
        let guest = shell.guest_folder_of(&files.id);
        let folder = guest
            .map_or_else(|| scaffold::game_folder(Path::new(GAMES), &files.id), Path::to_owned);
        Ok(Project { shell, files, originals, folder, is_guest: guest.is_some() })
    }

    /// `GameFile` in web/src/workshop.ts, for each file.
    pub fn list(&self) -> Value {
        let describe = |file: &File| {
            let original = self.originals.get(&file.name);
            json!({
                "path": file.name,
                "isShipped": original.is_some(),
                "isChanged": original.is_none_or(|original| original.bytes != file.bytes),
            })
        };
        self.files.all().map(describe).collect()
    }

    pub fn read(&self, path: &str, output: &Path) -> Result<(), String> {
        let missing = || format!("{} has no file {path}", self.files.id);
        copy(self.files.get(path).ok_or_else(missing)?, output)
    }

    /// Even a file of `lib/` goes in the game's own folder, so that it changes no other game.
    pub fn write(&self, path: &str, input: &Path) -> Result<(), String> {
        let target = self.locate(path)?;
        if self.hides_the_original(&target) && !target.exists() {
            for file in self.own_originals() {
                let place = self.locate(&file.name)?;
                if !place.exists() {
                    copy(file, &place)?;
                }
            }
        }
        save(&target, &fs::read(input).map_err(at(input))?)
    }

    /// Puts the original back, or deletes a file that has none.
    pub fn restore(&self, path: &str) -> Result<(), String> {
        let target = self.locate(path)?;
        remove(&target)?;
        let Some(original) = self.originals.get(path) else { return Ok(()) };
        if self.hides_the_original(&target) {
            // The original game shows through again, so the copies that `write` made can go.
            for file in self.own_originals() {
                let place = self.locate(&file.name)?;
                if fs::read(&place).ok().as_deref() == file.bytes.as_deref().ok() {
                    remove(&place)?;
                }
            }
        }
        let now = self.shell.files_of(&self.files.id).ok();
        let shows_through =
            now.is_some_and(|now| now.get(path).is_some_and(|file| file.bytes == original.bytes));
        if shows_through { Ok(()) } else { copy(original, &target) }
    }

    /// Gives the path of its script.
    pub fn new_mod(&self, name: &str) -> Result<PathBuf, String> {
        let script = scaffold::new_mod_in(&self.folder, &self.files, name)?;
        Ok(script.strip_prefix(&self.folder).unwrap_or(&script).into())
    }

    /// With a main.lua, a folder among the games replaces the whole game, and so needs the rest of it.
    fn hides_the_original(&self, target: &Path) -> bool {
        !self.is_guest && target == self.folder.join(MAIN)
    }

    fn own_originals(&self) -> impl Iterator<Item = &File> {
        self.originals.all().filter(|file| !file.is_shared())
    }

    /// A file that is there keeps its letter case.
    fn locate(&self, path: &str) -> Result<PathBuf, String> {
        let is_inside =
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        if path.is_empty() || !is_inside || path.contains(['\\', ':']) {
            return Err(format!("'{path}' won't do as the name of a file"));
        }
        let mut place = self.folder.clone();
        for name in path.split('/') {
            let mut entries = place.read_dir().into_iter().flatten().flatten();
            let existing = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name));
            place = existing.map_or_else(|| place.join(name), |entry| entry.path());
        }
        Ok(place)
    }
}

fn copy(file: &File, target: &Path) -> Result<(), String> {
    save(target, &file.bytes.clone()?)
}

fn remove(path: &Path) -> Result<(), String> {
    if path.exists() { fs::remove_file(path).map_err(at(path)) } else { Ok(()) }
}
