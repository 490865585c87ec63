//! The desktop's network: WebSockets that never block, and a relay on a thread of its own.

use super::relay::wire::LARGEST_MESSAGE;
use super::relay::{Background, Limits, Relay, Settings};
use super::{Invite, Link, Network, OwnRelay, REFUSED, RelayUrl};
use crate::workers::{Task, Workers};
use std::cell::RefCell;
use std::error::Error;
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket, http};

/// For each part of connecting. The room gives up sooner; this only frees the thread.
const PATIENCE: Duration = Duration::from_secs(20);
/// For each of a name's addresses but the last.
const PATIENCE_FOR_ONE: Duration = Duration::from_secs(3);

type Stream = WebSocket<MaybeTlsStream<TcpStream>>;

/// Dropping it waits a moment for its relay's last messages to be delivered.
#[derive(Default)]
pub struct Sockets {
    relay: RefCell<Option<Background>>,
}

impl Sockets {
    /// Where a relay listens unless it is told otherwise.
    pub const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 7878);

    /// What others on the home network must type to reach a relay that listens at `address`.
    pub fn url_of(address: SocketAddr) -> Result<RelayUrl, String> {
        let ip = if address.ip().is_unspecified() { home_address().into() } else { address.ip() };
        SocketAddr::new(ip, address.port()).to_string().parse()
    }
}

impl Network for Sockets {
    fn connect(&self, invite: &Invite) -> Box<dyn Link> {
        let url = invite.to_string();
        let connecting = Workers::THREADS.start(move || open(&url).map_err(|why| why.to_string()));
        Box::new(Socket { connecting, stream: None, unsent: Vec::new() })
    }

    fn start_relay(&self, listen: Option<SocketAddr>) -> Result<OwnRelay, String> {
        self.relay.take();
        let bind = |address| {
            let limits = Limits { rooms: 1, ..Limits::default() };
            Relay::bind(address, Settings { limits, ..Settings::default() })
        };
        let any_port = SocketAddr::new(Sockets::USUAL_ADDRESS.ip(), 0);
        let relay = match listen {
            Some(address) => bind(address)?,
            None => bind(Sockets::USUAL_ADDRESS).or_else(|_| bind(any_port))?,
        };
        let address = relay.address();
        self.relay.replace(Some(relay.in_background().map_err(|error| error.to_string())?));
        let here = match address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        Ok(OwnRelay {
            from_here: Sockets::url_of(SocketAddr::new(here, address.port()))?,
            from_elsewhere: Sockets::url_of(address)?,
        })
    }

    fn stop_relay(&self) {
        if let Some(relay) = &*self.relay.borrow() {
            relay.stop();
        }
    }
}

/// From the system's list of its interfaces. Routers mostly hand out 192.168.x.x, and containers and
/// tunnels the other private ranges.
fn home_address() -> Ipv4Addr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some((ip, interface.is_oper_up())),
        IpAddr::V6(_) => None,
    });
    let likeliest = addresses.min_by_key(|(ip, is_up)| {
        let [first, ..] = ip.octets();
        (ip.is_loopback(), !is_up, !ip.is_private(), first != 192, first != 10)
    });
    likeliest.map_or(Ipv4Addr::LOCALHOST, |(ip, _)| ip)
}

/// It blocks, to look the name up and to shake hands.
fn open(url: &str) -> Result<Stream, Box<dyn Error>> {
    let uri: http::Uri = url.parse()?;
    let usual_port = if uri.scheme_str() == Some("wss") { 443 } else { 80 };
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let addresses = Vec::from_iter((host, uri.port_u16().unwrap_or(usual_port)).to_socket_addrs()?);
    let (last, others) = addresses.split_last().ok_or("that name has no address")?;
    let other = others.iter().find_map(|at| TcpStream::connect_timeout(at, PATIENCE_FOR_ONE).ok());
    let tcp = match other.map_or_else(|| TcpStream::connect_timeout(last, PATIENCE), Ok) {
        Err(error) if error.kind() == ErrorKind::ConnectionRefused => return Err(REFUSED.into()),
        connected => connected?,
    };
    tcp.set_nodelay(true)?;
    tcp.set_read_timeout(Some(PATIENCE))?;

    // The relay adds a few bytes to what it passes on.
    let largest = Some(2 * LARGEST_MESSAGE);
    let config = WebSocketConfig::default()
        .read_buffer_size(16 << 10)
        .max_frame_size(largest)
        .max_message_size(largest);
    let (stream, _) =
        tungstenite::client_tls_with_config(uri, tcp.try_clone()?, Some(config), None)?;
    tcp.set_nonblocking(true)?;
    Ok(stream)
}

struct Socket {
    connecting: Task<Result<Stream, String>>,
    stream: Option<Stream>,
    unsent: Vec<Vec<u8>>,
}

impl Link for Socket {
    fn send(&mut self, message: Vec<u8>) {
        self.unsent.push(message);
    }

    /// What the system won't take yet stays queued. Any other error shows again in `receive`, after
    /// the messages that came before it.
    fn flush(&mut self) {
        if let Some(stream) = &mut self.stream {
            for message in self.unsent.drain(..) {
                _ = stream.write(Message::Binary(message.into()));
            }
            _ = stream.flush();
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        if let Some(opened) = self.connecting.poll() {
            self.stream = Some(opened?);
        }
        match self.stream.as_mut().map(WebSocket::read) {
            Some(Ok(Message::Binary(bytes))) => Ok(Some(bytes.into())),
            Some(Ok(Message::Close(_))) => Err("the connection was closed".into()),
            Some(Err(tungstenite::Error::Io(error))) if error.kind() == ErrorKind::WouldBlock => {
                Ok(None)
            }
            Some(Err(error)) => Err(error.to_string()),
            Some(Ok(_)) | None => Ok(None),
        }
    }
}
