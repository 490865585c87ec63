//! Who is playing here: their names, their own handling, and the tally of their matches.

use super::Arcade;
use crate::config::Edit;
use crate::limits;
use crate::play::{Choice, Origin, Play};
use crate::run::Run;
use crate::script::{GameOption, Seat, Seats, personal_key};
use crate::value::Scalar;

/// How many matches each seat has won, for as long as the same people play the same mode.
#[derive(Default)]
pub(super) struct Tally {
    /// The game, the mode, and each player's label.
    series: Vec<String>,
    wins: Vec<u32>,
    /// The run in progress is in it already, or doesn't belong in it.
    is_settled: bool,
}

impl Tally {
    /// Call for each new run. Watching a replay leaves the tally as it is.
    pub fn begin(&mut self, play: &Play) {
        self.is_settled = play.origin() == Origin::Replay;
        if self.is_settled {
            return;
        }
        let players = play.run.as_ref().map_or(0, |run| run.script().manifest().players);
        let mut series = vec![play.recipe().files.id.clone(), play.recipe().mode.clone()];
        series.extend((1..=players).map(|player| play.seats().label(player)));
        if series != self.series {
            (self.series, self.wins) = (series, vec![0; players]);
        }
    }

    /// Call after each tick.
    pub fn count(&mut self, play: &Play) {
        let run = play.run.as_ref().filter(|_| !self.is_settled);
        let Some(outcome) = run.and_then(Run::decided_outcome) else { return };
        self.is_settled = true;
        if let Some(wins) = outcome.winner.and_then(|player| self.wins.get_mut(player - 1)) {
            *wins += 1;
        }
    }
}

impl Arcade {
    /// That of whoever plays alone, or online. It is empty until they give one.
    pub(in crate::shell) fn player_name(&self) -> &str {
        self.name_in(1)
    }

    pub(in crate::shell) fn name_in(&self, seat: usize) -> &str {
        self.store.player_in(seat).map_or("", |player| &player.name)
    }

    /// Each seat, with its name.
    pub(super) fn seats(&self) -> Seats {
        let seat = |seat| Seat { name: self.name_in(seat).into(), ..Seat::default() };
        Seats { players: (1..=limits::PLAYERS).map(seat).collect(), viewer: None }
    }

    pub(in crate::shell) fn tally(&self) -> &[u32] {
        &self.tally.wins
    }

    pub(in crate::shell) fn seat_player(&mut self, seat: usize, name: &str) {
        self.store.seat_player(seat, name);
    }

    pub(in crate::shell) fn forget_player(&mut self, name: &str) {
        self.store.forget_player(name);
    }

    pub(in crate::shell) fn put_name_on(&mut self, runs: &[i64], name: &str) {
        self.store.put_name_on(runs, name);
    }

    /// What the player in a seat has set a personal option of the chosen game to, under their name.
    fn remembered_value(&self, seat: usize, option: &GameOption) -> Option<Scalar> {
        let of_game = self.store.player_in(seat)?.options.get(self.library.chosen()?.id())?;
        option.accept(&of_game.get(&option.name.to_lowercase())?.as_str().into()).ok()
    }

    /// The value that a seat has in a match: its player's own, or else the config's.
    pub(in crate::shell) fn personal_value(&self, seat: usize, option: &GameOption) -> Scalar {
        let Some(cabinet) = self.library.chosen() else { return option.value.clone() };
        let chosen = self.config().options_under(cabinet.id(), &cabinet.choice().options);
        let configured = || option.accept(chosen.get(&personal_key(seat, &option.name))?).ok();
        self.remembered_value(seat, option).or_else(configured).unwrap_or(option.value.clone())
    }

    /// It goes with the player's name. A guest's stays with the seat, in the config.
    pub(in crate::shell) fn set_personal_value(
        &mut self,
        seat: usize,
        option: &str,
        value: &Scalar,
    ) {
        let Some(cabinet) = self.library.chosen() else { return };
        let (game, mut choice) = (cabinet.id().to_owned(), cabinet.choice().clone());
        if let Some(mut player) = self.store.player_in(seat).cloned() {
            player
                .options
                .entry(game)
                .or_default()
                .insert(option.to_lowercase(), value.to_string());
            return self.store.keep_player(player);
        }
        self.change_config(&[Edit::value(
            &["options", &game, &format!("player{seat}"), option],
            value,
        )]);
        choice.options.insert(personal_key(seat, option), value.clone());
        self.library.set_choice(choice);
    }

    /// The chosen game's set-up, with each player's own handling where it seats several.
    pub(super) fn with_own_handling(&mut self, mut choice: Choice) -> Choice {
        if self.store.players().iter().all(|player| player.options.is_empty()) {
            return choice;
        }
        self.load_chosen(&choice);
        let game = self.library.chosen().and_then(|cabinet| cabinet.description());
        let Some(game) = game.filter(|game| game.manifest.players > 1) else { return choice };
        let seats = 1..=game.manifest.players;
        for option in game.personal_options() {
            // Every seat gets a value, or one without would take the first player's own.
            if seats.clone().any(|seat| self.remembered_value(seat, option).is_some()) {
                let own =
                    |seat| (personal_key(seat, &option.name), self.personal_value(seat, option));
                choice.options.extend(seats.clone().map(own));
            }
        }
        choice
    }
}
