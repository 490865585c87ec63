//! A game's records: the best and the medal of each mode, how its results have gone, and the totals.

mod graph;
mod page;
mod totals;

use super::scores::Scores;
use super::{Next, Screen, medal};
use crate::canvas::{Rect, TextStyle};
use crate::catalog::{AddOn, GameFiles, STANDARD};
use crate::scores::Contest;
use crate::script::Medal;
use crate::shell::Arcade;
use crate::shell::arcade::{Cabinet, Record};
use crate::shell::input::Key;
use crate::shell::widgets::{Help, List, ListRow, Ui};
use crate::spelling;
use std::collections::BTreeSet;

const LIST: Rect = Rect::new(16.0, 48.0, 244.0, 234.0);
const PAGE: Rect = Rect::new(270.0, 48.0, 354.0, 234.0);
const TOTALS: Rect = Rect::new(16.0, 292.0, 608.0, 44.0);
const ROWS_SHOWN: usize = 12;
const ROW_HEIGHT: f64 = 17.0;

pub struct Records {
    list: List,
    /// Each mode, followed by the mods and options that it has been played with.
    contests: Vec<Contest>,
}

/// In the order of the picker.
fn modes(files: &GameFiles) -> Vec<String> {
    let mut modes = Vec::from_iter(BTreeSet::from_iter(
        files.ids(AddOn::Mode).into_iter().chain([STANDARD.into()]),
    ));
    let order = |mode: &String| {
        let declared = files.declaration_of(AddOn::Mode, mode).and_then(|its| its.order);
        declared.unwrap_or(if mode == STANDARD { f64::MIN } else { f64::MAX })
    };
    modes.sort_by(|a, b| order(a).total_cmp(&order(b)));
    modes
}

fn contests(arcade: &Arcade, cabinet: &Cabinet) -> Vec<Contest> {
    let played = BTreeSet::from_iter(arcade.store().history(cabinet.id()).map(|run| &run.contest));
    let mut contests = Vec::new();
    for mode in modes(cabinet.files()) {
        let plain = Contest::of_mode(cabinet.files(), &mode);
        let variants = played.iter().filter(|other| other.mode == plain.mode && !other.is_plain());
        contests.push(plain.clone());
        contests.extend(variants.copied().cloned());
    }
    contests
}

/// As "Marathon + Hint, Starting level 5".
fn title_of(arcade: &Arcade, contest: &Contest) -> String {
    let Some(cabinet) = arcade.library.chosen() else { return String::new() };
    let mut title = contest.titled(cabinet.files());
    let titles = arcade.loaded_contest(contest).map(|its| its.titles.clone()).unwrap_or_default();
    for (name, value) in contest.spelt_options() {
        let value = match &*value {
            "true" => "on".into(),
            "false" => "off".into(),
            number if number.parse::<f64>().is_ok() => value,
            words => spelling::as_words(words),
        };
        title += &format!(", {} {value}", titles.option(&name));
    }
    title
}

fn record_of(arcade: &Arcade, contest: &Contest) -> Record {
    arcade.loaded_contest(contest).map(|its| arcade.record_in(&its.table)).unwrap_or_default()
}

impl Records {
    /// The cursor starts on what the game is set up to play.
    pub fn new(arcade: &Arcade) -> Records {
        let mut list = List::showing(ROWS_SHOWN, ROW_HEIGHT);
        let Some(cabinet) = arcade.library.chosen() else {
            return Records { list, contests: Vec::new() };
        };
        let contests = contests(arcade, cabinet);
        let row_of = |wanted: &Contest| contests.iter().position(|contest| contest == wanted);
        let row = (cabinet.score_table().and_then(|table| row_of(&table.contest)))
            .or_else(|| row_of(&Contest::of_mode(cabinet.files(), &cabinet.choice().mode)));
        list.press(Key::Hover(row.unwrap_or(0)), contests.len());
        Records { list, contests }
    }

    fn draw_row(&self, arcade: &Arcade, ui: &mut Ui, title: &str, row: ListRow) {
        let (theme, contest, area) = (ui.theme, &self.contests[row.index], row.area);
        let record = record_of(arcade, contest);
        if arcade.loaded_contest(contest).is_some_and(|its| its.table.medals.is_some()) {
            medal::draw(ui, area.x + 6.0, area.y + 1.0, record.medal);
        }
        let indent = if contest.is_plain() { 22.0 } else { 30.0 };
        let words = Rect { x: area.x + indent, w: area.w - indent - 4.0, ..area };
        let ink = if record.best.is_some() || row.is_chosen { theme.text } else { theme.faint };
        let figure = record.medal.map_or(theme.text, medal::colour);
        ui.pair(title, &record.best.unwrap_or_default(), words, (ink, figure));
    }

    /// How many modes have each medal as their best.
    fn draw_medal_count(&self, arcade: &Arcade, ui: &mut Ui, area: Rect) {
        let with_medals = self.contests.iter().filter_map(|contest| arcade.loaded_contest(contest));
        let with_medals = with_medals.filter(|its| its.table.medals.is_some());
        let won = Vec::from_iter(with_medals.map(|its| arcade.record_in(&its.table).medal));
        if won.is_empty() {
            return ui.label("Best of each mode", area, ui.theme.faint, TextStyle::TEXT);
        }
        let words = format!("Medals: {} of {}", won.iter().flatten().count(), won.len());
        ui.label(&words, area, ui.theme.faint, TextStyle::TEXT);
        for (place, medal) in Medal::ALL.into_iter().enumerate() {
            let x = area.x + area.w - 32.0 * (place + 1) as f64 + 4.0;
            let count = won.iter().filter(|its| **its == Some(medal)).count().to_string();
            medal::draw(ui, x, area.y + 1.0, Some(medal));
            ui.label(&count, Rect { x: x + 13.0, w: 18.0, ..area }, ui.theme.text, TextStyle::TEXT);
        }
    }
}

impl Screen for Records {
    fn name(&self) -> &str {
        "Records"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        self.list.press(key, self.contests.len());
        match (key, self.list.chosen(&self.contests)) {
            (Key::Back, _) => Next::Close,
            (Key::Confirm, Some(contest)) => {
                arcade.load_contest(contest);
                let table = arcade.loaded_contest(contest).map(|its| its.table.clone());
                Next::open(Scores::of(table, title_of(arcade, contest)))
            }
            _ => Next::Stay,
        }
    }

    /// Each mode has to be loaded, so they come one in each frame, the chosen one first.
    fn prepare(&mut self, arcade: &mut Arcade) -> Next {
        for contest in self.list.chosen(&self.contests).into_iter().chain(&self.contests) {
            if arcade.load_contest(contest) {
                break;
            }
        }
        Next::Stay
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        ui.backdrop();
        let Some(cabinet) = arcade.library.chosen() else { return };
        ui.page_heading(&format!("{} records", cabinet.shown_title()));
        for panel in [LIST, PAGE, TOTALS] {
            ui.panel(panel, ui.theme.raised);
        }
        self.draw_medal_count(arcade, ui, Rect { h: 16.0, y: LIST.y + 4.0, ..LIST.inset(10.0) });
        ui.canvas.rect(Rect { y: LIST.y + 23.0, h: 1.0, ..LIST }, ui.theme.raised);
        let titles = Vec::from_iter(self.contests.iter().map(|contest| title_of(arcade, contest)));
        let rows = Rect { x: LIST.x + 4.0, y: LIST.y + 27.0, w: LIST.w - 12.0, ..LIST };
        self.list
            .draw(ui, rows, &titles, |ui, row| self.draw_row(arcade, ui, &titles[row.index], row));
        if let Some(contest) = self.list.chosen(&self.contests) {
            let loaded = arcade.loaded_contest(contest);
            let table = loaded.as_ref().map(|its| &its.table);
            page::draw(arcade, ui, PAGE.inset(10.0), &title_of(arcade, contest), table);
        }
        let loaded = self.contests.iter().find_map(|contest| arcade.loaded_contest(contest));
        let declared = loaded.as_ref().map_or(&[][..], |its| &its.titles.totals);
        totals::draw(ui, TOTALS.inset(4.0), &totals::of(arcade.store(), cabinet.id(), declared));
        Help::of(&[Key::Up, Key::Down], "Choose")
            .and(&[Key::Confirm], "Best ten and replays")
            .and(&[Key::Back], "Back")
            .draw(ui);
    }
}
