//! The game itself.

use super::inspector::Inspector;
use super::results::Results;
use super::{Next, Screen, game_offers, pause, rewinding, routes};
use crate::canvas::{Colour, Rect};
use crate::play::{Origin, Play, Step};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::Ui;

const PAUSE_BUTTON: Rect = Rect::new(620.0, 0.0, 20.0, 20.0);
const PRACTICE_TAG: Rect = Rect::new(0.0, 0.0, 76.0, 13.0);

#[derive(Default)]
pub struct Playing {
    inspector: Option<Inspector>,
    /// Time passes only by the step key.
    is_stepping: bool,
}

fn advance(arcade: &mut Arcade) -> Next {
    let ends_the_program = arcade.play.as_ref().is_some_and(|play| play.last_tick().is_some());
    match arcade.step_run() {
        Some(Step::Played | Step::NotKept(_)) => game_offers::ask(arcade),
        Some(Step::OutOfTicks) => Next::Exit,
        Some(Step::Over) if ends_the_program => Next::Exit,
        Some(Step::Over) => Next::switch(Results::default()),
        Some(Step::Stopped) | None => routes::unless_stopped(arcade, Next::Stay),
    }
}

/// The run's picture. A tag says when it no longer counts, so that nobody plays on in vain.
pub fn draw_run(arcade: &Arcade, ui: &mut Ui) {
    ui.canvas.copy_from(arcade.picture.canvas());
    let is_players = arcade.play.as_ref().map(Play::origin).is_some_and(Origin::is_attended);
    let is_practice =
        arcade.run().is_some_and(|run| run.is_practice() || run.ticks() < *run.span().end());
    if is_players && is_practice {
        ui.canvas.rect(PRACTICE_TAG, ui.theme.accent);
        let words = if arcade.is_trying() { "Trying" } else { "Practice" };
        ui.heading(words, PRACTICE_TAG, ui.theme.ground, 1.0);
    }
}

impl Screen for Playing {
    fn name(&self) -> &str {
        ""
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match (key, &mut self.inspector) {
            (Key::Pause, _) => {
                arcade.suspend();
                return routes::pause(arcade);
            }
            (Key::Save | Key::Load, _) => return pause::save_or_load(arcade, key),
            (Key::Rewind, _) => return rewinding::begin(arcade),
            (Key::Restart, _) => return routes::restart(arcade),
            (Key::Inspect, Some(_)) => (self.inspector, self.is_stepping) = (None, false),
            (Key::Inspect, None) => self.inspector = Some(Inspector::default()),
            (Key::Step, inspector) => {
                inspector.get_or_insert_default();
                self.is_stepping = true;
                if let Some(play) = &mut arcade.play {
                    play.mark_as_practice();
                }
                return advance(arcade);
            }
            (_, Some(inspector)) => inspector.scroll(key),
            _ => {}
        }
        Next::Stay
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        if self.is_stepping { Next::Stay } else { advance(arcade) }
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        if let (Some(inspector), Some(run)) = (&mut self.inspector, arcade.run()) {
            inspector.read(run, self.is_stepping);
        }
        routes::draw_run(arcade)
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        draw_run(arcade, ui);
        if let (Some(inspector), Some(run)) = (&self.inspector, arcade.run()) {
            inspector.draw(ui, run, arcade.picture.frame_time(), self.is_stepping);
        } else if ui.is_mouse_in_use {
            ui.canvas.rect(PAUSE_BUTTON.inset(2.0), ui.theme.raised.faded(0.8));
            for x in [6.0, 11.0] {
                ui.canvas.rect(Rect::new(PAUSE_BUTTON.x + x, 6.0, 3.0, 8.0), Colour::WHITE);
            }
            ui.hotspot(PAUSE_BUTTON, None, Key::Pause);
        }
    }

    fn is_typing(&self, arcade: &Arcade) -> bool {
        arcade.wishes().is_some_and(|wishes| wishes.is_typing)
    }

    fn is_running(&self) -> bool {
        !self.is_stepping
    }

    fn is_playing(&self) -> bool {
        true
    }
}
