//! Where each of the window's events goes: to the screen as a `Key`, or to the game's `Hands`.

use super::fingers::MOUSE;
use super::key::Key;
use super::touch_pad;
use crate::canvas::WIDTH;
use crate::input::{Binding, Control, Event};
use crate::shell::widgets::Hotspot;
use crate::shell::{Shell, screens};
use crate::sound::Cue;

pub(super) const CLICK: Control = Control { binding: Binding::CLICK, pad: 0 };

impl Shell {
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Quit => self.is_done = true,
            Event::Control(CLICK, strength) => {
                self.touch(MOUSE, self.controls.pointer, strength > 0.0)
            }
            Event::Control(control, strength) => self.set(control, strength),
            Event::Pointer(x, y) if self.fingers.is_down(MOUSE) => {
                self.touch(MOUSE, Some((x, y)), true)
            }
            Event::Pointer(x, y) => self.point(x, y),
            Event::Finger { id, x, y, is_down } => self.finger(id, (x, y), is_down),
            Event::Dropped(_) if self.arcade.room().is_some() => {
                self.arcade.notes.say("Leave the room first, to open a file")
            }
            Event::Dropped(path) => {
                let is_playing = self.screens.top().is_playing();
                let next = screens::open_dropped(&mut self.arcade, path, is_playing);
                self.go(next);
            }
            Event::Wheel(0) | Event::Exposed => {}
            Event::Wheel(notches) => self.send(Key::Wheel(if notches > 0 { -1 } else { 1 })),
            Event::FocusLost => {
                self.arcade.hands.are_away = true;
                self.fingers.lift_all();
                self.drags = Default::default();
                self.interrupt(|_| true);
            }
            Event::FocusGained => {
                self.arcade.hands.are_away = false;
                self.arcade.check_for_edits();
            }
            Event::PadUnplugged(pad) => {
                self.interrupt(|control| control.binding.is_pad() && control.pad == pad)
            }
        }
        self.tell_game();
    }

    pub(super) fn set(&mut self, control: Control, strength: f64) {
        if !self.controls.set(control, strength) {
            return;
        }
        self.arcade.note_device(control);
        if self.take_typing_key(control) {
            return;
        }
        if let Some(next) = self.screens.top_mut().capture(&mut self.arcade, control.binding) {
            self.controls.spend(control, Key::Confirm);
            return self.go(next);
        }
        let hotspot = self.hotspot().filter(|_| control == CLICK).map(|spot| (spot.item, spot.key));
        let Some(key) = hotspot.map(|(_, key)| key).or_else(|| self.key_for(control)) else {
            if let (Binding::Mouse(_), Some((x, y))) = (control.binding, self.controls.pointer) {
                let (x, y) = self.point_in_game(x, y);
                self.arcade.hands.point(x, y);
            }
            return;
        };
        self.controls.spend(control, key);
        let would_leave = matches!(key, Key::Confirm | Key::Back);
        if would_leave && self.arcade.hands.is_games(control) && self.controls.is_mashing() {
            return;
        }
        if let Some((Some(item), _)) = hotspot {
            self.send(Key::Hover(item));
        }
        self.send(key);
    }

    /// In the game, its own keys win over all of the arcade's but pause.
    fn key_for(&self, control: Control) -> Option<Key> {
        let (keys, screen) = (self.arcade.settings.keys(), self.screens.top());
        let (system, typed) = (keys.system_key(control), Key::typed(control.binding));
        if screen.is_playing() {
            return system
                .or(typed)
                .filter(|key| *key == Key::Pause || !self.arcade.hands.is_games(control));
        }
        let system = system.filter(|key| *key != Key::Rewind || screen.can_rewind());
        keys.menu_key(control).or(system).or(typed)
    }

    pub(super) fn hotspot(&self) -> Option<&Hotspot> {
        let pointer = self.controls.pointer?;
        self.hotspots.iter().rev().find(|hotspot| hotspot.area.contains(pointer))
    }

    pub(super) fn point(&mut self, x: f64, y: f64) {
        if !self.controls.move_pointer((x, y)) {
            return;
        }
        if self.screens.top().is_playing() {
            let (x, y) = self.point_in_game(x, y);
            self.arcade.hands.point(x, y);
        } else if let Some(item) = self.hotspot().and_then(|hotspot| hotspot.item) {
            self.send(Key::Hover(item));
        }
    }

    /// Whether the pointer should be kept in the window, since a click outside would pause the game.
    pub fn holds_pointer(&self) -> bool {
        self.controls.has_mouse_moved()
            && !self.arcade.console.is_open
            && !self.arcade.hands.are_away
            && self.arcade.config().is_on("keep_pointer")
            && self.steered_script().is_some_and(|script| touch_pad::uses_mouse(&script.manifest()))
    }

    /// The point of the game that lies under a point of the canvas.
    fn point_in_game(&self, x: f64, y: f64) -> (f64, f64) {
        let Some(area) = self.inset.area else { return (x, y) };
        let scale = f64::from(WIDTH) / area.w;
        (((x - area.x) * scale).floor(), ((y - area.y) * scale).floor())
    }

    /// The player has lost some controls, and the game should wait for them.
    fn interrupt(&mut self, is_lost: impl Fn(&Control) -> bool) {
        self.controls.release(is_lost);
        let is_attended = self.arcade.play.as_ref().is_some_and(|play| play.origin().is_attended());
        if self.screens.top().is_playing() && (is_attended || self.arcade.trial.is_some()) {
            self.send(Key::Pause);
        }
    }

    pub(in crate::shell) fn send(&mut self, key: Key) {
        self.arcade.hands.repeats = self.controls.repeats();
        if let Some(cue) = cue_for(key).filter(|_| !self.screens.top().is_playing()) {
            self.arcade.jukebox.cue(cue);
        }
        match key {
            Key::Fullscreen => self.arcade.settings.toggle_fullscreen(),
            Key::Mute => {
                let is_muted = self.arcade.jukebox.toggle_mute();
                self.arcade.notes.say(if is_muted { "Sound off" } else { "Sound on" });
            }
            Key::Screenshot => self.arcade.take_screenshot(&self.canvas),
            Key::Clip => self.arcade.take_clip(),
            _ => {
                let next = self.screens.top_mut().press(&mut self.arcade, key);
                self.go(next);
            }
        }
    }
}

fn cue_for(key: Key) -> Option<Cue> {
    match key {
        Key::Confirm => Some(Cue::Confirm),
        Key::Back => Some(Cue::Back),
        Key::Wheel(_) | Key::NextPage | Key::PreviousPage | Key::Tab(_) | Key::Pick(_) => {
            Some(Cue::Move)
        }
        _ => key.is_direction().then_some(Cue::Move),
    }
}
