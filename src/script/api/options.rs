//! `options` and `run.options`: working out what each option comes to, for each player.

use super::Module;
use crate::script::context::Context;
use crate::script::manifest::GameOption;
use crate::script::seats::split_personal_key;
use crate::value::Scalar;
use mlua::{Result, Table, Value};

pub fn install(run: &Module, options: &Module) -> Result<()> {
    let shared = options.table.clone();
    run.add("run.options", move |lua, cx, args| {
        let player = args.next::<Option<i64>>("player")?.unwrap_or(1);
        if player < 1 {
            return args.wrong("player", "1 or more", player);
        }
        let personal = cx.personal.borrow();
        let own = usize::try_from(player).ok().and_then(|player| personal.own_values.get(&player));
        let Some(own) = own else { return Ok(shared.clone()) };
        // A new table each time, since one that lasted could be changed, and no snapshot would hold it.
        let values = lua.create_table()?;
        shared.for_each(|name: Value, value: Value| values.raw_set(name, value))?;
        for (name, value) in own {
            values.raw_set(&**name, value)?;
        }
        values.set_metatable(shared.metatable())?;
        Ok(values)
    })
}

/// Works out each option's value and shows it to scripts.
pub fn publish(cx: &Context, values: &Table) -> Result<()> {
    let (fixed, mut personal) = (cx.fixed_options.borrow(), cx.personal.borrow_mut());
    let mut manifest = cx.manifest.borrow_mut();
    let players = manifest.players;
    personal.own_values.clear();
    for option in &mut manifest.options {
        let fixed = fixed.get(&*option.name);
        let is_personal = fixed.is_none() && personal.names.contains(&option.name);
        let value = (fixed.and_then(|value| option.accept(value).ok()))
            .or_else(|| chosen(cx, option, Some(1)).filter(|_| is_personal))
            .or_else(|| chosen(cx, option, None));
        option.value = value.unwrap_or_else(|| option.value.clone());
        option.fixed = fixed.is_some();
        values.raw_set(&*option.name, &option.value)?;
        for player in (2..=players).filter(|_| is_personal) {
            if let Some(own) = chosen(cx, option, Some(player)).filter(|own| *own != option.value) {
                personal.own_values.entry(player).or_default().insert(option.name.clone(), own);
            }
        }
    }
    Ok(())
}

/// What the recipe has for one player, or for everyone, if the option takes it.
fn chosen(cx: &Context, option: &GameOption, player: Option<usize>) -> Option<Scalar> {
    let (_, value) = cx.recipe.options.iter().find(|(key, _)| {
        let (owner, name) = split_personal_key(key);
        owner == player && name.eq_ignore_ascii_case(&option.name)
    })?;
    option.accept(value).ok()
}
