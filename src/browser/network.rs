//! The browser's `Network`. The Worker owns the WebSockets: each frame brings what they have heard,
//! and takes away what they are to do.

use crate::limits::MB;
use crate::net::{Invite, Link, Network, OwnRelay};
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::rc::Rc;

/// A browser can't leave messages in the socket, as the desktop does, so a flood would fill its memory.
const MOST_UNREAD: usize = 32 * MB;

/// `SocketNews` in web/src/worker/sockets.ts.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SocketNews {
    Message { id: u32, bytes: Vec<u8> },
    Closed { id: u32, why: String },
}

/// `SocketOrder` in the same file.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SocketOrder {
    Open { id: u32, url: String },
    Send { id: u32, bytes: Vec<u8> },
    Close { id: u32 },
}

#[derive(Clone, Default)]
pub struct WorkerSockets(Rc<Shared>);

#[derive(Default)]
struct Shared {
    last_id: Cell<u32>,
    inboxes: RefCell<BTreeMap<u32, Inbox>>,
    orders: RefCell<Vec<SocketOrder>>,
}

#[derive(Default)]
struct Inbox {
    messages: VecDeque<Vec<u8>>,
    unread_bytes: usize,
    /// Why no more will come.
    end: Option<String>,
}

impl WorkerSockets {
    pub fn deliver(&self, news: SocketNews) {
        let (SocketNews::Message { id, .. } | SocketNews::Closed { id, .. }) = news;
        let mut inboxes = self.0.inboxes.borrow_mut();
        let Some(inbox) = inboxes.get_mut(&id).filter(|inbox| inbox.end.is_none()) else { return };
        match news {
            SocketNews::Closed { why, .. } => inbox.end = Some(why),
            SocketNews::Message { .. } if inbox.unread_bytes > MOST_UNREAD => {
                inbox.end = Some("it sends more than can be read".into());
            }
            SocketNews::Message { bytes, .. } => {
                inbox.unread_bytes += bytes.len();
                inbox.messages.push_back(bytes);
            }
        }
    }

    pub fn take_orders(&self) -> Vec<SocketOrder> {
        self.0.orders.take()
    }

    fn order(&self, order: SocketOrder) {
        self.0.orders.borrow_mut().push(order);
    }
}

impl Network for WorkerSockets {
    fn connect(&self, invite: &Invite) -> Box<dyn Link> {
        let id = self.0.last_id.get() + 1;
        self.0.last_id.set(id);
        self.0.inboxes.borrow_mut().insert(id, Inbox::default());
        self.order(SocketOrder::Open { id, url: invite.to_string() });
        Box::new(Socket { id, sockets: self.clone() })
    }

    fn start_relay(&self, _: Option<SocketAddr>) -> Result<OwnRelay, String> {
        Err("A browser can host only on a relay, and this site names none.".into())
    }
}

struct Socket {
    id: u32,
    sockets: WorkerSockets,
}

impl Link for Socket {
    fn send(&mut self, bytes: Vec<u8>) {
        self.sockets.order(SocketOrder::Send { id: self.id, bytes });
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        let mut inboxes = self.sockets.0.inboxes.borrow_mut();
        let inbox = inboxes.entry(self.id).or_default();
        let Some(message) = inbox.messages.pop_front() else {
            return inbox.end.clone().map_or(Ok(None), Err);
        };
        inbox.unread_bytes -= message.len();
        Ok(Some(message))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.sockets.0.inboxes.borrow_mut().remove(&self.id);
        self.sockets.order(SocketOrder::Close { id: self.id });
    }
}
