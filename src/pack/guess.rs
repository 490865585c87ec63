//! Telling which game a mode or mod is for, where the names of its folders don't say.

use super::files::Files;
use crate::catalog::{Catalog, GameFiles, names, tokens};
use crate::text_file;
use std::collections::BTreeSet;

/// What the player has said, if anything, about which game a mode or mod is for.
#[derive(Clone, Default)]
pub(crate) enum Hint {
    #[default]
    None,
    /// They named it, which settles it unless the pack has an `arcade.toml`.
    Named(String),
    /// They have it chosen, which counts only where nothing else tells.
    Chosen(String),
}

impl Hint {
    /// From the flag `--game`.
    pub fn named(game: Option<&str>, catalog: &Catalog) -> Result<Hint, String> {
        game.map_or(Ok(Hint::None), |id| Ok(Hint::Named(catalog.game(id)?.id.clone())))
    }
}

/// The game, and whether it is only assumed.
pub fn game_of(files: &Files, catalog: &Catalog, hint: &Hint) -> Result<(String, bool), String> {
    let scripts = files.iter().filter(|(name, _)| names::is_script(name));
    let scripts = Vec::from_iter(scripts.map(|(_, bytes)| text_file::decode(bytes)));
    let stated = scripts.iter().find_map(|script| game_in_first_line(script)).map(str::to_owned);
    let told = stated.or_else(|| {
        only_game_that_knows(&scripts.iter().flat_map(|script| clues(script)).collect(), catalog)
    });
    match (told, hint) {
        (Some(game), _) => Ok((game, false)),
        (None, Hint::Named(game) | Hint::Chosen(game)) => Ok((game.clone(), true)),
        (None, Hint::None) => {
            let game = catalog.games().next().map_or("snake", |files| &files.id);
            let name = files.keys().find(|name| names::is_script(name)).map_or("", |name| name);
            Err(format!(
                "it is not clear which game it is for: add --game GAME, or begin its script \
                 with a line such as -- games/{game}/{name}"
            ))
        }
    }
}

/// The docs begin each sample with its path, as in `-- games/snake/mods/greedy.lua`, and `arcade new`
/// begins a mod with the command that plays it.
fn game_in_first_line(script: &str) -> Option<&str> {
    let comment = script.trim_start().split(['\n', '\r']).next()?.strip_prefix("--")?.trim();
    let (game, _) = match comment.strip_prefix("games/") {
        Some(path) => path.split_once('/')?,
        None => comment.split_once("arcade play ")?.1.split_once(" --mod")?,
    };
    Some(game)
}

/// The game that knows all the clues, if just one does. A clue that no game knows is taken for one of
/// the mod's own names, and doesn't count.
fn only_game_that_knows(wanted: &BTreeSet<String>, catalog: &Catalog) -> Option<String> {
    let known_to = |files: &GameFiles| {
        let own =
            files.scripts().filter(|file| !file.is_shared() && !file.name.starts_with("tests/"));
        let clues = own.flat_map(|file| clues(&file.text().unwrap_or_default()));
        BTreeSet::from_iter(clues.filter(|clue| wanted.contains(clue)))
    };
    let games = Vec::from_iter(catalog.games().map(|files| (&files.id, known_to(files))));
    let known = BTreeSet::from_iter(games.iter().flat_map(|(_, clues)| clues));
    let mut fitting = games.iter().filter(|(_, clues)| clues.len() == known.len());
    match (fitting.next(), fitting.next()) {
        (Some((id, _)), None) => Some((*id).clone()),
        _ => None,
    }
}

/// The rules, the fields of `state` and the events that a script names.
fn clues(script: &str) -> Vec<String> {
    const HOST_EVENTS: [&str; 6] = ["setup", "start", "tick", "draw", "press", "release"];
    let mut clues = Vec::new();
    for words in tokens(script).windows(3) {
        match words {
            [table @ ("rules" | "state"), ".", field] => clues.push(format!("{table}.{field}")),
            ["on" | "emit", "(", event] if event.starts_with(['"', '\'']) => {
                let event = event.trim_matches(['"', '\'']);
                if !HOST_EVENTS.contains(&event) {
                    clues.push(event.into());
                }
            }
            _ => {}
        }
    }
    clues
}
