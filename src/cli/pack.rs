//! `arcade pack`.

use super::setting::find_add_on;
use super::{Failure, Places};
use crate::catalog::{AddOn, GameFiles};
use crate::check;
use crate::config::Config;
use crate::pack::Pack;
use crate::script::{Recipe, Script, Survey, Voice};
use crate::terminal::{self, at};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// A game, or one of its mods or modes
    #[arg(value_name = "GAME[/MOD_OR_MODE]")]
    name: String,
    /// Where to write it [default: GAME.arcade or GAME-MOD.arcade]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(places: &Places, Arguments { name, out }: Arguments) -> Result<(), Failure> {
    let name = name.trim_end_matches('/');
    let (game, add_on) = name.split_once('/').map_or((name, None), |(game, id)| (game, Some(id)));
    let mut recipe = Recipe::undated(places.catalog()?.game(game)?);
    let (pack, checked) = match add_on.map(|typed| find_add_on(&recipe.files, typed)).transpose()? {
        Some((kind, id)) => {
            recipe = recipe.with(kind, &id);
            (Pack::of_add_on(&recipe.files, kind, &id)?, without_other_add_ons(&recipe))
        }
        None => (Pack::of_game(&recipe.files)?, recipe.files.clone()),
    };

    // With the default config, since the pack is for other players.
    let survey = Survey::of(&Recipe::new(checked.clone(), 1), &[]);
    let findings = check::game(&checked, &survey, &Config::default());
    if !findings.is_empty() {
        findings.iter().for_each(terminal::warn);
        terminal::warn(format!("arcade: {} has problems, so no pack was written", pack.name()));
        return Err(Failure::Reported);
    }
    let pack = pack.labelled_by(&Script::load(Rc::new(recipe), Voice::Quiet)?);
    let path = out.unwrap_or_else(|| format!("{}.arcade", pack.name().replace('/', "-")).into());
    std::fs::write(&path, pack.to_bytes()).map_err(at(&path))?;
    terminal::say(path.display());
    Ok(())
}

/// So that a mode or mod is not held up by another's mistakes.
fn without_other_add_ons(recipe: &Recipe) -> Arc<GameFiles> {
    let loaded = recipe.load_order();
    let is_loaded = |(kind, id): (AddOn, String)| loaded.contains(&(kind, &id));
    let entries = recipe.files.entries().filter(|entry| entry.add_on().is_none_or(is_loaded));
    Arc::new(GameFiles::of(recipe.files.id.clone(), entries.map(|entry| entry.read().clone())))
}
