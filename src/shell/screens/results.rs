//! How a run ended, and where its score stands.

use super::{Next, Screen, game_title, rewinding, scores, setting_in_words, viewer};
use crate::canvas::{Align, Rect, TextStyle};
use crate::run::Run;
use crate::shell::Arcade;
use crate::shell::clock;
use crate::shell::controls::Key;
use crate::shell::ui::{LINE, ROW, Ui, stepped};
use crate::store::Contest;
use crate::value::Scalar;
use crate::world::Outcome;

const PANEL: Rect = Rect::new(88.0, 24.0, 464.0, 304.0);
const CHOICES: [&str; 3] = ["Play again", "Watch", "Menu"];
const STATS_SHOWN: usize = 9;
/// In steps. While the panel slides in, a key still being hammered must not dismiss it.
const ENTRANCE: u32 = 24;

#[derive(Default)]
pub struct Results {
    /// Among the best scores, from 0.
    place: Option<usize>,
    /// As the run ended: an edit made on this screen changes neither.
    was_practice: bool,
    cursor: usize,
    first_stat: usize,
    age: u32,
}

impl Results {
    /// Enters the run that has just ended among the best scores.
    pub fn record(arcade: &mut Arcade) -> Results {
        let was_practice = arcade.run().is_some_and(Run::is_practice);
        let place = arcade.finish();
        Results { place, was_practice, ..Results::default() }
    }

    /// For a run that has been recorded already, and edited since.
    pub fn again() -> Results {
        Results { was_practice: true, ..Results::default() }
    }

    fn draw_figures(&self, ui: &mut Ui, run: &Run, outcome: &Outcome, area: Rect) {
        let theme = ui.theme;
        let points = Scalar::from_number(run.script().score()).to_string();
        ui.heading(
            &outcome.time.map_or(points, clock::of_seconds),
            Rect { h: 24.0, ..area },
            theme.text,
            3.0,
        );
        let (standing, colour) = match self.place {
            Some(0) if outcome.time.is_some() || run.script().score() > 0.0 => {
                ("A new best!".into(), theme.accent)
            }
            Some(place) => (format!("Number {} of your best", place + 1), theme.accent),
            None if self.was_practice => ("Practice: the score is not kept".into(), theme.faint),
            None => ("Not among your best ten".into(), theme.faint),
        };
        ui.label(
            &standing,
            Rect { y: area.y + 28.0, h: LINE, ..area },
            colour,
            TextStyle::TEXT.aligned(Align::Centre),
        );
        let rows = Rect { y: area.y + 50.0, ..area };
        for (row, (label, figure)) in
            outcome.stats.iter().skip(self.first_stat).take(STATS_SHOWN).enumerate()
        {
            ui.pair(label, figure, rows.row(row, 14.0), (theme.faint, theme.text));
        }
    }
}

impl Screen for Results {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, if self.age < ENTRANCE { "" } else { "Results" })
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if key == Key::Rewind {
            return rewinding::begin();
        }
        if self.age < ENTRANCE {
            return Next::Stay;
        }
        self.cursor = stepped(self.cursor, key.horizontal().unwrap_or(0), CHOICES.len());
        let stats = arcade.run().and_then(Run::outcome).map_or(0, |outcome| outcome.stats.len());
        let scrolled = self.first_stat.saturating_add_signed(key.vertical().unwrap_or(0));
        self.first_stat = scrolled.min(stats.saturating_sub(STATS_SHOWN));
        match (key, self.cursor) {
            (Key::Restart, _) | (Key::Confirm, 0) => Next::Show(super::restart(arcade)),
            (Key::Confirm, 1) => match arcade.run().map(Run::recording) {
                Some(recording) => Next::Show(viewer::watch(arcade, recording)),
                None => Next::Stay,
            },
            (Key::Back | Key::Confirm, _) => Next::Show(super::menu(arcade)),
            _ => Next::Stay,
        }
    }

    fn can_rewind(&self) -> bool {
        true
    }

    fn focus(&mut self, _: &mut Arcade, item: usize) {
        self.cursor = item;
    }

    fn step(&mut self, _: &mut Arcade) -> Next {
        self.age = ENTRANCE.min(self.age + 1);
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let theme = ui.theme;
        ui.game_behind();
        let Some((run, outcome)) = arcade.run().and_then(|run| Some((run, run.outcome()?))) else {
            return;
        };
        let to_go = (1.0 - f64::from(self.age) / f64::from(ENTRANCE)).powi(3);
        let panel = Rect { y: PANEL.y - (to_go * 336.0).round(), ..PANEL };
        let inside = panel.inset(16.0);
        ui.panel(panel, theme.raised);

        let verdict = match outcome.winner {
            Some(player) => format!("Player {player} wins"),
            None => String::from(if outcome.won { "You win" } else { "Game over" }),
        };
        ui.heading(&verdict, Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        let recipe = run.recipe();
        let setting =
            format!("{}, seed {}", setting_in_words(&recipe.mode, &recipe.mods), recipe.seed);
        ui.label(
            &setting,
            Rect { y: inside.y + 20.0, h: ROW, ..inside },
            theme.faint,
            TextStyle::TEXT.aligned(Align::Centre),
        );

        let column = Rect::new(inside.x, inside.y + 56.0, 204.0, 180.0);
        self.draw_figures(ui, run, &outcome, column);
        let table = Rect { x: inside.x + inside.w - column.w, ..column };
        ui.canvas.rect(table.inset(-2.0), theme.ground.faded(0.5));
        scores::draw_table(ui, arcade.store.scores(&Contest::entered_by(run)), table, self.place);
        ui.button_row(
            &CHOICES,
            Rect { y: inside.y + inside.h - 20.0, h: 20.0, ..inside },
            self.cursor,
        );

        let mut help: Vec<(&[Key], _)> =
            vec![(&[Key::Left, Key::Right], "Choose"), (&[Key::Confirm], "Confirm")];
        help.extend(
            (outcome.stats.len() > STATS_SHOWN)
                .then_some((&[Key::Up, Key::Down][..], "More figures")),
        );
        help.extend([
            (&[Key::Rewind][..], "Rewind"),
            (&[Key::Clip], "Clip"),
            (&[Key::Back], "Menu"),
        ]);
        ui.help(&help);
    }
}
