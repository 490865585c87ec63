//! `arcade serve` under load, through real sockets on loopback. It has one thread, and so one core.

use crate::desktop::Process;
use crate::figures::{Goal, ROUNDS, judge, median, percentile, report};
use arcade::net::Code;
use arcade::net::relay::wire::{self, FromRelay, ToRelay, encode};
use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Message, WebSocket};

const ROOMS: usize = 200;
/// From each player. One who presses something in every tick sends this many, and most send half.
const MESSAGES_A_SECOND: usize = 60;
const SECONDS: usize = 3;

type Client = WebSocket<TcpStream>;

struct Round {
    /// Milliseconds from one player's sending to the other's reading, which includes this program's own.
    delays: Vec<f64>,
    share_of_a_core: f64,
}

pub fn measure() {
    let mut serve = Command::new(env!("CARGO_BIN_EXE_arcade"));
    serve.args(["serve", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped());
    let (mut relay, mut url) = (Process(serve.spawn().unwrap()), String::new());
    BufReader::new(relay.0.stdout.take().unwrap()).read_line(&mut url).unwrap();

    let (mut poll, mut clients) = (Poll::new().unwrap(), Vec::new());
    for code in (0..ROOMS).map(|_| Code::random()) {
        for as_host in [true, false] {
            let (mut client, token) = (enter(url.trim(), code, as_host), Token(clients.len()));
            poll.registry().register(client.get_mut(), token, Interest::READABLE).unwrap();
            clients.push(client);
        }
    }
    println!("{ROOMS} rooms of two, each player sending {MESSAGES_A_SECOND} messages a second:");
    let rounds: [_; ROUNDS] = std::array::from_fn(|_| {
        let (began, used) = (Instant::now(), processor_seconds(&relay));
        let delays = chatter(&mut clients, &mut poll);
        let share_of_a_core = (processor_seconds(&relay) - used) / began.elapsed().as_secs_f64();
        Round { delays, share_of_a_core }
    });
    report("The median delay, ms", &rounds, |round| median(round.delays.clone()));
    judge("Its 99th percentile, ms", Goal::AtMost(5.0), &rounds, |round| {
        percentile(round.delays.clone(), 99)
    });
    judge("The relay's share of a core", Goal::AtMost(1.0), &rounds, |round| round.share_of_a_core);
}

fn enter(url: &str, code: Code, as_host: bool) -> Client {
    let stream = std::net::TcpStream::connect(url.trim_start_matches("ws://")).unwrap();
    stream.set_nodelay(true).unwrap();
    let (mut client, _) =
        tungstenite::client(format!("{url}/{code}"), stream.try_clone().unwrap()).unwrap();
    client
        .send(Message::binary(encode(&ToRelay::Enter { version: wire::VERSION, as_host })))
        .unwrap();
    let answer = client.read().unwrap().into_data();
    assert!(matches!(postcard::from_bytes(&answer), Ok(FromRelay::Welcome { .. })));
    stream.set_nonblocking(true).unwrap();
    let config = WebSocketConfig::default().read_buffer_size(4096);
    WebSocket::from_raw_socket(TcpStream::from_std(stream), Role::Client, Some(config))
}

/// The players send in turn, evenly spread in time, and each message says when it left.
fn chatter(clients: &mut [Client], poll: &mut Poll) -> Vec<f64> {
    let total = clients.len() * MESSAGES_A_SECOND * SECONDS;
    let gap = Duration::from_secs(SECONDS as u64) / total as u32;
    let (began, mut events) = (Instant::now(), Events::with_capacity(1024));
    let (mut sent, mut delays) = (0, Vec::new());
    while delays.len() < total {
        assert!(began.elapsed().as_secs() < 60, "the relay has lost messages");
        // Reading must not wait behind a long backlog of sending.
        let due = (began.elapsed().div_duration_f64(gap) as usize).min(total).min(sent + 50);
        for turn in sent..due {
            let stamp = began.elapsed().as_nanos().to_le_bytes();
            let message = Message::binary(encode(&ToRelay::ToAll(&stamp)));
            clients[turn % clients.len()].send(message).unwrap();
        }
        sent = due;
        poll.poll(&mut events, Some(gap)).unwrap();
        for event in &events {
            while let Ok(message) = clients[event.token().0].read() {
                let bytes = message.into_data();
                let Ok(FromRelay::ToAll { message, .. }) = postcard::from_bytes(&bytes) else {
                    panic!("the relay has dropped a player")
                };
                let stamp = u128::from_le_bytes(message.try_into().unwrap());
                delays.push((began.elapsed().as_nanos() - stamp) as f64 / 1e6);
            }
        }
    }
    delays
}

fn processor_seconds(process: &Process) -> f64 {
    let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", process.0.id())).unwrap();
    figures.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
}
