//! Turning sprites over a scrolling tile map, beside the same in LÖVE.

use crate::desktop::{Desktop, output};
use crate::figures::{Goal, ROUNDS, judge, report};
use crate::squares::Frames;

struct Round {
    love: Frames,
    ours: Frames,
    map_alone: Frames,
}

pub fn measure() {
    let desktop = Desktop::new();
    let frames = |command| serde_json::from_str::<Frames>(&output(command)).unwrap();
    let ours =
        |flags| frames(desktop.arcade(&format!("bench sprites --games benches/games {flags}")));
    let rounds: [Round; ROUNDS] = std::array::from_fn(|_| Round {
        love: frames(desktop.command("love", "benches/love/sprites 2000 200")),
        ours: ours("--set sprites=2000 --frames 300"),
        map_alone: ours("--set sprites=0 --frames 100"),
    });
    report("LÖVE: frame_ms", &rounds, |r| r.love.frame_ms);
    report("LÖVE: script_ms", &rounds, |r| r.love.script_ms);
    report("frame_ms", &rounds, |r| r.ours.frame_ms);
    report("script_ms", &rounds, |r| r.ours.script_ms);
    report("the map alone: script_ms", &rounds, |r| r.map_alone.script_ms);
    judge("frame_ms / LÖVE's", Goal::AtMost(1.0), &rounds, |r| r.ours.frame_ms / r.love.frame_ms);
    report("script_ms / LÖVE's", &rounds, |r| r.ours.script_ms / r.love.script_ms);
}
