//! `arcade install`.

use super::{Failure, Places};
use crate::catalog::Catalog;
use crate::pack::{Hint, Installation, Pack};
use crate::terminal::{self, at};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A pack, a zip, a single .lua file or a folder
    file: PathBuf,
    /// Go ahead even if it replaces a game or your own files, which go to a backup
    #[arg(long)]
    replace: bool,
    /// The game that it is a mod or mode for, where it doesn't say
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
}

pub fn run(places: &Places, Arguments { file, replace, game }: Arguments) -> Result<(), Failure> {
    let catalog = Catalog::find(&places.games_folder()?);
    let pack = Pack::open(&file, &catalog, &Hint::named(game.as_deref(), &catalog)?)?;
    let plan = Installation::plan(pack, &catalog).map_err(at(&file))?;
    if !plan.replaces.is_empty() && !replace {
        let why = format!(
            "it would replace {}. With --replace it does, and your own files go to a backup",
            plan.replaces_in_words()
        );
        return Err(at(&file)(why).into());
    }
    let outcome = plan.carry_out()?;
    if let Some(backup) = outcome.backup {
        terminal::warn(format!("What it replaced is in {}", backup.display()));
    }
    terminal::say(outcome.path.display());
    Ok(())
}
