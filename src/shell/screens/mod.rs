//! Each screen, and the ways from one to another.

mod best_tag;
mod console;
mod countdown;
mod error;
mod field;
mod form;
mod game_offers;
mod join;
mod keys;
mod keys_slots;
mod medal;
mod menu;
mod names;
mod offer;
pub mod online;
mod packs;
mod pause;
mod playing;
mod question;
mod records;
mod results;
mod rewinding;
mod routes;
mod rules;
mod score_rows;
mod scores;
mod settings;
mod setup;
mod showcase;
mod stack;
mod standings;
mod typing;
mod unfinished;
mod viewer;
mod waiting;

pub use packs::open_dropped;
#[cfg(target_os = "emscripten")]
pub use packs::try_guest;
pub use routes::{after_change, first};
#[cfg(target_os = "emscripten")]
pub use routes::{after_take_up, count_in, play_unless_away};
pub use stack::{Next, Stack};

use super::Arcade;
use super::input::Key;
use super::widgets::Ui;
use crate::input::Binding;
use std::time::Duration;

/// The part of a step that a jump in time may spend on recomputing.
const SEEK_TIME: Duration = Duration::from_millis(40);
/// Steps for which a screen that interrupts play takes no key, since the player has yet to see it.
const INPUT_LOCKOUT: u32 = 24;

pub trait Screen {
    /// For the window's title bar, after the game's title.
    fn name(&self) -> &str;

    /// "Snake - Paused - Arcade"
    fn title(&self, arcade: &Arcade) -> String {
        let game = match &arcade.play {
            Some(play) => play.title(),
            None => arcade.library.chosen().map_or("", |cabinet| cabinet.title()).into(),
        };
        let parts = [&game, self.name(), "Arcade"].into_iter().filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(" - ")
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next;

    /// Takes a key or button as it is, whatever it is bound to, if the screen is waiting for one.
    fn capture(&mut self, _arcade: &mut Arcade, _binding: Binding) -> Option<Next> {
        None
    }

    /// Whether the keys type text now. Those that do then mean nothing else.
    fn is_typing(&self, _arcade: &Arcade) -> bool {
        false
    }

    /// Takes what is typed while it is typing, and what is pasted at any time.
    fn take_text(&mut self, _arcade: &mut Arcade, _text: &str) -> Next {
        Next::Stay
    }

    /// A sixtieth of a second passes.
    fn step(&mut self, _arcade: &mut Arcade) -> Next {
        Next::Stay
    }

    /// Has scripts load and draw whatever `draw` will show. By default that is the run, if there is one.
    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        routes::draw_run(arcade)
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui);

    /// The error that it shows.
    #[cfg(target_os = "emscripten")]
    fn fault(&self) -> Option<&crate::script::Fault> {
        None
    }

    /// Whether the keys are the game's.
    fn is_playing(&self) -> bool {
        false
    }

    /// Whether the game's time passes, and so its tune plays.
    fn is_running(&self) -> bool {
        false
    }

    /// Whether its picture stays the same until the player does something.
    fn is_still(&self) -> bool {
        false
    }

    fn can_rewind(&self) -> bool {
        false
    }

    /// Whether it comes up unasked, while the player may still be pressing the game's keys.
    fn interrupts_play(&self) -> bool {
        false
    }

    /// Whether the screen beneath it is drawn first.
    fn is_see_through(&self) -> bool {
        false
    }
}

/// The run's last frame, dimmed, or else the menu's ground.
fn draw_ground(arcade: &Arcade, ui: &mut Ui) {
    match arcade.play {
        Some(_) => ui.dimmed(arcade.picture.canvas()),
        None => ui.backdrop(),
    }
}
