//! How each of several players did, side by side.

use crate::canvas::{Align, Rect, TextStyle};
use crate::figures;
use crate::run::Run;
use crate::script::Seats;
use crate::shell::widgets::{CENTRED, LINE, Ui};

const LABEL_WIDTH: f64 = 104.0;
const WIDEST_COLUMN: f64 = 146.0;
const GAP: f64 = 6.0;
const NAME_HEIGHT: f64 = 24.0;
const TALLY_HEIGHT: f64 = 44.0;
const ROW_HEIGHT: f64 = 14.0;
const ROWS_SHOWN: usize = 9;

/// A label, and either one figure for the whole run or one for each player.
struct Row {
    label: String,
    figures: Vec<String>,
}

/// "Ann wins", "You win" or "Game over".
pub fn verdict(run: &Run, seats: &Seats) -> String {
    let outcome = run.outcome().unwrap_or_default();
    match outcome.winner {
        Some(1) if run.script().manifest().players == 1 => "You win".into(),
        Some(player) if player > run.script().manifest().players => format!("Player {player} wins"),
        Some(player) => format!("{} wins", seats.label(player)),
        None if outcome.time.is_some() => "Finished".into(),
        None => String::from(if outcome.won { "You win" } else { "Game over" }),
    }
}

/// Each player's own, and then those of the run that are not among them.
fn rows(run: &Run) -> Vec<Row> {
    let players = run.script().ending().players;
    let mut points = Vec::from_iter(players.iter().map(|player| figures::points(player.points)));
    if points.is_empty() {
        points.push(figures::points(run.script().score()));
    }
    let mut rows = vec![Row { label: "Points".into(), figures: points }];
    let is_new = |rows: &[Row], label: &str| rows.iter().all(|row| row.label != label);
    for (label, _) in players.iter().flat_map(|player| &player.stats) {
        let figure_in = |stats: &[(String, String)]| {
            let stat = stats.iter().find(|(other, _)| other == label);
            stat.map_or("-".into(), |(_, figure)| figure.clone())
        };
        if is_new(&rows, label) {
            let figures = players.iter().map(|player| figure_in(&player.stats)).collect();
            rows.push(Row { label: label.clone(), figures });
        }
    }
    for (label, figure) in run.outcome().map(|outcome| outcome.stats).unwrap_or_default() {
        if is_new(&rows, &label) {
            rows.push(Row { label, figures: vec![figure] });
        }
    }
    rows
}

/// How far `draw` can be scrolled.
pub fn hidden_rows(run: &Run) -> usize {
    rows(run).len().saturating_sub(ROWS_SHOWN)
}

/// It needs 200 pixels of `area`'s height. `wins` is the running tally, by seat. Gives the height
/// that it took.
pub fn draw(
    ui: &mut Ui,
    area: Rect,
    run: &Run,
    seats: &Seats,
    wins: &[u32],
    first_row: usize,
) -> f64 {
    let (theme, rows) = (ui.theme, rows(run));
    let people = run.script().manifest().players;
    let count = rows.iter().map(|row| row.figures.len()).fold(people, usize::max);
    let width = ((area.w - LABEL_WIDTH) / count as f64).floor().min(WIDEST_COLUMN);
    // In the middle, where that leaves room for the labels.
    let left = area.x + ((area.w - width * count as f64) / 2.0).floor().max(LABEL_WIDTH);
    let has_tally = wins.iter().any(|wins| *wins > 0);
    let top = area.y + NAME_HEIGHT + 6.0 + if has_tally { TALLY_HEIGHT } else { 0.0 };
    let bottom = top + ROW_HEIGHT * rows.len().min(ROWS_SHOWN) as f64 + 4.0;
    let column = |seat: usize| {
        Rect::new(left + width * seat as f64 + GAP / 2.0, area.y, width - GAP, bottom - area.y)
    };
    let label_at = |y: f64| Rect::new(left - LABEL_WIDTH, y, LABEL_WIDTH - 2.0, ROW_HEIGHT);

    let winner = run.outcome().and_then(|outcome| outcome.winner);
    for seat in 0..count {
        let (card, has_won) = (column(seat), winner == Some(seat + 1));
        let band = if has_won { theme.accent } else { theme.raised };
        ui.rounded(card, theme.ground.mix(band, if has_won { 0.16 } else { 0.3 }));
        let heading = Rect { h: NAME_HEIGHT, ..card };
        ui.rounded(heading, band);
        let name = if seat < people { seats.label(seat + 1) } else { "Computer".into() };
        ui.heading(&name, heading.inset(3.0), if has_won { theme.ground } else { theme.text }, 2.0);
        if has_tally && seat < people {
            let tally = Rect { y: card.y + NAME_HEIGHT + 6.0, h: 32.0, ..card };
            let ink = if has_won { theme.accent } else { theme.text };
            ui.lettering(&wins.get(seat).unwrap_or(&0).to_string(), tally, ink, 4.0, Align::Centre);
        }
    }
    if has_tally {
        ui.label("Wins", label_at(area.y + NAME_HEIGHT + 16.0), theme.faint, TextStyle::TEXT);
    }
    for (index, row) in rows.iter().skip(first_row).take(ROWS_SHOWN).enumerate() {
        let y = top + ROW_HEIGHT * index as f64;
        ui.label(&row.label, label_at(y), theme.faint, TextStyle::TEXT);
        if let [shared] = &row.figures[..] {
            let across = Rect::new(left + GAP, y + 1.0, width * count as f64 - 2.0 * GAP, LINE);
            ui.rounded(across, theme.raised);
            ui.label(shared, across, theme.text, CENTRED);
            continue;
        }
        for (seat, figure) in row.figures.iter().enumerate() {
            ui.label(figure, Rect { y, h: ROW_HEIGHT, ..column(seat) }, theme.text, CENTRED);
        }
    }
    bottom - area.y
}
