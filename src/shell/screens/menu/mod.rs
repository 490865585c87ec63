//! The first screen: the chosen game's cabinet between its neighbours, under a bar of buttons.

mod all_games;
mod look;

use super::question::Question;
use super::records::Records;
use super::settings::Settings;
use super::setup::Setup;
use super::unfinished::{self, Unfinished};
use super::{Next, Screen, names, online, routes};
use crate::IN_BROWSER;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Ui, moved, stepped};
use all_games::AllGames;

/// With more games than this, the bar offers a page of them all.
const FEW_GAMES: usize = 7;
/// The item that the cabinet is to the mouse. The bar's buttons count from 0.
const CABINET: usize = usize::MAX;

/// A button of the bar, and where it leads.
type Entry = (&'static str, fn(&mut Arcade) -> Next);

fn entries(arcade: &Arcade) -> Vec<Entry> {
    let mut entries: Vec<Entry> = vec![("Records", |arcade| Next::open(Records::new(arcade)))];
    entries.push(("Online", online::open));
    if arcade.library.cabinets().len() > FEW_GAMES {
        entries.push(("All games", |arcade| Next::open(AllGames::new(arcade))));
    }
    entries.push(("Player", |arcade| names::choose(arcade, 1)));
    entries.push(("Settings", |arcade| Next::open(Settings::new(arcade))));
    if !IN_BROWSER {
        entries.push(("Quit", |_| Next::Exit));
    }
    entries
}

#[derive(Default)]
pub struct Menu {
    /// The button of the bar that the cursor is on. With none, it is on the cabinet.
    entry: Option<usize>,
    /// In steps, for the marquee's lights.
    age: u32,
    /// Whether time has passed since the last picture. The first picture waits for no loading.
    has_stepped: bool,
}

/// The games that stand to the left and the right of the chosen one.
fn neighbours(arcade: &Arcade) -> [Option<usize>; 2] {
    let (chosen, count) = (arcade.library.chosen_index(), arcade.library.cabinets().len());
    match count {
        0 | 1 => [None, None],
        2 => [chosen.checked_sub(1), (chosen == 0).then_some(1)],
        _ => [-1, 1].map(|way| Some(stepped(chosen, way, count))),
    }
}

/// Loads one cabinet or starts one demo, the chosen game's first. So no key waits for more than that.
fn load_next(arcade: &mut Arcade) {
    let chosen = arcade.library.chosen().map(|_| arcade.library.chosen_index());
    for index in chosen.into_iter().chain(neighbours(arcade).into_iter().flatten()) {
        let choice = arcade.library.cabinets()[index].choice().clone();
        if arcade.load_cabinet(index, &choice) || arcade.library.wake(index) {
            return;
        }
    }
}

impl Menu {
    fn press_on_bar(&mut self, arcade: &mut Arcade, entry: usize, key: Key) -> Next {
        let entries = entries(arcade);
        self.entry = match (key, key.horizontal()) {
            (Key::Confirm, _) => {
                self.entry = None;
                return entries.get(entry).map_or(Next::Stay, |(_, open)| open(arcade));
            }
            (Key::Down | Key::Back, _) => None,
            (_, way) => Some(stepped(entry, way.unwrap_or(0), entries.len())),
        };
        Next::Stay
    }

    fn press_on_cabinet(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let (chosen, count) = (arcade.library.chosen_index(), arcade.library.cabinets().len());
        match key {
            Key::Up => self.entry = Some(0),
            Key::Back if !IN_BROWSER => {
                return Question::new("Quit?", "Your scores and unfinished runs are kept.")
                    .answer("Quit", |_| Next::Exit)
                    .or_back("Stay");
            }
            _ if count == 0 => {}
            Key::Left | Key::PreviousPage => arcade.library.choose(stepped(chosen, -1, count)),
            Key::Right | Key::NextPage => arcade.library.choose(stepped(chosen, 1, count)),
            Key::Wheel(_) => arcade.library.choose(moved(chosen, key, count)),
            Key::Confirm if unfinished::suspended(arcade).is_empty() => {
                return routes::start_chosen(arcade);
            }
            Key::Confirm => return Next::open(Unfinished::default()),
            Key::Down => return Next::open(Setup::new(arcade)),
            _ => {}
        }
        Next::Stay
    }
}

impl Screen for Menu {
    fn name(&self) -> &str {
        ""
    }

    fn title(&self, _: &Arcade) -> String {
        "Arcade".into()
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match (key, self.entry) {
            (Key::Hover(item), _) => {
                self.entry = Some(item).filter(|item| *item != CABINET);
                Next::Stay
            }
            (_, Some(entry)) => self.press_on_bar(arcade, entry, key),
            (_, None) => self.press_on_cabinet(arcade, key),
        }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        if !arcade.config().is_on("reduced_motion") {
            self.age = self.age.wrapping_add(1);
        }
        self.has_stepped = true;
        arcade.library.with_chosen(|cabinet| cabinet.demo.step());
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        // Not in `step`: a slow frame is followed by several steps, and keys would wait for them all.
        if std::mem::take(&mut self.has_stepped) {
            load_next(arcade);
        }
        arcade.library.with_chosen(|cabinet| cabinet.demo.draw());
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        look::draw(self, arcade, ui);
    }
}
