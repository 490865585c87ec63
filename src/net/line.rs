//! One connection to a room, through its relay.

use super::relay::wire::{self as relay, FromRelay, HOST, Member, Reason, ToRelay};
use super::wire::{FromHost, Message, ToHost};
use super::{Invite, Link, Network, SECOND};

/// The rest wait for the next step, so that a flood can't stop the picture.
const MOST_IN_A_STEP: usize = 1000;

pub(super) struct Line {
    /// `None` once it has ended.
    link: Option<Box<dyn Link>>,
    /// `None` until the relay has let us in.
    pub member: Option<Member>,
    pub has_site: bool,
    /// Steps since the relay last said anything.
    pub silence: u32,
    age: u32,
}

pub(super) enum Heard {
    Welcome,
    /// `message` is `None` if it is malformed.
    Message {
        from: Member,
        is_for_all: bool,
        message: Option<Message>,
    },
    Left(Member),
    Dismissed(Reason),
    Broken(String),
}

impl Line {
    pub fn open(network: &dyn Network, invite: &Invite, as_host: bool) -> Line {
        let link = Some(network.connect(invite));
        let mut line = Line { link, member: None, has_site: false, silence: 0, age: 0 };
        line.tell_relay(&ToRelay::Enter { version: relay::VERSION, as_host });
        line
    }

    pub fn is_open(&self) -> bool {
        self.link.is_some()
    }

    pub fn hang_up(&mut self) {
        self.flush();
        self.link = None;
    }

    /// Call once a step.
    pub fn listen(&mut self) -> Vec<Heard> {
        (self.age, self.silence) = (self.age.wrapping_add(1), self.silence.saturating_add(1));
        if self.age.is_multiple_of(SECOND) && self.member.is_some() {
            self.tell_relay(&ToRelay::Ping);
        }
        let mut heard = Vec::new();
        for _ in 0..MOST_IN_A_STEP {
            match self.link.as_mut().map_or(Ok(None), |link| link.receive()) {
                Ok(Some(bytes)) => heard.extend(self.read(&bytes)),
                Ok(None) => break,
                Err(why) => heard.push(Heard::Broken(why)),
            }
            if let Some(Heard::Broken(_) | Heard::Dismissed(_)) = heard.last() {
                self.link = None;
            }
        }
        heard
    }

    fn read(&mut self, bytes: &[u8]) -> Option<Heard> {
        self.silence = 0;
        let passed = |from, is_for_all, bytes| Heard::Message {
            from,
            is_for_all,
            message: Message::decode(bytes),
        };
        Some(match postcard::from_bytes(bytes) {
            Ok(FromRelay::Welcome { member, has_site }) => {
                (self.member, self.has_site) = (Some(member), has_site);
                Heard::Welcome
            }
            Ok(FromRelay::ToAll { from, message }) => passed(from, true, message),
            Ok(FromRelay::ToOne { from, message }) => passed(from, false, message),
            Ok(FromRelay::Left(member)) => Heard::Left(member),
            Ok(FromRelay::Dismissed(reason)) => Heard::Dismissed(reason),
            Ok(FromRelay::Pong) => return None,
            Err(_) => Heard::Broken("what answers there is not an arcade's relay".into()),
        })
    }

    fn tell_relay(&mut self, message: &ToRelay) {
        if let Some(link) = &mut self.link {
            link.send(relay::encode(message));
        }
    }

    pub fn tell_all(&mut self, message: &Message) {
        self.tell_relay(&ToRelay::ToAll(&relay::encode(message)));
    }

    pub fn tell(&mut self, member: Member, message: &Message) {
        self.tell_relay(&ToRelay::ToOne(member, &relay::encode(message)));
    }

    pub fn tell_host(&mut self, message: ToHost) {
        self.tell(HOST, &Message::ToHost(message));
    }

    pub fn tell_guest(&mut self, member: Member, message: FromHost) {
        self.tell(member, &Message::FromHost(message));
    }

    pub fn tell_guests(&mut self, message: FromHost) {
        self.tell_all(&Message::FromHost(message));
    }

    /// The relay answers with `Heard::Left`.
    pub fn remove(&mut self, member: Member) {
        self.tell_relay(&ToRelay::Remove(member));
    }

    pub fn flush(&mut self) {
        if let Some(link) = &mut self.link {
            link.flush();
        }
    }
}
