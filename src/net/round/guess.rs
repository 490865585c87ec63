//! The run as this player sees it: a second Lua state, which plays ahead of the confirmed run on
//! guessed inputs. `ggrs` makes the guesses, and says when to go back and what to play again.

use super::log::Log;
use super::socket::Socket;
use super::sounds::Sounds;
use crate::script::{Fault, Script};
use ggrs::{GgrsError, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use std::time::Duration;

/// How many ticks may be guessed before the player has to wait. It is wide, since one lost TCP
/// packet holds up all those behind it.
pub const WINDOW: u64 = 28;
/// The room decides who has gone.
const NEVER: Duration = Duration::from_secs(u32::MAX as u64);
const HANDSHAKE_ROUNDS: usize = 10;

struct Types;

impl ggrs::Config for Types {
    /// Whether the player changed anything in that tick. The `Log` has what, which may be a list of any
    /// length. The guess is always that they didn't: what is held stays held, and no tap is repeated.
    type Input = bool;
    type InputPredictor = ggrs::PredictDefault;
    /// With sparse saving it only goes back to confirmed ticks, and the confirmed run has got at least
    /// that far. So that run is the one saved state, and is copied only when it is needed.
    type State = ();
    type Address = usize;
}

pub(super) struct Guess {
    session: P2PSession<Types>,
    socket: Socket,
    seat: usize,
    /// The tick after which the session's frame 0 is played.
    base: u64,
    /// `None` after an error, which may have come of a wrong guess, until it next goes back.
    script: Option<Script>,
}

impl Guess {
    pub fn new(confirmed: &Script, log: &Log, seat: usize) -> Result<Guess, GgrsError> {
        let mut builder = SessionBuilder::<Types>::new()
            .with_num_players(log.seats().len())?
            .with_max_prediction_window(WINDOW as usize + 1)
            .with_sparse_saving_mode(true)
            .with_disconnect_timeout(NEVER)
            .with_disconnect_notify_delay(NEVER);
        for other in log.seats() {
            let kind = if other == seat { PlayerType::Local } else { PlayerType::Remote(other) };
            builder = builder.add_player(kind, other)?;
        }
        let socket = Socket::new(log.seats().len());
        let mut session = builder.start_p2p_session(socket.clone())?;
        for _ in 0..HANDSHAKE_ROUNDS {
            session.poll_remote_clients();
        }
        if session.current_state() != SessionState::Running {
            return Err(GgrsError::NotSynchronized);
        }
        let script = copy_of(confirmed, None).ok();
        Ok(Guess { session, socket, seat, base: confirmed.world().tick, script })
    }

    pub fn script(&self) -> Option<&Script> {
        self.script.as_ref()
    }

    /// The last tick that has been played.
    pub fn tick(&self) -> u64 {
        self.base + self.session.current_frame() as u64
    }

    pub fn can_advance(&self, log: &Log) -> bool {
        let mut others = log.seats().filter(|&seat| seat != self.seat);
        others.all(|seat| self.tick().saturating_sub(log.known_to(seat).unwrap_or(0)) < WINDOW)
    }

    /// Plays the next tick, whose own inputs are in the `log`. It first mends any wrong guess.
    pub fn advance(&mut self, confirmed: &Script, log: &Log, sounds: &mut Sounds) {
        let next = self.tick() + 1;
        for seat in log.seats().filter(|&seat| seat != self.seat) {
            let known_to = log.known_to(seat).unwrap_or(0).min(next);
            for tick in self.base + self.socket.next_frame(seat) as u64 + 1..=known_to {
                self.socket.pass_on(seat, log.has_changes(seat, tick));
            }
        }
        let added = self.session.add_local_input(self.seat, log.has_changes(self.seat, next));
        let mut tick = next;
        for request in added.and_then(|()| self.session.advance_frame()).unwrap_or_default() {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
                GgrsRequest::LoadGameState { frame, .. } => {
                    tick = self.base + frame as u64 + 1;
                    self.script = copy_of(confirmed, self.script.take()).ok();
                    sounds.go_back();
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    self.play(tick, log, log.seats().filter(|&seat| inputs[seat].0), sounds);
                    tick += 1;
                }
            }
        }
    }

    fn play(
        &mut self,
        tick: u64,
        log: &Log,
        seats: impl Iterator<Item = usize>,
        sounds: &mut Sounds,
    ) {
        // A copy of the confirmed run may have played this tick already.
        let is_next = |script: &&Script| script.world().tick + 1 == tick && !script.is_over();
        let Some(script) = self.script.as_ref().filter(is_next) else { return };
        if script.tick(&log.next_inputs(script, seats)).is_err() {
            self.script = None;
            return;
        }
        let asked = script.take_sounds();
        // The ending is heard from the confirmed run.
        if script.world().outcome.is_none() {
            sounds.guess(tick, asked);
        }
    }
}

/// In `reused`, if there is such a Lua state.
fn copy_of(confirmed: &Script, reused: Option<Script>) -> Result<Script, Fault> {
    let script = reused.map_or_else(|| Script::begin_quietly(confirmed.recipe().clone()), Ok)?;
    script.restore(&confirmed.snapshot()?)?;
    script.listen_though_quiet();
    Ok(script)
}
