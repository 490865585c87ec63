//! One TCP connection to the relay, from its HTTP request to its end. Nothing here blocks.

use super::site::Download;
use super::wire::{self, LARGEST_MESSAGE, ToRelay};
use mio::net::TcpStream;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Shutdown};
use std::time::Duration;
use tungstenite::handshake::machine::TryParse;
use tungstenite::handshake::server::{Request, create_response, write_response};
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Bytes, Error, Message};

const LARGEST_REQUEST: usize = 16 << 10;
/// Bytes that one connection may read or download before the others have their turn.
const TURN: usize = 64 << 10;

pub(super) struct Connection {
    stream: Rationed,
    stage: Stage,
    pub address: IpAddr,
    /// When it is closed, however far it has come. The hub times those that are in its care.
    pub deadline: Option<Duration>,
}

enum Stage {
    Request(Vec<u8>),
    Socket(Box<WebSocketContext>),
    Download(Download),
    /// All is sent, and the client is to close first. Closing with its messages unread would reset
    /// the connection, and could lose our last words.
    Sent,
}

pub(super) enum Event {
    Request(Box<Request>),
    Message(Bytes),
    /// The download has moved on.
    Progress,
    Malformed,
    Ended,
}

impl Connection {
    pub fn new(stream: TcpStream, address: IpAddr, deadline: Duration) -> Connection {
        let (stream, stage) = (Rationed { stream, left: 0 }, Stage::Request(Vec::new()));
        Connection { stream, stage, address, deadline: Some(deadline) }
    }

    pub fn begin_turn(&mut self) {
        self.stream.left = TURN;
    }

    /// Whether its turn ended before it had to wait, so that no event will announce the rest.
    pub fn has_more(&self) -> bool {
        self.stream.left == 0
    }

    /// `None` when there is no more in this turn.
    pub fn next_event(&mut self) -> Option<Event> {
        match self.advance() {
            Ok(event) => Some(event),
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => None,
            Err(Error::Capacity(_)) if self.deadline.is_none() => Some(Event::Malformed),
            Err(_) => Some(Event::Ended),
        }
    }

    fn advance(&mut self) -> Result<Event, Error> {
        let stream = &mut self.stream;
        match &mut self.stage {
            Stage::Request(head) => loop {
                let mut piece = [0; 4096];
                let length = stream.read(&mut piece)?;
                head.extend(&piece[..length]);
                if length == 0 || head.len() > LARGEST_REQUEST {
                    return Ok(Event::Ended);
                }
                if let Some((_, request)) = Request::try_parse(head)? {
                    return Ok(Event::Request(Box::new(request)));
                }
            },
            Stage::Socket(socket) if self.deadline.is_none() => Ok(match socket.read(stream)? {
                Message::Binary(bytes) => Event::Message(bytes),
                // A proxy may send these. They count against the rate as ours do.
                Message::Ping(_) | Message::Pong(_) => {
                    Event::Message(wire::encode(&ToRelay::Ping).into())
                }
                Message::Close(_) => Event::Ended,
                Message::Text(_) | Message::Frame(_) => Event::Malformed,
            }),
            Stage::Socket(socket) => {
                socket.flush(stream)?;
                self.finish_sending()
            }
            Stage::Download(_) if stream.left == 0 => Err(Error::Io(ErrorKind::WouldBlock.into())),
            Stage::Download(download) => match download.send_some(stream)? {
                0 => self.finish_sending(),
                sent => {
                    stream.left = stream.left.saturating_sub(sent);
                    Ok(Event::Progress)
                }
            },
            Stage::Sent => Ok(io::copy(stream, &mut io::sink()).map(|_| Event::Ended)?),
        }
    }

    fn finish_sending(&mut self) -> Result<Event, Error> {
        self.stream.stream.shutdown(Shutdown::Write)?;
        self.stage = Stage::Sent;
        self.advance()
    }

    /// Fails if the request is not for a WebSocket.
    pub fn upgrade(&mut self, request: &Request, backlog: usize) -> Result<(), Error> {
        let mut response = Vec::new();
        write_response(&mut response, &create_response(request)?)?;
        // A new socket always has room for so little.
        self.stream.write_all(&response)?;
        let config = WebSocketConfig::default()
            .read_buffer_size(4096)
            .write_buffer_size(backlog / 16)
            .max_write_buffer_size(backlog)
            .max_frame_size(Some(LARGEST_MESSAGE))
            .max_message_size(Some(LARGEST_MESSAGE));
        self.stage = Stage::Socket(Box::new(WebSocketContext::new(Role::Server, Some(config))));
        self.deadline = None;
        Ok(())
    }

    pub fn answer(&mut self, download: Download) {
        self.stage = Stage::Download(download);
    }

    /// Queues a message. Says whether the connection is still good, which one with a full queue is not.
    pub fn send(&mut self, message: Vec<u8>) -> bool {
        self.write(|socket, stream| socket.write(stream, Message::Binary(message.into())))
    }

    pub fn flush(&mut self) -> bool {
        self.write(|socket, stream| socket.flush(stream))
    }

    /// It ends once its queue is sent, or at the deadline.
    pub fn close(&mut self, deadline: Duration) -> bool {
        self.deadline = Some(deadline);
        self.write(|socket, stream| socket.close(stream, None))
    }

    fn write(
        &mut self,
        act: impl FnOnce(&mut WebSocketContext, &mut Rationed) -> Result<(), Error>,
    ) -> bool {
        let Stage::Socket(socket) = &mut self.stage else { return true };
        match act(socket, &mut self.stream) {
            Err(Error::Io(error)) => error.kind() == ErrorKind::WouldBlock,
            written => written.is_ok(),
        }
    }
}

/// A stream that has nothing to read once its turn is over, so that a flood can't hold up the rest.
struct Rationed {
    stream: TcpStream,
    left: usize,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left == 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        let length = self.stream.read(buffer)?;
        self.left = self.left.saturating_sub(length);
        Ok(length)
    }
}

impl Write for Rationed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
