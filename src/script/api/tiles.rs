//! `gfx.tiles`. A map is plain Lua, so it can stand in `state` and be changed like anything else.

use super::args::{Argument, Fields};
use super::gfx::point;
use super::pictures::{cell_size, ink, next_picture};
use super::{Args, Module};
use crate::canvas::Sheet;
use crate::script::context::Context;
use crate::script::vm::error::describe;
use mlua::{BorrowedBytes, Lua, Result, Table, Value};
use std::fmt::Display;

pub fn install(gfx: &Module) -> Result<()> {
    gfx.add("gfx.tiles", draw)
}

fn draw(lua: &Lua, cx: &Context, args: &mut Args) -> Result<()> {
    cx.only_in_draw(args.function)?;
    let picture = next_picture(lua, cx, args)?;
    let (rows, corner) = (args.next("rows")?, point(args)?);
    let style =
        args.next_fields("style", &["size", "legend", "scale", "tint", "opacity", "swap"])?;
    let (width, height) = cell_size(&style, &picture)?;
    let sheet = Sheet { picture: &picture, width, height };
    let mut map = Map::new(rows, &style, sheet.cell_count())?;
    let (scale, ink) = (style.or("scale", 1.0)?, ink(&style)?);

    let mut outcome = Ok(());
    cx.canvas.borrow_mut().tiles(sheet, corner, scale, &ink, |column, row| {
        outcome.as_ref().ok()?;
        map.tile(column, row).map_err(|error| outcome = Err(error)).ok()?
    });
    outcome
}

enum Row {
    Characters(BorrowedBytes),
    Numbers(Table),
    Absent,
}

struct Map<'a> {
    args: &'a Args<'a>,
    rows: Table,
    /// The tile for each ASCII character.
    legend: Option<[Option<u32>; 128]>,
    tile_count: u32,
    /// The last row that was asked about, and its number.
    row: (Option<u32>, Row),
}

impl<'a> Map<'a> {
    fn new(rows: Table, style: &Fields<'a>, tile_count: u32) -> Result<Map<'a>> {
        let mut map =
            Map { args: style.args, rows, legend: None, tile_count, row: (None, Row::Absent) };
        let Some(entries) = style.get::<Option<Table>>("legend")? else { return Ok(map) };
        let mut legend = [None; 128];
        entries.for_each(|key: Value, tile: Value| {
            let Some(&[character @ 0..128]) = key.as_string().map(|key| key.as_bytes()).as_deref()
            else {
                return map.args.wrong("each key of legend", "one ASCII character", describe(&key));
            };
            let name = format_args!("legend[\"{}\"]", char::from(character));
            legend[usize::from(character)] = map.read_tile(name, &tile)?;
            Ok(())
        })?;
        map.legend = Some(legend);
        Ok(map)
    }

    /// Scripts count tiles from 1, and have 0, `false` or nothing for a gap.
    fn read_tile(&self, name: impl Display, value: &Value) -> Result<Option<u32>> {
        match (value, u32::read(value)) {
            (Value::Nil | Value::Boolean(false), _) => Ok(None),
            (_, Some(number)) if number <= self.tile_count => Ok(number.checked_sub(1)),
            _ => {
                let expected = format!("a tile from 1 to {}, or 0 for none", self.tile_count);
                self.args.wrong(name, expected, describe(value))
            }
        }
    }

    fn read_row(&self, number: u32) -> Result<Row> {
        match self.rows.raw_get(number)? {
            Value::Nil => Ok(Row::Absent),
            Value::Table(numbers) => Ok(Row::Numbers(numbers)),
            Value::String(text) if self.legend.is_some() => Ok(Row::Characters(text.as_bytes())),
            Value::String(_) => {
                self.args.refuse("rows of characters need a legend, such as { [\"#\"] = 1 }")
            }
            other => {
                self.args.wrong(format!("rows[{number}]"), "a string or a list", describe(&other))
            }
        }
    }

    fn tile(&mut self, column: u32, row: u32) -> Result<Option<u32>> {
        if self.row.0 != Some(row) {
            self.row = (Some(row), self.read_row(row + 1)?);
        }
        match (&self.row.1, &self.legend) {
            (Row::Characters(characters), Some(legend)) => {
                let character = characters.get(column as usize);
                Ok(character.and_then(|&character| *legend.get(usize::from(character))?))
            }
            (Row::Numbers(numbers), _) => {
                let name = format_args!("rows[{}][{}]", row + 1, column + 1);
                self.read_tile(name, &numbers.raw_get(column + 1)?)
            }
            _ => Ok(None),
        }
    }
}
