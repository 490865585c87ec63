//! What a mode asks for bronze, silver and gold.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];

    /// As scripts and commands spell it.
    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Medals {
    /// Bronze first.
    pub goals: [f64; 3],
    /// The goals are seconds to stay within, and not points to reach.
    pub are_times: bool,
}

impl Medals {
    pub fn goal(&self, medal: Medal) -> f64 {
        self.goals[medal as usize]
    }

    /// The best one that a result earns. A time counts as it is shown, to the hundredth.
    pub fn earned_by(&self, points: f64, time: Option<f64>) -> Option<Medal> {
        let meets = |goal: f64| match time {
            _ if !self.are_times => points >= goal,
            Some(time) => (time * 100.0).round() / 100.0 <= goal,
            None => false,
        };
        Medal::ALL.into_iter().rfind(|medal| meets(self.goal(*medal)))
    }

    /// Whether each is harder than the one before.
    pub fn are_in_order(&self) -> bool {
        self.goals.is_sorted_by(|easier, harder| match self.are_times {
            true => harder < easier,
            false => harder > easier,
        })
    }
}
