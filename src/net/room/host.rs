//! The host's side of a room: what is on offer, when a round starts, and what the guests are told.
//! `people` has who comes and goes, and `refereeing` the round in progress.

use super::people::{Knock, Present};
use super::refereeing::Referee;
use super::uploads::Uploads;
use super::{CONNECTING, Closed, Common, PATIENCE};
use crate::catalog::GameFiles;
use crate::net::line::Heard;
use crate::net::relay::wire::{HOST, Member};
use crate::net::round::Round;
use crate::net::wire::{
    FromHost, LONGEST_TEXT, Message, Roster, RoundInfo, SeatInfo, Sitter, ToHost,
};
use crate::net::{Game, SECOND};
use crate::play::Play;
use crate::spelling::shorten;
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) struct Host {
    pub game: Game,
    /// The offer's number.
    pub(super) offer: u32,
    /// The host first.
    pub(super) people: Vec<Present>,
    /// Those who are not in the room yet.
    pub(super) knocks: BTreeMap<Member, Knock>,
    pub(super) uploads: Uploads,
    pub(super) referee: Referee,
    /// The files as they last were on disk, even if they would not load.
    latest_files: Arc<GameFiles>,
    /// Steps since the room was opened.
    pub(super) now: u32,
}

impl Host {
    pub fn new(game: Game, name: &str, is_ready: bool) -> Host {
        let mut host = Present::new(HOST, name, Default::default(), &[]);
        (host.has_seat, host.wish.ready_for) = (true, is_ready.then_some(1));
        Host {
            latest_files: game.recipe().files.clone(),
            game,
            offer: 1,
            people: vec![host],
            knocks: BTreeMap::new(),
            uploads: Uploads::default(),
            referee: Referee::default(),
            now: 0,
        }
    }

    pub fn set_ready(&mut self, is_ready: bool) -> Result<(), String> {
        self.people[0].wish.ready_for = None;
        if is_ready {
            self.game.check()?;
            self.people[0].wish.ready_for = Some(self.offer);
        }
        Ok(())
    }

    /// Those who came last lose their seats, if there are now too few.
    pub fn change_game(&mut self, game: Game) {
        for person in self.people.iter_mut().filter(|person| person.has_seat).skip(game.seats()) {
            person.has_seat = false;
        }
        self.latest_files = game.recipe().files.clone();
        (self.game, self.offer) = (game, self.offer + 1);
    }

    pub fn follow_files(&mut self, latest: &Arc<GameFiles>, room: &mut Common) {
        if **latest == *std::mem::replace(&mut self.latest_files, latest.clone()) {
            return;
        }
        let names = self.game.edited_files(latest);
        if names.is_empty() {
            return;
        }
        let edited = self.game.with(|recipe| recipe.files = latest.clone()).and_then(|game| {
            if game.seats() != self.game.seats() && room.is_playing() {
                return Err("the number of players can't change in a match".into());
            }
            self.try_edit(names, latest, room).map(|()| game)
        });
        match edited {
            Ok(game) if game.seats() == self.game.seats() => self.game = game,
            Ok(game) => self.change_game(game),
            Err(why) => room.tell_player(format!("{why}\nThe match keeps the old scripts."), true),
        }
    }

    pub fn step(&mut self, room: &mut Common) -> Result<(), Closed> {
        self.now = self.now.wrapping_add(1);
        for heard in room.line.listen() {
            self.hear(heard, room)?;
        }
        if room.line.member.is_none() {
            let is_late = room.line.silence > CONNECTING;
            return if is_late {
                Err(Closed::NoAnswer(room.invite.relay.clone(), None))
            } else {
                Ok(())
            };
        }
        if room.line.silence > PATIENCE {
            return Err(Closed::ConnectionLost);
        }
        self.give_out_seats(room);
        if room.is_playing() {
            self.referee_round(room);
        } else if self.is_everyone_ready() {
            match self.start_round(room) {
                Err(why) if room.orders.is_unattended => return Err(Closed::Refused(why)),
                Err(why) => room.tell_player(why, true),
                Ok(()) => room.read_inputs()?,
            }
        }
        self.publish_roster(room);
        self.uploads.send_some(&mut room.line);
        Ok(())
    }

    fn hear(&mut self, heard: Heard, room: &mut Common) -> Result<(), Closed> {
        match heard {
            Heard::Welcome => {}
            Heard::Message { from, is_for_all, message } => {
                if message.and_then(|message| self.obey(from, is_for_all, message, room)).is_none()
                {
                    self.put_out(from, room);
                }
            }
            Heard::Left(member) => self.see_off(member, room),
            Heard::Dismissed(reason) => return Err(Closed::Relay(reason)),
            Heard::Broken(why) if room.line.member.is_none() => {
                return Err(Closed::NoAnswer(room.invite.relay.clone(), Some(why)));
            }
            Heard::Broken(_) => return Err(Closed::ConnectionLost),
        }
        Ok(())
    }

    /// Gives `None` if the sender is to be put out, as for a message that no arcade would send.
    fn obey(
        &mut self,
        from: Member,
        is_for_all: bool,
        message: Message,
        room: &mut Common,
    ) -> Option<()> {
        let Some(index) = self.people.iter().position(|person| person.member == from) else {
            return self.answer_knock(from, message, room);
        };
        let person = &mut self.people[index];
        match (message, is_for_all) {
            (message @ (Message::Inputs { .. } | Message::Leads { .. }), true) => {
                let round = room.round.as_mut()?;
                let is_possible = round.could_have_sent(from, &message);
                // The guests have taken it whether or not it is possible, and we must all agree.
                round.hear(from, message);
                is_possible.then_some(())?;
            }
            (Message::ToHost(ToHost::Wish(wish)), false) => person.wish = wish,
            (Message::ToHost(ToHost::Pong(stamp)), false) => {
                person.time_pong(self.now.wrapping_sub(stamp))
            }
            (Message::ToHost(ToHost::Received), false) => {
                self.uploads.acknowledge(from)?;
                room.round.as_mut()?.be_patient_with(from);
            }
            (Message::ToHost(ToHost::Differs), false) => self.settle_difference(index, room)?,
            (Message::ToHost(ToHost::Bye), false) => return None,
            _ => return None,
        }
        Some(())
    }

    fn is_everyone_ready(&self) -> bool {
        let seated = self.people.iter().filter(|person| person.has_seat);
        seated.filter(|person| person.wish.ready_for == Some(self.offer)).count()
            == self.game.seats()
    }

    fn start_round(&mut self, room: &mut Common) -> Result<(), String> {
        self.set_ready(true)?;
        self.offer += 1;
        let seated = Vec::from_iter(self.people.iter().filter(|person| person.has_seat));
        let wishes = Vec::from_iter(seated[1..].iter().map(|person| &person.wish.options));
        let seat = |person: &&Present| SeatInfo {
            name: person.name.clone(),
            sitter: Sitter::Here(person.member),
        };
        let mut round = Round::new(RoundInfo {
            number: room.round.as_ref().map_or(1, |last| last.info.number + 1),
            seats: seated.iter().map(seat).collect(),
            has_countdown: !room.orders.is_unattended,
            last_tick: room.orders.last_tick,
            ending: None,
        });
        round.seat = Some(0);
        round.play =
            Some(Play::start_match(self.game.deal(&wishes)).map_err(|fault| fault.to_string())?);
        if round.run().is_some_and(|run| run.script().manifest().players != seated.len()) {
            return Err("the players' own options have changed how many can play".into());
        }
        let handover = round.begin_again()?;
        self.referee = Referee::new(seated.iter().map(|person| person.ticket).collect());
        room.round = Some(round);
        room.keys.tell_again();
        self.send_to_all(handover, room);
        Ok(())
    }

    pub(super) fn send_to_all(&mut self, handover: Vec<u8>, room: &mut Common) {
        self.publish_roster(room);
        let handover = handover.into();
        for guest in &self.people[1..] {
            self.uploads.begin(guest.member, &handover, &mut room.line);
        }
    }

    /// Sends it if anything but a ping has changed, and otherwise once a second.
    pub(super) fn publish_roster(&mut self, room: &mut Common) {
        let is_due = self.now.is_multiple_of(SECOND);
        let offer = match &room.roster.offer {
            offer if offer.number == self.offer && !is_due => offer.clone(),
            _ => self.game.offer(self.offer),
        };
        let people = self.people.iter_mut().map(|person| person.as_listed(self.offer, is_due));
        let round = room.round.as_ref().map(|round| round.info.clone());
        let roster = Roster { stamp: room.roster.stamp, offer, people: people.collect(), round };
        if is_due || roster != room.roster {
            room.roster = Roster { stamp: self.now, ..roster };
            room.line.tell_guests(FromHost::Roster(Box::new(room.roster.clone())));
        }
    }
}

impl Common {
    /// For the host.
    pub(super) fn tell_everyone(&mut self, text: String) {
        let text = shorten(&text, LONGEST_TEXT / 5);
        self.line.tell_guests(FromHost::Note(text.clone()));
        self.tell_player(text, false);
    }
}
