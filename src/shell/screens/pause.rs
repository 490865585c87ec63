//! The pause screen.

use super::setup::Setup;
use super::{Next, Screen, game_title, setting_in_words, show};
use crate::canvas::{Align, Rect, TextStyle};
use crate::shell::Arcade;
use crate::shell::controls::Key;
use crate::shell::ui::{LINE, Ui, stepped};

const PANEL: Rect = Rect::new(208.0, 80.0, 224.0, 184.0);
const CHOICES: [&str; 4] = ["Continue", "Restart", "Mods and options", "Quit to the menu"];

#[derive(Default)]
pub struct Pause {
    cursor: usize,
}

impl Screen for Pause {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, "Paused")
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        self.cursor = stepped(self.cursor, key.vertical().unwrap_or(0), CHOICES.len());
        match (key, self.cursor) {
            (Key::Back | Key::Pause, _) | (Key::Confirm, 0) => Next::Show(super::resume()),
            (Key::Restart, _) | (Key::Confirm, 1) => Next::Show(super::restart(arcade)),
            (Key::Confirm, 2) => show(Setup::new(arcade)),
            (Key::Confirm, _) => Next::Show(super::menu(arcade)),
            _ => Next::Stay,
        }
    }

    fn focus(&mut self, _: &mut Arcade, item: usize) {
        self.cursor = item;
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, inside) = (ui.theme, PANEL.inset(16.0));
        if let Some(play) = arcade.play.as_ref().filter(|_| arcade.is_in_background) {
            // Whoever is editing the game wants to see all of it.
            ui.canvas.copy_from(&play.frame);
            return ui.help(&[(&[], "Paused while you are in another window")]);
        }
        ui.game_behind();
        ui.panel(PANEL, theme.raised);
        ui.heading("Paused", Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        if let Some(run) = arcade.play.as_ref().and_then(|play| play.run.as_ref()) {
            let (recipe, lines) = (run.recipe(), Rect { y: inside.y + 24.0, ..inside });
            let seed = format!(
                "seed {}{}",
                recipe.seed,
                if run.is_practice() { ", practice" } else { "" }
            );
            for (row, words) in
                [setting_in_words(&recipe.mode, &recipe.mods), seed].iter().enumerate()
            {
                ui.label(
                    words,
                    lines.row(row, LINE),
                    theme.faint,
                    TextStyle::TEXT.aligned(Align::Centre),
                );
            }
        }
        ui.buttons(&CHOICES, Rect { y: inside.y + 60.0, ..inside }, self.cursor);
        ui.help(&[
            (&[Key::Up, Key::Down], "Choose"),
            (&[Key::Confirm], "Confirm"),
            (&[Key::Back], "Continue"),
            (&[Key::Restart], "Restart"),
            (&[Key::Fullscreen], "Fullscreen"),
        ]);
    }
}
