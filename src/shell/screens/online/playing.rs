//! A round, for a player or a spectator. Nobody can pause it, so its menu lies over the running game.

use super::{Act, copy_invite, leave, seats, title};
use crate::canvas::{Align, Rect, TextStyle};
use crate::net::{COUNTDOWN, Room, Stage, Wait};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::screens::{Next, Screen};
use crate::shell::widgets::{Buttons, CENTRED, Help, LINE, Ui};
use crate::sound::Cue;

/// The steps in one beat of the countdown.
const BEAT: u32 = COUNTDOWN / 3;
const TAG: Rect = Rect::new(0.0, 0.0, 88.0, 13.0);
const MENU_BUTTON: Rect = Rect::new(620.0, 0.0, 20.0, 20.0);
const LINE_UP: Rect = Rect::new(80.0, 124.0, 480.0, 104.0);
const SIGN: Rect = Rect::new(152.0, 124.0, 336.0, 104.0);
const MENU: Rect = Rect::new(208.0, 100.0, 224.0, 144.0);

#[derive(Default)]
pub struct Match {
    /// The beat of the countdown that was last heard.
    beat: u32,
}

/// Which seat is this player's, and how far away the others are.
fn draw_tag(ui: &mut Ui, room: &Room) {
    let (theme, words) = (ui.theme, Rect { x: 4.0, w: TAG.w - 8.0, ..TAG });
    ui.canvas.rect(TAG, theme.ground.faded(0.8));
    let Some(seat) = room.seats().viewer else {
        return ui.heading("Watching", TAG, theme.accent, 1.0);
    };
    ui.label(&format!("P{seat}"), words, theme.accent, TextStyle::title(1.0));
    if let Some(ping) = room.ping() {
        seats::draw_ping(ui, ping, Rect { x: words.x + 22.0, w: words.w - 22.0, ..words });
    }
}

/// The seats side by side, with this player's lit. It shows no figure, since a game may count in too.
fn draw_line_up(ui: &mut Ui, room: &Room, share_left: f64) {
    let (theme, inside, seats) = (ui.theme, LINE_UP.inset(12.0), room.seats());
    ui.canvas.clear(theme.ground.faded(0.5));
    ui.panel(LINE_UP, theme.raised);
    let heading = match seats.viewer {
        Some(seat) => format!("You are player {seat}"),
        None => "You are watching".into(),
    };
    ui.lettering(&heading, Rect { h: 24.0, ..inside }, theme.accent, 3.0, Align::Centre);
    let width = (inside.w / seats.players.len() as f64).floor();
    for seat in 1..=seats.players.len() {
        let x = inside.x + width * (seat - 1) as f64;
        let card = Rect::new(x + 3.0, inside.y + 36.0, width - 6.0, 28.0);
        let is_mine = seats.viewer == Some(seat);
        ui.rounded(card, if is_mine { theme.accent } else { theme.raised });
        let ink = if is_mine { theme.ground } else { theme.text };
        ui.heading(&seats.label(seat), card.inset(4.0), ink, 2.0);
    }
    let track = Rect::new(inside.x + 3.0, inside.y + inside.h - 4.0, inside.w - 6.0, 4.0);
    ui.canvas.rect(track, theme.raised);
    ui.canvas.rect(Rect { w: (track.w * share_left).round(), ..track }, theme.hue);
}

fn draw_wait(ui: &mut Ui, wait: &Wait) {
    let line = match wait.names.len() {
        0 => "Your seat is kept until the count runs out",
        1 => "Their seat is kept until the count runs out",
        _ => "Their seats are kept until the count runs out",
    };
    let (theme, inside) = (ui.theme, SIGN.inset(12.0));
    ui.panel(SIGN, theme.raised);
    ui.heading(&wait.to_string(), Rect { h: 16.0, ..inside }, theme.text, 2.0);
    let count = Rect { y: inside.y + 24.0, h: 32.0, ..inside };
    ui.lettering(&wait.seconds_left.to_string(), count, theme.accent, 4.0, Align::Centre);
    let foot = Rect { y: inside.y + inside.h - LINE, h: LINE, ..inside };
    ui.label(line, foot, theme.faint, CENTRED);
}

impl Screen for Match {
    fn name(&self) -> &str {
        "Match"
    }

    fn title(&self, arcade: &Arcade) -> String {
        match arcade.room().and_then(Room::wait) {
            Some(wait) => title(arcade, &wait.to_string()),
            None => title(arcade, self.name()),
        }
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match key {
            Key::Pause => return Next::open(Aside::new()),
            Key::Rewind | Key::Restart | Key::Save | Key::Load | Key::Step | Key::Inspect => {
                arcade.notes.say("That can't be done in a match");
            }
            _ => {}
        }
        Next::Stay
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        if let Some(Stage::Countdown(steps_left)) = arcade.room().map(Room::stage) {
            let beat = steps_left.div_ceil(BEAT);
            if std::mem::replace(&mut self.beat, beat) != beat {
                arcade.jukebox.cue(Cue::Count);
            }
        }
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        arcade.draw_round();
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let Some(room) = arcade.room() else { return };
        match room.run() {
            Some(_) => ui.canvas.copy_from(arcade.picture.canvas()),
            None => ui.backdrop(),
        }
        draw_tag(ui, room);
        match (room.stage(), room.wait()) {
            (Stage::Loading, wait) => {
                draw_line_up(ui, room, 1.0);
                let words = match wait.filter(|_| room.run().is_some()) {
                    Some(wait) => format!("{wait}, for up to {} seconds", wait.seconds_left),
                    None => "Loading the host's game".into(),
                };
                Help::of(&[], &words).and(&[Key::Pause], "Menu").draw(ui);
            }
            (_, Some(wait)) => draw_wait(ui, &wait),
            (Stage::Countdown(steps_left), _) => {
                draw_line_up(ui, room, f64::from(steps_left) / f64::from(COUNTDOWN));
            }
            _ => {}
        }
        if ui.is_mouse_in_use {
            ui.canvas.rect(MENU_BUTTON.inset(2.0), ui.theme.raised.faded(0.8));
            for y in [6.0, 9.0, 12.0] {
                ui.canvas.rect(Rect::new(MENU_BUTTON.x + 5.0, y, 10.0, 2.0), ui.theme.text);
            }
            ui.hotspot(MENU_BUTTON, None, Key::Pause);
        }
    }

    fn is_typing(&self, arcade: &Arcade) -> bool {
        arcade.wishes().is_some_and(|wishes| wishes.is_typing)
    }

    fn is_running(&self) -> bool {
        true
    }

    fn is_playing(&self) -> bool {
        true
    }
}

/// What the pause key opens.
struct Aside {
    buttons: Buttons<Act>,
}

impl Aside {
    fn new() -> Aside {
        let buttons: [(_, Act); 3] =
            [("Continue", |_| Next::Close), ("Copy the invite", copy_invite), ("Leave", leave)];
        Aside { buttons: Buttons::column(buttons) }
    }
}

impl Screen for Aside {
    fn name(&self) -> &str {
        "Match menu"
    }

    fn title(&self, arcade: &Arcade) -> String {
        title(arcade, self.name())
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match (self.buttons.press(key), key) {
            (Some(act), _) => act(arcade),
            (None, Key::Back | Key::Pause) => Next::Close,
            _ => Next::Stay,
        }
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        arcade.draw_round();
        Next::Stay
    }

    fn draw(&self, _: &Arcade, ui: &mut Ui) {
        let (theme, inside) = (ui.theme, MENU.inset(16.0));
        ui.canvas.clear(theme.ground.faded(0.4));
        ui.panel(MENU, theme.raised);
        ui.heading("Online", Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        let line = Rect { y: inside.y + 22.0, h: LINE, ..inside };
        ui.label("The match goes on meanwhile", line, theme.faint, CENTRED);
        self.buttons.draw(ui, Rect { y: inside.y + 44.0, ..inside });
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and(&[Key::Confirm], "Confirm")
            .and(&[Key::Back], "Continue")
            .draw(ui);
    }

    fn is_running(&self) -> bool {
        true
    }

    fn is_see_through(&self) -> bool {
        true
    }
}
