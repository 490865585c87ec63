//! The screens of a room. Which one shows follows from the room's stage, and no screen decides it.

mod choosing;
mod door;
mod lobby;
mod options;
mod playing;
mod seats;
mod summary;

pub use door::{join, open};

use super::question::Question;
use super::{Next, packs};
use crate::catalog::AddOn;
use crate::net::{Room, Stage};
use crate::pack::Holds;
use crate::shell::Arcade;
use crate::shell::arcade::Scene;
use lobby::Lobby;
use playing::Match;
use summary::Summary;

type Act = fn(&mut Arcade) -> Next;

/// Call once a step. `has_the_keys` is whether the screen on top gives them to the game.
pub fn follow_room(arcade: &mut Arcade, has_the_keys: bool) -> Next {
    let scene = arcade.step_room(has_the_keys);
    let Some(room) = arcade.room() else { return Next::Stay };
    match (scene, room.stage()) {
        _ if room.has_carried_out_orders() => Next::Exit,
        (None, _) => Next::Stay,
        (Some(Scene::Connecting), _) => Next::switch(door::Connecting),
        (Some(Scene::Lobby), _) => Next::switch(Lobby::new(arcade)),
        (Some(Scene::Round(_)), _) => Next::switch(Match::default()),
        (Some(Scene::Closed), _) if room.is_unattended() => Next::Exit,
        (Some(Scene::Closed), Stage::Closed(why)) if room.run().is_none() => {
            door::turn_away(room, &why)
        }
        (Some(Scene::Result(_) | Scene::Closed), _) => Next::switch(Summary::new(arcade)),
    }
}

/// "Tetris - Lobby - Arcade"
fn title(arcade: &Arcade, screen: &str) -> String {
    let game = arcade.room().map_or("", |room| &room.offer().title);
    let parts = [game, screen, "Arcade"].into_iter().filter(|part| !part.is_empty());
    Vec::from_iter(parts).join(" - ")
}

/// "Two players + Hint"
fn setting_on_offer(room: &Room) -> String {
    let offer = room.offer();
    Vec::from_iter([&offer.mode].into_iter().chain(&offer.mods).map(String::as_str)).join(" + ")
}

fn set_ready(arcade: &mut Arcade, is_ready: bool) -> Next {
    match arcade.room_mut().map(|room| room.set_ready(is_ready)) {
        Some(Err(why)) => Question::new("Can't play", as_sentence(&why)).or_back("Back"),
        _ => Next::Stay,
    }
}

/// The commands put their own name before a reason, so it begins in lower case.
fn as_sentence(why: &str) -> String {
    let mut letters = why.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn copy_invite(arcade: &mut Arcade) -> Next {
    if let Some(invite) = arcade.room().map(|room| room.invite().to_string()) {
        arcade.copy(invite);
        arcade.notes.say("Copied the invite. Your friend pastes it under Online");
    }
    Next::Stay
}

/// It asks first, if that would close the room on others.
fn leave(arcade: &mut Arcade) -> Next {
    let has_guests = |room: &Room| room.game().is_some() && room.people().len() > 1;
    if !arcade.is_online() || !arcade.room().is_some_and(has_guests) {
        return Next::Menu;
    }
    Question::new("Leave?", "You are the host, so the room closes for everyone.")
        .answer("Close the room", |_| Next::Menu)
        .or_rather("Stay")
}

/// The button for what the host brought to the last round, if this player lacks any of it.
fn keeping_button(arcade: &Arcade) -> Option<(&'static str, Act)> {
    let label = match arcade.pack_from_replay()?.holds() {
        Holds::AddOn(AddOn::Mode, _) => "Keep mode",
        Holds::AddOn(AddOn::Mod, _) => "Keep mods",
        Holds::Game | Holds::Changes => "Keep game",
    };
    Some((label, offer_to_keep))
}

fn offer_to_keep(arcade: &mut Arcade) -> Next {
    let Some(pack) = arcade.pack_from_replay() else { return Next::Stay };
    let words = format!(
        "This puts {} in your games folder, as the host had it, for you to play and edit.",
        pack.title()
    );
    Question::new("Keep it?", words)
        .answer("Keep it", |arcade| packs::keep(arcade, pack, |_| Next::Stay))
        .or_back("Cancel")
}

/// `keeping_button` reads the run's files, so it is worked out again only when a pack may have come.
struct Keeping {
    button: Option<(&'static str, Act)>,
    is_outdated: bool,
}

impl Keeping {
    fn new() -> Keeping {
        Keeping { button: None, is_outdated: true }
    }

    fn button(&mut self, arcade: &Arcade) -> Option<(&'static str, Act)> {
        if std::mem::take(&mut self.is_outdated) {
            self.button = keeping_button(arcade);
        }
        self.button
    }
}
