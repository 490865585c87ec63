//! An X server of the benchmark's own, whose screen can be read from a file.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const ROW_BYTES: usize = 1280 * 4;
/// It crosses the demos in the menu, and misses the mouse pointer.
const WATCHED_ROW_FROM_BOTTOM: usize = 500;
const GLANCE: Duration = Duration::from_millis(1);
const PATIENCE: Duration = Duration::from_secs(30);

/// Ends when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    _server: Process,
    display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn new() -> Desktop {
        let folder = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0 1280x720x24 -fbdir".split(' '));
        xvfb.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().expect("scripts/bench installs Xvfb"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        std::fs::copy("config.toml", folder.path().join("config.toml")).unwrap();
        Desktop { _server: server, display: format!(":{}", number.trim()), folder }
    }

    /// Sound is mixed as usual, and goes nowhere.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).env("DISPLAY", &self.display);
        command.envs([("SDL_VIDEODRIVER", "x11"), ("SDL_AUDIODRIVER", "dummy")]);
        command.env("ALSOFT_DRIVERS", "null");
        command
    }

    /// With the shipped config, and none of the player's data.
    pub fn arcade(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_arcade"), arguments);
        command.arg("--data").arg(self.folder.path());
        command.arg("--config").arg(self.folder.path().join("config.toml"));
        command
    }

    /// Starts a program on the bare screen. Gives it, and the time until it showed something.
    pub fn launch(&self, mut command: Command) -> (Process, Duration) {
        self.wait_until_bare();
        let began = Instant::now();
        let process = Process(command.spawn().unwrap());
        self.wait_until(|row| !is_bare(row));
        (process, began.elapsed())
    }

    /// Has xdotool do `act` to the window with this in its title. It looks twice a second.
    pub fn act(&self, title: &str, act: &str) {
        output(self.command("xdotool", &format!("search --sync --name {title} {act}")));
    }

    pub fn wait_until_bare(&self) {
        self.wait_until(is_bare);
    }

    fn wait_until(&self, is_wanted: impl Fn(&[u8]) -> bool) {
        let began = Instant::now();
        while !is_wanted(&self.watched_row()) {
            assert!(began.elapsed() < PATIENCE, "the screen never changed");
            sleep(GLANCE);
        }
    }

    fn watched_row(&self) -> [u8; ROW_BYTES] {
        let screen = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let at = screen.metadata().unwrap().len() - (WATCHED_ROW_FROM_BOTTOM * ROW_BYTES) as u64;
        let mut row = [0; ROW_BYTES];
        screen.read_exact_at(&mut row, at).unwrap();
        row
    }
}

fn is_bare(row: &[u8]) -> bool {
    row.chunks(4).all(|pixel| pixel[..3] == [0; 3])
}

pub fn output(mut command: Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}
