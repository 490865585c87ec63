//! The row of cabinets.

use super::scores::{self, Scores};
use super::setup::Setup;
use super::{Next, Screen, kept, setting_in_words, show};
use crate::canvas::{Align, Colour, Rect, TextStyle};
use crate::shell::Arcade;
use crate::shell::cabinet::Cabinet;
use crate::shell::controls::Key;
use crate::shell::ui::{Ui, scrolled, stepped};

use crate::store::Shelf;

const SHOWN: usize = 3;
const CABINET: Rect = Rect::new(0.0, 48.0, 200.0, 256.0);
const PITCH: f64 = 208.0;

#[derive(Default)]
pub struct Menu {
    /// The leftmost cabinet in view.
    first: usize,
}

impl Screen for Menu {
    fn title(&self, _: &Arcade) -> String {
        "Arcade".into()
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        if let Some(step) = key.horizontal() {
            arcade.chosen = stepped(arcade.chosen, step, arcade.cabinets.len());
        }
        match key {
            Key::Back => Next::Exit,
            _ if arcade.cabinet().is_none() => Next::Stay,
            Key::Confirm if kept::suspended(arcade).is_empty() => {
                Next::Show(super::restart(arcade))
            }
            Key::Confirm => show(kept::Unfinished::default()),
            Key::Down => show(Setup::new(arcade)),
            Key::Up => show(Scores::default()),
            _ => Next::Stay,
        }
    }

    fn focus(&mut self, arcade: &mut Arcade, item: usize) {
        arcade.chosen = item;
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        if let Some(cabinet) = arcade.cabinets.get_mut(arcade.chosen) {
            cabinet.step_demo();
        }
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.first = scrolled(self.first, arcade.chosen, SHOWN)
            .min(arcade.cabinets.len().saturating_sub(SHOWN));
        for index in (self.first..arcade.cabinets.len()).take(SHOWN) {
            arcade.look_into(index);
            arcade.cabinets[index].wake();
        }
        if let Some(cabinet) = arcade.cabinets.get_mut(arcade.chosen) {
            cabinet.draw_demo();
        }
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, count) = (ui.theme, arcade.cabinets.len());
        ui.backdrop();
        ui.page_heading("Arcade");

        let left = (640.0 + PITCH - CABINET.w - PITCH * count.min(SHOWN) as f64) / 2.0;
        for (index, cabinet) in arcade.cabinets.iter().enumerate().skip(self.first).take(SHOWN) {
            let area = Rect { x: left + PITCH * (index - self.first) as f64, ..CABINET };
            ui.hotspot(area, Some(index), Key::Confirm);
            draw_cabinet(arcade, ui, index, cabinet, area);
        }
        let more = [
            (self.first > 0, "<", 0.0, Key::Left),
            (self.first + SHOWN < count, ">", 630.0, Key::Right),
        ];
        for (_, arrow, x, key) in more.into_iter().filter(|(is_more, ..)| *is_more) {
            ui.heading(arrow, Rect { x, w: 10.0, ..CABINET }, theme.accent, 1.0);
            ui.hotspot(Rect { x, w: 10.0, ..CABINET }, None, key);
        }

        let (words, colour) = arcade
            .cabinet()
            .map_or(("There are no games.".into(), theme.text), |c| about(arcade, c));
        ui.paragraph(&words, Rect::new(16.0, 314.0, 608.0, 24.0), colour, Align::Centre);
        ui.help(&[
            (&[Key::Left, Key::Right], "Choose"),
            (&[Key::Confirm], if kept::suspended(arcade).is_empty() { "Play" } else { "Continue" }),
            (&[Key::Down], "Modes, mods, keys"),
            (&[Key::Up], "Scores and replays"),
            (&[Key::Back], "Quit"),
        ]);
    }
}

fn about(arcade: &Arcade, cabinet: &Cabinet) -> (String, Colour) {
    let stuck = arcade.stuck.iter().rfind(|fault| fault.game == cabinet.files.id);
    match (cabinet.fault().or(cabinet.demo_fault.as_ref()).or(stuck), &cabinet.manifest) {
        (Some(fault), _) => (fault.to_string(), arcade.theme.red),
        (None, Some(Ok(manifest))) if manifest.mode_about.is_empty() => {
            (manifest.about.clone(), arcade.theme.text)
        }
        (None, Some(Ok(manifest))) => (manifest.mode_about.clone(), arcade.theme.text),
        (None, _) => (String::new(), arcade.theme.text),
    }
}

fn draw_cabinet(arcade: &Arcade, ui: &mut Ui, index: usize, cabinet: &Cabinet, area: Rect) {
    let (theme, is_chosen) = (ui.theme, index == arcade.chosen);
    ui.panel(area, if is_chosen { theme.accent } else { theme.raised });

    let (marquee, hue) = (Rect { h: 28.0, ..area }, theme.hues[index % theme.hues.len()]);
    ui.canvas.rect(marquee, if is_chosen { hue } else { theme.panel.mix(hue, 0.15) });
    ui.canvas.rect(Rect { h: 2.0, ..marquee }, theme.text.faded(if is_chosen { 0.5 } else { 0.1 }));
    ui.canvas.rect(Rect { y: marquee.y + 26.0, h: 2.0, ..marquee }, theme.ground.faded(0.4));
    ui.heading(
        cabinet.title(),
        marquee.inset(4.0),
        if is_chosen { theme.ground } else { hue },
        2.0,
    );

    let screen = Rect { y: area.y + 28.0, h: 180.0, ..area };
    ui.canvas.rect(screen, theme.ground);
    let is_broken =
        cabinet.fault().is_some() || cabinet.picture.is_none() && cabinet.demo_fault.is_some();
    match &cabinet.picture {
        _ if is_broken => ui.heading("Broken", screen, theme.red, 2.0),
        Some(picture) => ui.canvas.miniature(picture, screen),
        None if arcade.stuck.is_empty() && cabinet.is_stale() => {}
        None => ui.heading("Not loaded", screen, theme.faint, 1.0),
    }
    if !is_chosen {
        ui.canvas.rect(screen, theme.ground.faded(0.45));
    }

    if !arcade.store.runs(&cabinet.files.id, Shelf::Suspended).is_empty() {
        let ribbon = Rect { y: screen.y + screen.h - 16.0, h: 16.0, ..screen };
        ui.canvas.rect(ribbon, if is_chosen { theme.accent } else { theme.raised });
        ui.heading(
            "A run is waiting",
            ribbon,
            if is_chosen { theme.ground } else { theme.text },
            1.0,
        );
    }

    let desk = Rect::new(area.x, screen.y + screen.h, area.w, 48.0);
    ui.canvas.rect(Rect { h: 2.0, ..desk }, theme.raised);
    let [upper, lower] = [0, 1].map(|row| desk.inset(4.0).row(row, 20.0));
    let [setting, best] = [upper, lower].map(|row| Rect { x: row.x + 4.0, w: row.w - 8.0, ..row });
    ui.pair(
        "Mode",
        &setting_in_words(&cabinet.choice.mode, &cabinet.choice.mods),
        setting,
        (theme.faint, theme.text),
    );
    ui.hotspot(upper, Some(index), Key::Down);
    let record = scores::of(arcade, cabinet).first().map_or("-".into(), scores::figure);
    ui.label("Best", best, theme.faint, TextStyle::TEXT);
    let figure = Rect { x: best.x + 32.0, w: best.w - 32.0, ..best };
    ui.label(&record, figure, theme.accent, TextStyle::title(1.0).aligned(Align::Right));
    ui.hotspot(lower, Some(index), Key::Up);
}
