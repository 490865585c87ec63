//! `timer`. The prelude wraps these to keep each timer's `e`.

use super::args::Seconds;
use super::{Module, Name};
use mlua::{Result, Table, Value};

pub fn install(timer: &Module) -> Result<()> {
    for (name, repeats) in [("timer.after", false), ("timer.every", true)] {
        timer.add(name, move |lua, cx, args| {
            let Seconds(seconds) = args.next("the wait")?;
            let event: Value = args.next("event")?;
            if event.is_function() {
                let example =
                    format!("{name}({seconds}, \"ring\") and on(\"ring\", function() ... end)");
                return args
                    .refuse(format!("a timer names an event, not a function: write {example}"));
            }
            let Name(event) = args.convert("event", &event)?;
            args.next::<Option<Table>>("e")?;
            if repeats && seconds == 0.0 {
                return args.wrong("the wait", "more than 0", 0);
            }
            let started = cx.world_for(name)?.timers.start(seconds, event, repeats);
            cx.settle_memory(lua)?;
            started.or_else(|why| args.refuse(why))
        })?;
    }
    timer.add("timer.cancel", |_, cx, args| {
        let mut world = cx.world_for(args.function)?;
        Ok(args.next::<Option<i64>>("id")?.is_some_and(|id| world.timers.cancel(id)))
    })?;
    timer.add("timer.left", |_, cx, args| {
        Ok(args.next::<Option<i64>>("id")?.and_then(|id| cx.world.borrow().timers.seconds_left(id)))
    })
}
