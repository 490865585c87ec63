//! Choosing the mode, mods, options, seed and settings, from the menu or from the pause screen.

use super::keys::Keys;
use super::setup_rows::Row;
use super::{Next, Screen, routes, score_rows};
use crate::canvas::{Align, Rect, TextStyle};
use crate::catalog::AddOn;
use crate::config::{Edit, Setting};
use crate::play::Choice;
use crate::shell::Arcade;
use crate::shell::arcade::{Cabinet, Change};
use crate::shell::input::Key;
use crate::shell::widgets::{CENTRED, Help, List, ListRow, ROW, TextField, Ui, stepped};

const LIST: Rect = Rect::new(16.0, 48.0, 376.0, 288.0);
const ABOUT: Rect = Rect::new(408.0, 48.0, 216.0, 88.0);
const BEST: Rect = Rect::new(408.0, 152.0, 216.0, 184.0);

pub struct Setup {
    list: List,
    /// As it stands on this screen. In mid-run it applies only when the player leaves.
    choice: Choice,
    seed: TextField,
}

impl Setup {
    pub fn new(arcade: &Arcade) -> Setup {
        let choice = match &arcade.play {
            Some(play) => play.choice(),
            None => {
                arcade.library.chosen().map(|cabinet| cabinet.choice().clone()).unwrap_or_default()
            }
        };
        let is_seed =
            |text: &str| text.is_empty() || text.parse::<i64>().is_ok_and(|seed| seed > 0);
        let seed =
            TextField::new(choice.seed.map(|seed| seed.to_string()).unwrap_or_default(), is_seed);
        Setup { list: List::showing(15, ROW).starting_on_button(), choice, seed }
    }

    fn rows(arcade: &Arcade) -> Vec<Row> {
        // A guest has no place in the menu, so this is where its other modes are chosen.
        let is_mid_run = arcade.play.is_some() && !arcade.is_trying();
        let cabinet = arcade.library.chosen();
        cabinet.map_or(Vec::new(), |cabinet| Row::all(cabinet, arcade.config(), is_mid_run))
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

    fn is_broken(arcade: &Arcade) -> bool {
        arcade.library.chosen().is_some_and(|cabinet| cabinet.fault().is_some())
    }

    /// The button: into a new run, or back into the one that is paused.
    fn go(&self, arcade: &mut Arcade) -> Next {
        if arcade.play.is_none() {
            routes::restart(arcade)
        } else if Setup::is_broken(arcade) {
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
        if Setup::is_broken(arcade) {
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

    /// Moves a row's value up or down by one. Options and settings are kept in the config.
    fn change(&mut self, arcade: &mut Arcade, row: &Row, step: isize) {
        let Some(files) = arcade.library.chosen().map(|cabinet| cabinet.files().clone()) else {
            return;
        };
        match row {
            Row::Mode => {
                let modes = files.ids(AddOn::Mode);
                let now = modes.iter().position(|id| *id == self.choice.mode).unwrap_or(0);
                self.choice.mode = modes[stepped(now, step, modes.len())].clone();
            }
            Row::Mod(id) if self.choice.mods.contains(id) => drop(self.choice.mods.remove(id)),
            Row::Mod(id) => drop(self.choice.mods.insert(id.clone())),
            Row::Option(option) if !option.fixed => {
                let value = option.stepped(step);
                arcade.change_config(&[Edit::value(&["options", &files.id, &option.name], &value)]);
                self.choice.options.insert(option.name.to_lowercase(), value);
            }
            Row::Setting(Setting { section, option }) => {
                arcade
                    .change_config(&[Edit::value(&[section, &option.name], &option.stepped(step))]);
            }
            Row::Seed => match self.choice.seed.unwrap_or(0).saturating_add_signed(step as i64) {
                0 => self.seed.set(String::new()),
                seed => self.seed.set(seed.to_string()),
            },
            Row::Option(_) | Row::Keys => {}
        }
    }

    fn draw_row(&self, ui: &mut Ui, cabinet: &Cabinet, rows: &[Row], place: ListRow) {
        let (theme, row, area) = (ui.theme, &rows[place.index], place.area);
        if place.is_at_top || row.group() != rows[place.index - 1].group() {
            ui.group_name(row.group(), area);
        }
        let colour = match row.about(cabinet, &self.choice) {
            Err(_) => theme.red,
            Ok(_) if row.is_fixed() => theme.faint,
            Ok(_) => theme.text,
        };
        ui.label(
            row.name().unwrap_or(""),
            Rect { x: area.x + 76.0, w: 138.0, ..area },
            colour,
            TextStyle::TEXT,
        );

        let (mut words, is_changed) = row.value(&self.choice);
        if let Row::Seed = row {
            words = self.seed.shown("random", place.is_chosen);
        }
        if let (Row::Mod(id), Some(manifest)) = (row, cabinet.manifest())
            && !is_changed
            && manifest.mods.contains_key(id)
        {
            words = "required".into();
        }
        let value = Rect { x: area.x + area.w - 130.0, w: 114.0, ..area };
        ui.label(&words, value, if is_changed { theme.accent } else { theme.faint }, CENTRED);
        for (arrow, x, key) in
            [("<", value.x - ROW, Key::Left), (">", value.x + value.w, Key::Right)]
        {
            if place.is_chosen && !row.is_fixed() {
                ui.label(arrow, Rect { x, w: ROW, ..area }, theme.text, CENTRED);
            }
            ui.hotspot(Rect { x, w: ROW, ..area }, Some(place.index), key);
        }
    }

    fn draw_about(&self, ui: &mut Ui, cabinet: &Cabinet, row: Option<&Row>) {
        let about = match (row, cabinet.fault()) {
            (Some(row), _) => row.about(cabinet, &self.choice),
            (None, Some(fault)) => Err(fault.to_string()),
            (None, None) => {
                Ok(cabinet.manifest().map_or("", |manifest| manifest.about_mode_or_game()).into())
            }
        };
        let colour = if about.is_ok() { ui.theme.text } else { ui.theme.red };
        let (Ok(words) | Err(words)) = about;
        ui.panel(ABOUT, ui.theme.raised);
        ui.paragraph(words.trim(), ABOUT.inset(8.0), colour, Align::Left);
    }
}

impl Screen for Setup {
    fn name(&self) -> &str {
        "Setup"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        arcade.load_chosen(&self.choice);
        let rows = Setup::rows(arcade);
        self.list.press(key, rows.len());
        let step = if key == Key::Confirm { Some(1) } else { key.horizontal() };
        match (key, self.list.chosen(&rows), step) {
            (Key::Back, ..) => return self.back(arcade),
            (Key::Confirm, None, _) => return self.go(arcade),
            (_, Some(Row::Keys), Some(_)) => return Next::open(Keys::new(self.choice.clone())),
            (_, Some(row), Some(step)) => self.change(arcade, row, step),
            (_, Some(Row::Seed), None) => self.seed.press(key),
            _ => {}
        }
        self.choice.seed = self.seed.text().parse().ok();
        if arcade.play.is_none() {
            arcade.library.set_choice(self.choice.clone());
        }
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        // An edit on disk may have changed the cabinet's choice.
        if let (None, Some(cabinet)) = (&arcade.play, arcade.library.chosen()) {
            self.choice = cabinet.choice().clone();
        }
        arcade.load_chosen(&self.choice);
        let rows = Setup::rows(arcade);
        self.list.fit(rows.len());
        // One mode or mod in each frame, the chosen one first.
        let wanted = self.list.chosen(&rows).into_iter().chain(self.list.in_view(&rows));
        let mut add_ons = wanted.filter_map(|row| row.add_on(&self.choice));
        arcade.library.with_chosen(|cabinet| {
            if let Some((kind, id)) = add_ons.find(|&(kind, id)| cabinet.add_on(kind, id).is_none())
            {
                cabinet.load_add_on(kind, id);
            }
        });
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, rows) = (ui.theme, Setup::rows(arcade));
        ui.backdrop();
        let Some(cabinet) = arcade.library.chosen() else { return };
        ui.page_heading(cabinet.title());

        ui.panel(LIST, theme.raised);
        let go = match arcade.play {
            None => "Play",
            Some(_) if self.needs_new_run(arcade) => "Start a new run",
            Some(_) => "Continue",
        };
        self.list.draw_button(ui, go, Rect { h: 24.0, ..LIST.inset(8.0) });
        let labels =
            Vec::from_iter(rows.iter().map(|row| row.name().unwrap_or(row.group()).to_owned()));
        let area = Rect { y: LIST.y + 40.0, ..LIST.inset(8.0) };
        self.list.draw(ui, area, &labels, |ui, place| self.draw_row(ui, cabinet, &rows, place));

        let chosen = self.list.chosen(&rows);
        self.draw_about(ui, cabinet, chosen);
        ui.panel(BEST, theme.raised);
        ui.label(
            "BEST SCORES",
            BEST.inset(4.0).row(0, ROW).inset(4.0),
            theme.faint,
            TextStyle::TEXT,
        );
        let table = Rect { y: BEST.y + 20.0, h: 160.0, ..BEST.inset(4.0) };
        score_rows::draw_table(ui, &arcade.scores_of(cabinet), table, None);
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and_if(chosen.is_none(), &[Key::Confirm], go)
            .and_if(chosen.is_some(), &[Key::Left, Key::Right], "Change")
            .and(&[Key::Back], "Back")
            .draw(ui);
    }
}
