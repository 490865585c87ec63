//! Scores and kept runs as rows, for the several screens that list them.

use crate::canvas::{Rect, TextStyle};
use crate::figures;
use crate::scores::{KEPT_SCORES, Score};
use crate::shell::widgets::{ListRow, RIGHT, Ui};
use crate::store::Listed;

/// The ten places, filling `area`.
pub fn draw_table(ui: &mut Ui, scores: &[&Score], area: Rect, marked: Option<usize>) {
    for place in 0..KEPT_SCORES {
        let row = area.row(place, (area.h / KEPT_SCORES as f64).floor());
        if marked == Some(place) {
            ui.canvas.rect(row, ui.theme.raised);
        }
        draw_place(ui, place, scores.get(place).copied(), row, marked == Some(place));
    }
}

/// Where the row is wide enough, it shows the seed too.
pub fn draw_place(ui: &mut Ui, place: usize, score: Option<&Score>, row: Rect, is_marked: bool) {
    let (theme, rest) = (ui.theme, Rect { x: row.x + 28.0, w: row.w - 34.0, ..row });
    ui.label(&(place + 1).to_string(), Rect { w: 18.0, ..row }, theme.faint, RIGHT);
    let Some(score) = score else {
        return ui.label("-", rest, theme.raised, TextStyle::title(1.0));
    };
    let colour = if is_marked { theme.accent } else { theme.text };
    ui.label(
        &figures::result(score.points, score.time),
        Rect { w: 96.0, ..rest },
        colour,
        TextStyle::title(1.0),
    );
    let seed = if row.w > 300.0 { format!("seed {}   ", score.seed) } else { String::new() };
    let details = Rect { x: rest.x + 96.0, w: rest.w - 96.0, ..rest };
    ui.label(&format!("{seed}{}", score.date), details, theme.faint, RIGHT);
}

/// A race that was finished shows its time, and any other run its points and its length.
pub fn draw_run(
    ui: &mut Ui,
    Listed { run, time, .. }: &Listed,
    ListRow { area, is_chosen, .. }: ListRow,
) {
    let theme = ui.theme;
    let (figure, when) = match time {
        Some(seconds) => (figures::seconds(*seconds), run.date.clone()),
        None => (
            figures::points(run.points),
            format!("{}   {}", figures::ticks(run.ticks as u64), run.date),
        ),
    };
    let colour = if is_chosen { theme.accent } else { theme.text };
    ui.label(&figure, Rect { x: area.x + 8.0, w: 80.0, ..area }, colour, TextStyle::title(1.0));
    let setting = figures::setting(&run.contest.mode, &run.contest.mod_ids());
    ui.pair(
        &setting,
        &when,
        Rect { x: area.x + 96.0, w: area.w - 104.0, ..area },
        (theme.text, theme.faint),
    );
}

/// As `zen, 120 points after 0:51`, or `sprint, finished in 0:48.40`.
pub fn run_in_words(Listed { run, time, .. }: &Listed) -> String {
    let setting = figures::setting(&run.contest.mode, &run.contest.mod_ids());
    match time {
        Some(seconds) => format!("{setting}, finished in {}", figures::seconds(*seconds)),
        None => format!(
            "{setting}, {} points after {}",
            figures::points(run.points),
            figures::ticks(run.ticks as u64)
        ),
    }
}
