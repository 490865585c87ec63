//! `arcade remove`.

use super::setting::find_add_on;
use super::{Failure, Places};
use crate::{pack, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// An installed game, mod or mode
    #[arg(value_name = "GAME[/MOD_OR_MODE]")]
    name: String,
    /// Go ahead even if you have changed its files, which go to a backup
    #[arg(long)]
    force: bool,
}

pub fn run(places: &Places, Arguments { name, force }: Arguments) -> Result<(), Failure> {
    let (catalog, name) = (places.catalog()?, name.trim_end_matches('/'));
    let (game, add_on) = name.split_once('/').map_or((name, None), |(game, id)| (game, Some(id)));
    let files = catalog.game(game)?;
    let add_on = add_on.map(|typed| find_add_on(&files, typed)).transpose()?;
    let add_on = add_on.as_ref().map(|(kind, id)| (*kind, id.as_str()));
    let removal = pack::remove(catalog.root(), &files.id, add_on, force)?;
    terminal::say(format!("Removed {name}"));
    if let Some(backup) = removal.backup {
        terminal::say(format!("What you had changed is in {}", backup.display()));
    }
    if !removal.left.is_empty() {
        terminal::say(format!("Your own files are still there: {}", pack::in_words(&removal.left)));
    }
    Ok(())
}
