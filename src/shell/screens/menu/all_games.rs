//! Every game by its title, for an arcade with too many to walk along. No game is loaded for it.

use crate::canvas::Rect;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::screens::{Next, Screen};
use crate::shell::widgets::{Grid, Help, Ui};

const TILES: Rect = Rect::new(0.0, 48.0, 640.0, 288.0);
const TILE_WIDTH: f64 = 144.0;

pub struct AllGames {
    grid: Grid,
}

impl AllGames {
    pub fn new(arcade: &Arcade) -> AllGames {
        let mut grid = Grid::showing(4, 8);
        grid.choose(arcade.library.chosen_index(), arcade.library.cabinets().len());
        AllGames { grid }
    }
}

impl Screen for AllGames {
    fn name(&self) -> &str {
        "All games"
    }

    fn title(&self, _: &Arcade) -> String {
        "All games - Arcade".into()
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        self.grid.press(key, arcade.library.cabinets().len());
        if key == Key::Confirm {
            arcade.library.choose(self.grid.chosen());
        }
        if matches!(key, Key::Confirm | Key::Back) { Next::Close } else { Next::Stay }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let cabinets = arcade.library.cabinets();
        ui.backdrop();
        ui.page_heading("All games");
        self.grid.draw(ui, TILES, TILE_WIDTH, cabinets.len(), |ui, index, tile| {
            let (title, is_chosen) = (cabinets[index].shown_title(), index == self.grid.chosen());
            let ink = ui.button_face(tile, is_chosen);
            let ink = if is_chosen { ink } else { ui.theme.of_game(index).hue.mix(ink, 0.4) };
            ui.heading(&title, Rect { y: tile.y + 2.0, ..tile.inset(3.0) }, ink, 1.0);
            ui.item(&title, tile, index, is_chosen);
        });
        Help::of(&[Key::Up, Key::Down, Key::Left, Key::Right], "Choose")
            .and(&[Key::Confirm], "Go to it")
            .and(&[Key::Back], "Back")
            .draw(ui);
    }

    fn is_still(&self) -> bool {
        true
    }
}
