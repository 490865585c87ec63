//! Seeing to it that nothing a player has earned is lost: saved values, the result, and the run itself.

use super::Play;
use super::chase::Chase;
use super::setup::{Orders, Origin};
use crate::clock::Clock;
use crate::limits::MB;
use crate::replay::{self, Packer, Unpacked};
use crate::run::Run;
use crate::scores::{Referee, Ruling};
use crate::script::{Fault, Recipe, Seats};
use crate::store::{Claim, KeptRun, Shelf, Store};
use crate::world::TICKS_PER_SECOND;

/// With the time that the disk takes, a crash loses under five seconds.
const AUTOSAVE_SECONDS: usize = 3;
/// A run with a large `state` is saved less often, so as to write no more than this each second.
const AUTOSAVE_BYTES: usize = MB;
/// The referee plays a twin of the run without its cosmetic mods. After a resume that twin is behind,
/// and catches up by no more than this many ticks at each call.
const REFEREE_TICKS: u64 = 4;

pub(super) struct Keeper {
    clock: Clock,
    /// The id under which the store keeps the run while it is suspended.
    id: i64,
    claim: Option<Claim>,
    packer: Packer,
    referee: Referee,
    pub chase: Chase,
    result: Option<KeptResult>,
}

struct KeptResult {
    ruling: Ruling,
    /// The replay that was kept with it lacks the ending, which has yet to be played.
    lacks_ending: bool,
}

impl Keeper {
    pub fn new(clock: Clock) -> Keeper {
        let (packer, referee, chase) = Default::default();
        Keeper { clock, id: clock.new_id(), claim: None, packer, referee, chase, result: None }
    }

    pub fn ruling(&self) -> Option<&Ruling> {
        self.result.as_ref().map(|result| &result.ruling)
    }

    /// A stranger's scripts are told nothing of the player's records.
    pub fn find_best(&mut self, run: &Run, origin: Origin, store: &Store) {
        if origin.keeps_saves() {
            self.chase.find_best(run, store);
        }
    }

    /// Call after each tick, before its earnings are kept.
    pub fn note_progress(&mut self, run: &Run, origin: Origin) {
        if origin.keeps_saves() && self.result.is_none() {
            self.chase.update(run);
        }
    }

    /// Call before and after each tick. A result is kept in the very tick that decides it.
    pub fn keep_earnings(&mut self, run: &Run, origin: Origin, seats: &Seats, store: &mut Store) {
        if origin == Origin::Trial {
            return;
        }
        self.packer.forget_after(run.ticks());
        store.keep_saves_of(run);
        if run.decided_outcome().is_none() {
            // It may have been wound back from its end.
            self.result = None;
            return self.referee.follow(run, REFEREE_TICKS);
        }
        let is_over = run.outcome().is_some();
        let ruling = match self.result.take() {
            None => self.referee.rule(run, self.clock.new_id(), seats),
            // An edit or a rewind during the ending would spoil the replay of an honest run.
            Some(KeptResult { ruling, lacks_ending: true })
                if is_over && ruling.is_practice == run.is_practice() =>
            {
                Some(ruling)
            }
            unchanged => return self.result = unchanged,
        };
        let Some(ruling) = ruling else { return };
        if origin.keeps_saves() {
            store.keep_result(run, &ruling, self.chase.splits.clone(), &mut self.packer);
        }
        if origin == Origin::Player {
            store.delete_run(self.id);
        }
        self.result = Some(KeptResult { ruling, lacks_ending: !is_over });
    }

    pub fn is_autosave_due(&self, run: &Run) -> bool {
        let seconds = AUTOSAVE_SECONDS.max(self.packer.latest_size / AUTOSAVE_BYTES);
        run.ticks().is_multiple_of(seconds as u64 * TICKS_PER_SECOND)
    }

    fn shelve(
        &mut self,
        run: &mut Run,
        id: i64,
        shelf: Shelf,
        store: &mut Store,
    ) -> Result<(), String> {
        let parcel = self.packer.pack_to_resume(run);
        let parcel = parcel.map_err(|fault| format!("This run can't be kept: {fault}"))?;
        store.keep_parcel(
            KeptRun::of(run, id, shelf),
            run.recorded(),
            self.chase.splits.clone(),
            parcel,
        );
        Ok(())
    }
}

impl Play {
    /// Continues a kept run under the files and saves of `now`. Where those scripts fail, it goes on
    /// under the ones that it carries, and their fault is given too.
    pub(crate) fn resume(
        Unpacked { recording, landmarks, packer }: Unpacked,
        now: &Recipe,
        clock: Clock,
    ) -> Result<(Play, Option<Fault>), Fault> {
        let (mut run, fault) = Run::resume(recording, now)?;
        for snapshot in landmarks {
            run.keep_checkpoint(snapshot);
        }
        let mut play = Play::of(run, Origin::Player, clock);
        play.own_options = play.recipe.options.clone();
        play.keeper.packer = packer;
        Ok((play, fault))
    }

    /// The id under which the store keeps it while it is suspended.
    #[cfg(target_os = "emscripten")]
    pub(crate) fn id(&self) -> i64 {
        self.keeper.id
    }

    /// From now on it is suspended in place of the run that it was resumed from.
    pub(crate) fn continue_as(&mut self, id: i64, claim: Claim, store: &Store) {
        self.keeper.chase.splits = store.splits(id);
        (self.keeper.id, self.keeper.claim) = (id, Some(claim));
    }

    /// For a run that was loaded from a save, which takes the place of the one that was being played.
    pub(crate) fn replace(&mut self, old: Play) {
        self.mark_as_practice();
        (self.keeper.id, self.keeper.claim) = (old.keeper.id, old.keeper.claim);
        self.orders = Orders { record: old.orders.record, ..Orders::default() };
        self.next_seed = old.next_seed;
    }

    /// Keeps the run for continuing, if it is a player's and is still undecided.
    pub(crate) fn suspend(&mut self, store: &mut Store) -> Result<(), String> {
        let Some(run) = self.run.as_mut().filter(|_| self.origin == Origin::Player) else {
            return Ok(());
        };
        // After an error in its ending, a run no longer says that it was decided.
        let is_decided =
            run.decided_outcome().is_some() || self.fault.is_some() && self.keeper.result.is_some();
        if run.ticks() == 0 || is_decided {
            return Ok(());
        }
        let id = self.keeper.id;
        if run.script().wishes().is_idle {
            if let Some(claim) = self.keeper.claim.take() {
                store.delete_run(id);
                store.release(claim);
            }
            return Ok(());
        }
        self.keeper.claim.get_or_insert_with(|| store.claim(id));
        self.keeper.shelve(run, id, Shelf::Suspended, store)
    }

    /// Keeps the run for loading, in place of the game's earlier save.
    pub(crate) fn save(&mut self, store: &mut Store) -> Result<(), String> {
        let Some(run) = &mut self.run else { return Ok(()) };
        self.keeper.shelve(run, self.keeper.clock.new_id(), Shelf::Saved, store)
    }

    /// The player leaves the run, or the arcade. Gives whatever went wrong.
    pub(crate) fn put_away(&mut self, store: &mut Store) -> Vec<String> {
        let suspended = self.suspend(store);
        if let Some(claim) = self.keeper.claim.take() {
            store.release(claim);
        }
        [suspended, self.write_record()].into_iter().filter_map(Result::err).collect()
    }

    /// The player gives the run up for a new one.
    pub(crate) fn give_up(&mut self, store: &mut Store) -> Result<(), String> {
        if let Some(claim) = self.keeper.claim.take() {
            store.delete_run(self.keeper.id);
            store.release(claim);
        }
        self.write_record()
    }

    /// For `--record`. A run that failed is recorded too: it shows how to reach the error.
    pub(crate) fn write_record(&self) -> Result<(), String> {
        match (&self.orders.record, &self.run) {
            (Some(path), Some(run)) => replay::write_file(path, &run.whole_recording()),
            _ => Ok(()),
        }
    }
}
