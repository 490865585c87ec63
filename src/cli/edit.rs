//! `arcade edit`.

use super::{Failure, Places, scaffold};
use crate::catalog::Catalog;
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    /// A shipped game, such as snake
    game: String,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let root = places.games_folder()?;
    let files = Catalog::find(&root).game(&arguments.game)?;
    let folder = scaffold::game_folder(&root, &files.id);
    // With a main.lua the folder hides the shipped game, so that file goes last.
    let mut own = Vec::from_iter(files.all().filter(|file| !file.is_shared()));
    own.sort_by_key(|file| file.name == "main.lua");
    scaffold::write_missing(&folder, own)?;
    scaffold::prepare_editor(&root)?;
    terminal::say(folder.display());
    Ok(())
}
