//! Who is in the host's room: letting people in, seating them, and seeing them off.
//!
//! A seat changes hands only after the relay has said that its player's connection is gone. By then
//! every machine has had the same inputs from that player.

use super::Common;
use super::host::Host;
use crate::net::SECOND;
use crate::net::relay::wire::{HOST, Member};
use crate::net::round::NOTICEABLE;
use crate::net::wire::{
    self, FromHost, Hello, Message, Person, Sitter, Ticket, ToHost, Version, Wish,
};

pub(super) struct Present {
    pub member: Member,
    pub name: String,
    pub ticket: Ticket,
    pub wish: Wish,
    pub has_seat: bool,
    /// Their seat is not kept for them.
    is_put_out: bool,
    /// In steps, smoothed.
    round_trip: Option<f64>,
    listed_ping: Option<u16>,
}

/// How far a newcomer has got.
pub(super) enum Knock {
    HasOurVersion,
    /// They are back, and their old connection has yet to be closed.
    Replaces(Member, Hello),
}

impl Present {
    /// Their name is one that none of the `others` has.
    pub fn new(member: Member, name: &str, ticket: Ticket, others: &[Present]) -> Present {
        let name = Some(wire::clean_name(name)).filter(|name| !name.is_empty());
        let stem = name.as_deref().unwrap_or("Player").chars().take(wire::LONGEST_NAME - 3);
        let stem = String::from_iter(stem);
        let first_number = if name.is_some() { 2 } else { others.len() + 1 };
        let numbered = (first_number..).map(|number| wire::clean_name(&format!("{stem} {number}")));
        let is_free = |name: &String| others.iter().all(|other| other.name != *name);
        Present {
            member,
            name: name.into_iter().chain(numbered).find(is_free).unwrap_or_default(),
            ticket,
            wish: Wish { wants_seat: true, ready_for: None, options: Default::default() },
            has_seat: false,
            is_put_out: false,
            round_trip: None,
            listed_ping: None,
        }
    }

    pub fn time_pong(&mut self, steps: u32) {
        let steps = f64::from(steps);
        self.round_trip = Some(self.round_trip.map_or(steps, |old| old + (steps - old) / 4.0));
    }

    pub fn as_listed(&mut self, offer: u32, updates_ping: bool) -> Person {
        if updates_ping {
            // Each end looks for messages once a step, which adds about one step in all.
            let milliseconds = |steps: f64| ((steps - 1.0) * 1000.0 / f64::from(SECOND)).max(1.0);
            self.listed_ping = self.round_trip.map(|steps| milliseconds(steps) as u16);
        }
        Person {
            member: self.member,
            name: self.name.clone(),
            has_seat: self.has_seat,
            is_ready: self.has_seat && self.wish.ready_for == Some(offer),
            ping: self.listed_ping,
        }
    }
}

impl Host {
    /// Gives `None` if they are to be put out.
    pub(super) fn answer_knock(
        &mut self,
        from: Member,
        message: Message,
        room: &mut Common,
    ) -> Option<()> {
        match (self.knocks.remove(&from), message) {
            (None, Message::Version(Version::OURS)) => {
                self.knocks.insert(from, Knock::HasOurVersion);
            }
            (None, Message::Version(_)) => {
                room.line.tell(from, &Message::Version(Version::OURS));
                return None;
            }
            (Some(Knock::HasOurVersion), Message::ToHost(ToHost::Hello(hello))) => {
                match self.earlier_self(&hello, room) {
                    Some(old) => {
                        self.knocks.insert(from, Knock::Replaces(old, hello));
                        room.line.remove(old);
                    }
                    None => self.let_in(from, hello, room)?,
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// Two arcades with one data folder have one ticket, so a ticket alone puts nobody out.
    fn earlier_self(&self, hello: &Hello, room: &Common) -> Option<Member> {
        let round =
            room.round.as_ref().filter(|round| room.is_playing() && round.stalled > NOTICEABLE);
        let is_missed = |member| {
            round.is_some_and(|round| {
                round.laggards().any(|seat| round.seat_of(member) == Some(seat))
            })
        };
        let alike = self.people[1..].iter().filter(|person| person.ticket == hello.ticket);
        let mut members = alike.map(|person| person.member);
        members.find(|&member| hello.was == Some(member) || hello.wants_seat && is_missed(member))
    }

    fn let_in(&mut self, member: Member, hello: Hello, room: &mut Common) -> Option<()> {
        let mut person = Present::new(member, &hello.name, hello.ticket, &self.people);
        person.wish.wants_seat = hello.wants_seat;
        let is_playing = room.is_playing();
        let round = room.round.as_mut().filter(|_| is_playing && hello.wants_seat);
        let kept_seat =
            round.and_then(|round| Some((self.referee.seat_kept_for(&person, round)?, round)));
        let news = if let Some((seat, round)) = kept_seat {
            round.set_sitter(seat, Sitter::Here(member));
            (person.has_seat, person.name) = (true, round.info.seats[seat].name.clone());
            "is back"
        } else if hello.wants_seat && self.free_seats(room) > 0 {
            person.has_seat = true;
            "has joined"
        } else if hello.wants_seat && hello.was.is_none() {
            room.line.tell_guest(member, FromHost::SeatsTaken);
            return None;
        } else {
            "is watching"
        };
        room.tell_everyone(format!("{} {news}", person.name));
        self.people.push(person);
        self.publish_roster(room);
        // One who was cut off has yet to see how the round ended.
        if is_playing || room.round.is_some() && hello.was.is_some() {
            self.send_run(member, room)?;
        }
        Some(())
    }

    fn free_seats(&self, room: &Common) -> usize {
        let round = room.round.iter().filter(|_| room.is_playing());
        let kept =
            round.flat_map(|round| &round.info.seats).filter(|seat| seat.sitter == Sitter::Away);
        let taken = self.people.iter().filter(|person| person.has_seat);
        self.game.seats().saturating_sub(kept.count() + taken.count())
    }

    /// In the order that people came.
    pub(super) fn give_out_seats(&mut self, room: &Common) {
        for person in &mut self.people {
            person.has_seat &= person.wish.wants_seat;
        }
        let free = self.free_seats(room);
        let standing =
            self.people.iter_mut().filter(|person| person.wish.wants_seat && !person.has_seat);
        for person in standing.take(free) {
            person.has_seat = true;
        }
    }

    pub(super) fn put_out(&mut self, member: Member, room: &mut Common) {
        if let Some(person) = self.people.iter_mut().find(|person| person.member == member) {
            person.is_put_out = true;
        }
        room.line.remove(member);
    }

    /// Their connection is gone.
    pub(super) fn see_off(&mut self, member: Member, room: &mut Common) {
        self.knocks.remove(&member);
        self.uploads.cancel(member);
        let index = self.people.iter().position(|person| person.member == member && member != HOST);
        let Some(person) = index.map(|index| self.people.remove(index)) else { return };
        let round = room.round.as_mut().filter(|round| round.info.ending.is_none());
        match round.and_then(|round| Some((round.seat_of(member)?, round))) {
            Some((seat, _)) if person.is_put_out => self.give_up_seat(seat, room),
            Some((seat, round)) => round.set_sitter(seat, Sitter::Away),
            None => room.tell_everyone(format!("{} has left", person.name)),
        }
        for (newcomer, knock) in std::mem::take(&mut self.knocks) {
            match knock {
                Knock::Replaces(old, hello) if old == member => {
                    if self.let_in(newcomer, hello, room).is_none() {
                        self.put_out(newcomer, room);
                    }
                }
                knock => drop(self.knocks.insert(newcomer, knock)),
            }
        }
    }
}
