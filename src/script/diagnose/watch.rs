//! Finding the line that changes a value, by looking at the value after every line.

use crate::catalog::GameFiles;
use crate::script::fault::file_of;
use crate::script::vm::values::lookup;
use crate::value::Path;
use mlua::{HookTriggers, Lua, Thread, Value, VmState};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub struct Watch {
    path: Path,
    first: Value,
    files: Arc<GameFiles>,
    /// The last line to begin before the change.
    suspect: RefCell<Option<(String, usize)>>,
}

impl Watch {
    pub fn new(lua: &Lua, files: Arc<GameFiles>, path: &Path) -> Watch {
        let first = lookup(lua, path).unwrap_or_default();
        Watch { path: path.clone(), first, files, suspect: RefCell::default() }
    }

    /// The file and line that changed the value, if it has changed.
    pub fn culprit(&self, lua: &Lua) -> Option<(String, usize)> {
        if self.has_changed(lua) { self.suspect.borrow().clone() } else { None }
    }

    fn has_changed(&self, lua: &Lua) -> bool {
        lookup(lua, &self.path).is_ok_and(|now| now != self.first)
    }

    pub fn attach(self: &Rc<Watch>, thread: &Thread) -> mlua::Result<()> {
        let watch = self.clone();
        thread.set_hook(HookTriggers::EVERY_LINE, move |lua, frame| {
            let source = frame.source().source.unwrap_or_default();
            if let Some(file) = file_of(&watch.files, &source).filter(|file| !file.is_shared())
                && !watch.has_changed(lua)
            {
                watch.suspect.replace(frame.current_line().map(|line| (file.name.clone(), line)));
            }
            Ok(VmState::Continue)
        })
    }
}
