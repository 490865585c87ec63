//! Gamepads, which come and go. Each takes the lowest free seat and keeps it while plugged in.

use crate::input::Sticks;
use sdl2::controller::GameController;
use sdl2::{GameControllerSubsystem, Sdl};

pub struct Pads {
    seats: Vec<Option<GameController>>,
    pub sticks: Sticks,
    /// Without it there are simply no pads.
    subsystem: Option<GameControllerSubsystem>,
}

impl Pads {
    pub fn new(sdl: &Sdl) -> Pads {
        Pads { seats: Vec::new(), sticks: Sticks::default(), subsystem: sdl.game_controller().ok() }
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

    pub fn seat(&self, instance_id: u32) -> Option<usize> {
        self.seats
            .iter()
            .position(|seat| seat.as_ref().is_some_and(|pad| pad.instance_id() == instance_id))
    }
}
