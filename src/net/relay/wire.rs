//! What a client and a relay say to each other: one value in each binary WebSocket message, in the
//! postcard encoding.
//!
//! Any change here needs a new `VERSION`. `Enter`, `Dismissed` and `OtherVersion` must stay first and
//! as they are, so that any two versions can at least say that they differ.

use serde::{Deserialize, Serialize};
use std::fmt;

pub const VERSION: u32 = 1;
/// Bytes in one message to the relay.
pub const LARGEST_MESSAGE: usize = 64 << 10;

/// A number that the relay gives each connection to a room, and never gives again.
pub type Member = u32;
pub const HOST: Member = 0;

#[derive(Debug, Serialize, Deserialize)]
pub enum ToRelay<'a> {
    /// The first message. The room's code is the end of the URL.
    Enter {
        version: u32,
        as_host: bool,
    },
    /// For every other member. All members get all such messages in one order.
    ToAll(&'a [u8]),
    /// From the host to a guest, or from a guest to the host.
    ToOne(Member, &'a [u8]),
    /// Only the host may.
    Remove(Member),
    Ping,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum FromRelay<'a> {
    /// The last message.
    Dismissed(Reason),
    Welcome {
        member: Member,
        has_site: bool,
    },
    ToAll {
        from: Member,
        message: &'a [u8],
    },
    ToOne {
        from: Member,
        message: &'a [u8],
    },
    /// To the host. Nothing more will come from this member.
    Left(Member),
    Pong,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    OtherVersion(u32),
    NoSuchRoom,
    CodeInUse,
    RoomFull,
    RelayFull,
    TooManyTries,
    HostLeft,
    Removed,
    Malformed,
    TooFast,
    Silent,
    NobodyCame,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).unwrap_or_default()
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Reason::OtherVersion(version) if *version > VERSION => {
                "The relay is of a newer version. Update your arcade to use it."
            }
            Reason::OtherVersion(_) => "The relay is of an older version than your arcade.",
            Reason::NoSuchRoom => {
                "No room has that code. It may be mistyped, or its host has left."
            }
            Reason::CodeInUse => "Another room has the same code. Try again.",
            Reason::RoomFull => "The room is full, even for watching.",
            Reason::RelayFull => "The relay has no space for another room.",
            Reason::TooManyTries => "There were too many tries from your address. Wait a minute.",
            Reason::HostLeft => "The host has left.",
            Reason::Removed => "The host's arcade has put you out of the room.",
            Reason::Malformed => "The relay could not read a message from your arcade.",
            Reason::TooFast => "Your arcade sent more than the relay allows.",
            Reason::Silent => "The relay heard nothing from your arcade for too long.",
            Reason::NobodyCame => "The room has closed, since nobody came.",
        })
    }
}
