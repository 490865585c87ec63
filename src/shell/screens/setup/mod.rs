//! Setting a game up, from the menu or from the pause screen: a page each for its modes, mods and
//! options, beside a preview.

mod modes;
mod modes_look;
mod mods;
mod options;

use super::{Next, Screen, routes, showcase};
use crate::canvas::{Align, Rect};
use crate::play::Choice;
use crate::shell::Arcade;
use crate::shell::arcade::{Cabinet, Change};
use crate::shell::input::Key;
use crate::shell::widgets::{Help, LINE, List, Tabs, Ui};
use modes::Modes;
use mods::Mods;
use options::Options;

const TITLE: Rect = Rect::new(12.0, 7.0, 284.0, 18.0);
const TABS: Rect = Rect::new(348.0, 7.0, 282.0, 22.0);
const PREVIEW: Rect = Rect::new(308.0, 36.0, 320.0, 180.0);
/// Where a page is a list, these are its panel, the button and rows in that, and what is said of a row.
const LIST: Rect = Rect::new(12.0, 36.0, 284.0, 298.0);
const BUTTON: Rect = Rect::new(18.0, 42.0, 272.0, 22.0);
const ROWS: Rect = Rect::new(18.0, 69.0, 270.0, 260.0);
const ABOUT: Rect = Rect::new(308.0, 226.0, 320.0, 108.0);
/// The steps for which the cursor must rest before the preview follows it, since that takes loading.
const PREVIEW_DELAY: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Modes,
    Mods,
    Options,
}

const PAGES: [(&str, Page); 3] =
    [("Modes", Page::Modes), ("Mods", Page::Mods), ("Options", Page::Options)];

/// What a key on a page comes to.
enum Request {
    /// The page's button.
    Play,
    Go(Next),
}

pub struct Setup {
    tabs: Tabs<Page>,
    /// As it stands on this screen. In mid-run it applies only when the player leaves.
    choice: Choice,
    modes: Modes,
    mods: Mods,
    options: Options,
    steps_to_preview: u32,
}

/// In mid-run the mode and the seed are settled. A guest has no place in the menu, so this is where its
/// other modes are chosen.
fn is_mid_run(arcade: &Arcade) -> bool {
    arcade.play.is_some() && !arcade.is_trying()
}

fn list_with_button() -> List {
    List::showing(13, 20.0).with_button()
}

impl Setup {
    pub fn new(arcade: &Arcade) -> Setup {
        Setup {
            tabs: Tabs::of(if is_mid_run(arcade) { &PAGES[1..] } else { &PAGES }),
            choice: arcade.choice_in_hand().unwrap_or_default(),
            modes: Modes::new(arcade),
            mods: Mods::new(arcade),
            options: Options::default(),
            steps_to_preview: 0,
        }
    }

    /// What a mod has put into `state` can't be taken out again.
    fn needs_new_run(&self, arcade: &Arcade) -> bool {
        arcade.play.as_ref().is_some_and(|play| {
            let old = play.choice();
            !self.choice.mods.is_superset(&old.mods)
                || arcade.is_trying()
                    && (&old.mode, old.seed) != (&self.choice.mode, self.choice.seed)
        })
    }

    fn is_broken(&self, arcade: &mut Arcade) -> bool {
        arcade.load_chosen(&self.choice);
        arcade.library.chosen().is_some_and(|cabinet| cabinet.fault().is_some())
    }

    fn button_word(&self, arcade: &Arcade) -> &'static str {
        match arcade.play {
            None => "Play",
            Some(_) if self.needs_new_run(arcade) => "Start a new run",
            Some(_) => "Continue",
        }
    }

    /// Into a new run, or back into the one that is paused.
    fn play(&self, arcade: &mut Arcade) -> Next {
        if arcade.play.is_none() {
            super::join::start(arcade)
        } else if self.is_broken(arcade) {
            Next::Stay
        } else if self.needs_new_run(arcade) {
            arcade.restart_with(self.choice.clone());
            routes::play(arcade)
        } else {
            self.apply(arcade, routes::count_in)
        }
    }

    /// Only the button may end the run, and what fails to load is no change to keep.
    fn back(&mut self, arcade: &mut Arcade) -> Next {
        let Some(play) = &arcade.play else { return Next::Close };
        self.choice.mods.extend(play.recipe().mods.clone());
        if self.is_broken(arcade) {
            routes::pause(arcade)
        } else {
            self.apply(arcade, routes::pause)
        }
    }

    fn apply(&self, arcade: &mut Arcade, then: fn(&mut Arcade) -> Next) -> Next {
        if arcade.play.as_ref().is_some_and(|play| play.choice() == self.choice) {
            return then(arcade);
        }
        match arcade.reload(&self.choice, "Applied") {
            Change::Applied => {
                arcade.warn_of_new_clashes();
                then(arcade)
            }
            other => routes::after_change(arcade, other),
        }
    }

    /// The choice, with the mod that the cursor is on.
    fn previewed(&self, arcade: &Arcade) -> Choice {
        let mut choice = self.choice.clone();
        if self.tabs.page() == Page::Mods {
            choice.mods.extend(self.mods.under_cursor(arcade));
        }
        choice
    }

    /// With no run, the choice is the cabinet's, which another screen or an edit on disk may change.
    fn read_choice(&mut self, arcade: &Arcade) {
        if let (None, Some(cabinet)) = (&arcade.play, arcade.library.chosen()) {
            self.choice = cabinet.choice().clone();
        }
    }

    fn write_choice(&self, arcade: &mut Arcade) {
        if arcade.play.is_none() {
            arcade.library.set_choice(self.choice.clone());
        }
    }

    fn draw_heading(&self, ui: &mut Ui, cabinet: &Cabinet) {
        ui.lettering(&cabinet.shown_title(), TITLE, ui.theme.hue, 2.0, Align::Left);
        self.tabs.draw(ui, TABS);
        ui.key_cap(Key::NextPage, TABS.x - ui.key_cap_width(Key::NextPage) - 6.0, TABS.y + 3.0);
    }

    /// Ends a page's help with the keys that work on every page.
    fn draw_help(&self, arcade: &Arcade, ui: &mut Ui, help: Help) {
        let next = match self.tabs.page() {
            Page::Modes => "Mods",
            Page::Mods => "Options",
            Page::Options if is_mid_run(arcade) => "Mods",
            Page::Options => "Modes",
        };
        help.and(&[Key::NextPage], next).and(&[Key::Back], "Back").draw(ui);
    }
}

/// The panel beneath the preview: a title, a line of small print, and a paragraph.
fn draw_about(ui: &mut Ui, cabinet: &Cabinet, title: &str, small_print: &str, about: &str) {
    let (theme, inside) = (ui.theme, ABOUT.inset(8.0));
    ui.panel(ABOUT, theme.raised);
    ui.lettering(title, Rect { h: 18.0, ..inside }, theme.hue, 2.0, Align::Left);
    let (about, colour) = match cabinet.fault() {
        Some(fault) => (fault.to_string(), theme.red),
        None => (about.into(), theme.text),
    };
    ui.paragraph(&about, Rect { y: inside.y + 26.0, h: 4.0 * LINE, ..inside }, colour, Align::Left);
    let last_line = Rect { y: inside.y + inside.h - LINE, h: LINE, ..inside };
    ui.paragraph(small_print, last_line, theme.faint, Align::Left);
}

impl Screen for Setup {
    fn name(&self) -> &str {
        if self.options.is_trying { "Trying the options" } else { self.tabs.label() }
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        self.read_choice(arcade);
        let (previewed, was_trying) = (self.previewed(arcade), self.options.is_trying);
        let request = match self.tabs.page() {
            Page::Modes => self.modes.press(arcade, &mut self.choice, key),
            Page::Mods => self.mods.press(arcade, &mut self.choice, key),
            Page::Options => self.options.press(arcade, &mut self.choice, key),
        };
        self.write_choice(arcade);
        if self.previewed(arcade) != previewed {
            self.steps_to_preview = PREVIEW_DELAY;
        }
        match request {
            Some(Request::Play) => self.play(arcade),
            Some(Request::Go(next)) => next,
            None if was_trying || key.horizontal().is_some() => Next::Stay,
            None if key == Key::Back => self.back(arcade),
            None => {
                self.tabs.press(key);
                Next::Stay
            }
        }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.read_choice(arcade);
        self.steps_to_preview = self.steps_to_preview.saturating_sub(1);
        let next = match self.tabs.page() {
            Page::Options => self.options.step(arcade, &mut self.choice),
            Page::Modes | Page::Mods => Next::Stay,
        };
        self.write_choice(arcade);
        if !self.options.is_trying {
            arcade.library.with_chosen(|cabinet| cabinet.demo.step());
        }
        next
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        self.read_choice(arcade);
        self.mods.fit(arcade);
        if self.tabs.page() == Page::Options {
            self.options.prepare(arcade, &self.choice);
        }
        if self.options.is_trying {
            return Next::Stay;
        }
        if self.steps_to_preview == 0 || self.tabs.page() == Page::Options {
            arcade.load_chosen(&self.previewed(arcade));
            let has_woken = arcade.library.wake(arcade.library.chosen_index());
            if !has_woken && self.tabs.page() == Page::Modes {
                self.modes.load_next_glimpse(arcade, &self.choice);
            }
        }
        arcade.library.with_chosen(|cabinet| cabinet.demo.draw());
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        ui.backdrop();
        let Some(cabinet) = arcade.library.chosen() else { return };
        self.draw_heading(ui, cabinet);
        match &arcade.trial {
            Some(trial) => {
                ui.rounded(PREVIEW.inset(-2.0), ui.theme.accent);
                ui.game_picture(trial.picture(), PREVIEW);
            }
            None => showcase::draw_demo(ui, cabinet, PREVIEW),
        }
        match self.tabs.page() {
            Page::Modes => modes_look::draw(self, arcade, cabinet, ui),
            Page::Mods => self.mods.draw(self, arcade, cabinet, ui),
            Page::Options => self.options.draw(self, arcade, cabinet, ui),
        }
    }

    fn is_playing(&self) -> bool {
        self.options.is_trying
    }
}
