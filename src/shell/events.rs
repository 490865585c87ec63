//! From the window's events to a screen's keys and the game's actions.

use super::controls::Key;
use super::fingers::MOUSE;
use super::screens::{self, Next};
use super::ui::Hotspot;
use super::{Arcade, Shell};
use crate::input::{Binding, Control, Event};
use crate::replay;
use crate::sound::Cue;
use crate::terminal::at;
use std::path::Path;

/// Steps after which a mouse that hasn't moved counts as put aside.
const MOUSE_PATIENCE: u64 = 180;
pub const CLICK: Control = Control { binding: Binding::CLICK, pad: 0 };

impl Shell {
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Quit => self.is_done = true,
            Event::Control(CLICK, strength) => {
                self.touch(MOUSE, self.controls.pointer, strength > 0.0)
            }
            Event::Control(control, strength) => self.set(control, strength),
            Event::Pointer(x, y) if self.fingers.contains_key(&MOUSE) => {
                self.touch(MOUSE, Some((x, y)), true)
            }
            Event::Pointer(x, y) => self.point(x, y),
            Event::Finger { id, x, y, is_down } => {
                self.has_been_touched = true;
                self.touch(id, Some((x, y)), is_down);
            }
            Event::Dropped(path) => self.open_replay(&path),
            Event::Wheel(0) | Event::Exposed => {}
            Event::Wheel(notches) => self.send(if notches > 0 { Key::Up } else { Key::Down }),
            Event::FocusLost => {
                self.arcade.is_in_background = true;
                self.fingers.clear();
                self.interrupt(|_| true);
            }
            Event::FocusGained => self.arcade.is_in_background = false,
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
        self.arcade.follow_device(control);
        if let Some(next) = self.screen.capture(&mut self.arcade, control.binding) {
            self.controls.spend(control, Key::Confirm);
            self.go(next);
        } else if let Some(key) = self.key_for(control) {
            self.controls.spend(control, key);
            self.send(key);
        } else if let (Binding::Mouse(_), Some((x, y))) = (control.binding, self.controls.pointer) {
            self.arcade.play.iter_mut().for_each(|play| play.point(x, y));
        }
    }

    fn key_for(&mut self, control: Control) -> Option<Key> {
        if let Some(hotspot) = self.hotspot().filter(|_| control == CLICK) {
            hotspot.item.into_iter().for_each(|item| self.screen.focus(&mut self.arcade, item));
            return Some(hotspot.key);
        }
        let Arcade { system_keys, menu_keys, play, .. } = &self.arcade;
        let (system, typed) =
            (system_keys.actions_of(control).find_map(Key::named), Key::typed(control.binding));
        if !self.screen.is_playing() {
            let menu = menu_keys.actions_of(control).find_map(Key::named);
            return menu
                .or(system.filter(|key| *key != Key::Rewind || self.screen.can_rewind()))
                .or(typed);
        }
        let is_games = play.as_ref().is_some_and(|play| play.listens_to(control));
        system.or(typed).filter(|key| *key == Key::Pause || !is_games)
    }

    fn hotspot(&self) -> Option<Hotspot> {
        let pointer = self.controls.pointer?;
        self.hotspots.iter().rev().find(|hotspot| hotspot.area.contains(pointer)).copied()
    }

    pub(super) fn point(&mut self, x: f64, y: f64) {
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

    fn interrupt(&mut self, is_lost: impl Fn(&Control) -> bool) {
        self.controls.release(is_lost);
        let is_attended = self.arcade.play.as_ref().is_some_and(|play| play.is_attended());
        if self.screen.is_playing() && is_attended {
            self.send(Key::Pause);
        }
    }

    fn open_replay(&mut self, path: &Path) {
        let unpack = |bytes: Vec<u8>| replay::unpack(&bytes).map_err(at(path));
        match replay::read_file(path).and_then(unpack) {
            Ok(recording) => {
                let viewer = screens::watch(&mut self.arcade, recording);
                self.go(Next::Show(viewer));
            }
            Err(why) => self.arcade.warn([why]),
        }
    }

    pub(super) fn send(&mut self, key: Key) {
        let cue = match key {
            Key::Up | Key::Down | Key::Left | Key::Right => Some(Cue::Move),
            Key::Confirm => Some(Cue::Confirm),
            Key::Back => Some(Cue::Back),
            _ => None,
        };
        cue.filter(|_| !self.screen.is_playing())
            .into_iter()
            .for_each(|cue| self.arcade.jukebox.cue(cue));
        match key {
            Key::Fullscreen => self.arcade.is_fullscreen ^= true,
            Key::Mute => self.arcade.toggle_mute(),
            Key::Screenshot => self.arcade.take_screenshot(&self.canvas),
            Key::Clip => self.arcade.take_clip(),
            _ => {
                let next = self.screen.press(&mut self.arcade, key);
                self.go(next);
            }
        }
    }
}
