//! The calls by which a tick asks something of the window.

use super::{Args, Module, Name, Text};
use crate::catalog::{AddOn, names};
use crate::limits;
use crate::script::context::Context;
use crate::script::vm::error::refuse;
use crate::script::wishes::{Offer, Wishes};
use mlua::{Result, Table};
use std::cell::RefMut;

pub fn install(globals: &Module) -> Result<()> {
    let module = |name: &str| {
        globals.table.raw_get(name).map(|table| Module::over(globals.lua, globals.cx, table))
    };
    let (input, run, assets) = (module("input")?, module("run")?, module("assets")?);
    input.add("input.typing", |_, cx, args| wishes(cx, args).map(|mut it| it.is_typing = true))?;
    input.add("input.pointing", |_, cx, args| {
        wishes(cx, args).map(|mut it| it.is_pointing = true)
    })?;
    run.add("run.idle", |_, cx, args| wishes(cx, args).map(|mut it| it.is_idle = true))?;
    run.add("run.progress", |_, cx, args| {
        let progress: f64 = args.next("progress")?;
        if !progress.is_finite() {
            return args.wrong("progress", "a finite number", progress);
        }
        wishes(cx, args)?.progress = Some(progress);
        Ok(())
    })?;
    input.add("input.copy", |_, cx, args| {
        let Text(text) = args.next("text")?;
        wishes(cx, args)?.offer = Some(Offer::Copy { text });
        Ok(())
    })?;
    assets.add("assets.offer", |_, cx, args| {
        let offer = offered_file(args)?;
        wishes(cx, args)?.offer = Some(offer);
        Ok(())
    })
}

fn wishes<'a>(cx: &'a Context, args: &Args) -> Result<RefMut<'a, Wishes>> {
    if !cx.may_change_run() {
        return args.refuse("call it in a tick, not in draw or a demo");
    }
    Ok(cx.wishes.borrow_mut())
}

fn offered_file(args: &mut Args) -> Result<Offer> {
    let (Name(name), text): (Name, String) = (args.next("file")?, args.next("text")?);
    let name = text_file_name(&name).or_else(|why| args.refuse(why))?;
    if text.len() > limits::TEXT_FILE {
        let megabytes = limits::TEXT_FILE / limits::MB;
        return args.refuse(format!("the text is over the limit of {megabytes} MB"));
    }
    // Whether the mode exists is left to the pack: a replay carries only the mode that it played.
    let mode = args.next_fields("its third argument", &["mode"])?.get::<Option<Name>>("mode")?;
    Ok(Offer::File { name, text, mode: mode.map(|Name(mode)| mode.to_lowercase()) })
}

/// What the handlers of `assets.dropped` have put in `e.file`.
pub fn place_of_dropped(e: &Table) -> Result<Option<String>> {
    let args = Args::of_table("assets.dropped", e);
    let Some(Name(name)) = args.convert("e.file", &e.raw_get("file")?)? else { return Ok(None) };
    text_file_name(&name).map(Some).or_else(refuse)
}

/// The name, if it is that of a plain text file in the game's folder on every system.
fn text_file_name(name: &str) -> std::result::Result<String, String> {
    let is_plain = |part: &str| {
        let is_forbidden = |c: char| c.is_control() || "\\:*?\"<>|".contains(c);
        !(part.is_empty()
            || part.contains(is_forbidden)
            || part.ends_with(['.', ' '])
            || names::is_litter(part))
    };
    let first = name.split('/').next().unwrap_or(name);
    if !name.split('/').all(is_plain) {
        Err(format!("{name:?} must be a plain name in the game's folder, like \"levels/mine.txt\""))
    } else if !names::is_plain_text(name) {
        Err(format!("{name:?} must end in .txt, .csv or .json, or have no ending"))
    } else if first.eq_ignore_ascii_case(names::LIB) || AddOn::of_folder(name).is_some() {
        Err(format!("{name:?} is where scripts belong"))
    } else {
        Ok(names::composed(name))
    }
}
