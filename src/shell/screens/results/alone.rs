//! One player's result, medals and figures, beside the table of scores.

use super::headline;
use super::standing::Standing;
use crate::canvas::Rect;
use crate::run::Run;
use crate::script::RankedBy;
use crate::shell::Arcade;
use crate::shell::screens::score_rows;
use crate::shell::widgets::Ui;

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
    let (theme, table) = (ui.theme, &standing.ruling.table);
    let mut column = Rect { w: headline::WIDTH, ..area };
    if table.ranked_by == RankedBy::Nothing {
        column.x += (area.w - column.w) / 2.0;
    } else {
        let taken = headline::WIDTH + GUTTER;
        let board = Rect { x: area.x + taken, w: area.w - taken, ..area };
        ui.rounded(board.inset(-2.0), theme.ground.faded(0.6));
        score_rows::draw_table(ui, arcade.store(), table, board, standing.place);
    }

    let y = column.y + headline::draw(arcade, ui, column, standing);
    let rows = Rect { x: column.x + 8.0, y, w: column.w - 16.0, ..column };
    for (row, (label, figure)) in stats(run).iter().skip(first_stat).take(STATS_SHOWN).enumerate() {
        ui.pair(label, figure, rows.row(row, STAT_HEIGHT), (theme.faint, theme.text));
    }
}
