//! The room that the player is in: opening one, joining one, and leaving. `visit.rs` has what happens
//! in it at each step.

mod lens;
mod visit;

pub(in crate::shell) use visit::{Scene, Visit};

use super::{Arcade, Description};
use crate::catalog::{AddOn, STANDARD};
use crate::net::{
    self, Game, Invite, Network, Orders, RelayUrl, Room, Stage, Venue, Visitor, ticket_for,
};
use crate::script::Recipe;
use crate::world::TICKS_PER_SECOND;
use std::path::PathBuf;
use std::rc::Rc;

/// Steps for which a room that has been left may take to say goodbye.
const PARTING: u64 = 3 * TICKS_PER_SECOND;

pub struct Online {
    network: Option<Rc<dyn Network>>,
    /// The folder that has the tickets.
    data: PathBuf,
    /// What the outer layer knows of, for when the config names none.
    relay: Option<RelayUrl>,
    site: Option<String>,
    visit: Option<Visit>,
    /// With the steps that it has left.
    parting: Option<(Room, u64)>,
}

impl Online {
    pub fn new(data: PathBuf) -> Online {
        Online { network: None, data, relay: None, site: None, visit: None, parting: None }
    }

    pub(super) fn room(&self) -> Option<&Room> {
        self.visit.as_ref().map(|visit| &visit.room)
    }

    fn network(&self) -> Result<Rc<dyn Network>, String> {
        self.network.clone().ok_or_else(|| "This arcade has no network.".into())
    }

    fn step_parting(&mut self) {
        self.parting.take_if(|(room, steps_left)| {
            room.step(&[]);
            *steps_left -= 1;
            *steps_left == 0 || matches!(room.stage(), Stage::Closed(_))
        });
    }
}

impl Arcade {
    /// Nothing listens or connects until the player hosts or joins.
    pub fn use_network(&mut self, network: Rc<dyn Network>) {
        self.online.network = Some(network);
    }

    /// The relay to host on, unless the config names one.
    pub fn offer_relay(&mut self, relay: RelayUrl) {
        self.online.relay = Some(relay);
    }

    /// The address that links lead to, unless the config names one.
    pub fn offer_site(&mut self, site: String) {
        self.online.site = Some(site);
    }

    pub fn room(&self) -> Option<&Room> {
        self.online.room()
    }

    pub(in crate::shell) fn room_mut(&mut self) -> Option<&mut Room> {
        self.online.visit.as_mut().map(|visit| &mut visit.room)
    }

    pub(in crate::shell) fn visit(&self) -> Option<&Visit> {
        self.online.visit.as_ref()
    }

    /// Whether the others depend on this machine's steps.
    pub(in crate::shell) fn is_online(&self) -> bool {
        self.room().is_some_and(|room| !matches!(room.stage(), Stage::Closed(_)))
            || self.online.parting.is_some()
    }

    pub(in crate::shell) fn relay(&self) -> Option<&RelayUrl> {
        self.config().online().relay.as_ref().or(self.online.relay.as_ref())
    }

    /// An address that joins the room in a browser, if there is a site.
    pub(in crate::shell) fn link(&self) -> Option<String> {
        self.room()?.link(self.config().online().site.as_deref().or(self.online.site.as_deref()))
    }

    /// The room that this player last knocked at.
    pub(in crate::shell) fn last_invite(&self) -> Option<Invite> {
        net::last_invite(&self.online.data)
    }

    /// A cabinet's game as it is set up, or else in its nearest mode for several players.
    pub(in crate::shell) fn game_to_host(&self, cabinet: usize) -> Result<Game, String> {
        let cabinet = self.library.cabinets().get(cabinet).ok_or("there is no game to host")?;
        let recipe = self.recipe(cabinet.files(), cabinet.choice());
        let in_any_mode = Recipe { mode: STANDARD.into(), ..recipe.clone() };
        let mut game = Game::new(recipe).or_else(|_| Game::new(in_any_mode))?;
        game.keeps_seed = cabinet.choice().seed.is_some();
        Ok(game)
    }

    /// What the game on offer declares. A guest has only their own copy to go by.
    pub(in crate::shell) fn describe_offer(&self) -> Option<Description> {
        let room = self.room()?;
        let own_copy = || {
            let files = self.catalog().game(&room.offer().game).ok()?;
            let is_offered = |id: &String| files.title_of(AddOn::Mode, id) == room.offer().mode;
            let mode = files.ids(AddOn::Mode).into_iter().find(is_offered);
            Some(Recipe::undated(files).with(AddOn::Mode, mode.as_deref().unwrap_or(STANDARD)))
        };
        Description::load(room.game().map(|game| game.recipe().clone()).or_else(own_copy)?).ok()
    }

    /// Opens a room for the chosen game.
    pub(in crate::shell) fn host(&mut self) -> Result<(), String> {
        let network = self.online.network()?;
        let mut game = self.game_to_host(self.library.chosen_index())?;
        game.check()?;
        self.leave_run();
        let own_relay = Venue::OwnRelay(self.config().online().listen);
        let venue = self.relay().cloned().map_or(own_relay, Venue::Relay);
        let room = Room::host(network, venue, game, self.player_name(), Orders::default())?;
        self.enter_room(room, None);
        Ok(())
    }

    /// `text` is an invite or a link. Where a relay is known, a room's code is enough.
    pub(in crate::shell) fn join(&mut self, text: &str, wants_seat: bool) -> Result<(), String> {
        let (network, invite) = (self.online.network()?, Invite::read(text, self.relay())?);
        self.leave_run();
        let ticket = ticket_for(&invite, &self.online.data);
        let visitor = Visitor { name: self.player_name().into(), ticket, wants_seat };
        self.enter_room(Room::join(network, invite, visitor, Orders::default()), None);
        Ok(())
    }

    /// The screens follow by themselves. Each round is written to `record`, over the one before.
    pub(crate) fn enter_room(&mut self, room: Room, record: Option<PathBuf>) {
        self.hands.let_go();
        self.picture = Default::default();
        self.online.visit = Some(Visit::new(room, record));
    }

    /// For the program's end.
    pub(crate) fn take_room(&mut self) -> Option<Room> {
        self.online.visit.take().map(|visit| visit.room)
    }

    /// Call when its last round has been kept.
    pub(super) fn leave_room(&mut self) {
        if let Some(mut room) = self.take_room() {
            room.leave();
            self.online.parting = Some((room, PARTING));
        }
    }

    /// Call when a game's files may have changed.
    pub(super) fn tell_room_of_edits(&mut self) {
        let hosted = self.room().and_then(Room::game);
        let latest = hosted.map(|game| self.library.latest(&game.recipe().files));
        if let Some((latest, room)) = latest.zip(self.room_mut()) {
            room.follow_files(&latest);
        }
    }
}
