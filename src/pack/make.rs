//! Making a pack from a game's files.

use super::files::{self, Files};
use super::{Holds, Label, Pack, Start};
use crate::catalog::{AddOn, Catalog, Entry, GameFiles, STANDARD, names, shipped};
use crate::script::{Recipe, Script};

impl Pack {
    /// A whole game. Shared Lua that differs from the shipped goes with it, as the game's own `lib`.
    pub fn of_game(files: &GameFiles) -> Result<Pack, String> {
        Pack::of_whole(&files.id, files.entries())
    }

    fn of_whole<'a>(game: &str, entries: impl Iterator<Item = &'a Entry>) -> Result<Pack, String> {
        let lib = shipped::lib();
        let own = entries.filter(|entry| !entry.is_shared() || differs(entry, &lib));
        Pack::new(game, Holds::Game, read_all(own)?)
    }

    /// One mode or mod, without the mods that it requires.
    pub fn of_add_on(files: &GameFiles, kind: AddOn, id: &str) -> Result<Pack, String> {
        let add_on = Some((kind, id.to_owned()));
        let own = read_all(files.entries().filter(|entry| entry.add_on() == add_on))?;
        if own.is_empty() {
            return Err(format!("the {} {id} has no files of its own", kind.word()));
        }
        Pack::new(&files.id, Holds::AddOn(kind, id.into()), own)
    }

    /// The least that lets another arcade start the same game, mode and mods as `recipe`.
    pub fn of_changes(recipe: &Recipe) -> Result<Pack, String> {
        let files = &recipe.files;
        // The bot is not in play, but a game that is kept needs it for the menu.
        let with_demo = Recipe { demo: true, ..recipe.clone() };
        let in_play = files.entries().filter(|entry| with_demo.plays_entry(entry));
        // Changes can add and replace files, but can't take one away.
        let has_all_of = |shipped: &GameFiles| {
            let mut needed = shipped.entries().filter(|entry| recipe.plays_entry(entry));
            needed.all(|entry| files.entry(&entry.name).is_some() || entry.is_shared())
        };
        let pack = match shipped::game(&files.id).filter(has_all_of) {
            Some(shipped) => {
                let changed = read_all(in_play.filter(|entry| differs(entry, &shipped)))?;
                Pack::new(&files.id, Holds::Changes, changed)?
            }
            None => Pack::of_whole(&files.id, in_play)?,
        };
        Ok(pack.starting_as(recipe))
    }

    /// One more file for a game, such as a set of levels, to be played in `mode`.
    pub fn of_file(
        game: &str,
        name: &str,
        bytes: &[u8],
        mode: Option<String>,
    ) -> Result<Pack, String> {
        let pack = Pack::new(game, Holds::Changes, Files::from([(name.into(), bytes.into())]))?;
        Ok(Pack { start: Start { mode, ..Start::default() }, ..pack })
    }

    /// For a pack of one text file: the same, under a name that the game has no file of.
    /// Two friends' levels often have one name, since the editors suggest it.
    pub fn renamed(&self, catalog: &Catalog) -> Option<Pack> {
        let (name, bytes) = self.files.first_key_value()?;
        if self.files.len() > 1 || !names::is_plain_text(name) {
            return None;
        }
        let name = catalog.game(&self.game).ok()?.free_name(name);
        let files = Files::from([(name, bytes.clone())]);
        files::check(&files).ok()?;
        Some(Pack { files, ..self.clone() })
    }

    /// What a replay carries that the player lacks: its game, or else some of its mode and mods.
    pub fn of_replay(recipe: &Recipe, catalog: &Catalog) -> Option<Pack> {
        let id = &recipe.files.id;
        // Of a folder that the run only listed, a replay has just the names.
        let carried = recipe.files.entries().filter(|entry| entry.read().bytes.is_ok());
        let Ok(installed) = catalog.game(id) else {
            return Some(Pack::of_whole(id, carried).ok()?.starting_as(recipe));
        };
        let is_lacking = |(kind, id): &(AddOn, String)| installed.script_of(*kind, id).is_none();
        let lacking = carried.filter(|entry| entry.add_on().as_ref().is_some_and(is_lacking));
        let order = recipe.load_order().into_iter().map(|(kind, id)| (kind, id.to_owned()));
        let (kind, last) = order
            .filter(is_lacking)
            .rfind(|(kind, id)| recipe.files.script_of(*kind, id).is_some())?;
        let pack = Pack::new(id, Holds::AddOn(kind, last), read_all(lacking).ok()?);
        Some(pack.ok()?.starting_as(recipe))
    }

    pub fn starting_as(self, recipe: &Recipe) -> Pack {
        let mode = Some(recipe.mode.clone()).filter(|mode| mode != STANDARD);
        Pack { start: Start { mode, mods: recipe.mods.iter().cloned().collect() }, ..self }
    }

    /// Labels it as its `script` declares, which may have worked out what can't be read in its text.
    pub fn labelled_by(mut self, script: &Script) -> Pack {
        let (manifest, ranking) = (script.manifest(), script.ranking());
        self.label = match &self.holds {
            Holds::AddOn(kind, id) => {
                let credit = script.credit(Some((*kind, id)));
                let about = match kind {
                    AddOn::Mode => &manifest.mode_about,
                    AddOn::Mod => manifest.mods.get(id).map_or("", |info| &info.about),
                };
                Label::of([
                    ranking.id_of(*kind, id),
                    &self.title(),
                    &credit.author,
                    &credit.version,
                    about,
                ])
            }
            Holds::Game | Holds::Changes => {
                let credit = script.credit(None);
                Label::of([
                    &self.game,
                    &manifest.title,
                    &credit.author,
                    &credit.version,
                    &manifest.about,
                ])
            }
        };
        self
    }
}

fn differs(entry: &Entry, shipped: &GameFiles) -> bool {
    shipped.get(&entry.name).is_none_or(|original| original.bytes != entry.read().bytes)
}

pub(super) fn read_all<'a>(entries: impl Iterator<Item = &'a Entry>) -> Result<Files, String> {
    // An earlier pack may have been written into the folder, and would make each new one differ.
    let entries =
        Vec::from_iter(entries.filter(|entry| !names::has_ending(&entry.name, &["arcade"])));
    files::check_size(entries.len(), entries.iter().map(|entry| entry.size()).sum())?;
    let mut files = Files::new();
    for file in entries.into_iter().map(Entry::read) {
        let bytes = file.bytes.clone().map_err(|why| format!("{}: {why}", file.shown))?;
        files.insert(file.name.clone(), bytes);
    }
    Ok(files)
}
