//! Playing together online. docs/online.md says how it behaves, and docs/protocol.md what is sent.
//!
//! All of a match is plain code over a `Network`, and counts time in the steps that it is given. So
//! tests play whole matches in one process.
//!
//! | Module | Its job |
//! | --- | --- |
//! | `room` | One machine's part in a room, as its host or as a guest. |
//! | `round` | One run that the room plays, with its rollback. |
//! | `game` | What a host offers to play. |
//! | `line`, `wire` | The connection to the relay, and the messages between members. |
//! | `sockets` | The desktop's `Network`. The browser's is in `browser`. |
//! | `tickets` | The secrets with which a player gets a seat back. |
//! | `relay` | The server. |

mod game;
mod line;
pub mod relay;
mod room;
mod round;
#[cfg(not(target_os = "emscripten"))]
mod sockets;
mod tickets;
pub mod wire;

pub(crate) use crate::invite::listen_address;
pub use crate::invite::{Code, Invite, RelayUrl};
pub use game::Game;
pub use room::{Closed, News, Orders, ReadInputs, Room, Stage, Venue, Visitor, Wait};
pub(crate) use round::COUNTDOWN;
#[cfg(not(target_os = "emscripten"))]
pub use sockets::Sockets;
pub(crate) use tickets::{last_invite, ticket_for};

use std::net::SocketAddr;

/// Steps in a second.
const SECOND: u32 = crate::world::TICKS_PER_SECOND as u32;

/// The reason that a `Link` gives when the machine answers, and nothing listens there.
const REFUSED: &str = "nothing is listening there";

/// One WebSocket. None of its methods waits.
pub trait Link {
    /// Queues a message, even while it is still connecting.
    fn send(&mut self, message: Vec<u8>);

    fn flush(&mut self) {}

    /// The next message, if one has come. After the last, it fails with the reason.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String>;
}

/// What the outer layer supplies.
pub trait Network {
    fn connect(&self, invite: &Invite) -> Box<dyn Link>;

    /// Runs a relay for one room: at `listen`, or else for the home network.
    fn start_relay(&self, listen: Option<SocketAddr>) -> Result<OwnRelay, String>;

    fn stop_relay(&self) {}
}

/// Where a relay that runs on this machine is reached.
pub struct OwnRelay {
    pub from_here: RelayUrl,
    pub from_elsewhere: RelayUrl,
}
