//! The best scores of a game as it is set up.

use super::{Next, Screen, game_title, setting_in_words};
use crate::canvas::{Align, Rect, TextStyle};
use crate::shell::Arcade;
use crate::shell::cabinet::Cabinet;
use crate::shell::controls::Key;
use crate::shell::ui::{Ui, stepped};
use crate::store::{Contest, KEPT_SCORES, Score};
use crate::value::Scalar;

const TABLE: Rect = Rect::new(144.0, 80.0, 352.0, 216.0);

fn contest(cabinet: &Cabinet) -> Option<Contest> {
    let (manifest, choice) = (cabinet.manifest.as_ref()?.as_ref().ok()?, &cabinet.choice);
    Some(Contest::of(&cabinet.files.id, &choice.mode, &choice.mods, manifest))
}

pub fn of<'a>(arcade: &'a Arcade, cabinet: &Cabinet) -> &'a [Score] {
    contest(cabinet).map_or(&[], |contest| arcade.store.scores(&contest))
}

/// What a score is ranked by: its time, or else its points.
pub fn figure(score: &Score) -> String {
    score.time.map_or_else(|| Scalar::from_number(score.points).to_string(), clock)
}

pub fn clock(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as u64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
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

#[derive(Default)]
pub struct Scores {
    cursor: usize,
    /// While the player is asked whether to delete: 0 for the answer Keep, 1 for Delete.
    answer: Option<usize>,
}

impl Screen for Scores {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, "Scores")
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let count = arcade.cabinet().map_or(0, |cabinet| of(arcade, cabinet).len());
        match (self.answer, key) {
            (None, Key::Back) => return Next::Show(super::menu(arcade)),
            (None, Key::Confirm | Key::Erase) if count > 0 => self.answer = Some(0),
            (None, _) => self.cursor = stepped(self.cursor, key.vertical().unwrap_or(0), count),
            (Some(1), Key::Confirm) => {
                if let Some(contest) = arcade.cabinet().and_then(contest) {
                    arcade.store.delete_score(&contest, self.cursor);
                }
                (self.answer, self.cursor) = (None, self.cursor.min(count.saturating_sub(2)));
            }
            (Some(_), Key::Confirm | Key::Back) => self.answer = None,
            (Some(answer), _) => {
                self.answer = Some(stepped(answer, key.horizontal().unwrap_or(0), 2))
            }
        }
        Next::Stay
    }

    fn focus(&mut self, _: &mut Arcade, item: usize) {
        *self.answer.as_mut().unwrap_or(&mut self.cursor) = item;
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        arcade.trust_chosen();
        arcade.look_into(arcade.chosen);
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let theme = ui.theme;
        ui.backdrop();
        let Some(cabinet) = arcade.cabinet() else { return };
        ui.heading(cabinet.title(), Rect::new(16.0, 20.0, 608.0, 24.0), theme.accent, 3.0);
        let setting = format!(
            "Best scores in {}",
            setting_in_words(&cabinet.choice.mode, &cabinet.choice.mods)
        );
        ui.label(
            &setting,
            Rect::new(16.0, 52.0, 608.0, 16.0),
            theme.faint,
            TextStyle::TEXT.aligned(Align::Centre),
        );
        let scores = of(arcade, cabinet);
        ui.panel(TABLE, theme.raised);
        draw_table(ui, scores, TABLE.inset(8.0), Some(self.cursor));

        if let Some(answer) = self.answer {
            ui.button_row(&["Keep it", "Delete it"], Rect { y: 310.0, h: 20.0, ..TABLE }, answer);
            ui.help(&[
                (&[Key::Left, Key::Right], "Choose"),
                (&[Key::Confirm], "Confirm"),
                (&[Key::Back], "Keep it"),
            ]);
        } else if scores.is_empty() {
            ui.help(&[(&[Key::Back], "Back")]);
        } else {
            (0..scores.len()).for_each(|place| {
                ui.hotspot(TABLE.inset(8.0).row(place, 20.0), Some(place), Key::Confirm)
            });
            ui.help(&[
                (&[Key::Up, Key::Down], "Choose"),
                (&[Key::Confirm], "Delete..."),
                (&[Key::Back], "Back"),
            ]);
        }
    }
}
