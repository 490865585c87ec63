//! The relay's loop, which waits on all its sockets at once.

use super::connection::{Connection, Event};
use super::hub::{ClientId, Hub, Order};
use super::limits::Limits;
use super::site::Download;
use super::wire::Reason;
use crate::net::Code;
use crate::terminal::at;
use mio::net::TcpListener;
use mio::{Events, Interest, Poll, Token, Waker};
use std::collections::{BTreeSet, HashMap};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use tungstenite::handshake::server::Request;

const LISTENER: Token = Token(usize::MAX);
const STOP: Token = Token(usize::MAX - 1);
const SWEEP_EVERY: Duration = Duration::from_millis(250);
/// For a request to arrive, a download to move on, or a dismissed client to read why.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a relay that is stopped goes on, to deliver the last messages.
const LAST_ORDERS: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Settings {
    pub limits: Limits,
    /// A folder to serve over HTTP.
    pub site: Option<PathBuf>,
    /// Clients' addresses are then read from `X-Forwarded-For`.
    pub is_behind_proxy: bool,
}

pub struct Relay {
    settings: Settings,
    poll: Poll,
    listener: TcpListener,
    address: SocketAddr,
    hub: Hub,
    connections: HashMap<ClientId, Connection>,
    last_id: ClientId,
    /// Those that have something to read or to send.
    due: BTreeSet<ClientId>,
    began: Instant,
}

/// A relay on a thread of its own, which ends when this is dropped.
pub struct Background {
    stop: Waker,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Relay {
    pub fn bind(address: SocketAddr, mut settings: Settings) -> Result<Relay, String> {
        if let Some(site) = &mut settings.site {
            *site = site.read_dir().and_then(|_| site.canonicalize()).map_err(at(site))?;
        }
        let listen = || {
            let (poll, mut listener) = (Poll::new()?, TcpListener::bind(address)?);
            poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
            Ok(Relay {
                hub: Hub::new(settings.limits.clone(), settings.site.is_some()),
                address: listener.local_addr()?,
                settings,
                poll,
                listener,
                connections: HashMap::new(),
                last_id: 0,
                due: BTreeSet::new(),
                began: Instant::now(),
            })
        };
        listen().map_err(|error: io::Error| format!("can't listen at {address}: {error}"))
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn in_background(self) -> io::Result<Background> {
        let stop = Waker::new(self.poll.registry(), STOP)?;
        let thread = std::thread::Builder::new().name("relay".into()).spawn(|| self.run())?;
        Ok(Background { stop, thread: Some(thread) })
    }

    pub fn run(mut self) -> io::Result<()> {
        let (mut events, mut next_sweep) = (Events::with_capacity(1024), Duration::ZERO);
        let mut end = None;
        while end.is_none_or(|end| self.now() < end && !self.connections.is_empty()) {
            let wait = if self.due.is_empty() { SWEEP_EVERY } else { Duration::ZERO };
            match self.poll.poll(&mut events, Some(wait)) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                polled => polled?,
            }
            for event in &events {
                match event.token() {
                    LISTENER => self.accept(),
                    STOP => end = Some(self.now() + LAST_ORDERS),
                    Token(id) => _ = self.due.insert(id),
                }
            }
            for id in std::mem::take(&mut self.due) {
                self.serve(id);
            }
            if self.now() >= next_sweep {
                self.sweep();
                next_sweep = self.now() + SWEEP_EVERY;
            }
            self.carry_out_orders();
        }
        Ok(())
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn accept(&mut self) {
        while let Ok((mut stream, peer)) = self.listener.accept() {
            let address = network_of(peer.ip());
            self.last_id = (self.last_id + 1) % STOP.0;
            let (id, interests) = (self.last_id, Interest::READABLE | Interest::WRITABLE);
            if self.connections.len() < self.settings.limits.connections
                && (self.settings.is_behind_proxy || !self.has_too_many_from(address))
                && stream.set_nodelay(true).is_ok()
                && self.poll.registry().register(&mut stream, Token(id), interests).is_ok()
            {
                let connection = Connection::new(stream, address, self.now() + PATIENCE);
                self.connections.insert(id, connection);
            }
        }
    }

    fn has_too_many_from(&self, address: IpAddr) -> bool {
        let from_there = self.connections.values().filter(|other| other.address == address);
        from_there.count() >= self.settings.limits.connections_per_address
    }

    fn serve(&mut self, id: ClientId) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.begin_turn();
        // What it sent before it broke is still to be read.
        let is_good = connection.flush();
        let now = self.now();
        while let Some(connection) = self.connections.get_mut(&id) {
            match connection.next_event() {
                Some(Event::Request(request)) => self.answer(id, &request),
                Some(Event::Message(message)) => self.hub.receive(id, &message, now),
                Some(Event::Progress) => connection.deadline = Some(now + PATIENCE),
                Some(Event::Malformed) => return self.hub.dismiss(id, Reason::Malformed),
                None if connection.has_more() => {
                    self.due.insert(id);
                    return;
                }
                None if is_good => return,
                Some(Event::Ended) | None => self.end(id),
            }
        }
    }

    fn answer(&mut self, id: ClientId, request: &Request) {
        let forwarded = forwarded_for(request).filter(|_| self.settings.is_behind_proxy);
        if forwarded.is_some_and(|address| self.has_too_many_from(address)) {
            return self.end(id);
        }
        let (now, path) = (self.now(), request.uri().path());
        let Some(connection) = self.connections.get_mut(&id) else { return };
        connection.address = forwarded.unwrap_or(connection.address);
        if connection.upgrade(request, self.settings.limits.backlog).is_ok() {
            let code = path.rsplit('/').next().and_then(Code::parse);
            self.hub.connect(id, connection.address, code, now);
        } else {
            connection.answer(Download::of(self.settings.site.as_deref(), path));
        }
    }

    /// All that one turn has for a connection goes out together, in as few packets as may be.
    fn carry_out_orders(&mut self) {
        let deadline = self.now() + PATIENCE;
        while let Some((id, order)) = self.hub.next_order() {
            let Some(connection) = self.connections.get_mut(&id) else { continue };
            let is_good = match order {
                Order::Send(message) => connection.send(message),
                Order::Close => connection.close(deadline),
            };
            self.due.insert(id);
            if !is_good {
                self.end(id);
            }
        }
    }

    fn end(&mut self, id: ClientId) {
        self.connections.remove(&id);
        self.hub.disconnect(id);
    }

    fn sweep(&mut self) {
        let now = self.now();
        self.hub.sweep(now);
        self.connections.retain(|_, connection| connection.deadline.is_none_or(|end| now < end));
        // Accepting fails while the process is out of files, and no event says when that is over.
        self.accept();
    }
}

impl Background {
    /// It doesn't wait for the end.
    pub fn stop(&self) {
        _ = self.stop.wake();
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.stop();
        if let Some(thread) = self.thread.take() {
            drop(thread.join());
        }
    }
}

/// The address that the proxy itself added. A client can write anything before it.
fn forwarded_for(request: &Request) -> Option<IpAddr> {
    let header = request.headers().get_all("x-forwarded-for").iter().next_back()?;
    header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok().map(network_of)
}

/// One home has a whole range of IPv6 addresses, which count as one.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
