//! Taking out what a pack installed, and nothing else.

use super::moves::Moves;
use super::receipt::{self, Receipt};
use crate::catalog::{AddOn, names};
use crate::scaffold;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(crate) struct Removal {
    /// The paths of the player's own files, which are still there.
    pub left: Vec<String>,
    /// The folder that holds the installed files which the player had changed.
    pub backup: Option<PathBuf>,
}

/// Removes a game, or its mode or mod `add_on`, from the games folder `root`. One that the player has
/// changed is refused, unless it is `forced`: then the changed files go to a backup.
pub(crate) fn remove(
    root: &Path,
    game: &str,
    add_on: Option<(AddOn, &str)>,
    is_forced: bool,
) -> Result<Removal, String> {
    super::files::check_folder_name(game)?;
    let (folder, mut receipt) = (scaffold::game_folder(root, game), Receipt::read(root, game));
    let add_on = add_on.map(|(kind, id)| (kind, id.to_owned()));
    let is_part = |key: &str, came_with_game: bool| match add_on {
        Some(_) => names::add_on(key) == add_on,
        None => came_with_game,
    };
    let installed =
        receipt.installed.iter().filter(|(key, file)| is_part(key, file.came_with_game));
    let keys = Vec::from_iter(installed.map(|(key, _)| key.clone()));
    if keys.is_empty() {
        return Err(nothing_to_remove(game, &add_on, &receipt));
    }

    let mut there = receipt::files_in(&folder)?;
    let (mut untouched, mut changed) = (Vec::new(), Vec::new());
    for key in &keys {
        match there.remove(key) {
            Some(name) if receipt.is_untouched(key, &folder.join(&name)) => untouched.push(name),
            Some(name) => changed.push(name),
            None => {}
        }
        receipt.installed.remove(key);
    }
    if !changed.is_empty() && !is_forced {
        return Err(format!(
            "you have changed {}, so nothing was removed. With --force, what you changed goes to a backup",
            in_words(&changed)
        ));
    }

    let mut moves = Moves::within(root)?;
    let backup = receipt::backup_folder(root, game, receipt::next_backup(root, game));
    for name in untouched {
        moves.delete(folder.join(name));
    }
    for name in &changed {
        moves.rename(folder.join(name), backup.join(name));
    }
    receipt.displaced.retain(|key, file| {
        let (kept, is_due) = (
            receipt::backup_folder(root, game, file.backup).join(&file.name),
            is_part(key, file.by_game),
        );
        if is_due && kept.symlink_metadata().is_ok() && !there.contains_key(key) {
            moves.rename(kept, folder.join(&file.name));
        }
        !is_due
    });
    moves.delete(Receipt::path(root, game));
    if !receipt.installed.is_empty() {
        moves.create(Receipt::path(root, game), &receipt.to_bytes())?;
    }
    moves.carry_out()?;

    there.retain(|key, _| is_part(key, true) && !receipt.installed.contains_key(key));
    let left = there.values().map(|name| folder.join(name).display().to_string()).collect();
    Ok(Removal { left, backup: (!changed.is_empty()).then_some(backup) })
}

fn nothing_to_remove(game: &str, add_on: &Option<(AddOn, String)>, receipt: &Receipt) -> String {
    let name = add_on.as_ref().map_or(game.into(), |(_, id)| format!("{game}/{id}"));
    let why =
        format!("{name} was not installed from a pack: it is shipped or your own, so it stays");
    let others = receipt.installed.keys().filter_map(|key| names::add_on(key));
    let others = BTreeSet::from_iter(others.map(|(_, id)| format!("{game}/{id}")));
    if others.is_empty() {
        return why;
    }
    format!("{why}. You can remove {}", in_words(&Vec::from_iter(others)))
}

/// "a, b and c". A long list is cut short.
pub(crate) fn in_words(items: &[String]) -> String {
    const MOST: usize = 4;
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] if items.len() <= MOST => format!("{} and {last}", first.join(", ")),
        _ => format!("{} and {} more", items[..MOST - 1].join(", "), items.len() - (MOST - 1)),
    }
}
