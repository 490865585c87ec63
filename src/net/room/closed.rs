//! Why this machine is no longer in its room, or never got in.

use crate::net::RelayUrl;
use crate::net::relay::wire::Reason;
use crate::net::wire::Version;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Closed {
    /// With the system's reason, if it gave one.
    NoAnswer(RelayUrl, Option<String>),
    Relay(Reason),
    OtherVersion(Version),
    SeatsTaken,
    ConnectionLost,
    HostIsSilent,
    Malformed,
    /// The game or the input file won't do.
    Refused(String),
    Left,
}

impl fmt::Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Closed::NoAnswer(relay, why) => {
                let why = why.as_ref().map(|why| format!(" ({why})")).unwrap_or_default();
                write!(
                    f,
                    "No answer from {relay}{why}. Check the address, and that no firewall is in the way."
                )
            }
            Closed::Relay(reason) => reason.fmt(f),
            Closed::OtherVersion(theirs) if *theirs > Version::OURS => {
                f.write_str("The host's arcade is of a newer version. Update yours to join.")
            }
            Closed::OtherVersion(_) => f.write_str(
                "The host's arcade is of an older version. They must update it for you to join.",
            ),
            Closed::SeatsTaken => {
                f.write_str("The room is full: every seat is taken. You can still watch.")
            }
            Closed::ConnectionLost => f.write_str("The connection was lost."),
            Closed::HostIsSilent => f.write_str("The host's arcade has stopped answering."),
            Closed::Malformed => {
                f.write_str("The host's arcade sent something that makes no sense.")
            }
            Closed::Refused(why) => f.write_str(why),
            Closed::Left => f.write_str("You have left the room."),
        }
    }
}
