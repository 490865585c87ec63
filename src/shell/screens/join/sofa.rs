//! The rules by which people take seats, and keys or pads.

use crate::input::Device;
use std::ops::RangeInclusive;

pub struct Sofa {
    /// By seat, from 0.
    pub devices: Vec<Device>,
    /// How many seats the mode allows.
    pub room: RangeInclusive<usize>,
    /// The sets of keys that the game has.
    pub key_sets: Vec<usize>,
    /// Somebody is known to sit in each of this many first seats, so a new pad takes another if it can.
    pub settled: usize,
}

impl Sofa {
    pub fn seat_of(&self, device: Device) -> Option<usize> {
        self.devices.iter().position(|taken| *taken == device)
    }

    pub fn has_room(&self) -> bool {
        self.devices.len() < *self.room.end()
    }

    pub fn can_shrink(&self) -> bool {
        self.devices.len() > *self.room.start()
    }

    pub fn is_keyboard_shared(&self) -> bool {
        self.devices.iter().filter(|device| device.is_keys()).count() > 1
    }

    /// Whether the game has no keys left for this seat.
    pub fn needs_pad(&self, seat: usize) -> bool {
        let lacks = |set| !self.key_sets.contains(&set) && self.is_keyboard_shared();
        matches!(self.devices[seat], Device::Keys(set) if lacks(set))
    }

    fn free_keys(&self) -> Device {
        let mut sets = (1..).map(Device::Keys);
        sets.find(|keys| self.seat_of(*keys).is_none()).unwrap_or(Device::Keys(1))
    }

    pub fn resize(&mut self, seats: usize) {
        self.devices.truncate(seats);
        while self.devices.len() < seats {
            self.devices.push(self.free_keys());
        }
        self.close_ranks();
    }

    pub fn add_seat(&mut self) {
        self.settled = self.devices.len();
        self.resize(self.devices.len() + 1);
    }

    /// Those at the keyboard move to its first sets, which are the ones that a game is sure to have.
    fn close_ranks(&mut self) {
        let at_keys = self.devices.iter().filter(|device| device.is_keys()).count();
        for seat in 0..self.devices.len() {
            if matches!(self.devices[seat], Device::Keys(set) if set > at_keys) {
                self.devices[seat] = self.free_keys();
            }
        }
    }

    /// Gives the seat that it takes, if there is one for it.
    pub fn seat_pad(&mut self, pad: usize) -> Option<usize> {
        let seats = 0..self.devices.len();
        let is_at_keys = |seat: &usize| self.devices[*seat].is_keys();
        let unsettled = seats.clone().skip(self.settled).find(is_at_keys);
        let seat = (unsettled.or_else(|| seats.clone().find(|seat| self.needs_pad(*seat))))
            .or(self.has_room().then_some(seats.end))
            .or_else(|| seats.clone().rfind(is_at_keys))?;
        self.resize(seats.end.max(seat + 1));
        self.devices[seat] = Device::Pad(pad);
        self.close_ranks();
        Some(seat)
    }

    /// A seat at the keyboard trades with the next seat, and one on a pad goes to the keyboard.
    pub fn change_device(&mut self, seat: usize) {
        if self.devices[seat].is_keys() {
            let next = (seat + 1) % self.devices.len();
            self.devices.swap(seat, next);
        } else {
            self.devices[seat] = self.free_keys();
        }
    }
}
