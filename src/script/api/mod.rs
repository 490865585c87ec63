//! The functions that scripts call: one or more files for each Lua table. They convert arguments and leave the
//! work to `world`, `canvas` and `blocks`.

mod args;
mod assets;
mod block_args;
mod blocks;
mod credit;
mod declare;
mod gfx;
mod groups;
mod input;
mod module;
mod options;
mod pictures;
mod placements;
mod print;
mod quick_blocks;
mod quick_rect;
mod random;
mod records;
mod run;
mod save;
mod short_cut;
mod sound;
mod text;
mod tiles;
mod timer;
mod viewpoint;
mod wishes;

pub use args::{Args, Name, Text};
pub use module::Module;
pub use run::publish_progress;
pub use wishes::place_of_dropped;

use super::context::Context;
use super::vm::error::describe;
use super::vm::metatables;
use mlua::{Lua, Result, Table};
use std::rc::Rc;

pub fn install(lua: &Lua, cx: &Rc<Context>, host: &Table) -> Result<()> {
    let globals = Module::over(lua, cx, lua.globals());
    let host = Module::over(lua, cx, host.clone());
    globals.table.set("rules", lua.create_table()?)?;
    globals.table.set("state", lua.create_table()?)?;
    globals.add("class", |lua, _, args| metatables::class(lua, &args.next::<Name>("name")?.0))?;
    let (run, options) = (globals.child("run", "field")?, globals.child("options", "option")?);
    declare::install(&globals, &host, &options)?;
    assets::install(&globals.child("assets", "function")?)?;
    blocks::install(&globals.child("blocks", "function")?)?;
    gfx::install(&globals.child("gfx", "function")?)?;
    input::install(&globals.child("input", "function")?, &host)?;
    print::install(&host)?;
    random::install(&host)?;
    run::install(&run, &host)?;
    options::install(&run, &options)?;
    viewpoint::install(&run)?;
    wishes::install(&globals)?;
    save::install(&globals.child("save", "function")?)?;
    sound::install(&globals.child("sound", "function")?)?;
    timer::install(&globals.child("timer", "function")?)
}
