//! What `draw` is told about the screen that it draws for. None of it is part of the run.

use super::Script;
use super::medals::Medal;
use super::seats::Seats;
use std::cell::Cell;
use std::rc::Rc;

#[derive(Clone, Debug, Default)]
pub(crate) struct Viewpoint {
    pub seats: Seats,
    pub is_practice: bool,
    pub best: Option<Rc<Best>>,
    /// How far the run is ahead of the best: in seconds in a race, and otherwise in progress.
    pub lead: Option<f64>,
    /// A draw has read `run.best`.
    pub has_shown_best: Cell<bool>,
}

/// The record to beat.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Best {
    pub points: f64,
    pub time: Option<f64>,
    pub date: String,
    pub name: Option<String>,
    pub medal: Option<Medal>,
    pub splits: Vec<Split>,
}

/// How far a run had come at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Split {
    pub tick: u64,
    pub progress: f64,
}

impl Script {
    /// For the draws that follow.
    pub(crate) fn set_viewpoint(&self, viewpoint: Viewpoint) {
        self.cx.viewpoint.replace(viewpoint);
    }

    /// Whether the game has drawn its best since then, or has at least looked at it.
    pub(crate) fn has_shown_best(&self) -> bool {
        self.cx.viewpoint.borrow().has_shown_best.get()
    }
}
