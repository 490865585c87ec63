//! Members who send what no arcade would.

use super::simulation::Quality;
use super::{Party, recipe, visitor, workshop};
use crate::workshop::assert_has;
use arcade::input::Input;
use arcade::net::relay::wire::{self as relay, FromRelay, HOST, Reason, ToRelay, encode};
use arcade::net::wire::{Change, FromHost, Hello, Message, ToHost, Version};
use arcade::net::{Code, Invite, Link, Network, Orders, OwnRelay, Room, Stage};
use arcade::world::Stream;
use serde_json::json;
use std::cell::RefCell;
use std::rc::Rc;

struct Stranger(Box<dyn Link>);

impl Stranger {
    fn enter(party: &Party, invite: &Invite, as_host: bool) -> Stranger {
        let mut link = party.network.plug_in(Quality::default()).connect(invite);
        link.send(encode(&ToRelay::Enter { version: relay::VERSION, as_host }));
        Stranger(link)
    }

    fn watch(party: &mut Party) -> Stranger {
        let mut stranger = Stranger::enter(party, party.rooms[0].invite(), false);
        let hello = Hello {
            name: "\u{1b}[2J<b>Eve\n".repeat(9),
            ticket: [0; 16],
            wants_seat: false,
            was: None,
        };
        stranger.tell(HOST, &Message::Version(Version::OURS));
        stranger.tell(HOST, &Message::ToHost(ToHost::Hello(hello)));
        party.wait(5);
        stranger
    }

    fn tell(&mut self, member: u32, message: &Message) {
        self.0.send(encode(&ToRelay::ToOne(member, &encode(message))));
    }

    fn dismissal(&mut self) -> Option<Reason> {
        std::iter::from_fn(|| self.0.receive().ok()?).find_map(|bytes| {
            match postcard::from_bytes(&bytes) {
                Ok(FromRelay::Dismissed(reason)) => Some(reason),
                _ => None,
            }
        })
    }
}

#[test]
fn a_spectator_can_neither_play_nor_speak_for_the_host() {
    let mut party = Party::playing(recipe(&workshop(""), "two"), Quality::default());
    let fire = vec![Change::Action { name: "fire".into(), strength: 1.0 }];
    let to_all = |message: &Message| encode(&ToRelay::ToAll(&encode(message)));
    let attempts = [
        (to_all(&Message::Inputs { round: 1, tick: 30, changes: fire }), Reason::Removed),
        (to_all(&Message::FromHost(FromHost::Note("forged".into()))), Reason::Removed),
        (encode(&ToRelay::ToAll(b"\xff\xff\xff")), Reason::Removed),
        (encode(&ToRelay::ToOne(1, b"")), Reason::Malformed),
        (encode(&ToRelay::Remove(1)), Reason::Malformed),
    ];
    for (message, reason) in attempts {
        let mut stranger = Stranger::watch(&mut party);
        assert_eq!(party.rooms[1].people()[2].name, "[2J<b>Eve[2J<b>E");
        stranger.0.send(message);
        party.wait(5);
        assert_eq!(stranger.dismissal(), Some(reason));
    }
    assert_eq!(party.finish()["shots"], json!([0, 0, 0, 0]));
    assert_eq!(party.rooms[1].stage(), Stage::Over);
    assert!(!party.news[1].contains("forged"));
}

#[test]
fn arcades_of_two_versions_say_which_is_older() {
    let mut party = Party::host(recipe(&workshop(""), "two"));
    let mut newer = Stranger::enter(&party, party.rooms[0].invite(), false);
    newer.tell(HOST, &Message::Version(Version { protocol: 99, api: 9 }));
    party.wait(3);
    let answer = encode(&FromRelay::ToOne {
        from: HOST,
        message: &encode(&Message::Version(Version::OURS)),
    });
    assert!(std::iter::from_fn(|| newer.0.receive().ok()?).any(|bytes| bytes == answer));
    assert_eq!(party.rooms[0].people().len(), 1);

    for (protocol, words) in [(99, "newer version. Update yours"), (0, "older version")] {
        let invite = Invite { code: Code::random(), ..party.rooms[0].invite().clone() };
        let mut host = Stranger::enter(&party, &invite, true);
        let plug = party.network.plug_in(Quality::default());
        party.rooms.push(Room::join(plug, invite, visitor("Bob", true), Orders::default()));
        party.news.push(String::new());
        party.wait(3);
        host.0.send(encode(&ToRelay::ToAll(b"\x63 something of that version's")));
        host.tell(1, &Message::Version(Version { protocol, api: 2 }));
        party.wait(3);
        let Stage::Closed(why) = party.rooms.last().unwrap().stage() else { panic!() };
        assert_has(&why.to_string(), &[words]);
    }
}

/// Written out by hand from docs/protocol.md. If one changes, its protocol needs a new version.
#[test]
fn the_messages_have_the_bytes_that_are_documented() {
    assert_eq!(encode(&ToRelay::Enter { version: relay::VERSION, as_host: true }), [0, 1, 1]);
    assert_eq!(encode(&FromRelay::Dismissed(Reason::OtherVersion(1))), [0, 0, 1]);
    assert_eq!(encode(&FromRelay::ToAll { from: 2, message: b"hi" }), [2, 2, 2, b'h', b'i']);
    assert_eq!(encode(&Message::Version(Version::OURS)), [0, 1, 2]);
    let changes = vec![Change::Action { name: "up".into(), strength: 1.0 }];
    assert_eq!(
        encode(&Message::Inputs { round: 1, tick: 300, changes }),
        [1, 1, 0xac, 2, 1, 0, 2, b'u', b'p', 0, 0, 0, 0, 0, 0, 0xf0, 0x3f]
    );
}

/// A network that damages one in so many of the messages that a machine gets.
struct Damaging {
    inner: Rc<dyn Network>,
    dice: Rc<RefCell<Stream>>,
}

struct DamagedLink(Box<dyn Link>, Rc<RefCell<Stream>>);

impl Network for Damaging {
    fn connect(&self, invite: &Invite) -> Box<dyn Link> {
        Box::new(DamagedLink(self.inner.connect(invite), self.dice.clone()))
    }

    fn start_relay(&self, _: Option<std::net::SocketAddr>) -> Result<OwnRelay, String> {
        unreachable!("only guests have it")
    }
}

impl DamagedLink {
    fn damage(&self, mut message: Vec<u8>) -> Vec<u8> {
        let dice = &mut *self.1.borrow_mut();
        // The relay's own first bytes are spared, or it would never get further than the relay.
        if message.len() > 4 && dice.int(1, 40) == 1 {
            let at = dice.int(4, message.len().min(60) as i64 - 1) as usize;
            message[at] =
                [0, 1, 2, 3, 127, 255, message[at].wrapping_add(1)][dice.int(0, 6) as usize];
        }
        message
    }
}

impl Link for DamagedLink {
    fn send(&mut self, message: Vec<u8>) {
        self.0.send(self.damage(message));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.receive()?.map(|message| self.damage(message)))
    }
}

#[test]
fn damaged_messages_cost_at_most_the_connection_that_they_came_by() {
    let workshop = workshop("");
    let (mut party, mut casualties) = (Party::host(recipe(&workshop, "three")), 0);
    party.join(visitor("Bob", true), Quality::default());
    for seed in 0..40 {
        let dice = Rc::new(RefCell::new(Stream::new(seed, "damage")));
        let network = Rc::new(Damaging { inner: party.network.plug_in(Quality::default()), dice });
        let orders = Orders { is_unattended: true, ..Orders::default() };
        party.rooms.push(Room::join(
            network,
            party.rooms[0].invite().clone(),
            visitor("Cy", true),
            orders,
        ));
        party.news.push(String::new());
        party.rooms[..2].iter_mut().for_each(|room| room.set_ready(true).unwrap());
        for step in 0..300 {
            party.press(step % 3, &Input::tap(1, "fire"));
        }
        casualties += usize::from(matches!(party.rooms.pop().unwrap().stage(), Stage::Closed(_)));
        party.wait(10);
        if party.rooms[0].stage() != Stage::Lobby && party.rooms[0].stage() != Stage::Over {
            party.until(|party| party.rooms[0].stage() == Stage::Playing);
            party.wait(40);
            party.finish();
        }
        assert!(!matches!(party.rooms[1].stage(), Stage::Closed(_)), "seed {seed}");
    }
    assert!(casualties > 5, "{casualties}");
}
