//! A guest's side of a room: getting in, getting back in, and keeping to the host's run.

use super::{CONNECTING, Closed, Common, PATIENCE};
use crate::limits;
use crate::net::line::{Heard, Line};
use crate::net::relay::wire::{HOST, Member, Reason};
use crate::net::round::Round;
use crate::net::wire::{self, FromHost, Hello, Message, Roster, Ticket, ToHost, Version, Wish};
use crate::net::{REFUSED, SECOND};
use crate::script::split_personal_key;
use crate::value::Scalar;
use std::collections::BTreeMap;

/// The relay answers a ping each second. After this many steps without one, we connect again.
const LOST: u32 = 5 * SECOND;
/// Inputs that came before the first roster, and hashes of ticks that we have yet to play.
const MOST_EARLY: usize = 10_000;

/// Who knocks.
#[derive(Clone)]
pub struct Visitor {
    pub name: String,
    pub ticket: Ticket,
    pub wants_seat: bool,
}

pub(super) struct Guest {
    visitor: Visitor,
    wish: Wish,
    /// As the host last heard it.
    told_wish: Option<Wish>,
    pub is_leaving: bool,
    /// Our number when the host last had us in the room.
    was: Option<Member>,
    /// Steps since the connection broke, until the host has us in again.
    outage: Option<u32>,
    host_silence: u32,
    /// `None` once this connection has had a roster, which says whose they are.
    early_inputs: Option<Vec<(Member, Message)>>,
    /// What has come of a handover, and its whole size.
    download: Option<(Vec<u8>, usize)>,
    host_hashes: BTreeMap<u64, u64>,
    /// We have asked for the host's run, and it has yet to come.
    differs: bool,
}

impl Guest {
    pub fn new(visitor: Visitor) -> Guest {
        Guest {
            wish: Wish {
                wants_seat: visitor.wants_seat,
                ready_for: None,
                options: BTreeMap::new(),
            },
            visitor,
            told_wish: None,
            is_leaving: false,
            was: None,
            outage: None,
            host_silence: 0,
            early_inputs: Some(Vec::new()),
            download: None,
            host_hashes: BTreeMap::new(),
            differs: false,
        }
    }

    pub fn set_ready(&mut self, is_ready: bool, roster: &Roster) {
        self.wish.ready_for = is_ready.then_some(roster.offer.number);
    }

    pub fn ask_for_seat(&mut self, wants_seat: bool) {
        self.wish.wants_seat = wants_seat;
        self.told_wish = None;
    }

    /// Whichever seat we get, we are this machine's first player.
    pub fn set_options(&mut self, options: &BTreeMap<String, Scalar>) {
        self.wish.options.clear();
        for wanted in [None, Some(1)] {
            for (key, value) in options.iter().take(wire::MOST_OPTIONS) {
                let ((player, name), value) = (split_personal_key(key), value.to_string());
                if player == wanted && name.len().max(value.len()) <= limits::NAME {
                    self.wish.options.insert(name.into(), value);
                }
            }
        }
    }

    pub fn reconnecting_for(&self) -> Option<u32> {
        self.outage
    }

    pub fn step(&mut self, room: &mut Common) -> Result<(), Closed> {
        // Not in the step in which the offer comes, since our options for it are set after that.
        if room.orders.is_unattended && !room.is_playing() && !room.roster.people.is_empty() {
            self.set_ready(true, &room.roster);
        }
        for heard in room.line.listen() {
            self.hear(heard, room)?;
        }
        self.watch_the_line(room)?;
        if self.was.is_some()
            && self.outage.is_none()
            && self.told_wish.as_ref() != Some(&self.wish)
        {
            room.line.tell_host(ToHost::Wish(self.wish.clone()));
            self.told_wish = Some(self.wish.clone());
        }
        if let Some(round) = room.round.as_mut().filter(|_| self.outage.is_none()) {
            round.step(&mut room.keys, &mut room.line, room.orders.last_tick.unwrap_or(u64::MAX));
            if !self.differs && !self.agrees_with_host(round) {
                self.differs = true;
                room.line.tell_host(ToHost::Differs);
            }
        }
        Ok(())
    }

    fn hear(&mut self, heard: Heard, room: &mut Common) -> Result<(), Closed> {
        match heard {
            Heard::Welcome => {
                let (name, ticket) = (wire::clean_name(&self.visitor.name), self.visitor.ticket);
                let hello = Hello { name, ticket, wants_seat: self.wish.wants_seat, was: self.was };
                room.line.tell(HOST, &Message::Version(Version::OURS));
                room.line.tell_host(ToHost::Hello(hello));
            }
            Heard::Message { from: HOST, message: Some(Message::Version(theirs)), .. } => {
                return Err(Closed::OtherVersion(theirs));
            }
            Heard::Message { from: HOST, message: Some(Message::FromHost(message)), .. } => {
                self.hear_host(message, room)?;
            }
            // Before it has answered us, it may be a host of another version speaking to its guests.
            Heard::Message { from: HOST, message: None, .. } if self.was.is_some() => {
                return Err(Closed::Malformed);
            }
            Heard::Message { from, is_for_all: true, message: Some(message) } => {
                match (&mut self.early_inputs, &mut room.round) {
                    (Some(early), _) if early.len() < MOST_EARLY => early.push((from, message)),
                    (None, Some(round)) => round.hear(from, message),
                    _ => {}
                }
            }
            Heard::Message { .. } | Heard::Left(_) => {}
            Heard::Dismissed(_) | Heard::Broken(_) if self.is_leaving => return Err(Closed::Left),
            Heard::Dismissed(Reason::NoSuchRoom) if self.was.is_some() => {
                return Err(Closed::Relay(Reason::HostLeft));
            }
            Heard::Dismissed(reason) => return Err(Closed::Relay(reason)),
            Heard::Broken(why) if self.was.is_none() => {
                return Err(Closed::NoAnswer(room.invite.relay.clone(), Some(why)));
            }
            // A relay that the host ran has gone with it. A line that is down gives no such answer.
            Heard::Broken(why) if why == REFUSED => return Err(Closed::Relay(Reason::HostLeft)),
            Heard::Broken(_) => {}
        }
        Ok(())
    }

    fn hear_host(&mut self, message: FromHost, room: &mut Common) -> Result<(), Closed> {
        self.host_silence = 0;
        match (message, &mut room.round) {
            (FromHost::Roster(roster), _) => self.take_roster(*roster, room)?,
            (FromHost::SeatsTaken, _) => return Err(Closed::SeatsTaken),
            (FromHost::Note(text), _) => room.tell_player(text, false),
            (FromHost::Hash { round: number, tick, hash }, Some(round)) => {
                if number == round.info.number && self.host_hashes.len() < MOST_EARLY {
                    self.host_hashes.insert(tick, hash);
                }
            }
            (FromHost::Hash { .. }, None) => {}
            (FromHost::Handover { size }, Some(round))
                if size as usize <= wire::LARGEST_HANDOVER =>
            {
                round.await_handover();
                self.download = Some((Vec::new(), size as usize));
            }
            (FromHost::Piece(piece), Some(round)) => {
                room.line.tell_host(ToHost::Received);
                // It may be the rest of an earlier round's.
                let Some((bytes, _)) = &mut self.download else { return Ok(()) };
                bytes.extend(piece);
                if let Some((bytes, _)) =
                    self.download.take_if(|(bytes, size)| bytes.len() >= *size)
                {
                    let refused = |why| {
                        Closed::Refused(format!("The host's game can't be played here: {why}"))
                    };
                    round.take_over(&bytes).map_err(refused)?;
                    self.differs = false;
                    room.read_inputs()?;
                }
            }
            (FromHost::Handover { .. } | FromHost::Piece(_), _) => return Err(Closed::Malformed),
        }
        Ok(())
    }

    fn take_roster(&mut self, roster: Roster, room: &mut Common) -> Result<(), Closed> {
        let me = room.line.member;
        if let Some(info) = &roster.round {
            let mut round = room.round.take().filter(|round| round.info.number == info.number);
            if round.is_none() {
                (self.download, self.differs) = (None, false);
                self.host_hashes.clear();
                room.keys.tell_again();
            }
            let round = room.round.insert(round.take().unwrap_or_else(|| Round::new(info.clone())));
            if round.info.seats.len() != info.seats.len() {
                return Err(Closed::Malformed);
            }
            round.follow(info.clone(), me);
            for (from, message) in self.early_inputs.take().unwrap_or_default() {
                round.hear(from, message);
            }
        }
        self.early_inputs = None;
        if roster.people.iter().any(|person| Some(person.member) == me) {
            room.line.tell_host(ToHost::Pong(roster.stamp));
            (self.was, self.outage) = (me, None);
            room.roster = roster;
        }
        Ok(())
    }

    fn watch_the_line(&mut self, room: &mut Common) -> Result<(), Closed> {
        let line = &room.line;
        self.host_silence += 1;
        if self.was.is_none() && line.member.is_none() && line.silence > CONNECTING {
            return Err(Closed::NoAnswer(room.invite.relay.clone(), None));
        }
        let is_lost = self.was.is_some() && (!line.is_open() || line.silence > LOST);
        if !is_lost && self.outage.is_none() {
            return if self.host_silence > PATIENCE { Err(Closed::HostIsSilent) } else { Ok(()) };
        }
        let outage = self.outage.map_or(line.silence, |steps| steps + 1);
        if outage > PATIENCE {
            return Err(Closed::ConnectionLost);
        }
        if is_lost && (self.outage.is_none() || outage.is_multiple_of(SECOND)) {
            room.line = Line::open(&*room.network, &room.invite, false);
            (self.early_inputs, self.download, self.told_wish) = (Some(Vec::new()), None, None);
            room.keys.tell_again();
            if let Some(round) = room.round.as_mut().filter(|round| !round.is_over) {
                round.start_over();
            }
        }
        self.outage = Some(outage);
        room.keys.forget_taps();
        Ok(())
    }

    /// Compares the ticks that both have played. The round is over only once its end is agreed on.
    fn agrees_with_host(&mut self, round: &mut Round) -> bool {
        let Some(run) = round.run().filter(|_| !round.awaits_handover && !round.is_over) else {
            return true;
        };
        while let Some(entry) = self.host_hashes.first_entry()
            && (*entry.key() <= run.ticks() || round.has_stopped())
        {
            let (tick, hash) = entry.remove_entry();
            if run.recorded().hashes.get(&tick) != Some(&hash) && tick > run.recorded().first_tick()
            {
                return false;
            }
        }
        let Some(ending) = &round.info.ending else { return true };
        if run.ticks() < ending.tick && !round.has_stopped() {
            return true;
        }
        let is_same = |hash| run.script().snapshot().is_ok_and(|ours| ours.hash() == hash);
        round.is_over = run.ticks() == ending.tick && ending.hash.is_none_or(is_same);
        round.is_over
    }
}
