//! A game's lifetime totals: the two that any game has, and the saved figures that it lists.

use crate::canvas::Rect;
use crate::figures;
use crate::script::Total;
use crate::shell::widgets::{CENTRED, LINE, Ui};
use crate::store::Store;
use crate::world::TICKS_PER_SECOND;

/// With more than this, they are set small, in rows.
const MOST_IN_ONE_ROW: usize = 7;
const ROWS: usize = 3;

/// Each one's label and figure.
pub fn of(store: &Store, game: &str, declared: &[Total]) -> Vec<(String, String)> {
    let ticks =
        store.history(game).fold(0_u64, |sum, run| sum.saturating_add(run.ticks.unsigned_abs()));
    let played = match ticks / (60 * TICKS_PER_SECOND) {
        minutes @ ..120 => ("Minutes played".into(), minutes.to_string()),
        minutes => ("Hours played".into(), (minutes / 60).to_string()),
    };
    let mut totals = vec![("Runs".into(), store.history(game).count().to_string()), played];
    for Total { label, key } in declared {
        let figure = store.saved_number(game, key).unwrap_or(0.0);
        totals.push((label.clone(), figures::points((figure * 100.0).round() / 100.0)));
    }
    totals
}

pub fn draw(ui: &mut Ui, area: Rect, totals: &[(String, String)]) {
    let (theme, rows) = (ui.theme, if totals.len() > MOST_IN_ONE_ROW { ROWS } else { 1 });
    let width = (area.w / totals.len().div_ceil(rows) as f64).floor();
    let margin = if rows == 1 { 0.0 } else { 6.0 };
    for (index, (label, figure)) in totals.iter().enumerate() {
        let cell = Rect {
            x: area.x + width * (index / rows) as f64 + margin,
            w: width - 2.0 * margin,
            ..area
        };
        if rows == 1 {
            ui.heading(figure, Rect { y: cell.y + 3.0, h: 16.0, ..cell }, theme.text, 2.0);
            ui.label(label, Rect { y: cell.y + 23.0, h: LINE, ..cell }, theme.faint, CENTRED);
        } else {
            ui.pair(label, figure, cell.row(index % rows, LINE), (theme.faint, theme.text));
        }
    }
}
