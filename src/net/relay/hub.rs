//! The relay's rules: who may enter a room, and who hears what.

use super::limits::{self, Allowance, Limits};
use super::wire::{self, FromRelay, HOST, Member, Reason, ToRelay};
use crate::net::Code;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::IpAddr;
use std::time::Duration;

/// The caller's number for a connection.
pub type ClientId = usize;

/// What the caller must do with a connection.
pub enum Order {
    Send(Vec<u8>),
    Close,
}

/// Each `now` is the time since any fixed moment.
pub struct Hub {
    limits: Limits,
    has_site: bool,
    clients: HashMap<ClientId, Client>,
    rooms: HashMap<Code, Room>,
    tries: HashMap<IpAddr, Allowance>,
    orders: VecDeque<(ClientId, Order)>,
}

struct Client {
    address: IpAddr,
    /// `None` if its URL ends in something else.
    code: Option<Code>,
    /// `None` until it has entered.
    member: Option<Member>,
    heard_at: Duration,
    messages: Allowance,
    bytes: Allowance,
}

struct Room {
    members: BTreeMap<Member, ClientId>,
    last_member: Member,
    had_guests_at: Duration,
}

impl Hub {
    pub fn new(limits: Limits, has_site: bool) -> Hub {
        let (clients, rooms, tries, orders) = Default::default();
        Hub { limits, has_site, clients, rooms, tries, orders }
    }

    pub fn next_order(&mut self) -> Option<(ClientId, Order)> {
        self.orders.pop_front()
    }

    pub fn connect(&mut self, id: ClientId, address: IpAddr, code: Option<Code>, now: Duration) {
        let messages = Allowance::new(limits::MESSAGES, now);
        let bytes = Allowance::new(limits::GUEST_BYTES, now);
        let client = Client { address, code, member: None, heard_at: now, messages, bytes };
        self.clients.insert(id, client);
    }

    pub fn receive(&mut self, id: ClientId, message: &[u8], now: Duration) {
        if let Err(reason) = self.obey(id, message, now) {
            self.dismiss(id, reason);
        }
    }

    fn obey(&mut self, id: ClientId, message: &[u8], now: Duration) -> Result<(), Reason> {
        let Some(client) = self.clients.get_mut(&id) else { return Ok(()) };
        client.heard_at = now;
        if !client.messages.spend(1.0, now) || !client.bytes.spend(message.len() as f64, now) {
            return Err(Reason::TooFast);
        }
        let message = postcard::from_bytes(message).map_err(|_| Reason::Malformed)?;
        let room = client.code.and_then(|code| self.rooms.get(&code));
        let Some((from, room)) = client.member.zip(room) else {
            return match message {
                ToRelay::Enter { version: wire::VERSION, as_host } => self.enter(id, as_host, now),
                ToRelay::Enter { .. } => Err(Reason::OtherVersion(wire::VERSION)),
                _ => Err(Reason::Malformed),
            };
        };
        match message {
            ToRelay::ToAll(message) => {
                let passed = wire::encode(&FromRelay::ToAll { from, message });
                for &other in room.members.values().filter(|&&other| other != id) {
                    self.orders.push_back((other, Order::Send(passed.clone())));
                }
            }
            ToRelay::ToOne(to, message) if (from == HOST) != (to == HOST) => {
                if let Some(&other) = room.members.get(&to) {
                    self.send(other, &FromRelay::ToOne { from, message });
                }
            }
            ToRelay::Remove(member) if from == HOST => {
                if let Some(&other) = room.members.get(&member) {
                    self.dismiss(other, Reason::Removed);
                }
            }
            ToRelay::Ping => self.send(id, &FromRelay::Pong),
            _ => return Err(Reason::Malformed),
        }
        Ok(())
    }

    fn enter(&mut self, id: ClientId, as_host: bool, now: Duration) -> Result<(), Reason> {
        let Some(client) = self.clients.get_mut(&id) else { return Ok(()) };
        let tries =
            self.tries.entry(client.address).or_insert_with(|| Allowance::new(limits::TRIES, now));
        // The right code is refused too, or the answer would still tell a guesser which it is.
        if !tries.has(limits::WRONG_CODE, now) {
            return Err(Reason::TooManyTries);
        }
        let code = client.code.filter(|code| self.rooms.contains_key(code) != as_host);
        tries.spend(if code.is_some() { 1.0 } else { limits::WRONG_CODE }, now);
        let code = code.ok_or(if as_host { Reason::CodeInUse } else { Reason::NoSuchRoom })?;

        let member = match self.rooms.get_mut(&code) {
            Some(room) if room.members.len() >= self.limits.members => {
                return Err(Reason::RoomFull);
            }
            Some(room) => {
                room.last_member = room.last_member.checked_add(1).ok_or(Reason::RoomFull)?;
                room.members.insert(room.last_member, id);
                room.last_member
            }
            None => {
                if self.rooms.len() >= self.limits.rooms {
                    return Err(Reason::RelayFull);
                }
                let members = BTreeMap::from([(HOST, id)]);
                self.rooms.insert(code, Room { members, last_member: HOST, had_guests_at: now });
                client.bytes = Allowance::new(limits::HOST_BYTES, now);
                HOST
            }
        };
        client.member = Some(member);
        self.send(id, &FromRelay::Welcome { member, has_site: self.has_site });
        Ok(())
    }

    fn send(&mut self, id: ClientId, message: &FromRelay) {
        self.orders.push_back((id, Order::Send(wire::encode(message))));
    }

    pub fn dismiss(&mut self, id: ClientId, reason: Reason) {
        if self.clients.contains_key(&id) {
            self.send(id, &FromRelay::Dismissed(reason));
            self.orders.push_back((id, Order::Close));
            self.disconnect(id);
        }
    }

    /// A room closes with its host.
    pub fn disconnect(&mut self, id: ClientId) {
        let Some(Client { code: Some(code), member: Some(member), .. }) = self.clients.remove(&id)
        else {
            return;
        };
        let Some(room) = self.rooms.get_mut(&code) else { return };
        room.members.remove(&member);
        match room.members.get(&HOST) {
            Some(&host) => self.send(host, &FromRelay::Left(member)),
            None => {
                let guests = std::mem::take(&mut room.members);
                self.rooms.remove(&code);
                for guest in guests.into_values() {
                    self.dismiss(guest, Reason::HostLeft);
                }
            }
        }
    }

    /// Ends what has been idle for too long. Call it about once a second.
    pub fn sweep(&mut self, now: Duration) {
        let mut idle = Vec::new();
        for (&id, client) in &self.clients {
            if now > client.heard_at + self.limits.silence {
                idle.push((id, Reason::Silent));
            }
        }
        for room in self.rooms.values_mut() {
            if room.members.len() > 1 {
                room.had_guests_at = now;
            } else if now > room.had_guests_at + self.limits.loneliness {
                idle.extend(room.members.values().map(|&id| (id, Reason::NobodyCame)));
            }
        }
        for (id, reason) in idle {
            self.dismiss(id, reason);
        }
        self.tries.retain(|_, tries| !tries.is_untouched(now));
    }
}
