//! Beginning a rollback session from the host's run. That one step serves for the start, a late
//! spectator, a player who comes back, an edit, and a disagreement.

use super::Round;
use super::guess::Guess;
use super::log::Log;
use crate::limits::MB;
use crate::net::relay::wire::encode;
use crate::net::wire::{Handover, LARGEST_HANDOVER};
use crate::play::Play;

const MALFORMED: &str = "the run is malformed";

impl Round {
    /// The host's run as it stands, for `take_over` on any machine.
    pub fn hand_over(&mut self) -> Result<Vec<u8>, String> {
        let replay = self.play.as_mut().ok_or("there is no run")?.hand_over()?;
        let handover = encode(&Handover { replay, tracks: self.log.tracks().to_vec() });
        if handover.len() > LARGEST_HANDOVER {
            return Err(format!(
                "the game is over the limit of {} MB for a match",
                LARGEST_HANDOVER / MB
            ));
        }
        Ok(handover)
    }

    /// The same, and the host takes it over too, so that it has no file that the others lack.
    pub fn begin_again(&mut self) -> Result<Vec<u8>, String> {
        let handover = self.hand_over()?;
        self.take_over(&handover).map(|()| handover)
    }

    /// The old run stays on screen meanwhile.
    pub fn await_handover(&mut self) {
        self.confirm(u64::MAX);
        self.awaits_handover = true;
    }

    /// After a broken connection. What was sent last may never have arrived.
    pub fn start_over(&mut self) {
        (self.log, self.sent) = (Log::new(self.info.seats.len()), None);
        self.awaits_handover = true;
    }

    pub fn take_over(&mut self, handover: &[u8]) -> Result<(), String> {
        let Handover { replay, tracks } = postcard::from_bytes(handover).map_err(|_| MALFORMED)?;
        let play = Play::take_over(&replay, self.seats())?;
        let Some(run) = play.run.as_ref().filter(|_| self.log.merge(tracks)) else {
            return Err(MALFORMED.into());
        };
        let guess = self.seat.map(|seat| Guess::new(run.script(), &self.log, seat));
        self.guess = guess.transpose().map_err(|error| error.to_string())?;
        if run.ticks() > 0 {
            self.countdown = 0;
        }
        self.sounds.go_back();
        (self.play, self.awaits_handover) = (Some(play), false);
        Ok(())
    }
}
