//! What the window costs to open, beside LÖVE with an empty game.

use crate::desktop::Desktop;
use crate::figures::{Goal, ROUNDS, judge, megabytes, report, wall_milliseconds};
use std::process::Command;
use std::time::Duration;

/// Long enough for the menu to start its demos.
const SETTLING: Duration = Duration::from_secs(1);

struct Launch {
    first_frame_ms: f64,
    peak_mb: f64,
}

struct Round {
    love: Launch,
    ours: Launch,
    keys_ms: f64,
}

pub fn measure() {
    let desktop = Desktop::new();
    let rounds: [_; 2 * ROUNDS + 1] = std::array::from_fn(|_| Round {
        love: launch(&desktop, desktop.command("love", "benches/love/empty")),
        ours: launch(&desktop, desktop.arcade("")),
        keys_ms: until_a_key_acts(&desktop),
    });
    report("LÖVE: to the first frame, ms", &rounds, |r| r.love.first_frame_ms);
    report("LÖVE: peak memory, MB", &rounds, |r| r.love.peak_mb);
    report("to the menu's first frame, ms", &rounds, |r| r.ours.first_frame_ms);
    report("until a key has acted, ms", &rounds, |r| r.keys_ms);
    report("peak memory, MB", &rounds, |r| r.ours.peak_mb);

    let goal = Goal::AtMost(1.0);
    judge("first frame / LÖVE's", goal, &rounds, |r| {
        r.ours.first_frame_ms / r.love.first_frame_ms
    });
    judge("keys / LÖVE's first frame", goal, &rounds, |r| r.keys_ms / r.love.first_frame_ms);
    judge("peak memory / LÖVE's", goal, &rounds, |r| r.ours.peak_mb / r.love.peak_mb);
}

fn launch(desktop: &Desktop, command: Command) -> Launch {
    let (process, time) = desktop.launch(command);
    std::thread::sleep(SETTLING);
    let peak_mb = megabytes(process.0.id(), "VmHWM");
    Launch { first_frame_ms: time.as_secs_f64() * 1000.0, peak_mb }
}

/// Escape and Enter, which quit, are pressed as soon as the menu shows, and have acted when the window is gone.
fn until_a_key_acts(desktop: &Desktop) -> f64 {
    let (_process, time) = desktop.launch(desktop.arcade(""));
    let leaving_ms = wall_milliseconds(|| {
        desktop.act("Loading|Arcade", "windowfocus key --delay 0 Escape Return");
        desktop.wait_until_bare();
    });
    time.as_secs_f64() * 1000.0 + leaving_ms
}
