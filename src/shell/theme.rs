//! The shell's colours, which are those of `games/lib/palette.lua`.

use crate::canvas::Colour;
use crate::catalog::GameFiles;
use crate::limits;
use crate::script::{Recipe, Script};
use crate::value::{Item, Path, Scalar};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Theme {
    pub ground: Colour,
    pub panel: Colour,
    pub raised: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub red: Colour,
    /// For the cabinets' marquees.
    pub hues: [Colour; 5],
}

/// Greys, so that the error screen can be read even when the palette is what is broken.
impl Default for Theme {
    fn default() -> Theme {
        let [ground, panel, raised, faint, text] =
            [0, 0x202020, 0x404040, 0xa0a0a0, 0xffffff].map(Colour::opaque);
        Theme { ground, panel, raised, text, faint, accent: text, red: text, hues: [faint; 5] }
    }
}

impl Theme {
    /// Takes each colour that the palette has, and keeps the rest.
    pub fn follow(&mut self, lib: &Arc<GameFiles>) {
        let recipe = Recipe { time_limit: limits::PREVIEW_TIME, ..Recipe::new(lib.clone(), 0) };
        let Ok(palette) = Script::evaluate_alone(recipe, "lib/palette.lua") else { return };
        let Theme { ground, panel, raised, text, faint, accent, red, hues } = self;
        let names =
            "ground panel raised text faint accent red orange green cyan purple yellow".split(' ');
        for (name, colour) in
            names.zip([ground, panel, raised, text, faint, accent, red].into_iter().chain(hues))
        {
            *colour = match palette.at(&Path::parse(name)) {
                Some(Item::Scalar(Scalar::Text(text))) => Colour::parse(&text).unwrap_or(*colour),
                Some(Item::Scalar(Scalar::Int(rgb))) => Colour::from_number(rgb).unwrap_or(*colour),
                _ => *colour,
            };
        }
    }
}
