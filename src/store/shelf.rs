//! What the store knows of each kept run without opening its replay.

use super::Contest;
use crate::run::Run;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// Left in mid-run, to be continued.
    Suspended,
    /// Saved from the pause screen, to be loaded.
    Saved,
    Finished,
}

impl Shelf {
    pub(super) const ALL: [Shelf; 3] = [Shelf::Suspended, Shelf::Saved, Shelf::Finished];

    /// For each game. A best score's replay stays as well, for as long as the score does.
    pub fn room(self) -> usize {
        match self {
            Shelf::Suspended => 10,
            Shelf::Saved => 1,
            Shelf::Finished => 20,
        }
    }

    /// As the database has it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Shelf::Suspended => "suspended",
            Shelf::Saved => "saved",
            Shelf::Finished => "finished",
        }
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
        let (points, date) = (run.script().score(), run.recipe().date.clone());
        KeptRun {
            id,
            shelf,
            contest: Contest::entered_by(run),
            points,
            ticks: run.ticks() as i64,
            date,
        }
    }
}

/// The time in nanoseconds since 1970, so that ids sort by age and two arcades don't share one.
pub fn new_id() -> i64 {
    jiff::Timestamp::now().as_nanosecond() as i64
}
