//! Choosing the mode, mods, options, seed and settings, from the menu or from the pause screen.

use super::keys::Keys;
use super::pause::Pause;
use super::setup_rows::Row;
use super::{Next, Screen, game_title, scores, show};
use crate::canvas::{Align, Rect, TextStyle};
use crate::shell::cabinet::{Cabinet, Choice};
use crate::shell::controls::Key;
use crate::shell::ui::{ROW, Ui, scrolled, stepped};
use crate::shell::{Arcade, reload};

const LIST: Rect = Rect::new(16.0, 48.0, 376.0, 288.0);
const ABOUT: Rect = Rect::new(408.0, 48.0, 216.0, 88.0);
const BEST: Rect = Rect::new(408.0, 152.0, 216.0, 184.0);
/// Rows in view below the button.
const SHOWN: usize = 15;

#[derive(Clone)]
pub struct Setup {
    cursor: usize,
    /// How many rows are scrolled out of view.
    first: usize,
    /// In mid-run, what the run is playing. Changes apply when the player leaves this screen.
    before: Option<Choice>,
}

impl Setup {
    pub fn new(arcade: &mut Arcade) -> Setup {
        let before =
            arcade.play.as_ref().and(arcade.cabinet()).map(|cabinet| cabinet.choice.clone());
        Setup { cursor: 0, first: 0, before }
    }

    fn rows(&self, arcade: &Arcade) -> Vec<Row> {
        arcade
            .cabinet()
            .map_or(Vec::new(), |cabinet| Row::all(cabinet, &arcade.config, self.before.is_some()))
    }

    fn needs_new_run(&self, cabinet: &Cabinet) -> bool {
        self.before.as_ref().is_some_and(|before| !cabinet.choice.mods.is_superset(&before.mods))
    }

    fn apply(&self, arcade: &mut Arcade, then: Next) -> Next {
        if arcade.cabinet().map(|cabinet| &cabinet.choice) == self.before.as_ref() {
            return then;
        }
        match reload::reload(arcade, "Applied", false) {
            Next::Stay => {
                arcade.warn_of_new_clashes();
                then
            }
            elsewhere => elsewhere,
        }
    }

    fn draw_row(&self, ui: &mut Ui, cabinet: &Cabinet, rows: &[Row], item: usize, area: Rect) {
        let (theme, row, is_chosen) = (ui.theme, &rows[item], item == self.cursor);
        ui.list_row(
            area,
            is_chosen,
            (item == self.first + 1 || row.group() != rows[item - 1].group()).then(|| row.group()),
        );
        let colour = if row.is_fixed() { theme.faint } else { theme.text };
        let colour = if row.about(cabinet).is_err() { theme.red } else { colour };
        ui.label(row.name(), Rect { x: area.x + 76.0, w: 138.0, ..area }, colour, TextStyle::TEXT);
        ui.hotspot(area, Some(item), Key::Confirm);

        let value = Rect { x: area.x + area.w - 130.0, w: 114.0, ..area };
        let is_lit = row.is_changed(&cabinet.choice) && !row.is_fixed();
        let centred = TextStyle::TEXT.aligned(Align::Centre);
        ui.label(
            &row.value(&cabinet.choice),
            value,
            if is_lit { theme.accent } else { theme.faint },
            centred,
        );
        for (arrow, x, key) in
            [("<", value.x - ROW, Key::Left), (">", value.x + value.w, Key::Right)]
        {
            if is_chosen && !row.is_fixed() {
                ui.label(arrow, Rect { x, w: ROW, ..area }, theme.text, centred);
            }
            ui.hotspot(Rect { x, w: ROW, ..area }, Some(item), key);
        }
    }
}

impl Screen for Setup {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, "Setup")
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        self.prepare(arcade);
        let rows = self.rows(arcade);
        match (key, rows.get(self.cursor), &self.before) {
            (Key::Back, _, None) => return Next::Show(super::menu(arcade)),
            (Key::Back, _, Some(before)) => {
                // Only the button may end the run, and what fails to load is no change to keep.
                let cabinet = &mut arcade.cabinets[arcade.chosen];
                cabinet.choice.mods.extend(before.mods.clone());
                if cabinet.manifest.take().is_some_and(|loaded| loaded.is_err()) {
                    cabinet.choice = before.clone();
                }
                return self.apply(arcade, show(Pause::default()));
            }
            (Key::Confirm, Some(Row::Go), Some(_))
                if arcade.cabinets[arcade.chosen].fault().is_some() => {}
            // What a mod has put into `state` can't be taken out again.
            (Key::Confirm, Some(Row::Go), Some(_))
                if !self.needs_new_run(&arcade.cabinets[arcade.chosen]) =>
            {
                return self.apply(arcade, Next::Show(super::count_in(arcade)));
            }
            (Key::Confirm, Some(Row::Go), _) => return Next::Show(super::restart(arcade)),
            (Key::Up | Key::Down, ..) => {
                self.cursor = stepped(self.cursor, key.vertical().unwrap_or(0), rows.len())
            }
            (Key::Confirm | Key::Left | Key::Right, Some(Row::Keys), _) => {
                return show(Keys::new(self.clone()));
            }
            (_, Some(row), _) => {
                let cabinet = &mut arcade.cabinets[arcade.chosen];
                cabinet.manifest = None;
                if let Some(edit) = row.press(key, cabinet) {
                    arcade.change_config(&[edit]);
                }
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
        let count = self.rows(arcade).len();
        self.cursor = self.cursor.min(count.saturating_sub(1));
        self.first = scrolled(self.first, self.cursor.saturating_sub(1), SHOWN)
            .min(count.saturating_sub(SHOWN + 1));
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, rows) = (ui.theme, self.rows(arcade));
        ui.backdrop();
        let (Some(cabinet), Some(chosen)) = (arcade.cabinet(), rows.get(self.cursor)) else {
            return;
        };
        ui.page_heading(cabinet.title());

        ui.panel(LIST, theme.raised);
        let go = match self.before {
            None => "Play",
            Some(_) if self.needs_new_run(cabinet) => "Start a new run",
            Some(_) => "Continue",
        };
        ui.button(go, Rect { h: 24.0, ..LIST.inset(8.0) }, 0, self.cursor == 0);
        let list = Rect { y: LIST.y + 40.0, h: SHOWN as f64 * ROW, ..LIST.inset(8.0) };
        for (line, item) in (self.first + 1..rows.len()).take(SHOWN).enumerate() {
            self.draw_row(ui, cabinet, &rows, item, list.row(line, ROW));
        }
        ui.scroll_bar(list, self.first, SHOWN, rows.len() - 1);

        ui.panel(ABOUT, theme.raised);
        let (words, colour) =
            chosen.about(cabinet).map_or_else(|why| (why, theme.red), |about| (about, theme.text));
        ui.paragraph(words.trim(), ABOUT.inset(8.0), colour, Align::Left);
        ui.panel(BEST, theme.raised);
        ui.label(
            "BEST SCORES",
            BEST.inset(4.0).row(0, ROW).inset(4.0),
            theme.faint,
            TextStyle::TEXT,
        );
        scores::draw_table(
            ui,
            scores::of(arcade, cabinet),
            Rect { y: BEST.y + 20.0, h: 160.0, ..BEST.inset(4.0) },
            None,
        );

        let act: (&[Key], _) = if self.cursor == 0 {
            (&[Key::Confirm], go)
        } else {
            (&[Key::Left, Key::Right], "Change")
        };
        ui.help(&[(&[Key::Up, Key::Down], "Choose"), act, (&[Key::Back], "Back")]);
    }
}
