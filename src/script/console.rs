//! What a player tries on a game from the window: a typed line of Lua, and nonsense in a rule.

use super::context::Phase;
use super::fault::Fault;
use super::snapshot::capture::{Bounds, Capture};
use super::vm::error::refuse;
use super::vm::values::lookup;
use super::{Script, Voice};
use crate::value::{self, Path};
use mlua::chunk::ChunkMode;
use mlua::{Function, Table, Value};

/// The name of a typed line in error messages.
const CHUNK: &str = "typed";
/// Calls the line, and gives a list of all that it returned.
const GATHER: &str = "return { (...)() }";

impl Script {
    /// Runs a statement or an expression, and gives a list of its values.
    pub(crate) fn run_line(&self, line: &str) -> Result<value::Value, Fault> {
        let compile = |source: &str| {
            self.lua
                .load(source)
                .set_name(format!("={CHUNK}"))
                .set_mode(ChunkMode::Text)
                .into_function()
        };
        let run = || {
            let typed: Function =
                self.guard(compile(&format!("return {line}")).or_else(|_| compile(line)))?;
            let results =
                self.call(&self.enter(Phase::Playing), &self.guard(compile(GATHER))?, typed)?;
            let results: Table = self.guard(self.lua.unpack(results))?;
            Ok(self.guard(Capture::of(&self.lua, &results, Bounds::default()))?.value)
        };
        run().map_err(|fault: Fault| {
            let message = fault.message.trim_start_matches(&format!("{CHUNK}:1: ")).to_owned();
            fault.saying(message)
        })
    }

    /// The lines that `print` has made since this was last asked.
    pub(crate) fn take_printed(&self) -> Vec<String> {
        self.cx.printed.take().into()
    }

    /// Starts a game that has just been loaded, with a coroutine in one rule. No check of a plain value
    /// lets that by, so the fault says what the rule must be.
    pub(crate) fn start_with_nonsense_in(self, rule: &Path) -> Result<Script, Fault> {
        let spoil = || {
            let Some((key, holder)) = rule.0.split_last() else { return refuse("no rule") };
            let Value::Table(holder) = lookup(&self.lua, &Path(holder.to_vec()))? else {
                return refuse("no rule");
            };
            holder.raw_set(key, self.lua.create_thread(self.emit.clone())?)
        };
        self.guard(spoil())?;
        self.start(Voice::Quiet)
    }
}
