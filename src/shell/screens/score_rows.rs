//! Scores and kept runs as rows, for the several screens that list them.

use super::medal;
use crate::canvas::{Colour, Rect, TextStyle};
use crate::figures;
use crate::scores::{Contest, KEPT_SCORES, Score, ScoreTable};
use crate::shell::Arcade;
use crate::shell::widgets::{ListRow, RIGHT, Theme, Ui};
use crate::store::{Listed, Store};

/// Green for ahead, and red for behind.
pub fn lead_colour(theme: &Theme, lead: f64) -> Colour {
    let [_, green, ..] = theme.hues;
    (if lead < 0.0 { theme.red } else { green }).mix(theme.text, 0.25)
}

/// The ten places, filling `area`.
pub fn draw_table(
    ui: &mut Ui,
    store: &Store,
    table: &ScoreTable,
    area: Rect,
    marked: Option<usize>,
) {
    let scores = store.table(table);
    for place in 0..KEPT_SCORES {
        let row = area.row(place, (area.h / KEPT_SCORES as f64).floor());
        let is_marked = marked == Some(place);
        if is_marked {
            ui.rounded(row, ui.theme.raised);
        }
        draw_place(ui, place, row);
        if let Some(score) = scores.get(place) {
            draw_score(ui, store, table, score, row, is_marked);
        }
    }
}

pub fn draw_place(ui: &mut Ui, place: usize, row: Rect) {
    ui.label(&(place + 1).to_string(), Rect { w: 16.0, ..row }, ui.theme.faint, RIGHT);
}

/// A wide row has the seed, the name and the date. A narrow one has the name, or else the date.
pub fn draw_score(
    ui: &mut Ui,
    store: &Store,
    table: &ScoreTable,
    score: &Score,
    row: Rect,
    is_marked: bool,
) {
    let theme = ui.theme;
    if let Some(medal) = table.medal_for(score) {
        medal::draw(ui, row.x + 22.0, row.y + ((row.h - 14.0) / 2.0).floor(), Some(medal));
    }
    let left = row.x + if table.medals.is_some() { 38.0 } else { 26.0 };
    let colour = if is_marked { theme.accent } else { theme.text };
    let figure = figures::result(score.points, score.time);
    ui.label(&figure, Rect { x: left, w: 88.0, ..row }, colour, TextStyle::title(1.0));
    let rest = Rect { x: left + 90.0, w: row.x + row.w - left - 96.0, ..row };
    match store.name_on(score.id) {
        name if row.w > 300.0 => {
            let details = format!("seed {}   {}", score.seed, score.date);
            ui.pair(name.unwrap_or_default(), &details, rest, (colour, theme.faint));
        }
        Some(name) => ui.label(name, rest, colour, RIGHT),
        None => ui.label(&score.date, rest, theme.faint, RIGHT),
    }
}

/// Its mode and mods, in the chosen game's titles.
fn setting(arcade: &Arcade, contest: &Contest) -> String {
    arcade.library.chosen().map(|cabinet| contest.titled(cabinet.files())).unwrap_or_default()
}

/// A race that was finished shows its time, and any other run its points and its length.
pub fn draw_run(
    arcade: &Arcade,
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
    let setting = setting(arcade, &run.contest);
    ui.pair(
        &setting,
        &when,
        Rect { x: area.x + 96.0, w: area.w - 104.0, ..area },
        (theme.text, theme.faint),
    );
}

/// As `Zen, 120 points after 0:51`, or `Sprint, finished in 0:48.40`.
pub fn run_in_words(arcade: &Arcade, Listed { run, time, .. }: &Listed) -> String {
    let setting = setting(arcade, &run.contest);
    match time {
        Some(seconds) => format!("{setting}, finished in {}", figures::seconds(*seconds)),
        None => format!(
            "{setting}, {} points after {}",
            figures::points(run.points),
            figures::ticks(run.ticks as u64)
        ),
    }
}
