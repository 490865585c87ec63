//! What a script remembers of the snapshots that it has made and been restored from.

use crate::script::fault::Fault;
use crate::value::Path;
use std::cell::{Cell, RefCell};

#[derive(Default)]
pub struct History {
    pub tables_last_copied: Cell<usize>,
    /// What restoring could not bring back: each place, and a sentence about it.
    pub losses: RefCell<Vec<(Path, String)>>,
}

impl History {
    /// Adds the likely cause to an error about something that is missing.
    pub fn explain(&self, fault: Fault) -> Fault {
        let losses = self.losses.borrow();
        let is_named = |(path, _): &&(Path, String)| {
            path.0.last().is_some_and(|key| fault.message.contains(&format!("'{key}'")))
        };
        match losses.iter().find(is_named).or(losses.first()) {
            Some((_, loss)) if fault.message.contains("attempt to ") => {
                let message = format!("{}; a rewind, reload or resume lost {loss}", fault.message);
                fault.saying(message)
            }
            _ => fault,
        }
    }
}
