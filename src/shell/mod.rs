//! The screens around a game. They are Rust so that they outlive any broken script.
//!
//! `Shell` takes events, steps sixty times a second and draws on a canvas; it needs no window.
//! `open` gives it one.

mod arcade;
mod cabinet;
mod camera;
mod controls;
mod keeping;
mod play;
mod reload;
mod screens;
pub mod stuck;
mod theme;
mod ui;
mod window;

pub use arcade::Arcade;
pub use play::Launch;
pub use window::open;

use crate::canvas::Canvas;
use crate::input::{Binding, Control, Event};
use crate::replay;
use crate::run::Recording;
use controls::{Controls, Key};
use screens::{Next, Screen};
use ui::{Hotspot, Ui};

/// Steps between two looks at the disk. A save is noticed after two looks, in under 170 ms.
const POLL: u64 = 5;
const MOUSE_PATIENCE: u64 = 180;

/// What the window shows first.
pub enum Opening {
    Menu,
    Run(Launch),
    Replay(Recording),
}

pub struct Shell {
    pub arcade: Arcade,
    screen: Box<dyn Screen>,
    controls: Controls,
    canvas: Canvas,
    /// What the mouse can press in the last frame.
    hotspots: Vec<Hotspot>,
    steps: u64,
    /// The step at which the mouse counts as put aside, unless it moves again.
    mouse_idle_at: u64,
    pub is_done: bool,
}

impl Shell {
    pub fn new(mut arcade: Arcade, opening: Opening) -> Shell {
        (0..arcade.cabinets.len()).for_each(|index| arcade.look_into(index));
        arcade.review_config();
        let screen = match (opening, arcade.stuck.last().cloned()) {
            (Opening::Run(launch), _) => screens::launch(&mut arcade, launch),
            (Opening::Replay(recording), _) => screens::watch(&mut arcade, recording),
            (Opening::Menu, Some(fault)) => screens::after_restart(&mut arcade, fault),
            (Opening::Menu, None) => screens::menu(&mut arcade),
        };
        Shell {
            arcade,
            screen,
            controls: Controls::default(),
            canvas: Canvas::default(),
            hotspots: Vec::new(),
            steps: 0,
            mouse_idle_at: 0,
            is_done: false,
        }
    }

    /// Names the screen, for the window's title bar.
    pub fn title(&self) -> String {
        self.screen.title(&self.arcade)
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Quit => self.is_done = true,
            Event::Control(control, strength) => {
                if self.controls.set(control, strength) {
                    self.press(control);
                }
            }
            Event::Pointer(x, y) => self.point(x, y),
            Event::Dropped(path) => {
                let unpack = |bytes: Vec<u8>| {
                    replay::unpack(&bytes).map_err(|why| format!("{}: {why}", path.display()))
                };
                match replay::read_file(&path).and_then(unpack) {
                    Ok(recording) => {
                        let viewer = screens::watch(&mut self.arcade, recording);
                        self.go(Next::Show(viewer));
                    }
                    Err(why) => self.arcade.warn([why]),
                }
            }
            Event::Wheel(0) => {}
            Event::Wheel(notches) => self.send(if notches > 0 { Key::Up } else { Key::Down }),
            Event::FocusLost => {
                self.arcade.is_in_background = true;
                self.interrupt(|_| true);
            }
            Event::FocusGained => self.arcade.is_in_background = false,
            Event::PadUnplugged(pad) => {
                self.interrupt(|control| control.binding.is_pad() && control.pad == pad)
            }
        }
        self.tell_game();
    }

    fn press(&mut self, control: Control) {
        let system = self.arcade.system_keys.actions_of(control).find_map(Key::named);
        let is_games =
            |arcade: &Arcade| arcade.play.as_ref().is_some_and(|play| play.listens_to(control));
        let key = if control.binding == Binding::CLICK && self.hotspot().is_some() {
            self.click()
        } else if self.screen.is_playing() {
            let key = system.filter(|key| *key == Key::Pause || !is_games(&self.arcade));
            key.or(Key::typed(control.binding).filter(|_| !is_games(&self.arcade)))
        } else {
            let menu = self.arcade.menu_keys.actions_of(control).find_map(Key::named);
            menu.or(system.filter(|key| *key != Key::Rewind || self.screen.can_rewind()))
                .or(Key::typed(control.binding))
        };
        if let Some(key) = key {
            self.controls.spend(control, key);
            self.send(key);
        } else if let (Binding::Mouse(_), Some((x, y))) = (control.binding, self.controls.pointer) {
            self.arcade.play.iter_mut().for_each(|play| play.point(x, y));
        }
    }

    fn hotspot(&self) -> Option<Hotspot> {
        let pointer = self.controls.pointer?;
        self.hotspots.iter().rev().find(|hotspot| hotspot.area.contains(pointer)).copied()
    }

    fn point(&mut self, x: f64, y: f64) {
        // The first report only says where the mouse lay when the window opened.
        if self.controls.pointer.replace((x, y)).is_none_or(|before| before == (x, y)) {
            return;
        }
        self.mouse_idle_at = self.steps + MOUSE_PATIENCE;
        if let Some(play) = self.arcade.play.as_mut().filter(|_| self.screen.is_playing()) {
            play.point(x, y);
        } else if let Some(item) = self.hotspot().and_then(|hotspot| hotspot.item) {
            self.screen.focus(&mut self.arcade, item);
        }
    }

    fn click(&mut self) -> Option<Key> {
        let hotspot = self.hotspot()?;
        if let Some(item) = hotspot.item {
            self.screen.focus(&mut self.arcade, item);
        }
        Some(hotspot.key)
    }

    fn interrupt(&mut self, is_lost: impl Fn(&Control) -> bool) {
        self.controls.release(is_lost);
        let is_attended = self.arcade.play.as_ref().is_some_and(|play| play.is_attended());
        if self.screen.is_playing() && is_attended {
            self.send(Key::Pause);
        }
    }

    fn tell_game(&mut self) {
        if let Some(play) = self.arcade.play.as_mut().filter(|_| self.screen.is_playing()) {
            play.follow(&self.controls.held());
        }
    }

    fn send(&mut self, key: Key) {
        match key {
            Key::Fullscreen => self.arcade.is_fullscreen ^= true,
            Key::Screenshot => self.arcade.take_screenshot(&self.canvas),
            Key::Clip => self.arcade.take_clip(),
            _ => {
                let next = self.screen.press(&mut self.arcade, key);
                self.go(next);
            }
        }
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Exit => self.is_done = true,
            Next::Show(screen) => {
                self.screen = screen;
                self.hotspots.clear();
                self.controls.stop_repeating();
                self.tell_game();
            }
        }
    }

    /// A sixtieth of a second passes.
    pub fn step(&mut self) {
        self.steps += 1;
        if self.steps.is_multiple_of(POLL) {
            let next = reload::look_at_disk(&mut self.arcade, &*self.screen);
            self.go(next);
        }
        if let Some(key) = self.controls.repeat() {
            self.send(key);
        }
        self.arcade.age_note();
        self.arcade.is_rewind_held = self.controls.is_held(Key::Rewind);
        let next = self.screen.step(&mut self.arcade);
        self.go(next);
    }

    pub fn draw(&mut self) -> &Canvas {
        let next = self.screen.prepare(&mut self.arcade);
        self.go(next);
        self.canvas.reset();
        let mut ui = Ui::new(&mut self.canvas, &self.arcade, self.steps < self.mouse_idle_at);
        self.screen.draw(&self.arcade, &mut ui);
        if let Some(note) = self.arcade.note() {
            ui.note(note);
        }
        self.hotspots = ui.hotspots;
        &self.canvas
    }
}
