//! The game itself.

use super::results::Results;
use super::{Next, Screen, best_tag, console, game_offers, pause, rewinding, routes};
use crate::canvas::{Colour, Rect};
use crate::play::{Origin, Play, Step};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Help, Ui};

const PAUSE_BUTTON: Rect = Rect::new(620.0, 0.0, 20.0, 20.0);
const PRACTICE_TAG: Rect = Rect::new(0.0, 0.0, 76.0, 13.0);

#[derive(Default)]
pub struct Playing {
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
    if arcade.console.is_open {
        console::draw(arcade, ui);
        // Only the playing screen knows what to do with a click on it.
        return ui.hotspots.clear();
    }
    ui.canvas.copy_from(arcade.picture.canvas());
    let is_players = arcade.play.as_ref().map(Play::origin).is_some_and(Origin::is_attended);
    let is_practice =
        arcade.run().is_some_and(|run| run.is_practice() || run.ticks() < *run.span().end());
    if is_players && is_practice {
        ui.canvas.rect(PRACTICE_TAG, ui.theme.accent);
        let words = if arcade.is_trying() { "Trying" } else { "Practice" };
        ui.heading(words, PRACTICE_TAG, ui.theme.ground, 1.0);
    } else if let Some(play) = arcade.play.as_ref().filter(|_| is_players) {
        best_tag::draw(play, ui);
    }
}

impl Screen for Playing {
    fn name(&self) -> &str {
        ""
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match key {
            Key::Pause => {
                arcade.suspend();
                return routes::pause(arcade);
            }
            Key::Save | Key::Load => return pause::save_or_load(arcade, key),
            Key::Rewind => return rewinding::begin(arcade),
            Key::Restart => return routes::restart(arcade),
            Key::Inspect => arcade.console.is_open = !arcade.console.is_open,
            Key::Step => {
                (arcade.console.is_open, self.is_stepping) = (true, true);
                if let Some(play) = &mut arcade.play {
                    play.mark_as_practice();
                }
                return advance(arcade);
            }
            _ if arcade.console.is_open => return console::press_while_playing(arcade, key),
            _ => {}
        }
        Next::Stay
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.is_stepping &= arcade.console.is_open;
        if self.is_stepping { Next::Stay } else { advance(arcade) }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        if arcade.console.is_open {
            console::draw(arcade, ui);
            return Help::of(&[Key::NextPage], "Type or search")
                .and(&[Key::Step], "Step one tick")
                .and(&[Key::PageUp, Key::PageDown], "Scroll")
                .and(&[Key::Inspect], if self.is_stepping { "Close and play on" } else { "Close" })
                .draw(ui);
        }
        draw_run(arcade, ui);
        if ui.is_mouse_in_use {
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
