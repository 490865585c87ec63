//! The ways to try and to keep a pack, which several screens share.

use super::offer::Offer;
use super::question::Question;
use super::{Next, game_offers, routes, waiting};
use crate::pack::{self, Guest, Hint, Installation, Pack};
use crate::shell::Arcade;
use std::path::PathBuf;

/// A pack is offered, and any other file is a replay or one of a game's own.
pub fn open_dropped(arcade: &mut Arcade, path: PathBuf, is_playing: bool) -> Next {
    if !pack::is_pack(&path) {
        return game_offers::open_dropped(arcade, path, is_playing);
    }
    let catalog = arcade.catalog().without_guest();
    let hint = arcade.library.chosen().map_or(Hint::None, |game| Hint::Chosen(game.id().into()));
    let task = arcade.workers().start(move || Pack::open(&path, &catalog, &hint));
    waiting::wait_for(arcade, task, move |arcade, pack| {
        let offer = Next::open(Offer::new(arcade, pack));
        if !is_playing {
            return Ok(offer);
        }
        arcade.suspend();
        Ok(routes::pause(arcade).then(offer))
    })
}

/// It takes the place of any other guest, so it asks first if that one has been edited.
pub fn try_pack(arcade: &mut Arcade, pack: Pack) -> Next {
    let start = |arcade: &mut Arcade| {
        let task = arcade.workers().start(move || Guest::new(pack));
        waiting::wait_for(arcade, task, |arcade, guest| Ok(try_guest(arcade, guest)))
    };
    let Some(edited) = arcade.guest().and_then(Guest::unkept_edits) else { return start(arcade) };
    let words = format!("You have changed {}, and have not kept it.", edited.title());
    Question::new("Discard?", words).answer("Discard my changes", start).or_rather("Go back")
}

pub fn try_guest(arcade: &mut Arcade, guest: Guest) -> Next {
    arcade.start_guest(guest);
    routes::play(arcade)
}

/// On the way back to the menu. Edits to a guest would be lost with it, so they are offered first.
pub fn see_guest_out(arcade: &mut Arcade) -> Next {
    let Some(guest) = arcade.dismiss_guest() else { return Next::Stay };
    match guest.unkept_edits() {
        Some(pack) => Next::open(Offer::of_edits(arcade, guest, pack)),
        None => Next::Stay,
    }
}

/// Installs the guest's files as they are now.
pub fn keep_guest(arcade: &mut Arcade) -> Next {
    match arcade.guest().map(Guest::repack) {
        Some(Ok(mut pack)) => {
            if let Some(play) = &arcade.play {
                pack = pack.starting_as(play.recipe());
            }
            keep(arcade, pack, |arcade| {
                arcade.dismiss_guest();
                Next::Stay
            })
        }
        Some(Err(why)) => {
            arcade.warn([why]);
            Next::Stay
        }
        None => Next::Stay,
    }
}

/// Installs a pack, having asked if it would replace anything, and goes on to `then`.
pub fn keep(arcade: &mut Arcade, pack: Pack, then: fn(&mut Arcade) -> Next) -> Next {
    let catalog = arcade.catalog().without_guest();
    let task = arcade.workers().start(move || Installation::plan(pack, &catalog));
    waiting::wait_for(arcade, task, move |arcade, plan| {
        if plan.replaces.is_empty() {
            return Ok(install(arcade, plan, then));
        }
        let words =
            format!("This replaces {}. Your own files go to a backup.", plan.replaces_in_words());
        let mut question = Question::new("Replace?", words);
        if let Some(renamed) = plan.pack().renamed(&arcade.catalog().without_guest()) {
            question = question.answer("Keep both", move |arcade| keep(arcade, renamed, then));
        }
        Ok(question
            .answer("Replace", move |arcade| install(arcade, plan, then))
            .or_rather("Leave it as it is"))
    })
}

fn install(arcade: &mut Arcade, plan: Installation, then: fn(&mut Arcade) -> Next) -> Next {
    let pack = plan.pack().clone();
    let task = arcade.workers().start(move || plan.carry_out());
    waiting::wait_for(arcade, task, move |arcade, outcome| {
        let next = then(arcade);
        arcade.show_installed(&pack);
        let mut note = format!("Kept {} in {}", pack.title(), outcome.path.display());
        if let Some(backup) = outcome.backup {
            note += &format!("\nWhat it replaced is in {}", backup.display());
        }
        if crate::IN_BROWSER {
            // A page's folders are nowhere that the player could look.
            note = format!("Kept {}", pack.title());
        }
        arcade.notes.say_at_length(note);
        Ok(next)
    })
}
