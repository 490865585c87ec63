//! Moving squares, beside the same in LÖVE.

use crate::desktop::{Desktop, output};
use crate::figures::{Goal, ROUNDS, judge, median, milliseconds, report};
use arcade::catalog::Catalog;
use arcade::run::Run;
use arcade::script::Recipe;
use std::hint::black_box;

#[derive(serde::Deserialize)]
pub struct Frames {
    pub frame_ms: f64,
    p99_ms: f64,
    pub script_ms: f64,
}

struct Round {
    love: Frames,
    ours: Frames,
    tenfold: Frames,
    snapshot_ms: f64,
}

pub fn measure() {
    let desktop = Desktop::new();
    let frames = |command| serde_json::from_str::<Frames>(&output(command)).unwrap();
    let ours =
        |flags| frames(desktop.arcade(&format!("bench squares --games benches/games {flags}")));
    let rounds: [Round; ROUNDS] = std::array::from_fn(|_| Round {
        love: frames(desktop.command("love", "benches/love/squares 10000 200")),
        ours: ours("--set squares=10000 --frames 600"),
        snapshot_ms: snapshot_ms(),
        tenfold: ours("--set squares=100000 --frames 50"),
    });
    report("LÖVE: frame_ms", &rounds, |r| r.love.frame_ms);
    report("LÖVE: p99_ms", &rounds, |r| r.love.p99_ms);
    report("LÖVE: script_ms", &rounds, |r| r.love.script_ms);
    report("frame_ms", &rounds, |r| r.ours.frame_ms);
    report("p99_ms", &rounds, |r| r.ours.p99_ms);
    report("script_ms", &rounds, |r| r.ours.script_ms);
    report("a snapshot, ms", &rounds, |r| r.snapshot_ms);
    judge("frame_ms / LÖVE's", Goal::AtMost(0.5), &rounds, |r| r.ours.frame_ms / r.love.frame_ms);
    judge("script_ms / LÖVE's", Goal::AtMost(2.0), &rounds, |r| {
        r.ours.script_ms / r.love.script_ms
    });
    judge("a snapshot / script_ms", Goal::AtMost(2.0), &rounds, |r| {
        r.snapshot_ms / r.ours.script_ms
    });
    judge("p99_ms / frame_ms", Goal::AtMost(2.0), &rounds, |r| r.ours.p99_ms / r.ours.frame_ms);
    report("ten times the squares: frame_ms", &rounds, |r| r.tenfold.frame_ms / r.ours.frame_ms);
    report("ten times the squares: script_ms", &rounds, |r| r.tenfold.script_ms / r.ours.script_ms);
}

/// Taking one and freeing it, which a long run does once a second.
fn snapshot_ms() -> f64 {
    let game = Catalog::open("benches/games".as_ref()).game("squares").unwrap();
    let run = Run::start(Recipe::new(game, 1)).unwrap();
    median((0..51).map(|_| milliseconds(|| drop(black_box(run.script().snapshot().unwrap())))))
}
