//! `arcade edit`.

use super::{Failure, Places};
use crate::{scaffold, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// A shipped game, such as snake
    game: String,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let root = places.games_folder()?;
    let folder = scaffold::copy_shipped_game(&root, &arguments.game)?;
    scaffold::prepare_editor(&root)?;
    terminal::say(folder.display());
    Ok(())
}
