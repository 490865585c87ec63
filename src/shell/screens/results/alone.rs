//! One player's result, medals and figures, beside the table of scores.

use super::standing::Standing;
use crate::canvas::{Align, Rect};
use crate::figures;
use crate::run::Run;
use crate::script::RankedBy;
use crate::shell::Arcade;
use crate::shell::screens::{medal, score_rows};
use crate::shell::widgets::{CENTRED, LINE, Ui};

const COLUMN_WIDTH: f64 = 252.0;
const GUTTER: f64 = 16.0;
const STATS_SHOWN: usize = 8;
const STAT_HEIGHT: f64 = 13.0;

fn stats(run: &Run) -> Vec<(String, String)> {
    run.outcome().map(|outcome| outcome.stats).unwrap_or_default()
}

pub fn hidden_stats(run: &Run) -> usize {
    stats(run).len().saturating_sub(STATS_SHOWN)
}

pub fn draw(
    arcade: &Arcade,
    ui: &mut Ui,
    area: Rect,
    run: &Run,
    standing: &Standing,
    first_stat: usize,
) {
    let (theme, score, table) = (ui.theme, &standing.ruling.score, &standing.ruling.table);
    let mut column = Rect { w: COLUMN_WIDTH, ..area };
    if table.ranked_by == RankedBy::Nothing {
        column.x += (area.w - column.w) / 2.0;
    } else {
        let taken = COLUMN_WIDTH + GUTTER;
        let board = Rect { x: area.x + taken, w: area.w - taken, ..area };
        ui.rounded(board.inset(-2.0), theme.ground.faded(0.6));
        score_rows::draw_table(ui, arcade.store(), table, board, standing.place);
    }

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
    let rows = Rect { x: column.x + 8.0, y, w: column.w - 16.0, ..column };
    for (row, (label, figure)) in stats(run).iter().skip(first_stat).take(STATS_SHOWN).enumerate() {
        ui.pair(label, figure, rows.row(row, STAT_HEIGHT), (theme.faint, theme.text));
    }
}
