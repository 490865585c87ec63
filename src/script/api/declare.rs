//! `game`, `mode`, `mod`, `action`, `option` and the check behind `on`: what scripts say while loading.

use super::args::Fields;
use super::options::publish;
use super::{Args, Module, Name, Text, credit, describe, records};
use crate::catalog::AddOn;
use crate::input::Binding;
use crate::script::context::Context;
use crate::script::manifest::{Action, GameOption, ModInfo, RankedBy};
use crate::value::Scalar;
use crate::{limits, spelling};
use mlua::{Function, Lua, Result, Table, Value};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Of each kind: actions, options, and bindings of one action.
const MOST_DECLARED: usize = 200;

/// LÖVE's callbacks, and what stands in their place.
const HABITS: [(&str, &str); 6] = [
    ("update", "tick"),
    ("load", "start"),
    ("keypressed", "press"),
    ("keyreleased", "release"),
    ("mousepressed", "press"),
    ("mousereleased", "release"),
];

pub fn install(globals: &Module, host: &Module, options: &Module) -> Result<()> {
    globals.add("game", |_, cx, args| {
        cx.only_while_loading(args.function)?;
        let known = ["title", "about", "cosmetic", "totals", "author", "version"];
        let fields = args.next_fields("its argument", &known)?;
        credit::declare(cx, &fields, None)?;
        let cosmetic = fields.list("cosmetic")?.into_iter().map(|Name(rule)| rule);
        cx.ranking.borrow_mut().cosmetic_rules.extend(cosmetic);
        cx.titles.borrow_mut().totals = records::totals(&fields)?;
        let mut manifest = cx.manifest.borrow_mut();
        manifest.title = fields.or("title", Text(cx.recipe.files.id.clone()))?.0;
        manifest.about = fields.text("about")?;
        Ok(())
    })?;
    globals.add("mod", |_, cx, args| {
        let id = file_id(cx, args, AddOn::Mod)?;
        let known = ["id", "title", "about", "cosmetic", "author", "version", "requires"];
        let fields = args.next_fields("its argument", &known)?;
        credit::declare(cx, &fields, Some((AddOn::Mod, &id)))?;
        declare_names(cx, &fields, AddOn::Mod, &id)?;
        let info =
            ModInfo { about: fields.text("about")?, cosmetic: fields.or("cosmetic", false)? };
        cx.manifest.borrow_mut().mods.insert(id, info);
        Ok(())
    })?;
    let values = options.table.clone();
    globals.add("mode", move |lua, cx, args| {
        mode(lua, cx, args).and_then(|()| publish(cx, &values))
    })?;
    let values = options.table.clone();
    globals
        .add("option", move |_, cx, args| option(cx, args).and_then(|()| publish(cx, &values)))?;
    globals.add("action", action)?;
    host.add_as("admit_handler", "on", admit_handler)
}

/// The id that the name of the file being loaded gives it.
fn file_id(cx: &Context, args: &Args, kind: AddOn) -> Result<String> {
    match &*cx.loading.borrow() {
        Some((loading, id)) if *loading == kind => Ok(id.clone()),
        _ => args.refuse(format!("it belongs at the top of a file in {}s/", kind.word())),
    }
}

fn declare_names(cx: &Context, fields: &Fields, kind: AddOn, file_id: &str) -> Result<()> {
    cx.titles.borrow_mut().add_ons.insert((kind, file_id.into()), fields.text("title")?);
    let Some(Name(id)) = fields.get("id")? else { return Ok(()) };
    if id.is_empty() || !id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-') {
        return fields.args.wrong("id", "made of letters, digits, _ and -", format!("{id:?}"));
    }
    cx.ranking.borrow_mut().own_ids.insert((kind, file_id.into()), id.to_lowercase());
    Ok(())
}

fn ranked_by(fields: &Fields) -> Result<RankedBy> {
    match fields.get("ranked_by")? {
        Value::Nil => Ok(RankedBy::Outcome),
        Value::Boolean(false) => Ok(RankedBy::Nothing),
        Value::String(word) if word == "score" => Ok(RankedBy::Score),
        Value::String(word) if word == "time" => Ok(RankedBy::Time),
        other => fields.args.wrong("ranked_by", "\"score\", \"time\" or false", describe(&other)),
    }
}

fn mode(lua: &Lua, cx: &Context, args: &mut Args) -> Result<()> {
    let id = file_id(cx, args, AddOn::Mode)?;
    let known = [
        "id",
        "title",
        "about",
        "group",
        "order",
        "players",
        "options",
        "ranked_by",
        "medals",
        "daily",
        "author",
        "version",
        "requires",
    ];
    let fields = args.next_fields("its argument", &known)?;
    credit::declare(cx, &fields, Some((AddOn::Mode, &id)))?;
    declare_names(cx, &fields, AddOn::Mode, &id)?;
    cx.titles.borrow_mut().mode_group = fields.text("group")?;
    cx.titles.borrow_mut().mode_order = fields.get("order")?;
    let mut ranking = cx.ranking.borrow_mut();
    ranking.by = ranked_by(&fields)?;
    ranking.medals = records::medals(&fields, ranking.by)?;
    ranking.is_daily = fields.or("daily", false)?;
    let (args, mut manifest) = (fields.args, cx.manifest.borrow_mut());
    manifest.mode_about = fields.text("about")?;
    manifest.players = args.within("players", fields.or("players", 1)?, 1..=limits::PLAYERS)?;
    if let Some(run) = lua.globals().raw_get::<Value>("run")?.as_table() {
        run.raw_set("players", manifest.players)?;
    }
    let Some(fixed) = fields.get::<Option<Table>>("options")? else { return Ok(()) };
    fixed.for_each(|name: Value, value: Value| {
        let Name(name) = args.convert("an option's name", &name)?;
        let option = manifest.option(&name).or_else(|why| args.refuse(why))?;
        let value = option.accept(&args.convert(&name, &value)?).or_else(|why| args.refuse(why))?;
        cx.fixed_options.borrow_mut().insert(option.name.to_string(), value);
        Ok(())
    })
}

fn option(cx: &Context, args: &mut Args) -> Result<()> {
    let name = declared_name(cx, args)?;
    let known = [
        "default", "min", "max", "step", "choices", "title", "unit", "about", "ranked", "personal",
    ];
    let fields = args.next_fields("its second argument", &known)?;
    // A mode that declares an option again, for another range, need not repeat its title and unit.
    if let Some(Text(title)) = fields.get("title")? {
        cx.titles.borrow_mut().options.insert(name.clone(), title);
    }
    if let Some(Text(unit)) = fields.get("unit")? {
        cx.titles.borrow_mut().units.insert(name.clone(), unit);
    }
    let choices: Vec<Scalar> = fields.list("choices")?;
    let default = match (fields.get::<Option<Scalar>>("default")?, choices.first()) {
        (None, Some(first)) => first.clone(),
        _ => fields.get("default")?,
    };
    let step = fields.or("step", if matches!(default, Scalar::Int(_)) { 1.0 } else { 0.1 })?;
    let is_personal = fields.get("personal")?;
    let mut option = GameOption {
        name,
        about: fields.text("about")?,
        min: fields.get("min")?,
        max: fields.get("max")?,
        step,
        ranked: fields.or("ranked", false)?,
        value: default.clone(),
        fixed: false,
        default,
        choices,
    };
    option.value =
        option.accept(&option.default).or_else(|why| args.refuse(format!("the default: {why}")))?;
    option.default = option.value.clone();
    // A mode that declares an option again, for another range, need not repeat this.
    let personal = &mut cx.personal.borrow_mut().names;
    match is_personal {
        Some(true) if option.ranked => {
            return args.refuse("an option can't be both ranked and personal");
        }
        Some(true) => _ = personal.insert(option.name.clone()),
        None if !option.ranked => {}
        _ => _ = personal.remove(&option.name),
    }
    declare(args, &mut cx.manifest.borrow_mut().options, option, |option| &option.name)
}

fn action(lua: &Lua, cx: &Context, args: &mut Args) -> Result<()> {
    let name = declared_name(cx, args)?;
    let given: Value = args.next("bindings")?;
    if !args.next::<Value>("")?.is_nil() {
        return args.refuse("several bindings go in a list, as { \"Space\", \"W\" }");
    }
    let mut seats = BTreeMap::new();
    if let Value::Table(table) = &given {
        let seat_names =
            Vec::from_iter((1..=limits::PLAYERS).map(|player| format!("player{player}")));
        table.for_each(|key: Value, keys: Value| {
            if !key.is_integer() {
                let Name(key) = args.convert("a key of bindings", &key)?;
                if &*key == "title" {
                    let Text(title) = args.convert("title", &keys)?;
                    cx.titles.borrow_mut().actions.insert(name.clone(), title);
                    return Ok(());
                }
                let Some(seat) = seat_names.iter().position(|name| **name == *key) else {
                    let known = seat_names.iter().map(String::as_str).chain(["title"]);
                    return args.refuse(spelling::unknown("field", &key, known));
                };
                seats.insert(seat + 1, bindings(args, &keys)?);
            }
            Ok(())
        })?;
    }
    let action = Action {
        name,
        bindings: bindings(args, &given)?,
        seats,
        location: cx.caller_location(lua),
    };
    declare(args, &mut cx.manifest.borrow_mut().actions, action, |action| &action.name)
}

/// One binding, or a list of them.
fn bindings(args: &Args, given: &Value) -> Result<Vec<Binding>> {
    let names: Vec<Name> = match given {
        Value::Table(list) => args.list("bindings", list)?,
        one => Vec::from_iter(args.convert::<Option<Name>>("bindings", one)?),
    };
    if names.len() > MOST_DECLARED {
        return args.refuse(format!("over the limit of {MOST_DECLARED} bindings"));
    }
    names.iter().map(|Name(name)| name.parse().or_else(|why| args.refuse(why))).collect()
}

/// These names appear in config.toml, input files and commands, so they are kept plain.
fn declared_name(cx: &Context, args: &mut Args) -> Result<Rc<str>> {
    cx.only_while_loading(args.function)?;
    let Name(name) = args.next("name")?;
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return args.wrong("name", "made of letters, digits and _", format!("{name:?}"));
    }
    Ok(name)
}

/// A second declaration of a name replaces the first, so a mod can change one.
fn declare<T>(args: &Args, all: &mut Vec<T>, new: T, name: impl Fn(&T) -> &Rc<str>) -> Result<()> {
    match all.iter().position(|old| name(old) == name(&new)) {
        Some(index) => all[index] = new,
        None if all.len() < MOST_DECLARED => all.push(new),
        None => return args.refuse(format!("over the limit of {MOST_DECLARED} of them")),
    }
    Ok(())
}

/// Gives the handler's order and, for a mode's or mod's, its number in the manifest.
fn admit_handler(lua: &Lua, cx: &Context, args: &mut Args) -> Result<(f64, Option<usize>)> {
    cx.only_while_loading(args.function)?;
    let Name(event) = args.next("event")?;
    if let Some((_, ours)) = HABITS.iter().find(|(habit, _)| **habit == *event) {
        return args.refuse(format!("the event is called \"{ours}\" here, not \"{event}\""));
    }
    args.next::<Function>("handler")?;
    let handlers = &mut cx.manifest.borrow_mut().handlers;
    if handlers.len() == limits::LIST {
        return args.refuse(format!("over the limit of {} handlers", limits::LIST));
    }
    handlers.push((event, cx.caller_location(lua)));
    let number = cx.loading.borrow().as_ref().map(|_| handlers.len() - 1);
    Ok((args.next::<Option<f64>>("order")?.unwrap_or(0.0), number))
}
