//! What a host offers to play: a game in a mode for two to four.

use super::wire::{LONGEST_TEXT, Offer, SEATS};
use crate::catalog::{AddOn, GameFiles, STANDARD};
use crate::check;
use crate::script::{GameOption, Manifest, Recipe, Script, Seat, Seats, Voice};
use crate::spelling::shorten;
use crate::value::Scalar;
use crate::world::Saves;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// An option with more values than this is not tried for the number of players.
const FEW_VALUES: usize = 8;

#[derive(Clone)]
pub struct Game {
    recipe: Recipe,
    manifest: Manifest,
    /// The host's values of the personal options.
    own_options: BTreeMap<String, Scalar>,
    /// Whether a rematch deals the same again.
    pub keeps_seed: bool,
    is_checked: bool,
}

impl Game {
    /// The game as `recipe` has it or, if that is for one player, the nearest that is for more.
    pub fn new(recipe: Recipe) -> Result<Game, String> {
        let game = Game::load(recipe)?;
        if game.is_for_several() {
            return Ok(game);
        }
        let (title, mode) = (&game.manifest.title, &game.recipe.mode);
        let common = game.common_options();
        let first_in = |mode: &String| game.ways_in(mode, &common).into_iter().next();
        if let Some(way) = first_in(mode) {
            return Ok(way);
        }
        match game.recipe.files.ids(AddOn::Mode).iter().find_map(first_in) {
            Some(way) if mode == STANDARD => Ok(way),
            Some(way) => Err(format!(
                "the mode {mode} is not for two to four players; the mode {} is",
                way.recipe.mode
            )),
            None => Err(format!("{title} has no mode for two to four players")),
        }
    }

    fn load(recipe: Recipe) -> Result<Game, String> {
        let recipe = Recipe { saves: Saves::default(), reads: Rc::default(), ..recipe };
        let script = Script::load(Rc::new(recipe.clone()), Voice::Quiet);
        let script = script.map_err(|fault| fault.to_string())?;
        let (manifest, own_options) = (script.manifest().clone(), script.first_seat("").options);
        Ok(Game { recipe, manifest, own_options, keeps_seed: false, is_checked: false })
    }

    fn changed(&self, recipe: Recipe) -> Result<Game, String> {
        Ok(Game { keeps_seed: self.keeps_seed, ..Game::load(recipe)? })
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    pub fn seats(&self) -> usize {
        self.manifest.players
    }

    fn is_for_several(&self) -> bool {
        SEATS.contains(&self.seats())
    }

    /// Each mode of this game for each number of players that it can seat, with these mods.
    pub fn ways(&self) -> Vec<Game> {
        let (modes, common) = (self.recipe.files.ids(AddOn::Mode), self.common_options());
        modes.iter().flat_map(|mode| self.ways_in(mode, &common)).collect()
    }

    fn in_mode(&self, mode: &str) -> Option<Game> {
        self.changed(self.recipe.clone().with(AddOn::Mode, mode)).ok()
    }

    /// Those that are the game's, and no mode's own.
    fn common_options(&self) -> Vec<GameOption> {
        self.in_mode(STANDARD).map(|game| game.manifest.options).unwrap_or_default()
    }

    /// One for each number of players that a mode seats, as it is or with one of its options changed.
    fn ways_in(&self, mode: &str, common: &[GameOption]) -> Vec<Game> {
        let Some(game) = self.in_mode(mode) else { return Vec::new() };
        let mut ways = BTreeMap::from([(game.seats(), game.clone())]);
        // Loading takes a while, so options are tried only where they may matter.
        let script = self.recipe.files.script_of(AddOn::Mode, mode);
        let text = script.and_then(|file| file.text().ok());
        let names_players = text.is_some_and(|text| text.contains("players"));
        let may_matter = |option: &&GameOption| {
            names_players
                && !game.own_options.contains_key(&*option.name)
                && common.iter().all(|other| other.name != option.name)
        };
        for option in game.manifest.options.iter().filter(may_matter) {
            for value in other_values(option) {
                let mut recipe = game.recipe.clone();
                recipe.options.insert(option.name.to_lowercase(), value);
                if let Ok(way) = game.changed(recipe) {
                    ways.entry(way.seats()).or_insert(way);
                }
            }
        }
        ways.into_values().filter(Game::is_for_several).collect()
    }

    /// The same with other mods, files or options. It must still be for two to four.
    pub fn with(&self, change: impl FnOnce(&mut Recipe)) -> Result<Game, String> {
        let mut recipe = self.recipe.clone();
        change(&mut recipe);
        let game = self.changed(recipe)?;
        game.is_for_several()
            .then_some(game)
            .ok_or("it would not be for two to four players".into())
    }

    /// The names of the files in play that differ in `latest`.
    pub(super) fn edited_files(&self, latest: &Arc<GameFiles>) -> Vec<String> {
        let (old, edited) = (&self.recipe, Recipe { files: latest.clone(), ..self.recipe.clone() });
        let is_in_play = |name: &&str| {
            let entry = latest.entry(name).or(old.files.entry(name));
            entry.is_some_and(|entry| old.plays_entry(entry) || edited.plays_entry(entry))
        };
        latest.changed_since(&old.files).into_iter().filter(is_in_play).map(str::to_owned).collect()
    }

    /// Refuses a game that can't be rolled back. The first call takes a moment.
    pub fn check(&mut self) -> Result<(), String> {
        if !self.is_checked {
            check::one_setting(&self.recipe)
                .map_err(|fault| format!("this game can't be played online: {fault}"))?;
            self.is_checked = true;
        }
        Ok(())
    }

    pub(super) fn offer(&self, number: u32) -> Offer {
        let Recipe { files, mode, mods, .. } = &self.recipe;
        let short = |text: String| shorten(&text, LONGEST_TEXT / 20);
        Offer {
            number,
            game: files.id.clone(),
            title: short(self.manifest.title.clone()),
            mode: short(files.title_of(AddOn::Mode, mode)),
            mods: mods.iter().take(100).map(|id| short(files.title_of(AddOn::Mod, id))).collect(),
            seats: self.seats() as u8,
        }
    }

    /// For one round. Each guest has the personal options that they sent, and else the defaults.
    pub(super) fn deal(&self, guests: &[&BTreeMap<String, String>]) -> Recipe {
        let mut players = vec![Seat { options: self.own_options.clone(), ..Seat::default() }];
        for wishes in guests {
            let mut seat = Seat::default();
            for option in &self.manifest.options {
                if self.own_options.contains_key(&*option.name) {
                    let wish = wishes.get(&option.name.to_lowercase());
                    let value = wish.and_then(|text| option.accept(&text.as_str().into()).ok());
                    seat.options
                        .insert(option.name.to_string(), value.unwrap_or(option.default.clone()));
                }
            }
            players.push(seat);
        }
        let mut recipe = Recipe { reads: Rc::default(), ..self.recipe.clone() };
        Seats { players, viewer: None }.add_options_to(&mut recipe.options);
        recipe.seed = if self.keeps_seed { recipe.seed } else { Recipe::random_seed() };
        recipe
    }
}

/// Those that an option can have besides its present one, if they are few.
fn other_values(option: &GameOption) -> Vec<Scalar> {
    let mut values = match (&option.default, option.min, option.max) {
        _ if !option.choices.is_empty() => option.choices.clone(),
        (Scalar::Bool(_), ..) => vec![Scalar::Bool(false), Scalar::Bool(true)],
        (Scalar::Int(_), Some(min), Some(max)) => {
            (min as i64..=max as i64).take(FEW_VALUES + 1).map(Scalar::Int).collect()
        }
        _ => Vec::new(),
    };
    let is_worth_trying = values.len() <= FEW_VALUES && !option.fixed;
    values.retain(|value| is_worth_trying && *value != option.value);
    values
}
