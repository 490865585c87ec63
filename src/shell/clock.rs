//! Times, as the screens show them.

use crate::world::TICKS_PER_SECOND;

/// As `1:05.25`.
pub fn of_seconds(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as u64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

/// As `1:05`.
pub fn of_ticks(ticks: u64) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
