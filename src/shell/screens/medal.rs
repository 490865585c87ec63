//! A medal on its ribbon, and what each medal takes.

use crate::canvas::{Colour, Rect, TextStyle};
use crate::figures;
use crate::script::{Medal, Medals};
use crate::shell::widgets::{LINE, Ui};

/// `r` is the ribbon, `#` the metal, `o` its shine and `-` its shade. Bronze, silver and gold have one,
/// two and three notches, so that they differ without their colours.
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
/// The columns in which each medal has a notch.
const NOTCHES: [&[f64]; 3] = [&[4.0], &[3.0, 5.0], &[2.0, 4.0, 6.0]];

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
    for &column in NOTCHES[medal as usize] {
        let notch = square(column + (scale / 2.0).floor() / scale, 7.0, 1.0);
        ui.canvas.rect(Rect { h: 4.0 * scale, ..notch }, shade);
    }
}

/// The three side by side, each with what it takes, and lit if it has been won.
pub fn draw_goals(ui: &mut Ui, area: Rect, medals: &Medals, earned: Option<Medal>) {
    let (theme, width) = (ui.theme, (area.w / 3.0).floor());
    for (place, medal) in Medal::ALL.into_iter().enumerate() {
        let cell = Rect { x: area.x + width * place as f64, w: width - 2.0, ..area };
        let (is_won, middle) = (Some(medal) <= earned, cell.y + (cell.h / 2.0).floor());
        ui.rounded(cell, theme.ground.mix(colour(medal), if is_won { 0.16 } else { 0.02 }));
        let top = middle - if is_won { 14.0 } else { 18.0 };
        draw_scaled(ui, (cell.x + 4.0, top), 2.0, is_won.then_some(medal));
        let words = Rect::new(cell.x + 28.0, middle - LINE, cell.w - 28.0, LINE);
        let (title, goal) =
            if is_won { (colour(medal), theme.text) } else { (theme.faint, theme.faint) };
        ui.label(medal.title(), words, title, TextStyle::TEXT);
        ui.label(&goal_in_words(medals, medal), words.row(1, LINE), goal, TextStyle::TEXT);
    }
}

pub fn goal_in_words(medals: &Medals, medal: Medal) -> String {
    let goal = medals.goal(medal);
    figures::result(goal, medals.are_times.then_some(goal))
}
