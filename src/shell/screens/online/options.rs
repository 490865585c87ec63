//! A player's own options for the game on offer, and for the host the room's as well.

use super::{as_sentence, title};
use crate::canvas::{Align, Rect};
use crate::config::Edit;
use crate::net::Room;
use crate::script::{GameOption, personal_key};
use crate::shell::Arcade;
use crate::shell::arcade::Description;
use crate::shell::input::Key;
use crate::shell::screens::field::Field;
use crate::shell::screens::form::{Form, Row};
use crate::shell::screens::keys::Keys;
use crate::shell::screens::settings::Settings;
use crate::shell::screens::{Next, Screen};
use crate::shell::widgets::{Help, List, Ui};
use crate::value::Scalar;

const PANEL: Rect = Rect::new(96.0, 48.0, 448.0, 252.0);
const ABOUT: Rect = Rect::new(80.0, 311.0, 480.0, 24.0);

#[derive(Clone)]
enum Item {
    Keys,
    Settings,
    /// It is kept in the config.
    Personal(String),
    /// It lasts as long as the room.
    Rooms(String),
}

pub struct Options {
    form: Form<Item>,
    /// `None` for a guest who doesn't have the game.
    game: Option<Description>,
}

impl Options {
    pub fn new(arcade: &Arcade) -> Options {
        Options { form: Form::new(List::showing(12, 20.0)), game: arcade.describe_offer() }
    }

    fn rows(&self, arcade: &Arcade) -> Vec<Row<Item>> {
        let link =
            |id, title, about| Row { group: "Yours", ..Row::new(id, title, about, Field::Link) };
        let mut rows = vec![
            link(Item::Keys, "Keys", "Online you have the keys of a game for one."),
            link(
                Item::Settings,
                "Settings",
                "The sound, the window, and how the game looks to you.",
            ),
        ];
        let Some((game, room)) = self.game.as_ref().zip(arcade.room()) else { return rows };
        let row = |group, id, option: GameOption| {
            let (title, unit) = (game.titles.option(&option.name), game.titles.unit(&option.name));
            Row {
                group,
                ..Row::new(id, title, option.about.clone(), Field::Option(option, unit.into()))
            }
        };
        let own = arcade.config().options(&room.offer().game);
        for option in game.personal_options() {
            let value =
                own.get(&personal_key(1, &option.name)).or(own.get(&option.name.to_lowercase()));
            let value = value.filter(|_| !option.fixed).and_then(|value| option.accept(value).ok());
            let shown =
                GameOption { value: value.unwrap_or(option.value.clone()), ..option.clone() };
            rows.push(row("Yours", Item::Personal(option.name.to_string()), shown));
        }
        for option in room.game().iter().flat_map(|hosted| &hosted.manifest().options) {
            let is_personal = game.personal_options().any(|own| own.name == option.name);
            if !is_personal
                && !arcade.config().is_set_for_all_games(&room.offer().game, &option.name)
            {
                rows.push(row("Room", Item::Rooms(option.name.to_lowercase()), option.clone()));
            }
        }
        rows
    }

    fn keep_change(&mut self, arcade: &mut Arcade) {
        match self.form.take_change() {
            Some((Item::Personal(name), value)) => keep_personal(arcade, &name, &value),
            Some((Item::Rooms(name), value)) => {
                let Some(hosted) = arcade.room().and_then(Room::game) else { return };
                match (
                    hosted.with(|recipe| _ = recipe.options.insert(name, value)),
                    arcade.room_mut(),
                ) {
                    (Ok(game), Some(room)) => room.change_game(game),
                    (Err(why), _) => arcade.notes.say(as_sentence(&why)),
                    (Ok(_), None) => {}
                }
            }
            _ => {}
        }
    }
}

/// The first player's own line wins over the game's, so that is the one to change if there is one.
fn keep_personal(arcade: &mut Arcade, name: &str, value: &Scalar) {
    let Some(game) = arcade.room().map(|room| room.offer().game.clone()) else { return };
    let edit = if arcade.config().options(&game).contains_key(&personal_key(1, name)) {
        Edit::value(&["options", &game, "player1", name], value)
    } else {
        Edit::value(&["options", &game, name], value)
    };
    arcade.change_config(&[edit]);
}

impl Screen for Options {
    fn name(&self) -> &str {
        "Your options"
    }

    fn title(&self, arcade: &Arcade) -> String {
        title(arcade, self.name())
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let rows = self.rows(arcade);
        let next = self.form.press(arcade, &rows, key);
        self.keep_change(arcade);
        match self.form.followed(&rows, key) {
            Some(Item::Keys) => Next::open(Keys::of_any_game(arcade)),
            Some(_) => Next::open(Settings::new(arcade)),
            None if key == Key::Back => Next::Close,
            None => next,
        }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        let rows = self.rows(arcade);
        self.form.step(arcade, &rows);
        self.form.list.fit(rows.len());
        self.keep_change(arcade);
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let rows = self.rows(arcade);
        ui.backdrop();
        ui.page_heading("Options");
        ui.panel(PANEL, ui.theme.raised);
        self.form.draw(ui, PANEL.inset(6.0), &rows);
        if let Some(row) = self.form.list.chosen(&rows) {
            ui.paragraph(&row.about, ABOUT, ui.theme.text, Align::Centre);
        }
        let confirm = self.form.confirm_word(&rows);
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and_if(self.form.can_step(&rows), &[Key::Left, Key::Right], "Change")
            .and_if(confirm.is_some(), &[Key::Confirm], confirm.unwrap_or_default())
            .and(&[Key::Back], "Back")
            .draw(ui);
    }
}
