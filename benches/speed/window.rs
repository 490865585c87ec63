//! What the window costs to open, and to leave open.

use crate::desktop::{Desktop, Process, output};
use crate::figures::{ROUNDS, megabytes, milliseconds, report};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

const SETTLING: Duration = Duration::from_secs(3);
const IDLING: Duration = Duration::from_secs(10);

struct Launch {
    first_frame_ms: f64,
    /// Until the first demo shows. The frames before it take keys too.
    ready_ms: f64,
    peak_mb: f64,
}

pub fn measure_launch() {
    let desktop = Desktop::new();
    let launch = |command, get_ready: fn(&Desktop)| {
        let (process, time) = desktop.launch(command);
        let first_frame_ms = time.as_secs_f64() * 1000.0;
        let ready_ms = first_frame_ms + milliseconds(|| get_ready(&desktop));
        sleep(SETTLING);
        Launch { first_frame_ms, ready_ms, peak_mb: megabytes(process.0.id(), "VmHWM") }
    };
    let rounds: [_; ROUNDS] = std::array::from_fn(|_| {
        let love = launch(desktop.command("love", "benches/love/empty"), |_| {});
        (love, launch(desktop.arcade(""), Desktop::wait_for_another_picture))
    });
    report("LÖVE: to the first frame, ms", &rounds, |(love, _)| love.first_frame_ms);
    report("LÖVE: peak memory, MB", &rounds, |(love, _)| love.peak_mb);
    report("to the menu's first frame, ms", &rounds, |(_, ours)| ours.first_frame_ms);
    report("until keys act and a demo plays, ms", &rounds, |(_, ours)| ours.ready_ms);
    report("peak memory, MB", &rounds, |(_, ours)| ours.peak_mb);
    report("first frame / LÖVE's", &rounds, |(l, ours)| ours.first_frame_ms / l.first_frame_ms);
    report("keys / LÖVE's first frame", &rounds, |(l, ours)| ours.ready_ms / l.first_frame_ms);
    report("peak memory / LÖVE's", &rounds, |(love, ours)| ours.peak_mb / love.peak_mb);
}

pub fn measure_idling() {
    // With no window manager, unmapping is how a window is minimised: SDL takes the one for the other.
    let cases = [
        ("paused", "play tetris", "windowfocus --sync key p"),
        ("a game, minimised", "play tetris", "windowunmap"),
        ("the menu, minimised", "", "windowunmap"),
    ];
    for (label, arguments, act) in cases {
        let desktop = Desktop::new();
        let share = idle_share(&desktop, desktop.arcade(arguments), act);
        println!("{label}: {:.2}% of a core", 100.0 * share);
    }
}

/// The share of a core that the arcade takes, once xdotool has done `act` to its window.
pub fn idle_share(desktop: &Desktop, arcade: Command, act: &str) -> f64 {
    let (arcade, _) = desktop.launch(arcade);
    output(desktop.command("xdotool", &format!("search --sync --name Arcade {act}")));
    sleep(SETTLING);
    let (began, before) = (Instant::now(), processor_time(&arcade));
    sleep(IDLING);
    processor_time(&arcade).saturating_sub(before).div_duration_f64(began.elapsed())
}

/// Of all its threads.
fn processor_time(process: &Process) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap();
    let time = |thread: std::fs::DirEntry| {
        let figures = std::fs::read_to_string(thread.path().join("schedstat")).unwrap();
        Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
    };
    threads.flatten().map(time).sum()
}
