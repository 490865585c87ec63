//! A player's hands on a shell that has no window.

use crate::workshop::{Workshop, state_of};
use arcade::catalog::Catalog;
use arcade::config::ConfigFile;
use arcade::input::{Control, Event};
use arcade::run::Run;
use arcade::shell::{Arcade, Opening, Shell};
use arcade::store::{Contest, Store};
use serde_json::Value as Json;

pub const GAME: &str = "
    game { title = 'A' }
    action('fire', { 'Space', 'F', 'pad:a' })
    action('stop', 'X')
    option('level', { default = 1, min = 1, max = 9 })
    rules.step = 1
    on('start', function() state.score, state.shots = 0, 0 end)
    on('press', function(e) if e.action == 'stop' then run.finish() else state.shots = state.shots + 1 end end)
    on('tick', function()
      state.score, state.level, state.firing = state.score + rules.step, options.level, input.held('fire')
    end)";

/// 250 ms, within which a saved file must take effect.
pub const SOON: usize = 15;

/// The frames that the countdown after a pause takes.
pub const COUNTDOWN: usize = 60;

pub struct Player {
    pub shell: Shell,
}

impl Player {
    pub fn at_menu(workshop: &Workshop) -> Player {
        let config = ConfigFile::open(&workshop.path("config.toml")).unwrap();
        let (store, _) = Store::open(&workshop.path("data")).unwrap();
        let arcade = Arcade::new(
            Catalog::open(&workshop.path("games")),
            config,
            store,
            workshop.path("data"),
            Vec::new(),
        );
        let mut player = Player { shell: Shell::new(arcade, Opening::Menu) };
        player.wait(1);
        player
    }

    /// On the first game's screen for its mode, mods and options.
    pub fn at_setup(workshop: &Workshop) -> Player {
        let mut player = Player::at_menu(workshop);
        player.tap("Down");
        player
    }

    pub fn in_game(workshop: &Workshop) -> Player {
        let mut player = Player::at_menu(workshop);
        player.tap("Enter");
        player
    }

    pub fn set(&mut self, name: &str, strength: f64) {
        self.shell
            .handle(Event::Control(Control { binding: name.parse().unwrap(), pad: 0 }, strength));
    }

    /// Presses each key in turn, a frame apart.
    pub fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.set(name, 1.0);
            self.set(name, 0.0);
            self.wait(1);
        }
    }

    /// Moves the cursor to the row, tile or button with this label, on whichever page it is.
    #[track_caller]
    pub fn go_to(&mut self, label: &str) {
        let title = self.shell.title();
        let is_on = |screen: &str| title.ends_with(&format!(" - {screen} - Arcade"));
        let is_found = if title == "Arcade" {
            self.find_in_menu(label)
        } else if is_on("Modes") || is_on("Mods") || is_on("Options") {
            (0..3).any(|_| self.find_on_page_or_turn(label))
        } else if title.contains("Results") || title.contains("Error") {
            self.find_along("Right", label)
        } else {
            // Two rows of a list may read alike, so coming round proves nothing.
            (0..30).any(|_| self.find_along("Down", label))
        };
        assert!(is_found, "there is no {label:?} on the screen {title:?}");
    }

    /// Presses a key until the cursor is on the label, or has come round to where it started.
    fn find_along(&mut self, key: &str, label: &str) -> bool {
        let start = self.shell.chosen_label().map(str::to_owned);
        for _ in 0..60 {
            if self.shell.chosen_label() == Some(label) {
                return true;
            }
            self.tap(key);
            if start.is_some() && self.shell.chosen_label() == start.as_deref() {
                break;
            }
        }
        false
    }

    /// Among the buttons above the games, and then among the games.
    fn find_in_menu(&mut self, label: &str) -> bool {
        if self.shell.chosen_label() == Some(label) {
            return true;
        }
        self.tap("Up");
        if self.find_along("Right", label) {
            return true;
        }
        self.tap("Down");
        self.find_along("Right", label)
    }

    fn find_on_page_or_turn(&mut self, label: &str) -> bool {
        // The picker's cursor is the mode, so it moves only for a mode, and not for the button's word.
        let is_found = if self.shell.title().ends_with(" - Modes - Arcade") {
            let is_mode = label != "Play" && self.reads(label);
            is_mode && (0..9).any(|_| self.find_in_row_or_leave(label))
        } else {
            self.find_along("Down", label)
        };
        if !is_found {
            self.tap("Tab");
        }
        is_found
    }

    fn find_in_row_or_leave(&mut self, label: &str) -> bool {
        let is_found = self.find_along("Right", label);
        if !is_found {
            self.tap("Down");
        }
        is_found
    }

    /// Whether the last frame had this line of text.
    pub fn reads(&self, line: &str) -> bool {
        self.shell.words().iter().any(|words| words == line)
    }

    #[track_caller]
    pub fn must_read(&self, lines: &[&str]) {
        for line in lines {
            assert!(self.reads(line), "no {line:?} in {:?}", self.shell.words());
        }
    }

    /// Types it on the screen that asks for a text, and ends with Enter.
    pub fn enter_text(&mut self, text: &str) {
        self.shell.type_text(text);
        self.tap("Enter");
    }

    /// Until they have slid in, and no key is taken for mashing.
    pub fn wait_for_results(&mut self) {
        for _ in 0..50 {
            self.shell.step();
        }
        self.wait(1);
    }

    /// Goes to each of these labels in turn, and presses it.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.go_to(label);
            self.tap("Enter");
        }
    }

    pub fn click(&mut self, x: f64, y: f64) {
        self.shell.handle(Event::Pointer(x, y));
        self.wait(1);
        self.tap("mouse:left");
    }

    pub fn wait(&mut self, frames: usize) {
        for _ in 0..frames {
            self.shell.step();
            self.shell.draw();
        }
    }

    /// Holds a key for this many frames.
    pub fn hold(&mut self, name: &str, frames: usize) {
        self.set(name, 1.0);
        self.wait(frames);
        self.set(name, 0.0);
    }

    /// Closes the window.
    pub fn leave(mut self) {
        self.shell.arcade.put_away();
    }

    pub fn run(&self) -> &Run {
        self.shell.arcade.play.as_ref().unwrap().run.as_ref().unwrap()
    }

    pub fn state(&self, field: &str) -> Json {
        state_of(self.run())[field].clone()
    }

    pub fn note(&self) -> &str {
        self.shell.arcade.note().map_or("", |note| &note.text)
    }

    #[track_caller]
    pub fn sees(&self, title: &str) {
        assert_eq!(self.shell.title().trim_end_matches(" - Arcade"), title);
    }
}

pub fn scores(workshop: &Workshop) -> usize {
    let plain = Contest {
        game: "a".into(),
        mode: "standard".into(),
        mods: "[]".into(),
        options: "{}".into(),
    };
    Store::open(&workshop.path("data")).unwrap().0.scores(&plain).len()
}
