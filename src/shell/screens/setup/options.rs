//! The page of a game's options. They can be tried in the preview, and changed while it is played.

use super::{BUTTON, LIST, PREVIEW, ROWS, Request, Setup};
use super::{draw_about, is_mid_run, list_with_button, mods};
use crate::config::Edit;
use crate::play::Choice;
use crate::script::{GameOption, personal_key};
use crate::shell::Arcade;
use crate::shell::arcade::{Cabinet, Trial};
use crate::shell::input::Key;
use crate::shell::screens::Next;
use crate::shell::screens::field::Field;
use crate::shell::screens::form::{Form, Row};
use crate::shell::screens::keys::Keys;
use crate::shell::widgets::{Help, Ui};
use crate::value::Scalar;

#[derive(Clone)]
enum Item {
    Try,
    /// By name, and for one player where it is theirs alone.
    Option(String, Option<usize>),
    Seed,
    Keys,
}

pub struct Options {
    form: Form<Item>,
    /// The keys are the preview's.
    pub is_trying: bool,
    /// It goes on where it was left, so that a second try needs no second countdown.
    last_trial: Option<Trial>,
}

impl Default for Options {
    fn default() -> Options {
        Options { form: Form::new(list_with_button()), is_trying: false, last_trial: None }
    }
}

fn rows(arcade: &Arcade, choice: &Choice) -> Vec<Row<Item>> {
    let about_trying = "Play in the preview to feel your options, and change them as you go. \
                        Nothing that you do there is kept.";
    let mut rows = vec![Row::new(Item::Try, "Try them out", about_trying, Field::Link)];
    if let Some(cabinet) = arcade.library.chosen() {
        rows.extend(option_rows(arcade, cabinet, choice));
    }
    if !is_mid_run(arcade) {
        let seed = Field::Seed(choice.seed.and_then(|seed| seed.try_into().ok()).unwrap_or(0));
        rows.push(Row::new(Item::Seed, "Seed", "The same seed deals the same game.", seed));
    }
    rows.push(Row::new(Item::Keys, "Keys", "This game's keys and pad buttons.", Field::Link));
    rows
}

/// The game's options, and then each further player's personal ones.
fn option_rows(arcade: &Arcade, cabinet: &Cabinet, choice: &Choice) -> Vec<Row<Item>> {
    let Some(game) = cabinet.description() else { return Vec::new() };
    let values = arcade.config().options_under(cabinet.id(), &choice.options);
    let row = |option: GameOption, player: Option<usize>| {
        let (name, mut about) = (option.name.to_string(), option.about.clone());
        let mut title = game.titles.option(&name);
        if let Some(player) = player.filter(|player| *player > 1) {
            title = format!("P{player}: {title}");
        }
        if option.fixed {
            about += " This mode fixes it.";
        } else if option.ranked {
            about += " Each value has its own scores.";
        }
        let field = Field::Option(option, game.titles.unit(&name).into());
        Row::new(Item::Option(name, player), title, about.trim(), field)
    };

    let mut rows = Vec::new();
    // Those that make it another contest come first, and those that can't be changed last.
    let mut options = Vec::from_iter(&game.manifest.options);
    options.sort_by_key(|option| (option.fixed, !option.ranked));
    for option in options {
        let has_own_line = values.contains_key(&personal_key(1, &option.name));
        if !arcade.config().is_set_for_all_games(cabinet.id(), &option.name) {
            rows.push(row(option.clone(), has_own_line.then_some(1)));
        }
    }
    for player in 2..=game.manifest.players {
        for option in game.personal_options().filter(|option| !option.fixed) {
            let own = values.get(&personal_key(player, &option.name));
            let value = own.and_then(|own| option.accept(own).ok()).unwrap_or(option.value.clone());
            rows.push(row(GameOption { value, ..option.clone() }, Some(player)));
        }
    }
    rows
}

impl Options {
    pub fn press(&mut self, arcade: &mut Arcade, choice: &mut Choice, key: Key) -> Option<Request> {
        arcade.load_chosen(choice);
        let rows = rows(arcade, choice);
        if self.is_trying {
            return self.press_while_trying(arcade, choice, &rows, key).map(Request::Go);
        }
        let next = self.form.press(arcade, &rows, key);
        self.keep_change(arcade, choice);
        match (key, self.form.followed(&rows, key), next) {
            (Key::Restart | Key::Pause, ..) | (_, Some(Item::Try), _) => {
                Some(Request::Go(self.begin_trial(arcade, choice)))
            }
            (_, Some(_), _) => Some(Request::Go(Next::open(Keys::new(choice.clone())))),
            (Key::Confirm, ..) if self.form.list.chosen_index().is_none() => Some(Request::Play),
            (.., Next::Stay) => None,
            (.., next) => Some(Request::Go(next)),
        }
    }

    /// The arrows are the game's now, so other keys stand in for them.
    fn press_while_trying(
        &mut self,
        arcade: &mut Arcade,
        choice: &mut Choice,
        rows: &[Row<Item>],
        key: Key,
    ) -> Option<Next> {
        match key {
            Key::Pause => return Some(self.end_trial(arcade)),
            Key::Restart => {
                arcade.end_trial();
                return Some(self.begin_trial(arcade, choice));
            }
            Key::PageUp | Key::Wheel(-1) => drop(self.form.press(arcade, rows, Key::Right)),
            Key::PageDown | Key::Wheel(1) => drop(self.form.press(arcade, rows, Key::Left)),
            Key::NextPage => self.go_to_next_option(rows),
            _ => {}
        }
        self.keep_change_in_trial(arcade, choice)
    }

    /// The trial goes on with the change. If it can't, the keys are the page's again.
    fn keep_change_in_trial(&mut self, arcade: &mut Arcade, choice: &mut Choice) -> Option<Next> {
        if !self.keep_change(arcade, choice) || !self.is_trying {
            return None;
        }
        self.last_trial = arcade.end_trial();
        let next = self.begin_trial(arcade, choice);
        (!self.is_trying).then_some(next)
    }

    fn go_to_next_option(&mut self, rows: &[Row<Item>]) {
        let after = self.form.list.chosen_index().map_or(0, |row| row + 1);
        let is_option = |row: &usize| {
            matches!(rows[*row].id, Item::Option(..)) && rows[*row].field.can_change()
        };
        if let Some(row) = (after..rows.len()).chain(0..after.min(rows.len())).find(is_option) {
            self.form.list.press(Key::Hover(row), rows.len());
        }
    }

    fn begin_trial(&mut self, arcade: &mut Arcade, choice: &Choice) -> Next {
        arcade.load_chosen(choice);
        let rows = rows(arcade, choice);
        if !matches!(self.form.list.chosen(&rows), Some(Row { id: Item::Option(..), .. })) {
            self.go_to_next_option(&rows);
        }
        let begun = arcade.begin_trial(choice, self.last_trial.take());
        self.is_trying = begun.is_ok();
        arcade.warn(begun.err());
        Next::Refresh
    }

    fn end_trial(&mut self, arcade: &mut Arcade) -> Next {
        (self.last_trial, self.is_trying) = (arcade.end_trial(), false);
        Next::Refresh
    }

    /// Options are kept in the config. Says whether there was a change.
    fn keep_change(&mut self, arcade: &mut Arcade, choice: &mut Choice) -> bool {
        let game = arcade.library.chosen().map_or(String::new(), |cabinet| cabinet.id().into());
        match self.form.take_change() {
            Some((Item::Seed, Scalar::Int(seed))) => {
                choice.seed = u64::try_from(seed).ok().filter(|seed| *seed > 0);
            }
            Some((Item::Option(name, None), value)) => {
                arcade.change_config(&[Edit::value(&["options", &game, &name], &value)]);
                choice.options.insert(name.to_lowercase(), value);
            }
            Some((Item::Option(name, Some(player)), value)) => {
                let path = ["options", &game, &format!("player{player}"), &name];
                arcade.change_config(&[Edit::value(&path, &value)]);
                choice.options.insert(personal_key(player, &name), value);
            }
            _ => return false,
        }
        true
    }

    pub fn step(&mut self, arcade: &mut Arcade, choice: &mut Choice) -> Next {
        self.form.step(arcade, &rows(arcade, choice));
        // Another screen may have come up over this one, and ended the trial.
        if self.is_trying && arcade.trial.is_none() {
            return self.end_trial(arcade);
        }
        if let Some(next) = self.keep_change_in_trial(arcade, choice) {
            return next;
        }
        match arcade.step_trial() {
            Ok(()) => Next::Stay,
            Err(fault) => {
                arcade.warn([fault]);
                let next = self.end_trial(arcade);
                self.last_trial = None;
                next
            }
        }
    }

    pub fn prepare(&mut self, arcade: &mut Arcade, choice: &Choice) {
        arcade.load_chosen(choice);
        self.form.list.fit(rows(arcade, choice).len());
        arcade.draw_trial();
    }

    pub fn draw(&self, setup: &Setup, arcade: &Arcade, cabinet: &Cabinet, ui: &mut Ui) {
        let rows = rows(arcade, &setup.choice);
        ui.panel(LIST, ui.theme.raised);
        self.form.list.draw_button(ui, setup.button_word(arcade), BUTTON);
        self.form.draw(ui, ROWS, &rows);
        match self.form.list.chosen(&rows) {
            Some(Row { title, about, field, .. }) => {
                let is_typed = field.can_change() && !self.is_trying;
                let range = if is_typed { field.range_in_words() } else { String::new() };
                draw_about(ui, cabinet, title, &range, about);
            }
            None => mods::draw_choice(ui, cabinet, &setup.choice),
        }
        if self.is_trying {
            // A click is the game's.
            ui.hotspots.clear();
            // A game may well have a pad's every button for itself.
            let has_keys = !ui.keys.is_on_pad;
            return Help::of(&[Key::Pause], "Stop trying")
                .and_if(has_keys, &[Key::PageDown, Key::PageUp], "Change")
                .and_if(has_keys, &[Key::NextPage], "Next option")
                .and_if(has_keys, &[Key::Restart], "Start again")
                .draw(ui);
        }
        ui.hotspot(PREVIEW, None, Key::Restart);
        let on_button = self.form.list.chosen_index().is_none().then(|| setup.button_word(arcade));
        let confirm = on_button.or(self.form.confirm_word(&rows));
        let help = Help::of(&[Key::Up, Key::Down], "Choose")
            .and_if(self.form.can_step(&rows), &[Key::Left, Key::Right], "Change")
            .and_if(confirm.is_some(), &[Key::Confirm], confirm.unwrap_or_default())
            .and(if ui.keys.is_on_pad { &[Key::Pause] } else { &[Key::Restart] }, "Try");
        setup.draw_help(arcade, ui, help);
    }
}
