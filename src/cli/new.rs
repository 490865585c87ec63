//! `arcade new`.

use super::{Failure, Places};
use crate::{scaffold, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// A name for a new game, or GAME/MOD for a new mod
    #[arg(value_name = "ID | GAME/MOD")]
    name: String,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let root = places.games_folder()?;
    let path = match arguments.name.split_once('/') {
        Some((game, name)) => scaffold::new_mod(&root, game, name)?,
        None => scaffold::new_game(&root, &arguments.name)?,
    };
    scaffold::prepare_editor_for(&root, arguments.name.split('/').next().unwrap_or_default())?;
    terminal::say(path.display());
    Ok(())
}
