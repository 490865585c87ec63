//! `gfx.text`, `gfx.measure` and `gfx.font`.

use super::gfx::point;
use super::pictures::{cell_size, picture};
use super::{Args, Module, Name, Text};
use crate::canvas::{Align, Colour, Face, PictureFont, Sheet, TextStyle};
use crate::script::context::Context;
use crate::spelling;
use mlua::{Lua, Result};
use std::ops::RangeInclusive;
use std::rc::Rc;

const FACES: [(&str, Face); 2] = [("text", Face::Text), ("title", Face::Title)];
const ALIGNS: [(&str, Align); 4] = [
    ("left", Align::Left),
    ("center", Align::Centre),
    ("centre", Align::Centre),
    ("right", Align::Right),
];
/// Letters that overlapped without limit could take any time to paint.
const SPACINGS: RangeInclusive<i32> = -4..=64;

pub fn install(gfx: &Module) -> Result<()> {
    gfx.add("gfx.text", |_, cx, args| {
        cx.only_in_draw(args.function)?;
        let (Text(text), (x, y)) = (args.next("text")?, point(args)?);
        let colour = args.next::<Option<Colour>>("colour")?.unwrap_or(Colour::WHITE);
        let mut canvas = cx.canvas.borrow_mut();
        match next_style(cx, args)? {
            (style, Some(font)) => canvas.picture_text(&font, &text, (x, y), colour, style),
            (style, None) => canvas.text(&text, x, y, colour, style),
        }
        Ok(())
    })?;
    gfx.add("gfx.measure", |_, cx, args| {
        cx.only_in_draw(args.function)?;
        let Text(text) = args.next("text")?;
        Ok(match next_style(cx, args)? {
            (style, Some(font)) => font.measure(&text, style),
            (style, None) => style.measure(&text),
        })
    })?;
    gfx.add("gfx.font", declare_font)
}

/// The style, and the font if it is one of the game's own. Those may replace the built-in ones.
fn next_style(cx: &Context, args: &mut Args) -> Result<(TextStyle, Option<Rc<PictureFont>>)> {
    let fields = args.next_fields("style", &["font", "size", "align", "wrap"])?;
    let (given, fonts) = (fields.get::<Option<Name>>("font")?, &cx.pictures.borrow().fonts);
    let name = given.as_ref().map_or("text", |name| &name.0);
    let own = fonts.get(name).map(|(font, _)| font.clone());
    let face = FACES.iter().find(|(known, _)| *known == name).map(|(_, face)| *face);
    if own.is_none() && face.is_none() {
        let names = FACES.iter().map(|(name, _)| *name).chain(fonts.keys().map(|name| &**name));
        return fields.args.refuse(spelling::unknown("font", name, names));
    }
    let style = TextStyle {
        face: face.unwrap_or_default(),
        size: fields.or("size", 1.0)?,
        align: fields.choice("align", &ALIGNS)?,
        wrap: fields.get("wrap")?,
    };
    Ok((style, own))
}

fn declare_font(lua: &Lua, cx: &Context, args: &mut Args) -> Result<()> {
    cx.only_while_loading(args.function)?;
    let Name(name) = args.next("name")?;
    let known = ["file", "characters", "size", "proportional", "spacing"];
    let fields = args.next_fields("its second argument", &known)?;
    let picture = picture(lua, cx, fields.args, fields.get("file")?)?;
    let (width, height) = cell_size(&fields, &picture)?;

    let Text(characters) = fields.get("characters")?;
    let characters = Vec::from_iter(characters.chars().filter(|c| !['\n', '\r'].contains(c)));
    let (count, cells) =
        (characters.len(), Sheet { picture: &picture, width, height }.cell_count());
    if count > cells as usize {
        let why = format!("there are {count} characters, and the picture has room for {cells}");
        return fields.args.refuse(why);
    }
    let is_proportional = fields.or("proportional", false)?;
    let spacing = fields.or("spacing", i32::from(is_proportional))?;
    if !SPACINGS.contains(&spacing) {
        let expected = format!("from {} to {}", SPACINGS.start(), SPACINGS.end());
        return fields.args.wrong("spacing", expected, spacing);
    }

    let font =
        PictureFont::new(picture, (width, height), &characters, is_proportional, spacing.into());
    let charge = cx.charge(lua, size_of_val(&font) + name.len() + font.footprint())?;
    cx.pictures.borrow_mut().fonts.insert(name, (Rc::new(font), charge));
    Ok(())
}
