//! A result in large figures, with where it stands and the medals.

use super::standing::Standing;
use crate::canvas::{Align, Rect};
use crate::figures;
use crate::script::RankedBy;
use crate::shell::Arcade;
use crate::shell::screens::medal;
use crate::shell::widgets::{CENTRED, LINE, Ui};

pub const WIDTH: f64 = 252.0;
/// With all of its parts.
pub const HEIGHT: f64 = 114.0;

/// From the top of `column`. Gives the height that it took.
pub fn draw(arcade: &Arcade, ui: &mut Ui, column: Rect, standing: &Standing) -> f64 {
    let (theme, score, table) = (ui.theme, &standing.ruling.score, &standing.ruling.table);
    let is_unfinished_race = table.ranked_by == RankedBy::Time && score.time.is_none();
    let figure = if is_unfinished_race {
        "-:--.--".into()
    } else {
        figures::result(score.points, score.time)
    };
    ui.lettering(&figure, Rect { h: 32.0, ..column }, theme.text, 4.0, Align::Centre);

    let mut place = standing.place();
    if let streak @ 2.. = arcade.streak_in(table).current {
        place += &format!("  ({streak} days in a row)");
    }
    let place = (place, if standing.place.is_some() { theme.accent } else { theme.faint });
    let mut y = column.y + 40.0;
    for (words, colour) in standing.margin(&theme).into_iter().chain([place]) {
        ui.label(&words, Rect { y, h: LINE, ..column }, colour, CENTRED);
        y += LINE + 2.0;
    }
    y += 6.0;
    if let Some(medals) = &table.medals {
        let earned = standing.medal().max(standing.earlier_medal());
        medal::draw_goals(ui, Rect { y, h: 32.0, ..column }, medals, earned);
        y += 40.0;
    }
    y - column.y
}
