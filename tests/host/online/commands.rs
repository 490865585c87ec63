//! `arcade host` and `arcade join`, as processes that talk over loopback.

use super::workshop;
use crate::window::Desktop;
use crate::workshop::{Ran, Workshop, assert_has};
use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::process::{Child, ChildStderr, ChildStdout, Command, Stdio};

const HOST: &str = "host a --no-window --listen 127.0.0.1:0 --seed 5";

/// It ends with the test, and by itself after two minutes.
pub struct Process {
    child: Child,
    out: BufReader<ChildStdout>,
    err: BufReader<ChildStderr>,
    warnings: String,
}

impl Process {
    pub fn start(workshop: &Workshop, arguments: &str) -> Process {
        Process::of(workshop.command_through("exec timeout 120", arguments))
    }

    fn of(mut command: Command) -> Process {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (out, err) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        Process {
            child,
            out: BufReader::new(out),
            err: BufReader::new(err),
            warnings: String::new(),
        }
    }

    pub fn first_line(&mut self) -> String {
        let mut line = String::new();
        self.out.read_line(&mut line).unwrap();
        line.trim().into()
    }

    #[track_caller]
    fn wait_for(&mut self, words: &str) {
        while !self.warnings.contains(words) {
            let length = self.err.read_line(&mut self.warnings).unwrap();
            assert!(length > 0, "it ended without saying {words}: {}", self.warnings);
        }
    }

    fn finish(mut self) -> Ran {
        let (mut out, mut err) = (String::new(), std::mem::take(&mut self.warnings));
        self.out.read_to_string(&mut out).unwrap();
        self.err.read_to_string(&mut err).unwrap();
        Ran { status: self.child.wait().unwrap().code(), out, err }
    }
}

impl Drop for Process {
    /// `timeout` passes this signal on, as it couldn't the one that `kill` sends.
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = Command::new("sh").args(["-c", &format!("kill {}", self.child.id())]).status();
            let _ = self.child.wait();
        }
    }
}

#[test]
fn a_guest_with_no_files_plays_the_run_that_run_would() {
    let (home, away) = (workshop(""), Workshop::new());
    home.write(
        "games/a/mods/loud.lua",
        "rules.step = 7 on('press', function(e) print('shot', e.player) end)",
    );
    home.write("mine.txt", "5 fire\n40 +fire");
    away.write("mine.txt", "1 fire\n20 lean 0.5\n21 pointer 10 20");
    home.write("both.txt", "5 fire\n40 +fire\n1 2:fire\n20 2:lean 0.5\n21 2:pointer 10 20");
    away.write("config.toml", "[options.a]\nspeed = 4");
    home.write("sofa.toml", "[options.a.player2]\nspeed = 4");

    let flags = "--mode two --mod loud --ticks 90";
    let mut host = Process::start(&home, &format!("{HOST} {flags} --input mine.txt --record r"));
    let invite = host.first_line();
    let guest =
        away.arcade(&format!("join {invite} --no-window --input mine.txt --record r --data data"));
    let host = host.finish();
    for ran in [&host, &guest] {
        assert_eq!(
            (ran.err.matches("shot\t1").count(), ran.err.matches("shot\t2").count()),
            (2, 2)
        );
    }

    let alone =
        home.arcade(&format!("run a --seed 5 {flags} --input both.txt --config sofa.toml")).json();
    assert_eq!(alone["state"]["speeds"], serde_json::json!([1, 4]));
    for ran in [host, guest, home.arcade("replay r --verify"), away.arcade("replay r --verify")] {
        assert_eq!(ran.json(), alone);
    }
    assert!(!away.path("data/arcade.db").exists() && !away.path("games/a").exists());
}

#[test]
fn through_a_relay_a_guest_is_killed_and_returns_and_the_host_edits_a_rule() {
    let home = workshop(
        "on('tick', function() if run.tick == 30 then print('under way') end
        if state.score > 100000 then run.finish() end end)",
    );
    let away = Workshop::new();
    let mut relay = Process::start(&away, "serve --listen 127.0.0.1:0");
    home.write("config.toml", format!("[online]\nrelay = '{}'", relay.first_line()));
    let mut host = Process::start(&home, "host a --mode two --no-window --record r");
    let join = format!("join {} --no-window --record r", host.first_line());

    let mut guest = Process::start(&away, &format!("{join} --name Bob"));
    guest.wait_for("under way");
    Workshop::new().arcade(&join).failed(1, &["The room is full", "--watch"]);
    drop(guest);
    host.wait_for("Waiting for Bob");
    let guest = Process::start(&away, &join);
    host.wait_for("Bob is back");
    let elsewhere = Workshop::new();
    let watcher = Process::start(&elsewhere, &format!("{join} --watch --name Sam"));
    host.wait_for("Sam is watching");
    home.edit("games/a/main.lua", "rules.step = 1", "rules.step = 5000");

    let (guest, result) = (guest.finish(), host.finish().json());
    assert_has(&guest.err, &["changed main.lua"]);
    assert_eq!(result["finished"], true);
    for ran in [
        guest,
        watcher.finish(),
        away.arcade("replay r --verify"),
        elsewhere.arcade("replay r --verify"),
    ] {
        assert_eq!(ran.json(), result);
    }
}

#[test]
fn a_guest_whose_host_is_killed_is_told_and_keeps_the_replay() {
    let (home, away) = (
        workshop("on('tick', function() if run.tick == 30 then print('under way') end end)"),
        Workshop::new(),
    );
    let mut host = Process::start(&home, &format!("{HOST} --mode two"));
    let mut guest =
        Process::start(&away, &format!("join {} --no-window --record r", host.first_line()));
    guest.wait_for("under way");
    drop(host);
    let guest = guest.finish();
    assert_eq!(guest.status, Some(1));
    assert_has(&guest.err, &["The host has left"]);
    assert_eq!(away.arcade("replay r --verify").out, guest.out);
}

#[test]
fn each_reason_for_not_getting_in_has_its_message() {
    let home = workshop("");
    let mut host = Process::start(&home, &format!("{HOST} --mode two"));
    let invite = host.first_line();
    let (relay, _) = invite.rsplit_once('/').unwrap();
    home.arcade(&format!("join {relay}/AAAA-AAAA --no-window"))
        .failed(1, &["No room has that code"]);
    home.arcade(&format!("host a --mode two --no-window --relay {relay}"))
        .failed(1, &["no space for another room"]);
    home.arcade("join nonsense").failed(2, &["is not an invite"]);

    // It hangs up on whoever calls.
    let rude = TcpListener::bind("127.0.0.1:0").unwrap();
    let caller = Process::start(
        &home,
        &format!("join {}/AAAA-AAAA --no-window", rude.local_addr().unwrap()),
    );
    drop(rude.accept());
    caller.finish().failed(1, &["No answer from ws://127.0.0.1:"]);
}

#[test]
fn a_game_that_cannot_be_rolled_back_is_refused_with_the_reason_that_check_gives() {
    let home = Workshop::with_game(
        "local count = 0\non('tick', function() count = count + 1 state.count = count end)",
    );
    home.write("games/a/modes/two.lua", "mode { players = 2 }");
    let found = home.arcade("check a");
    let reason =
        found.out.lines().chain(found.err.lines()).find(|line| line.contains("main.lua:")).unwrap();
    let (place, _) = reason.split_once(": ").unwrap();
    let refused = Process::start(&home, &format!("{HOST} --mode two")).finish();
    refused.failed(1, &["can't be played online", place, "count"]);
    assert_eq!(refused.out, "");
}

#[test]
fn a_window_hosts_and_another_joins_and_both_write_the_replay() {
    let (home, away) = (workshop(""), Workshop::new());
    let (mut host, mut guest) = (Desktop::new(&home), Desktop::new(&away));
    host.open("host a --mode two --listen 127.0.0.1:0 --record r", "Duel - Lobby");
    let invite = home.read("out");
    guest.open(&format!("join {} --ticks 100000 --record r", invite.trim()), "Duel - Lobby");
    host.press("Return", "Duel - Match");
    // Keys do nothing until the countdown is over.
    guest.until("the result", || {
        guest.xdotool("key x");
        away.read("out").contains("hash")
    });
    assert_eq!(guest.exit_status(), Some(0));
    host.wait_for("Duel - Results");
    for machine in [&home, &away] {
        assert_eq!(machine.arcade("replay r --verify").out, away.read("out"));
    }
}
