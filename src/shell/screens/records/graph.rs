//! A mode's results in the order that they were played, with the best so far as a line. Up is better.

use crate::canvas::{Rect, TextStyle};
use crate::figures;
use crate::scores::{PastRun, ScoreTable};
use crate::script::{Medal, Medals, RankedBy};
use crate::shell::screens::medal;
use crate::shell::widgets::{LINE, RIGHT, Ui};

const AXIS_WIDTH: f64 = 52.0;

pub struct Graph<'a> {
    /// Each result's merit, with its date. A merit is points, or a time with its sign turned.
    results: Vec<(f64, &'a str)>,
    is_race: bool,
    medals: Option<Medals>,
}

impl<'a> Graph<'a> {
    /// There is none until a run has a result.
    pub fn of(table: &ScoreTable, runs: &[&'a PastRun]) -> Option<Graph<'a>> {
        let is_race =
            table.ranked_by == RankedBy::Time || runs.iter().any(|run| run.time.is_some());
        let merit =
            |run: &PastRun| if is_race { run.time.map(|time| -time) } else { Some(run.points) };
        let results = Vec::from_iter(runs.iter().filter_map(|run| Some((merit(run)?, &*run.date))));
        let medals = table.medals.filter(|medals| medals.are_times == is_race);
        (!results.is_empty()).then_some(Graph { results, is_race, medals })
    }

    fn goals(&self) -> impl Iterator<Item = (Medal, f64)> {
        let sign = if self.is_race { -1.0 } else { 1.0 };
        let of = move |medals: Medals| Medal::ALL.map(|medal| (medal, sign * medals.goal(medal)));
        self.medals.into_iter().flat_map(of)
    }

    /// From the worst result to the best, or on to the next medal.
    fn range(&self) -> (f64, f64) {
        let merits = self.results.iter().map(|(merit, _)| *merit);
        let (worst, best) =
            (merits.clone().fold(f64::MAX, f64::min), merits.fold(f64::MIN, f64::max));
        (worst, self.goals().map(|(_, goal)| goal).find(|goal| *goal > best).unwrap_or(best))
    }

    fn in_words(&self, merit: f64) -> String {
        figures::result(merit, self.is_race.then_some(-merit))
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let (theme, (low, high)) = (ui.theme, self.range());
        let plot = Rect::new(area.x + AXIS_WIDTH, area.y + 5.0, area.w - AXIS_WIDTH, area.h - 26.0);
        let y_of = |merit: f64| {
            let share = if high > low { (merit - low) / (high - low) } else { 0.5 };
            (plot.y + plot.h * (1.0 - share)).round()
        };
        for merit in [low, high] {
            let label = Rect::new(area.x, y_of(merit) - LINE / 2.0, AXIS_WIDTH - 4.0, LINE);
            ui.label(&self.in_words(merit), label, theme.faint, RIGHT);
            ui.canvas.rect(Rect { y: y_of(merit), h: 1.0, ..plot }, theme.raised);
        }
        for (medal, goal) in self.goals().filter(|(_, goal)| (low..=high).contains(goal)) {
            for dash in (0..plot.w as u32 - 2).step_by(6) {
                let dash = Rect::new(plot.x + f64::from(dash), y_of(goal), 3.0, 1.0);
                ui.canvas.rect(dash, medal::colour(medal).faded(0.7));
            }
        }
        self.draw_results(ui, Rect { x: plot.x + 6.0, w: plot.w - 12.0, ..plot }, y_of);
        if let (Some((_, first)), Some((_, last))) = (self.results.first(), self.results.last()) {
            let dates = Rect { y: area.y + area.h - LINE, h: LINE, ..plot };
            ui.label(first, dates, theme.faint, TextStyle::TEXT);
            ui.label(if first == last { "" } else { last }, dates, theme.faint, RIGHT);
        }
    }

    /// A dot for each, larger where it was a record.
    fn draw_results(&self, ui: &mut Ui, plot: Rect, y_of: impl Fn(f64) -> f64) {
        let (theme, gaps) = (ui.theme, (self.results.len() - 1).max(1) as f64);
        let side = if self.results.len() > 150 { 1.0 } else { 3.0 };
        let mut records = Vec::<(f64, (f64, f64))>::new();
        for (index, &(merit, _)) in self.results.iter().enumerate() {
            let (x, y) = ((plot.x + plot.w * index as f64 / gaps).round(), y_of(merit));
            let corner = (side - 1.0) / 2.0;
            ui.canvas.rect(Rect::new(x - corner, y - corner, side, side), theme.faint);
            if records.last().is_none_or(|(best, _)| merit > *best) {
                records.push((merit, (x, y)));
            }
        }
        for (index, &(_, (x, y))) in records.iter().enumerate() {
            let (next_x, next_y) =
                records.get(index + 1).map_or((plot.x + plot.w, y), |next| next.1);
            ui.canvas.rect(Rect::new(x, y, next_x - x, 1.0), theme.hue);
            ui.canvas.rect(Rect::new(next_x, next_y, 1.0, y - next_y + 1.0), theme.hue);
            ui.canvas.rect(Rect::new(x - 2.0, y - 2.0, 5.0, 5.0), theme.hue.mix(theme.text, 0.3));
        }
    }
}
