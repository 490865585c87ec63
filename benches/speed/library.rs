//! Whether games that are not being played, and files that nothing reads, cost anything.

use crate::desktop::{Desktop, output};
use crate::figures::{Goal, ROUNDS, judge, report, wall_milliseconds};
use crate::idle::{self, Case, PAUSE};
use std::path::Path;
use tempfile::TempDir;
use walkdir::WalkDir;

pub fn measure() {
    let (three, hundred, littered) = (games_folder(3), games_folder(100), games_folder(3));
    for number in 0..10_000 {
        let folder = littered.path().join(format!("snake/stray/{}", number / 100));
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join(format!("{number}.txt")), "stray").unwrap();
    }

    let desktop = Desktop::new();
    let one_tick = |games: &TempDir| {
        let mut command = desktop.arcade("play snake --ticks 1");
        command.arg("--games").arg(games.path());
        wall_milliseconds(|| drop(output(command)))
    };
    let rounds: [_; 5 * ROUNDS] = std::array::from_fn(|_| (one_tick(&three), one_tick(&hundred)));
    report("play snake --ticks 1 with 3 games, ms", &rounds, |(three, _)| *three);
    report("with 100 games, ms", &rounds, |(_, hundred)| *hundred);
    judge("100 games / 3", Goal::AtMost(1.2), &rounds, |(three, hundred)| hundred / three);

    let paused = |label, games| Case { label, arguments: "play snake", games, act: PAUSE };
    idle::compare(&[
        paused("paused, with 100 games", hundred.path()),
        paused("paused, with 10,000 stray files", littered.path()),
    ]);
}

/// The shipped games, and copies of them under other names.
fn games_folder(count: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    copy_tree(Path::new("games"), folder.path());
    for (number, game) in (3..count).zip(["tetris", "snake", "breakout"].into_iter().cycle()) {
        copy_tree(&Path::new("games").join(game), &folder.path().join(format!("{game}{number}")));
    }
    folder
}

fn copy_tree(from: &Path, to: &Path) {
    for entry in WalkDir::new(from).into_iter().flatten() {
        let copy = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            std::fs::create_dir_all(copy).unwrap();
        } else {
            std::fs::copy(entry.path(), copy).unwrap();
        }
    }
}
