//! The screens around a game. They are Rust so that they outlive any broken script.
//!
//! Whoever owns the loop calls `Shell::frame`: events and the time go in, and a picture comes out.
//! The shell needs no window, and never sleeps.

mod arcade;
mod input;
#[cfg(target_os = "emscripten")]
pub(crate) mod page;
mod screens;
mod widgets;

#[cfg(not(target_os = "emscripten"))]
pub use crate::desktop::{open, stuck};
#[allow(unused_imports, reason = "only the browser's outer layer may need it")]
pub(crate) use arcade::Errand;
pub use arcade::{Arcade, Launch};
pub(crate) use arcade::{Services, WindowShape};
pub(crate) use widgets::ICON_SIDE;

use crate::canvas::{Canvas, Rect};
use crate::input::Incoming;
use crate::run::Recording;
use crate::sound::Mixer;
use input::{Controls, Drags, Fingers, Key, touch_pad};
use parking_lot::Mutex;
use screens::{Next, Stack};
use std::sync::Arc;
use std::time::Duration;
use widgets::{Hotspot, Inset, Ui};

/// Steps in which one screen fades into the next. The new one takes keys from the first.
const FADE: u64 = 6;
/// How long a step lasts while the picture stands still. Any longer, and an edit would take over 250 ms.
const IDLE_STEP: Duration = Duration::from_millis(35);
/// The same, while nobody can see it.
const HIDDEN_STEP: Duration = Duration::from_millis(100);

/// What the window shows first.
pub enum Opening {
    Menu,
    Run(Launch),
    Replay(Recording),
}

pub struct Shell {
    pub arcade: Arcade,
    pub is_done: bool,
    screens: Stack,
    controls: Controls,
    fingers: Fingers,
    drags: Drags,
    canvas: Canvas,
    inset: Inset,
    /// Whether a fade or a note lies over the inset, which must then stay as it is on the canvas.
    is_inset_covered: bool,
    /// The last screen's last frame, and how many more steps it can be seen for.
    fading: Option<(Canvas, u64)>,
    /// What the mouse can press in the last frame.
    hotspots: Vec<Hotspot>,
    words: Vec<String>,
}

/// What one frame asks of the outer layer. Its sound has gone to the mixer.
pub(crate) struct Frame<'a> {
    /// `None` where the last one still stands.
    pub picture: Option<&'a Canvas>,
    /// A game's whole picture, to be drawn over this part of that one with all the window's pixels.
    pub inset: Option<(Rect, &'a Canvas)>,
    pub title: String,
    pub shape: WindowShape,
    pub is_game_running: bool,
    pub holds_pointer: bool,
    /// While nothing moves, how long the next frame may wait. It then counts as one step.
    pub rest: Option<Duration>,
}

impl Shell {
    pub fn new(mut arcade: Arcade, opening: Opening) -> Shell {
        arcade.review_config();
        arcade.warn_of_strays();
        let first = screens::first(&mut arcade, opening);
        let mut screens = Stack::default();
        screens.go(first, &mut arcade);
        Shell {
            arcade,
            is_done: false,
            screens,
            controls: Controls::default(),
            fingers: Fingers::default(),
            drags: Drags::default(),
            canvas: Canvas::default(),
            inset: Inset::default(),
            is_inset_covered: false,
            fading: None,
            hotspots: Vec::new(),
            words: Vec::new(),
        }
    }

    /// Takes the events since the last frame, lets `steps` sixtieths of a second pass, and draws.
    pub(crate) fn frame(
        &mut self,
        events: Vec<impl Into<Incoming>>,
        steps: u32,
        is_hidden: bool,
    ) -> Frame<'_> {
        let was_still = events.is_empty() && self.possible_rest(is_hidden).is_some();
        for event in events {
            self.receive(event.into());
        }
        for _ in 0..steps {
            if !self.is_done {
                self.step();
            }
        }
        let rest = self.possible_rest(is_hidden).filter(|_| was_still);
        if rest.is_none() {
            self.draw();
        }
        Frame {
            picture: rest.is_none().then_some(&self.canvas),
            inset: self
                .inset
                .area
                .filter(|_| !self.is_inset_covered)
                .zip(Some(&self.inset.picture)),
            title: self.title(),
            shape: self.arcade.window_shape(),
            is_game_running: self.screens.top().is_running(),
            holds_pointer: self.holds_pointer(),
            rest,
        }
    }

    /// How slowly time may pass, if a new frame would show nothing new.
    fn possible_rest(&self, is_hidden: bool) -> Option<Duration> {
        let is_moving = self.fading.is_some()
            || self.arcade.note().is_some()
            || self.arcade.is_being_edited()
            || self.controls.is_repeating();
        if self.is_online() {
            None
        } else if is_hidden && !self.screens.top().is_running() {
            Some(HIDDEN_STEP)
        } else {
            (self.screens.top().is_still() && !is_moving).then_some(IDLE_STEP)
        }
    }

    /// A sixtieth of a second passes.
    pub fn step(&mut self) {
        self.fading.take_if(|(_, steps_left)| {
            *steps_left -= 1;
            *steps_left == 0
        });
        if let Some(change) = self.arcade.follow_edits() {
            let next = screens::after_change(&mut self.arcade, change);
            self.go(next);
        }
        if let Some(key) = self.controls.step() {
            self.send(key);
        }
        self.arcade.collect_news();
        self.arcade.hands.repeats = self.controls.repeats();
        let next = screens::online::follow_room(&mut self.arcade, self.screens.top().is_playing());
        self.go(next);
        self.arcade.hands.is_rewind_held = self.controls.is_held(Key::Rewind);
        let next = self.screens.top_mut().step(&mut self.arcade);
        self.go(next);
    }

    pub fn draw(&mut self) -> &Canvas {
        let next = self.screens.top_mut().prepare(&mut self.arcade);
        self.go(next);
        self.arcade.update_console();
        self.arcade.feed_mixer(self.screens.top().is_running());

        let pad = self.pad_buttons();
        self.canvas.reset();
        let mut ui = Ui::new(
            &mut self.canvas,
            &mut self.inset,
            self.arcade.library.theme(),
            self.arcade.settings.keys(),
        );
        ui.is_mouse_in_use = self.controls.is_mouse_in_use() && pad.is_empty();
        self.screens.draw(&self.arcade, &mut ui);
        if !pad.is_empty() && !self.fingers.is_pad_hidden() {
            ui.make_room(touch_pad::GAME);
        }
        for button in &pad {
            button.draw(&mut ui, self.fingers.is_holding(button));
        }
        if let Some((old, steps_left)) = &self.fading {
            ui.canvas.blend(old, *steps_left as f64 / FADE as f64);
        }
        let note = self.arcade.note().map(|note| ui.note(&note.text, note.is_warning));
        let is_under_note = note
            .zip(ui.inset.area)
            .is_some_and(|(note, inset)| inset.x < note.x + note.w && inset.y < note.y + note.h);
        self.is_inset_covered = is_under_note || self.fading.is_some();
        (self.hotspots, self.words) = (ui.hotspots, ui.words);
        &self.canvas
    }

    fn go(&mut self, next: Next) {
        if let Next::Stay = next {
            return;
        }
        self.is_done |= !self.screens.go(next, &mut self.arcade);
        self.fading = Some((self.canvas.clone(), FADE));
        self.hotspots.clear();
        let screen = self.screens.top();
        self.controls.enter_screen(screen.is_playing(), screen.interrupts_play());
        self.tell_game();
    }

    fn tell_game(&mut self) {
        if self.screens.top().is_playing() {
            self.arcade.hands.sync_held_keys(&self.controls.held());
        }
    }

    /// Joins the room of an invite or a link, in place of whatever is being played.
    pub fn join(&mut self, invite: &str) {
        let next = screens::online::join(&mut self.arcade, invite, true);
        self.go(next);
    }

    /// Whether it is in a room. The others then wait for it unless its steps go on, seen or not.
    pub fn is_online(&self) -> bool {
        self.arcade.is_online()
    }

    /// Names the screen, for the window's title bar.
    pub fn title(&self) -> String {
        self.screens.top().title(&self.arcade)
    }

    /// The label of the row or button that the cursor was on in the last frame.
    pub fn chosen_label(&self) -> Option<&str> {
        self.hotspots.iter().find_map(|hotspot| hotspot.chosen_label.as_deref())
    }

    /// Each line of text in the last frame, apart from what a game drew.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// It has the picture in its top left corner.
    pub(crate) fn icon(&self) -> Canvas {
        self.arcade.library.theme().icon()
    }

    /// Where the sound comes out.
    pub(crate) fn mixer(&self) -> Arc<Mutex<Mixer>> {
        self.arcade.jukebox.mixer()
    }
}
