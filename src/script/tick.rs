//! What a started game is asked to do in each frame: choose the demo's inputs, tick and draw.

use super::context::Phase;
use super::fault::Fault;
use super::{Script, api};
use crate::canvas::Canvas;
use crate::input::{Input, Keymap, MessageReader};
use mlua::Table;
use std::cell::Ref;
use std::rc::Rc;

impl Script {
    /// Plays one tick, and gives those of the inputs that changed anything.
    pub fn tick(&self, inputs: &[Input]) -> Result<Vec<Input>, Fault> {
        let deadline = self.enter(Phase::Playing);
        self.cx.world.borrow_mut().begin_tick();
        self.publish_progress()?;
        self.cx.wishes.take();
        let (mut applied, mut messages) = (Vec::new(), MessageReader::default());
        for input in inputs {
            if input.is_message() {
                applied.push(input.clone());
                if let Some(message) = messages.read(input) {
                    self.deliver(&deadline, message)?;
                }
                continue;
            }
            let tick = self.world().tick;
            if !self.world().controls.is_news(input) {
                continue;
            }
            applied.push(input.clone());
            let edge = self.cx.world.borrow_mut().controls.apply(input, tick);
            if let (Some(is_press), Input::Action { player, action, .. }) = (edge, input) {
                let e = self.guard(self.action_event(action, *player))?;
                self.call(&deadline, &self.emit, (if is_press { "press" } else { "release" }, e))?;
            }
        }
        let next_due = || self.cx.world.borrow_mut().timers.next_due();
        while let Some((id, event, repeats)) = next_due() {
            self.call_host(&deadline, "ring", (id, &*event, repeats))?;
        }
        self.call(&deadline, &self.emit, "tick")?;
        Ok(applied)
    }

    fn action_event(&self, action: &str, player: usize) -> mlua::Result<Table> {
        let e = self.lua.create_table_from([("action", action)])?;
        e.raw_set("player", player).map(|()| e)
    }

    /// What the demo, if one plays, presses in the next tick.
    pub fn steer(&self) -> Result<Vec<Input>, Fault> {
        if self.cx.recipe.demo {
            self.call_host(&self.enter(Phase::Steering), "steer", ())?;
        }
        Ok(self.cx.queued.take())
    }

    pub fn draw(&self, keymap: &Rc<Keymap>) -> Result<Ref<'_, Canvas>, Fault> {
        self.cx.keymap.replace(keymap.clone());
        self.cx.canvas.borrow_mut().reset();
        self.cx.views.borrow_mut().clear();
        self.call(&self.enter(Phase::Drawing), &self.emit, "draw")?;
        Ok(self.cx.canvas.borrow())
    }

    /// Brings `run.tick` and `run.finished` up to date.
    pub(super) fn publish_progress(&self) -> Result<(), Fault> {
        self.guard(api::publish_progress(&self.run_table, &self.world()))
    }
}
