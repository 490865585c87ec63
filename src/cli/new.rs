//! `arcade new`.

use super::{Failure, Places, scaffold};
use crate::catalog::{AddOn, Catalog, LIB};
use crate::config::{MENU, SYSTEM};
use crate::script::{Recipe, Script, Voice};
use crate::terminal;
use crate::value::Path as RulePath;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const LONGEST_ID: usize = 40;
/// They can't follow `rules.`.
const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not or \
                        repeat return then true until while";

#[derive(clap::Args)]
pub struct Arguments {
    /// A name for a new game, or GAME/MOD for a new mod
    #[arg(value_name = "ID | GAME/MOD")]
    name: String,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let root = places.games_folder()?;
    let catalog = Catalog::find(&root);
    let path = match arguments.name.split_once('/') {
        Some((game, name)) => new_mod(&root, &catalog, game, &id_from(name)?)?,
        None => new_game(&root, &catalog, &id_from(&arguments.name)?)?,
    };
    scaffold::prepare_editor(&root)?;
    terminal::say(path.display());
    Ok(())
}

fn id_from(name: &str) -> Result<String, String> {
    let id = name.to_lowercase();
    let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    if is_plain && id.len() <= LONGEST_ID && id.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return Ok(id);
    }
    Err(format!("'{name}' won't do as a name: use up to {LONGEST_ID} of a-z, 0-9, _ and -"))
}

fn new_game(root: &Path, catalog: &Catalog, id: &str) -> Result<PathBuf, String> {
    if [LIB, MENU.0, SYSTEM.0].contains(&id) {
        return Err(format!("the arcade itself uses the name '{id}'"));
    }
    let folder = scaffold::game_folder(root, id);
    if catalog.game(id).is_ok() || folder.join("rules.lua").exists() {
        return Err(format!("there is already a game called {id}"));
    }
    let main = include_str!("templates/main.lua").replace("GAME_ID", id);
    scaffold::write_new(&folder.join("rules.lua"), include_bytes!("templates/rules.lua"))?;
    scaffold::write_new(&folder.join("main.lua"), main.as_bytes())?;
    Ok(folder.join("main.lua"))
}

fn new_mod(root: &Path, catalog: &Catalog, game: &str, id: &str) -> Result<PathBuf, String> {
    let (files, rule) = (catalog.game(game)?, id.replace('-', "_"));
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
    let is_word =
        rule.starts_with(char::is_alphabetic) && !KEYWORDS.split(' ').any(|word| word == rule);
    let field = if is_word { format!("rules.{rule}") } else { format!("rules[\"{rule}\"]") };
    let text = include_str!("templates/mod.lua")
        .replace("rules.MOD_RULE", &field)
        .replace("MOD_RULE", &rule);
    let path = scaffold::game_folder(root, &files.id).join("mods").join(format!("{id}.lua"));
    scaffold::write_new(
        &path,
        text.replace("GAME_ID", &files.id).replace("MOD_ID", id).as_bytes(),
    )?;
    Ok(path)
}
