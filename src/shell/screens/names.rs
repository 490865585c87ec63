//! Choosing who sits in a seat: a player whom the arcade remembers, a new one, or a guest.

use super::question::Question;
use super::typing::Typing;
use super::{Next, Screen};
use crate::canvas::{Rect, TextStyle};
use crate::figures;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Help, Keyboard, List, Ui};
use std::rc::Rc;

const LONGEST_NAME: usize = 12;
const ROWS_SHOWN: usize = 8;
const GUEST: &str = "No name";

/// Hears the name that was chosen, which is empty for a guest.
type Listener = Rc<dyn Fn(&mut Arcade, &str)>;

struct Names {
    seat: usize,
    list: List,
    listener: Listener,
}

/// The first seat's player is also the one who plays alone.
pub fn choose(arcade: &mut Arcade, seat: usize) -> Next {
    choose_and(arcade, seat, |_, _| {})
}

pub fn choose_and(
    arcade: &mut Arcade,
    seat: usize,
    listener: impl Fn(&mut Arcade, &str) + 'static,
) -> Next {
    let (players, listener) = (arcade.store().players(), Rc::new(listener));
    let own_row = players.iter().position(|player| player.seat == Some(seat));
    // Where everyone known has another seat, this must be somebody new.
    let is_seated_before = |seated: Option<usize>| seated.is_some_and(|other| other < seat);
    if players.iter().all(|player| is_seated_before(player.seat)) {
        return ask_for_name(seat, listener, || Next::Stay);
    }
    let mut list = List::showing(ROWS_SHOWN, 20.0).with_button();
    list.press(Key::Hover(own_row.unwrap_or(0)), players.len() + 1);
    Next::open(Names { seat, list, listener })
}

/// `leave` closes whatever the typing was opened from.
fn ask_for_name(seat: usize, listener: Listener, leave: fn() -> Next) -> Next {
    let typing = Typing::new("Name", Keyboard::of_letters(), move |arcade, name| {
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(format!("A name has from 1 to {LONGEST_NAME} letters."));
        }
        let is_first_player = seat == 1 && arcade.store().players().is_empty();
        take_seat(arcade, seat, name, &listener);
        Ok(leave().then(if is_first_player { offer_nameless_runs(arcade) } else { Next::Stay }))
    });
    Next::open(
        typing.suggesting(String::new(), "It goes on your scores, and is remembered.".into()),
    )
}

fn take_seat(arcade: &mut Arcade, seat: usize, name: &str, listener: &Listener) {
    arcade.seat_player(seat, name);
    // A known player keeps the spelling that they had.
    let name = arcade.name_in(seat).to_owned();
    listener(arcade, &name);
}

/// Whoever gives the first name has most likely played all that came before.
fn offer_nameless_runs(arcade: &Arcade) -> Next {
    let (runs, name) = (arcade.store().nameless_runs(), arcade.name_in(1).to_owned());
    if runs.is_empty() {
        return Next::Stay;
    }
    let words =
        format!("Put the name {name} on {} too?", figures::count(runs.len(), "earlier result"));
    let claim = move |arcade: &mut Arcade| {
        arcade.put_name_on(&runs, &name);
        Next::Stay
    };
    Question::new("All yours?", words).answer("They are mine", claim).or_back("Leave them")
}

fn offer_to_forget(name: String) -> Next {
    let words = format!("{name}'s own handling is forgotten. Their scores keep their name.");
    let forget = move |arcade: &mut Arcade| {
        arcade.forget_player(&name);
        Next::Stay
    };
    Question::new("Forget them?", words).answer("Forget them", forget).or_rather("Keep them")
}

/// The last is empty, for a guest.
fn rows(arcade: &Arcade) -> Vec<String> {
    let players = arcade.store().players().iter();
    players.map(|player| player.name.clone()).chain([String::new()]).collect()
}

impl Screen for Names {
    fn name(&self) -> &str {
        "Who is it?"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let rows = rows(arcade);
        self.list.press(key, rows.len());
        match (key, self.list.chosen(&rows)) {
            (Key::Back, _) => Next::Close,
            (Key::Confirm, None) => ask_for_name(self.seat, self.listener.clone(), || Next::Close),
            (Key::Confirm, Some(name)) => {
                take_seat(arcade, self.seat, name, &self.listener);
                Next::Close
            }
            (Key::Right, Some(name)) if !name.is_empty() => offer_to_forget(name.clone()),
            _ => Next::Stay,
        }
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.list.fit(rows(arcade).len());
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, rows) = (ui.theme, rows(arcade));
        let height = self.list.height(rows.len()) + 78.0;
        let panel = Rect::new(200.0, 172.0 - height / 2.0, 240.0, height);
        let inside = panel.inset(12.0);
        ui.canvas.clear(theme.ground.faded(0.7));
        ui.panel(panel, theme.raised);
        ui.heading(self.name(), Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        let label = |name: &String| if name.is_empty() { GUEST.into() } else { name.clone() };
        let labels = Vec::from_iter(rows.iter().map(label));
        self.list.draw(ui, Rect { y: inside.y + 26.0, ..inside }, &labels, |ui, row| {
            let ink = match &rows[row.index] {
                name if name == arcade.name_in(self.seat) => theme.accent,
                name if name.is_empty() => theme.faint,
                _ => theme.text,
            };
            let words = Rect { x: row.area.x + 8.0, w: row.area.w - 16.0, ..row.area };
            ui.label(&labels[row.index], words, ink, TextStyle::TEXT);
        });
        self.list.draw_button(
            ui,
            "New name",
            Rect { y: inside.y + inside.h - 20.0, h: 20.0, ..inside },
        );
        let is_on_player = self.list.chosen(&rows).is_some_and(|name| !name.is_empty());
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and(&[Key::Confirm], "Confirm")
            .and_if(is_on_player, &[Key::Right], "Forget")
            .and(&[Key::Back], "Back")
            .draw(ui);
    }

    fn is_see_through(&self) -> bool {
        true
    }

    fn is_still(&self) -> bool {
        true
    }
}
