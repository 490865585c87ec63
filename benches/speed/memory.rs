//! Whether memory stays flat. Each trial has a process of its own, so that none inherits a heap.

use crate::figures::megabytes;
use crate::games::{demos, start};
use arcade::script::Recipe;
use arcade::world::TICKS_PER_SECOND;
use std::process::Command;

const CHILD: &str = "--memory-trial";
const TRIALS: [(&str, Trial); 2] = [("hours", play_two_hours), ("reloads", reload_often)];

type Trial = fn(Recipe);

pub fn measure() {
    println!("Resident MB after each 15 minutes of two hours, and each 125 of 1,000 reloads:");
    for (trial, _) in TRIALS {
        for demo in demos() {
            let mut child = Command::new(std::env::current_exe().unwrap());
            assert!(child.args([CHILD, trial, &demo.files.id]).status().unwrap().success());
        }
    }
}

/// Runs the trial that the command line names, if it names one.
pub fn serve_as_child() -> bool {
    let arguments = Vec::from_iter(std::env::args().skip_while(|word| word != CHILD));
    let [_, name, game] = &arguments[..] else { return false };
    let (_, trial) = TRIALS.into_iter().find(|(other, _)| other == name).unwrap();
    print!("{game:<9} {name:<8}");
    trial(demos().into_iter().find(|demo| demo.files.id == *game).unwrap());
    true
}

fn print_resident() {
    print!("{:>7.1}", megabytes(std::process::id(), "VmRSS"));
}

/// A new run follows each that ends. Only one frame a second is drawn.
fn play_two_hours(demo: Recipe) {
    let ((mut run, keymap), mut runs) = (start(demo.clone()), 1);
    for second in 1..=2 * 60 * 60 {
        for _ in 0..TICKS_PER_SECOND {
            if run.outcome().is_some() {
                runs += 1;
                (run, _) = start(Recipe { seed: runs, ..demo.clone() });
            }
            run.tick(&[]).unwrap();
        }
        run.draw(&keymap).unwrap();
        if second % (15 * 60) == 0 {
            print_resident();
        }
    }
    println!("   runs: {runs}");
}

fn reload_often(demo: Recipe) {
    let (mut run, keymap) = start(demo.clone());
    for reloads in 1..=1000 {
        run.tick(&[]).unwrap();
        run.reload(demo.clone()).unwrap();
        run.draw(&keymap).unwrap();
        if reloads % 125 == 0 {
            print_resident();
        }
    }
    println!();
}
