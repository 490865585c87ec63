//! The best scores of a game as it is set up.

use super::question::Question;
use super::{Next, Screen, game_title, kept, setting_in_words, show, viewer};
use crate::canvas::{Align, Rect, TextStyle};
use crate::shell::Arcade;
use crate::shell::cabinet::Cabinet;
use crate::shell::clock;
use crate::shell::controls::Key;
use crate::shell::ui::{Ui, scrolled, stepped};
use crate::store::{Contest, KEPT_SCORES, KeptRun, Score, Shelf};
use crate::value::Scalar;

const TABLE: Rect = Rect::new(112.0, 80.0, 416.0, 216.0);
const ROW: f64 = 20.0;

fn contest(cabinet: &Cabinet) -> Option<Contest> {
    let (manifest, choice) = (cabinet.manifest.as_ref()?.as_ref().ok()?, &cabinet.choice);
    Some(Contest::of(&cabinet.files.id, &choice.mode, &choice.mods, manifest))
}

pub fn of<'a>(arcade: &'a Arcade, cabinet: &Cabinet) -> &'a [Score] {
    contest(cabinet).map_or(&[], |contest| arcade.store.scores(&contest))
}

/// What a score is ranked by: its time, or else its points.
pub fn figure(score: &Score) -> String {
    score.time.map_or_else(|| Scalar::from_number(score.points).to_string(), clock::of_seconds)
}

/// The ten places, filling `area`. Where it is wide enough, each shows its seed too.
pub fn draw_table(ui: &mut Ui, scores: &[Score], area: Rect, marked: Option<usize>) {
    let (theme, right) = (ui.theme, TextStyle::TEXT.aligned(Align::Right));
    for place in 0..KEPT_SCORES {
        let row = area.row(place, (area.h / KEPT_SCORES as f64).floor());
        let is_marked = marked == Some(place) && place < scores.len();
        if is_marked {
            ui.canvas.rect(row, theme.raised);
        }
        ui.label(&(place + 1).to_string(), Rect { w: 18.0, ..row }, theme.faint, right);
        let words = Rect { x: row.x + 28.0, w: row.w - 34.0, ..row };
        let Some(score) = scores.get(place) else {
            ui.label("-", words, theme.raised, TextStyle::title(1.0));
            continue;
        };
        let colour = if is_marked { theme.accent } else { theme.text };
        ui.label(&figure(score), Rect { w: 96.0, ..words }, colour, TextStyle::title(1.0));
        let seed = if area.w > 300.0 { format!("seed {}   ", score.seed) } else { String::new() };
        let details = Rect { x: words.x + 96.0, w: words.w - 96.0, ..words };
        ui.label(&format!("{seed}{}", score.date), details, theme.faint, right);
    }
}

/// The best scores, and on a second page the latest runs. Each can be watched or deleted.
#[derive(Clone, Copy, Default)]
pub struct Scores {
    shows_latest: bool,
    cursor: usize,
    first: usize,
}

fn latest(arcade: &Arcade) -> Vec<&KeptRun> {
    arcade
        .cabinet()
        .map_or(Vec::new(), |cabinet| arcade.store.runs(&cabinet.files.id, Shelf::Finished))
}

impl Scores {
    /// The id and the description of each row.
    fn rows(&self, arcade: &Arcade) -> Vec<(i64, String)> {
        if self.shows_latest {
            return latest(arcade).into_iter().map(|run| (run.id, kept::in_words(run))).collect();
        }
        let scores = arcade.cabinet().map_or(&[][..], |cabinet| of(arcade, cabinet));
        scores
            .iter()
            .map(|score| (score.id, format!("{}, set on {}", figure(score), score.date)))
            .collect()
    }

    fn offer(self, id: i64, words: String) -> Next {
        let watch = move |arcade: &mut Arcade| match arcade.fetch(id) {
            Some(recording) => Next::Show(viewer::watch(arcade, recording)),
            None => show(self),
        };
        let delete = move |arcade: &mut Arcade| {
            if let Some(contest) = arcade.cabinet().and_then(contest) {
                arcade.store.delete_score(&contest, self.cursor);
            }
            show(self)
        };
        let question = Question::new(if self.shows_latest { "Run" } else { "Score" }, &words)
            .answer("Watch", watch);
        if self.shows_latest {
            return question.or_back("Back", self);
        }
        let ask = move |_: &mut Arcade| {
            Question::new("Delete it?", words)
                .answer("Delete it", delete)
                .or_rather("Keep it", self)
        };
        question.answer("Delete", ask).or_back("Back", self)
    }
}

impl Screen for Scores {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, if self.shows_latest { "Latest runs" } else { "Scores" })
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let mut rows = self.rows(arcade);
        self.cursor = stepped(self.cursor, key.vertical().unwrap_or(0), rows.len());
        match key {
            Key::Back => return Next::Show(super::menu(arcade)),
            Key::Left | Key::Right => {
                *self = Scores { shows_latest: !self.shows_latest, ..Scores::default() }
            }
            Key::Confirm if !rows.is_empty() => {
                let (id, words) = rows.swap_remove(self.cursor);
                return self.offer(id, words);
            }
            _ => {}
        }
        Next::Stay
    }

    fn focus(&mut self, _: &mut Arcade, item: usize) {
        self.cursor = item;
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        arcade.trust_chosen();
        arcade.look_into(arcade.chosen);
        self.cursor = self.cursor.min(self.rows(arcade).len().saturating_sub(1));
        self.first = scrolled(self.first, self.cursor, KEPT_SCORES);
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, rows, count) = (ui.theme, TABLE.inset(8.0), self.rows(arcade).len());
        ui.backdrop();
        let Some(cabinet) = arcade.cabinet() else { return };
        ui.page_heading(cabinet.title());
        for (name, x, is_shown) in [
            ("Best scores", 0.0, !self.shows_latest),
            ("Latest runs", TABLE.w / 2.0, self.shows_latest),
        ] {
            let tab = Rect::new(TABLE.x + x, TABLE.y - 24.0, TABLE.w / 2.0, 22.0);
            ui.canvas.rect(tab, if is_shown { theme.raised } else { theme.panel });
            ui.heading(name, tab, if is_shown { theme.accent } else { theme.faint }, 1.0);
            if !is_shown {
                ui.hotspot(tab, None, Key::Right);
            }
        }
        ui.panel(TABLE, theme.raised);
        let caption = if self.shows_latest {
            for (item, run) in
                latest(arcade).into_iter().enumerate().skip(self.first).take(KEPT_SCORES)
            {
                kept::draw_row(ui, run, rows.row(item - self.first, ROW), item == self.cursor);
            }
            if count == 0 {
                "Each run that you finish is kept here".into()
            } else {
                format!("{} of {count}", self.cursor + 1)
            }
        } else {
            draw_table(ui, of(arcade, cabinet), rows, Some(self.cursor));
            setting_in_words(&cabinet.choice.mode, &cabinet.choice.mods)
        };
        ui.label(
            &caption,
            Rect::new(16.0, 308.0, 608.0, 16.0),
            theme.faint,
            TextStyle::TEXT.aligned(Align::Centre),
        );
        for item in (self.first..count).take(KEPT_SCORES) {
            ui.hotspot(rows.row(item - self.first, ROW), Some(item), Key::Confirm);
        }
        let of_rows: [(&[Key], _); 2] = [
            (&[Key::Up, Key::Down], "Choose"),
            (&[Key::Confirm], if self.shows_latest { "Watch" } else { "Watch or delete" }),
        ];
        ui.help(
            &[
                &of_rows[..2 * count.min(1)],
                &[(&[Key::Left, Key::Right], "Page"), (&[Key::Back], "Back")],
            ]
            .concat(),
        );
    }
}
