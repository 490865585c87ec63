//! The record to beat, in a corner of any game that doesn't show it itself.

use super::score_rows;
use crate::canvas::{Rect, TextStyle};
use crate::figures;
use crate::play::Play;
use crate::shell::widgets::Ui;

/// The pause button has the corner itself.
const RIGHT_EDGE: f64 = 620.0;
const HEIGHT: f64 = 13.0;
const MARGIN: f64 = 5.0;

pub fn draw(play: &Play, ui: &mut Ui) {
    let (chase, theme) = (play.chase(), ui.theme);
    let (Some(run), Some(best)) = (&play.run, &chase.best) else { return };
    if run.is_practice() || run.script().has_shown_best() || run.script().wishes().is_idle {
        return;
    }
    let mut parts =
        vec![("Best".into(), theme.faint), (figures::result(best.points, best.time), theme.text)];
    // Points by the clock mean nothing in a game of turns, so a game has to ask for that pace.
    let is_race = best.time.is_some();
    if let Some(lead) = chase.lead.filter(|_| is_race || chase.has_own_progress()) {
        parts.push((figures::lead(lead, is_race), score_rows::lead_colour(&theme, lead)));
    }
    let width_of = |text: &str| TextStyle::TEXT.measure(text).0 + MARGIN;
    let width = MARGIN + parts.iter().map(|(text, _)| width_of(text)).sum::<f64>();
    let tag = Rect::new(RIGHT_EDGE - width, 0.0, width, HEIGHT);
    ui.rounded(Rect { y: -2.0, h: HEIGHT + 2.0, ..tag }, theme.ground.faded(0.85));
    let mut x = tag.x + MARGIN;
    for (text, colour) in parts {
        ui.label(
            &text,
            Rect { x, w: width_of(&text), h: HEIGHT - 1.0, ..tag },
            colour,
            TextStyle::TEXT,
        );
        x += width_of(&text);
    }
}
