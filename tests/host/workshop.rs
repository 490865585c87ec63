//! A temporary home with its own games, config and data, so that no test touches a player's.

use arcade::catalog::Catalog;
use arcade::run::Run;
use arcade::script::Recipe;
use serde_json::Value as Json;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Workshop(tempfile::TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

impl Workshop {
    /// It has `games/` and `config.toml`, and so counts as a checkout.
    pub fn new() -> Workshop {
        let workshop = Workshop::bare();
        std::fs::create_dir(workshop.path("games")).unwrap();
        workshop.write("config.toml", "");
        workshop
    }

    pub fn bare() -> Workshop {
        Workshop(tempfile::Builder::new().prefix("arcade é ").tempdir().unwrap())
    }

    /// With a game called `a`, which comes first in the menu.
    pub fn with_game(main: &str) -> Workshop {
        let workshop = Workshop::new();
        workshop.write("games/a/main.lua", main);
        workshop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// Puts `new` in place of `old`, which must be in the file.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        assert_has(&self.read(name), &[old]);
        self.write(name, self.read(name).replace(old, new));
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Arguments are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        self.prepare(Command::new(env!("CARGO_BIN_EXE_arcade")), arguments)
    }

    fn prepare(&self, mut command: Command, arguments: &str) -> Command {
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("HOME", self.path("home")).env("SDL_AUDIODRIVER", "dummy");
        for name in
            ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"]
        {
            command.env_remove(name);
        }
        command
    }

    pub fn arcade(&self, arguments: &str) -> Ran {
        Ran::of(self.command(arguments))
    }

    /// `launcher` is a line of shell that ends where the program's name belongs.
    pub fn arcade_through(&self, launcher: &str, arguments: &str) -> Ran {
        Ran::of(self.command_through(launcher, arguments))
    }

    pub fn command_through(&self, launcher: &str, arguments: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{launcher} \"$0\" \"$@\""), env!("CARGO_BIN_EXE_arcade")]);
        self.prepare(shell, arguments)
    }

    pub fn recipe(&self, game: &str) -> Recipe {
        Recipe::new(Catalog::open(&self.path("games")).game(game).unwrap(), 1)
    }
}

impl Ran {
    fn of(mut command: Command) -> Ran {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ran { status: output.status.code(), out, err }
    }

    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Json {
        serde_json::from_str(&self.succeeded()).unwrap()
    }

    #[track_caller]
    pub fn failed(&self, status: i32, words: &[&str]) {
        let said = format!("{}{}", self.out, self.err);
        assert_eq!(self.status, Some(status), "{said}");
        assert_has(&said, words);
    }
}

#[track_caller]
pub fn assert_has(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "no {word:?} in:\n{text}");
    }
}

pub fn state_of(run: &Run) -> Json {
    run.script().snapshot().unwrap().state_json()
}

pub fn play(run: &mut Run, ticks: u64) {
    (0..ticks).for_each(|_| run.tick(&[]).unwrap());
}

/// UTF-16 with a byte-order mark, as Windows's tools save it.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
