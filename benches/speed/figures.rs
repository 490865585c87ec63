//! Taking figures and summing them up.

use std::time::Instant;

/// Whatever is compared is measured in turn, this many times.
pub const ROUNDS: usize = 5;

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1000.0
}

pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Prints the median of the rounds, with the least and the most.
pub fn report<Round>(label: &str, rounds: &[Round], figure: impl Fn(&Round) -> f64) {
    let figures = || rounds.iter().map(&figure);
    let (least, most) = (figures().fold(f64::MAX, f64::min), figures().fold(0.0, f64::max));
    println!("{label:<52} {:>9.2}   ({least:.2} to {most:.2})", median(figures()));
}

/// A line of a process's status, such as `VmRSS`.
pub fn megabytes(process: u32, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}
