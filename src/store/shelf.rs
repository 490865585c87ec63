//! What the store knows of each kept run without unpacking it, and which runs make way for new ones.

use crate::input::Input;
use crate::run::{Recording, Run};
use crate::scores::{Contest, Splits};
use crate::world::TICKS_PER_SECOND;

/// A run with this much effort in it has been played, and was not merely begun.
pub(super) const FULL_EFFORT: u64 = 20 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// Left in mid-run, to be continued.
    Suspended,
    /// Saved from the pause screen, to be loaded.
    Saved,
    Finished,
}

impl Shelf {
    /// For each game. A best score's replay stays as well, for as long as the score does.
    pub fn room(self) -> usize {
        match self {
            Shelf::Suspended => 10,
            Shelf::Saved => 1,
            Shelf::Finished => 20,
        }
    }

    /// Of one game's runs here, oldest first and each with its id and effort, the ids that must go.
    pub(super) fn overflow(self, mut runs: Vec<(i64, u64)>) -> Vec<i64> {
        let Some((_, newest_effort)) = runs.pop() else { return Vec::new() };
        let mut leaving = Vec::new();
        while runs.len() >= self.room() {
            let mut place = 0;
            if self == Shelf::Suspended {
                place = (0..runs.len()).min_by_key(|&place| runs[place].1).unwrap_or(0);
                // A run that was barely begun waits in one more place, and displaces none.
                if runs[place].1 > newest_effort && runs.len() == self.room() {
                    break;
                }
            }
            leaving.push(runs.remove(place).0);
        }
        leaving
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptRun {
    /// A score has the id of its run.
    pub id: i64,
    pub shelf: Shelf,
    pub contest: Contest,
    pub points: f64,
    pub ticks: i64,
    pub date: String,
}

impl KeptRun {
    pub fn of(run: &Run, id: i64, shelf: Shelf) -> KeptRun {
        KeptRun {
            id,
            shelf,
            contest: Contest::entered_by(run),
            points: run.script().score(),
            ticks: run.ticks() as i64,
            date: run.recipe().date.clone(),
        }
    }
}

/// A kept run, with all else that the store's lists need.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub run: KeptRun,
    /// The seconds that it is ranked by, where it finished a race.
    pub time: Option<f64>,
    pub(super) effort: u64,
    pub(super) splits: Splits,
}

/// How much the player has put into a run, in ticks, up to `FULL_EFFORT`. A second in which they did
/// something counts in full, and time that merely passed counts for a quarter.
pub(super) fn effort(recording: &Recording) -> u64 {
    let (mut effort, mut last_second) = (recording.last_tick / 4, None);
    for (tick, input) in &recording.inputs {
        if effort >= FULL_EFFORT {
            break;
        }
        let second = Some(tick / TICKS_PER_SECOND);
        if second != last_second && !matches!(input, Input::Action { strength: 0.0, .. }) {
            (effort, last_second) = (effort + TICKS_PER_SECOND, second);
        }
    }
    effort.min(FULL_EFFORT)
}
