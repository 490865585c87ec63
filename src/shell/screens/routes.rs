//! The ways into a run's screens, which several others share.

use super::countdown::Countdown;
use super::error::Error;
use super::pause::Pause;
use super::playing::Playing;
use super::viewer::Viewer;
use super::{Next, waiting};
use crate::play::Status;
use crate::run::Recording;
use crate::shell::arcade::{Change, Unplayable};
use crate::shell::{Arcade, Opening};

pub fn first(arcade: &mut Arcade, opening: Opening) -> Next {
    match (opening, arcade.library.last_stuck().cloned()) {
        (Opening::Run(launch), _) => {
            arcade.launch(launch);
            play(arcade)
        }
        (Opening::Replay(recording), _) => watch(arcade, recording),
        (Opening::Menu, Some(fault)) => {
            arcade.library.choose_game(&fault.game);
            Next::switch(Error::after_restart(fault))
        }
        (Opening::Menu, None) => Next::Stay,
    }
}

/// To `next`, unless the run is stopped or there is none.
pub fn unless_stopped(arcade: &mut Arcade, next: Next) -> Next {
    match arcade.play.as_ref().map(|play| play.status()) {
        Some(Status::Stopped(fault)) => {
            let fault = fault.clone();
            Next::switch(Error::report(arcade, fault))
        }
        Some(_) => next,
        None => Next::Menu,
    }
}

/// Straight into the run.
pub fn play(arcade: &mut Arcade) -> Next {
    unless_stopped(arcade, Next::switch(Playing::default()))
}

/// Into a new run of the chosen game, as its cabinet is set up.
pub fn start_chosen(arcade: &mut Arcade) -> Next {
    arcade.start_chosen();
    play(arcade)
}

/// Into a new run like this one, or else of the chosen game.
pub fn restart(arcade: &mut Arcade) -> Next {
    arcade.restart();
    play(arcade)
}

fn is_attended(arcade: &Arcade) -> bool {
    arcade.play.as_ref().is_some_and(|play| play.origin().is_attended())
}

/// Back into a run that was standing still, though not behind the player's back.
pub fn play_unless_away(arcade: &mut Arcade) -> Next {
    if arcade.hands.are_away && is_attended(arcade) { pause(arcade) } else { play(arcade) }
}

/// Back into the run, after a countdown if a person is playing.
pub fn count_in(arcade: &mut Arcade) -> Next {
    if is_attended(arcade) {
        unless_stopped(arcade, Next::switch(Countdown::default()))
    } else {
        play(arcade)
    }
}

pub fn pause(arcade: &mut Arcade) -> Next {
    let pause = Pause::new(arcade);
    unless_stopped(arcade, Next::switch(pause))
}

pub fn after_change(arcade: &mut Arcade, change: Change) -> Next {
    match change {
        Change::Applied => Next::Stay,
        Change::Mended => play_unless_away(arcade),
        Change::Restarted | Change::Failed => play(arcade),
    }
}

/// A run that has been taken up waits, paused.
pub fn after_take_up(arcade: &mut Arcade, taken_up: Result<(), Unplayable>) -> Next {
    match taken_up {
        Ok(()) => pause(arcade),
        Err(Unplayable::Failed(fault)) => Next::switch(Error::report(arcade, fault)),
        Err(Unplayable::Unread(why)) => {
            arcade.warn([why]);
            Next::Stay
        }
    }
}

/// Brings the run's picture up to date, which may stop it.
pub fn draw_run(arcade: &mut Arcade) -> Next {
    if arcade.play.as_ref().is_none_or(|play| play.fault.is_some()) {
        return Next::Stay;
    }
    arcade.draw_run();
    unless_stopped(arcade, Next::Stay)
}

pub fn watch(arcade: &mut Arcade, recording: Recording) -> Next {
    match arcade.watch(recording) {
        Ok(()) => {
            if let Some(pack) = arcade.pack_from_replay() {
                let title = pack.title();
                arcade.notes.say_at_length(format!(
                    "This replay carries {title}, which you can keep as you leave"
                ));
            }
            Next::switch(Viewer::default())
        }
        Err(fault) => Next::switch(Error::report(arcade, fault)),
    }
}

pub fn watch_kept(arcade: &mut Arcade, id: i64) -> Next {
    let task = arcade.store().fetch(id, arcade.workers());
    waiting::wait_for(arcade, task, |arcade, stored| Ok(watch(arcade, stored.unpack()?.recording)))
}
