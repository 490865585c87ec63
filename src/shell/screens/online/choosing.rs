//! The host's choice of what the room plays next: the game, its mode and its mods.

use super::{as_sentence, setting_on_offer, title};
use crate::canvas::{Align, Rect, TextStyle};
use crate::catalog::AddOn;
use crate::net::{Game, Room};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::screens::{Next, Screen};
use crate::shell::widgets::{CENTRED, Help, LINE, List, ListRow, RIGHT, ROW, Ui};

const SETTING: Rect = Rect::new(16.0, 40.0, 608.0, LINE);
const LIST: Rect = Rect::new(16.0, 60.0, 392.0, 272.0);
const ABOUT: Rect = Rect::new(424.0, 60.0, 200.0, 272.0);

enum Row {
    Mode(Box<Game>),
    Mod(String),
    /// By its place in the menu.
    Game(usize),
}

pub struct Choosing {
    list: List,
    rows: Vec<Row>,
    /// Why the last choice won't do.
    refusal: Option<String>,
}

impl Choosing {
    pub fn new(arcade: &Arcade) -> Choosing {
        let mut rows = Vec::new();
        if let Some(game) = hosted(arcade) {
            let files = &game.recipe().files;
            rows.extend(game.ways().into_iter().map(|way| Row::Mode(Box::new(way))));
            rows.extend(files.ids(AddOn::Mod).into_iter().map(Row::Mod));
            let cabinets = arcade.library.cabinets().iter().enumerate();
            let others = cabinets.filter(|(_, cabinet)| cabinet.id() != files.id);
            rows.extend(others.map(|(index, _)| Row::Game(index)));
        }
        Choosing { list: List::showing(16, ROW), rows, refusal: None }
    }

    /// A mode ends the choosing. Several mods may be wanted, and another game has modes of its own.
    fn choose(&mut self, arcade: &mut Arcade) -> Result<Next, String> {
        let Some((row, now)) = self.list.chosen(&self.rows).zip(hosted(arcade)) else {
            return Ok(Next::Stay);
        };
        let game = match row {
            Row::Mode(way) => now.with(|recipe| {
                (recipe.mode, recipe.options) =
                    (way.recipe().mode.clone(), way.recipe().options.clone());
            })?,
            Row::Mod(id) => now.with(|recipe| {
                if !recipe.mods.remove(id) {
                    recipe.mods.insert(id.clone());
                }
            })?,
            Row::Game(index) => arcade.game_to_host(*index)?,
        };
        if let Some(room) = arcade.room_mut() {
            room.change_game(game);
        }
        match row {
            Row::Mode(_) => return Ok(Next::Close),
            Row::Mod(_) => {}
            Row::Game(_) => *self = Choosing::new(arcade),
        }
        Ok(Next::Stay)
    }

    fn draw_row(&self, ui: &mut Ui, game: &Game, label: &str, place: ListRow) {
        let (theme, row, area) = (ui.theme, &self.rows[place.index], place.area);
        if place.is_at_top || row.group() != self.rows[place.index - 1].group() {
            ui.group_name(row.group(), area);
        }
        let (value, is_on) = match row {
            Row::Mode(way) => {
                let is_on =
                    (&way.recipe().mode, way.seats()) == (&game.recipe().mode, game.seats());
                (format!("{} players", way.seats()), is_on)
            }
            Row::Mod(id) if game.recipe().mods.contains(id) => ("on".into(), true),
            Row::Mod(_) => ("off".into(), false),
            Row::Game(_) => (String::new(), false),
        };
        let words = Rect { x: area.x + 84.0, w: area.w - 92.0, ..area };
        let (name, figure) =
            if is_on { (theme.accent, theme.accent) } else { (theme.text, theme.faint) };
        ui.label(label, Rect { w: words.w - 64.0, ..words }, name, TextStyle::TEXT);
        ui.label(&value, words, figure, RIGHT);
    }
}

fn hosted(arcade: &Arcade) -> Option<&Game> {
    arcade.room().and_then(Room::game)
}

impl Row {
    fn group(&self) -> &'static str {
        match self {
            Row::Mode(_) => "Mode",
            Row::Mod(_) => "Mods",
            Row::Game(_) => "Game",
        }
    }

    fn label(&self, arcade: &Arcade, game: &Game) -> String {
        let files = &game.recipe().files;
        match self {
            Row::Mode(way) => files.title_of(AddOn::Mode, &way.recipe().mode),
            Row::Mod(id) => files.title_of(AddOn::Mod, id),
            Row::Game(index) => {
                arcade.library.cabinets().get(*index).map_or("", |its| its.title()).into()
            }
        }
    }

    fn about(&self, game: &Game) -> String {
        match self {
            Row::Mode(way) => way.manifest().about_mode_or_game().into(),
            Row::Mod(id) => {
                let declared = game.recipe().files.declaration_of(AddOn::Mod, id);
                declared.map(|its| its.about.clone()).unwrap_or_default()
            }
            Row::Game(_) => "The room stays as it is, and plays this game next.".into(),
        }
    }
}

impl Screen for Choosing {
    fn name(&self) -> &str {
        "Mode and mods"
    }

    fn title(&self, arcade: &Arcade) -> String {
        title(arcade, self.name())
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        self.list.press(key, self.rows.len());
        self.refusal = None;
        match key {
            Key::Back => Next::Close,
            Key::Confirm => self.choose(arcade).unwrap_or_else(|why| {
                self.refusal = Some(as_sentence(&why));
                Next::Stay
            }),
            _ => Next::Stay,
        }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        ui.backdrop();
        let Some((room, game)) = arcade.room().zip(hosted(arcade)) else { return };
        let (theme, chosen) = (ui.theme, self.list.chosen(&self.rows));
        ui.page_heading(&room.offer().title);
        ui.label(&setting_on_offer(room), SETTING, theme.text, CENTRED);

        ui.panel(LIST, theme.raised);
        let labels = Vec::from_iter(self.rows.iter().map(|row| row.label(arcade, game)));
        self.list.draw(ui, LIST.inset(8.0), &labels, |ui, place| {
            self.draw_row(ui, game, &labels[place.index], place)
        });
        ui.panel(ABOUT, theme.raised);
        let (words, colour) = match &self.refusal {
            Some(why) => (why.clone(), theme.red),
            None => (chosen.map(|row| row.about(game)).unwrap_or_default(), theme.text),
        };
        ui.paragraph(words.trim(), ABOUT.inset(8.0), colour, Align::Left);
        let is_mod = matches!(chosen, Some(Row::Mod(_)));
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and(&[Key::Confirm], if is_mod { "Turn on or off" } else { "Play this next" })
            .and(&[Key::Back], "Back")
            .draw(ui);
    }
}
