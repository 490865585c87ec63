//! Every run that counted, whether or not it is among the best, and the days in a row that they make.

use super::score::Contest;
use crate::script::PlayRules;
use jiff::civil::Date;
use std::collections::BTreeSet;
use std::sync::Arc;

/// A run that was played to its end, and was not practice.
#[derive(Clone, Debug)]
pub(crate) struct PastRun {
    /// That of the run, and of its score.
    pub id: i64,
    pub contest: Contest,
    pub rules: Arc<PlayRules>,
    pub points: f64,
    pub time: Option<f64>,
    pub ticks: i64,
    pub date: String,
    /// Empty where nobody has put their name to it.
    pub name: String,
}

/// In days.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Streak {
    /// It stands until a whole day has gone by unplayed.
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    pub fn of<'a>(dates: impl Iterator<Item = &'a str>, today: Date) -> Streak {
        let days = BTreeSet::<Date>::from_iter(dates.filter_map(|date| date.parse().ok()));
        let (mut streak, mut length) = (Streak::default(), 0);
        for &day in &days {
            let follows_one = day.yesterday().is_ok_and(|before| days.contains(&before));
            length = if follows_one { length + 1 } else { 1 };
            streak.longest = streak.longest.max(length);
            if day == today || day.tomorrow().is_ok_and(|next| next == today) {
                streak.current = length;
            }
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_crosses_months_and_years_and_ends_after_a_day_without_play() {
        let dates = ["2023-12-31", "2024-01-01", "2024-02-28", "2024-03-01", "2024-02-29"];
        let on = |today: &str| {
            let played = dates.into_iter().chain(["2024-03-01", "no date"]);
            let streak = Streak::of(played, today.parse().unwrap());
            (streak.current, streak.longest)
        };
        assert_eq!(on("2024-01-02"), (2, 3));
        assert_eq!(on("2024-03-01"), (3, 3));
        assert_eq!(on("2024-03-02"), (3, 3));
        assert_eq!(on("2024-03-03"), (0, 3));
    }
}
