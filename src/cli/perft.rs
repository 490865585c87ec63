//! `arcade perft`.

use super::{Failure, Places};
use crate::script::{Recipe, Script};
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Arguments {
    /// The pieces, in order, such as IOLJSZ
    queue: String,
    /// The board's rows, top first, split by /, with . for empty
    #[arg(long, value_name = "ROWS")]
    board: Option<String>,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let recipe = Recipe::new(places.catalog()?.game("tetris")?, 1);
    let setup = Script::begin(Rc::new(recipe))?.evaluate("perft.lua")?;
    let _ = (setup, arguments.queue, arguments.board);
    Ok(())
}
