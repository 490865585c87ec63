//! Which runs compete with each other, and what a finished run has earned. It touches no disk.

mod history;
mod referee;
mod score;
mod splits;
mod table;

pub(crate) use history::{PastRun, Streak};
pub(crate) use referee::{Referee, Ruling};
pub use score::{Contest, KEPT_SCORES, Score};
pub(crate) use splits::Splits;
pub(crate) use table::{ScoreTable, rules_of};
