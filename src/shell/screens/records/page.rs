//! All about one mode's records: its best, its medals, and the graph of its results.

use super::graph;
use crate::canvas::{Align, Rect, TextStyle};
use crate::figures;
use crate::scores::{ScoreTable, Streak};
use crate::script::RankedBy;
use crate::shell::Arcade;
use crate::shell::screens::medal;
use crate::shell::widgets::{LINE, RIGHT, Ui};

/// There is no table for a mode that has yet to load, or fails to.
pub fn draw(arcade: &Arcade, ui: &mut Ui, area: Rect, title: &str, table: Option<&ScoreTable>) {
    let (theme, store) = (ui.theme, arcade.store());
    let best = table.and_then(|table| store.table(table).first().copied());
    let figure = best.map_or(String::new(), |best| figures::result(best.points, best.time));
    let large = TextStyle::title(2.0);
    let heading = Rect { h: 16.0, w: area.w - large.measure(&figure).0 - 8.0, ..area };
    ui.lettering(title, heading, theme.hue, 2.0, Align::Left);
    ui.label(&figure, Rect { h: 16.0, ..area }, theme.text, large.aligned(Align::Right));
    let Some(table) = table else { return };

    let runs = table.select_history(store.history(&table.contest.game));
    let caption = Rect { y: area.y + 21.0, h: LINE, ..area };
    let summary = match arcade.streak_in(table) {
        Streak { longest: 0, .. } => figures::count(runs.len(), "run"),
        Streak { current, longest } => {
            format!("Streak: {}, longest {longest}", figures::count(current as usize, "day"))
        }
    };
    ui.label(
        &summary,
        caption,
        if table.is_daily { theme.accent } else { theme.faint },
        TextStyle::TEXT,
    );
    if let Some(best) = best {
        let by = store.name_on(best.id).map_or(String::new(), |name| format!("{name}, "));
        let when = if table.is_daily { "today" } else { &best.date };
        let right = Rect { x: area.x + area.w / 2.0, w: area.w / 2.0, ..caption };
        ui.label(&format!("{by}{when}"), right, theme.faint, RIGHT);
    }

    let mut top = area.y + 40.0;
    if let Some(medals) = &table.medals {
        let earned = best.and_then(|best| table.medal_for(best));
        medal::draw_goals(ui, Rect { y: top, h: 32.0, ..area }, medals, earned);
        top += 38.0;
    } else if !table.contest.is_plain() {
        let words = "Medals are won with no mods, and the usual options.";
        ui.label(words, Rect { y: top - 4.0, h: LINE, ..area }, theme.faint, TextStyle::TEXT);
        top += LINE + 2.0;
    }
    let plot = Rect { y: top, h: area.y + area.h - top, ..area };
    ui.rounded(plot, theme.ground.faded(0.6));
    let words =
        Rect { y: plot.y + (plot.h / 2.0).floor() - LINE, h: 2.0 * LINE, ..plot.inset(8.0) };
    match graph::Graph::of(table, &runs) {
        _ if table.ranked_by == RankedBy::Nothing => {
            ui.paragraph("This mode keeps no scores.", words, theme.faint, Align::Centre);
        }
        Some(graph) => graph.draw(ui, plot.inset(6.0)),
        None => {
            ui.paragraph(
                "Finish a run, and your graph begins here.",
                words,
                theme.faint,
                Align::Centre,
            );
        }
    }
}
