//! What the members of a room say to each other, in the postcard encoding.
//!
//! Any change here needs a new `PROTOCOL`, and so does a change to what a tick does with an input.
//! `Message::Version` must stay first and as it is, so that any two versions can say that they differ.

use super::relay::wire::Member;
use crate::input::Input;
use crate::limits;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const PROTOCOL: u32 = 1;
pub const SEATS: RangeInclusive<usize> = 2..=4;
/// Characters in a player's name.
pub const LONGEST_NAME: usize = 16;
/// Bytes in any other text.
pub const LONGEST_TEXT: usize = 2000;
/// In one tick of one player. Any more wait for the next.
pub const MOST_CHANGES: usize = 32;
pub const MOST_OPTIONS: usize = 100;
pub const LARGEST_HANDOVER: usize = 32 * limits::MB;

/// A guest's secret, with which they get their seat back.
pub type Ticket = [u8; 16];

#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    /// A guest's first message, and the host's answer if its own is another.
    Version(Version),
    /// From a player to all: they did this in `tick`, and nothing since the last such message.
    /// Tick 0 says that they are ready to begin.
    Inputs {
        round: u32,
        tick: u64,
        changes: Vec<Change>,
    },
    /// From a player to all: by how many ticks they have lately been ahead of each seat's inputs.
    Leads {
        round: u32,
        leads: Vec<i8>,
    },
    ToHost(ToHost),
    FromHost(FromHost),
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Version {
    pub protocol: u32,
    /// Of the Lua API, which decides what a run comes to.
    pub api: u8,
}

impl Version {
    pub const OURS: Version = Version { protocol: PROTOCOL, api: crate::replay::API };
}

/// An input without its player, who is whoever sent it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Action { name: String, strength: f64 },
    Pointer { x: f64, y: f64 },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum ToHost {
    Hello(Hello),
    Wish(Wish),
    /// The `stamp` of a roster, at once.
    Pong(u32),
    /// For each `Piece`.
    Received,
    /// The guest's run is not the host's.
    Differs,
    /// For good, so that nobody waits.
    Bye,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    pub ticket: Ticket,
    pub wants_seat: bool,
    /// Who they were before their connection broke.
    pub was: Option<Member>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    pub wants_seat: bool,
    /// The `number` of the offer that they are ready for.
    pub ready_for: Option<u32>,
    /// Their options for that offer's game, spelt as text. Only the personal ones count.
    pub options: BTreeMap<String, String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum FromHost {
    /// To all, whenever it changes, and each second.
    Roster(Box<Roster>),
    SeatsTaken,
    /// A `Handover` of so many bytes follows, in pieces. The guest plays on from there.
    Handover {
        size: u32,
    },
    Piece(Vec<u8>),
    Hash {
        round: u32,
        tick: u64,
        hash: u64,
    },
    Note(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub stamp: u32,
    pub offer: Offer,
    /// The host first, and then in the order that they came.
    pub people: Vec<Person>,
    /// The one that is being played, or else the last.
    pub round: Option<RoundInfo>,
}

/// What the next round will be.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// It rises with each round and each change of mode, after which nobody is ready.
    pub number: u32,
    pub game: String,
    pub title: String,
    pub mode: String,
    pub mods: Vec<String>,
    pub seats: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub member: Member,
    pub name: String,
    /// In the next round.
    pub has_seat: bool,
    pub is_ready: bool,
    /// Milliseconds to the host and back.
    pub ping: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundInfo {
    pub number: u32,
    pub seats: Vec<SeatInfo>,
    pub has_countdown: bool,
    /// It stops here, if the game has not ended it.
    pub last_tick: Option<u64>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatInfo {
    pub name: String,
    pub sitter: Sitter,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sitter {
    Here(Member),
    /// They are being waited for.
    Away,
    /// They let go of everything after this tick.
    Left(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub tick: u64,
    /// `None` after a script's error.
    pub hash: Option<u64>,
    /// Why, unless the game or `--ticks` ended it.
    pub why: Option<String>,
}

/// All that a machine needs to play on from the host's tick.
#[derive(Serialize, Deserialize)]
pub struct Handover {
    /// A replay file, whose last segment begins at its last tick.
    pub replay: Vec<u8>,
    /// For each seat, the inputs that the host already has for later ticks.
    pub tracks: Vec<Track>,
}

/// One seat's inputs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Track {
    /// `None` until its player is ready to begin.
    pub known_to: Option<u64>,
    /// Only for the ticks that have any.
    pub changes: BTreeMap<u64, Vec<Change>>,
}

impl Change {
    pub(super) fn of(input: &Input) -> Change {
        match *input {
            Input::Action { ref action, strength, .. } => {
                Change::Action { name: action.to_string(), strength }
            }
            Input::Pointer { x, y, .. } => Change::Pointer { x, y },
        }
    }

    pub(super) fn by(&self, player: usize) -> Input {
        match *self {
            Change::Action { ref name, strength } => Input::action(player, name, strength),
            Change::Pointer { x, y } => Input::Pointer { player, x, y },
        }
    }
}

pub(super) fn are_valid(tick: u64, changes: &[Change]) -> bool {
    tick <= crate::world::LAST_TICK
        && changes.len() <= MOST_CHANGES
        && changes.iter().all(|change| change.by(1).is_valid())
}

impl Message {
    /// `None` unless an arcade of this version could have sent it.
    pub fn decode(bytes: &[u8]) -> Option<Message> {
        postcard::from_bytes(bytes).ok().filter(Message::is_valid)
    }

    fn is_valid(&self) -> bool {
        match self {
            Message::Inputs { tick, changes, .. } => are_valid(*tick, changes),
            Message::Leads { leads, .. } => SEATS.contains(&leads.len()),
            Message::ToHost(ToHost::Wish(Wish { options, .. })) => {
                let is_short = |text: &String| text.len() <= limits::NAME;
                options.len() <= MOST_OPTIONS
                    && options.keys().chain(options.values()).all(is_short)
            }
            Message::FromHost(FromHost::Roster(roster)) => roster.is_valid(),
            Message::FromHost(FromHost::Note(text)) => text.len() <= LONGEST_TEXT,
            Message::Version(_) | Message::ToHost(_) | Message::FromHost(_) => true,
        }
    }
}

impl Roster {
    fn is_valid(&self) -> bool {
        let Offer { game, title, mode, mods, seats, .. } = &self.offer;
        let is_clean = |name: &String| *name == clean_name(name);
        let is_short = |text: &String| text.len() <= LONGEST_TEXT;
        let is_round_valid = |round: &RoundInfo| {
            SEATS.contains(&round.seats.len())
                && round.seats.iter().all(|seat| is_clean(&seat.name))
                && round.ending.iter().flat_map(|ending| &ending.why).all(is_short)
        };
        SEATS.contains(&usize::from(*seats))
            && [game, title, mode].into_iter().chain(mods).all(is_short)
            && self.people.iter().all(|person| is_clean(&person.name))
            && self.round.iter().all(is_round_valid)
    }
}

/// One short line, with nothing in it that a terminal would obey.
pub(crate) fn clean_name(name: &str) -> String {
    let letters = name.chars().filter(|letter| !letter.is_control());
    let letters = letters.skip_while(|letter| letter.is_whitespace());
    String::from_iter(letters.take(LONGEST_NAME)).trim_end().into()
}
