//! What a tile of the picker shows of a mode, which takes starting it.

use crate::canvas::Thumbnail;
use crate::config::Config;
use crate::limits;
use crate::run::Run;
use crate::scores::ScoreTable;
use crate::script::Recipe;
use std::rc::Rc;

pub struct Glimpse {
    pub(crate) picture: Thumbnail,
    pub players: usize,
    /// Only for a mode that has been played.
    pub(crate) table: Option<ScoreTable>,
}

impl Glimpse {
    /// There is none of a mode that is broken.
    pub(super) fn of(recipe: Recipe, config: &Config, is_played: bool) -> Option<Glimpse> {
        let recipe = Recipe { time_limit: limits::PREVIEW_TIME, ..recipe };
        let mut run = Run::start_quietly(recipe.clone()).ok()?;
        let manifest = run.script().manifest().clone();
        let keymap = Rc::new(config.keymap(&recipe.files.id, &manifest));
        let picture = Thumbnail::of(&*run.draw(&keymap).ok()?);
        let table = is_played.then(|| ScoreTable::of(&recipe, &manifest));
        Some(Glimpse { picture, players: manifest.players, table })
    }
}
