//! Where a result stands among the others, in words.

use crate::canvas::Colour;
use crate::figures;
use crate::scores::{Ruling, Score};
use crate::script::{Medal, RankedBy};
use crate::shell::Arcade;
use crate::shell::screens::score_rows;
use crate::shell::widgets::Theme;

pub struct Standing<'a> {
    pub ruling: &'a Ruling,
    /// In its table, from 0.
    pub place: Option<usize>,
    /// The best of the other scores there.
    rival: Option<&'a Score>,
    /// Whose that is, where it is somebody else's.
    rivals_name: Option<&'a str>,
}

impl<'a> Standing<'a> {
    pub fn of(arcade: &'a Arcade, ruling: &'a Ruling) -> Standing<'a> {
        let (store, id) = (arcade.store(), ruling.score.id);
        let table = store.table(&ruling.table);
        let rival = table.iter().copied().find(|score| score.id != id);
        let rivals_name = rival.and_then(|rival| store.name_on(rival.id));
        Standing {
            ruling,
            place: table.iter().position(|score| score.id == id),
            rival,
            rivals_name: rivals_name.filter(|name| Some(*name) != store.name_on(id)),
        }
    }

    pub fn is_record(&self) -> bool {
        self.place == Some(0)
    }

    /// The one that this run earned.
    pub fn medal(&self) -> Option<Medal> {
        self.ruling.table.medal_for(&self.ruling.score).filter(|_| self.ruling.is_ranked)
    }

    /// The best one that had been earned before.
    pub fn earlier_medal(&self) -> Option<Medal> {
        self.ruling.table.medal_for(self.rival?)
    }

    /// By how much it beat or missed the best.
    pub fn margin(&self, theme: &Theme) -> Option<(String, Colour)> {
        let (score, rival) = (&self.ruling.score, self.rival.filter(|_| self.ruling.is_ranked)?);
        let (lead, gap, [better, worse]) = match (score.time, rival.time) {
            (Some(ours), Some(theirs)) => {
                // From the times as they are shown, so that the sum comes out for whoever checks it.
                let lead = ((theirs * 100.0).round() - (ours * 100.0).round()) / 100.0;
                (lead, format!("{:.2} s", lead.abs()), ["faster than", "slower than"])
            }
            (None, None) => {
                let lead = score.points - rival.points;
                (lead, figures::gap(lead), ["more than", "short of"])
            }
            _ => return None,
        };
        let whose = self.rivals_name.map_or("your".into(), |name| format!("{name}'s"));
        let best = format!("{whose} {}", figures::result(rival.points, rival.time));
        Some(match lead {
            0.0 => (format!("Level with {best}"), theme.text),
            ..0.0 => (format!("{gap} {worse} {best}"), score_rows::lead_colour(theme, lead)),
            _ => (format!("{gap} {better} {best}"), score_rows::lead_colour(theme, lead)),
        })
    }

    pub fn place(&self) -> String {
        let Ruling { score, table, is_practice, .. } = self.ruling;
        let is_new_medal = self.medal() > self.earlier_medal();
        match (self.place, self.medal()) {
            (Some(0), Some(medal)) if is_new_medal => format!("You have won {}!", medal.name()),
            (Some(0), _) if self.rival.is_none() => "The first on the board".into(),
            (Some(0), _) => "The best yet".into(),
            (Some(place), _) => format!("Number {} on the board", place + 1),
            _ if *is_practice => "Practice: the score is not kept".into(),
            _ if table.ranked_by == RankedBy::Nothing => String::new(),
            _ if table.ranked_by == RankedBy::Time && score.time.is_none() => {
                "Not finished, so not ranked".into()
            }
            _ if score.time.is_none() && score.points == 0.0 => "No points this time".into(),
            _ => "Not among the best ten".into(),
        }
    }
}
