//! `gfx.image`, and what all the drawing of pictures shares.

use super::args::{Argument, Fields};
use super::gfx::point;
use super::{Args, Module, Name};
use crate::canvas::{Colour, Ink, Picture, Pose, Rect, Sprite};
use crate::script::context::Context;
use crate::script::vm::error::describe;
use mlua::{Lua, Result, Table, Value};
use std::rc::Rc;

const MOST_SWAPS: usize = 256;

pub fn install(gfx: &Module) -> Result<()> {
    gfx.add("gfx.image", draw)?;
    gfx.add("gfx.image_size", |lua, cx, args| {
        next_picture(lua, cx, args).map(|picture| (picture.width, picture.height))
    })
}

fn draw(lua: &Lua, cx: &Context, args: &mut Args) -> Result<()> {
    const STYLE: [&str; 9] =
        ["angle", "origin", "region", "scale", "flip_x", "flip_y", "tint", "opacity", "swap"];
    cx.only_in_draw(args.function)?;
    let (picture, place) = (next_picture(lua, cx, args)?, point(args)?);
    let style = args.next_fields("style", &STYLE)?;
    let region = match style.list("region")?[..] {
        [] => Rect::new(0.0, 0.0, picture.width.into(), picture.height.into()),
        [x, y, w, h] => Rect::new(x, y, w, h),
        _ => return style.args.refuse("region must be { x, y, width, height }"),
    };
    let ink = ink(&style)?;
    let sprite = Sprite {
        region,
        scale: style.or("scale", 1.0)?,
        flip_x: style.or("flip_x", false)?,
        flip_y: style.or("flip_y", false)?,
        tint: ink.tint,
    };
    let pose = Pose { place, origin: origin(&style, region)?, angle: style.or("angle", 0.0)? };
    cx.canvas.borrow_mut().posed_picture(&picture, &sprite, pose, &ink);
    Ok(())
}

fn origin(style: &Fields, region: Rect) -> Result<(f64, f64)> {
    match style.get("origin")? {
        Value::Nil => Ok((0.0, 0.0)),
        Value::String(word) if word == "center" || word == "centre" => {
            Ok((region.w / 2.0, region.h / 2.0))
        }
        other => match pair(&other) {
            Some(origin) => Ok(origin),
            None => style.args.wrong("origin", "{ x, y } or \"center\"", describe(&other)),
        },
    }
}

fn pair<T: Argument>(value: &Value) -> Option<(T, T)> {
    let part = |index| T::read(&value.as_table()?.raw_get(index).ok()?);
    Some((part(1)?, part(2)?))
}

/// From a style's `tint`, `opacity` and `swap`.
pub(super) fn ink(style: &Fields) -> Result<Ink> {
    let ink = Ink::tinted(style.or("tint", Colour::WHITE)?.faded(style.or("opacity", 1.0)?));
    let Some(swap) = style.get::<Option<Table>>("swap")? else { return Ok(ink) };
    if swap.raw_len() > 0 {
        return style.args.refuse("swap must be { [colour] = colour, ... }, not a list");
    }
    let mut pairs = Vec::new();
    swap.for_each(|from: Value, to: Value| {
        if pairs.len() == MOST_SWAPS {
            return style.args.refuse(format!("swap is over the limit of {MOST_SWAPS} colours"));
        }
        let from = style.args.convert("each key of swap", &from)?;
        pairs.push((from, style.args.convert("each value of swap", &to)?));
        Ok(())
    })?;
    Ok(ink.swapping(pairs))
}

/// The `size` of the cells that a picture is cut into.
pub(super) fn cell_size(fields: &Fields, picture: &Picture) -> Result<(u32, u32)> {
    let size: Value = fields.get("size")?;
    let Some((width, height)) = i64::read(&size).map(|side| (side, side)).or_else(|| pair(&size))
    else {
        return fields.args.wrong("size", "a whole number or { width, height }", describe(&size));
    };
    let width = fields.args.within("size's width", width, 1..=picture.width as usize)?;
    let height = fields.args.within("size's height", height, 1..=picture.height as usize)?;
    Ok((width as u32, height as u32))
}

pub(super) fn next_picture(lua: &Lua, cx: &Context, args: &mut Args) -> Result<Rc<Picture>> {
    let name = args.next("file")?;
    picture(lua, cx, args, name)
}

pub(super) fn picture(lua: &Lua, cx: &Context, args: &Args, name: Name) -> Result<Rc<Picture>> {
    let Name(name) = name;
    if let Some(Some(picture)) = cx.pictures.borrow().by_spelling.get(&name) {
        return Ok(picture.clone());
    }
    let picture = load(lua, cx, args, &name)?;
    // Finding out whose script is calling costs more than drawing a sprite, and seldom matters.
    let mut pictures = cx.pictures.borrow_mut();
    if pictures.by_spelling.len() < crate::limits::LIST {
        let is_the_games = || !cx.may_be_an_add_ons(&name);
        pictures
            .by_spelling
            .entry(name.clone())
            .or_insert_with(|| is_the_games().then(|| picture.clone()));
    }
    Ok(picture)
}

fn load(lua: &Lua, cx: &Context, args: &Args, name: &str) -> Result<Rc<Picture>> {
    let file = cx.asset(lua, name)?;
    if let Some((picture, _)) = cx.pictures.borrow().by_file.get(&file.name) {
        return Ok(picture.clone());
    }
    let picture = file.bytes.clone().and_then(|bytes| Picture::decode(&bytes));
    let picture = Rc::new(picture.or_else(|why| args.refuse(format!("{}: {why}", file.shown)))?);
    let charge = cx.charge(lua, picture.footprint())?;
    cx.pictures.borrow_mut().by_file.insert(file.name.clone(), (picture.clone(), charge));
    Ok(picture)
}
