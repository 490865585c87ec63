//! What is set once for all games: sound, window, comfort and keys.

use super::field::Field;
use super::form::{Form, Row};
use super::keys::Keys;
use super::{Next, Screen, routes};
use crate::IN_BROWSER;
use crate::canvas::Rect;
use crate::config::Setting;
use crate::shell::Arcade;
use crate::shell::arcade::Change;
use crate::shell::input::Key;
use crate::shell::widgets::{Help, List, Ui};
use crate::value::Scalar;
use std::collections::BTreeMap;

const PANEL: Rect = Rect::new(120.0, 48.0, 400.0, 252.0);
const ABOUT: Rect = Rect::new(80.0, 311.0, 480.0, 24.0);
/// A page's size and pointer are the browser's.
const DESKTOP_ONLY: [&str; 2] = ["scale", "keep_pointer"];

pub struct Settings {
    /// A row with no setting is the one for the keys.
    form: Form<Option<Setting>>,
    /// What the config gave the paused run when this screen opened.
    old_options: BTreeMap<String, Scalar>,
}

fn options_of_run(arcade: &Arcade) -> BTreeMap<String, Scalar> {
    let game = arcade.play.as_ref().map(|play| &play.recipe().files.id);
    game.map(|game| arcade.config().options(game)).unwrap_or_default()
}

fn rows(arcade: &Arcade) -> Vec<Row<Option<Setting>>> {
    let about_keys = "The keys and pad buttons of each game, and of the menus.";
    let mut rows =
        vec![Row { group: "Controls", ..Row::new(None, "Keys", about_keys, Field::Link) }];
    for (setting, caption) in arcade.config().captioned_settings() {
        let option = setting.option.clone();
        if !(IN_BROWSER && DESKTOP_ONLY.contains(&&*option.name)) {
            let (about, field) = (option.about.clone(), Field::Option(option, caption.unit.into()));
            let row = Row::new(Some(setting), caption.title, about, field);
            rows.push(Row { group: caption.group, ..row });
        }
    }
    rows
}

impl Settings {
    pub fn new(arcade: &Arcade) -> Settings {
        Settings { form: Form::new(List::showing(12, 20.0)), old_options: options_of_run(arcade) }
    }

    fn keep_change(&mut self, arcade: &mut Arcade) {
        if let Some((Some(setting), value)) = self.form.take_change() {
            let edits = arcade.config().edits_for(&setting, &value);
            arcade.change_config(&edits);
        }
    }

    /// Some settings are options of every game, and so of the paused run.
    fn leave(&self, arcade: &mut Arcade) -> Next {
        let choice = arcade.play.as_ref().map(|play| play.choice());
        let Some(choice) = choice.filter(|_| options_of_run(arcade) != self.old_options) else {
            return Next::Close;
        };
        match arcade.reload(&choice, "Applied") {
            Change::Applied => Next::Close,
            other => routes::after_change(arcade, other),
        }
    }
}

impl Screen for Settings {
    fn name(&self) -> &str {
        "Settings"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let rows = rows(arcade);
        let next = self.form.press(arcade, &rows, key);
        self.keep_change(arcade);
        match self.form.followed(&rows, key) {
            Some(_) => Next::open(Keys::of_any_game(arcade)),
            None if key == Key::Back => self.leave(arcade),
            None => next,
        }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.form.step(arcade, &rows(arcade));
        self.keep_change(arcade);
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let rows = rows(arcade);
        ui.backdrop();
        ui.page_heading("Settings");
        ui.panel(Rect { h: self.form.list.height(rows.len()) + 12.0, ..PANEL }, ui.theme.raised);
        self.form.draw(ui, PANEL.inset(6.0), &rows);
        if let Some(row) = self.form.list.chosen(&rows) {
            ui.caption(&row.about, ABOUT, ui.theme.text);
        }
        let confirm = self.form.confirm_word(&rows);
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and_if(self.form.can_step(&rows), &[Key::Left, Key::Right], "Change")
            .and_if(confirm.is_some(), &[Key::Confirm], confirm.unwrap_or_default())
            .and(&[Key::Back], "Back")
            .draw(ui);
    }

    fn is_still(&self) -> bool {
        true
    }
}
