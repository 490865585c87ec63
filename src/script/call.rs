//! Calling into a script, and turning whatever goes wrong into a `Fault`.
//!
//! Each call runs in a coroutine. One that dies keeps its stack, so even exhausted memory
//! and the time limit can be traced to a line.

use super::Script;
use super::context::Phase;
use super::fault::Fault;
use super::vm::error::{explain, explain_rust};
use super::vm::stack;
use super::vm::watchdog::{self, Deadline};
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
        let result = deadline.watch(thread, || self.resume.call((thread, arguments)));
        let message = match result {
            _ if watchdog::is_late() => watchdog::complaint(self.cx.recipe.time_limit),
            Ok((true, value)) => return Ok(value),
            Ok((false, error)) => explain(&error),
            Err(error) => explain_rust(&error),
        };
        Err(self.fault(&message, &stack::frames(thread)))
    }

    /// For the host's own work on the Lua state, which a script's data can make fail.
    pub(super) fn guard<T>(&self, result: mlua::Result<T>) -> Result<T, Fault> {
        result.map_err(|error| self.fault(&explain_rust(&error), &[]))
    }
}
