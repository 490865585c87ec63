//! Text files that join a game's folder: those that it offers, and those dropped on the window.

use super::{Arcade, Change};
use crate::catalog::{GameFiles, NewFile};
use crate::pack::Pack;
use crate::script::{Fault, Recipe, Script, Voice};
use crate::text_file;
use std::rc::Rc;
use std::sync::Arc;

/// A file that is waiting for the player's answer.
#[derive(Clone)]
pub(in crate::shell) struct Addition {
    pub game: String,
    pub title: String,
    pub file: NewFile,
    /// It goes among the files of a pack that is only being tried.
    pub is_for_guest: bool,
}

impl Arcade {
    fn addition(&self, script: &Script, files: &GameFiles, name: &str, bytes: Vec<u8>) -> Addition {
        Addition {
            game: files.id.clone(),
            title: script.manifest().title.clone(),
            file: NewFile::new(self.own_folder(&files.id), files, name, bytes),
            is_for_guest: self.is_guest(&files.id) && self.guest_folder().is_some(),
        }
    }

    /// For a file that the running game has offered.
    pub(in crate::shell) fn offered_addition(&self, name: &str, text: String) -> Option<Addition> {
        let run = self.run()?;
        let files = self.library.latest(&run.recipe().files);
        Some(self.addition(run.script(), &files, name, text.into_bytes()))
    }

    /// Shows a dropped file to each game, the chosen one first, until one takes it. If none does, and
    /// one found a mistake in it, that is the error.
    pub(in crate::shell) fn dropped_addition(
        &self,
        name: &str,
        bytes: &[u8],
    ) -> Result<Option<Addition>, String> {
        let mut games = self.library.games_and_safety();
        let chosen = self.library.chosen().map(|cabinet| cabinet.id());
        games.sort_by_key(|(files, _)| Some(&*files.id) != chosen);
        let (text, mut refusal) = (text_file::decode(bytes), None);
        for (files, _) in games.iter().filter(|(_, is_safe)| *is_safe) {
            let Some(script) = start_to_judge_a_file(files) else { continue };
            match script.place_for_dropped(name, &text) {
                Ok(Some(place)) => {
                    return Ok(Some(self.addition(&script, files, &place, bytes.into())));
                }
                Ok(None) => {}
                Err(fault) => refusal = refusal.or(Some(refusal_in_words(&script, name, &fault))),
            }
        }
        refusal.map_or(Ok(None), Err)
    }

    /// Call when the file has been written. The run goes on with it at once.
    pub(in crate::shell) fn take_in(&mut self, addition: &Addition) -> Change {
        self.rearrange(|_| {});
        match &self.play {
            Some(play)
                if play.edited_file(&self.library.latest(&play.recipe().files)).is_some() =>
            {
                self.reload(&play.choice(), &format!("Saved {}", addition.file.name))
            }
            Some(_) => Change::Applied,
            None => {
                self.library.choose_game(&addition.game);
                Change::Applied
            }
        }
    }

    /// Writes a pack of this one file, which starts in `mode`.
    pub(in crate::shell) fn pack_addition(&mut self, addition: &Addition, mode: Option<String>) {
        let Addition { game, file, .. } = addition;
        let pack = Pack::of_file(game, &file.name, &file.bytes, mode);
        let started = pack.and_then(|pack| self.send_to_a_friend(&pack));
        self.notes.warn(started.err());
    }
}

/// A run of its own that nobody sees. A game that is broken, or takes no files, gives none.
fn start_to_judge_a_file(files: &Arc<GameFiles>) -> Option<Script> {
    let script = Script::load(Rc::new(Recipe::undated(files.clone())), Voice::Quiet).ok()?;
    script.takes_dropped_files().then(|| script.start(Voice::Quiet).ok())?
}

fn refusal_in_words(script: &Script, name: &str, fault: &Fault) -> String {
    format!("{} can't take {name}: {}", script.manifest().title, fault.message)
}
