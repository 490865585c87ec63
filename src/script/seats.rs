//! Who is playing. A player's personal options shape the run, and so belong to its recipe. Their names,
//! and which of them sits at this screen, differ between machines, and so reach only `draw`.

use super::Script;
use crate::limits;
use crate::value::Scalar;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// One player of a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seat {
    /// Empty for a player who has given none.
    pub name: String,
    /// Their personal options, by name.
    pub options: BTreeMap<String, Scalar>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seats {
    /// Player 1 first.
    pub players: Vec<Seat>,
    /// The player who has this screen to themselves, where a run has several.
    pub viewer: Option<usize>,
}

impl Seats {
    /// Writes each player's options into those of a recipe.
    pub fn add_options_to(&self, options: &mut BTreeMap<String, Scalar>) {
        for (player, seat) in (1..).zip(&self.players) {
            for (name, value) in &seat.options {
                options.insert(personal_key(player, name), value.clone());
            }
        }
    }

    /// The name that a player has given, if any.
    pub fn name(&self, player: usize) -> Option<&str> {
        let seat = self.players.get(player.checked_sub(1)?)?;
        Some(seat.name.as_str()).filter(|name| !name.is_empty())
    }

    /// The winner's name or, where nobody won by themselves, everybody's.
    pub(crate) fn name_on_score(&self, players: usize, winner: Option<usize>) -> String {
        let owners = winner.map_or(1..=players, |winner| winner..=winner);
        let owners = owners.filter(|player| *player <= players);
        Vec::from_iter(owners.filter_map(|player| self.name(player))).join(" & ")
    }

    /// What to call a player on screen.
    pub fn label(&self, player: usize) -> String {
        self.name(player).map_or_else(|| format!("Player {player}"), str::to_owned)
    }
}

/// The key under which a recipe's options hold one player's value: `player2.das_ms`.
pub(crate) fn personal_key(player: usize, option: &str) -> String {
    format!("player{player}.{}", option.to_lowercase())
}

/// The player that a key of a recipe's options names, if it names one, and the option.
pub(crate) fn split_personal_key(key: &str) -> (Option<usize>, &str) {
    let split = || {
        let (seat, option) = key.split_once('.')?;
        let player = seat.to_lowercase().strip_prefix("player")?.parse().ok()?;
        (1..=limits::PLAYERS).contains(&player).then_some((Some(player), option))
    };
    split().unwrap_or((None, key))
}

/// The options that each player sets for themselves.
#[derive(Clone, Debug, Default)]
pub(crate) struct PersonalOptions {
    pub names: BTreeSet<Rc<str>>,
    /// By player, the values that differ from the first player's.
    pub own_values: BTreeMap<usize, BTreeMap<Rc<str>, Scalar>>,
}

impl Script {
    /// The first player, with every personal option spelt out, so that another machine's own values
    /// can't stand in for any of them.
    pub fn first_seat(&self, name: &str) -> Seat {
        let (manifest, personal) = (self.manifest(), self.cx.personal.borrow());
        let options = manifest.options.iter().filter(|its| personal.names.contains(&its.name));
        let options = options.map(|option| (option.name.to_string(), option.value.clone()));
        Seat { name: name.into(), options: options.collect() }
    }

    /// Whether every option comes to the same in both, for every player.
    pub(crate) fn has_same_options(&self, other: &Script) -> bool {
        self.manifest().option_values() == other.manifest().option_values()
            && self.cx.personal.borrow().own_values == other.cx.personal.borrow().own_values
    }
}
