//! How a round ended, whether with a result or because the room closed.

use super::choosing::Choosing;
use super::lobby::Lobby;
use super::{Act, Keeping, as_sentence, leave, set_ready, setting_on_offer, title};
use crate::canvas::{Align, Rect};
use crate::figures;
use crate::net::{Room, Stage};
use crate::run::Run;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::screens::{INPUT_LOCKOUT, Next, Screen, routes, standings};
use crate::shell::widgets::{Buttons, CENTRED, Help, LINE, Ui};

const PANEL: Rect = Rect::new(24.0, 10.0, 592.0, 324.0);

pub struct Summary {
    buttons: Buttons<Act>,
    keeping: Keeping,
    first_row: usize,
    age: u32,
}

impl Summary {
    pub fn new(arcade: &Arcade) -> Summary {
        let (buttons, keeping) = (Buttons::row([]), Keeping::new());
        let mut summary = Summary { buttons, keeping, first_row: 0, age: 0 };
        summary.update_buttons(arcade);
        summary
    }

    fn update_buttons(&mut self, arcade: &Arcade) {
        let Some(room) = arcade.room() else { return };
        let mut buttons: Vec<(_, Act)> = Vec::new();
        if let Stage::Closed(_) = room.stage() {
            buttons.push(("Watch", watch));
        } else {
            if room.me().is_some_and(|me| me.has_seat) {
                buttons.push(("Rematch", |arcade| to_lobby(arcade).then(set_ready(arcade, true))));
            }
            buttons.push(match room.game() {
                Some(_) => ("Another mode", choose_another),
                None => ("Lobby", to_lobby),
            });
        }
        buttons.push(("Save replay", save_replay));
        buttons.extend(self.keeping.button(arcade));
        buttons.push(("Leave", leave));
        self.buttons.replace(buttons);
    }
}

fn to_lobby(arcade: &mut Arcade) -> Next {
    Next::switch(Lobby::new(arcade))
}

fn choose_another(arcade: &mut Arcade) -> Next {
    to_lobby(arcade).then(Next::open(Choosing::new(arcade)))
}

fn watch(arcade: &mut Arcade) -> Next {
    arcade
        .run()
        .map(Run::recording)
        .map_or(Next::Stay, |recording| routes::watch(arcade, recording))
}

fn save_replay(arcade: &mut Arcade) -> Next {
    arcade.share_replay();
    Next::Stay
}

fn verdict(room: &Room, run: &Run) -> String {
    let seats = room.seats();
    match run.outcome().map(|outcome| outcome.winner) {
        None => "Match over".into(),
        Some(Some(winner)) if seats.viewer == Some(winner) => "You win".into(),
        Some(_) => standings::verdict(run, &seats),
    }
}

/// What cut the round short, or has closed the room since.
fn mishap(room: &Room) -> Option<String> {
    match room.stage() {
        Stage::Closed(why) => {
            Some(format!("{} The replay is kept.", as_sentence(&why.to_string())))
        }
        _ => room.ending()?.why.clone(),
    }
}

/// What a rematch would be, and who wants one.
fn next_round(room: &Room) -> String {
    let ready = room.people().iter().filter(|person| person.is_ready);
    let next = format!("Next: {}, {}", room.offer().title, setting_on_offer(room));
    match &Vec::from_iter(ready.map(|person| &*person.name))[..] {
        [] => next,
        [name] => format!("{name} is ready. {next}"),
        names => format!("{} are ready. {next}", names.join(" and ")),
    }
}

impl Screen for Summary {
    fn name(&self) -> &str {
        if self.age < INPUT_LOCKOUT { "" } else { "Results" }
    }

    fn title(&self, arcade: &Arcade) -> String {
        title(arcade, self.name())
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if self.age < INPUT_LOCKOUT {
            return Next::Stay;
        }
        let hidden = arcade.run().map_or(0, standings::hidden_rows);
        self.first_row =
            self.first_row.saturating_add_signed(key.vertical().unwrap_or(0)).min(hidden);
        self.keeping.is_outdated |= key == Key::Confirm;
        match (self.buttons.press(key), key) {
            (Some(act), _) => act(arcade),
            (None, Key::Back) if arcade.is_online() => to_lobby(arcade),
            (None, Key::Back) => Next::Menu,
            _ => Next::Stay,
        }
    }

    fn step(&mut self, _: &mut Arcade) -> Next {
        self.age = INPUT_LOCKOUT.min(self.age + 1);
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.update_buttons(arcade);
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        ui.dimmed(arcade.picture.canvas());
        let Some((visit, run)) = arcade.visit().zip(arcade.run()) else { return };
        let room = &visit.room;
        let (theme, inside, recipe) = (ui.theme, PANEL.inset(16.0), run.recipe());
        ui.panel(PANEL, theme.raised);
        let top = Rect { h: 24.0, ..inside };
        ui.lettering(&verdict(room, run), top, theme.accent, 3.0, Align::Centre);
        let setting = figures::titled_setting(&recipe.files, &recipe.mode, &recipe.mods);
        let line = Rect { y: inside.y + 28.0, h: LINE, ..inside };
        let body = Rect { y: line.y + 20.0, h: 200.0, ..inside };
        let (words, colour) = match mishap(room) {
            Some(words) => (words, theme.red),
            None => (format!("{setting}, {}", figures::ticks(run.ticks())), theme.faint),
        };
        // A long error takes the room of the figures.
        if ui.paragraph(&words, Rect { h: body.h, ..line }, colour, Align::Centre) <= LINE {
            let seats = room.seats();
            let wins = Vec::from_iter(seats.players.iter().map(|seat| visit.wins_of(&seat.name)));
            standings::draw(ui, body, run, &seats, &wins, self.first_row);
        }

        if arcade.is_online() {
            let foot = Rect { y: inside.y + inside.h - 38.0, h: LINE, ..inside };
            ui.label(&next_round(room), foot, theme.text, CENTRED);
        }
        self.buttons.draw(ui, Rect { y: inside.y + inside.h - 20.0, ..inside });
        Help::of(&[Key::Left, Key::Right], "Choose")
            .and(&[Key::Confirm], "Confirm")
            .and_if(standings::hidden_rows(run) > 0, &[Key::Up, Key::Down], "More figures")
            .and(&[Key::Clip], "Clip")
            .and(&[Key::Back], if arcade.is_online() { "Lobby" } else { "Menu" })
            .draw(ui);
    }

    fn interrupts_play(&self) -> bool {
        true
    }
}
