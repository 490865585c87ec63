//! Times, points and settings, as the screens and the commands put them.

use crate::catalog::{AddOn, GameFiles};
use crate::value::Scalar;
use crate::world::TICKS_PER_SECOND;
use std::collections::BTreeSet;

/// As `1:05.25`.
pub fn seconds(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as u64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// As `1:05`.
pub fn ticks(ticks: u64) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn points(points: f64) -> String {
    Scalar::from_number(points).to_string()
}

/// What a run is ranked by: its time, or else its points.
pub fn result(scored: f64, time: Option<f64>) -> String {
    time.map_or_else(|| points(scored), seconds)
}

/// As `sprint + hint + tiny`.
pub fn setting(mode: &str, mods: &BTreeSet<String>) -> String {
    let parts = [mode].into_iter().chain(mods.iter().map(String::as_str));
    parts.collect::<Vec<_>>().join(" + ")
}

/// The same in titles, for the screens: `Sprint + Hint + Tiny`.
pub(crate) fn titled_setting(files: &GameFiles, mode: &str, mods: &BTreeSet<String>) -> String {
    let mut titles = vec![files.title_of(AddOn::Mode, mode)];
    titles.extend(mods.iter().map(|id| files.title_of(AddOn::Mod, id)));
    titles.join(" + ")
}

/// How far a run is ahead of another. As on a stopwatch, `-1.20` is sooner; `+300` is more points.
pub(crate) fn lead(lead: f64, is_race: bool) -> String {
    let sign = if (lead < 0.0) == is_race { '+' } else { '-' };
    if is_race { format!("{sign}{:.2}", lead.abs()) } else { format!("{sign}{}", gap(lead)) }
}

/// The size of a difference in points, without the dust that subtracting fractions leaves.
pub(crate) fn gap(difference: f64) -> String {
    points((difference.abs() * 1000.0).round() / 1000.0)
}

/// As `1 run` or `3 runs`.
pub(crate) fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
