//! Gamepads, which come and go. Each takes the lowest free seat and keeps it while plugged in.

use crate::input::{Control, stick_strength};
use sdl2::controller::GameController;
use sdl2::{GameControllerSubsystem, Sdl};
use std::collections::BTreeSet;

/// A stick is let go at its dead zone's edge, but only pushed from this lean on. With one threshold
/// for both, a thumb that trembled there would press again and again.
const PRESS_THRESHOLD: f64 = 0.35;

pub struct Pads {
    seats: Vec<Option<GameController>>,
    /// The directions of sticks, and the triggers, that count as down.
    pushed: BTreeSet<Control>,
    /// Without it there are simply no pads.
    subsystem: Option<GameControllerSubsystem>,
}

impl Pads {
    pub fn new(sdl: &Sdl) -> Pads {
        Pads { seats: Vec::new(), pushed: BTreeSet::new(), subsystem: sdl.game_controller().ok() }
    }

    /// SDL announces a pad by its device index, and from then on calls it by its instance id.
    pub fn plug(&mut self, device_index: u32) {
        let pad = self.subsystem.as_ref().and_then(|subsystem| subsystem.open(device_index).ok());
        let Some(pad) = pad.filter(|pad| self.seat(pad.instance_id()).is_none()) else { return };
        match self.seats.iter_mut().find(|seat| seat.is_none()) {
            Some(free) => *free = Some(pad),
            None => self.seats.push(Some(pad)),
        }
    }

    pub fn unplug(&mut self, instance_id: u32) -> Option<usize> {
        let seat = self.seat(instance_id)?;
        self.seats[seat] = None;
        Some(seat)
    }

    /// How hard one direction of a stick is pushed, now that it leans this far.
    pub fn lean(&mut self, control: Control, lean: f64) -> f64 {
        let strength = stick_strength(lean);
        if strength == 0.0 {
            self.pushed.remove(&control);
        } else if lean >= PRESS_THRESHOLD {
            self.pushed.insert(control);
        }
        if self.pushed.contains(&control) { strength } else { 0.0 }
    }

    pub fn seat(&self, instance_id: u32) -> Option<usize> {
        self.seats
            .iter()
            .position(|seat| seat.as_ref().is_some_and(|pad| pad.instance_id() == instance_id))
    }
}
