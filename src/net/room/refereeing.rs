//! The host's care of a round in progress: edits, errors, disagreements, absences, and the end.

use super::host::Host;
use super::people::Present;
use super::{Common, PATIENCE};
use crate::catalog::GameFiles;
use crate::input::Topic;
use crate::net::SECOND;
use crate::net::relay::wire::Member;
use crate::net::round::Round;
use crate::net::wire::{Ending, FromHost, LONGEST_TEXT, SEATS, Sitter, Ticket};
use crate::pack::in_words;
use crate::play::Play;
use crate::script::{Fault, Recipe};
use crate::spelling::shorten;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

/// A machine that disagrees more often in one round is put out, since each time holds the others up.
const MOST_DIFFERENCES: u32 = 10;

#[derive(Default)]
pub(super) struct Referee {
    /// For each seat.
    tickets: Vec<Ticket>,
    /// It waits until everyone has played the ticks that the host has.
    edit: Option<Recipe>,
    edited_files: BTreeSet<String>,
    /// To go back to, if the last edit fails later on.
    before_edit: Option<Recipe>,
    /// The last tick whose hash the guests have had.
    compared_to: u64,
    differences: BTreeMap<Member, u32>,
    /// Why the round stops at its last tick, if too few players are left.
    abandoned: Option<String>,
}

impl Referee {
    pub fn new(tickets: Vec<Ticket>) -> Referee {
        Referee { tickets, ..Referee::default() }
    }

    /// Of two with their ticket, the one with their name.
    pub fn seat_kept_for(&self, person: &Present, round: &Round) -> Option<usize> {
        let seats = &round.info.seats;
        let is_theirs = |&seat: &usize| {
            seats[seat].sitter == Sitter::Away && self.tickets[seat] == person.ticket
        };
        round.log.seats().filter(is_theirs).min_by_key(|&seat| seats[seat].name != person.name)
    }
}

impl Host {
    pub(super) fn referee_round(&mut self, room: &mut Common) {
        let Some(round) = &mut room.round else { return };
        // Nobody can confirm a tick that the host has not played, so all can take an edit at this one.
        let last_tick = if self.referee.edit.is_some() { round.played() } else { u64::MAX };
        round.step(&mut room.keys, &mut room.line, last_tick);
        let Some(run) = round.run() else { return };
        for (&tick, &hash) in run.recorded().hashes.range(self.referee.compared_to + 1..) {
            if tick.is_multiple_of(SECOND.into()) {
                room.line.tell_guests(FromHost::Hash { round: round.info.number, tick, hash });
            }
        }
        let tick = run.ticks();
        self.referee.compared_to = tick;

        if let Some(fault) = round.play.as_ref().and_then(|play| play.fault.clone()) {
            self.undo_edit(&fault, room);
        } else if round.has_stopped() || round.info.last_tick.is_some_and(|last| tick >= last) {
            let is_cut_short = run.decided_outcome().is_none();
            let hash = run.script().snapshot().ok().map(|snapshot| snapshot.hash());
            let why = self.referee.abandoned.take().filter(|_| is_cut_short);
            round.end(Ending { tick, hash, why }, &mut room.line);
        } else if let Some(recipe) = self.referee.edit.take_if(|_| tick == last_tick) {
            self.referee.before_edit = Some(run.recipe().clone());
            let files = in_words(&Vec::from_iter(self.referee.edited_files.iter().cloned()));
            self.reload(recipe, format!("{} changed {files}", self.people[0].name), room);
        } else if round.stalled > PATIENCE {
            let laggards =
                Vec::from_iter(round.laggards().map(|seat| (seat, round.info.seats[seat].sitter)));
            for (seat, sitter) in laggards.into_iter().filter(|&(seat, _)| seat > 0) {
                match sitter {
                    Sitter::Here(member) => self.put_out(member, room),
                    Sitter::Away | Sitter::Left(_) => self.give_up_seat(seat, room),
                }
            }
        }
    }

    /// Plays a copy of the round for a moment under `files`. If that goes well, the round will take them.
    pub(super) fn try_edit(
        &mut self,
        names: Vec<String>,
        files: &Arc<GameFiles>,
        room: &mut Common,
    ) -> Result<(), String> {
        let round = room.round.as_mut().filter(|round| round.info.ending.is_none());
        let Some(play) = round.and_then(|round| round.play.as_mut()) else { return Ok(()) };
        let recipe = Recipe { files: files.clone(), reads: Rc::default(), ..play.recipe().clone() };
        play.rehearse(recipe.clone()).map_err(|fault| fault.to_string())?;
        self.referee.edit = Some(recipe);
        self.referee.edited_files.extend(names);
        Ok(())
    }

    /// Every machine has stopped at the same error.
    fn undo_edit(&mut self, fault: &Fault, room: &mut Common) {
        match self.referee.before_edit.take() {
            Some(recipe) => {
                self.reload(
                    recipe,
                    "The edit failed, so the match has its old scripts again".into(),
                    room,
                );
                room.tell_player(format!("{fault}\nThe match has its old scripts again."), true);
            }
            None => end_in_error(&fault.to_string(), room),
        }
    }

    fn reload(&mut self, recipe: Recipe, note: String, room: &mut Common) {
        let Some(round) = &mut room.round else { return };
        let edit = |play: &mut Play| play.edit_match(recipe).map_err(|fault| fault.to_string());
        match round.play.as_mut().map_or(Ok(()), edit).and_then(|()| round.begin_again()) {
            Ok(handover) => {
                // The game hears of the files among the host's inputs, and so on every machine.
                let files = std::mem::take(&mut self.referee.edited_files);
                if round.run().is_some_and(|run| run.script().listens_for(Topic::FileChanged)) {
                    for file in files {
                        room.keys.press(&Topic::FileChanged.inputs(1, &file));
                    }
                }
                self.send_to_all(handover, room);
                room.tell_everyone(note);
            }
            Err(why) => end_in_error(&why, room),
        }
    }

    /// Gives `None` if they are to be put out.
    pub(super) fn settle_difference(&mut self, index: usize, room: &mut Common) -> Option<()> {
        let Present { member, name, .. } = &self.people[index];
        // The run that is on its way to them settles it.
        if self.uploads.is_sending_to(*member) {
            return Some(());
        }
        let count = self.referee.differences.entry(*member).or_default();
        *count += 1;
        if *count > MOST_DIFFERENCES {
            return None;
        }
        room.tell_everyone(format!(
            "{name}'s game differed from the host's, and goes on from the host's"
        ));
        self.send_run(*member, room)
    }

    /// The others play on meanwhile.
    pub(super) fn send_run(&mut self, member: Member, room: &mut Common) -> Option<()> {
        match room.round.as_mut()?.hand_over() {
            Ok(handover) => self.uploads.begin(member, &handover.into(), &mut room.line),
            Err(why) => {
                room.line.tell_guest(member, FromHost::Note(shorten(&why, LONGEST_TEXT / 5)));
                return None;
            }
        }
        Some(())
    }

    /// With fewer than two players left, the round ends where this one left it.
    pub(super) fn give_up_seat(&mut self, seat: usize, room: &mut Common) {
        let Some(round) = &mut room.round else { return };
        let last_played = round.log.known_to(seat).unwrap_or(0);
        round.set_sitter(seat, Sitter::Left(last_played));
        let news = format!("{} has left the match", round.info.seats[seat].name);
        let staying =
            round.info.seats.iter().filter(|seat| !matches!(seat.sitter, Sitter::Left(_)));
        let last_tick = last_played.min(round.played() + u64::from(SECOND));
        if !SEATS.contains(&staying.count())
            && round.info.last_tick.is_none_or(|last| last_tick < last)
        {
            round.info.last_tick = Some(last_tick);
            self.referee.abandoned = Some(news.clone());
        }
        room.tell_everyone(news);
    }
}

fn end_in_error(why: &str, room: &mut Common) {
    if let Some(round) = &mut room.round {
        let tick = round.run().map_or(0, |run| run.ticks());
        round.end(
            Ending { tick, hash: None, why: Some(shorten(why, LONGEST_TEXT / 5)) },
            &mut room.line,
        );
    }
}
