//! One run that a room plays.
//!
//! Each machine has the *confirmed* run, which plays a tick only when everyone's inputs for it have
//! come, and never goes back. It alone prints, is recorded, is compared, and has a result. A player also
//! has a `Guess`, which is what they see and hear.

mod guess;
mod keys;
mod log;
mod pace;
mod session;
mod socket;
mod sounds;

pub(super) use keys::Keys;

use super::SECOND;
use super::line::Line;
use super::relay::wire::Member;
use super::wire::{Change, Ending, Message, RoundInfo, Sitter};
use crate::play::Play;
use crate::run::Run;
use crate::script::{Script, Seat, Seats};
use crate::sound::Sound;
use guess::{Guess, WINDOW};
use log::Log;
use pace::Pace;
use sounds::Sounds;

/// Steps from the moment that everyone has the game to its first tick.
pub(crate) const COUNTDOWN: u32 = 2 * SECOND;
/// After so many steps with no progress, the player is told whom they are waiting for.
pub(super) const NOTICEABLE: u32 = SECOND / 2;
/// A tick in which nothing was pressed is worth no packet of its own.
const TICKS_PER_PACKET: u64 = 3;
/// A spectator who is more ticks behind than this plays faster.
const SPECTATORS_LAG: u64 = 12;
const MOST_TO_WATCH_AT_ONCE: u64 = 8;

pub(super) struct Round {
    pub info: RoundInfo,
    /// This machine's, counted from 0.
    pub seat: Option<usize>,
    pub log: Log,
    /// The confirmed run.
    pub play: Option<Play>,
    /// It stands still until the host's run has come.
    pub awaits_handover: bool,
    pub is_over: bool,
    pub countdown: u32,
    /// Steps since another tick was last confirmed.
    pub stalled: u32,
    last_confirmed: Option<u64>,
    guess: Option<Guess>,
    sounds: Sounds,
    pace: Pace,
    /// The last tick that the others have been told of.
    sent: Option<u64>,
}

impl Round {
    pub fn new(info: RoundInfo) -> Round {
        Round {
            seat: None,
            log: Log::new(info.seats.len()),
            play: None,
            awaits_handover: true,
            is_over: false,
            countdown: if info.has_countdown { COUNTDOWN } else { 0 },
            stalled: 0,
            last_confirmed: None,
            guess: None,
            sounds: Sounds::default(),
            pace: Pace::new(info.seats.len()),
            sent: None,
            info,
        }
    }

    /// Takes the host's word for who sits where. `info` has as many seats as before.
    pub fn follow(&mut self, info: RoundInfo, me: Option<Member>) {
        for (seat, new) in info.seats.iter().enumerate() {
            self.set_sitter(seat, new.sitter);
        }
        self.info = info;
        self.seat = me.and_then(|me| self.seat_of(me));
    }

    pub fn set_sitter(&mut self, seat: usize, sitter: Sitter) {
        self.log.note_sitter(seat, sitter);
        if std::mem::replace(&mut self.info.seats[seat].sitter, sitter) != sitter
            && sitter != Sitter::Away
        {
            self.stalled = self.stalled.min(NOTICEABLE + 1);
        }
    }

    /// For the host, whose word it is.
    pub fn end(&mut self, ending: Ending, line: &mut Line) {
        // The guests can't reach the end without the host's last ticks, which may not have been sent yet.
        if let Some(seat) = self.seat {
            self.send(seat, Vec::new(), line);
        }
        (self.info.ending, self.is_over) = (Some(ending), true);
    }

    pub fn seat_of(&self, member: Member) -> Option<usize> {
        self.info.seats.iter().position(|seat| seat.sitter == Sitter::Here(member))
    }

    /// The last tick that this machine's player has played, or that a spectator has seen.
    pub fn played(&self) -> u64 {
        let own = self.seat.and_then(|seat| self.log.known_to(seat));
        own.unwrap_or_else(|| self.run().map_or(0, Run::ticks))
    }

    pub fn run(&self) -> Option<&Run> {
        self.play.as_ref()?.run.as_ref()
    }

    /// Whether the confirmed run can play no further, having ended or failed.
    pub fn has_stopped(&self) -> bool {
        self.play.as_ref().is_some_and(Play::has_stopped)
    }

    pub fn seats(&self) -> Seats {
        let seat = |name: &String| Seat { name: name.clone(), ..Seat::default() };
        let players = self.info.seats.iter().map(|info| seat(&info.name)).collect();
        Seats { players, viewer: self.seat.map(|seat| seat + 1) }
    }

    /// What to draw. `None` while a guess has a result that may yet be taken back.
    pub fn shown(&self) -> Option<&Script> {
        let confirmed = self.run()?.script();
        let is_settled = self.is_over || self.seat.is_none() || confirmed.world().outcome.is_some();
        match self.guess.as_ref().and_then(Guess::script).filter(|_| !is_settled) {
            Some(guess) => guess.world().outcome.is_none().then_some(guess),
            None => Some(confirmed),
        }
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.sounds.take()
    }

    /// Takes a player's `Inputs` or `Leads`.
    pub fn hear(&mut self, from: Member, message: Message) {
        let Some(seat) = self.seat_of(from) else { return };
        match message {
            Message::Inputs { round, tick, changes } if round == self.info.number => {
                self.log.add(seat, tick, changes);
            }
            Message::Leads { round, leads } if round == self.info.number => {
                if let Some(&lead) = self.seat.and_then(|ours| leads.get(ours)) {
                    self.pace.hear(seat, lead);
                }
            }
            _ => {}
        }
    }

    /// Whether an arcade could have sent these inputs. No player gets far ahead of the host.
    pub fn could_have_sent(&self, from: Member, message: &Message) -> bool {
        !matches!(message, Message::Inputs { round, tick, .. } if *round == self.info.number
            && (self.seat_of(from).is_none() || *tick > self.played() + 2 * WINDOW))
    }

    /// For a player who is being waited for, and shows a sign of life.
    pub fn be_patient_with(&mut self, member: Member) {
        if self.laggards().any(|seat| self.seat_of(member) == Some(seat)) {
            self.stalled = self.stalled.min(NOTICEABLE + 1);
        }
    }

    /// The seats that the others are waiting for.
    pub fn laggards(&self) -> impl Iterator<Item = usize> {
        self.log.seats().filter(|&seat| self.log.known_to(seat) == self.log.confirmed())
    }

    /// A sixtieth of a second passes. No tick after `last_tick` is played.
    pub fn step(&mut self, keys: &mut Keys, line: &mut Line, last_tick: u64) {
        let (confirmed, last_tick) = (self.log.confirmed(), last_tick.min(self.last_tick()));
        let is_counting = confirmed.is_some() && self.countdown > 0 && !self.awaits_handover;
        let has_moved = std::mem::replace(&mut self.last_confirmed, confirmed) != confirmed;
        self.stalled = if has_moved || is_counting { 0 } else { self.stalled.saturating_add(1) };
        if is_counting || confirmed.is_none() || self.stalled > NOTICEABLE {
            keys.forget_taps();
        }
        if self.awaits_handover || self.is_over {
            return;
        }
        if is_counting {
            self.countdown -= 1;
            return;
        }
        let Some(seat) = self.seat else { return self.watch(last_tick) };
        self.log.add(seat, 0, Vec::new());
        self.confirm(last_tick);
        if confirmed.is_none() || !self.play_ahead(seat, keys, line, last_tick) {
            // Somebody may be waiting for the very tick that was not worth a packet.
            self.send(seat, Vec::new(), line);
        }
    }

    fn last_tick(&self) -> u64 {
        let ending = self.info.ending.as_ref().map(|ending| ending.tick);
        ending.or(self.info.last_tick).unwrap_or(u64::MAX)
    }

    fn watch(&mut self, last_tick: u64) {
        let tick = self.run().map_or(0, Run::ticks);
        let behind = self.log.confirmed().unwrap_or(0).saturating_sub(tick);
        let ticks = (1 + behind / SPECTATORS_LAG).min(MOST_TO_WATCH_AT_ONCE);
        self.confirm(last_tick.min(tick + ticks));
    }

    /// Plays the confirmed run as far as everyone's inputs are known.
    pub fn confirm(&mut self, last_tick: u64) {
        let last_tick = last_tick.min(self.last_tick()).min(self.log.confirmed().unwrap_or(0));
        let Some(play) = self.play.as_mut().filter(|_| !self.awaits_handover) else { return };
        // Whatever the host claims, one step has an end.
        for _ in 0..10 * SECOND {
            let Some(run) = play.run.as_ref().filter(|run| run.ticks() < last_tick) else { break };
            let (tick, inputs) =
                (run.ticks() + 1, self.log.next_inputs(run.script(), self.log.seats()));
            let Some(sounds) = play.confirm(&inputs) else { break };
            self.sounds.confirm(tick, sounds);
            self.log.forget_long_before(tick);
        }
    }

    /// Says whether the player has played a new tick.
    fn play_ahead(
        &mut self,
        seat: usize,
        keys: &mut Keys,
        line: &mut Line,
        last_tick: u64,
    ) -> bool {
        let run = self.play.as_ref().and_then(|play| play.run.as_ref());
        let (Some(guess), Some(run)) = (&mut self.guess, run) else { return false };
        // A new session begins at the host's tick, and this player may have played some beyond it.
        let played = self.log.known_to(seat).unwrap_or(0);
        for _ in 0..2 * WINDOW {
            if guess.tick() < played && guess.can_advance(&self.log) {
                guess.advance(run.script(), &self.log, &mut self.sounds);
            }
        }
        if let Some(leads) = self.pace.measure(played, &self.log) {
            line.tell_all(&Message::Leads { round: self.info.number, leads });
        }
        let is_due = guess.tick() == played && played < last_tick && guess.can_advance(&self.log);
        if !is_due || self.pace.skips_this_step() {
            return false;
        }
        let (tick, changes) = (played + 1, keys.take(played + 1, &run.script().manifest()));
        self.log.add(seat, tick, changes.clone());
        guess.advance(run.script(), &self.log, &mut self.sounds);
        if !changes.is_empty() || self.sent.is_none_or(|sent| tick >= sent + TICKS_PER_PACKET) {
            self.send(seat, changes, line);
        }
        true
    }

    /// Tells the others of this player's latest tick, unless they know.
    fn send(&mut self, seat: usize, changes: Vec<Change>, line: &mut Line) {
        if let Some(tick) = self.log.known_to(seat).filter(|&tick| Some(tick) != self.sent) {
            line.tell_all(&Message::Inputs { round: self.info.number, tick, changes });
            self.sent = Some(tick);
        }
    }
}
