//! The page of mods. The preview plays with the one that the cursor is on.

use super::{BUTTON, LIST, ROWS, Request, Setup, draw_about, list_with_button};
use crate::canvas::{Rect, TextStyle};
use crate::catalog::{AddOn, GameFiles, shipped};
use crate::figures;
use crate::play::Choice;
use crate::script::Recipe;
use crate::shell::Arcade;
use crate::shell::arcade::Cabinet;
use crate::shell::input::Key;
use crate::shell::screens::rules;
use crate::shell::widgets::{Help, List, ListRow, Ui};

const OWN_RULES: &str = "Change the rules";

/// After the mods comes a row for making one's own.
pub struct Mods {
    list: List,
    /// Those that came with the arcade.
    shipped: Vec<String>,
}

/// By title.
fn ids(arcade: &Arcade) -> Vec<String> {
    let Some(files) = arcade.library.chosen().map(Cabinet::files) else { return Vec::new() };
    let mut ids = files.ids(AddOn::Mod);
    ids.sort_by_cached_key(|id| files.title_of(AddOn::Mod, id).to_lowercase());
    ids
}

fn author<'a>(files: &'a GameFiles, id: &str) -> &'a str {
    files.declaration_of(AddOn::Mod, id).map_or("", |its| &its.credit.author)
}

impl Mods {
    pub fn new(arcade: &Arcade) -> Mods {
        let game = arcade.library.chosen().and_then(|cabinet| shipped::game(cabinet.id()));
        let shipped = game.map(|files| files.ids(AddOn::Mod)).unwrap_or_default();
        Mods { list: list_with_button(), shipped }
    }

    pub fn under_cursor(&self, arcade: &Arcade) -> Option<String> {
        self.list.chosen(&ids(arcade)).cloned()
    }

    pub fn fit(&mut self, arcade: &Arcade) {
        self.list.fit(ids(arcade).len() + 1);
    }

    pub fn press(&mut self, arcade: &mut Arcade, choice: &mut Choice, key: Key) -> Option<Request> {
        let ids = ids(arcade);
        self.list.press(key, ids.len() + 1);
        match (key, self.list.chosen(&ids)) {
            (Key::Confirm | Key::Left | Key::Right, Some(id)) => {
                if !choice.mods.remove(id) {
                    choice.mods.insert(id.clone());
                }
                None
            }
            (Key::Confirm, None) if self.list.chosen_index().is_none() => Some(Request::Play),
            (Key::Confirm, None) => Some(Request::Go(rules::open(arcade))),
            _ => None,
        }
    }

    pub fn draw(&self, setup: &Setup, arcade: &Arcade, cabinet: &Cabinet, ui: &mut Ui) {
        let (ids, files, choice) = (ids(arcade), cabinet.files(), &setup.choice);
        let mut titles = Vec::from_iter(ids.iter().map(|id| files.title_of(AddOn::Mod, id)));
        titles.push(OWN_RULES.into());
        let (mode, mods) = (choice.mode.clone(), choice.mods.clone());
        let recipe = Recipe { mode, mods, ..Recipe::undated(files.clone()) };
        let in_play = recipe.load_order();

        ui.panel(LIST, ui.theme.raised);
        self.list.draw_button(ui, setup.button_word(arcade), BUTTON);
        self.list.draw(ui, ROWS, &titles, |ui, ListRow { index, area, .. }| {
            let (theme, mark) = (ui.theme, Rect { x: area.x + 4.0, w: 26.0, ..area });
            let words = Rect { x: area.x + 36.0, w: area.w - 42.0, ..area };
            let Some(id) = ids.get(index) else {
                ui.heading("+", mark, theme.hue, 1.0);
                return ui.label(
                    OWN_RULES,
                    words,
                    theme.hue.mix(theme.text, 0.35),
                    TextStyle::TEXT,
                );
            };
            let is_on = in_play.contains(&(AddOn::Mod, id));
            let is_required = is_on && !choice.mods.contains(id);
            ui.switch(mark, is_on);
            let remark = if is_required { "Required" } else { author(files, id) };
            let ink = if is_on { theme.accent } else { theme.text };
            ui.pair(&titles[index], remark, words, (ink, theme.faint));
        });

        let confirm = match (self.list.chosen_index(), self.list.chosen(&ids)) {
            (_, Some(id)) => {
                draw_mod(ui, cabinet, id, self.shipped.contains(id));
                if choice.mods.contains(id) { "Switch off" } else { "Switch on" }
            }
            (Some(_), None) => {
                let about = "Change the numbers that the game is made of, see what they do, and keep \
                             them as a mod of your own.";
                draw_about(ui, cabinet, OWN_RULES, "", about);
                "Open"
            }
            (None, None) => {
                draw_choice(ui, cabinet, choice);
                setup.button_word(arcade)
            }
        };
        let help = Help::of(&[Key::Up, Key::Down], "Choose").and(&[Key::Confirm], confirm);
        setup.draw_help(arcade, ui, help);
    }
}

/// What the button would play.
pub(super) fn draw_choice(ui: &mut Ui, cabinet: &Cabinet, choice: &Choice) {
    let files = cabinet.files();
    let about = cabinet.manifest().map_or("", |manifest| manifest.about_mode_or_game());
    let setting = if choice.mods.is_empty() {
        "No mods".into()
    } else {
        figures::titled_setting(files, &choice.mode, &choice.mods)
    };
    draw_about(ui, cabinet, &files.title_of(AddOn::Mode, &choice.mode), &setting, about);
}

fn draw_mod(ui: &mut Ui, cabinet: &Cabinet, id: &str, is_shipped: bool) {
    let files = cabinet.files();
    let Some(declared) = files.declaration_of(AddOn::Mod, id) else { return };
    let loaded = cabinet.manifest().and_then(|manifest| manifest.mods.get(id));
    let mut facts = Vec::new();
    if !declared.credit.author.is_empty() {
        facts.push(format!("By {}.", declared.credit.author));
    } else if is_shipped {
        facts.push("Comes with the arcade.".into());
    }
    if !declared.credit.version.is_empty() {
        facts.push(format!("Version {}.", declared.credit.version));
    }
    facts.extend(loaded.map(|info| {
        String::from(if info.cosmetic { "Only for the look." } else { "Has its own scores." })
    }));
    let about = loaded.map_or(&declared.about, |info| &info.about);
    draw_about(ui, cabinet, &files.title_of(AddOn::Mod, id), &facts.join(" "), about);
}
