//! `gfx`: its shapes, colours and view. Text, pictures and tiles have files of their own.

use super::{Args, Module, pictures, quick_rect, text, tiles};
use crate::canvas::{Canvas, Colour, HEIGHT, Rect, WIDTH};
use mlua::{IntoLuaMulti, Result, Table};

const DEEPEST_PUSH: usize = 256;

pub fn install(gfx: &Module) -> Result<()> {
    gfx.table.set("width", WIDTH)?;
    gfx.table.set("height", HEIGHT)?;
    install_shapes(gfx)?;
    quick_rect::install(gfx)?;
    text::install(gfx)?;
    pictures::install(gfx)?;
    tiles::install(gfx)?;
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
    brush(gfx, "gfx.rotate", |canvas, args| args.next("radians").map(|by| canvas.view.rotate(by)))?;
    brush(gfx, "gfx.clip", |canvas, args| rect(args).map(|rect| canvas.view.clip(rect)))?;
    brush(gfx, "gfx.scale", |canvas, args| {
        let x = args.next("x")?;
        args.next("y").map(|y: Option<f64>| canvas.view.scale(x, y.unwrap_or(x)))
    })
}

#[inline]
pub(super) fn point(args: &mut Args) -> Result<(f64, f64)> {
    Ok((args.next("x")?, args.next("y")?))
}

#[inline]
fn rect(args: &mut Args) -> Result<Rect> {
    Ok(Rect::new(args.next("x")?, args.next("y")?, args.next("width")?, args.next("height")?))
}

fn thickness(args: &mut Args) -> Result<f64> {
    Ok(args.next::<Option<f64>>("thickness")?.unwrap_or(1.0))
}
