//! `gfx`.

use super::{Args, Module, Name, Text, quick_rect};
use crate::canvas::{Align, Canvas, Colour, Face, HEIGHT, Picture, Rect, Sprite, TextStyle, WIDTH};
use crate::script::context::Context;
use mlua::{IntoLuaMulti, Lua, Result, Table};
use std::rc::Rc;

const DEEPEST_PUSH: usize = 256;

pub fn install(gfx: &Module) -> Result<()> {
    gfx.table.set("width", WIDTH)?;
    gfx.table.set("height", HEIGHT)?;
    install_shapes(gfx)?;
    quick_rect::install(gfx)?;
    install_text(gfx)?;
    install_pictures(gfx)?;
    install_view(gfx)?;

    gfx.add("gfx.mix", |_, _, args| {
        let (from, to): (Colour, Colour) = (args.next("from")?, args.next("to")?);
        Ok(from.mix(to, args.next("share")?).to_string())
    })?;
    gfx.add("gfx.fade", |_, _, args| {
        Ok(args.next::<Colour>("colour")?.faded(args.next("opacity")?).to_string())
    })
}

/// Adds a function that works only in `draw`.
fn brush<R: IntoLuaMulti>(
    gfx: &Module,
    name: &'static str,
    paint: impl Fn(&mut Canvas, &mut Args) -> Result<R> + 'static,
) -> Result<()> {
    gfx.add(name, move |_, cx, args| {
        cx.only_in_draw(name)?;
        paint(&mut cx.canvas.borrow_mut(), args)
    })
}

fn install_shapes(gfx: &Module) -> Result<()> {
    brush(gfx, "gfx.clear", |canvas, args| {
        args.next("colour")
            .map(|colour: Option<_>| canvas.clear(colour.unwrap_or(Colour::opaque(0))))
    })?;
    brush(gfx, "gfx.rect", |canvas, args| {
        canvas.rect(rect(args)?, args.next("colour")?);
        Ok(())
    })?;
    brush(gfx, "gfx.frame", |canvas, args| {
        canvas.frame(rect(args)?, args.next("colour")?, thickness(args)?);
        Ok(())
    })?;
    brush(gfx, "gfx.circle", |canvas, args| {
        canvas.circle(point(args)?, args.next("radius")?, args.next("colour")?);
        Ok(())
    })?;
    brush(gfx, "gfx.ring", |canvas, args| {
        canvas.ring(point(args)?, args.next("radius")?, args.next("colour")?, thickness(args)?);
        Ok(())
    })?;
    brush(gfx, "gfx.line", |canvas, args| {
        canvas.line(point(args)?, point(args)?, args.next("colour")?, thickness(args)?);
        Ok(())
    })?;
    brush(gfx, "gfx.polygon", |canvas, args| {
        let corners: Table = args.next("corners")?;
        let numbers: Vec<f64> = args.list("corners", &corners)?;
        let (corners, []) = numbers.as_chunks() else {
            return args.refuse("corners must be { x1, y1, x2, y2, ... }, and one y is missing");
        };
        canvas.polygon(&Vec::from_iter(corners.iter().map(|&[x, y]| (x, y))), args.next("colour")?);
        Ok(())
    })
}

fn install_text(gfx: &Module) -> Result<()> {
    brush(gfx, "gfx.text", |canvas, args| {
        let (Text(text), (x, y)) = (args.next("text")?, point(args)?);
        let colour = args.next::<Option<Colour>>("colour")?.unwrap_or(Colour::WHITE);
        canvas.text(&text, x, y, colour, text_style(args)?);
        Ok(())
    })?;
    brush(gfx, "gfx.measure", |_, args| {
        let Text(text) = args.next("text")?;
        Ok(text_style(args)?.measure(&text))
    })
}

fn text_style(args: &mut Args) -> Result<TextStyle> {
    use Align::{Centre, Left, Right};
    let style = args.next_fields("style", &["font", "size", "align", "wrap"])?;
    let aligns = [("left", Left), ("center", Centre), ("centre", Centre), ("right", Right)];
    Ok(TextStyle {
        face: style.choice("font", &[("text", Face::Text), ("title", Face::Title)])?,
        size: style.or("size", 1.0)?,
        align: style.choice("align", &aligns)?,
        wrap: style.get("wrap")?,
    })
}

fn install_pictures(gfx: &Module) -> Result<()> {
    gfx.add("gfx.image", |lua, cx, args| {
        cx.only_in_draw(args.function)?;
        let (picture, (x, y)) = (picture(lua, cx, args)?, point(args)?);
        let known = ["region", "scale", "flip_x", "flip_y", "tint", "opacity"];
        let style = args.next_fields("style", &known)?;
        let region = match style.list("region")?[..] {
            [] => Rect::new(0.0, 0.0, picture.width.into(), picture.height.into()),
            [x, y, w, h] => Rect::new(x, y, w, h),
            _ => return style.args.refuse("region must be { x, y, width, height }"),
        };
        let sprite = Sprite {
            region,
            scale: style.or("scale", 1.0)?,
            flip_x: style.or("flip_x", false)?,
            flip_y: style.or("flip_y", false)?,
            tint: style.or("tint", Colour::WHITE)?.faded(style.or("opacity", 1.0)?),
        };
        cx.canvas.borrow_mut().picture(&picture, x, y, &sprite);
        Ok(())
    })?;
    gfx.add("gfx.image_size", |lua, cx, args| picture(lua, cx, args).map(|p| (p.width, p.height)))
}

fn picture(lua: &Lua, cx: &Context, args: &mut Args) -> Result<Rc<Picture>> {
    let file = cx.asset(lua, &args.next::<Name>("file")?.0)?;
    if let Some((picture, _)) = cx.pictures.borrow().get(&file.name) {
        return Ok(picture.clone());
    }
    let picture = file.bytes.clone().and_then(|bytes| Picture::decode(&bytes));
    let picture = Rc::new(picture.or_else(|why| args.refuse(format!("{}: {why}", file.shown)))?);
    let charge = cx.charge(lua, picture.footprint())?;
    cx.pictures.borrow_mut().insert(file.name.clone(), (picture.clone(), charge));
    Ok(picture)
}

fn install_view(gfx: &Module) -> Result<()> {
    gfx.add("gfx.push", |_, cx, args| {
        cx.only_in_draw(args.function)?;
        let mut views = cx.views.borrow_mut();
        if views.len() == DEEPEST_PUSH {
            return args
                .refuse(format!("over the limit of {DEEPEST_PUSH} pushes; is a pop missing?"));
        }
        views.push(cx.canvas.borrow().view.clone());
        Ok(())
    })?;
    gfx.add("gfx.pop", |_, cx, args| {
        cx.only_in_draw(args.function)?;
        let Some(view) = cx.views.borrow_mut().pop() else {
            return args.refuse("there is no gfx.push to undo");
        };
        cx.canvas.borrow_mut().view = view;
        Ok(())
    })?;
    brush(gfx, "gfx.translate", |canvas, args| {
        point(args).map(|(x, y)| canvas.view.translate(x, y))
    })?;
    brush(gfx, "gfx.clip", |canvas, args| rect(args).map(|rect| canvas.view.clip(rect)))?;
    brush(gfx, "gfx.scale", |canvas, args| {
        let x = args.next("x")?;
        args.next("y").map(|y: Option<f64>| canvas.view.scale(x, y.unwrap_or(x)))
    })
}

#[inline]
fn point(args: &mut Args) -> Result<(f64, f64)> {
    Ok((args.next("x")?, args.next("y")?))
}

#[inline]
fn rect(args: &mut Args) -> Result<Rect> {
    Ok(Rect::new(args.next("x")?, args.next("y")?, args.next("width")?, args.next("height")?))
}

fn thickness(args: &mut Args) -> Result<f64> {
    Ok(args.next::<Option<f64>>("thickness")?.unwrap_or(1.0))
}
