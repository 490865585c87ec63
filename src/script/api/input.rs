//! `input`, and the functions by which a demo or a test presses.

use super::args::Seconds;
use super::{Args, Module, Name};
use crate::input::Input;
use crate::script::context::{Context, Phase};
use crate::world::Button;
use crate::{limits, spelling};
use mlua::{Result, Value};
use std::rc::Rc;

pub fn install(input: &Module, host: &Module) -> Result<()> {
    type Question = fn(Button, u64) -> bool;
    let questions: [(&str, Question); 3] = [
        ("input.held", |button, _| button.strength > 0.0),
        ("input.pressed", |button, tick| button.pressed_at == Some(tick)),
        ("input.released", |button, tick| button.released_at == Some(tick)),
    ];
    for (name, question) in questions {
        input.add(name, move |_, cx, args| {
            let (action, player) = (action(cx, args)?, player(cx, args)?);
            let world = cx.world.borrow();
            Ok(question(world.controls.button(player, &action), world.tick))
        })?;
    }
    input.add("input.repeated", |_, cx, args| {
        let action = action(cx, args)?;
        let (Seconds(delay), Seconds(interval)) = (args.next("delay")?, args.next("interval")?);
        let world = cx.world.borrow();
        Ok(world.controls.button(player(cx, args)?, &action).repeats(world.tick, delay, interval))
    })?;
    input.add("input.axis", |_, cx, args| {
        let (less, more, player) = (action(cx, args)?, action(cx, args)?, player(cx, args)?);
        let strength = |action| cx.world.borrow().controls.button(player, action).strength;
        Ok(strength(&more) - strength(&less))
    })?;
    input.add("input.pointer", |_, cx, args| {
        let world = cx.world.borrow();
        let pointer = world.controls.pointer(player(cx, args)?);
        Ok((pointer.x, pointer.y, pointer.moved_at == Some(world.tick)))
    })?;
    input.add("input.label", |lua, cx, args| {
        cx.only_in_draw(args.function)?;
        let (action, player) = (action(cx, args)?, player(cx, args)?);
        lua.create_string(cx.keymap.borrow().label(player, &action))
    })?;
    install_pressing(host)
}

fn install_pressing(host: &Module) -> Result<()> {
    host.add("tap", |_, cx, args| {
        let (action, player) = (action(cx, args)?, player(cx, args)?);
        // A held action comes up first, or the tap would be no press.
        queue(cx, args, Input::action(player, &action, 0.0))?;
        Input::tap(player, &action).into_iter().try_for_each(|input| queue(cx, args, input))
    })?;
    host.add("hold", |_, cx, args| {
        let action = action(cx, args)?;
        let strength = match args.next("down")? {
            Value::Nil | Value::Boolean(true) => 1.0,
            Value::Boolean(false) => 0.0,
            // `max` turns a NaN into 0.
            lean => args.convert::<f64>("down", &lean)?.max(0.0).clamp(0.0, 1.0),
        };
        let player = player(cx, args)?;
        queue(cx, args, Input::action(player, &action, strength))
    })?;
    host.add("point", |_, cx, args| {
        let (x, y): (f64, f64) = (args.next("x")?, args.next("y")?);
        let player = player(cx, args)?;
        queue(cx, args, Input::Pointer { player, x: x.max(0.0), y: y.max(0.0) })
    })
}

fn queue(cx: &Context, args: &Args, input: Input) -> Result<()> {
    let mut queued = cx.queued.borrow_mut();
    if cx.phase.get() == Phase::Drawing {
        return args.refuse("draw may not press anything");
    }
    if queued.len() >= limits::LIST {
        return args.refuse(format!("over the limit of {} inputs in one tick", limits::LIST));
    }
    queued.push(input);
    Ok(())
}

fn action(cx: &Context, args: &mut Args) -> Result<Rc<str>> {
    let Name(name) = args.next("action")?;
    let manifest = cx.manifest.borrow();
    if manifest.actions.iter().any(|action| action.name == name) {
        return Ok(name);
    }
    args.refuse(spelling::unknown("action", &name, manifest.action_names()))
}

fn player(cx: &Context, args: &mut Args) -> Result<usize> {
    let player = args.next::<Option<i64>>("player")?.unwrap_or(1);
    args.within("player", player, 1..=cx.manifest.borrow().players)
}
