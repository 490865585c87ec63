//! Drawing a match with this player's own comfort settings. A run has one value for each option, which
//! is the host's, and nobody should have to play with another person's colours or flashes.
//!
//! Where they differ, each frame's `state` is copied into a Lua state that was loaded with this player's
//! values, and drawn there. That state never ticks, so nothing of it can reach the match.

use crate::config::{Config, FOR_ALL_GAMES};
use crate::script::{Recipe, Script};
use crate::value::Scalar;
use std::rc::Rc;

/// With none, the match is drawn as it is.
#[derive(Default)]
pub struct Lens(Option<Script>);

impl Lens {
    pub fn new(script: &Script, config: &Config) -> Lens {
        let mut recipe = Recipe::clone(script.recipe());
        let (own, mut differs) = (config.options(&recipe.files.id), false);
        for name in FOR_ALL_GAMES {
            let wanted = own.get(name).cloned().unwrap_or(Scalar::Bool(false));
            differs |= script.manifest().option(name).is_ok_and(|option| option.value != wanted);
            recipe.options.insert(name.into(), wanted);
        }
        Lens(differs.then(|| Script::begin_quietly(Rc::new(recipe)).ok()).flatten())
    }

    /// What to draw in place of `script`.
    pub fn view<'a>(&'a mut self, script: &'a Script) -> &'a Script {
        self.0.take_if(|own| script.snapshot().and_then(|now| own.restore(&now)).is_err());
        self.0.as_ref().unwrap_or(script)
    }
}
