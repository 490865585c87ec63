//! Putting a pack in the games folder. It is planned first, so that the player can be asked.

use super::files::Files;
use super::moves::Moves;
use super::receipt::{self, Displaced, Installed, Receipt};
use super::{Holds, Pack, make};
use crate::catalog::{AddOn, Catalog, GameFiles, STANDARD, names, shipped};
use crate::scaffold;
use std::collections::BTreeSet;
use std::path::PathBuf;

pub(crate) struct Installation {
    pack: Pack,
    root: PathBuf,
    folder: PathBuf,
    receipt: Receipt,
    to_write: Files,
    /// The names of an earlier pack's files that nobody has changed.
    to_delete: Vec<String>,
    to_back_up: Vec<String>,
    /// What it would replace, in words. With anything here, the player must agree first.
    pub replaces: Vec<String>,
}

/// Where an installed pack went.
pub(crate) struct Outcome {
    /// Its folder, or its one script.
    pub path: PathBuf,
    /// The folder that holds whatever of the player's made way.
    pub backup: Option<PathBuf>,
}

impl Installation {
    /// Works out what installing would do, and writes nothing.
    pub fn plan(pack: Pack, catalog: &Catalog) -> Result<Installation, String> {
        pack.check_needs(catalog)?;
        let root = catalog.root().to_owned();
        let mut plan = Installation {
            folder: scaffold::game_folder(&root, &pack.game),
            receipt: Receipt::read(&root, &pack.game),
            to_write: pack.files.clone(),
            to_delete: Vec::new(),
            to_back_up: Vec::new(),
            replaces: Vec::new(),
            root,
            pack,
        };
        plan.refuse_links()?;
        plan.make_room()?;
        plan.complete_the_game()?;
        if let Ok(current) = catalog.game(&plan.pack.game) {
            plan.refuse_twins(&current)?;
            plan.replaces = plan.what_it_replaces(&current);
        }
        plan.replaces.extend(plan.to_back_up.iter().map(|name| format!("your {name}")));
        Ok(plan)
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// Writing through a link inside the game's folder would write somewhere else.
    fn refuse_links(&self) -> Result<(), String> {
        for name in self.to_write.keys() {
            let mut folders =
                name.match_indices('/').map(|(end, _)| self.folder.join(&name[..end]));
            if let Some(link) = folders.find(|folder| folder.is_symlink()) {
                return Err(format!(
                    "{} is a link, and nothing is installed through one",
                    link.display()
                ));
            }
        }
        Ok(())
    }

    /// A shipped `mods/x.lua` can't be moved away to make room for `mods/x/main.lua`.
    fn refuse_twins(&self, current: &GameFiles) -> Result<(), String> {
        let twins = self.to_write.keys().filter_map(|name| names::twin(&name.to_lowercase()));
        let mut twins = twins.filter_map(|twin| current.get(&twin));
        match twins.find(|twin| !self.folder.join(&twin.name).exists()) {
            Some(twin) if self.pack.holds != Holds::Game => {
                Err(format!("it has the name of the shipped {}: give it another", twin.name))
            }
            _ => Ok(()),
        }
    }

    /// The game, or those of its modes and mods that are not just an earlier version of this pack's.
    fn what_it_replaces(&self, current: &GameFiles) -> Vec<String> {
        let game = &self.pack.game;
        if self.pack.holds == Holds::Game {
            let is_installed = self.to_write.is_empty() && self.to_delete.is_empty();
            return if is_installed { Vec::new() } else { vec![format!("the game {game}")] };
        }
        let mut replaced = BTreeSet::new();
        for (name, bytes) in &self.pack.files {
            let is_harmless = match current.get(name) {
                Some(old) => old.bytes.as_ref() == Ok(bytes),
                // A new set of levels is one more to choose from, while a new script may be run.
                None => !names::has_ending(name, &["lua"]),
            };
            if is_harmless {
                continue;
            }
            // The standard mode is played without being chosen, so it is as good as the game's own.
            match names::add_on(name).filter(|add_on| *add_on != (AddOn::Mode, STANDARD.into())) {
                None => replaced.insert(format!("part of the game {game}")),
                Some((kind, id)) if self.is_anothers(current, kind, &id) => {
                    replaced.insert(format!("the {} {id}", kind.word()))
                }
                Some(_) => continue,
            };
        }
        replaced.into_iter().collect()
    }

    /// Whether the game has this mode or mod already, and not from a pack by the same author.
    fn is_anothers(&self, current: &GameFiles, kind: AddOn, id: &str) -> bool {
        current.script_of(kind, id).is_some_and(|script| {
            let installed = self.receipt.installed.get(&script.name.to_lowercase());
            installed.is_none_or(|installed| installed.author != self.pack.label.author)
        })
    }

    /// Sorts out the files that are there: each stays, is deleted, or goes to the backup.
    fn make_room(&mut self) -> Result<(), String> {
        let (add_ons, mut there) = (self.pack.add_ons(), receipt::files_in(&self.folder)?);
        let mut in_the_way = Vec::new();
        for (name, bytes) in &self.pack.files {
            let key = name.to_lowercase();
            let Some(spelt) = there.remove(&key) else { continue };
            if receipt::has_hash(&self.folder.join(&spelt), &receipt::hash(bytes)) {
                self.to_write.remove(name);
            } else {
                in_the_way.push((key, spelt));
            }
        }
        in_the_way.extend(there.into_iter().filter(|(key, _)| self.supersedes(key, &add_ons)));
        for (key, name) in in_the_way {
            if self.receipt.is_untouched(&key, &self.folder.join(&name)) {
                self.to_delete.push(name);
            } else {
                self.to_back_up.push(name);
            }
        }
        Ok(())
    }

    /// Whether a file that the pack lacks is part of what the pack replaces. A new version of a game
    /// leaves the modes and mods that the player added to it.
    fn supersedes(&self, key: &str, add_ons: &BTreeSet<(AddOn, String)>) -> bool {
        let came_with_game =
            self.receipt.installed.get(key).is_some_and(|file| file.came_with_game);
        match (&self.pack.holds, names::add_on(key)) {
            (Holds::Changes, _) => {
                names::twin(key).is_some_and(|twin| self.pack.files.contains_key(&twin))
            }
            (Holds::Game, None) => true,
            (Holds::Game, Some(add_on)) => came_with_game || add_ons.contains(&add_on),
            (Holds::AddOn(..), add_on) => add_on.is_some_and(|add_on| add_ons.contains(&add_on)),
        }
    }

    /// A `main.lua` hides the shipped game. So changes that bring one need the rest of it beside them.
    fn complete_the_game(&mut self) -> Result<(), String> {
        let brings_main = self.to_write.keys().any(|name| name.eq_ignore_ascii_case("main.lua"));
        let there = receipt::files_in(&self.folder)?;
        if self.pack.holds != Holds::Changes || !brings_main || there.contains_key("main.lua") {
            return Ok(());
        }
        let Some(shipped) = shipped::game(&self.pack.game) else { return Ok(()) };
        let brought = BTreeSet::from_iter(self.pack.file_names().map(str::to_lowercase));
        let rest = shipped.entries().filter(|entry| {
            let key = entry.name.to_lowercase();
            !entry.is_shared() && !there.contains_key(&key) && !brought.contains(&key)
        });
        self.to_write.extend(make::read_all(rest)?);
        Ok(())
    }

    /// "the game snake and your rules.lua"
    pub fn replaces_in_words(&self) -> String {
        super::remove::in_words(&self.replaces)
    }

    pub fn carry_out(mut self) -> Result<Outcome, String> {
        let (mut moves, game) = (Moves::within(&self.root)?, &self.pack.game);
        let number = receipt::next_backup(&self.root, game);
        let backup = receipt::backup_folder(&self.root, game, number);
        let add_ons = self.pack.add_ons();
        let is_of_game = |name: &str| {
            self.pack.holds == Holds::Game
                || names::add_on(name).is_none_or(|add_on| !add_ons.contains(&add_on))
        };
        for name in &self.to_delete {
            moves.delete(self.folder.join(name));
            self.receipt.installed.remove(&names::composed(name).to_lowercase());
        }
        for name in &self.to_back_up {
            moves.rename(self.folder.join(name), backup.join(name));
            let key = names::composed(name).to_lowercase();
            // An edited file of an earlier pack is kept too, but has no place once the pack is gone.
            if self.receipt.installed.remove(&key).is_none() {
                let displaced =
                    Displaced { name: name.clone(), backup: number, by_game: is_of_game(name) };
                self.receipt.displaced.insert(key, displaced);
            }
        }
        for (name, bytes) in &self.to_write {
            moves.create(self.folder.join(name), bytes)?;
            let (hash, author) = (receipt::hash(bytes), self.pack.label.author.clone());
            let installed = Installed { hash, author, came_with_game: is_of_game(name) };
            self.receipt.installed.insert(name.to_lowercase(), installed);
        }
        moves.delete(Receipt::path(&self.root, game));
        moves.create(Receipt::path(&self.root, game), &self.receipt.to_bytes())?;
        moves.carry_out()?;
        Ok(Outcome { path: self.path(), backup: (!self.to_back_up.is_empty()).then_some(backup) })
    }

    fn path(&self) -> PathBuf {
        let Holds::AddOn(kind, id) = &self.pack.holds else { return self.folder.clone() };
        let add_on = Some((*kind, id.clone()));
        let name = self.pack.file_names().find(|name| names::add_on(name) == add_on);
        self.folder.join(name.unwrap_or_default().split('/').take(2).collect::<PathBuf>())
    }
}
