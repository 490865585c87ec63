//! The shell's colours, which are those of `games/lib/palette.lua`.

use crate::canvas::{Canvas, Colour, Rect};
use crate::catalog::GameFiles;
use crate::limits;
use crate::script::{Recipe, Script};
use crate::value::{Item, Path, Scalar};
use std::sync::Arc;

pub const ICON_SIDE: u32 = 64;

#[derive(Clone, Copy)]
pub struct Theme {
    pub ground: Colour,
    pub panel: Colour,
    pub raised: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub red: Colour,
    /// Each game in the menu takes one of these in turn, and `hue` is that of the chosen game.
    pub hues: [Colour; 5],
    pub hue: Colour,
}

/// Greys, so that the error screen can be read even when the palette is what is broken.
impl Default for Theme {
    fn default() -> Theme {
        let [ground, panel, raised, faint, text] =
            [0, 0x202020, 0x404040, 0xb8b8b8, 0xffffff].map(Colour::opaque);
        Theme {
            ground,
            panel,
            raised,
            text,
            faint,
            accent: text,
            red: text,
            hues: [faint; 5],
            hue: faint,
        }
    }
}

impl Theme {
    /// Takes each colour that the palette has, and keeps the rest.
    pub fn load(&mut self, lib: &Arc<GameFiles>) {
        let recipe = Recipe { time_limit: limits::PREVIEW_TIME, ..Recipe::undated(lib.clone()) };
        let Ok(palette) = Script::evaluate_alone(recipe, "lib/palette.lua") else { return };
        let [orange, green, cyan, purple, yellow] = &mut self.hues;
        for (name, colour) in [
            ("ground", &mut self.ground),
            ("panel", &mut self.panel),
            ("raised", &mut self.raised),
            ("text", &mut self.text),
            ("faint", &mut self.faint),
            ("accent", &mut self.accent),
            ("red", &mut self.red),
            ("orange", orange),
            ("green", green),
            ("cyan", cyan),
            ("purple", purple),
            ("yellow", yellow),
        ] {
            let written = match palette.at(&Path::parse(name)) {
                Some(Item::Scalar(Scalar::Text(text))) => Colour::parse(&text),
                Some(Item::Scalar(Scalar::Int(rgb))) => Colour::from_number(rgb),
                _ => None,
            };
            *colour = written.unwrap_or(*colour);
        }
    }

    /// For the screens of the game at this place in the menu.
    pub fn of_game(self, index: usize) -> Theme {
        Theme { hue: self.hues[index % self.hues.len()], ..self }
    }

    /// A letter A, built of blocks, in the top left corner.
    pub fn icon(&self) -> Canvas {
        let mut canvas = Canvas::default();
        canvas.clear(self.ground);
        for (row, cells) in [" ## ", "#  #", "####", "#  #"].into_iter().enumerate() {
            for (column, _) in cells.match_indices('#') {
                let block =
                    Rect::new(4.0 + 14.0 * column as f64, 4.0 + 14.0 * row as f64, 13.0, 13.0);
                canvas.rect(block, self.hues[row]);
                canvas.rect(Rect { h: 2.0, ..block }, self.text.faded(0.5));
            }
        }
        canvas
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Catalog;

    /// As WCAG 2 defines it.
    fn luminance(colour: Colour) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        let [red, green, blue, _] = colour.channels().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn faint_text_has_a_contrast_of_4_5_to_1_on_every_surface() {
        let mut theme = Theme::default();
        theme.load(Catalog::find("no such folder".as_ref()).lib());
        assert_ne!(theme.faint, Theme::default().faint, "the shipped palette is loaded");
        let brightest_backdrops = theme.hues.map(|hue| theme.ground.mix(hue, 0.205));
        for surface in
            [theme.ground, theme.panel, theme.raised].into_iter().chain(brightest_backdrops)
        {
            let contrast = (luminance(theme.faint) + 0.05) / (luminance(surface) + 0.05);
            assert!(contrast >= 4.5, "{contrast} on {surface}");
        }
    }
}
