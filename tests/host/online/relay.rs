//! `arcade serve`, through real sockets on loopback.

use super::commands::Process;
use crate::workshop::{Workshop, assert_has};
use arcade::net::Code;
use arcade::net::relay::wire::{self, FromRelay, Reason, ToRelay, encode};
use arcade::net::relay::{Hub, Limits, Order, Relay, Settings};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

struct Client(WebSocket<TcpStream>);

fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

impl Client {
    fn forwarded(address: &str, code: Code, as_host: bool, forwarded_for: &str) -> Client {
        let mut request =
            format!("ws://{address}/any/prefix/{code}").into_client_request().unwrap();
        request.headers_mut().insert("X-Forwarded-For", forwarded_for.parse().unwrap());
        let mut client = Client(tungstenite::client(request, connect(address)).unwrap().0);
        client.send(&ToRelay::Enter { version: wire::VERSION, as_host });
        client
    }

    fn knock(address: &str, code: Code, as_host: bool) -> Client {
        Client::forwarded(address, code, as_host, "unknown")
    }

    #[track_caller]
    fn enter(address: &str, code: Code, member: u32) -> Client {
        let mut client = Client::knock(address, code, member == 0);
        client.hears(FromRelay::Welcome { member, has_site: false });
        client
    }

    fn send(&mut self, message: &ToRelay) {
        self.0.send(Message::binary(encode(message))).unwrap();
    }

    #[track_caller]
    fn hears(&mut self, expected: FromRelay) {
        let bytes = self.0.read().unwrap().into_data();
        assert_eq!(postcard::from_bytes::<FromRelay>(&bytes).unwrap(), expected);
    }
}

fn serve(workshop: &Workshop, flags: &str) -> (Process, String) {
    let mut process = Process::start(workshop, &format!("serve --listen 127.0.0.1:0 {flags}"));
    let address = process.first_line().strip_prefix("ws://").unwrap().to_owned();
    (process, address)
}

#[test]
fn a_message_reaches_its_own_room_with_its_true_sender() {
    let (_relay, address) = serve(&Workshop::new(), "--rooms 2");
    let [first, second] = [Code::random(), Code::random()];
    let [mut host, mut guest, mut third] =
        [0, 1, 2].map(|member| Client::enter(&address, first, member));
    let mut elsewhere = Client::enter(&address, second, 0);

    guest.send(&ToRelay::ToOne(0, b"secret"));
    guest.send(&ToRelay::ToAll(b"hello"));
    host.hears(FromRelay::ToOne { from: 1, message: b"secret" });
    host.hears(FromRelay::ToAll { from: 1, message: b"hello" });
    third.hears(FromRelay::ToAll { from: 1, message: b"hello" });
    elsewhere.send(&ToRelay::Ping);
    elsewhere.hears(FromRelay::Pong);

    Client::knock(&address, first, true).hears(FromRelay::Dismissed(Reason::CodeInUse));
    Client::knock(&address, Code::random(), true).hears(FromRelay::Dismissed(Reason::RelayFull));
    let _crowd = Vec::from_iter((3..12).map(|member| Client::enter(&address, first, member)));
    Client::knock(&address, first, false).hears(FromRelay::Dismissed(Reason::RoomFull));
    drop(host);
    guest.hears(FromRelay::Dismissed(Reason::HostLeft));
    Client::knock(&address, first, false).hears(FromRelay::Dismissed(Reason::NoSuchRoom));
}

#[test]
fn a_malformed_or_oversized_message_costs_only_its_connection() {
    let (_relay, address) = serve(&Workshop::new(), "");
    let code = Code::random();
    let mut host = Client::enter(&address, code, 0);
    let oversized = encode(&ToRelay::ToAll(&[0; wire::LARGEST_MESSAGE]));
    let wrong = [Message::binary(vec![99]), Message::text("hello"), Message::binary(oversized)];
    for (member, message) in (1..).zip(wrong) {
        let mut guest = Client::enter(&address, code, member);
        guest.0.send(message).unwrap();
        guest.hears(FromRelay::Dismissed(Reason::Malformed));
        host.hears(FromRelay::Left(member));
    }
    Client::enter(&address, code, 4).0.get_mut().write_all(&[0xff; 64]).unwrap();
    host.hears(FromRelay::Left(4));

    let mut newer =
        Client(tungstenite::client(format!("ws://{address}/{code}"), connect(&address)).unwrap().0);
    newer.send(&ToRelay::Enter { version: 2, as_host: false });
    newer.hears(FromRelay::Dismissed(Reason::OtherVersion(1)));
}

#[test]
fn a_reader_who_falls_far_behind_is_dropped_and_the_rest_get_everything() {
    let limits = Limits { backlog: 128 << 10, ..Limits::default() };
    let relay =
        Relay::bind((Ipv4Addr::LOCALHOST, 0).into(), Settings { limits, ..Settings::default() })
            .unwrap();
    let (address, code) = (relay.address().to_string(), Code::random());
    let _running = relay.in_background().unwrap();
    let [mut host, mut reader, _sleeper] =
        [0, 1, 2].map(|member| Client::enter(&address, code, member));
    // The system's own buffers must fill first. The pauses keep within the host's rate.
    for round in 0..1000 {
        let message = [round as u8; 60_000];
        host.send(&ToRelay::ToAll(&message));
        reader.hears(FromRelay::ToAll { from: 0, message: &message });
        host.send(&ToRelay::Ping);
        if host.0.read().unwrap().into_data() == encode(&FromRelay::Left(2)) {
            return;
        }
        std::thread::sleep(Duration::from_millis(if round < 120 { 0 } else { 20 }));
    }
    panic!("it was never dropped");
}

#[test]
fn only_behind_a_proxy_is_a_guesser_told_apart_by_the_forwarded_address() {
    for (flags, neighbours_fate) in [("", Some(Reason::TooManyTries)), ("--behind-proxy", None)] {
        let (_relay, address) = serve(&Workshop::new(), flags);
        let knock = |from: &str| {
            let answer = Client::forwarded(&address, Code::random(), false, from)
                .0
                .read()
                .unwrap()
                .into_data();
            (answer != encode(&FromRelay::Dismissed(Reason::NoSuchRoom)))
                .then_some(Reason::TooManyTries)
        };
        // What stands before the proxy's own entry is the client's to make up.
        assert!((0..200).any(|lie| knock(&format!("127.1.0.{lie}, 127.0.0.2")).is_some()));
        // On a slow machine, one more try may have been earned meanwhile.
        assert_eq!((0..5).find_map(|_| knock("127.0.0.3")), neighbours_fate);
    }
}

/// The relay's rules, with a clock that the test sets.
struct Clocked(Hub, usize);

impl Clocked {
    fn knock(&mut self, code: Code, as_host: bool, second: u64) -> Option<Reason> {
        self.1 += 1;
        self.0.connect(self.1, Ipv4Addr::LOCALHOST.into(), Some(code), Duration::from_secs(second));
        self.send(&ToRelay::Enter { version: wire::VERSION, as_host }, second)
    }

    /// From the last who knocked. Gives the reason if anyone is dismissed.
    fn send(&mut self, message: &ToRelay, second: u64) -> Option<Reason> {
        self.0.sweep(Duration::from_secs(second));
        self.0.receive(self.1, &encode(message), Duration::from_secs(second));
        let mut reason = None;
        while let Some((_, order)) = self.0.next_order() {
            if let Order::Send(bytes) = order
                && let Ok(FromRelay::Dismissed(why)) = postcard::from_bytes(&bytes)
            {
                reason = Some(why);
            }
        }
        reason
    }
}

#[test]
fn guesses_rates_and_idle_time_have_the_stated_limits() {
    let fresh = || Clocked(Hub::new(Limits::default(), false), 0);
    let (mut hub, code) = (fresh(), Code::random());
    let mut guesses = 0;
    for second in 0..=100 {
        while hub.knock(Code::random(), false, second) == Some(Reason::NoSuchRoom) {
            guesses += 1;
        }
    }
    assert_eq!(guesses, 20 + 40);

    let mut hub = fresh();
    assert_eq!((hub.knock(code, true, 0), hub.knock(code, false, 0)), (None, None));
    assert_eq!((1..).find(|_| hub.send(&ToRelay::Ping, 0) == Some(Reason::TooFast)), Some(3000));
    hub.knock(code, false, 0);
    assert_eq!((1..).find(|_| hub.send(&ToRelay::ToAll(&[0; 30_000]), 0).is_some()), Some(9));

    let mut hub = fresh();
    hub.knock(code, true, 0);
    assert_eq!(
        (hub.send(&ToRelay::Ping, 60), hub.send(&ToRelay::Ping, 121)),
        (None, Some(Reason::Silent))
    );
    hub.knock(code, true, 0);
    let closed =
        (1..200).find(|minute| hub.send(&ToRelay::Ping, minute * 60) == Some(Reason::NobodyCame));
    assert_eq!(closed, Some(61));
}

#[test]
fn a_site_is_served_and_nothing_outside_it() {
    let workshop = Workshop::new();
    let large = "wasm".repeat(500_000);
    for (name, text) in [
        ("index.html", "front"),
        ("a b/index.html", "inner"),
        ("a.wasm", &large),
        (".git/config", "secret"),
    ] {
        workshop.write(&format!("site/{name}"), text);
    }
    workshop.write("secret.txt", "secret");
    workshop.write("site2/secret.txt", "secret");
    std::os::unix::fs::symlink(workshop.path("secret.txt"), workshop.path("site/link.txt"))
        .unwrap();
    let (_relay, address) = serve(&workshop, "--site site");
    let get = |path: &str| {
        let (mut stream, mut response) = (connect(&address), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {address}\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    };
    assert_has(&get("/?x=1"), &["200 OK", "text/html", "front"]);
    assert_has(&get("/a%20b/"), &["inner"]);
    assert_has(&get("/a%20b"), &["301", "Location: ./a%20b/"]);
    assert!(
        get("/a.wasm").contains("application/wasm")
            && get("/a.wasm").ends_with(&format!("\r\n\r\n{large}"))
    );
    let absolute = format!("/{}", workshop.path("secret.txt").display())
        .replace(' ', "%20")
        .replace('é', "%C3%A9");
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/a%20b/..%2f..%2fsecret.txt",
        "/..%5csecret.txt",
        "/../site2/secret.txt",
        "/link.txt",
        "/.git/config",
        "/%00",
        &absolute,
    ] {
        assert!(get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    workshop.arcade("serve --listen 127.0.0.1:0 --site missing").failed(2, &["missing"]);
    workshop.arcade(&format!("serve --listen {address}")).failed(2, &["can't listen at"]);
}
