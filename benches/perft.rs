//! Nodes a second of `arcade perft`, beside a search that tries one place at a time.
//!
//! `cargo bench --bench perft [-- BASELINE]`, where BASELINE is a program that takes a queue and
//! prints what `arcade perft` does. Without one, the plain search below stands in.

use arcade::blocks::{Field, MAX_BOX, MAX_HEIGHT, Place, Shape};
use arcade::catalog::Catalog;
use arcade::script::{Recipe, Script, processor_clock};
use arcade::value::{Item, Path};
use std::collections::HashSet;
use std::process::Command;
use std::rc::Rc;

const ROUNDS: usize = 3;
/// Both sides count this queue.
const SHORT: &str = "IOLJS";
/// The generator counts this one too, which would take a plain search minutes.
const LONG: &str = "IOLJSZ";

#[derive(serde::Deserialize)]
struct Count {
    nodes: u64,
    /// Processor time.
    seconds: f64,
}

impl Count {
    fn by(program: &str, arguments: &[&str]) -> Count {
        let output = Command::new(program).args(arguments).output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).expect("JSON with nodes and seconds")
    }

    fn millions_a_second(&self) -> f64 {
        self.nodes as f64 / self.seconds / 1e6
    }
}

fn main() {
    // Cargo adds `--bench`.
    let baseline = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    println!("Baseline: {}", baseline.as_deref().unwrap_or("the benchmark's own plain search"));
    println!("Millions of nodes a second, and the ratio to the baseline on {SHORT}:");

    let (mut short_ratios, mut long_ratios) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let plain = baseline.as_ref().map_or_else(plain_count, |path| Count::by(path, &[SHORT]));
        let ours = |queue| Count::by(env!("CARGO_BIN_EXE_arcade"), &["perft", queue]);
        let (short, long) = (ours(SHORT), ours(LONG));
        assert_eq!(short.nodes, plain.nodes, "the two sides must count the same");

        let [plain, short, long] = [plain, short, long].map(|count| count.millions_a_second());
        let ratios = (short / plain, long / plain);
        println!(
            "baseline {plain:.3}   {SHORT} {short:.0} ({:.0}x)   {LONG} {long:.0} ({:.0}x)",
            ratios.0, ratios.1
        );
        short_ratios.push(ratios.0);
        long_ratios.push(ratios.1);
    }
    println!("Median: {SHORT} {:.0}x, {LONG} {:.0}x", median(short_ratios), median(long_ratios));
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn plain_count() -> Count {
    let tetris = Catalog::open("games".as_ref()).game("tetris").unwrap();
    let setup =
        Script::begin(Rc::new(Recipe::new(tetris, 1))).unwrap().evaluate("perft.lua").unwrap();
    let number = |path: &str| match setup.at(&Path::parse(path)) {
        Some(Item::Scalar(scalar)) => scalar.number().unwrap() as i32,
        _ => panic!("perft.lua gives no {path}"),
    };
    let piece = |letter| {
        let [turn, x, y] =
            ["turn", "x", "y"].map(|key| number(&format!("pieces.{letter}.{key}")) - 1);
        match setup.at(&Path::parse(&format!("pieces.{letter}.shape"))) {
            Some(Item::Shape(shape)) => (shape, Place { turn: turn as usize, x, y }),
            _ => panic!("perft.lua gives no shape for {letter}"),
        }
    };
    let field = Field::new(number("width") as usize, number("height") as usize);
    let queue: Vec<_> = SHORT.chars().map(piece).collect();

    let clock = processor_clock();
    let began = clock();
    let nodes = plain_perft(&field, &queue);
    Count { nodes, seconds: (clock() - began).as_secs_f64() }
}

fn plain_perft(field: &Field, queue: &[(Rc<Shape>, Place)]) -> u64 {
    let Some(((shape, start), later)) = queue.split_first() else { return 1 };
    let count_after = |cells: &Vec<(i32, i32)>| {
        let mut after = field.clone();
        for &(x, y) in cells {
            after.set(x as usize, y as usize, true);
        }
        for y in after.full_lines().into_iter().rev() {
            after.remove_row(y);
        }
        plain_perft(&after, later)
    };
    let resting = resting_cells(field, shape, *start);
    if later.is_empty() { resting.len() as u64 } else { resting.iter().map(count_after).sum() }
}

fn resting_cells(field: &Field, shape: &Shape, start: Place) -> HashSet<Vec<(i32, i32)>> {
    let mut seen = vec![[0u64; MAX_BOX + MAX_HEIGHT]; shape.turns().len()];
    let (mut open, mut resting) = (vec![start], HashSet::new());
    while let Some(at) = open.pop() {
        let Place { turn, x, y } = at.shifted(MAX_BOX as i32, MAX_BOX as i32);
        if !field.fits(shape, at) || seen[turn][y as usize] >> x & 1 == 1 {
            continue;
        }
        seen[turn][y as usize] |= 1 << x;
        open.extend([at.shifted(-1, 0), at.shifted(1, 0), at.shifted(0, -1)]);
        open.extend([1, -1].iter().filter_map(|&steps| Some(field.turn(shape, at, steps)?.0)));
        if !field.fits(shape, at.shifted(0, -1)) {
            resting
                .insert(shape.turns()[turn].cells().map(|(x, y)| (at.x + x, at.y + y)).collect());
        }
    }
    resting
}
