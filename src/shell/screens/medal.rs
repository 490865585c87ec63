//! A medal on its ribbon.

use crate::canvas::{Colour, Rect};
use crate::script::Medal;
use crate::shell::widgets::Ui;

/// `r` is the ribbon, `#` the metal, `o` its shine and `-` its shade. Bronze, silver and gold have one,
/// two and three dents, so that they differ without their colours.
const PICTURE: [&str; 14] = [
    " rrr  rrr ",
    " rrr  rrr ",
    "  rrrrrr  ",
    "   rrrr   ",
    "   oooo   ",
    " oo####o# ",
    " o######- ",
    "o########-",
    "o########-",
    "o########-",
    "#########-",
    " #######- ",
    " --####-- ",
    "   ----   ",
];
const DENTS: [&[(f64, f64)]; 3] =
    [&[(4.0, 8.0)], &[(2.0, 8.0), (6.0, 8.0)], &[(4.0, 6.0), (2.0, 9.0), (6.0, 9.0)]];

pub fn colour(medal: Medal) -> Colour {
    Colour::opaque([0xdc8d52, 0xcdd6e6, 0xffd23f][medal as usize])
}

/// It is 10 pixels by 14, from this top left corner. With no medal, its place is marked.
pub fn draw(ui: &mut Ui, x: f64, y: f64, medal: Option<Medal>) {
    draw_scaled(ui, (x, y), 1.0, medal);
}

pub fn draw_scaled(ui: &mut Ui, (x, y): (f64, f64), scale: f64, medal: Option<Medal>) {
    let theme = ui.theme;
    let Some(medal) = medal else {
        let centre = (x + 5.0 * scale, y + 9.0 * scale);
        return ui.canvas.ring(centre, 4.0 * scale, theme.faint.faded(0.35), scale);
    };
    let (metal, shade) = (colour(medal), colour(medal).mix(theme.ground, 0.4));
    let square = |column: f64, row: f64, side: f64| {
        Rect::new(x + column * scale, y + row * scale, side * scale, side * scale)
    };
    for (row, pixels) in PICTURE.iter().enumerate() {
        for (column, pixel) in pixels.chars().enumerate() {
            let ink = match pixel {
                'r' => theme.red,
                '#' => metal,
                'o' => metal.mix(Colour::WHITE, 0.6),
                '-' => shade,
                _ => continue,
            };
            ui.canvas.rect(square(column as f64, row as f64, 1.0), ink);
        }
    }
    for &(column, row) in DENTS[medal as usize] {
        ui.canvas.rect(square(column, row, 2.0), shade);
    }
}
