//! Calling into a script, and turning whatever goes wrong into a `Fault`.
//!
//! Each call runs in a coroutine. One that dies keeps its stack, so even exhausted memory
//! and the time limit can be traced to a line.

use super::context::Phase;
use super::diagnose::advice;
use super::vm::stack::{self, Frame};
use super::vm::watchdog::{self, Deadline};
use super::vm::{memory, sandbox};
use super::{Fault, Script};
use mlua::{Function, IntoLuaMulti, Thread, Value};

impl Script {
    /// Begins one load, tick or draw, whose time runs until the deadline is dropped.
    pub(super) fn enter(&self, phase: Phase) -> Deadline {
        self.cx.enter(phase);
        let _ = self.host.raw_remove("last_handler");
        Deadline::start(&self.cx.recipe.files, self.cx.recipe.time_limit)
    }

    pub(super) fn call_host(
        &self,
        deadline: &Deadline,
        name: &str,
        arguments: impl IntoLuaMulti,
    ) -> Result<Value, Fault> {
        self.call(deadline, &self.guard(self.host.raw_get(name))?, arguments)
    }

    pub(super) fn call(
        &self,
        deadline: &Deadline,
        function: &Function,
        arguments: impl IntoLuaMulti,
    ) -> Result<Value, Fault> {
        let thread = self.guard(match self.spare_thread.take() {
            Some(thread) => thread.reset(function.clone()).map(|()| thread),
            None => self.lua.create_thread(function.clone()),
        })?;
        if let Some(watch) = &self.watch {
            self.guard(watch.attach(&thread))?;
        }
        let value = self.resume(deadline, &thread, arguments)?;
        if thread.is_resumable() {
            let message = "coroutine.yield works only in a coroutine; to wait, use timer.after";
            return Err(self.fault(message, &stack::frames(&thread)));
        }
        self.spare_thread.set(Some(thread));
        Ok(value)
    }

    pub(super) fn resume(
        &self,
        deadline: &Deadline,
        thread: &Thread,
        arguments: impl IntoLuaMulti,
    ) -> Result<Value, Fault> {
        let result = deadline.follow(thread, || self.resume.call((thread, arguments)));
        let message = match result {
            _ if watchdog::is_late() => watchdog::complaint(self.cx.recipe.time_limit),
            Ok((true, value)) => return Ok(value),
            Ok((false, error)) => sandbox::explain(&error),
            Err(error) => sandbox::explain_rust(&error),
        };
        Err(self.fault(&message, &stack::frames(thread)))
    }

    /// For the host's own work on the Lua state, which a script's data can make fail.
    pub(super) fn guard<T>(&self, result: mlua::Result<T>) -> Result<T, Fault> {
        result.map_err(|error| self.fault(&sandbox::explain_rust(&error), &[]))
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

    fn fault(&self, message: &str, frames: &[Frame]) -> Fault {
        let fault = Fault::traced(self.files(), message, frames);
        let reworded = if fault.message.ends_with(memory::EXHAUSTED) {
            memory::complaint()
        } else if fault.message.contains("stack overflow") {
            "stack overflow: over the limit of nested calls; does a function call itself for ever?"
                .into()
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
