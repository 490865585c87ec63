//! The dice behind `random` and `math.random`, which the prelude shapes.

use super::{Args, Module, Name, Text};
use crate::script::context::Context;
use crate::world::Stream;
use mlua::{Lua, Result};

pub fn install(host: &Module) -> Result<()> {
    host.add_as("roll_int", "random", |lua, cx, args| {
        let name = stream_name(args)?;
        let (low, high) = match (args.next("the first bound")?, args.next("the second bound")?) {
            (low, Some(high)) => (low, high),
            (high, None) => (1, high),
        };
        if low > high {
            return args.refuse(format!("no number lies from {low} to {high}"));
        }
        roll(lua, cx, &name, |stream| stream.int(low, high))
    })?;
    host.add_as("roll_float", "random", |lua, cx, args| {
        let name = stream_name(args)?;
        let (low, high) = match (args.next("the first bound")?, args.next("the second bound")?) {
            (low, Some(high)) => (Option::<f64>::unwrap_or(low, 0.0), high),
            (high, None) => (0.0, high.unwrap_or(1.0)),
        };
        roll(lua, cx, &name, |stream| low + stream.float() * (high - low))
    })?;
    host.add_as("reseed", "random", |lua, cx, args| {
        let name = stream_name(args)?;
        let Text(seed) = args.next("the seed")?;
        roll(lua, cx, &name, |stream| *stream = Stream::new(0, &format!("{}:{seed}", name.0)))
    })
}

fn stream_name(args: &mut Args) -> Result<Name> {
    args.next("the stream's name")
}

fn roll<T>(lua: &Lua, cx: &Context, name: &Name, dice: impl FnOnce(&mut Stream) -> T) -> Result<T> {
    if !cx.may_change_run() {
        return Ok(dice(&mut cx.throwaway.borrow_mut()));
    }
    let result = dice(cx.world.borrow_mut().streams.get(&name.0));
    cx.settle_memory(lua).map(|()| result)
}
