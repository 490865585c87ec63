//! Where friends take their seats: each gets a name, keys or a pad, and handling of their own.

mod cards;
mod handling;
mod sofa;

use super::{Next, Screen, names, routes};
use crate::config::Edit;
use crate::input::{Binding, Device};
use crate::limits;
use crate::script::{GameOption, Manifest, split_personal_key};
use crate::shell::Arcade;
use crate::shell::arcade::{Cabinet, Description};
use crate::shell::input::Key;
use crate::shell::widgets::{Ui, stepped};
use crate::sound::Cue;
use crate::value::Scalar;
use handling::Handling;
use sofa::Sofa;

/// A mode that has an option of this name seats as many as it says.
const PLAYERS: &str = "players";

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Start,
    /// Each of these is a seat's, from 0.
    Name(usize),
    Controls(usize),
    Handling(usize),
    Leave,
    Add,
}

pub struct Join {
    sofa: Sofa,
    cursor: Button,
    has_handling: bool,
}

/// Into a new run of the chosen game, by way of this screen if it seats several.
pub fn start(arcade: &mut Arcade) -> Next {
    match Join::new(arcade) {
        Some(join) => Next::open(join),
        None => routes::start_chosen(arcade),
    }
}

/// From the results.
pub fn between_matches(arcade: &mut Arcade) -> Next {
    let choice = arcade.play.as_ref().map(|play| play.choice());
    arcade.leave_run();
    if let Some(mut choice) = choice {
        // Personal values are worked out anew, for whoever sits where.
        choice.options.retain(|name, _| split_personal_key(name).0.is_none());
        arcade.library.set_choice(choice);
    }
    Join::new(arcade).map_or(Next::Menu, Next::switch)
}

/// The chosen game as it is set up.
fn game(arcade: &Arcade) -> Option<&Description> {
    arcade.library.chosen().and_then(Cabinet::description)
}

fn load(arcade: &mut Arcade) {
    if let Some(choice) = arcade.library.chosen().map(|cabinet| cabinet.choice().clone()) {
        arcade.load_chosen(&choice);
    }
}

fn players_option(manifest: &Manifest) -> Option<&GameOption> {
    let option = manifest.option(PLAYERS).ok().filter(|option| !option.fixed)?;
    (option.value.number() == Some(manifest.players as f64)).then_some(option)
}

impl Join {
    /// There is none for a game that seats one, or fails to load.
    fn new(arcade: &mut Arcade) -> Option<Join> {
        load(arcade);
        let players = game(arcade).map(|game| game.manifest.players).filter(|count| *count > 1)?;
        let devices = arcade.hands.devices.clone();
        let sofa = Sofa { devices, room: players..=players, key_sets: Vec::new(), settled: 0 };
        let mut join = Join { sofa, cursor: Button::Start, has_handling: false };
        join.follow_game(arcade);
        match arcade.hands.last_pad() {
            Some(pad) if join.sofa.seat_of(Device::Pad(pad)).is_none() => {
                _ = join.sofa.seat_pad(pad)
            }
            Some(_) => {}
            None => join.sofa.settled = 1,
        }
        join.tell_game(arcade);
        Some(join)
    }

    /// Takes the number of seats, and their keys, from the game as it now loads.
    fn follow_game(&mut self, arcade: &mut Arcade) {
        load(arcade);
        let (Some(cabinet), Some(game)) = (arcade.library.chosen(), game(arcade)) else { return };
        let (players, option) = (game.manifest.players, players_option(&game.manifest));
        let is_allowed = |count: &usize| {
            option.is_some_and(|option| option.accept(&Scalar::Int(*count as i64)).is_ok())
        };
        let fewest = (2..players).rev().take_while(is_allowed).last().unwrap_or(players);
        let most = (players + 1..=limits::PLAYERS).take_while(is_allowed).last();
        let keymap = arcade.config().keymap(cabinet.id(), &game.manifest);
        self.sofa.room = fewest..=most.unwrap_or(players);
        self.sofa.key_sets = (1..=players).filter(|set| keymap.has_keys_for(*set)).collect();
        self.sofa.resize(players);
        self.has_handling = game.personal_options().any(|option| !option.fixed);
        if !self.buttons().contains(&self.cursor) {
            self.cursor = Button::Start;
        }
    }

    /// Sets the game's option to the number who have joined.
    fn tell_game(&mut self, arcade: &mut Arcade) {
        let count = self.sofa.devices.len();
        let Some(cabinet) = arcade.library.chosen() else { return };
        if cabinet.manifest().is_some_and(|manifest| manifest.players != count) {
            let (game, mut choice) = (cabinet.id().to_owned(), cabinet.choice().clone());
            let value = Scalar::Int(count as i64);
            arcade.change_config(&[Edit::value(&["options", &game, PLAYERS], &value)]);
            choice.options.insert(PLAYERS.into(), value);
            arcade.library.set_choice(choice);
        }
        self.follow_game(arcade);
    }

    /// Those of each card, from its top. The last card may be an empty seat.
    fn columns(&self) -> Vec<Vec<Button>> {
        let (seats, mut columns) = (self.sofa.devices.len(), Vec::new());
        for seat in 0..seats {
            let mut column = vec![Button::Name(seat), Button::Controls(seat)];
            column.extend(self.has_handling.then_some(Button::Handling(seat)));
            column.extend((seat + 1 == seats && self.sofa.can_shrink()).then_some(Button::Leave));
            columns.push(column);
        }
        columns.extend(self.sofa.has_room().then(|| vec![Button::Add]));
        columns
    }

    /// In the order that numbers them for the mouse.
    fn buttons(&self) -> Vec<Button> {
        self.columns().into_iter().flatten().chain([Button::Start]).collect()
    }

    /// From Start, a player on a pad goes to their own card.
    fn moved(&self, key: Key, pad: Option<usize>) -> Button {
        let columns = self.columns();
        let row_in = |column: &Vec<Button>| column.iter().position(|button| *button == self.cursor);
        let place = columns.iter().enumerate().find_map(|(at, column)| Some((at, row_in(column)?)));
        let own = &columns[pad.and_then(|pad| self.sofa.seat_of(Device::Pad(pad))).unwrap_or(0)];
        match (place, key.horizontal(), key.vertical()) {
            (Some((column, row)), Some(way), _) => {
                let beside = &columns[stepped(column, way, columns.len())];
                beside[row.min(beside.len() - 1)]
            }
            (Some((column, row)), _, Some(way)) => {
                let next = row.checked_add_signed(way).and_then(|row| columns[column].get(row));
                next.copied().unwrap_or(Button::Start)
            }
            (None, _, Some(-1)) => own[own.len() - 1],
            (None, _, Some(_)) => own[0],
            (None, Some(-1), _) => Button::Name(0),
            (None, Some(_), _) => Button::Name(1),
            _ => self.cursor,
        }
    }

    fn press_button(&mut self, arcade: &mut Arcade) -> Next {
        match self.cursor {
            Button::Start => {
                arcade.hands.devices = self.sofa.devices.clone();
                return routes::start_chosen(arcade);
            }
            Button::Name(seat) => return names::choose(arcade, seat + 1),
            Button::Handling(seat) => return Next::open(Handling::new(seat + 1)),
            Button::Controls(seat) => self.sofa.change_device(seat),
            Button::Leave => self.sofa.resize(self.sofa.devices.len() - 1),
            Button::Add => {
                self.cursor = Button::Name(self.sofa.devices.len());
                self.sofa.add_seat();
            }
        }
        self.tell_game(arcade);
        Next::Stay
    }
}

impl Screen for Join {
    fn name(&self) -> &str {
        "Who is playing?"
    }

    /// The first press of a pad takes a seat, and does nothing more.
    fn capture(&mut self, arcade: &mut Arcade, _: Binding) -> Option<Next> {
        let pad =
            arcade.hands.last_pad().filter(|pad| self.sofa.seat_of(Device::Pad(*pad)).is_none())?;
        self.sofa.seat_pad(pad)?;
        arcade.jukebox.cue(Cue::Confirm);
        self.tell_game(arcade);
        Some(Next::Stay)
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match key {
            Key::Confirm => return self.press_button(arcade),
            Key::Pause => {
                self.cursor = Button::Start;
                return self.press_button(arcade);
            }
            Key::Back if arcade.is_trying() => return Next::Menu,
            Key::Back => return Next::Close,
            Key::Hover(item) => {
                self.cursor = self.buttons().get(item).copied().unwrap_or(self.cursor)
            }
            Key::Wheel(_) => {}
            _ => self.cursor = self.moved(key, arcade.hands.last_pad()),
        }
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.follow_game(arcade);
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        cards::draw(self, arcade, ui);
    }
}
