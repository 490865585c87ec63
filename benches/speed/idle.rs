//! What the window costs to leave open.

use crate::desktop::{Desktop, Process};
use crate::figures::{Goal, judge};
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Long enough for a note to leave the screen.
const SETTLING: Duration = Duration::from_secs(3);
const IDLING: Duration = Duration::from_secs(8);

pub const PAUSE: &str = "windowfocus --sync key p";
/// With no window manager, unmapping is how a window is minimised: SDL takes the one for the other.
const MINIMISE: &str = "windowunmap";

pub struct Case<'a> {
    pub label: &'a str,
    pub arguments: &'a str,
    pub games: &'a Path,
    /// What xdotool does to the window.
    pub act: &'a str,
}

pub fn measure() {
    let games = Path::new("games");
    compare(&[
        Case { label: "paused", arguments: "play tetris", games, act: PAUSE },
        Case { label: "a game, minimised", arguments: "play tetris", games, act: MINIMISE },
        Case { label: "the menu, minimised", arguments: "", games, act: MINIMISE },
    ]);
}

/// The cases rest side by side, each on a desktop of its own.
pub fn compare(cases: &[Case]) {
    let arcades = Vec::from_iter(cases.iter().map(open));
    let times = || Vec::from_iter(arcades.iter().map(|(arcade, _)| processor_time(arcade)));
    sleep(SETTLING);
    let (began, before) = (Instant::now(), times());
    sleep(IDLING);
    let (after, elapsed) = (times(), began.elapsed());
    for (index, case) in cases.iter().enumerate() {
        let share = after[index].saturating_sub(before[index]).div_duration_f64(elapsed);
        let label = format!("{}, % of a core", case.label);
        judge(&label, Goal::AtMost(1.0), &[share], |share| 100.0 * share);
    }
}

fn open(case: &Case) -> (Process, Desktop) {
    let desktop = Desktop::new();
    let mut command = desktop.arcade(case.arguments);
    command.arg("--games").arg(case.games);
    let (arcade, _) = desktop.launch(command);
    desktop.act("Arcade", case.act);
    (arcade, desktop)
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
