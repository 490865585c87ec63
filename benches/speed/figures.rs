//! Taking figures and summing them up.

use arcade::script::processor_clock;
use arcade::world::TICKS_PER_SECOND;
use std::time::Instant;

/// Whatever is compared is measured in turn, this many times.
pub const ROUNDS: usize = 3;
pub const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;

/// The processor time that `work` takes on this thread, which other programs hardly disturb.
pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let clock = processor_clock();
    let began = clock();
    work();
    (clock() - began).as_secs_f64() * 1000.0
}

/// For work that is done by another process.
pub fn wall_milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1000.0
}

/// The least of the figures that is greater than this share of them, or else the greatest.
pub fn percentile(figures: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[(figures.len() * percent / 100).min(figures.len() - 1)]
}

pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    percentile(figures, 50)
}

#[derive(Clone, Copy)]
pub enum Goal {
    AtMost(f64),
    AtLeast(f64),
}

/// Prints the median of the rounds, with the least and the most.
pub fn report<Round>(label: &str, rounds: &[Round], figure: impl Fn(&Round) -> f64) {
    println!("{}", row(label, &Vec::from_iter(rounds.iter().map(figure))).trim_end());
}

/// The same, and whether that median meets its goal.
pub fn judge<Round>(label: &str, goal: Goal, rounds: &[Round], figure: impl Fn(&Round) -> f64) {
    let figures = Vec::from_iter(rounds.iter().map(figure));
    let middle = median(figures.iter().copied());
    let (is_met, goal) = match goal {
        Goal::AtMost(most) => (middle <= most, format!("at most {most}")),
        Goal::AtLeast(least) => (middle >= least, format!("at least {least}")),
    };
    println!("{} {}: {goal}", row(label, &figures), if is_met { "met" } else { "MISSED" });
}

fn row(label: &str, figures: &[f64]) -> String {
    let [least, middle, most] = [0, 50, 100].map(|at| percentile(figures.iter().copied(), at));
    let range = if figures.len() > 1 { format!("({least:.2} to {most:.2})") } else { "".into() };
    format!("{label:<58} {middle:>8.2}  {range:<20}")
}

/// A line of a process's status, such as `VmRSS`.
pub fn megabytes(process: u32, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}
