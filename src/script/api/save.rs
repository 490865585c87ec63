//! `save`: plain values that outlast a run. Each is stored as a `Value` whose root holds it at 1.

use super::{Args, Module, Name};
use crate::script::context::Context;
use crate::script::snapshot::capture::{Bounds, Capture};
use crate::script::snapshot::copy;
use crate::value::{self, Class, Item};
use crate::{format, limits};
use mlua::{Lua, Result, Value};
use std::sync::Arc;

pub fn install(save: &Module) -> Result<()> {
    save.add("save.get", |lua, cx, args| {
        let Name(key) = args.next("key")?;
        let Some(bytes) = cx.world.borrow().saves.get(&key) else { return args.next("default") };
        cx.recipe.reads.borrow_mut().saves.insert(key.to_string());
        match format::decode_value(&bytes) {
            Some(value) if is_plain(&value) => {
                copy::rebuild(lua, cx, &value, &[])?.raw_get::<Value>(1)
            }
            _ => args.refuse(format!("the saved value '{key}' is damaged")),
        }
    })?;
    save.add("save.set", |lua, cx, args| {
        let Name(key) = args.next("key")?;
        let value: Value = args.next("value")?;
        let bytes = if value.is_nil() { None } else { Some(encode(lua, cx, args, &key, value)?) };
        write(lua, cx, args, &key, bytes)
    })?;
    save.add("save.delete", |lua, cx, args| {
        let Name(key) = args.next("key")?;
        write(lua, cx, args, &key, None)
    })?;
    save.add("save.keys", |lua, cx, _| {
        cx.recipe.reads.borrow_mut().has_listed_saves = true;
        lua.create_sequence_from(cx.world.borrow().saves.keys())
    })
}

fn encode(lua: &Lua, cx: &Context, args: &Args, key: &str, value: Value) -> Result<Arc<[u8]>> {
    let too_large =
        &format!("over the limit of {} MB for one game's saves", limits::SAVES / limits::MB);
    // An entry takes several times as much in memory as it does encoded.
    let bounds = Bounds { rules: None, bytes: 8 * limits::SAVES, too_large };
    let value = Capture::of(lua, &lua.create_sequence_from([value])?, bounds)?.value;
    if !is_plain(&value) {
        return args
            .refuse("only booleans, numbers, strings and plain tables of them can be saved");
    }
    let bytes = format::encode_value(&value);
    if !cx.world.borrow().saves.has_room_for(key, &bytes) {
        return args.refuse(too_large);
    }
    Ok(bytes.into())
}

fn is_plain(value: &value::Value) -> bool {
    let is_plain = |(_, item): &(_, Item)| matches!(item, Item::Scalar(_) | Item::Table(_));
    let mut tables = value.tables.iter();
    value.boards.is_empty()
        && tables.all(|t| t.class == Class::Plain && t.entries.iter().all(is_plain))
}

fn write(lua: &Lua, cx: &Context, args: &Args, key: &str, bytes: Option<Arc<[u8]>>) -> Result<()> {
    let mut world = cx.world_for(args.function)?;
    if world.saves.get(key) != bytes {
        world.saves.apply((key.into(), bytes));
        cx.written_saves.borrow_mut().insert(key.into());
    }
    drop(world);
    cx.settle_memory(lua)
}
