//! One machine's part in a room. Whoever owns the loop calls `step` sixty times a second, and shows
//! what `stage` says.

mod closed;
mod guest;
mod host;
mod people;
mod refereeing;
mod uploads;
mod view;

pub use closed::Closed;
pub use guest::Visitor;
pub use view::{Stage, Wait};

use super::line::Line;
use super::round::{Keys, Round};
use super::wire::{Roster, ToHost};
use super::{Code, Game, Invite, Network, RelayUrl, SECOND};
use crate::catalog::GameFiles;
use crate::config::Config;
use crate::input::{Input, InputFile};
use crate::script::Manifest;
use crate::value::Scalar;
use guest::Guest;
use host::Host;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::Arc;

/// Steps for which a player who has dropped out is waited for.
const PATIENCE: u32 = 30 * SECOND;
/// Steps for which a relay may take to let us in.
const CONNECTING: u32 = 10 * SECOND;

/// Where a host opens a room.
pub enum Venue {
    Relay(RelayUrl),
    /// On a relay of its own, which listens here, or else where the home network can reach it.
    OwnRelay(Option<SocketAddr>),
}

impl Venue {
    pub fn of_config(config: &Config) -> Venue {
        let online = config.online();
        online.relay.clone().map_or(Venue::OwnRelay(online.listen), Venue::Relay)
    }
}

/// Reads an input file, whose actions are known only once the game has come.
pub type ReadInputs = Box<dyn FnOnce(&Manifest) -> Result<InputFile, String>>;

/// What the command line asks of a match.
#[derive(Default)]
pub struct Orders {
    pub inputs: Option<ReadInputs>,
    /// A host's holds for everyone.
    pub last_tick: Option<u64>,
    /// There is nobody to press Ready, or to be counted in.
    pub is_unattended: bool,
}

pub struct News {
    pub text: String,
    pub is_warning: bool,
}

pub struct Room {
    role: Role,
    common: Common,
}

enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

/// What a host and a guest both have.
struct Common {
    line: Line,
    network: Rc<dyn Network>,
    /// The network's relay runs for this room, and stops with it.
    has_own_relay: bool,
    invite: Invite,
    orders: Orders,
    keys: Keys,
    /// As the host last sent it.
    roster: Roster,
    round: Option<Round>,
    news: Vec<News>,
    closed: Option<Closed>,
}

impl Room {
    pub fn host(
        network: Rc<dyn Network>,
        venue: Venue,
        game: Game,
        name: &str,
        orders: Orders,
    ) -> Result<Room, String> {
        let has_own_relay = matches!(venue, Venue::OwnRelay(_));
        let (from_here, from_elsewhere) = match venue {
            Venue::Relay(relay) => (relay.clone(), relay),
            Venue::OwnRelay(listen) => {
                network.start_relay(listen).map(|own| (own.from_here, own.from_elsewhere))?
            }
        };
        let code = Code::random();
        let line = Line::open(&*network, &Invite { relay: from_here, code }, true);
        let host = Box::new(Host::new(game, name, orders.is_unattended));
        let common = Common::new(line, network, Invite { relay: from_elsewhere, code }, orders);
        Ok(Room { role: Role::Host(host), common: Common { has_own_relay, ..common } })
    }

    pub fn join(
        network: Rc<dyn Network>,
        invite: Invite,
        visitor: Visitor,
        orders: Orders,
    ) -> Room {
        let line = Line::open(&*network, &invite, false);
        Room {
            role: Role::Guest(Box::new(Guest::new(visitor))),
            common: Common::new(line, network, invite, orders),
        }
    }

    /// A sixtieth of a second passes, in which this machine's player did `inputs`.
    pub fn step(&mut self, inputs: &[Input]) {
        let common = &mut self.common;
        if common.closed.is_some() {
            return;
        }
        common.keys.press(inputs);
        if std::mem::take(&mut common.keys.has_dropped_text) {
            common.tell_player("That text is too long for a match".into(), true);
        }
        if common.round.as_ref().is_none_or(|round| round.is_over || round.seat.is_none()) {
            common.keys.forget_taps();
        }
        let stepped = match &mut self.role {
            Role::Host(host) => host.step(common),
            Role::Guest(guest) => guest.step(common),
        };
        common.line.flush();
        if let Err(why) = stepped {
            common.close(why);
        }
    }

    /// A host is not ready with a game that can't be played online.
    pub fn set_ready(&mut self, is_ready: bool) -> Result<(), String> {
        match &mut self.role {
            Role::Host(host) => host.set_ready(is_ready)?,
            Role::Guest(guest) => guest.set_ready(is_ready, &self.common.roster),
        }
        Ok(())
    }

    /// For the next round. A host always plays.
    pub fn ask_for_seat(&mut self, wants_seat: bool) {
        if let Role::Guest(guest) = &mut self.role {
            guest.ask_for_seat(wants_seat);
        }
    }

    /// A guest's options for the game on offer. The personal ones count from the next round.
    pub fn set_options(&mut self, options: &BTreeMap<String, Scalar>) {
        if let Role::Guest(guest) = &mut self.role {
            guest.set_options(options);
        }
    }

    /// What the next round will be, if this is the host.
    pub fn game(&self) -> Option<&Game> {
        match &self.role {
            Role::Host(host) => Some(&host.game),
            Role::Guest(_) => None,
        }
    }

    /// Only between rounds.
    pub fn change_game(&mut self, game: Game) {
        if let (Role::Host(host), false) = (&mut self.role, self.common.is_playing()) {
            host.change_game(game);
        }
    }

    /// For the host, when the game's files may have changed. A round in progress takes the edit.
    pub fn follow_files(&mut self, latest: &Arc<GameFiles>) {
        if let Role::Host(host) = &mut self.role {
            host.follow_files(latest, &mut self.common);
        }
    }

    /// For good, so that nobody waits. A guest's room closes when the host has heard, and may be
    /// dropped sooner.
    pub fn leave(&mut self) {
        match &mut self.role {
            Role::Host(_) => self.common.close(Closed::Left),
            Role::Guest(guest) => {
                guest.is_leaving = true;
                self.common.line.tell_host(ToHost::Bye);
                self.common.line.flush();
            }
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.common.news)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.leave();
    }
}

impl Common {
    fn new(line: Line, network: Rc<dyn Network>, invite: Invite, orders: Orders) -> Common {
        let (has_own_relay, keys, roster, round, news, closed) = Default::default();
        Common { line, network, has_own_relay, invite, orders, keys, roster, round, news, closed }
    }

    fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.info.ending.is_none())
    }

    fn tell_player(&mut self, text: String, is_warning: bool) {
        self.news.push(News { text, is_warning });
    }

    /// Call when the round has a run.
    fn read_inputs(&mut self) -> Result<(), Closed> {
        if let Some(run) = self.round.as_ref().and_then(Round::run)
            && let Some(read) = self.orders.inputs.take()
        {
            self.keys.file = read(&run.script().manifest()).map_err(Closed::Refused)?;
        }
        Ok(())
    }

    /// The run is played as far as it can be, and stays to be kept.
    fn close(&mut self, why: Closed) {
        if let Some(round) = &mut self.round {
            round.confirm(self.orders.last_tick.unwrap_or(u64::MAX));
        }
        self.line.hang_up();
        if std::mem::take(&mut self.has_own_relay) {
            self.network.stop_relay();
        }
        self.closed.get_or_insert(why);
    }
}
