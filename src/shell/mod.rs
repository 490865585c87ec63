//! The screens around a game. They are Rust so that they outlive any broken script.
//!
//! `Shell` takes events, steps sixty times a second and draws on a canvas; it needs no window.
//! `open` gives it one.

mod arcade;
mod cabinet;
mod camera;
mod clock;
mod controls;
mod events;
mod fingers;
mod jukebox;
mod keeping;
mod notes;
mod play;
mod reload;
mod screens;
pub mod stuck;
mod theme;
mod touch;
mod ui;
mod window;

pub use arcade::Arcade;
pub use play::Launch;
pub use window::open;

use crate::canvas::Canvas;
use crate::run::Recording;
use controls::{Controls, Key};
use fingers::Finger;
use screens::{Next, Screen};
use std::collections::BTreeMap;
use touch::Press;
use ui::{Hotspot, Ui};

/// Steps between two looks at the disk, and from one that finds a change to the one that confirms it.
const POLL: u64 = 5;
const SECOND_LOOK: u64 = 3;
/// Steps in which one screen fades into the next. The new one takes keys from the first.
const FADE: u64 = 6;

/// What the window shows first.
pub enum Opening {
    Menu,
    Run(Launch),
    Replay(Recording),
}

pub struct Shell {
    pub arcade: Arcade,
    pub is_done: bool,
    screen: Box<dyn Screen>,
    controls: Controls,
    fingers: BTreeMap<i64, Finger>,
    has_been_touched: bool,
    is_pad_hidden: bool,
    canvas: Canvas,
    /// The last screen's last frame, and the step at which it is gone.
    fading: Option<(Canvas, u64)>,
    /// What the mouse can press in the last frame.
    hotspots: Vec<Hotspot>,
    steps: u64,
    /// The step at which the disk is next looked at.
    look_at: u64,
    /// The step at which the mouse counts as put aside, unless it moves again.
    mouse_idle_at: u64,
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
            is_done: false,
            screen,
            controls: Controls::default(),
            fingers: BTreeMap::new(),
            has_been_touched: false,
            is_pad_hidden: false,
            canvas: Canvas::default(),
            fading: None,
            hotspots: Vec::new(),
            steps: 0,
            look_at: POLL,
            mouse_idle_at: 0,
        }
    }

    /// Names the screen, for the window's title bar.
    pub fn title(&self) -> String {
        self.screen.title(&self.arcade)
    }

    fn is_being_edited(&self) -> bool {
        self.arcade.catalog.is_changing() || self.arcade.config_file.is_changing()
    }

    fn tell_game(&mut self) {
        if let Some(play) = self.arcade.play.as_mut().filter(|_| self.screen.is_playing()) {
            play.follow(&self.controls.held());
        }
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Exit => self.is_done = true,
            Next::Show(screen) => {
                self.screen = screen;
                self.fading = Some((self.canvas.clone(), self.steps + FADE));
                self.hotspots.clear();
                self.controls.stop_repeating();
                self.tell_game();
            }
        }
    }

    /// A sixtieth of a second passes.
    pub fn step(&mut self) {
        self.steps += 1;
        self.fading.take_if(|(_, end)| *end <= self.steps);
        if self.steps == self.look_at {
            let next = reload::look_at_disk(&mut self.arcade, &*self.screen);
            self.look_at += if self.is_being_edited() { SECOND_LOOK } else { POLL };
            self.go(next);
        }
        if let Some(key) = self.controls.repeat() {
            self.send(key);
        }
        self.arcade.update_note();
        self.arcade.is_rewind_held = self.controls.is_held(Key::Rewind);
        let next = self.screen.step(&mut self.arcade);
        self.go(next);
    }

    pub fn draw(&mut self) -> &Canvas {
        let next = self.screen.prepare(&mut self.arcade);
        self.go(next);
        let (arcade, pad) = (&self.arcade, self.pad_buttons());
        arcade.jukebox.follow(arcade.play.as_ref(), self.screen.is_running(), &arcade.config);

        self.canvas.reset();
        let mut ui =
            Ui::new(&mut self.canvas, arcade, self.steps < self.mouse_idle_at && pad.is_empty());
        self.screen.draw(arcade, &mut ui);
        for button in &pad {
            let holds = |finger: &Finger| matches!(*finger, Finger::OnPad(Some(action)) if button.press == Press::Action(action));
            button.draw(&mut ui, self.fingers.values().any(holds));
        }
        if let Some((old, end)) = &self.fading {
            ui.canvas.blend(old, (end - self.steps) as f64 / FADE as f64);
        }
        arcade.note().into_iter().for_each(|note| ui.note(note));
        self.hotspots = ui.hotspots;
        &self.canvas
    }
}
