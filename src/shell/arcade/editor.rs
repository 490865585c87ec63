//! Opening one of a game's files in the player's editor.

use super::{Arcade, Errand};
use crate::catalog::{File, GameFiles, LIB};
use crate::play::Origin;
use crate::scaffold;
use crate::script::Location;
use crate::workers::Task;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Shows a file at a line, or says why it can't. It may take until the player closes their editor.
type Open = Arc<dyn Fn(&Path, usize) -> Result<(), String> + Send + Sync>;

#[derive(Default)]
pub(super) struct Editor {
    open: Option<Open>,
    tasks: Vec<Task<Result<(), String>>>,
}

impl Editor {
    /// Why the editor didn't open, each time that it didn't since this was last asked.
    pub fn take_failures(&mut self) -> Vec<String> {
        let mut failures = Vec::new();
        self.tasks.retain(|task| task.poll().map(|result| failures.extend(result.err())).is_none());
        failures
    }
}

impl Arcade {
    /// `open` shows a file at a line. Until it is given one, the arcade starts no other program.
    pub fn use_editor(
        &mut self,
        open: impl Fn(&Path, usize) -> Result<(), String> + Send + Sync + 'static,
    ) {
        self.editor.open = Some(Arc::new(open));
    }

    /// The name within its game of the file that an error points to. A replay's files are nobody's to edit.
    pub(in crate::shell) fn file_at(&self, location: &Location) -> Option<String> {
        let files = self.files_in_hand()?;
        // A guest that hung the last host has since been unpacked into another folder.
        let has_moved =
            |file: &&File| location.file.ends_with(&format!("/{}/{}", files.id, file.name));
        let file = files.scripts().find(|file| file.shown == location.file);
        file.or_else(|| files.scripts().find(has_moved)).map(|file| file.name.clone())
    }

    /// Those of the run, or else of the chosen game.
    pub(in crate::shell) fn files_in_hand(&self) -> Option<Arc<GameFiles>> {
        match &self.play {
            Some(play) if play.origin() == Origin::Replay => None,
            Some(play) => Some(self.library.latest(&play.recipe().files)),
            None => self.library.chosen().map(|cabinet| cabinet.files().clone()),
        }
    }

    /// `name` is one of the files in hand, such as `mods/tiny.lua`.
    pub(in crate::shell) fn open_in_editor(&mut self, name: &str, line: usize) {
        let Some(files) = self.files_in_hand() else { return };
        if crate::IN_BROWSER {
            let (game, path, line) = (files.id.clone(), name.into(), line.try_into().ok());
            return self.ask_page(Errand::Edit { game, path, line });
        }
        let path = match files.get(name).map(|file| self.put_on_disk(&files.id, file)) {
            Some(Ok(path)) => path,
            Some(Err(why)) => return self.warn([why]),
            None => return self.warn([format!("{name} is gone")]),
        };
        self.notes
            .say_at_length(format!("Edit {}, and the game follows each save", path.display()));
        if let Some(open) = self.editor.open.clone() {
            self.editor.tasks.push(self.services.workers.start(move || open(&path, line)));
        }
    }

    /// A file that is only inside the arcade is copied to where it takes that one's place.
    fn put_on_disk(&self, game: &str, file: &File) -> Result<PathBuf, String> {
        let (root, mut path) = (self.catalog().root(), PathBuf::from(&file.shown));
        if !path.is_file() {
            path = match file.name.strip_prefix("lib/") {
                Some(name) => scaffold::game_folder(root, LIB).join(name),
                None => self.own_folder(game).join(&file.name),
            };
            if file.name == "main.lua" {
                // A folder with a main.lua hides the shipped game, and so needs all of it.
                scaffold::copy_shipped_game(root, game)?;
            } else if !path.exists() {
                scaffold::write_new(&path, &file.bytes.clone()?)?;
            }
        }
        if !self.is_guest(game) {
            scaffold::prepare_editor_for(root, game)?;
        }
        // No editor can take a whole path for one of its flags.
        std::path::absolute(&path).map_err(crate::terminal::at(&path))
    }

    /// Where a new file of this game goes.
    pub(super) fn own_folder(&self, game: &str) -> PathBuf {
        match self.guest_folder().filter(|_| self.is_guest(game)) {
            Some(folder) => folder.into(),
            None => scaffold::game_folder(self.catalog().root(), game),
        }
    }
}
