//! Between rounds: the invite, who is here, and who is ready.

use super::choosing::Choosing;
use super::options::Options;
use super::{Act, Keeping, copy_invite, leave, seats, set_ready, setting_on_offer, title};
use crate::canvas::{Align, Rect, TextStyle};
use crate::net::Room;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::screens::{Next, Screen};
use crate::shell::widgets::{Buttons, CENTRED, Help, LINE, Ui};

const SETTING: Rect = Rect::new(16.0, 40.0, 608.0, LINE);
const INVITE: Rect = Rect::new(16.0, 60.0, 608.0, 52.0);
const SEATS: Rect = Rect::new(16.0, 124.0, 416.0, 208.0);
const BUTTONS: Rect = Rect::new(448.0, 124.0, 176.0, 208.0);

pub struct Lobby {
    buttons: Buttons<Act>,
    keeping: Keeping,
}

impl Lobby {
    pub fn new(arcade: &Arcade) -> Lobby {
        let mut lobby = Lobby { buttons: Buttons::column([]), keeping: Keeping::new() };
        lobby.update_buttons(arcade);
        lobby
    }

    fn update_buttons(&mut self, arcade: &Arcade) {
        let Some((room, me)) = arcade.room().and_then(|room| Some((room, room.me()?))) else {
            return;
        };
        let mut buttons: Vec<(_, Act)> = match (me.has_seat, me.is_ready) {
            (true, false) => vec![("Ready", |arcade| set_ready(arcade, true))],
            (true, true) => vec![("Not ready", |arcade| set_ready(arcade, false))],
            (false, _) => vec![("Take a seat", |arcade| ask_for_seat(arcade, true))],
        };
        buttons.push(("Copy the invite", copy_invite));
        if arcade.link().is_some() {
            buttons.push(("Copy a link", copy_link));
        }
        if room.game().is_some() {
            buttons.push(("Mode and mods", |arcade| Next::open(Choosing::new(arcade))));
        } else if me.has_seat {
            buttons.push(("Only watch", |arcade| ask_for_seat(arcade, false)));
        }
        buttons.push(("Options", |arcade| Next::open(Options::new(arcade))));
        buttons.extend(self.keeping.button(arcade));
        buttons.push(("Leave", leave));
        self.buttons.replace(buttons);
    }
}

fn ask_for_seat(arcade: &mut Arcade, wants_seat: bool) -> Next {
    let Some(room) = arcade.room_mut() else { return Next::Stay };
    room.ask_for_seat(wants_seat);
    if wants_seat && seats::free(room) == 0 {
        arcade.notes.say("Every seat is taken. You will get the next that is free");
    }
    Next::Stay
}

fn copy_link(arcade: &mut Arcade) -> Next {
    if let Some(link) = arcade.link() {
        arcade.copy(link);
        arcade.notes.say("Copied a link that joins in a browser");
    }
    Next::Stay
}

fn draw_invite(ui: &mut Ui, room: &Room, link: Option<String>) {
    let (theme, inside) = (ui.theme, INVITE.inset(10.0));
    ui.panel(INVITE, theme.raised);
    let code = Rect { w: 168.0, ..inside };
    ui.lettering(&room.invite().code.to_string(), code, theme.accent, 2.0, Align::Centre);
    let words = Rect { x: code.x + code.w + 12.0, w: inside.w - code.w - 12.0, ..inside };
    let second = link.unwrap_or("Friends paste or type this under Online.".into());
    ui.label(&room.invite().to_string(), words.row(0, 16.0), theme.text, TextStyle::TEXT);
    ui.label(&second, words.row(1, 16.0), theme.faint, TextStyle::TEXT);
}

/// What the next round is waiting for.
fn status(room: &Room) -> String {
    let unready = room.people().iter().filter(|person| person.has_seat && !person.is_ready);
    match (seats::free(room), Vec::from_iter(unready.map(|person| &*person.name))) {
        (1, _) => "Waiting for one more player".into(),
        (0, _) if room.me().is_some_and(|me| me.has_seat && !me.is_ready) => {
            "The round starts when everyone is ready".into()
        }
        (0, names) => format!("Waiting for {}", names.join(" and ")),
        (free, _) => format!("Waiting for {free} more players"),
    }
}

impl Screen for Lobby {
    fn name(&self) -> &str {
        "Lobby"
    }

    fn title(&self, arcade: &Arcade) -> String {
        title(arcade, self.name())
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        self.keeping.is_outdated |= key == Key::Confirm;
        match (self.buttons.press(key), key) {
            (Some(act), _) => act(arcade),
            (None, Key::Back) => leave(arcade),
            _ => Next::Stay,
        }
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.update_buttons(arcade);
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        ui.backdrop();
        let Some(visit) = arcade.visit() else { return };
        let (theme, room) = (ui.theme, &visit.room);
        ui.page_heading(&room.offer().title);
        ui.label(&setting_on_offer(room), SETTING, theme.text, CENTRED);
        draw_invite(ui, room, arcade.link());

        ui.panel(SEATS, theme.raised);
        let inside = SEATS.inset(10.0);
        seats::draw(ui, visit, inside);
        let foot = Rect { y: inside.y + inside.h - LINE, h: LINE, ..inside };
        ui.label(&status(room), foot, theme.accent, CENTRED);
        self.buttons.draw(ui, BUTTONS);
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and(&[Key::Confirm], "Confirm")
            .and(&[Key::Back], "Leave")
            .draw(ui);
    }
}
