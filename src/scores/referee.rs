//! Deciding what a run has earned.
//!
//! A mod that calls itself cosmetic is not taken at its word. A twin of the run plays the same inputs
//! without it, and the run shares the plain game's table only if the two end alike.

use super::history::PastRun;
use super::score::Score;
use super::table::ScoreTable;
use crate::run::Run;
use crate::script::{Fault, RankedBy, Recipe, Script, Seats};
use std::rc::Rc;

/// What a run that has been decided has earned.
#[derive(Clone)]
pub(crate) struct Ruling {
    pub score: Score,
    pub table: ScoreTable,
    /// Whose it is. It is empty where they have given no name.
    pub name: String,
    pub is_practice: bool,
    /// False for practice, for a race that was not finished, and in a mode that ranks nothing.
    pub is_ranked: bool,
    /// A cosmetic mod changed the result, and so counts as any other mod.
    pub was_cosmetic_untrue: bool,
}

impl Ruling {
    /// Its entry in the history.
    pub fn past_run(&self, ticks: u64) -> PastRun {
        PastRun {
            id: self.score.id,
            contest: self.table.contest.clone(),
            rules: self.table.rules.clone(),
            points: self.score.points,
            time: self.score.time,
            ticks: ticks as i64,
            date: self.score.date.clone(),
            name: self.name.clone(),
        }
    }
}

#[derive(Default)]
pub(crate) enum Referee {
    /// It has yet to look at the run.
    #[default]
    Fresh,
    NoCosmeticMods,
    Following(Box<Script>),
    TwinFailed,
}

impl Referee {
    /// Plays the twin on towards the run, by at most `ticks`.
    pub fn follow(&mut self, run: &Run, ticks: u64) {
        if run.is_practice() {
            return;
        }
        if let Referee::Fresh = self {
            *self = Referee::for_run(run).unwrap_or(Referee::TwinFailed);
        }
        if let Referee::Following(twin) = self
            && play_twin(twin, run, ticks).is_err()
        {
            *self = Referee::TwinFailed;
        }
    }

    fn for_run(run: &Run) -> Result<Referee, Fault> {
        let mods = run.recipe().mods_that_play(&run.script().manifest());
        if mods == run.recipe().mods {
            return Ok(Referee::NoCosmeticMods);
        }
        let first = &run.recorded().segments[0];
        let recipe = Recipe { mods, reads: Rc::default(), ..Recipe::clone(&first.recipe) };
        let twin =
            Script::begin_quietly(Rc::new(Recipe { files: run.recipe().files.clone(), ..recipe }))?;
        if let Some(snapshot) = &first.snapshot {
            twin.restore(snapshot)?;
        }
        Ok(Referee::Following(Box::new(twin)))
    }

    /// Gives nothing while the run is undecided.
    pub fn rule(&mut self, run: &Run, id: i64, seats: &Seats) -> Option<Ruling> {
        let outcome = run.decided_outcome()?;
        self.follow(run, u64::MAX);
        let was_cosmetic_untrue = match self {
            _ if run.is_practice() => false,
            Referee::Fresh | Referee::NoCosmeticMods => false,
            Referee::Following(twin) => twin.result() != run.script().result(),
            Referee::TwinFailed => true,
        };
        let (recipe, manifest) = (run.recipe(), run.script().manifest());
        let table = if was_cosmetic_untrue {
            ScoreTable::counting(recipe, &manifest, recipe.mods.clone())
        } else {
            ScoreTable::of(recipe, &manifest)
        };
        let score = Score {
            id,
            points: run.script().winning_points(),
            time: outcome.time.filter(|_| table.ranked_by != RankedBy::Score),
            won: outcome.won,
            seed: recipe.seed as i64,
            date: recipe.date.clone(),
        };
        let is_ranked = match table.ranked_by {
            _ if run.is_practice() => false,
            RankedBy::Nothing => false,
            RankedBy::Time => score.time.is_some(),
            RankedBy::Outcome | RankedBy::Score => true,
        };
        Some(Ruling {
            score,
            table,
            name: seats.name_on_score(manifest.players, outcome.winner),
            is_practice: run.is_practice(),
            is_ranked,
            was_cosmetic_untrue,
        })
    }
}

fn play_twin(twin: &Script, run: &Run, ticks: u64) -> Result<(), Fault> {
    let (recording, now) = (run.recorded(), twin.world().tick);
    for tick in now + 1..=run.ticks().min(now.saturating_add(ticks)) {
        twin.tick(&recording.inputs_at(tick))?;
        // A run that was suspended went on with the values that had been saved meanwhile.
        if let Some(resumed) = &recording.segment_at(tick).snapshot
            && resumed.world.tick == tick
        {
            twin.replace_saves(resumed.world.saves.clone());
        }
    }
    Ok(())
}
