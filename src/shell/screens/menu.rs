//! The row of cabinets.

use super::scores::Scores;
use super::setup::Setup;
use super::unfinished::{self, Unfinished};
use super::{Next, Screen, routes};
use crate::IN_BROWSER;
use crate::canvas::{Align, Colour, Rect, TextStyle};
use crate::figures;
use crate::shell::Arcade;
use crate::shell::arcade::Cabinet;
use crate::shell::input::Key;
use crate::shell::widgets::{Grid, Help, Theme, Ui};
use crate::store::Shelf;

const CABINETS: Rect = Rect::new(0.0, 48.0, 640.0, 256.0);
const CABINET_WIDTH: f64 = 200.0;
const MARQUEE_HEIGHT: f64 = 28.0;
const SCREEN_HEIGHT: f64 = 180.0;

pub struct Menu {
    grid: Grid,
}

impl Default for Menu {
    fn default() -> Menu {
        Menu { grid: Grid::showing(3, 1) }
    }
}

impl Menu {
    /// Other screens, and edits on disk, may change which game is chosen.
    fn find_chosen(&mut self, arcade: &Arcade) {
        self.grid.choose(arcade.library.chosen_index(), arcade.library.cabinets().len());
    }

    /// Loads one cabinet or starts one demo, the chosen one first. So no key waits for more than that.
    fn load_next(&self, arcade: &mut Arcade) {
        let in_view = self.grid.in_view(arcade.library.cabinets().len());
        let order = Vec::from_iter(
            in_view.clone().filter(|index| *index == self.grid.chosen()).chain(in_view),
        );
        for &index in &order {
            let choice = arcade.library.cabinets()[index].choice().clone();
            if arcade.load_cabinet(index, &choice) {
                return;
            }
        }
        for index in order {
            if arcade.library.wake(index) {
                return;
            }
        }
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
        self.find_chosen(arcade);
        self.grid.press(key, arcade.library.cabinets().len());
        arcade.library.choose(self.grid.chosen());
        match key {
            Key::Back if !IN_BROWSER => Next::Exit,
            _ if arcade.library.chosen().is_none() => Next::Stay,
            Key::Confirm if unfinished::suspended(arcade).is_empty() => routes::restart(arcade),
            Key::Confirm => Next::open(Unfinished::default()),
            Key::Down => Next::open(Setup::new(arcade)),
            Key::Up => Next::open(Scores::default()),
            _ => Next::Stay,
        }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.find_chosen(arcade);
        self.load_next(arcade);
        arcade.library.with_chosen(|cabinet| cabinet.demo.step());
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.find_chosen(arcade);
        arcade.library.with_chosen(|cabinet| cabinet.demo.draw());
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, cabinets) = (ui.theme, arcade.library.cabinets());
        ui.backdrop();
        ui.page_heading("Arcade");
        let titles = Vec::from_iter(cabinets.iter().map(Cabinet::title));
        self.grid.draw(ui, CABINETS, CABINET_WIDTH, &titles, |ui, index, area| {
            draw_cabinet(arcade, ui, index, area)
        });

        let (words, colour) = match arcade.library.chosen() {
            Some(cabinet) => about(cabinet, &theme),
            None => ("There are no games.".into(), theme.text),
        };
        ui.paragraph(&words, Rect::new(16.0, 314.0, 608.0, 24.0), colour, Align::Centre);
        Help::of(&[Key::Left, Key::Right], "Choose")
            .and(
                &[Key::Confirm],
                if unfinished::suspended(arcade).is_empty() { "Play" } else { "Continue" },
            )
            .and(&[Key::Down], "Modes, mods, keys")
            .and(&[Key::Up], "Scores and replays")
            .and_if(!IN_BROWSER, &[Key::Back], "Quit")
            .draw(ui);
    }
}

fn about(cabinet: &Cabinet, theme: &Theme) -> (String, Colour) {
    match (cabinet.fault().or(cabinet.demo.fault()).or(cabinet.stuck()), cabinet.manifest()) {
        (Some(fault), _) => (fault.to_string(), theme.red),
        (None, Some(manifest)) => (manifest.about_mode_or_game().into(), theme.text),
        (None, None) => (String::new(), theme.text),
    }
}

fn draw_cabinet(arcade: &Arcade, ui: &mut Ui, index: usize, area: Rect) {
    let (theme, cabinet) = (ui.theme, &arcade.library.cabinets()[index]);
    let is_chosen = index == arcade.library.chosen_index();
    ui.panel(area, if is_chosen { theme.accent } else { theme.raised });

    let (marquee, hue) = (Rect { h: MARQUEE_HEIGHT, ..area }, theme.hues[index % theme.hues.len()]);
    ui.canvas.rect(marquee, if is_chosen { hue } else { theme.panel.mix(hue, 0.15) });
    ui.canvas.rect(Rect { h: 2.0, ..marquee }, theme.text.faded(if is_chosen { 0.5 } else { 0.1 }));
    ui.canvas
        .rect(Rect { y: marquee.y + marquee.h - 2.0, h: 2.0, ..marquee }, theme.ground.faded(0.4));
    ui.heading(
        cabinet.title(),
        marquee.inset(4.0),
        if is_chosen { theme.ground } else { hue },
        2.0,
    );

    let screen = Rect { y: area.y + MARQUEE_HEIGHT, h: SCREEN_HEIGHT, ..area };
    draw_screen(ui, cabinet, screen, is_chosen);
    if !arcade.store().listed(cabinet.id(), Shelf::Suspended).is_empty() {
        let ribbon = Rect { y: screen.y + screen.h - 16.0, h: 16.0, ..screen };
        ui.canvas.rect(ribbon, if is_chosen { theme.accent } else { theme.raised });
        ui.heading(
            "A run is waiting",
            ribbon,
            if is_chosen { theme.ground } else { theme.text },
            1.0,
        );
    }

    let footer = Rect::new(area.x, screen.y + screen.h, area.w, 48.0);
    ui.canvas.rect(Rect { h: 2.0, ..footer }, theme.raised);
    let [upper, lower] = [0, 1].map(|row| footer.inset(4.0).row(row, 20.0));
    let [setting, best] = [upper, lower].map(|row| Rect { x: row.x + 4.0, w: row.w - 8.0, ..row });
    let choice = cabinet.choice();
    ui.pair(
        "Mode",
        &figures::setting(&choice.mode, &choice.mods),
        setting,
        (theme.faint, theme.text),
    );
    ui.hotspot(upper, Some(index), Key::Down);
    let record = arcade
        .scores_of(cabinet)
        .first()
        .map_or("-".into(), |score| figures::result(score.points, score.time));
    ui.label("Best", best, theme.faint, TextStyle::TEXT);
    let figure = Rect { x: best.x + 32.0, w: best.w - 32.0, ..best };
    ui.label(&record, figure, theme.accent, TextStyle::title(1.0).aligned(Align::Right));
    ui.hotspot(lower, Some(index), Key::Up);
}

fn draw_screen(ui: &mut Ui, cabinet: &Cabinet, screen: Rect, is_chosen: bool) {
    let (theme, demo) = (ui.theme, &cabinet.demo);
    ui.canvas.rect(screen, theme.ground);
    let is_broken = cabinet.fault().is_some() || demo.picture().is_none() && demo.fault().is_some();
    match demo.picture() {
        _ if is_broken => ui.heading("Broken", screen, theme.red, 2.0),
        Some(picture) => ui.canvas.miniature(picture, screen),
        None if cabinet.stuck().is_some() => ui.heading("Not loaded", screen, theme.faint, 1.0),
        None => {}
    }
    if !is_chosen {
        ui.canvas.rect(screen, theme.ground.faded(0.45));
    }
}
