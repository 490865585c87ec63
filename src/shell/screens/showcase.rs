//! What the menu and the pages beneath it show of a game: its demo, and the player's best.

use super::medal;
use crate::canvas::{Colour, Rect};
use crate::scores::ScoreTable;
use crate::script::{Fault, Medal};
use crate::shell::Arcade;
use crate::shell::arcade::Cabinet;
use crate::shell::widgets::{CENTRED, Ui};

/// Whatever is wrong with a game as it was last loaded.
pub fn fault(cabinet: &Cabinet) -> Option<&Fault> {
    cabinet.fault().or(cabinet.demo.fault()).or(cabinet.stuck())
}

pub fn draw_demo(ui: &mut Ui, cabinet: &Cabinet, screen: Rect) {
    let (theme, demo) = (ui.theme, &cabinet.demo);
    ui.rounded(screen.inset(-2.0), Colour::opaque(0));
    let is_broken = cabinet.fault().is_some() || demo.picture().is_none() && demo.fault().is_some();
    match demo.picture() {
        _ if is_broken => ui.heading("Broken", screen, theme.red, 2.0),
        Some(picture) => ui.game_picture(picture, screen),
        None if cabinet.stuck().is_some() => ui.heading("Not loaded", screen, theme.faint, 1.0),
        None => ui.canvas.rect(screen, theme.ground),
    }
}

/// A plate two lines high, with the best result in a table and its medal.
pub fn draw_best(arcade: &Arcade, ui: &mut Ui, table: Option<&ScoreTable>, area: Rect) {
    let (theme, mut inside) = (ui.theme, area.inset(3.0));
    let record = table.map(|table| arcade.record_in(table)).unwrap_or_default();
    ui.rounded(area, theme.ground.faded(0.7));
    if record.medal.is_some() {
        medal::draw(ui, inside.x + 2.0, inside.y + 4.0, record.medal);
        (inside.x, inside.w) = (inside.x + 12.0, inside.w - 12.0);
    }
    let streak = (record.streak > 1).then(|| format!("{} days running", record.streak));
    match (&record.best, &streak) {
        (Some(best), _) => {
            let caption = streak.as_deref().unwrap_or("Your best");
            ui.label(caption, inside.row(0, 11.0), theme.faint, CENTRED);
            ui.heading(best, inside.row(1, 12.0), theme.accent, 1.0);
        }
        (None, Some(streak)) => ui.label(streak, inside, theme.accent, CENTRED),
        (None, None) => match table.and_then(|table| table.medals) {
            Some(medals) => {
                let goal = medal::goal_in_words(&medals, Medal::Bronze);
                ui.label("To win bronze", inside.row(0, 11.0), theme.faint, CENTRED);
                ui.heading(&goal, inside.row(1, 12.0), medal::colour(Medal::Bronze), 1.0);
            }
            None => ui.label("No record yet", inside, theme.faint, CENTRED),
        },
    }
}
