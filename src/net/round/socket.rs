//! The socket that `ggrs` is given, which stands in for the other players on this machine.
//!
//! `ggrs` expects UDP. Its packets repeat each input until it is acknowledged, begin with five round
//! trips, and are trusted: a peer's wrong frame number is a panic, and a peer can declare another one
//! gone. A WebSocket needs none of the first two, and a room of strangers can't have the third. So our
//! own messages cross the network, and this makes the packets that `ggrs` would have had.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

/// Laid out as `ggrs::Message` is, whose fields are private.
#[derive(Serialize, Deserialize)]
struct Packet {
    magic: u16,
    body: Body,
}

/// The later kinds only measure the line, and go unanswered.
#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        /// For each seat: whether it has gone, and its last frame.
        seats: Vec<(bool, i32)>,
        wants_to_leave: bool,
        start_frame: i32,
        ack_frame: i32,
        bytes: Vec<u8>,
    },
    InputAck(i32),
}

/// Its clones share one inbox. A peer's address is its seat.
#[derive(Clone)]
pub(super) struct Socket {
    inbox: Rc<RefCell<Vec<(usize, ggrs::Message)>>>,
    /// For each seat, the next frame to pass on, and the input before it.
    next: Vec<(i32, bool)>,
}

impl Socket {
    pub fn new(seats: usize) -> Socket {
        Socket { inbox: Rc::default(), next: vec![(0, false); seats] }
    }

    pub fn next_frame(&self, seat: usize) -> i32 {
        self.next[seat].0
    }

    /// Passes on a seat's input for its next frame.
    pub fn pass_on(&mut self, seat: usize, input: bool) {
        let (start_frame, previous) = self.next[seat];
        // Its length in two bytes, and then how it differs from the one before.
        let bytes = bitfield_rle::encode([1, 0, u8::from(input ^ previous)]);
        let (seats, ack_frame) =
            (vec![(false, ggrs::NULL_FRAME); self.next.len()], ggrs::NULL_FRAME);
        self.deliver(
            seat,
            Body::Input { seats, wants_to_leave: false, start_frame, ack_frame, bytes },
        );
        self.next[seat] = (start_frame + 1, input);
    }

    fn deliver(&self, seat: usize, body: Body) {
        let message = recast(&Packet { magic: 1, body });
        self.inbox.borrow_mut().extend(message.map(|message| (seat, message)));
    }
}

impl ggrs::NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, &seat: &usize) {
        match recast(message).map(|packet: Packet| packet.body) {
            Some(Body::SyncRequest(number)) => self.deliver(seat, Body::SyncReply(number)),
            Some(Body::Input { .. }) => self.deliver(seat, Body::InputAck(i32::MAX)),
            _ => {}
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, ggrs::Message)> {
        self.inbox.take()
    }
}

fn recast<T: DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    postcard::from_bytes(&postcard::to_stdvec(value).ok()?).ok()
}
