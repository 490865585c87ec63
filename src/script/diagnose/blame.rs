//! Turning an error into a `Fault` that says where to look and what to try.

use super::advice;
use super::mention::mention;
use crate::script::Script;
use crate::script::fault::{Fault, Frame, file_of};
use crate::script::vm::memory;
use crate::value::Path;

impl Script {
    /// Where no script spells out the field of `state` that is at fault, the game's `tick` is the suspect.
    pub(in crate::script) fn with_a_line(&self, fault: Fault) -> Fault {
        if fault.location.is_some() {
            return fault;
        }
        let tick = Path::parse("tick");
        let main = self.files().get("main.lua");
        let own_files =
            self.files().scripts().filter(|file| !file.is_shared() && file.add_on().is_none());
        match mention(main.into_iter().chain(own_files), &tick).or(main.map(|file| (file, 1))) {
            Some((file, line)) => fault.at(file, line),
            None => fault,
        }
    }

    /// A mod that spoils an event makes the game's own code fail, once the mod's handler has returned.
    fn name_suspect(&self, fault: Fault) -> Fault {
        let number = self
            .host
            .raw_get::<usize>("last_handler")
            .ok()
            .filter(|_| fault.add_on.is_none() && !fault.traceback.is_empty());
        match number.and_then(|number| self.manifest().handlers.get(number).cloned()) {
            Some((event, Some(place))) => {
                let message =
                    format!("{}; just before, {place} handled \"{event}\"", fault.message);
                fault.saying(message)
            }
            _ => fault,
        }
    }

    /// An error inside the game is a mod's fault, where that mod emitted a command with a wrong field.
    fn blame_emit(&self, fault: &Fault, frames: &[Frame]) -> Option<Fault> {
        let mut callers =
            frames.iter().filter_map(|f| Some((file_of(self.files(), &f.source)?, f.line)));
        let (file, line) = callers.find(|(file, _)| file.add_on().is_some())?;
        let wrong = self.wrong_emit(file, line)?;
        Some(fault.clone().saying(&wrong.message).at(file, line))
    }

    pub(in crate::script) fn fault(&self, message: &str, frames: &[Frame]) -> Fault {
        let fault = Fault::traced(self.files(), message, frames);
        let reworded = if fault.message.ends_with(memory::EXHAUSTED) {
            memory::complaint()
        } else if fault.message.contains("stack overflow") {
            "stack overflow: over the limit of nested calls; does a function call itself for ever?"
                .into()
        } else if let Some(blamed) = self.blame_emit(&fault, frames) {
            return blamed;
        } else if let Some(advice) = advice::advice(&self.lua, &fault) {
            format!("{}; {advice}", fault.message.trim_end_matches('.'))
        } else {
            return self
                .history
                .explain(self.name_suspect(self.rule_log.blame(self.files(), fault)));
        };
        fault.saying(reworded)
    }
}
