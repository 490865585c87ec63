//! The metatables that `class` makes, and the checks that every metatable must pass.

use super::error::refuse;
use mlua::{Lua, Result, Table, Value};

/// The registry's table of the metatables that `class` made: by name, and each one's name.
pub const CLASSES: &str = "classes";

/// The registry's set of the metatables whose `__mode` was removed.
const ONCE_WEAK: &str = "once weak";

/// Gives the prelude what it needs to check and to name metatables.
pub fn install(lua: &Lua, host: &Table) -> Result<()> {
    let classes = lua.create_table()?;
    lua.set_named_registry_value(CLASSES, &classes)?;
    host.set("classes", classes)?;

    let once_weak = lua.create_table()?;
    once_weak.set_metatable(Some(lua.create_table_from([("__mode", "k")])?))?;
    lua.set_named_registry_value(ONCE_WEAK, &once_weak)?;
    host.set("once_weak", once_weak)?;

    let metatable_of = |_: &Lua, table: Table| Ok(table.metatable());
    host.set("metatable_of", lua.create_function(metatable_of)?)?;
    let tame = |lua: &Lua, metatable: Table| tame_metatable(lua, &metatable);
    host.set("tame_metatable", lua.create_function(tame)?)
}

/// When the collector runs differs between runs, so nothing that a script can see may depend on it.
pub fn tame_metatable(lua: &Lua, metatable: &Table) -> Result<()> {
    if !metatable.raw_get::<Value>("__gc")?.is_nil() {
        return refuse("__gc depends on when the collector runs, so it is not available");
    }
    if !metatable.raw_get::<Value>("__mode")?.is_nil() {
        metatable.raw_set("__mode", Value::Nil)?;
        lua.named_registry_value::<Table>(ONCE_WEAK)?.raw_set(metatable, true)?;
    }
    Ok(())
}

/// A class that is fit to be set as a metatable.
pub fn tame_class(lua: &Lua, name: &str) -> Result<Table> {
    let class = class(lua, name)?;
    // Added after `setmetatable` looked, it would now take effect, where no limit reaches.
    if !class.raw_get::<Value>("__gc")?.is_nil() {
        return refuse(format!("the class {name} has a __gc, which is not available"));
    }
    Ok(class)
}

/// The one metatable of this name. A file that is required later fills in its methods.
pub fn class(lua: &Lua, name: &str) -> Result<Table> {
    let classes: Table = lua.named_registry_value(CLASSES)?;
    if let Some(class) = classes.raw_get(name)? {
        return Ok(class);
    }
    let class = lua.create_table()?;
    class.raw_set("__index", &class)?;
    classes.raw_set(name, &class)?;
    classes.raw_set(&class, name)?;
    Ok(class)
}
