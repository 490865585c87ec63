//! One player's personal options.

use crate::canvas::{Align, Rect};
use crate::script::GameOption;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::screens::field::Field;
use crate::shell::screens::form::{Form, Row};
use crate::shell::screens::{Next, Screen};
use crate::shell::widgets::{Help, LINE, List, Ui};

const ROWS_SHOWN: usize = 9;

pub struct Handling {
    /// From 1.
    seat: usize,
    /// A row is known by its option's name.
    form: Form<String>,
}

impl Handling {
    pub fn new(seat: usize) -> Handling {
        Handling { seat, form: Form::new(List::showing(ROWS_SHOWN, 20.0).with_button()) }
    }

    fn rows(&self, arcade: &Arcade) -> Vec<Row<String>> {
        let Some(game) = super::game(arcade) else { return Vec::new() };
        let row = |option: &GameOption| {
            let own =
                GameOption { value: arcade.personal_value(self.seat, option), ..option.clone() };
            let field = Field::Option(own, game.titles.unit(&option.name).into());
            Row::new(
                option.name.to_string(),
                game.titles.option(&option.name),
                &option.about,
                field,
            )
        };
        game.personal_options().filter(|option| !option.fixed).map(row).collect()
    }

    fn keep_change(&mut self, arcade: &mut Arcade) {
        if let Some((option, value)) = self.form.take_change() {
            arcade.set_personal_value(self.seat, &option, &value);
            super::load(arcade);
        }
    }
}

impl Screen for Handling {
    fn name(&self) -> &str {
        "Handling"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let next = self.form.press(arcade, &self.rows(arcade), key);
        self.keep_change(arcade);
        match key {
            Key::Back => Next::Close,
            Key::Confirm if self.form.list.chosen_index().is_none() => Next::Close,
            _ => next,
        }
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.form.step(arcade, &self.rows(arcade));
        self.keep_change(arcade);
        Next::Stay
    }

    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        super::load(arcade);
        self.form.list.fit(self.rows(arcade).len());
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, rows) = (ui.theme, self.rows(arcade));
        let height = self.form.list.height(rows.len()) + 112.0;
        let panel = Rect::new(156.0, 172.0 - height / 2.0, 328.0, height);
        let inside = panel.inset(12.0);
        ui.canvas.clear(theme.ground.faded(0.7));
        ui.panel(panel, theme.raised);
        let heading = match arcade.name_in(self.seat) {
            "" => format!("Player {}", self.seat),
            name => name.into(),
        };
        ui.heading(&heading, Rect { h: 16.0, ..inside }, theme.accent, 2.0);
        self.form.draw(ui, Rect { y: inside.y + 26.0, ..inside }, &rows);
        let bottom = inside.y + inside.h;
        let about = self.form.list.chosen(&rows).map_or("", |row| &row.about);
        ui.paragraph(
            about,
            Rect { y: bottom - 52.0, h: 2.0 * LINE, ..inside },
            theme.faint,
            Align::Centre,
        );
        self.form.list.draw_button(ui, "Done", Rect { y: bottom - 20.0, h: 20.0, ..inside });
        let confirm = self.form.confirm_word(&rows);
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and_if(self.form.can_step(&rows), &[Key::Left, Key::Right], "Change")
            .and_if(confirm.is_some(), &[Key::Confirm], confirm.unwrap_or_default())
            .and(&[Key::Back], "Done")
            .draw(ui);
    }

    fn is_see_through(&self) -> bool {
        true
    }
}
