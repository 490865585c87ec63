//! The lobby's seats, each with its player's name and ping.

use crate::canvas::{Align, Colour, Rect, TextStyle};
use crate::net::Room;
use crate::net::relay::wire::HOST;
use crate::net::wire::Person;
use crate::shell::arcade::Visit;
use crate::shell::widgets::{LINE, RIGHT, Theme, Ui};

/// What the seats share, however many they are.
const HEIGHT: f64 = 156.0;
const WIDEST_PITCH: f64 = 60.0;
const NUMBER_WIDTH: f64 = 34.0;
/// A ping under each of these, in milliseconds, lights one more bar.
const BARS: [u16; 4] = [u16::MAX, 250, 140, 70];

pub fn free(room: &Room) -> usize {
    let taken = room.people().iter().filter(|person| person.has_seat);
    usize::from(room.offer().seats).saturating_sub(taken.count())
}

/// From the top of `area`, with a line beneath for those who watch.
pub fn draw(ui: &mut Ui, visit: &Visit, area: Rect) {
    let (theme, room) = (ui.theme, &visit.room);
    let (seated, watching): (Vec<_>, Vec<_>) =
        room.people().iter().partition(|person| person.has_seat);
    let seats = usize::from(room.offer().seats);
    let pitch = (HEIGHT / seats as f64).floor().min(WIDEST_PITCH);
    for seat in 0..seats {
        let row = Rect { h: pitch - 4.0, ..area.row(seat, pitch) };
        let person = seated.get(seat).copied();
        let is_mine = person.is_some() && person == room.me();
        ui.rounded(row, if is_mine { theme.raised } else { theme.ground.faded(0.5) });
        let number = Rect { w: NUMBER_WIDTH, ..row };
        ui.rounded(number, if person.is_some() { theme.hue } else { theme.raised });
        ui.heading(&(seat + 1).to_string(), number.inset(2.0), theme.ground, 2.0);
        let rest = Rect { x: row.x + NUMBER_WIDTH + 10.0, w: row.w - NUMBER_WIDTH - 18.0, ..row };
        match person {
            Some(person) => draw_person(ui, person, &remarks(visit, person), rest),
            None => ui.label("A free seat", rest, theme.faint, TextStyle::TEXT),
        }
    }
    if !watching.is_empty() {
        let names = Vec::from_iter(watching.iter().map(|person| &*person.name));
        let line = Rect { h: LINE, ..area.row(seats, pitch) };
        ui.label(&format!("Watching: {}", names.join(", ")), line, theme.faint, TextStyle::TEXT);
    }
}

/// "You · Host · 2 wins"
fn remarks(visit: &Visit, person: &Person) -> String {
    let mut remarks = Vec::new();
    if visit.room.me() == Some(person) {
        remarks.push("You".to_owned());
    }
    if person.member == HOST {
        remarks.push("Host".into());
    }
    match visit.wins_of(&person.name) {
        0 => {}
        1 => remarks.push("1 win".into()),
        wins => remarks.push(format!("{wins} wins")),
    }
    remarks.join(" · ")
}

fn draw_person(ui: &mut Ui, person: &Person, remarks: &str, area: Rect) {
    let (theme, words) = (ui.theme, Rect { w: area.w - 164.0, ..area });
    let height = if remarks.is_empty() { 16.0 } else { 18.0 + LINE };
    let top = area.y + ((area.h - height) / 2.0).floor();
    ui.lettering(&person.name, Rect { y: top, h: 16.0, ..words }, theme.text, 2.0, Align::Left);
    ui.label(remarks, Rect { y: top + 18.0, h: LINE, ..words }, theme.faint, TextStyle::TEXT);
    if let Some(ping) = person.ping {
        draw_ping(ui, ping, Rect { x: words.x + words.w, w: 68.0, ..area });
    }
    let badge =
        Rect::new(area.x + area.w - 84.0, area.y + ((area.h - 18.0) / 2.0).floor(), 84.0, 18.0);
    if person.is_ready {
        ui.rounded(badge, green(&theme));
        ui.heading("Ready", badge, theme.ground, 1.0);
    } else {
        ui.heading("Not ready", badge, theme.faint, 1.0);
    }
}

fn green(theme: &Theme) -> Colour {
    let [_, green, ..] = theme.hues;
    green
}

/// Bars at the left of `area`, and the figure at its right.
pub fn draw_ping(ui: &mut Ui, ping: u16, area: Rect) {
    let (theme, lit) = (ui.theme, BARS.iter().filter(|&&limit| ping < limit).count());
    let colour = match lit {
        0 | 1 => theme.red,
        2 => theme.accent,
        _ => green(&theme),
    };
    let ground = (area.y + area.h / 2.0).floor() + 4.0;
    for bar in 0..BARS.len() {
        let height = 2.0 * (bar + 1) as f64;
        let place = Rect::new(area.x + 4.0 * bar as f64, ground - height, 3.0, height);
        ui.canvas.rect(place, if bar < lit { colour } else { theme.faint.faded(0.4) });
    }
    ui.label(&format!("{ping} ms"), area, theme.text, RIGHT);
}
