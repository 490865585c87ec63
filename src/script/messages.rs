//! The events by which a game hears of text and files, and what it asks of the window in return.

use super::context::Phase;
use super::fault::Fault;
use super::vm::watchdog::Deadline;
use super::{Script, Wishes, api};
use crate::input::{Message, Topic};
use mlua::Table;
use std::cell::Ref;

const DROPPED: &str = "assets.dropped";

impl Script {
    pub(crate) fn wishes(&self) -> Ref<'_, Wishes> {
        self.cx.wishes.borrow()
    }

    /// A game is sent only the messages that it listens for, so that any other's recording has none.
    pub(crate) fn listens_for(&self, topic: Topic) -> bool {
        self.handles(topic.event())
    }

    pub(crate) fn takes_dropped_files(&self) -> bool {
        self.handles(DROPPED)
    }

    fn handles(&self, event: &str) -> bool {
        self.manifest().handlers.iter().any(|(handled, _)| **handled == *event)
    }

    pub(super) fn deliver(&self, deadline: &Deadline, message: Message) -> Result<(), Fault> {
        let event = message.topic.event();
        let e = self.guard(self.fields_of(message))?;
        self.call(deadline, &self.emit, (event, e)).map(drop)
    }

    fn fields_of(&self, Message { topic, player, text }: Message) -> mlua::Result<Table> {
        let e = self.lua.create_table()?;
        match topic {
            Topic::Typed | Topic::Pasted | Topic::Erased => {
                e.raw_set("text", text)?;
                e.raw_set("player", player)?;
                e.raw_set("pasted", topic == Topic::Pasted)?;
                e.raw_set("erase", topic == Topic::Erased)?;
            }
            Topic::FileChanged | Topic::FileSaved => e.raw_set("file", text)?,
            Topic::Live => {}
        }
        Ok(e)
    }

    /// Where in its folder the game would keep a dropped file, if it is one of its own. The handlers may
    /// change anything, so the script is good only for dropping afterwards.
    pub(crate) fn place_for_dropped(
        &self,
        name: &str,
        text: &str,
    ) -> Result<Option<String>, Fault> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let e = self.guard(self.lua.create_table_from([("name", name), ("text", &text)]))?;
        self.call(&self.enter(Phase::Playing), &self.emit, (DROPPED, &e))?;
        self.guard(api::place_of_dropped(&e))
    }
}
