//! The runs of a game that were left unfinished, to continue one or start anew.

use super::question::Question;
use super::{Next, Screen, routes, score_rows, waiting};
use crate::canvas::Rect;
use crate::shell::Arcade;
use crate::shell::arcade::Cabinet;
use crate::shell::input::Key;
use crate::shell::widgets::{CENTRED, Help, List, Ui};
use crate::store::{Listed, Shelf};

const PANEL: Rect = Rect::new(112.0, 80.0, 416.0, 0.0);

/// Those of the chosen game.
pub fn suspended(arcade: &Arcade) -> Vec<&Listed> {
    let cabinet = arcade.library.chosen();
    cabinet.map_or(Vec::new(), |cabinet| arcade.store().listed(cabinet.id(), Shelf::Suspended))
}

pub struct Unfinished {
    list: List,
}

impl Default for Unfinished {
    fn default() -> Unfinished {
        Unfinished { list: List::showing(10, 20.0).with_button() }
    }
}

fn continue_run(arcade: &mut Arcade, id: i64) -> Next {
    let task = arcade.store().fetch_and_claim(id, arcade.workers());
    waiting::wait_for(arcade, task, move |arcade, (stored, claim)| {
        let continued = arcade.continue_run(id, &stored, claim);
        Ok(routes::after_take_up(arcade, continued))
    })
}

fn offer_to_discard(arcade: &Arcade, listed: &Listed) -> Next {
    let id = listed.run.id;
    let discard = move |arcade: &mut Arcade| {
        arcade.discard_run(id);
        Next::Stay
    };
    Question::new("Discard it?", score_rows::run_in_words(arcade, listed))
        .answer("Discard it", discard)
        .or_rather("Keep it")
}

impl Screen for Unfinished {
    fn name(&self) -> &str {
        "Continue"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let runs = suspended(arcade);
        self.list.press(key, runs.len());
        match (key, self.list.chosen(&runs)) {
            (Key::Back, _) => Next::Close,
            (Key::Confirm, None) | (Key::Restart, _) => routes::start_chosen(arcade),
            (Key::Confirm, Some(listed)) => continue_run(arcade, listed.run.id),
            (Key::Right, Some(listed)) => offer_to_discard(arcade, listed),
            _ => Next::Stay,
        }
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.list.fit(suspended(arcade).len());
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, runs) = (ui.theme, suspended(arcade));
        ui.backdrop();
        ui.page_heading(&arcade.library.chosen().map(Cabinet::shown_title).unwrap_or_default());
        ui.label(
            "Continue where you left off?",
            Rect::new(0.0, 52.0, 640.0, 16.0),
            theme.faint,
            CENTRED,
        );
        let panel = Rect { h: self.list.height(runs.len()) + 44.0, ..PANEL };
        ui.panel(panel, theme.raised);
        let labels =
            Vec::from_iter(runs.iter().map(|listed| score_rows::run_in_words(arcade, listed)));
        self.list.draw(ui, panel.inset(8.0), &labels, |ui, row| {
            score_rows::draw_run(arcade, ui, runs[row.index], row)
        });
        self.list.draw_button(
            ui,
            "New run",
            Rect { y: panel.y + panel.h - 28.0, h: 20.0, ..panel.inset(8.0) },
        );
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and(&[Key::Confirm], "Play")
            .and_if(self.list.chosen(&runs).is_some(), &[Key::Right], "Discard")
            .and(&[Key::Back], "Back")
            .draw(ui);
    }
}
