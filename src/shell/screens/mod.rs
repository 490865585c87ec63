//! Each screen, and the ways from one to another.

mod countdown;
mod error;
mod inspector;
mod kept;
mod keys;
mod menu;
mod pause;
mod playing;
mod question;
mod results;
mod rewinding;
mod scores;
mod setup;
mod setup_rows;
mod viewer;

pub use viewer::watch;

use super::Arcade;
use super::cabinet::{Cabinet, Choice};
use super::controls::Key;
use super::play::{Launch, Play};
use super::ui::Ui;
use crate::canvas::Canvas;
use crate::input::Binding;
use crate::script::{Fault, Recipe};
use crate::sound::Cue;
use crate::terminal;
use std::time::Duration;

/// The part of a step that a jump in time may spend on recomputing.
const RECOMPUTING: Duration = Duration::from_millis(40);

pub enum Next {
    Stay,
    Show(Box<dyn Screen>),
    Exit,
}

fn show(screen: impl Screen + 'static) -> Next {
    Next::Show(Box::new(screen))
}

pub trait Screen {
    /// For the window's title bar.
    fn title(&self, arcade: &Arcade) -> String;

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next;

    /// Takes a key or button as it is, whatever it is bound to, if the screen is waiting for one.
    fn capture(&mut self, _arcade: &mut Arcade, _binding: Binding) -> Option<Next> {
        None
    }

    /// The mouse is over this item.
    fn focus(&mut self, _arcade: &mut Arcade, _item: usize) {}

    /// A sixtieth of a second passes.
    fn step(&mut self, _arcade: &mut Arcade) -> Next {
        Next::Stay
    }

    /// Lets scripts draw what `draw` will show. By default that is the running game.
    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        draw_game(arcade)
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui);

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

    fn is_stopped_by_error(&self) -> bool {
        false
    }
}

fn draw_game(arcade: &mut Arcade) -> Next {
    match arcade.play.as_mut().filter(|play| play.fault.is_none()).map(Play::draw) {
        Some(Err(fault)) => stopped(arcade, fault),
        _ => Next::Stay,
    }
}

pub fn menu(arcade: &mut Arcade) -> Box<dyn Screen> {
    arcade.put_away();
    if arcade.play.take().is_some() {
        // Those of the command line or of a resumed run; the player's own are in the config.
        for cabinet in
            arcade.cabinets.iter_mut().filter(|cabinet| !cabinet.choice.options.is_empty())
        {
            (cabinet.choice.options, cabinet.manifest) = Default::default();
        }
        arcade.follow_catalog();
    }
    Box::new(menu::Menu::default())
}

/// The menu as it looks before any game is loaded, with its cabinets' screens dark.
pub fn unlit_menu(arcade: &Arcade) -> Canvas {
    let mut canvas = Canvas::default();
    menu::Menu::default().draw(arcade, &mut Ui::new(&mut canvas, arcade, false));
    canvas
}

/// The run that the command line asks for. Its mode, mods and options become the cabinet's.
pub fn launch(
    arcade: &mut Arcade,
    Launch { recipe, keeps_seed, inputs, ticks, record }: Launch,
) -> Box<dyn Screen> {
    arcade.choose(&recipe.files.id);
    let Some(cabinet) = arcade.cabinets.get_mut(arcade.chosen) else { return menu(arcade) };
    let Recipe { mode, mods, options, seed, sets, demo, .. } = recipe;
    (cabinet.choice, cabinet.manifest) =
        (Choice { mode, mods, options, seed: keeps_seed.then_some(seed) }, None);
    start(arcade, |recipe| Play {
        scripted: inputs,
        ticks,
        record,
        ..Play::new(Recipe { seed, sets, demo, ..recipe })
    })
}

/// A new run of the chosen game. One from the command line keeps its `--set` and `--demo`.
pub fn restart(arcade: &mut Arcade) -> Box<dyn Screen> {
    let (sets, demo, ticks) = match arcade.abandon() {
        Some(play) if play.is_guest => {
            return start_play(arcade, Play { is_guest: true, ..Play::new(play.recipe) });
        }
        Some(play) => (play.recipe.sets, play.recipe.demo, play.ticks),
        None => Default::default(),
    };
    arcade.cabinets.iter_mut().for_each(Cabinet::forget_missing);
    start(arcade, |recipe| Play { ticks, ..Play::new(Recipe { sets, demo, ..recipe }) })
}

fn start(arcade: &mut Arcade, play: impl FnOnce(Recipe) -> Play) -> Box<dyn Screen> {
    let Some(cabinet) = arcade.cabinet() else { return menu(arcade) };
    let play = play(arcade.recipe(cabinet));
    start_play(arcade, play)
}

fn start_play(arcade: &mut Arcade, play: Play) -> Box<dyn Screen> {
    match arcade
        .play
        .insert(Play { last_control: arcade.last_control, ..play })
        .start(&arcade.config)
    {
        Ok(()) => {
            arcade.trust_chosen();
            arcade.warn_of_new_clashes();
            resume()
        }
        Err(fault) => error(arcade, fault),
    }
}

pub fn resume() -> Box<dyn Screen> {
    Box::new(playing::Playing::default())
}

/// Back into a run that was standing still, though not behind the player's back.
pub fn unless_away(arcade: &Arcade) -> Box<dyn Screen> {
    let is_attended = arcade.play.as_ref().is_some_and(Play::is_attended);
    if arcade.is_in_background && is_attended {
        Box::new(pause::Pause::default())
    } else {
        resume()
    }
}

/// Back into the run, after a countdown if a person is playing.
fn count_in(arcade: &Arcade) -> Box<dyn Screen> {
    if arcade.play.as_ref().is_some_and(Play::is_attended) {
        Box::new(countdown::Countdown::default())
    } else {
        resume()
    }
}

pub fn error(arcade: &mut Arcade, fault: Fault) -> Box<dyn Screen> {
    terminal::warn(fault.in_full());
    arcade.withdraw_note();
    arcade.jukebox.cue(Cue::Error);
    if let Some(play) = &mut arcade.play {
        play.fault = Some(fault.clone());
    }
    Box::new(error::Error::new(fault, false))
}

fn stopped(arcade: &mut Arcade, fault: Fault) -> Next {
    Next::Show(error(arcade, fault))
}

/// The error screen with which the arcade starts itself again.
pub fn after_restart(arcade: &mut Arcade, fault: Fault) -> Box<dyn Screen> {
    arcade.choose(&fault.game);
    Box::new(error::Error::new(fault, true))
}

/// "Snake - Paused", or the game's title alone.
fn game_title(arcade: &Arcade, screen: &str) -> String {
    let game = arcade
        .play
        .as_ref()
        .map(Play::title)
        .or(arcade.cabinet().map(|cabinet| cabinet.title().into()));
    let parts = [game.as_deref().unwrap_or_default(), screen, "Arcade"];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" - ")
}

/// "sprint + hint + tiny"
fn setting_in_words(mode: &str, mods: &std::collections::BTreeSet<String>) -> String {
    mods.iter().fold(mode.to_owned(), |words, id| format!("{words} + {id}"))
}
