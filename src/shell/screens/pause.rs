//! The pause screen.

use super::question::Question;
use super::setup::Setup;
use super::{Next, Screen, game_title, kept, rewinding, setting_in_words, show};
use crate::canvas::{Align, Rect, TextStyle};
use crate::shell::Arcade;
use crate::shell::controls::Key;
use crate::shell::play::Play;
use crate::shell::ui::{BUTTON, LINE, Ui, stepped};
use crate::store::{KeptRun, Shelf};

#[derive(Clone, Copy, Default)]
pub struct Pause {
    cursor: usize,
}

type Choice = (&'static str, fn(Pause, &mut Arcade) -> Next);

fn choices(arcade: &Arcade) -> Vec<Choice> {
    let mut choices: Vec<Choice> = vec![
        ("Continue", |_, arcade| Next::Show(super::count_in(arcade))),
        ("Restart", |_, arcade| Next::Show(super::restart(arcade))),
    ];
    if arcade.play.as_ref().is_some_and(Play::is_own) {
        choices.push(("Mods and settings", |_, arcade| show(Setup::new(arcade))));
        choices.push(("Save", Pause::save));
        choices.extend(saved(arcade).map(|_| ("Load", Pause::load as _)));
    }
    choices.push(("Quit to the menu", |_, arcade| Next::Show(super::menu(arcade))));
    choices
}

fn saved(arcade: &Arcade) -> Option<KeptRun> {
    arcade.store.runs(&arcade.cabinet()?.files.id, Shelf::Saved).pop().cloned()
}

impl Pause {
    /// Save or Load, pressed in the game.
    pub fn shortcut(self, arcade: &mut Arcade, key: Key) -> Next {
        match key {
            _ if !arcade.play.as_ref().is_some_and(Play::is_own) => Next::Stay,
            Key::Save => self.save(arcade),
            _ => self.load(arcade),
        }
    }

    fn save(self, arcade: &mut Arcade) -> Next {
        let save = move |arcade: &mut Arcade| {
            arcade.save();
            show(self)
        };
        let Some(old) = saved(arcade) else { return save(arcade) };
        let words = format!("This replaces your save:\n{}", kept::in_words(&old));
        Question::new("Save?", words).answer("Replace it", save).or_rather("Keep it", self)
    }

    fn load(self, arcade: &mut Arcade) -> Next {
        let Some(save) = saved(arcade) else {
            arcade.say("This game has no save yet");
            return Next::Stay;
        };
        let words =
            format!("This ends the run, and plays on as practice from\n{}", kept::in_words(&save));
        let load = move |arcade: &mut Arcade| kept::take_up(arcade, &save).unwrap_or(show(self));
        Question::new("Load?", words).answer("Load", load).or_rather("Keep this run", self)
    }
}

impl Screen for Pause {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, "Paused")
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let choices = choices(arcade);
        self.cursor = stepped(self.cursor, key.vertical().unwrap_or(0), choices.len());
        match key {
            Key::Back | Key::Pause => Next::Show(super::count_in(arcade)),
            Key::Restart => Next::Show(super::restart(arcade)),
            Key::Rewind => rewinding::begin(),
            Key::Confirm => choices[self.cursor].1(*self, arcade),
            _ => Next::Stay,
        }
    }

    fn focus(&mut self, _: &mut Arcade, item: usize) {
        self.cursor = item;
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        if let Some(play) = arcade.play.as_ref().filter(|_| arcade.is_in_background) {
            // Whoever is editing the game wants to see all of it.
            ui.canvas.copy_from(&play.frame);
            return ui.help(&[(&[], "Paused while you are in another window")]);
        }
        let labels = Vec::from_iter(choices(arcade).into_iter().map(|(label, _)| label));
        let panel = Rect::new(208.0, 48.0, 224.0, 88.0 + BUTTON * labels.len() as f64);
        let (theme, inside) = (ui.theme, panel.inset(16.0));
        ui.game_behind();
        ui.panel(panel, theme.raised);
        ui.heading("Paused", Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        if let Some(run) = arcade.run() {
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
        ui.buttons(&labels, Rect { y: inside.y + 60.0, ..inside }, self.cursor);
        ui.help(&[
            (&[Key::Confirm], "Confirm"),
            (&[Key::Back], "Continue"),
            (&[Key::Rewind], "Rewind"),
            (&[Key::Screenshot], "Picture"),
            (&[Key::Clip], "Clip"),
            (&[Key::Fullscreen], "Fullscreen"),
        ]);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn can_rewind(&self) -> bool {
        true
    }
}
