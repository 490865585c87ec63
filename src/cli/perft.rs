//! `arcade perft`.

use super::{Failure, Places};
use crate::blocks::{self, Field, MAX_HEIGHT, MAX_WIDTH, Place, Shape};
use crate::script::{Fault, Recipe, Script, processor_clock};
use crate::value::{Item, Path, Scalar, Value};
use crate::{spelling, terminal};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The file of Tetris that gives the board's size and the pieces.
const SETUP: &str = "perft.lua";
/// Far more than can be counted on any board with room to move.
const LONGEST_QUEUE: usize = 32;

#[derive(clap::Args)]
pub struct Arguments {
    /// The pieces, in order, such as IOLJSZ; each one more takes about 25 times as long
    queue: String,
    /// The board's rows, top first, split by /, with . for empty
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true)]
    board: Option<String>,
}

struct Piece {
    name: String,
    shape: Rc<Shape>,
    start: Place,
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let recipe = Recipe::new(places.catalog()?.game("tetris")?, 1);
    let script = Script::begin(Rc::new(recipe))?;
    let (mut field, pieces) = read_setup(&script.evaluate(SETUP)?)
        .map_err(|why| Fault::new(script.files(), format!("{SETUP}: {why}")))?;
    let queue = read_queue(&arguments.queue, &pieces)?;
    if let Some(rows) = &arguments.board {
        fill(&mut field, rows).map_err(|why| format!("--board: {why}"))?;
    }

    let clock = processor_clock();
    let began = clock();
    let nodes = blocks::perft(&field, &queue);
    let seconds = (clock() - began).as_nanos() as f64 / 1e9;
    terminal::say(serde_json::json!({ "nodes": nodes, "seconds": seconds }));
    Ok(())
}

fn read_setup(setup: &Value) -> Result<(Field, Vec<Piece>), String> {
    let width = whole_number(setup, &Path::parse("width"), 1..=MAX_WIDTH as i32)?;
    let height = whole_number(setup, &Path::parse("height"), 1..=MAX_HEIGHT as i32)?;
    let names = setup.entries(&Path::parse("pieces")).iter().map(|(name, _)| name);
    let pieces = names.map(|name| read_piece(setup, name)).collect::<Result<Vec<_>, _>>()?;
    if pieces.is_empty() {
        return Err("pieces must be a table of pieces by their letters".into());
    }
    Ok((Field::new(width as usize, height as usize), pieces))
}

fn read_piece(setup: &Value, name: &Scalar) -> Result<Piece, String> {
    let path = |key: &str| Path::parse("pieces").join(name).join(&key.into());
    let Some(Item::Shape(shape)) = setup.at(&path("shape")) else {
        return Err(format!("{} must be a shape from blocks.shape", path("shape")));
    };
    let turn = whole_number(setup, &path("turn"), 1..=shape.turns().len() as i32)?;
    let near = |size: usize| -(blocks::MAX_BOX as i32)..=size as i32;
    let x = whole_number(setup, &path("x"), near(MAX_WIDTH))?;
    let y = whole_number(setup, &path("y"), near(MAX_HEIGHT))?;
    let start = Place { turn: turn as usize - 1, x: x - 1, y: y - 1 };
    Ok(Piece { name: name.to_string(), shape, start })
}

fn whole_number(setup: &Value, path: &Path, range: RangeInclusive<i32>) -> Result<i32, String> {
    let item = setup.at(path);
    let number = if let Some(Item::Scalar(scalar)) = &item { scalar.number() } else { None };
    let whole = number.filter(|number| number.fract() == 0.0).map(|number| number as i32);
    whole.filter(|whole| range.contains(whole)).ok_or_else(|| {
        let (found, (least, most)) =
            (item.map_or("nil".into(), |i| i.to_string()), range.into_inner());
        format!("{path} must be a whole number from {least} to {most}, not {found}")
    })
}

fn read_queue<'a>(letters: &str, pieces: &'a [Piece]) -> Result<Vec<(&'a Shape, Place)>, String> {
    let piece = |letter: char| {
        let letter = letter.to_string();
        let exact = pieces.iter().find(|piece| piece.name == letter);
        let alike = || pieces.iter().find(|piece| piece.name.eq_ignore_ascii_case(&letter));
        let unknown =
            || spelling::unknown("piece", &letter, pieces.iter().map(|piece| &piece.name));
        exact.or_else(alike).map(|piece| (&*piece.shape, piece.start)).ok_or_else(unknown)
    };
    let queue = letters.trim().chars().map(piece).collect::<Result<Vec<_>, _>>()?;
    match queue.len() {
        0..=LONGEST_QUEUE => Ok(queue),
        length => Err(format!("the queue has {length} pieces; the limit is {LONGEST_QUEUE}")),
    }
}

fn fill(field: &mut Field, picture: &str) -> Result<(), String> {
    let rows: Vec<_> = picture.trim().split_terminator('/').map(str::trim).collect();
    if rows.len() > field.height() {
        return Err(format!("it has {} rows; the limit is {}", rows.len(), field.height()));
    }
    for ((row, number), y) in rows.iter().zip(1..).zip((0..rows.len()).rev()) {
        // In a shape these are empty cells, so to fill them here would be a trap.
        if let Some(cell) = row.chars().find(|&cell| cell == '0' || cell.is_whitespace()) {
            return Err(format!("row {number} has {cell:?}; write . for empty and # for filled"));
        }
        let cells = row.chars().count();
        if cells != field.width() {
            return Err(format!("row {number} must have {} cells, not {cells}", field.width()));
        }
        for (x, cell) in row.chars().enumerate() {
            field.set(x, y, cell != '.');
        }
    }
    Ok(())
}
