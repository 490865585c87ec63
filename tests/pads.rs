//! Gamepads, from SDL's virtual joysticks through a real `Window` to the shell and a game.

#![allow(unsafe_code, reason = "the sdl2 crate has no safe way to make a virtual joystick")]

#[allow(dead_code, reason = "the host's tests use the rest")]
#[path = "host/workshop.rs"]
mod workshop;

use arcade::catalog::Catalog;
use arcade::config::ConfigFile;
use arcade::platform::{Vsync, Window};
use arcade::shell::{Arcade, Opening, Shell};
use arcade::store::Store;
use sdl2::controller::{Axis, Button};
use sdl2::sys;
use serde_json::{Value as Json, json};
use std::process::Command;
use workshop::{Workshop, assert_has, state_of};

/// For each player it counts presses, and keeps what is held.
const GAME: &str = "
    game { title = 'A' }
    action('fire', { 'Space', 'pad:a', 'pad:righttrigger' })
    action('left', { 'Left', 'pad:leftx-' })
    action('right', { 'Right', 'pad:leftx+' })
    action('stop', { 'X', 'pad:x' })
    on('start', function() state.presses, state.firing, state.lean = { 0, 0 }, {}, {} end)
    on('press', function(e)
      state.presses[e.player] = state.presses[e.player] + 1
      if e.action == 'stop' then run.finish() end
    end)
    on('tick', function()
      for player = 1, run.players do
        state.firing[player], state.lean[player] = input.held('fire', player), input.axis('left', 'right', player)
      end
    end)";

/// Frames that outlast the countdown after a pause, and any screen's entrance.
const SECOND: usize = 61;

/// SDL belongs to one thread for a process's life, so each test runs again in a process of its own.
fn alone(test: fn()) {
    const MARK: &str = "ARCADE_PAD_TEST";
    if std::env::var_os(MARK).is_some() {
        return test();
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", std::thread::current().name().unwrap()]).envs([
        (MARK, "1"),
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "dummy"),
        ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"),
        // Virtual pads have no maker, so this hides any real one.
        ("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000"),
    ]);
    let output = command.output().unwrap();
    let said = [output.stdout, output.stderr].concat();
    assert_has(&String::from_utf8_lossy(&said), &["ok. 1 passed"]);
}

/// Plugged in until it is dropped. It must not outlive the window.
struct Pad(*mut sys::SDL_Joystick);

impl Pad {
    fn plug() -> Pad {
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: this is SDL's only thread, and it checks the index that it is given.
        let joystick = unsafe {
            sys::SDL_JoystickOpen(sys::SDL_JoystickAttachVirtual(
                kind,
                6,
                Button::Touchpad as i32 + 1,
                0,
            ))
        };
        assert!(!joystick.is_null(), "{}", sdl2::get_error());
        Pad(joystick)
    }

    fn set(&self, button: Button, is_down: bool) {
        // SAFETY: the joystick is open for as long as `self` lives.
        let status =
            unsafe { sys::SDL_JoystickSetVirtualButton(self.0, button as i32, is_down.into()) };
        assert_eq!(status, 0);
    }

    /// From -1 to 1. A trigger rests at -1.
    fn lean(&self, axis: Axis, lean: f64) {
        let value = (lean * 32768.0) as i16;
        // SAFETY: the joystick is open for as long as `self` lives.
        assert_eq!(unsafe { sys::SDL_JoystickSetVirtualAxis(self.0, axis as i32, value) }, 0);
    }

    fn index_and_id(&self) -> (i32, i32) {
        // SAFETY: the joystick is open, and every index is below SDL's own count.
        unsafe {
            let id = sys::SDL_JoystickInstanceID(self.0);
            let mut indices = 0..sys::SDL_NumJoysticks();
            (indices.find(|&index| sys::SDL_JoystickGetDeviceInstanceID(index) == id).unwrap(), id)
        }
    }
}

impl Drop for Pad {
    fn drop(&mut self) {
        let (index, _) = self.index_and_id();
        // SAFETY: the index is this joystick's, and the pointer is not used after it is closed.
        unsafe {
            sys::SDL_JoystickDetachVirtual(index);
            sys::SDL_JoystickClose(self.0);
        }
    }
}

struct Booth {
    shell: Shell,
    window: Window,
    _workshop: Workshop,
}

impl Booth {
    fn at_menu(players: usize) -> Booth {
        let workshop = Workshop::with_game(GAME);
        workshop.write("games/a/modes/standard.lua", format!("mode {{ players = {players} }}"));
        workshop.write("games/b/main.lua", GAME.replace("'A'", "'B'"));
        let config = ConfigFile::open(&workshop.path("config.toml")).unwrap();
        let (games, data) = (Catalog::open(&workshop.path("games")), workshop.path("data"));
        let arcade = Arcade::new(games, config, Store::open(&data).unwrap().0, data, Vec::new());
        let window = Window::open(1, false, Vsync::On).unwrap();
        Booth { shell: Shell::new(arcade, Opening::Menu), window, _workshop: workshop }
    }

    fn plug(&mut self) -> Pad {
        let pad = Pad::plug();
        self.wait(1);
        pad
    }

    fn wait(&mut self, frames: usize) {
        for _ in 0..frames {
            self.window.events().into_iter().for_each(|event| self.shell.handle(event));
            self.shell.step();
            self.window.present(self.shell.draw());
        }
    }

    fn set(&mut self, pad: &Pad, button: Button, is_down: bool) {
        pad.set(button, is_down);
        self.wait(1);
    }

    fn tap(&mut self, pad: &Pad, button: Button) {
        self.set(pad, button, true);
        self.set(pad, button, false);
    }

    fn lean(&mut self, pad: &Pad, axis: Axis, lean: f64) {
        pad.lean(axis, lean);
        self.wait(1);
    }

    fn resume(&mut self, pad: &Pad) {
        self.tap(pad, Button::Start);
        self.sees("A - Ready");
        self.wait(SECOND);
        self.sees("A");
    }

    fn state(&self, field: &str) -> Json {
        state_of(self.shell.arcade.play.as_ref().unwrap().run.as_ref().unwrap())[field].clone()
    }

    #[track_caller]
    fn sees(&self, title: &str) {
        assert_eq!(self.shell.title().trim_end_matches(" - Arcade"), title);
    }
}

#[test]
fn a_pad_alone_plays_from_the_menu_to_the_results_and_back() {
    alone(|| {
        let mut booth = Booth::at_menu(1);
        let pad = booth.plug();
        booth.tap(&pad, Button::DPadRight);
        booth.tap(&pad, Button::A);
        booth.sees("B");
        assert_eq!(booth.state("presses"), json!([0, 0]), "the menu's button is not the game's");
        booth.tap(&pad, Button::A);
        booth.lean(&pad, Axis::TriggerRight, 1.0);
        booth.lean(&pad, Axis::TriggerRight, -1.0);
        assert_eq!(
            (booth.state("presses"), booth.state("firing")),
            (json!([2, 0]), json!([false]))
        );

        booth.tap(&pad, Button::Start);
        booth.sees("B - Paused");
        booth.tap(&pad, Button::A);
        booth.wait(SECOND);
        booth.tap(&pad, Button::X);
        booth.wait(SECOND);
        booth.sees("B - Results");

        // The stick goes left from the first choice, round to "Menu".
        booth.lean(&pad, Axis::LeftX, -1.0);
        booth.lean(&pad, Axis::LeftX, 0.0);
        booth.tap(&pad, Button::A);
        booth.sees("Arcade");
    });
}

#[test]
fn a_pad_plugged_in_during_a_run_joins_it() {
    alone(|| {
        let mut booth = Booth::at_menu(1);
        let first = booth.plug();
        booth.tap(&first, Button::A);
        let second = booth.plug();
        booth.sees("A");
        booth.tap(&second, Button::A);
        assert_eq!(booth.state("presses"), json!([1, 0]), "one player may pick up any pad");
    });
}

#[test]
fn unplugging_pauses_and_lets_go_of_that_pad_only() {
    alone(|| {
        let mut booth = Booth::at_menu(2);
        let (first, second) = (booth.plug(), booth.plug());
        booth.tap(&first, Button::A);
        for pad in [&first, &second] {
            booth.set(pad, Button::A, true);
            booth.lean(pad, Axis::LeftX, 1.0);
        }
        assert_eq!(
            [booth.state("firing"), booth.state("lean")],
            [json!([true, true]), json!([1.0, 1.0])]
        );
        drop(first);
        booth.wait(1);
        booth.sees("A - Paused");
        booth.resume(&second);
        assert_eq!(
            [booth.state("firing"), booth.state("lean")],
            [json!([false, true]), json!([0.0, 1.0])]
        );
    });
}

#[test]
fn each_of_two_players_has_a_pad_and_a_new_pad_takes_the_free_seat() {
    alone(|| {
        let mut booth = Booth::at_menu(2);
        let (first, second) = (booth.plug(), booth.plug());
        booth.tap(&second, Button::A);
        for (pad, presses) in [(&first, [1, 0]), (&second, [1, 1]), (&second, [1, 2])] {
            booth.tap(pad, Button::A);
            assert_eq!(booth.state("presses"), json!(presses));
        }
        drop(first);
        let spare = booth.plug();
        booth.resume(&spare);
        for (pad, presses) in [(&spare, [2, 2]), (&second, [2, 3])] {
            booth.tap(pad, Button::A);
            assert_eq!(booth.state("presses"), json!(presses));
        }
    });
}

#[test]
fn a_pad_whose_index_is_not_its_id_works_and_is_missed() {
    alone(|| {
        let mut booth = Booth::at_menu(1);
        // Both come, and the first goes, before the window has heard of either.
        let (gone, pad) = (Pad::plug(), Pad::plug());
        drop(gone);
        let (index, id) = pad.index_and_id();
        assert_ne!(index, id);
        booth.wait(1);
        booth.tap(&pad, Button::A);
        booth.sees("A");
        drop(pad);
        booth.wait(1);
        booth.sees("A - Paused");
    });
}

#[test]
fn a_stick_does_nothing_in_its_dead_zone_and_grows_from_there() {
    alone(|| {
        let mut booth = Booth::at_menu(1);
        let pad = booth.plug();
        booth.lean(&pad, Axis::LeftX, 0.28);
        booth.tap(&pad, Button::A);
        booth.sees("A");
        for (lean, expected) in [(-0.28, 0.0), (0.65, 0.5), (1.0, 1.0), (-1.0, -1.0), (0.1, 0.0)] {
            booth.lean(&pad, Axis::LeftX, lean);
            let found = booth.state("lean")[0].as_f64().unwrap();
            assert!((found - expected).abs() <= 1.0 / 32.0, "{lean} gave {found}");
        }
        assert_eq!(booth.state("presses"), json!([2, 0]));
    });
}

#[test]
fn a_stick_that_trembles_at_the_dead_zones_edge_does_not_chatter() {
    alone(|| {
        let mut booth = Booth::at_menu(1);
        let pad = booth.plug();
        booth.tap(&pad, Button::A);
        for (leans, presses) in [
            ([0.28, 0.32, 0.28, 0.32], 0),
            ([0.37, 0.33, 0.37, 0.33], 1),
            ([0.28, 0.32, 0.28, 0.37], 2),
        ] {
            leans.into_iter().for_each(|lean| booth.lean(&pad, Axis::LeftX, lean));
            assert_eq!(booth.state("presses"), json!([presses, 0]));
        }
    });
}

#[test]
fn a_button_that_has_no_name_does_nothing() {
    alone(|| {
        let mut booth = Booth::at_menu(1);
        let pad = booth.plug();
        booth.tap(&pad, Button::Paddle4);
        booth.tap(&pad, Button::A);
        booth.tap(&pad, Button::Misc1);
        booth.sees("A");
        assert_eq!(booth.state("presses"), json!([0, 0]));
    });
}
