//! The ways into a room: hosting one, and joining by an invite.

use super::{Act, as_sentence, title};
use crate::canvas::{Align, Rect};
use crate::config::Edit;
use crate::net::{Closed, RelayUrl, Room};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::screens::question::Question;
use crate::shell::screens::typing::Typing;
use crate::shell::screens::{Next, Screen, names};
use crate::shell::widgets::{Buttons, CENTRED, Help, Keyboard, LINE, Ui, stepped};

const PANEL: Rect = Rect::new(88.0, 56.0, 464.0, 264.0);
const SIGN: Rect = Rect::new(136.0, 132.0, 368.0, 72.0);
/// A link is an invite behind a site's address.
const LONGEST_LINK: usize = 600;

pub fn open(_: &mut Arcade) -> Next {
    Next::open(Door::new())
}

/// For an invite that came from outside, such as in the page's address.
pub fn join(arcade: &mut Arcade, invite: &str, wants_seat: bool) -> Next {
    match arcade.join(invite, wants_seat) {
        Ok(()) => Next::switch(Connecting),
        Err(why) => Question::new("Can't join", as_sentence(&why)).or_back("Back"),
    }
}

/// Back to the door, with the reason and whatever else may be tried.
pub fn turn_away(room: &Room, why: &Closed) -> Next {
    let invite = room.invite().to_string();
    let heading = match (room.people(), room.game()) {
        ([], Some(_)) => "Can't host",
        ([], None) => "Can't join",
        _ => "Room closed",
    };
    let mut question = Question::new(heading, as_sentence(&why.to_string()));
    if *why == Closed::SeatsTaken {
        question = question.answer("Watch", move |arcade| join(arcade, &invite, false));
    } else if room.people().is_empty() && room.game().is_none() {
        question = question.answer("Try again", |arcade| ask_for_invite(arcade, true));
    }
    Next::Menu.then(Next::open(Door::new())).then(question.or_back("Back"))
}

fn host(arcade: &mut Arcade) -> Next {
    // A browser can't run a relay of its own.
    if crate::IN_BROWSER && arcade.relay().is_none() {
        return ask_for_relay(arcade);
    }
    match arcade.host() {
        Ok(()) => Next::switch(Connecting),
        Err(why) => Question::new("Can't host", as_sentence(&why)).or_back("Back"),
    }
}

/// The last invite stands ready, for a player who is coming back.
fn ask_for_invite(arcade: &mut Arcade, wants_seat: bool) -> Next {
    let accept = move |arcade: &mut Arcade, text: &str| {
        arcade.join(text, wants_seat).map(|()| Next::switch(Connecting))
    };
    let last = arcade.last_invite().map(|invite| invite.to_string()).unwrap_or_default();
    let hint = match arcade.relay() {
        Some(_) => "Paste the invite with Ctrl+V, or type the room's code.",
        None => "Paste the invite with Ctrl+V, or type it, as in 192.168.1.5:7878/K7QM-2XRD",
    };
    let typing = Typing::new("Invite", Keyboard::of_addresses(), accept);
    Next::open(typing.up_to(LONGEST_LINK).suggesting(last, hint.into()))
}

/// It is kept in the config.
fn ask_for_relay(arcade: &mut Arcade) -> Next {
    let accept = |arcade: &mut Arcade, text: &str| {
        if !text.is_empty() {
            text.parse::<RelayUrl>()?;
        }
        arcade.change_config(&[Edit::value(&["online", "relay"], &text.into())]);
        Ok(Next::Stay)
    };
    let now = arcade.relay().map(RelayUrl::to_string).unwrap_or_default();
    let hint = "The server that your rooms are opened on, such as wss://play.example.org";
    let typing = Typing::new("Relay", Keyboard::of_addresses(), accept);
    Next::open(typing.up_to(LONGEST_LINK).suggesting(now, hint.into()))
}

struct Door {
    buttons: Buttons<Act>,
}

impl Door {
    fn new() -> Door {
        let buttons: [(_, Act); 5] = [
            ("Host a room", host),
            ("Join a room", |arcade| ask_for_invite(arcade, true)),
            ("Watch a room", |arcade| ask_for_invite(arcade, false)),
            ("Your name", |arcade| names::choose(arcade, 1)),
            ("Choose a relay", ask_for_relay),
        ];
        Door { buttons: Buttons::column(buttons) }
    }
}

impl Screen for Door {
    fn name(&self) -> &str {
        "Online"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if let Some(step) = key.horizontal() {
            let count = arcade.library.cabinets().len();
            let chosen = stepped(arcade.library.chosen_index(), step, count);
            arcade.library.choose(chosen);
        }
        match (self.buttons.press(key), key) {
            (Some(act), _) => act(arcade),
            (None, Key::Back) => Next::Close,
            _ => Next::Stay,
        }
    }

    fn take_text(&mut self, arcade: &mut Arcade, pasted: &str) -> Next {
        join(arcade, pasted, true)
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        if let Some(choice) = arcade.library.chosen().map(|cabinet| cabinet.choice().clone()) {
            arcade.load_cabinet(arcade.library.chosen_index(), &choice);
        }
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, inside) = (ui.theme, PANEL.inset(16.0));
        ui.backdrop();
        ui.page_heading("Play online");
        ui.panel(PANEL, theme.raised);

        let game = Rect { x: inside.x + 104.0, w: inside.w - 208.0, h: 24.0, ..inside };
        let name = arcade.library.chosen().map_or("No game", |cabinet| cabinet.title());
        ui.lettering(name, game, theme.hue, 2.0, Align::Centre);
        for (way, x, key) in [(-1.0, game.x - 20.0, Key::Left), (1.0, game.x + game.w, Key::Right)]
        {
            ui.arrow(Rect { x, w: 20.0, ..game }, (way, 0.0), 5.0, theme.accent);
            ui.hotspot(Rect { x, w: 20.0, ..game }, None, key);
        }
        self.buttons.draw(ui, Rect { y: inside.y + 36.0, ..game });

        let reach = match arcade.relay() {
            Some(relay) => format!("Your room will be at {relay}."),
            None if crate::IN_BROWSER => "To host from a browser, choose a relay.".into(),
            None => "With no relay chosen, your room is for your home network.".into(),
        };
        let name = match arcade.player_name() {
            "" => "You have given no name yet.".into(),
            name => format!("The others will see you as {name}."),
        };
        let words = format!(
            "Two to four can play, and others can watch. The host's game and mods come along, \
             so a guest needs only the invite.\n\n{name}\n{reach}"
        );
        let foot = Rect { y: inside.y + inside.h - 5.0 * LINE, h: 5.0 * LINE, ..inside };
        ui.paragraph(&words, foot, theme.faint, Align::Centre);
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and(&[Key::Left, Key::Right], "Game to host")
            .and(&[Key::Confirm], "Confirm")
            .and(&[Key::Back], "Back")
            .draw(ui);
    }

    fn is_still(&self) -> bool {
        true
    }
}

pub struct Connecting;

impl Screen for Connecting {
    fn name(&self) -> &str {
        "Connecting"
    }

    fn title(&self, arcade: &Arcade) -> String {
        title(arcade, self.name())
    }

    fn press(&mut self, _: &mut Arcade, key: Key) -> Next {
        if key == Key::Back { Next::Menu } else { Next::Stay }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, inside) = (ui.theme, SIGN.inset(16.0));
        ui.backdrop();
        ui.panel(SIGN, theme.raised);
        ui.heading("Connecting", Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        let relay = arcade.room().map(|room| room.invite().relay.to_string()).unwrap_or_default();
        ui.label(&relay, Rect { y: inside.y + 28.0, h: LINE, ..inside }, theme.faint, CENTRED);
        Help::of(&[Key::Back], "Cancel").draw(ui);
    }
}
