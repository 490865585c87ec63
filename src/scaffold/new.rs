//! A new game or mod, from its template.

use super::{check_not_reserved, game_folder, write_new};
use crate::catalog::{AddOn, Catalog, GameFiles, names};
use crate::script::{Recipe, Script, Voice};
use crate::value::Path as RulePath;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

const LONGEST_ID: usize = 40;
/// They can't follow `rules.`.
const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not or \
                        repeat return then true until while";

fn id_from(name: &str) -> Result<String, String> {
    let id = name.to_lowercase();
    let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    if is_plain && id.len() <= LONGEST_ID && id.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return Ok(id);
    }
    Err(format!("'{name}' won't do as a name: use up to {LONGEST_ID} of a-z, 0-9, _ and -"))
}

/// `my_rules` for "My rules!". Nothing, for a title with no letter or digit in it.
pub(crate) fn id_for_title(title: &str) -> Option<String> {
    let title = names::composed(title).to_lowercase().replace('\'', "");
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    Some(Vec::from_iter(words).join("_")).filter(|id| !id.is_empty())
}

/// Whether it can follow a dot in Lua.
pub(crate) fn is_lua_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !KEYWORDS.split(' ').any(|word| word == name)
}

/// Writes a small game in the games folder `root`, and gives the path of its `main.lua`.
pub fn new_game(root: &Path, name: &str) -> Result<PathBuf, String> {
    let (catalog, id) = (Catalog::find(root), &*id_from(name)?);
    check_not_reserved(id)?;
    let folder = game_folder(root, id);
    if catalog.game(id).is_ok() || folder.join("rules.lua").exists() {
        return Err(format!("there is already a game called {id}"));
    }
    let main = include_str!("templates/main.lua").replace("GAME_ID", id);
    write_new(&folder.join("rules.lua"), include_bytes!("templates/rules.lua"))?;
    write_new(&folder.join("main.lua"), main.as_bytes())?;
    Ok(folder.join("main.lua"))
}

/// Writes a small mod of `game`, and gives its path.
pub fn new_mod(root: &Path, game: &str, name: &str) -> Result<PathBuf, String> {
    let files = Catalog::find(root).game(game)?;
    new_mod_in(&game_folder(root, &files.id), &files, name)
}

/// The same, for a game that has these `files`, and takes new ones in `folder`.
pub fn new_mod_in(folder: &Path, files: &Arc<GameFiles>, name: &str) -> Result<PathBuf, String> {
    let (game, id) = (&files.id, &*id_from(name)?);
    let rule = id.replace('-', "_");
    if let Some(file) = files.script_of(AddOn::Mod, id) {
        return Err(format!("{} already exists", file.shown));
    }
    let rules = Script::load(Rc::new(Recipe::new(files.clone(), 1)), Voice::Quiet)
        .and_then(|game| game.rules_now());
    if rules.is_ok_and(|rules| {
        rules.at(&RulePath::parse("rules").join(&rule.as_str().into())).is_some()
    }) {
        return Err(format!("{game} has a rule called {rule}, so the mod needs another name"));
    }
    let field =
        if is_lua_name(&rule) { format!("rules.{rule}") } else { format!("rules[\"{rule}\"]") };
    let text = include_str!("templates/mod.lua")
        .replace("rules.MOD_RULE", &field)
        .replace("MOD_RULE", &rule);
    let path = folder.join("mods").join(format!("{id}.lua"));
    write_new(&path, text.replace("GAME_ID", &files.id).replace("MOD_ID", id).as_bytes())?;
    Ok(path)
}
