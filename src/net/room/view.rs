//! What a screen, or the command line, may see of a room.

use super::{Closed, PATIENCE, Role, Room};
use crate::net::round::{NOTICEABLE, Round};
use crate::net::wire::{Ending, Offer, Person};
use crate::net::{Invite, SECOND};
use crate::run::Run;
use crate::script::{Script, Seats};
use crate::sound::Sound;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Connecting,
    Lobby,
    /// The game's files are on their way to somebody.
    Loading,
    /// With the steps that are left.
    Countdown(u32),
    Playing,
    /// The round has its result, on which the machines agree. The room stays open for another.
    Over,
    Closed(Closed),
}

/// Why a round stands still.
#[derive(Debug, PartialEq)]
pub struct Wait {
    /// Empty if it is this machine that has lost its connection.
    pub names: Vec<String>,
    pub seconds_left: u32,
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.names[..] {
            [] => f.write_str("Connecting again"),
            names => write!(f, "Waiting for {}", names.join(" and ")),
        }
    }
}

impl Room {
    pub fn stage(&self) -> Stage {
        if let Some(why) = &self.common.closed {
            return Stage::Closed(why.clone());
        }
        match self.round() {
            _ if self.common.roster.people.is_empty() => Stage::Connecting,
            None => Stage::Lobby,
            // It ended before we came.
            Some(round) if round.play.is_none() && round.info.ending.is_some() => Stage::Lobby,
            Some(round) if round.is_over => Stage::Over,
            Some(round) if round.play.is_none() => Stage::Loading,
            Some(round) if round.log.confirmed().is_none() && round.played() == 0 => Stage::Loading,
            Some(round) if round.countdown > 0 => Stage::Countdown(round.countdown),
            Some(_) => Stage::Playing,
        }
    }

    fn round(&self) -> Option<&Round> {
        self.common.round.as_ref()
    }

    pub fn invite(&self) -> &Invite {
        &self.common.invite
    }

    /// An address that joins in a browser: at `site`, or else at the relay's own.
    pub fn link(&self, site: Option<&str>) -> Option<String> {
        let relays = || self.common.line.has_site.then(|| self.common.invite.relay.site());
        Some(self.invite().link(&site.map(str::to_owned).or_else(relays)?))
    }

    /// Whether it plays one round from the command line, with nobody at the keys.
    pub fn is_unattended(&self) -> bool {
        self.common.orders.is_unattended
    }

    /// Whether an unattended machine has played its one round, or as many ticks as it was to.
    pub fn has_carried_out_orders(&self) -> bool {
        let orders = &self.common.orders;
        // A host's last tick ends the round for everyone.
        let last_tick = orders.last_tick.filter(|_| self.game().is_none());
        let is_out_of_ticks =
            self.run().zip(last_tick).is_some_and(|(run, last)| run.ticks() >= last);
        orders.is_unattended && (self.has_ended() || is_out_of_ticks)
    }

    pub fn offer(&self) -> &Offer {
        &self.common.roster.offer
    }

    pub fn people(&self) -> &[Person] {
        &self.common.roster.people
    }

    pub fn me(&self) -> Option<&Person> {
        self.people().iter().find(|person| Some(person.member) == self.common.line.member)
    }

    /// A guest's own, and for the host that of the farthest player.
    pub fn ping(&self) -> Option<u16> {
        let players = self.people().iter().filter(|person| person.has_seat);
        self.me()?.ping.or(players.filter_map(|person| person.ping).max())
    }

    /// It counts from 1.
    pub fn round_number(&self) -> Option<u32> {
        self.round().map(|round| round.info.number)
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.round()?.info.ending.as_ref()
    }

    pub fn has_ended(&self) -> bool {
        self.round().is_some_and(|round| round.is_over)
    }

    /// The round's players, and which of them is here.
    pub fn seats(&self) -> Seats {
        self.round().map(Round::seats).unwrap_or_default()
    }

    /// The confirmed run, which is the same on every machine.
    pub fn run(&self) -> Option<&Run> {
        self.round()?.run()
    }

    /// The last tick that this machine's player has played, which is a little ahead of the run.
    pub fn tick(&self) -> u64 {
        self.round().map_or(0, Round::played)
    }

    /// What to draw. With `None`, the last picture is to stay.
    pub fn shown(&self) -> Option<&Script> {
        self.round()?.shown()
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.common.round.as_mut().map(Round::take_sounds).unwrap_or_default()
    }

    pub fn wait(&self) -> Option<Wait> {
        let count = |waited: u32| PATIENCE.saturating_sub(waited).div_ceil(SECOND);
        if let Role::Guest(guest) = &self.role
            && let Some(waited) = guest.reconnecting_for()
        {
            return Some(Wait { names: Vec::new(), seconds_left: count(waited) });
        }
        let round = self.round().filter(|round| round.stalled > NOTICEABLE)?;
        let others = round.laggards().filter(|&seat| Some(seat) != round.seat);
        let names = Vec::from_iter(others.map(|seat| round.info.seats[seat].name.clone()));
        let is_waiting = !names.is_empty() && round.info.ending.is_none();
        is_waiting.then(|| Wait { names, seconds_left: count(round.stalled) })
    }
}
